package outfile

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesOnlyItsOwnFiles(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "out.svg")
	for _, content := range []string{Mark + "first", "the user's own"} {
		if err := Write(path, []byte(content)); err != nil {
			t.Fatal(err)
		}
	}
	if err := Write(path, []byte(Mark)); err == nil || !strings.Contains(err.Error(), "did not write it") {
		t.Errorf("writing over an unmarked file: %v", err)
	}
	if got, _ := os.ReadFile(path); string(got) != "the user's own" {
		t.Errorf("the file now holds %q", got)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 1 {
		t.Errorf("left behind: %v", entries)
	}
}

func TestWriteNamesTheCause(t *testing.T) {
	dir := t.TempDir()
	causes := map[string]string{dir: "it is a folder", filepath.Join(dir, "missing", "out"): "cannot write"}
	if _, err := os.Stat("/dev/full"); err == nil {
		causes["/dev/full"] = "no space left"
	}
	for path, cause := range causes {
		err := Write(path, []byte("x"))
		if err == nil || !strings.Contains(err.Error(), path) || !strings.Contains(err.Error(), cause) {
			t.Errorf("Write(%s) = %v, want %q", path, err, cause)
		}
	}
}
