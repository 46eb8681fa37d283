package audit_test

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/simpan/shuffle/audit"
)

// No rule was fitted to these shufflers. Once one has been, write new ones for the next measurement.
// Each has the cause whose mistake it makes, and whose cure would mend it.

func always(shuffle shuffler) func(*rand.Rand) shuffler {
	return func(*rand.Rand) shuffler { return shuffle }
}

func inPlace(shuffle shuffler) func(*rand.Rand) shuffler {
	return func(*rand.Rand) shuffler { return reshuffling(shuffle) }
}

// eachPlace swaps each place, from the first, with the one that pick gives.
func eachPlace(pick func(place, cards int, r *rand.Rand) int) shuffler {
	return func(deck []int, r *rand.Rand) {
		for i := range deck {
			swap(deck, i, pick(i, len(deck), r))
		}
	}
}

// drawing takes each card out of those that are left.
func drawing(pick func(left int, r *rand.Rand) int) shuffler {
	return func(deck []int, r *rand.Rand) {
		for i := range deck {
			move(deck, i+pick(len(deck)-i, r), i)
		}
	}
}

// counting seeds a generator for each deck with the time plus the deck's number.
func counting(generator func(seed uint64) func(below int) int) func(*rand.Rand) shuffler {
	return func(r *rand.Rand) shuffler {
		seed := 1700000000 + r.Uint64N(1e8)
		return func(deck []int, _ *rand.Rand) {
			seed++
			next := generator(seed)
			fisherYates(func(i int, _ *rand.Rand) int { return next(i + 1) })(deck, nil)
		}
	}
}

func quicksortByCoin(deck []int, r *rand.Rand) {
	if len(deck) < 2 {
		return
	}
	low := 0
	for i := range len(deck) - 1 {
		if r.IntN(2) == 0 {
			swap(deck, i, low)
			low++
		}
	}
	swap(deck, low, len(deck)-1)
	quicksortByCoin(deck[:low], r)
	quicksortByCoin(deck[low+1:], r)
}

// riffleInTurns drops one to three cards from each half in turn.
func riffleInTurns(deck []int, r *rand.Rand) {
	hands, out := [2][]int{deck[:len(deck)/2], deck[len(deck)/2:]}, []int{}
	for hand := r.IntN(2); len(out) < len(deck); hand = 1 - hand {
		drop := min(between(r, 1, 3), len(hands[hand]))
		out, hands[hand] = append(out, hands[hand][:drop]...), hands[hand][drop:]
	}
	copy(deck, out)
}

func knownMistakes() []family {
	return []family{
		{"any place, from the bottom up", audit.NaiveSwap, always(func(deck []int, r *rand.Rand) {
			for i := range slices.Backward(deck) {
				swap(deck, i, r.IntN(1<<15)%len(deck))
			}
		})},
		{"any place, by Math.round", audit.NaiveSwap, always(eachPlace(func(_, n int, r *rand.Rand) int { return int(math.Round(r.Float64() * float64(n-1))) }))},
		{"any place but the last", audit.NaiveSwap, always(eachPlace(func(_, n int, r *rand.Rand) int { return r.IntN(n - 1) }))},
		{"any place, in the last deck", audit.NaiveSwap, inPlace(naive)},
		{"drawn again if it is itself", audit.Sattolo, inPlace(fisherYates(func(i int, r *rand.Rand) int {
			for {
				if j := r.IntN(i + 1); j != i {
					return j
				}
			}
		}))},
		{"inside out, one short", audit.Sattolo, always(eachPlace(func(i, _ int, r *rand.Rand) int { return r.IntN(max(1, i)) }))},
		{"a byte picks a card to splice", audit.ModuloBias, always(drawing(func(left int, r *rand.Rand) int { return r.IntN(256) % left }))},
		{"a byte without its sign", audit.ModuloBias, always(fisherYates(func(i int, r *rand.Rand) int { return r.IntN(128) % (i + 1) }))},
		{"a number up to 100", audit.ModuloBias, always(eachPlace(func(i, n int, r *rand.Rand) int { return i + r.IntN(100)%(n-i) }))},
		{"quicksort by a coin", audit.RandomComparator, always(quicksortByCoin)},
		{"bubble sort by a coin", audit.RandomComparator, always(func(deck []int, r *rand.Rand) {
			for end := len(deck) - 1; end > 0; end-- {
				for i := range end {
					swap(deck, i, i+r.IntN(2))
				}
			}
		})},
		{"a comparator of -1, 0 or 1", audit.RandomComparator, always(func(deck []int, r *rand.Rand) {
			slices.SortStableFunc(deck, func(_, _ int) int { return r.IntN(3) - 1 })
		})},
		{"seeded by a slow clock", audit.FewSeeds, func(r *rand.Rand) shuffler {
			tick, perTick := r.Uint64(), between(r, 2, 40)
			return func(deck []int, r *rand.Rand) {
				if r.IntN(perTick) == 0 {
					tick++
				}
				fair(deck, rand.New(rand.NewPCG(tick, 3)))
			}
		}},
		{"seeded by the millisecond field", audit.FewSeeds, always(fewSeeds(1000))},
		{"seeded with 42 in each call", audit.FewSeeds, inPlace(func(deck []int, _ *rand.Rand) { fair(deck, rand.New(rand.NewPCG(42, 0))) })},
		{"java.util.Random in turn", audit.RelatedSeeds, counting(func(seed uint64) func(int) int {
			seed ^= 0x5deece66d
			return func(below int) int { seed = (seed*0x5deece66d + 11) % (1 << 48); return int(seed>>17) % below }
		})},
		{"minstd in turn", audit.RelatedSeeds, counting(func(seed uint64) func(int) int {
			return func(below int) int { seed = seed * 16807 % (1<<31 - 1); return int(seed * uint64(below) >> 31) }
		})},
		{"xorshift in turn", audit.RelatedSeeds, counting(func(seed uint64) func(int) int {
			x := uint32(seed)
			return func(below int) int { x ^= x << 13; x ^= x >> 17; x ^= x << 5; return int(x % uint32(below)) }
		})},
		{"riffles of one to three cards", audit.TooFewRiffles, func(r *rand.Rand) shuffler { return times(between(r, 1, 6), riffleInTurns) }},
		{"the last deck riffled and cut", audit.TooFewRiffles, func(r *rand.Rand) shuffler {
			return reshuffling(then(times(between(r, 2, 5), riffle), cut))
		}},
		{"packets of up to ten", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			return times(between(r, 1, 10), func(deck []int, r *rand.Rand) {
				var out []int
				for left := deck; len(left) > 0; {
					size := min(between(r, 1, 10), len(left))
					out, left = slices.Concat(left[:size], out), left[size:]
				}
				copy(deck, out)
			})
		}},
		{"a middle block to the top", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			return times(between(r, 5, 30), func(deck []int, r *rand.Rand) { cut(deck[:between(r, 2, len(deck))], r) })
		}},
		{"a range that ends one short", audit.HeldCard, always(eachPlace(func(i, n int, r *rand.Rand) int { return i + r.IntN(max(1, n-1-i)) }))},
		{"two cards added afterwards", audit.HeldCard, always(func(deck []int, r *rand.Rand) { fair(deck[:len(deck)-2], r) })},
		{"inserted, but never at the end", audit.HeldCard, always(func(deck []int, r *rand.Rand) {
			for i := 1; i < len(deck); i++ {
				move(deck, i, r.IntN(i))
			}
		})},
		{"a copy is shuffled", audit.HeldCard, always(func(deck []int, r *rand.Rand) { fair(slices.Clone(deck), r) })},
		{"the last hand is slid back in", audit.WeakReshuffle, func(r *rand.Rand) shuffler {
			return reshuffling(times(between(r, 3, 20), func(deck []int, r *rand.Rand) { move(deck, 0, r.IntN(len(deck))) }))
		}},
	}
}

