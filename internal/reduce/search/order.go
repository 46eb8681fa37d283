// Package search holds what shrinking is with or without a shape: the order of
// values, the gate that candidates pass, and thrifty searches over lists and
// numbers.
package search

import (
	"bytes"
	"cmp"
)

// CompareTokens orders two texts by their first tokens that differ. The shorter
// token comes first, then the earlier in ASCII, and a number before its
// negative: so numbers go 0, 1, -1, 2, -2. It gives 0 if one text runs out first.
func CompareTokens(a, b []byte) int {
	for {
		var x, y []byte
		x, a = nextToken(a)
		if y, b = nextToken(b); len(x) == 0 || len(y) == 0 {
			return 0
		}
		if !bytes.Equal(x, y) {
			p, q := unsigned(x), unsigned(y)
			return cmp.Or(cmp.Compare(len(p), len(q)), bytes.Compare(p, q), cmp.Compare(len(x), len(y)))
		}
	}
}

func nextToken(text []byte) (token, rest []byte) {
	start := 0
	for start < len(text) && text[start] <= ' ' {
		start++
	}
	end := start
	for end < len(text) && text[end] > ' ' {
		end++
	}
	return text[start:end], text[end:]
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

// Simpler reports whether a comes before b in the order of CompareTokens.
func Simpler(a, b int64) bool {
	return Magnitude(a) < Magnitude(b) || Magnitude(a) == Magnitude(b) && a > b
}
