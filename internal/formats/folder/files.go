package folder

import (
	"cmp"
	"context"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// maxEntries bounds the files and folders of a problem, zipped or not.
const maxEntries = 50_000

var errTooManyEntries = msg.Errorf("folder:too-many-entries", maxEntries)

// TimeLimitFile is DOMjudge's, and the one hidden file that is not litter.
const TimeLimitFile = ".timelimit"

// isLitter spots what archivers, editors and operating systems leave behind.
func isLitter(name string) bool {
	return strings.HasPrefix(name, ".") && name != TimeLimitFile || strings.HasSuffix(name, "~") ||
		slices.Contains([]string{"__macosx", "__pycache__", "thumbs.db", "desktop.ini"}, strings.ToLower(name))
}

// list finds the folder's files. It follows links, by which packages share
// tests between groups.
func (f *Folder) list(ctx context.Context) error {
	seen := 0
	var walk func(dir string, above []fs.FileInfo) error
	walk = func(dir string, above []fs.FileInfo) error {
		entries, err := os.ReadDir(f.onDisk(dir))
		if err != nil {
			return f.ErrorIn(dir, display.WithoutPath(err))
		}
		seen += len(entries)
		if seen > maxEntries {
			return f.ErrorIn(".", errTooManyEntries)
		}
		for _, entry := range entries {
			if isLitter(entry.Name()) {
				continue
			}
			file := path.Join(dir, entry.Name())
			info, err := os.Stat(f.onDisk(file))
			if err != nil || !info.IsDir() {
				f.Files = append(f.Files, file) // what is wrong with it matters only if it is used
			} else if !slices.ContainsFunc(above, func(a fs.FileInfo) bool { return os.SameFile(a, info) }) {
				if err := walk(file, append(above, info)); err != nil {
					return err
				}
			}
		}
		return ctx.Err()
	}
	root, _ := os.Stat(f.dir) // if this fails, so does the walk
	err := walk(".", []fs.FileInfo{root})
	slices.SortFunc(f.Files, Natural)
	return err
}

// Natural orders names as people do: 2 before 10. The libraries for this tell
// B from b, and so would change the order in which released folders run.
func Natural(a, b string) int {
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