func namelessMistakes() []family {
	return []family{
		{"as many random swaps as cards", audit.Unknown, always(func(deck []int, r *rand.Rand) { times(len(deck), randomSwap)(deck, r) })},
		{"sorted by keys that tie", audit.Unknown, func(r *rand.Rand) shuffler {
			keys := []int{10, 52, 100}[r.IntN(3)]
			return sortedBy(func(_ int, r *rand.Rand) float64 { return float64(r.IntN(keys)) })
		}},
		{"a loop over a shrinking list", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			for i := range len(deck) / 2 {
				move(deck, i+r.IntN(len(deck)-i), i)
			}
		})},
		{"the next free place", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			out := slices.Repeat([]int{-1}, len(deck))
			for _, card := range deck {
				at := r.IntN(len(out))
				for out[at] >= 0 {
					at = (at + 1) % len(out)
				}
				out[at] = card
			}
			copy(deck, out)
		})},
		{"each suit by itself, then a cut", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			for suit := range slices.Chunk(deck, (len(deck)+3)/4) {
				fair(suit, r)
			}
			cut(deck, r)
		})},
		{"a swap only on heads", audit.Unknown, always(fisherYates(func(i int, r *rand.Rand) int { return []int{i, r.IntN(i + 1)}[r.IntN(2)] }))},
		{"a random start and stride", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			at, stride := r.IntN(len(deck)), []int{5, 7, 11, 17, 19, 23}[r.IntN(6)]
			for i, card := range slices.Clone(deck) {
				deck[(at+i*stride)%len(deck)] = card
			}
		})},
		{"the index is drawn only once", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			j := r.IntN(len(deck))
			for i := range deck {
				swap(deck, i, j)
			}
		})},
		{"always swapped with the top", audit.Unknown, func(r *rand.Rand) shuffler {
			return times(between(r, 30, 200), func(deck []int, r *rand.Rand) { swap(deck, 0, r.IntN(len(deck))) })
		}},
		{"the last swap is left out", audit.Unknown, always(fisherYates(func(i int, r *rand.Rand) int { return max(r.IntN(i+1), 2-i) }))},
		{"drawn by Math.round", audit.Unknown, always(drawing(func(left int, r *rand.Rand) int { return int(math.Round(r.Float64() * float64(left-1))) }))},
		{"dealt into piles", audit.Unknown, func(r *rand.Rand) shuffler {
			piles := between(r, 3, 8)
			return times(between(r, 1, 2), sortedBy(func(place int, r *rand.Rand) float64 { return float64(100*r.IntN(piles) - place) }))
		}},
		{"again until no card is in place", audit.Unknown, always(func(deck []int, r *rand.Rand) {
			for start, again := slices.Clone(deck), true; again; {
				fair(deck, r)
				again = slices.ContainsFunc(ascending(len(deck)), func(i int) bool { return deck[i] == start[i] })
			}
		})},
		{"a float cast before it is scaled", audit.Unknown, always(fisherYates(func(i int, r *rand.Rand) int { return int(r.Float64()) * (i + 1) }))},
		{"random cards sent to the bottom", audit.Unknown, func(r *rand.Rand) shuffler {
			return times(between(r, 30, 150), func(deck []int, r *rand.Rand) { move(deck, r.IntN(len(deck)), len(deck)-1) })
		}},
	}
}
