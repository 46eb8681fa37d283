package infer

import (
	"fmt"
	"math"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/token"
)

// least is where positive numbers are taken to start.
func (w *writer) least() int64 {
	if w.indexRule == unbound {
		return 0
	}
	return 1
}

// domain describes the tokens of a field on some line, and returns the header
// that they seem to be indexes into, if any.
func (w *writer) domain(tokens []string, line int) (string, *header) {
	lo, hi, longest, places := int64(math.MaxInt64), int64(math.MinInt64), 0, -1
	numeric := true
	for _, text := range tokens {
		units, fraction, _ := strings.Cut(text, ".")
		v, ok := token.Int(units)
		numeric = numeric && (ok || units == "-0" && fraction != "") && (places < 0 || places == len(fraction)) &&
			strings.Trim(fraction, "0123456789") == "" && !strings.HasSuffix(text, ".")
		if strings.HasPrefix(text, "-") {
			v = min(v, -1)
		}
		lo, hi, longest, places = min(lo, v), max(hi, v), max(longest, len(text)), len(fraction)
	}
	if !numeric || places > 0 && longest > 17 {
		return fmt.Sprintf("%s{1..%d}", alphabet(tokens), longest), nil
	}
	if places > 0 {
		return fmt.Sprintf("%d..%d.%s", min(0, lo*2), max(0, hi), strings.Repeat("9", places)), nil
	}
	if bound := w.bound(lo, hi, line); bound != nil {
		if lo == 0 && hi < int64(bound.value) {
			return fmt.Sprintf("0..%v-1", bound), bound
		}
		return fmt.Sprintf("%d..%v", min(lo, 1), bound), bound
	}
	if lo < 0 {
		return fmt.Sprintf("%d..%d", min(lo, -round(-lo)), round(max(hi, -(lo+1)))), nil
	}
	return fmt.Sprintf("%d..%d", min(lo, w.least()), round(hi)), nil
}

// round returns the next power of ten, which is where limits usually lie.
func round(v int64) int64 {
	power := int64(10)
	for power < v && power < 1e18 {
		power *= 10
	}
	return max(power, v)
}

// bound returns an earlier header that the numbers lo..hi could be indexes into.
func (w *writer) bound(lo, hi int64, line int) *header {
	var best *header
	for i, h := range w.headers {
		if w.indexRule == unbound || lo < 0 || h.line >= line || h.value < 2 || int64(h.value) < hi {
			continue
		}
		if best == nil || w.indexRule == tightestBound && h.value < best.value {
			best = &w.headers[i]
		}
	}
	return best
}

// alphabet returns the letters of some words, and the first two of their kinds.
func alphabet(words []string) string {
	var seen [256]bool
	for _, word := range words {
		for i := range len(word) {
			seen[word[i]] = true
		}
	}
	for _, kind := range []string{"az", "AZ", "09"} {
		for c := kind[0]; c <= kind[1]; c++ {
			if seen[c] {
				seen[kind[0]], seen[kind[0]+1] = true, true
			}
		}
	}
	var letters []byte
	for c, has := range seen {
		if has {
			letters = append(letters, byte(c))
		}
	}
	return syntax.Alphabet(string(letters))
}
