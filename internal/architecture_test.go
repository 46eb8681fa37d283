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

func TestImportsPointDown(t *testing.T) {
	repository := os.DirFS("..")
	levels := documentedWings(t, repository)
	wingOf := func(pkg string) string {
		for pkg != "." && levels[pkg] == 0 {
			pkg = path.Dir(pkg)
		}
		return pkg
	}
	for file, imports := range sourceImports(t, repository) {
		from := wingOf(path.Dir(file))
		if from == "." {
			t.Errorf("%s is in no wing", file)
			continue
		}
		for _, imported := range imports {
			to := wingOf(imported)
			if to != from && levels[to] <= levels[from] {
				t.Errorf("%s may not import %s", file, imported)
			}
			if kept := apart[path.Dir(file)]; kept != nil && kept.MatchString(imported) {
				t.Errorf("%s must know nothing of %s", file, imported)
			}
		}
	}
}

// apart holds the few rules that the order of the wings does not give.
var apart = map[string]*regexp.Regexp{
	"internal/program/run":  regexp.MustCompile(`program/(lang|build)`),
	"internal/formats/icpc": regexp.MustCompile(`^(examples|internal/judge)`),
	"internal/web":          regexp.MustCompile(`internal/(formats|judge|problem|program|shuffles)`),
	"overhand":              regexp.MustCompile(`.`),
	"cardgame":              regexp.MustCompile(`.`),
	"tournament":            regexp.MustCompile(`.`),
	"plates":                regexp.MustCompile(`.`),
}

// documentedWings gives each wing its row in docs/architecture.md, counted from 1.
func documentedWings(t *testing.T, repository fs.FS) map[string]int {
	page, err := fs.ReadFile(repository, "docs/architecture.md")
	if err != nil {
		t.Fatal(err)
	}
	_, table, _ := strings.Cut(string(page), "| Wing | Job |")
	table, _, _ = strings.Cut(table, "\n\n")
	levels := map[string]int{}
	for level, row := range strings.Split(table, "\n")[2:] {
		for wing := range strings.FieldsSeq(strings.ReplaceAll(strings.Split(row, "|")[1], "`", "")) {
			if _, err := fs.Stat(repository, wing); err != nil {
				t.Error(err)
			}
			levels[wing] = level + 1
		}
	}
	return levels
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
