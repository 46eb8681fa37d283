package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text"
)

const (
	// maxEntries bounds the files and folders of a problem, zipped or not.
	maxEntries = 50_000
	// maxFileBytes bounds a test's input or answer.
	maxFileBytes = 256 << 20
)

var errTooManyEntries = fmt.Errorf("it holds more than %d files and folders, the limit for one problem", maxEntries)

// isLitter spots what archivers, editors and operating systems leave behind.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") && name != timeLimitFile || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// list finds the folder's files. It follows links, by which packages share
// tests between groups.
func (r *reader) list(ctx context.Context) error {
	seen := 0
	var walk func(dir string, above []fs.FileInfo) error
	walk = func(dir string, above []fs.FileInfo) error {
		entries, err := os.ReadDir(r.onDisk(dir))
		if err != nil {
			return r.errorf(dir, "%w", withoutPath(err))
		}
		if seen += len(entries); seen > maxEntries {
			return r.errorf(".", "%w", errTooManyEntries)
		}
		for _, entry := range entries {
			if isLitter(entry.Name()) {
				continue
			}
			file := path.Join(dir, entry.Name())
			info, err := os.Stat(r.onDisk(file))
			if err != nil || !info.IsDir() {
				r.files = append(r.files, file) // what is wrong with it matters only if it is used
			} else if !slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
				if err := walk(file, append(above, info)); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	root, _ := os.Stat(r.dir) // if this fails, so does the walk
	err := walk(".", []fs.FileInfo{root})
	slices.SortFunc(r.files, natural)
	return err
}

// natural orders names as people do: 2 before 10.
func natural(a, b string) int {
	return cmp.Or(slices.CompareFunc(runs(a), runs(b), func(x, y string) int {
		if isDigit(x[0]) && isDigit(y[0]) {
			x, y = strings.TrimLeft(x, "0"), strings.TrimLeft(y, "0")
			return cmp.Or(len(x)-len(y), strings.Compare(x, y))
		}
		return strings.Compare(x, y)
	}), strings.Compare(a, b))
}

// runs cuts a name, in lower case, into numbers, words and single separators.
func runs(name string) []string {
	var parts []string
	for start, i := 0, 1; i <= len(name); i++ {
		if i < len(name) {
			before, now := name[i-1], name[i]
			camel := 'a' <= before && before <= 'z' && 'A' <= now && now <= 'Z'
			if !camel && !isSeparator(before) && !isSeparator(now) && isDigit(before) == isDigit(now) {
				continue
			}
		}
		parts, start = append(parts, strings.ToLower(name[start:i])), i
	}
	return parts
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isSeparator(c byte) bool { return strings.IndexByte("/.-_ ()", c) >= 0 }

// open refuses what would block or exhaust a reader.
func (r *reader) open(file string) (*os.File, error) {
	info, err := os.Stat(r.onDisk(file))
	var opened *os.File
	switch {
	case err != nil:
	case !info.Mode().IsRegular():
		err = errors.New("it is not an ordinary file")
	case info.Size() > maxFileBytes:
		err = fmt.Errorf("it is past the limit of %s for one file", plain.Bytes(maxFileBytes))
	default:
		opened, err = os.Open(r.onDisk(file))
	}
	if err != nil {
		return nil, r.errorf(file, "%w", withoutPath(err))
	}
	return opened, nil
}

// text returns a file's contents as [text.Restore] leaves them, and never nil.
func (r *reader) text(file string) ([]byte, error) {
	opened, err := r.open(file)
	if err != nil {
		return nil, err
	}
	defer opened.Close()
	saved, err := io.ReadAll(opened)
	if err != nil {
		return nil, r.errorf(file, "%w", withoutPath(err))
	}
	return text.Restore(saved, ""), nil
}

// withoutPath drops the "open NAME:" that the os package puts before a cause.
func withoutPath(err error) error {
	if pathErr, ok := err.(*fs.PathError); ok { //nolint:errorlint // a wrapped one has a place worth keeping
		return pathErr.Err
	}
	return err
}
