package icpc_test

import (
	"archive/zip"
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
)

// contents maps each file to its text, and each folder to "".
func contents(t *testing.T, files fs.FS) map[string]string {
	t.Helper()
	all := map[string]string{}
	must(t, fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		var text []byte
		if err == nil && !entry.IsDir() {
			text, err = fs.ReadFile(files, name)
		}
		all[name] = string(text)
		return err
	}))
	return all
}

func TestAZipHoldsWhatAFolderDoes(t *testing.T) {
	t.Parallel()
	for _, g := range games.All() {
		name := filepath.Join(t.TempDir(), "p.zip")
		must(t, build(t, g.Name, false).WriteZip(t.Context(), name))
		archive, err := zip.OpenReader(name)
		must(t, err)
		files := contents(t, archive)
		archive.Close()
		if !maps.Equal(files, contents(t, os.DirFS(exported(t, g.Name)))) || files["problem.yaml"] == "" {
			t.Errorf("%s: two exports differ", g.Name)
		}
		slot := regexp.MustCompile(`@[A-Z_]+@`)
		for file, text := range files {
			if strings.Contains(text, "@") && slot.MatchString(text) {
				t.Errorf("%s: %s still has %s", g.Name, file, slot.FindString(text))
			}
		}
	}
}

func TestNothingIsOverwritten(t *testing.T) {
	t.Parallel()
	pack, dir := build(t, "tournament", false), t.TempDir()
	must(t, os.MkdirAll(filepath.Join(dir, "hidden", ".git"), 0o777))
	must(t, os.WriteFile(filepath.Join(dir, "mine.zip"), []byte("mine"), 0o666))
	before := contents(t, os.DirFS(dir))
	for _, name := range []string{".", "hidden", "mine.zip", "mine.zip/below"} {
		name = filepath.Join(dir, name)
		for _, err := range []error{pack.WriteFolder(t.Context(), name), pack.WriteZip(t.Context(), name)} {
			if err == nil || !strings.Contains(err.Error(), name) {
				t.Errorf("%s: got %v", name, err)
			}
		}
	}
	if after := contents(t, os.DirFS(dir)); !maps.Equal(after, before) {
		t.Errorf("the folder now holds %q", after)
	}
}

// midway is a context that does something once it has been consulted a while.
type midway struct {
	context.Context
	calls int
	then  func()
}

func (m *midway) Err() error {
	if m.calls++; m.calls == 50 {
		m.then()
	}
	return m.Context.Err()
}

func TestAnInterruptLeavesNothing(t *testing.T) {
	t.Parallel()
	pack := build(t, "tournament", false)
	for _, write := range []func(context.Context, string) error{pack.WriteFolder, pack.WriteZip} {
		ctx, cancel := context.WithCancel(t.Context())
		dir := t.TempDir()
		err := write(&midway{Context: ctx, then: cancel}, filepath.Join(dir, "new", "p"))
		if left := contents(t, os.DirFS(dir)); !errors.Is(err, context.Canceled) || len(left) > 1 {
			t.Errorf("got %v, and %d entries", err, len(left))
		}
	}
}

func TestAFailureTakesBackOnlyItsOwnFiles(t *testing.T) {
	t.Parallel()
	dir := t.TempDir()
	intrude := func() { must(t, os.WriteFile(filepath.Join(dir, "problem.yaml"), []byte("mine"), 0o666)) }
	err := build(t, "tournament", false).WriteFolder(&midway{Context: t.Context(), then: intrude}, dir)
	if left := contents(t, os.DirFS(dir)); !errors.Is(err, fs.ErrExist) || len(left) != 2 || left["problem.yaml"] != "mine" {
		t.Errorf("got %v, and %d entries", err, len(left))
	}
}
