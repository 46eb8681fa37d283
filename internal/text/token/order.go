package token

import (
	"bytes"
	"cmp"
)

// Sized is an input with its size, as a shape or [Measure] gives it.
type Sized struct {
	Text []byte
	Size Size
}

// Compare is the one order of inputs: by size, then token by token, then by
// their bytes, fewest first. Only equal texts compare equal.
func Compare(a, b Sized) int {
	if order := a.Size.Compare(b.Size); order != 0 {
		return order
	}
	return cmp.Or(CompareTokens(a.Text, b.Text), cmp.Compare(len(a.Text), len(b.Text)), bytes.Compare(a.Text, b.Text))
}

// CompareTokens orders two texts by their first tokens that differ. The shorter
// token comes first, then the earlier in ASCII, and a number before its
// negative: so numbers go 0, 1, -1, 2, -2. It gives 0 if one text runs out first.
func CompareTokens(a, b []byte) int {
	x, y := NewScanner(a), NewScanner(b)
	for x.Next() && y.Next() {
		if !bytes.Equal(x.Token, y.Token) {
			p, q := unsigned(x.Token), unsigned(y.Token)
			return cmp.Or(cmp.Compare(len(p), len(q)), bytes.Compare(p, q), cmp.Compare(len(x.Token), len(y.Token)))
		}
	}
	return 0
}

func unsigned(token []byte) []byte {
	if len(token) > 1 && token[0] == '-' && '0' <= token[1] && token[1] <= '9' {
		return token[1:]
	}
	return token
}

// Magnitude returns the distance of v from zero.
func Magnitude(v int64) uint64 {
	if v < 0 {
		return -uint64(v)
	}
	return uint64(v)
}

// CompareInts orders numbers as CompareTokens orders their digits.
func CompareInts(a, b int64) int {
	return cmp.Or(cmp.Compare(Magnitude(a), Magnitude(b)), cmp.Compare(b, a))
}
