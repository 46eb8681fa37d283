package plates

import "math/bits"

// An indexSet is a set of integers below a bound that finds a member's
// neighbours in O(log₆₄ bound). Level 0 has a bit for each integer; each level
// above has a bit for each word below it that is not zero.
type indexSet [][]uint64

func newIndexSet(bound int) indexSet {
	var levels indexSet
	for {
		bound = (bound + 63) / 64
		levels = append(levels, make([]uint64, bound))
		if bound == 1 {
			return levels
		}
	}
}

func (s indexSet) has(i int) bool { return s[0][i>>6]>>(i&63)&1 == 1 }

func (s indexSet) add(i int) {
	for _, level := range s {
		level[i>>6] |= 1 << (i & 63)
		i >>= 6
	}
}

func (s indexSet) remove(i int) {
	for _, level := range s {
		if level[i>>6] &^= 1 << (i & 63); level[i>>6] != 0 {
			return
		}
		i >>= 6
	}
}

// next returns the smallest member that is at least i.
func (s indexSet) next(i int) (int, bool) {
	if len(s) == 0 || i>>6 >= len(s[0]) {
		return 0, false
	}
	if rest := s[0][i>>6] >> (i & 63); rest != 0 {
		return i + bits.TrailingZeros64(rest), true
	}
	word, ok := s[1:].next(i>>6 + 1)
	if !ok {
		return 0, false
	}
	return word<<6 + bits.TrailingZeros64(s[0][word]), true
}

// previous returns the largest member that is at most i.
func (s indexSet) previous(i int) (int, bool) {
	if len(s) == 0 || i < 0 {
		return 0, false
	}
	if rest := s[0][i>>6] << (63 - i&63); rest != 0 {
		return i - bits.LeadingZeros64(rest), true
	}
	word, ok := s[1:].previous(i>>6 - 1)
	if !ok {
		return 0, false
	}
	return word<<6 + 63 - bits.LeadingZeros64(s[0][word]), true
}
