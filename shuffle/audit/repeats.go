package audit

import (
	"math"
	"math/bits"
	"slices"
)

// maxRemembered bounds the memory that the search for repeated decks takes.
const maxRemembered = 2_000_000

// repeats holds a 64-bit hash of each deck.
type repeats []uint64

func (r *repeats) add(kinds []int) {
	if len(*r) == maxRemembered {
		return
	}
	hash := uint64(0x243f6a8885a308d3)
	for _, kind := range kinds {
		// Each step is one to one, so decks that differ in one card never collide.
		hash = bits.RotateLeft64((hash^uint64(kind))*0x9e3779b97f4a7c15, 29)
	}
	*r = append(*r, hash)
}

// count returns how many decks equal an earlier one, and how often the commonest came.
func (r repeats) count() (repeated, commonest int) {
	slices.Sort(r)
	for i, from := 1, 0; i < len(r); i++ {
		if r[i] != r[from] {
			from = i
		}
		repeated, commonest = repeated+count(i > from), max(commonest, i-from+1)
	}
	return repeated, commonest
}

// expectedRepeats is how many decks repeat an earlier one when each order has
// the given chance.
func expectedRepeats(decks int, chance float64) float64 {
	n := float64(decks)
	if n*chance < 1e-4 {
		return n * (n - 1) / 2 * chance
	}
	return n + math.Expm1(n*math.Log1p(-chance))/chance
}

// repeatsChance bounds the chance of that many repeats when no order is likelier
// than chance. The repeats, and equally the orders never seen, are distributed
// as a count of independent events; whichever are rarer give the closer bound.
func repeatsChance(decks, repeated int, chance float64) float64 {
	chance += 0x1p-64 // two decks may share a hash
	p := bernoulliSumTail(float64(repeated), expectedRepeats(decks, chance))
	if orders := math.Floor(1/chance + 1e-6); orders < 2*float64(decks) {
		unseen := orders * math.Exp(float64(decks)*math.Log1p(-1/orders))
		p = min(p, bernoulliSumTail(orders-float64(decks-repeated), unseen))
	}
	return p
}

// poolSize estimates from how many equally likely orders the decks were drawn.
func poolSize(decks, repeated int) float64 {
	low, high := float64(decks-repeated), float64(decks)*float64(decks)
	for range 50 {
		if middle := math.Sqrt(low * high); expectedRepeats(decks, 1/middle) > float64(repeated) {
			low = middle
		} else {
			high = middle
		}
	}
	return low
}
