package msg

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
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
		if entry != lookUp(ID(id)) || entry.English == "" || entry.Korean == "" || !idPattern.MatchString(id) {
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
		case entry.IsDir() && slices.Contains([]string{"testdata", "testenv", "examples", ".git"}, entry.Name()):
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

// A use is an ID as some source file writes it.
type use struct {
	file, id string
	family   bool // id is only the start
	args     int  // or uncounted
}

const uncounted = -1

func usesInGo(t *testing.T) (uses []use) {
	sources(t, func(name string, file *ast.File) {
		counts := map[ast.Node]int{}
		ast.Inspect(file, func(node ast.Node) bool {
			if call, ok := node.(*ast.CallExpr); ok && !call.Ellipsis.IsValid() {
				for i, arg := range call.Args {
					counts[arg] = len(call.Args) - i - 1
				}
			}
			if id := stringOf(node); idPattern.MatchString(id) {
				u := use{name, id, strings.HasSuffix(id, "."), uncounted}
				if count, called := counts[node]; called && !u.family {
					u.args = count
				}
				uses = append(uses, u)
			}
			return true
		})
	})
	return uses
}

// In a script an ID is a string, or the start of a template that ends with one ${…}.
var scriptID = regexp.MustCompile(`"([a-z]+:[a-z][a-z0-9.-]*)"|` + "`([a-z]+:[a-z0-9.-]*)\\$\\{[^`]*`")

func usesInScripts(t *testing.T) (uses []use) {
	page, _ := filepath.Glob("../../web/static/js/*.js")
	workbench, _ := filepath.Glob("../../workbench/page/js/*.js")
	for _, name := range slices.Concat(page, workbench) {
		source, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, at := range scriptID.FindAllSubmatchIndex(source, -1) {
			id := scriptID.Expand(nil, []byte("$1$2"), source, at)
			uses = append(uses, use{name, string(id), source[at[0]] == '`', argumentsLeft(source[at[1]:])})
		}
	}
	if len(uses) == 0 {
		t.Fatal("found no ID in the page's scripts")
	}
	return uses
}

// argumentsLeft counts the commas of a call up to its closing bracket.
func argumentsLeft(script []byte) (count int) {
	depth, quoted := 0, false
	for _, c := range script {
		switch {
		case c == '"':
			quoted = !quoted
		case quoted:
		case strings.IndexByte("([{", c) >= 0:
			depth++
		case strings.IndexByte(")]}", c) >= 0:
			depth--
		case c == ',' && depth == 0:
			count++
		}
		if depth < 0 {
			break
		}
	}
	return count
}

func (u use) names(id string) bool { return id == u.id || u.family && strings.HasPrefix(id, u.id) }

func TestTheSourceAndTheCatalogueAgree(t *testing.T) {
	all, used := entries(t), map[string]bool{}
	for _, u := range slices.Concat(usesInGo(t), usesInScripts(t)) {
		found := false
		for id, entry := range all {
			if !u.names(id) {
				continue
			}
			used[id], found = true, true
			if u.args != uncounted && !entry.takes(u.args) {
				t.Errorf("%s: %s does not take %d arguments", u.file, id, u.args)
			}
		}
		if !found {
			t.Errorf("%s: %s is not in the catalogue", u.file, u.id)
		}
	}
	for id := range all {
		if !used[id] && !strings.HasPrefix(id, "count:") {
			t.Errorf("nothing says %s", id)
		}
	}
}

func TestThePageCanFormatItsEntries(t *testing.T) {
	known, uses := regexp.MustCompile(`%%|%(\[\d+\])?v`), usesInScripts(t)
	for id, entry := range entries(t) {
		onPage := slices.ContainsFunc(uses, func(u use) bool { return u.names(id) })
		if onPage && strings.Contains(known.ReplaceAllString(entry.English+entry.One+entry.Korean, ""), "%") {
			t.Errorf("%s has a verb that the page does not know: %+v", id, entry)
		}
	}
}

// English is written in Go only where it is not for simpan's users.
var mayHoldEnglish = regexp.MustCompile(strings.Join([]string{
	`^(bench|internal/release)/`,                          // tools for contributors
	`^(overhand|cardgame|tournament|plates|shuffle/mix)/`, // Go errors, for programmers
	`^shuffle/audit/(audit|shoe|report)\.go`,              // likewise, and the promised names of causes
	`^internal/program/lang/(crash|signs|hazard|gcc)\.go`, // what compilers and runtimes print
	`^internal/program/harness/(cpp|python|tidy)\.go`,     // likewise, and code in other languages
	`^internal/shrink/(shape|text)\.go`,                   // labels in the debug log
	`^internal/(formats/icpc/export|outfile/outfile)\.go`, // parts of the files that are written
	`^internal/formats/icpc/(publish|statement|valid)`,    // likewise
}, "|"))

func TestNoSentenceIsWrittenInGo(t *testing.T) {
	words := regexp.MustCompile(`(^|[ (])[a-z]+ [a-z]+ [a-z]+`)
	sources(t, func(name string, file *ast.File) {
		if mayHoldEnglish.MatchString(name) {
			return
		}
		ast.Inspect(file, func(node ast.Node) bool {
			if text := stringOf(node); words.MatchString(text) {
				t.Errorf("%s: %.80q belongs in the catalogue", name, text)
			}
			return true
		})
	})
}
