package outfile

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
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

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func TestPermissionsAreKept(t *testing.T) {
	if runtime.GOOS == "windows" {
		t.Skip("it has no modes")
	}
	path := filepath.Join(t.TempDir(), "out.svg")
	for mode, refused := range map[os.FileMode]bool{0o600: false, 0o666: false, 0o444: true} {
		_ = os.Remove(path)
		must(t, errors.Join(Write(path, []byte(Mark)), os.Chmod(path, mode)))
		err := Write(path, []byte(Mark+"new"))
		info, _ := os.Stat(path)
		if (err != nil) != refused || info.Mode() != mode || (info.Size() == int64(len(Mark))) != refused {
			t.Errorf("with mode %v: %v, leaving %v and %d bytes", mode, err, info.Mode(), info.Size())
		}
	}
}

func TestLinksToMissingFilesAreWrittenThrough(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.MkdirAll("deep/er", 0o777))
	for link, target := range map[string]string{"short": "deep/er", "first": "short/second", "deep/er/second": "../made", "lost": "no/folder", "circle": "circle"} {
		if err := os.Symlink(target, link); err != nil {
			t.Skip(err)
		}
	}
	must(t, Write("first", []byte(Mark)))
	if got, _ := os.ReadFile("deep/made"); string(got) != Mark {
		t.Errorf("the target holds %q", got)
	}
	if Check("lost") == nil || Write("circle", nil) == nil {
		t.Error("a link that leads nowhere was taken")
	}
}

func TestTheFileOfStandardOutputIsRefused(t *testing.T) {
	path := filepath.Join(t.TempDir(), "out.txt")
	file, err := os.Create(path)
	must(t, err)
	defer file.Close()
	stdout := os.Stdout
	os.Stdout = file
	err = Write(path, []byte(Mark))
	os.Stdout = stdout
	if err == nil || !strings.Contains(err.Error(), "the same file") {
		t.Errorf("got %v", err)
	}
}
