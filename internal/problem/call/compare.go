package call

import (
	"fmt"
	"math"
	"math/big"
	"strconv"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
)

// Result returns what a harness wrote, in the one way that every result is written.
func (s Signature) Result(written []byte) ([]byte, error) {
	if v, ok := ParseOne(written); ok {
		return Lines(v), nil
	}
	kind := "dict" // which Python writes by itself
	if match := lang.Pattern(`"` + harness.TypeKey + `": ?"([^"]+)"`).FindSubmatch(written); match != nil {
		kind = string(match[1])
	} else if !lang.Pattern(`\{`).Match(written) {
		return nil, s.refuse(msg.New("function:too-deep", s.Name, maxDepth))
	}
	return nil, s.refuse(msg.New("function:result-type", s.Name, kind))
}

// A Mismatch is the first place at which two values differ.
type Mismatch struct {
	Path      string // as in [2][0]
	Want, Got Value
}

// Message says how they differ.
func (m *Mismatch) Message() msg.Message {
	place := msg.New("function:the-result")
	if m.Path != "" {
		place = msg.New("function:element", m.Path)
	}
	want, isList := m.Want.([]Value)
	got, alsoList := m.Got.([]Value)
	switch {
	case isList && alsoList:
		return msg.New("function:other-length", len(got), place, len(want))
	case m.Got == nil && m.Path == "":
		return msg.New("function:returns-nothing", brief(m.Want))
	}
	return msg.New("function:differs", place, brief(m.Got), brief(m.Want))
}

// Differ returns nil if two values are the same. alike rules on two numbers, or two strings, that are not written the same.
func Differ(want, got Value, alike func(want, got Value) bool) *Mismatch {
	wanted, isList := want.([]Value)
	given, alsoList := got.([]Value)
	switch {
	case !isList && !alsoList && (want == got || alike(want, got)):
		return nil
	case !isList || !alsoList || len(wanted) != len(given):
		return &Mismatch{"", want, got}
	}
	for i := range wanted {
		if m := Differ(wanted[i], given[i], alike); m != nil {
			m.Path = fmt.Sprintf("[%d]%s", i, m.Path)
			return m
		}
	}
	return nil
}

// Exactly takes numbers of the same value, such as 3 and 3.0.
func Exactly(want, got Value) bool {
	a, b := exact(want), exact(got)
	return a != nil && b != nil && a.Cmp(b) == 0
}

func exact(v Value) *big.Rat {
	n, _ := v.(Number)
	number, _ := new(big.Rat).SetString(string(n))
	return number
}

// rounding is the error that is put down to the order in which real numbers were worked out.
const rounding = 1e-6

// Nearly is Exactly, but for numbers with a fraction. Whole ones never differ by rounding, unless no double holds them.
func Nearly(want, got Value) bool {
	a, b := exact(want), exact(got)
	if a == nil || b == nil {
		return false
	}
	x, _ := a.Float64()
	y, _ := b.Float64()
	isVast := func(v Value) bool {
		n, _ := v.(Number)
		number, _ := strconv.ParseFloat(string(n), 64)
		return !n.IsWhole() && math.Abs(number) > 1<<53
	}
	switch {
	case a.Cmp(b) == 0:
		return true
	case !a.IsInt() && !b.IsInt(), isVast(want) && isVast(got):
		return math.Abs(x-y) <= rounding*max(1, math.Abs(x))
	}
	return a.IsInt() != b.IsInt() && math.Abs(x-y) <= rounding
}
