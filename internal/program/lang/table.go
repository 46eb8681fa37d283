package lang

import (
	"bytes"
	_ "embed"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"
	"github.com/goccy/go-yaml/token"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

//go:embed languages.yaml
var builtIn []byte

// maxTableBytes bounds the user's file.
const maxTableBytes = 64 << 10

// Load returns the built-in table with the user's file, if any, laid over it.
func Load() (Table, error) {
	table, err := Table(nil).overlay("languages.yaml", builtIn)
	if err != nil {
		return nil, err
	}
	for _, row := range table {
		row.builtIn = true
		if row.Flush.IsZero() {
			row.Flush = msg.New(msg.ID("lang:flush." + row.ID))
		}
	}
	path := os.Getenv("SIMPAN_LANGUAGES")
	if path == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return table, nil
		}
		path = filepath.Join(config, "simpan", "languages.yaml")
		if _, err := os.Stat(path); err != nil {
			return table, nil
		}
	}
	text, err := readTable(path)
	if err != nil {
		return nil, msg.Errorf("lang:unreadable-table", path, display.WithoutPath(err))
	}
	return table.overlay(path, text)
}

func readTable(path string) ([]byte, error) {
	saved, err := text.ReadUpTo(path, 2*utf8.UTFMax*maxTableBytes) // enough in any encoding
	table := text.DecodeBytes(saved, "")
	if len(table) > maxTableBytes {
		return nil, msg.Errorf("lang:large-table")
	}
	return bytes.ReplaceAll(bytes.TrimRight(table, "\x1a"), []byte("\r\n"), []byte("\n")), err
}

