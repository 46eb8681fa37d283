package call

import (
	"bytes"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// maxDepth bounds the nesting of lists.
const maxDepth = 100

// Parse reads JSON values, each of which begins a line. Unlike encoding/json it
// takes what statements and Python write too: other quotes, True, None and NaN.
// It takes no object. Its error is a *scan.Error that calls the text name.
func Parse(text []byte, name string) (values []Value, err error) {
	p := parser{text: text, name: name}
	for p.skipSpace(); p.at < len(text); {
		v, err := p.value(0)
		if err != nil {
			return nil, err
		}
		if values = append(values, v); !p.skipSpace() && p.at < len(text) {
			return nil, p.unexpected("function:expected.line-end")
		}
	}
	return values, nil
}

// ParseOne reads a text that is one value.
func ParseOne(text []byte) (_ Value, ok bool) {
	values, _ := Parse(text, "")
	if len(values) != 1 {
		return nil, false
	}
	return values[0], true
}

type parser struct {
	text []byte
	name string
	at   int
}

func (p *parser) skipSpace() (endedLine bool) {
	for p.at < len(p.text) {
		r, size := utf8.DecodeRune(p.text[p.at:])
		if !unicode.IsSpace(r) && r != '\x1a' {
			break
		}
		p.at, endedLine = p.at+size, endedLine || r == '\n' || r == '\r'
	}
	return endedLine
}

func (p *parser) take(sign string) bool {
	found := bytes.HasPrefix(p.text[p.at:], []byte(sign))
	if found {
		p.at += len(sign)
	}
	return found
}

func (p *parser) unexpected(expected msg.ID) error {
	before, found := p.text[:p.at], msg.New("function:end-of-file")
	if rest, _, _ := bytes.Cut(p.text[p.at:], []byte("\n")); p.at < len(p.text) {
		found = msg.Verbatim(display.Quote(display.Clip(string(rest[:min(len(rest), 100)]), 20)))
	}
	at := scan.Pos{Line: bytes.Count(before, []byte("\n")) + 1, Column: utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1}
	return &scan.Error{File: p.name, Pos: at, Cause: msg.New("function:unexpected", found, msg.New(expected))}
}

func (p *parser) value(depth int) (Value, error) {
	switch {
	case depth < maxDepth && p.take("["):
		return p.list(depth)
	case p.take(`"`):
		return p.quoted(`"`)
	case p.take("'"):
		return p.quoted("'")
	case p.take("“"):
		return p.quoted("”")
	}
	length := bytes.IndexFunc(p.text[p.at:], func(r rune) bool { return r == ',' || r == ']' || r == '\x1a' || unicode.IsSpace(r) })
	if length < 0 {
		length = len(p.text) - p.at
	}
	var v Value
	switch word := string(p.text[p.at : p.at+length]); word {
	case "true", "True":
		v = true
	case "false", "False":
		v = false
	case "null", "None":
	case "NaN", "Infinity", "-Infinity":
		v = Number(word)
	default:
		if !isNumber(word) {
			return nil, p.unexpected("function:expected.value")
		}
		v = shortest(word)
	}
	p.at += length
	return v, nil
}

func isNumber(word string) bool {
	if digits := strings.TrimPrefix(word, "-"); digits != "" && digits[0] != '0' && strings.Trim(digits, "0123456789") == "" {
		return true // as nearly all are
	}
	return lang.Pattern(`\A-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d{1,3})?\z`).MatchString(word)
}

// shortest drops the digits with which C++ pads a double, as in 0.10000000000000001.
func shortest(word string) Number {
	const padded = 17
	if len(word) < padded || Number(word).IsWhole() {
		return Number(word)
	}
	x, err := strconv.ParseFloat(word, 64)
	if brief := strconv.FormatFloat(x, 'f', -1, 64); err == nil && len(brief) < len(word) && !Number(brief).IsWhole() {
		return Number(brief)
	}
	return Number(word)
}

func (p *parser) list(depth int) (Value, error) {
	list := []Value{}
	for p.skipSpace(); !p.take("]"); p.skipSpace() {
		if len(list) > 0 && !p.take(",") {
			return nil, p.unexpected("function:expected.comma")
		}
		p.skipSpace()
		v, err := p.value(depth + 1)
		if err != nil {
			return nil, err
		}
		list = append(list, v)
	}
	return list, nil
}

func (p *parser) quoted(closing string) (Value, error) {
	var s []byte
	for !p.take(closing) {
		switch {
		case p.at == len(p.text) || p.text[p.at] == '\n':
			return nil, p.unexpected("function:expected.quote")
		case p.text[p.at] != '\\':
			s = append(s, p.text[p.at])
			p.at++
			continue
		}
		r, ok := p.escape()
		if !ok {
			return nil, p.unexpected("function:expected.escape")
		}
		if at := p.at; utf16.IsSurrogate(r) {
			low, _ := p.escape()
			if r = utf16.DecodeRune(r, low); r == unicode.ReplacementChar {
				p.at = at
			}
		}
		s = utf8.AppendRune(s, r)
	}
	return string(s), nil
}

// escape stays where it is if it fails.
func (p *parser) escape() (_ rune, ok bool) {
	rest := p.text[p.at:]
	if len(rest) < 2 || rest[0] != '\\' {
		return 0, false
	}
	if i := strings.IndexByte(`"'\/bfnrt`, rest[1]); i >= 0 {
		p.at += 2
		return rune("\"'\\/\b\f\n\r\t"[i]), true
	}
	if rest[1] != 'u' || len(rest) < 6 {
		return 0, false
	}
	code, err := strconv.ParseUint(string(rest[2:6]), 16, 16)
	if err == nil {
		p.at += 6
	}
	return rune(code), err == nil
}
