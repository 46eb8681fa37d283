package folder

import (
	"os"
	"path/filepath"

	"example.com/simpan/internal/text/msg"
)

// TestlibFolder takes the path of testlib.h or of its folder, and returns the folder.
func TestlibFolder(path string) (string, error) {
	dir := path
	if filepath.Base(path) == "testlib.h" {
		dir = filepath.Dir(path)
	}
	if _, err := os.Stat(filepath.Join(dir, "testlib.h")); err != nil {
		return "", msg.Errorf("folder:not-testlib", path)
	}
	return filepath.Abs(dir)
}

// FindTestlib looks in the problem and the repository around it, unless the user said where.
func (f *Folder) FindTestlib() {
	if f.Spec.Include == nil {
		f.Spec.Include = NearestTestlib(f.dir, f.named)
	}
}

// NearestTestlib looks at and above each path in turn. It returns the one folder
// to search for headers, or nil.
func NearestTestlib(paths ...string) []string {
	for _, path := range paths {
		if found := testlibAbove(path); found != "" {
			return []string{found}
		}
	}
	return nil
}

func testlibAbove(start string) string {
	dir, err := filepath.EvalSymlinks(start)
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	// The temporary folder is everybody's, so what lies in it is not the problem's.
	shared, _ := filepath.EvalSymlinks(os.TempDir())
	for below := ""; err == nil && dir != below && dir != shared; dir, below = filepath.Dir(dir), dir {
		for _, place := range []string{".", "third_party/testlib", "testlib", "files", "include", "common"} {
			if found, err := TestlibFolder(filepath.Join(dir, place)); err == nil {
				return found
			}
		}
	}
	return ""
}
