package internal_test

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"strings"
	"testing"
)

const module = "example.com/simpan/"

// A row of docs/architecture.md. Its imports go by their last name, and turn
// true when the source uses them.
type row struct {
	basic   bool
	imports map[string]bool
}

func TestImportsFollowTheArchitecture(t *testing.T) {
	repository := os.DirFS("..")
	rows := documentedRows(t, repository)
	rowOf := func(pkg string) string {
		for ; pkg != "."; pkg = path.Dir(pkg) {
			if _, listed := rows[pkg]; listed {
				break
			}
		}
		return pkg
	}
	for file, imports := range sourceImports(t, repository) {
		from := rowOf(path.Dir(file))
		if from == "." {
			t.Errorf("%s is in no row", file)
			continue
		}
		for _, imported := range imports {
			to := rowOf(imported)
			if _, listed := rows[from].imports[path.Base(to)]; listed {
				rows[from].imports[path.Base(to)] = true
			} else if to != from && (!rows[to].basic || !strings.HasPrefix(from, "internal/")) {
				t.Errorf("%s may not import %s", file, imported)
			}
		}
	}
	for pkg, row := range rows {
		if _, err := fs.Stat(repository, pkg); err != nil {
			t.Error(err)
		}
		for name, used := range row.imports {
			if !used {
				t.Errorf("%s does not import %s", pkg, name)
			}
		}
	}
}

func documentedRows(t *testing.T, repository fs.FS) map[string]row {
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	rows, table := map[string]row{}, ""
	quoted := regexp.MustCompile("`([a-z/]+)`")
	for line := range strings.Lines(string(page)) {
		cells := strings.Split(line, "|")
		if len(cells) != 5 {
			continue
		}
		if strings.TrimSpace(cells[3]) == "Imports" {
			table = strings.TrimSpace(cells[1])
		} else if pkg := quoted.FindStringSubmatch(cells[1]); pkg != nil {
			rows[pkg[1]] = row{basic: table == "Basics", imports: map[string]bool{}}
			for _, name := range quoted.FindAllStringSubmatch(cells[3], -1) {
				rows[pkg[1]].imports[name[1]] = false
			}
		}
	}
	return rows
}

// sourceImports gives each source file's imports from this module, whatever
// system it is built for.
func sourceImports(t *testing.T, repository fs.FS) map[string][]string {
	imports := map[string][]string{}
	err := fs.WalkDir(repository, ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		imports[name] = nil
		for _, spec := range file.Imports {
			if pkg, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
				imports[name] = append(imports[name], pkg)
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return imports
}
