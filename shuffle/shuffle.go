// Package shuffle holds exact facts about the uniform shuffle, in which every
// order of the deck is equally likely.
//
// To test a shuffler for bias, see [example.com/simpan/shuffle/audit]. To learn
// how many passes a way of shuffling needs, see [example.com/simpan/shuffle/mix].
package shuffle

import "math/big"

// precision leaves over 30 correct digits after a million roundings.
const precision = 128

// KeptPairsChance returns the chance that a uniform shuffle of a deck keeps at
// least kept pairs: cards that still lie right on the card they began on.
//
// The result is a big.Float, right to 30 digits, because it can be as small as
// 1/cards!, which a float64 cannot hold past 170 cards. It costs O(cards).
func KeptPairsChance(cards, kept int) *big.Float {
	number := func(n int) *big.Float { return new(big.Float).SetPrec(precision).SetInt64(int64(n)) }
	if kept <= 0 {
		return number(1)
	}
	// To break exactly m of the pairs, choose which, in C(cards-1, m) ways, then
	// order the m+1 blocks so that none rejoins, in a(m) ways (OEIS A000255):
	// a(m) = m·a(m-1) + (m-1)·a(m-2).
	orders, choices := number(0), number(1)
	before, apart := number(0), number(1)
	for m := range max(cards, 0) - kept {
		orders.Add(orders, number(0).Mul(choices, apart))
		choices.Mul(choices, number(cards-1-m)).Quo(choices, number(m+1))
		before.Mul(before, number(m)).Add(before, number(0).Mul(apart, number(m+1)))
		before, apart = apart, before
	}
	for n := 2; n <= cards; n++ {
		orders.Quo(orders, number(n))
	}
	return orders
}
