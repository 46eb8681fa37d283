package msg

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/goccy/go-yaml"
)

// An ID that ends in a dot is the start of IDs that are put together at run time.
var idPattern = regexp.MustCompile(`^[a-z]+:[a-z][a-z0-9.-]*$`)

func entries(t *testing.T) map[string]Entry {
	all := map[string]Entry{}
	names, _ := fs.Glob(catalogue, "catalogue/*")
	for _, name := range names {
		var file map[string]Entry
		source, _ := catalogue.ReadFile(name)
		if err := yaml.UnmarshalWithOptions(source, &file, yaml.Strict()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
		for key, entry := range file {
			all[strings.TrimSuffix(path.Base(name), ".yaml")+":"+key] = entry
		}
	}
	return all
}

// probe is an argument that notes that it was used.
type probe struct{ used *bool }

func (p probe) Format(fmt.State, rune) { *p.used = true }

// takes reports whether an entry's formats fit so many arguments, and between them use all.
func (e Entry) takes(count int) bool {
	used, args := make([]bool, count), make([]any, count)
	for i := range args {
		args[i] = probe{&used[i]}
	}
	for _, format := range []string{e.English, e.One, e.Korean} {
		if format != "" && strings.Contains(fmt.Sprintf(format, args...), "%!") {
			return false
		}
	}
	return !slices.Contains(used, false) && (count > 0 || e.One == "")
}

func TestEveryEntryIsInBothLanguages(t *testing.T) {
	for id, entry := range entries(t) {
		if entry.English == "" || entry.Korean == "" || !idPattern.MatchString(id) {
			t.Errorf("%s: %+v", id, entry)
		}
		if !slices.ContainsFunc([]int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9}, entry.takes) {
			t.Errorf("%s: its formats do not take the same arguments", id)
		}
	}
}

// sources calls visit for every Go file that is part of the product.
func sources(t *testing.T, visit func(name string, file *ast.File)) {
	const root = "../../.."
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && slices.Contains([]string{"testdata", "examples", ".git"}, entry.Name()):
			return fs.SkipDir
		case path.Ext(name) != ".go" || strings.HasSuffix(name, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(token.NewFileSet(), path.Join(root, name), nil, 0)
		if err == nil {
			visit(name, file)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func stringOf(node ast.Node) string {
	literal, ok := node.(*ast.BasicLit)
	if !ok || literal.Kind != token.STRING {
		return ""
	}
	text, _ := strconv.Unquote(literal.Value)
	return text
}

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	all, used := entries(t), map[string]bool{}
	sources(t, func(name string, file *ast.File) {
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && !call.Ellipsis.IsValid() {
				for i, arg := range call.Args {
					if entry, listed := all[stringOf(arg)]; listed && !entry.takes(len(call.Args)-i-1) {
						t.Errorf("%s: %s does not take %d arguments", name, stringOf(arg), len(call.Args)-i-1)
					}
				}
			}
			if id := stringOf(node); idPattern.MatchString(id) {
				found := false
				for listed := range all {
					if listed == id || strings.HasSuffix(id, ".") && strings.HasPrefix(listed, id) {
						used[listed], found = true, true
					}
				}
				if !found {
					t.Errorf("%s: %s is not in the catalogue", name, id)
				}
			}
			return true
		})
	})
	for id := range all {
		if !used[id] && !strings.HasPrefix(id, "count:") {
			t.Errorf("nothing says %s", id)
		}
	}
}
