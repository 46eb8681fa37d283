package lang

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/ast"
	"github.com/goccy/go-yaml/parser"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// overlay returns t with the rows of a YAML text changed or added.
func (t Table) overlay(file string, text []byte) (Table, error) {
	t, err := t.overlayText(text)
	if placed, ok := errors.AsType[*scan.Error](err); ok {
		placed.File = file
	}
	return t, err
}

func (t Table) overlayText(text []byte) (Table, error) {
	parsed, err := parser.ParseBytes(text, 0)
	if syntax, ok := errors.AsType[yaml.Error](err); ok && syntax.GetToken() != nil {
		at := syntax.GetToken().Position
		return nil, &scan.Error{Pos: scan.Pos{Line: at.Line, Column: at.Column}, Cause: msg.New("not valid YAML: %v", syntax.GetMessage())}
	} else if err != nil {
		return nil, &scan.Error{Pos: scan.Pos{Line: 1, Column: 1}, Cause: msg.New("not valid YAML: %v", err)}
	}
	for _, document := range parsed.Docs {
		if document.Body == nil {
			continue
		}
		languages, ok := document.Body.(*ast.MappingNode)
		if !ok {
			return nil, faultAt(document.Body, `expected a language and its settings, such as "python:"`)
		}
		for _, language := range languages.Values {
			id := language.Key.GetToken().Value
			at := slices.IndexFunc(t, func(row *Row) bool { return row.ID == id })
			if at < 0 {
				at, t = len(t), append(t, &Row{ID: id, Name: id, Allowance: Allowance{TimeFactor: 1, MemoryFactor: 1}})
			}
			if err := t[at].overlay(language); err != nil {
				return nil, err
			}
		}
	}
	return t, nil
}

func (r *Row) overlay(language *ast.MappingValueNode) error {
	settings, ok := language.Value.(*ast.MappingNode)
	if !ok {
		return faultAt(language.Key, `expected settings indented under %s, such as "interpreter: pypy3"`, display.Quote(r.ID))
	}
	for _, setting := range settings.Values {
		key := setting.Key.GetToken().Value
		switch err := r.set(key, setting.Value); {
		case errors.Is(err, errUnknownKey):
			return faultAt(setting.Key, "found %s, expected %s", display.Quote(key), knownKeys)
		case err != nil:
			return faultAt(setting.Value, "in %s, %v", key, err)
		}
	}
	uses := func(placeholder string) bool { return r.Build.Uses(placeholder) || r.Run.Uses(placeholder) }
	switch id := display.Quote(r.ID); {
	case len(r.Extensions) == 0 || len(r.Run) == 0:
		return faultAt(language.Key, "%s needs extensions and run; the built-in languages are c, cpp, python, java, go, rust and javascript", id)
	case uses("compiler") && len(r.Compiler) == 0:
		return faultAt(language.Key, "%s uses {compiler} but names no compiler", id)
	case uses("interpreter") && len(r.Interpreter) == 0:
		return faultAt(language.Key, "%s uses {interpreter} but names no interpreter", id)
	}
	return nil
}

var errUnknownKey = errors.New("unknown key")

const knownKeys = "name, extensions, compiler, interpreter, probe, build, fallback, run, flush, " +
	"time_factor, extra_seconds, memory_factor or extra_mb"

func (r *Row) set(key string, value ast.Node) (err error) {
	switch key {
	case "name":
		r.Name, err = textOf(value)
	case "flush":
		r.Flush, err = textOf(value)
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
		r.Probe, err = commandOf(value)
	case "build":
		r.Build, err = commandOf(value)
	case "fallback":
		r.Fallback, err = listOf(value)
	case "run":
		r.Run, err = commandOf(value)
	case "time_factor":
		r.TimeFactor, err = numberOf(value, 0.01, 1000)
	case "memory_factor":
		r.MemoryFactor, err = numberOf(value, 0.01, 1000)
	case "extra_seconds":
		r.ExtraSeconds, err = numberOf(value, 0, 3600)
	case "extra_mb":
		r.ExtraMB, err = numberOf(value, 0, 65536)
	default:
		return errUnknownKey
	}
	return err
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
	return "", errors.New("expected one piece of text; quote it if it begins with a brace or holds a colon")
}

// listOf also takes a single item.
func listOf(node ast.Node) ([]string, error) {
	items := []ast.Node{node}
	if sequence, ok := node.(*ast.SequenceNode); ok {
		items = sequence.Values
	}
	var list []string
	for _, item := range items {
		text, err := textOf(item)
		if err != nil || text == "" {
			return nil, errors.New("expected a name, or a list of names")
		}
		list = append(list, text)
	}
	return list, nil
}

func commandOf(node ast.Node) (Command, error) {
	text, err := textOf(node)
	if err != nil {
		return nil, err
	}
	return parseCommand(text)
}

func numberOf(node ast.Node, least, most float64) (float64, error) {
	text, _ := textOf(node)
	n, err := strconv.ParseFloat(text, 64)
	if err == nil && least <= n && n <= most {
		return n, nil
	}
	return 0, fmt.Errorf("found %s, expected a number from %g to %g", display.Quote(text), least, most)
}

func faultAt(node ast.Node, format string, args ...any) error {
	at := node.GetToken().Position
	return &scan.Error{Pos: scan.Pos{Line: at.Line, Column: at.Column}, Cause: msg.Verbatim(fmt.Sprintf(format, args...))}
}
