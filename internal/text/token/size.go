package token

import (
	"cmp"
	"math"
	"math/bits"
)

// Size measures an input, or a part of one. No measure is negative.
type Size struct {
	Cases   int64 // test cases, where a shape tells them apart
	Lines   int64
	Tokens  int64
	Letters int64 // of the tokens that are not numbers
}

// Compare orders sizes by each measure in turn.
func (s Size) Compare(other Size) int {
	return cmp.Or(cmp.Compare(s.Cases, other.Cases), cmp.Compare(s.Lines, other.Lines),
		cmp.Compare(s.Tokens, other.Tokens), cmp.Compare(s.Letters, other.Letters))
}

// Weight is the one number that limits on a size count.
func (s Size) Weight() int64 { return max(s.Lines, plus(s.Tokens, s.Letters)) }

// Plus returns the size of two parts together. Like Times, it stops at MaxInt64.
func (s Size) Plus(other Size) Size {
	return Size{plus(s.Cases, other.Cases), plus(s.Lines, other.Lines), plus(s.Tokens, other.Tokens), plus(s.Letters, other.Letters)}
}

// Times returns the size of count such parts.
func (s Size) Times(count int64) Size {
	return Size{times(s.Cases, count), times(s.Lines, count), times(s.Tokens, count), times(s.Letters, count)}
}

func plus(a, b int64) int64 { return min(a, math.MaxInt64-b) + b }

func times(a, b int64) int64 {
	if high, low := bits.Mul64(uint64(a), uint64(b)); high == 0 && low <= math.MaxInt64 {
		return int64(low)
	}
	return math.MaxInt64
}

// A Measurement is the Size of a text, with what else makes it hard for a brute force.
type Measurement struct {
	Size
	Bytes int64
	// Largest is the magnitude of its largest whole number, at most MaxInt64.
	Largest int64
	// Length counts a number as 1 and a word by its letters.
	Length int64
}

// longestNumber is the most characters of a number that Largest and Length
// count. A longer one is more like a word, such as a string of bits.
const longestNumber = 19

// Measure measures a text that has no shape. Its lines end at its last token.
func Measure(input []byte) Measurement {
	m := Measurement{Bytes: int64(len(input))}
	s := NewScanner(input) // as a loop variable, it would be copied for each token
	for s.Next() {
		m.Lines = int64(s.Line)
		m.Tokens++
		magnitude, isNumber := digits(unsigned(s.Token))
		if !isNumber {
			m.Letters += int64(len(s.Token))
		}
		if isNumber && len(s.Token) <= longestNumber {
			m.Largest = max(m.Largest, int64(min(magnitude, math.MaxInt64)))
			m.Length++
		} else {
			m.Length += int64(len(s.Token))
		}
	}
	return m
}

// digits reads a token of digits only. The value of a long one wraps around.
func digits(token []byte) (value uint64, ok bool) {
	for _, c := range token {
		if c < '0' || c > '9' {
			return 0, false
		}
		value = value*10 + uint64(c-'0')
	}
	return value, true
}
