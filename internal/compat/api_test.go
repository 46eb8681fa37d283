package compat_test

import (
	"bytes"
	"fmt"
	"go/ast"
	"go/build"
	"go/constant"
	"go/format"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"golang.org/x/exp/apidiff"

	"example.com/simpan/internal/testenv"
)

const module = "example.com/simpan/"

// The baseline is source, since export data is unreadable and changes with Go.
// apidiff also compares the values of constants.
func TestExportedNames(t *testing.T) {
	eachRelease(t, "api.txtar", func(t *testing.T, path string) {
		baseline, err := txtar.ParseFile(path)
		must(t, err)
		c := newChecker(t, baseline)
		for i, pinned := range baseline.Files {
			now := c.current(pinned.Name)
			if len(pinned.Data) == 0 && *record != "" {
				baseline.Files[i].Data = declarations(t, now)
			}
			then := c.check(pinned.Name, c.parse(pinned.Name, baseline.Files[i].Data))
			for _, change := range apidiff.Changes(then, now).Changes {
				if !change.Compatible {
					t.Errorf("%s: %s", pinned.Name, change.Message)
				}
			}
		}
		if *record != "" {
			must(t, os.WriteFile(path, txtar.Format(baseline), 0o644))
		}
	})
}

type checker struct {
	t        *testing.T
	files    *token.FileSet
	importer types.Importer
}

// newChecker takes imports from the build cache, which is far faster than source.
func newChecker(t *testing.T, baseline *txtar.Archive) checker {
	list := exec.Command(testenv.Need(t, "go"), "list", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}")
	for _, pinned := range baseline.Files {
		list.Args = append(list.Args, module+pinned.Name)
	}
	var stderr strings.Builder
	list.Stderr = &stderr
	out, err := list.Output()
	if err != nil {
		t.Fatalf("go list: %v\n%s", err, &stderr)
	}
	exports := map[string]string{}
	for line := range strings.Lines(string(out)) {
		pkg, file, _ := strings.Cut(strings.TrimSpace(line), " ")
		exports[pkg] = file
	}
	files := token.NewFileSet()
	return checker{t, files, importer.ForCompiler(files, "gc", func(pkg string) (io.ReadCloser, error) { return os.Open(exports[pkg]) })}
}

// current reads the source itself, so that a change in it ends a cached pass.
func (c checker) current(name string) *types.Package {
	pkg, err := build.ImportDir(filepath.Join("../..", name), 0)
	must(c.t, err)
	var files []*ast.File
	for _, file := range pkg.GoFiles {
		files = append(files, c.parse(filepath.Join(pkg.Dir, file), nil))
	}
	return c.check(name, files...)
}

func (c checker) parse(name string, source any) *ast.File {
	file, err := parser.ParseFile(c.files, name, source, parser.SkipObjectResolution)
	must(c.t, err)
	return file
}

func (c checker) check(name string, files ...*ast.File) *types.Package {
	config := types.Config{Importer: c.importer, IgnoreFuncBodies: true}
	pkg, err := config.Check(module+name, c.files, files, nil)
	must(c.t, err)
	return pkg
}

// declarations writes what a package exports as source with no bodies.
func declarations(t *testing.T, pkg *types.Package) []byte {
	imports := map[string]bool{}
	qualify := func(other *types.Package) string {
		if other == pkg {
			return ""
		}
		imports[other.Path()] = true
		return other.Name()
	}
	var body bytes.Buffer
	for _, name := range pkg.Scope().Names() {
		if token.IsExported(name) {
			body.WriteString(declaration(pkg.Scope().Lookup(name), qualify) + "\n")
		}
	}
	head := bytes.NewBufferString("package " + pkg.Name() + "\n")
	for _, path := range slices.Sorted(maps.Keys(imports)) {
		fmt.Fprintf(head, "import %q\n", path)
	}
	source, err := format.Source(append(head.Bytes(), body.Bytes()...))
	must(t, err)
	return source
}

func declaration(object types.Object, qualify types.Qualifier) string {
	text := types.ObjectString(object, qualify)
	switch object := object.(type) {
	case *types.Const:
		value := object.Val().ExactString()
		if object.Val().Kind() == constant.Float {
			value = strings.Replace(value, "/", ".0/", 1)
		}
		if basic, ok := object.Type().(*types.Basic); ok && basic.Info()&types.IsUntyped != 0 {
			text = "const " + object.Name()
		}
		return text + " = " + value
	case *types.TypeName:
		named, ok := object.Type().(*types.Named)
		if !ok {
			return text
		}
		if fields, ok := named.Underlying().(*types.Struct); ok {
			text = "type " + types.TypeString(named, qualify) + exportedFields(fields, qualify)
		}
		for method := range named.Methods() {
			if method.Exported() {
				signature := strings.TrimPrefix(types.TypeString(method.Signature(), qualify), "func")
				text += fmt.Sprintf("\nfunc (%s) %s%s", types.TypeString(method.Signature().Recv().Type(), qualify), method.Name(), signature)
			}
		}
	case *types.Func:
		return text + " {}" // a generic function must have a body
	}
	return text
}

func exportedFields(fields *types.Struct, qualify types.Qualifier) string {
	text, hidden := " struct {\n", false
	for field := range fields.Fields() {
		switch kind := types.TypeString(field.Type(), qualify); {
		case !field.Exported():
			hidden = true
		case field.Embedded():
			text += kind + "\n"
		default:
			text += field.Name() + " " + kind + "\n"
		}
	}
	if hidden && !types.Comparable(fields) {
		text += "_ func() // not comparable\n"
	}
	return text + "}"
}