// overlay returns t with the rows of a YAML text changed or added.
func (t Table) overlay(file string, text []byte) (Table, error) {
	parsed, err := parser.ParseBytes(text, 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		return nil, errorAt(file, syntax.GetToken(), "lang:not-yaml", syntax.GetMessage())
	} else if err != nil {
		return nil, &scan.Error{File: file, Pos: scan.Pos{Line: 1, Column: 1}, Cause: msg.New("lang:not-yaml", err)}
	}
	for _, document := range parsed.Docs {
		if document.Body == nil {
			continue
		}
		languages, ok := document.Body.(*ast.MappingNode)
		if !ok {
			return nil, errorAt(file, document.Body.GetToken(), "lang:expected-language")
		}
		for _, language := range languages.Values {
			id := language.Key.GetToken().Value
			at := slices.IndexFunc(t, func(row *Row) bool { return row.ID == id })
			if at >= 0 && t[at].givesWayTo(language.Value) {
				t, at = slices.Delete(t, at, at+1), -1
			}
			if at < 0 {
				at = len(t)
				t = append(t, &Row{Language: Language{ID: id, Name: id, Allowance: Allowance{TimeFactor: 1, MemoryFactor: 1}}})
			}
			if err := t[at].overlay(file, language); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

// givesWayTo reports whether settings are a whole row of the user's own, for a
// language that release 0.1.0 lacked. Our keys would change what they mean.
func (r *Row) givesWayTo(settings ast.Node) bool {
	mapping, ok := settings.(*ast.MappingNode)
	has := func(key string) bool {
		return slices.ContainsFunc(mapping.Values, func(setting *ast.MappingValueNode) bool { return setting.Key.GetToken().Value == key })
	}
	return ok && r.builtIn && slices.Contains([]string{"pypy", "kotlin", "csharp"}, r.ID) && has("extensions") && has("run")
}

func (r *Row) overlay(file string, language *ast.MappingValueNode) error {
	heading, id := language.Key.GetToken(), display.Quote(r.ID)
	settings, ok := language.Value.(*ast.MappingNode)
	if !ok {
		return errorAt(file, heading, "lang:expected-settings", id)
	}
	before := r.Allowance
	for _, setting := range settings.Values {
		key := setting.Key.GetToken()
		switch known, err := r.set(key.Value, setting.Value); {
		case !known:
			return errorAt(file, key, "lang:unknown-key", display.Quote(key.Value))
		case err != nil:
			return errorAt(file, setting.Value.GetToken(), "lang:in-key", key.Value, err)
		}
	}
	r.UsersAllowance = r.UsersAllowance || r.builtIn && r.Allowance != before
	switch {
	case len(r.Extensions) == 0 || len(r.Run) == 0:
		return errorAt(file, heading, "lang:incomplete-row", id)
	case r.uses("compiler") && len(r.Compiler) == 0:
		return errorAt(file, heading, "lang:no-compiler", id)
	case r.uses("interpreter") && len(r.Interpreter) == 0:
		return errorAt(file, heading, "lang:no-interpreter", id)
	}
	return nil
}

func (r *Row) set(key string, value ast.Node) (known bool, err error) {
	switch key {
	case "name":
		r.Name, err = textOf(value)
	case "flush":
		r.Flush, err = messageOf(value)
	case "extensions":
		r.Extensions, err = listOf(value)
		for i, ext := range r.Extensions {
			r.Extensions[i] = "." + strings.TrimPrefix(ext, ".")
		}
	case "compiler":
		r.Compiler, err = listOf(value)
	case "interpreter":
		r.Interpreter, err = listOf(value)
	case "probe":
		r.Probe, err = templateOf(value)
	case "build":
		r.Build, err = templateOf(value)
		r.usersBuild = r.builtIn
	case "fallback":
		r.Fallbacks, err = listsOf(value)
	case "checked":
		r.Checked, err = templateOf(value)
	case "run":
		r.Run, err = templateOf(value)
		r.usersRun = r.builtIn
	case "time_factor":
		r.Allowance.TimeFactor, err = numberOf(value, 0.01, 1000)
	case "memory_factor":
		r.Allowance.MemoryFactor, err = numberOf(value, 0.01, 1000)
	case "extra_seconds":
		r.Allowance.ExtraSeconds, err = numberOf(value, 0, 3600)
	case "extra_mb":
		r.Allowance.ExtraMB, err = numberOf(value, 0, 65536)
	default:
		return false, nil
	}
	return true, err
}

func textOf(node ast.Node) (string, error) {
	switch node := node.(type) {
	case *ast.NullNode:
		return "", nil
	case *ast.LiteralNode:
		return strings.TrimSpace(node.Value.Value), nil
	case *ast.StringNode, *ast.IntegerNode, *ast.FloatNode, *ast.BoolNode:
		return node.GetToken().Value, nil
	}
	return "", msg.Errorf("lang:expected-text")
}

func messageOf(node ast.Node) (msg.Message, error) {
	text, err := textOf(node)
	if text == "" {
		return msg.Message{}, err
	}
	return msg.Verbatim(text), nil
}

// listOf also takes a single item.
func listOf(node ast.Node) (list []string, _ error) {
	items := []ast.Node{node}
	if sequence, ok := node.(*ast.SequenceNode); ok {
		items = sequence.Values
	}
	for _, item := range items {
		text, _ := textOf(item)
		if text == "" {
			return nil, msg.Errorf("lang:expected-names")
		}
		list = append(list, text)
	}
	return list, nil
}

// listsOf also takes a single list.
func listsOf(node ast.Node) (lists [][]string, _ error) {
	items := []ast.Node{node}
	if sequence, ok := node.(*ast.SequenceNode); ok && (len(sequence.Values) == 0 || sequence.Values[0].Type() == ast.SequenceType) {
		items = sequence.Values
	}
	for _, item := range items {
		list, err := listOf(item)
		if err != nil {
			return nil, err
		}
		lists = append(lists, list)
	}
	return lists, nil
}

func templateOf(node ast.Node) (Template, error) {
	line, err := textOf(node)
	if err != nil {
		return nil, err
	}
	known := []string{"{compiler}", "{interpreter}", "{main}", "{sources}", "{program}", "{dir}", "{class}",
		"{flags}", "{includes}", "{link}", "{no_site}", "{stack_kb}", "{main_stack_kb}", "{heap_mb}"}
	for _, name := range pattern(placeholder).FindAllString(line, -1) {
		if !slices.Contains(known, name) {
			return nil, msg.Errorf("lang:unknown-placeholder", name, msg.Or(known))
		}
	}
	return Split(line)
}

func numberOf(node ast.Node, least, most float64) (float64, error) {
	text, _ := textOf(node)
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && least <= n && n <= most {
		return n, nil
	}
	return 0, msg.Errorf("lang:expected-number", display.Quote(text), least, most)
}

func errorAt(file string, at *token.Token, id msg.ID, args ...any) error {
	return &scan.Error{File: file, Pos: scan.Pos{Line: at.Position.Line, Column: at.Position.Column}, Cause: msg.New(id, args...)}
}
