// Package call holds the inputs and results of a problem whose programs are
// functions. To the user an input is one JSON value a line, in the order of the
// parameters. To the hunt and the shrinker it is the text of a shape. A [Form]
// turns each into the other.
package call

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/harness"
)

// A Value is a [Number], a string, a bool, a []Value, or nil for null.
type Value = any

// A Number is kept as it was written, since it may be of any size.
type Number string

// IsWhole reports whether n is written with digits alone.
func (n Number) IsWhole() bool { return strings.Trim(string(n), "-0123456789") == "" }

// Lines writes values as JSON, one on each line.
func Lines(values ...Value) (text []byte) {
	for _, v := range values {
		text = append(appendValue(text, v), '\n')
	}
	return text
}

func appendValue(text []byte, v Value) []byte {
	switch v := v.(type) {
	case Number:
		return append(text, v...)
	case string:
		return appendString(text, v)
	case bool:
		return strconv.AppendBool(text, v)
	case []Value:
		text = append(text, '[')
		for i, element := range v {
			if i > 0 {
				text = append(text, ", "...)
			}
			text = appendValue(text, element)
		}
		return append(text, ']')
	}
	return append(text, "null"...)
}

// appendString uses only the escapes that every harness reads, and keeps bytes that are not UTF-8.
func appendString(text []byte, s string) []byte {
	text = append(text, '"')
	for _, c := range []byte(s) {
		switch {
		case c == '"' || c == '\\':
			text = append(text, '\\', c)
		case c < ' ':
			text = fmt.Appendf(text, `\u%04x`, c)
		default:
			text = append(text, c)
		}
	}
	return append(text, '"')
}

// Plain writes a value as a program that is no function would print it: with no brackets, commas or quotes.
func Plain(v Value) string {
	switch v := v.(type) {
	case string:
		return v
	case []Value:
		parts := make([]string, len(v))
		for i, element := range v {
			parts[i] = Plain(element)
		}
		return strings.Join(parts, " ")
	}
	return string(appendValue(nil, v))
}

// misfit returns the first part of v that a type cannot hold.
func misfit(v Value, t harness.Type) (part Value, found bool) {
	fits := t.Kind == harness.Any
	switch v := v.(type) {
	case Number:
		fits = fits || t.Kind == harness.Real || t.Kind == harness.Integer && holds(t, v)
	case string:
		fits = fits || t.Kind == harness.String || t.Kind == harness.Letter && isLetter(v, t)
	case bool:
		fits = fits || t.Kind == harness.Boolean
	case []Value:
		if t.Kind != harness.List {
			break
		}
		for _, element := range v {
			if part, found := misfit(element, *t.Element); found {
				return part, true
			}
		}
		fits = true
	}
	return v, !fits
}

func holds(t harness.Type, n Number) bool {
	var err error
	switch {
	case t.Bits == 0: // Python heeds no annotation
	case t.Unsigned:
		_, err = strconv.ParseUint(string(n), 10, t.Bits)
	default:
		_, err = strconv.ParseInt(string(n), 10, t.Bits)
	}
	return err == nil
}

func isLetter(s string, t harness.Type) bool {
	letters := []rune(s)
	return len(s) == 1 || len(letters) == 1 && t.Bits != 8 && letters[0] <= 0xffff
}

// convert makes of a shape's value, which is numbers and words, what a type asks for, if it can.
func convert(v Value, t harness.Type) Value {
	list, isList := v.([]Value)
	switch word, isWord := v.(string); {
	case t.Kind == harness.String, t.Kind == harness.Letter && !isList:
		return Plain(v)
	case t.Kind == harness.List && isWord && t.Element.Kind != harness.List:
		for letter := range strings.SplitSeq(word, "") {
			list = append(list, convert(letter, *t.Element))
		}
		return list
	case t.Kind == harness.List && isList:
		for i := range list {
			list[i] = convert(list[i], *t.Element)
		}
	case t.Kind == harness.Boolean && !isList:
		if truth, err := strconv.ParseBool(Plain(v)); err == nil {
			return truth
		}
	case (t.Kind == harness.Integer || t.Kind == harness.Real) && isWord && isNumber(word):
		return Number(word)
	}
	return v
}
