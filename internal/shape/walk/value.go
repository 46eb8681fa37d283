package walk

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"example.com/simpan/internal/shape/syntax"
)

// Value is a word, or else a number in units of its field's last decimal place.
type Value struct {
	Number int64
	Word   string // never empty in a word
}

// Compare orders numbers by value and words as a dictionary does.
func (v Value) Compare(other Value) int {
	return cmp.Or(strings.Compare(v.Word, other.Word), cmp.Compare(v.Number, other.Number))
}

// Append writes v as it stands in an input.
func (v Value) Append(text []byte, places int) []byte {
	if v.Word != "" {
		return append(text, v.Word...)
	}
	if places == 0 {
		return strconv.AppendInt(text, v.Number, 10)
	}
	digits, negative := strings.CutPrefix(strconv.FormatInt(v.Number, 10), "-")
	if negative {
		text = append(text, '-')
	}
	digits = strings.Repeat("0", max(0, places+1-len(digits))) + digits
	point := len(digits) - places
	return append(append(append(text, digits[:point]...), '.'), digits[point:]...)
}

// ParseNumber reads a token with at most the given decimal places. Its errors
// are strconv.ErrSyntax, and strconv.ErrRange for too many digits.
func ParseNumber(token string, places int) (int64, error) {
	if places > 0 {
		units, fraction, _ := strings.Cut(token, ".")
		if strings.TrimPrefix(units, "-") == "" || strings.Trim(fraction, "0123456789") != "" {
			return 0, strconv.ErrSyntax
		}
		fraction = strings.TrimRight(fraction, "0")
		if len(fraction) > places {
			return 0, strconv.ErrRange
		}
		token = units + fraction + strings.Repeat("0", places-len(fraction))
	}
	if strings.HasPrefix(token, "+") {
		return 0, strconv.ErrSyntax
	}
	return strconv.ParseInt(token, 10, 64)
}

// Span is the numbers from Lo to Hi. It is empty when Lo is the greater.
type Span struct{ Lo, Hi int64 }

// Everything is the span of all numbers.
func Everything() Span { return Span{math.MinInt64, math.MaxInt64} }

// Only is the span of one number.
func Only(v int64) Span { return Span{v, v} }

// Empty reports whether s holds no number.
func (s Span) Empty() bool { return s.Lo > s.Hi }

// Has reports whether v lies in s.
func (s Span) Has(v int64) bool { return s.Lo <= v && v <= s.Hi }

// Clamp returns the number of s that is nearest to v.
func (s Span) Clamp(v int64) int64 { return max(s.Lo, min(v, s.Hi)) }

// Width is Hi minus Lo, which cannot overflow.
func (s Span) Width() uint64 { return uint64(s.Hi) - uint64(s.Lo) }

// Hull returns the least span that holds both.
func (s Span) Hull(other Span) Span { return Span{min(s.Lo, other.Lo), max(s.Hi, other.Hi)} }

// Plus and Times stop at the ends of int64 rather than wrap around.
func Plus(a, b int64) int64 { return saturate(add(a, b)) }

// Times is Plus's counterpart.
func Times(a, b int64) int64 { return saturate(multiply(a, b)) }

// Minus is Plus's counterpart.
func Minus(a, b int64) int64 { return saturate(subtract(a, b)) }

// The operations below return the nearest int64, and whether it is exact.

func saturate(nearest int64, _ bool) int64 { return nearest }

func operate(op syntax.Op, a, b int64) (int64, bool) {
	switch op {
	case syntax.Subtract:
		return subtract(a, b)
	case syntax.Multiply:
		return multiply(a, b)
	case syntax.Divide:
		return divide(a, b)
	case syntax.Remainder:
		return remainder(a, b)
	case syntax.Power:
		return power(a, b)
	case syntax.Min, syntax.Smallest:
		return min(a, b), true
	case syntax.Max, syntax.Largest:
		return max(a, b), true
	}
	return add(a, b)
}

func unlessWrapped(result int64, exact, negative bool) (int64, bool) {
	switch {
	case exact:
		return result, true
	case negative:
		return math.MinInt64, false
	}
	return math.MaxInt64, false
}

func add(a, b int64) (int64, bool) { return unlessWrapped(a+b, (a+b > a) == (b > 0), b < 0) }

func subtract(a, b int64) (int64, bool) { return unlessWrapped(a-b, (a-b < a) == (b > 0), b > 0) }

func multiply(a, b int64) (int64, bool) {
	short := a == int64(int32(a)) && b == int64(int32(b)) // which spares a division
	exact := short || a == 0 || a*b/a == b && (a != -1 || b != math.MinInt64)
	return unlessWrapped(a*b, exact, (a < 0) != (b < 0))
}

// divide and remainder are Euclid's: the remainder is never negative.
func divide(a, b int64) (int64, bool) {
	switch {
	case b == 0:
		return 0, false
	case b == -1:
		return subtract(0, a)
	case a%b >= 0:
		return a / b, true
	case b > 0:
		return a/b - 1, true
	}
	return a/b + 1, true
}

func remainder(a, b int64) (int64, bool) {
	quotient, _ := divide(a, b)
	if b == -1 {
		return 0, true
	}
	return a - quotient*b, b != 0
}

func power(base, exponent int64) (int64, bool) {
	result, exact := int64(1), exponent >= 0
	// Past 64 only the exponent's parity can matter.
	for i := min(exponent, 64+exponent&1); i > 0 && exact; i-- {
		result, exact = multiply(result, base)
	}
	return result, exact
}
