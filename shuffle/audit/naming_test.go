package audit_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sort"
	"sync"
	"testing"

	"golang.org/x/sync/errgroup"

	"example.com/simpan/shuffle/audit"
)

// A family makes faulty shufflers of one kind, each with details drawn at random.
type family struct {
	name  string
	cause audit.Cause // Unknown if any name would be wrong
	make  func(r *rand.Rand) shuffler
}

func between(r *rand.Rand, least, most int) int { return least + r.IntN(most-least+1) }

func then(steps ...shuffler) shuffler {
	return func(deck []int, r *rand.Rand) {
		for _, step := range steps {
			step(deck, r)
		}
	}
}

// sometimes is faulty in so many decks of a hundred, and fair in the rest.
func sometimes(percent int, fault shuffler) shuffler {
	return func(deck []int, r *rand.Rand) {
		if r.IntN(100) < percent {
			fault(deck, r)
		} else {
			fair(deck, r)
		}
	}
}

func sortedBy(key func(place int, r *rand.Rand) float64) shuffler {
	return func(deck []int, r *rand.Rand) {
		keys := map[int]float64{}
		for place, card := range deck {
			keys[card] = key(place, r)
		}
		slices.SortStableFunc(deck, func(a, b int) int { return cmp.Compare(keys[a], keys[b]) })
	}
}

func frontOrBack(deck []int, r *rand.Rand) {
	sortedBy(func(place int, r *rand.Rand) float64 { return float64(place * (2*r.IntN(2) - 1)) })(deck, r)
}

// move takes the card at one place to another.
func move(deck []int, from, to int) {
	card := deck[from]
	copy(deck, slices.Insert(slices.Delete(slices.Clone(deck), from, from+1), to, card))
}

// A tally counts logs by what the audit made of them.
type tally struct{ logs, caught, right, wrong, nameable int }

// try audits one log of the family. Its size, its start order and the end that it is dealt from are drawn too.
func (f family) try(t testing.TB, seed uint64, sum *tally) {
	r := rand.New(rand.NewPCG(seed, uint64(len(f.name))))
	cards, decks := []int{52, 52, 52, 52, 32, 13, 6}[r.IntN(7)], []int{30, 100, 300, 1000, 3000}[r.IntN(5)]
	start, options, popped := ascending(cards), audit.Options{}, r.IntN(4) == 0
	if cards == 52 && r.IntN(3) > 0 {
		start, options.Suits = pack(r.Perm(4), r.IntN(3) == 0, r.IntN(2) == 0), 4
	}
	report := run(t, ascending(cards), decks, from(start, popped, f.make(r)), r.Uint64(), options)
	if sum.logs++; !report.Biased {
		return
	}
	sum.caught++
	if f.cause != audit.Unknown {
		sum.nameable++
	}
	switch named := report.Suspects[0].Cause; named {
	case audit.Unknown:
	case f.cause:
		sum.right++
	default:
		sum.wrong++
		fmt.Printf("  %s, %d decks of %d: called %s: %s\n", f.name, decks, cards, named, report.Suspects[0].Evidence)
	}
}

func sweepNames(b *testing.B, families []family, logs int) {
	var all tally
	var mu sync.Mutex
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for i, f := range families {
		workers.Go(func() error {
			var sum tally
			for seed := range logs {
				f.try(b, uint64(1000*i+seed), &sum)
			}
			mu.Lock()
			defer mu.Unlock()
			fmt.Printf("%-32s %+v\n", f.name, sum)
			all = tally{all.logs + sum.logs, all.caught + sum.caught, all.right + sum.right, all.wrong + sum.wrong, all.nameable + sum.nameable}
			return nil
		})
	}
	_ = workers.Wait() // none fails
	fmt.Printf("%d families: %+v\n", len(families), all)
}

// Write new families for each measurement: once a rule has been changed for one, it is no test of that rule.
func untunedFamilies() []family {
	fixed := func(shuffle shuffler) func(*rand.Rand) shuffler { return func(*rand.Rand) shuffler { return shuffle } }
	return []family{
		{"naive", audit.NaiveSwap, fixed(naive)},
		{"naive, but never with itself", audit.NaiveSwap, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				swap(deck, i, (i+1+r.IntN(len(deck)-1))%len(deck))
			}
		})},
		{"naive, from both ends in turn", audit.NaiveSwap, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				swap(deck, []int{i / 2, len(deck) - 1 - i/2}[i%2], r.IntN(len(deck)))
			}
		})},
		{"Sattolo, by a float", audit.Sattolo, fixed(fisherYates(func(i int, r *rand.Rand) int { return int(r.Float64() * float64(i)) }))},
		{"a byte, downwards", audit.ModuloBias, fixed(modulo)},
		{"a signed byte", audit.ModuloBias, fixed(fisherYates(func(i int, r *rand.Rand) int { b := r.IntN(256) - 128; return max(b, -b) % (i + 1) }))},
		{"Node's sort", audit.RandomComparator, fixed(comparator)},
		{"a heap at random", audit.RandomComparator, fixed(func(deck []int, r *rand.Rand) {
			for end := len(deck) - 1; end > 0; end-- {
				swap(deck, 0, end)
				for at, child := 0, 1+r.IntN(2); child < end && r.IntN(2) == 0; at, child = child, 2*child+1+r.IntN(2) {
					swap(deck, at, child)
				}
			}
		})},
		{"Go's sort, leaning one way", audit.RandomComparator, func(r *rand.Rand) shuffler {
			lean := 0.4 + r.Float64()/5
			return func(deck []int, r *rand.Rand) { sort.Slice(deck, func(_, _ int) bool { return r.Float64() < lean }) }
		}},
		{"a seed cut to a few digits", audit.FewSeeds, func(r *rand.Rand) shuffler { return fewSeeds([]uint64{100, 1e4, 1e5}[r.IntN(3)]) }},
		{"restarts from one seed", audit.FewSeeds, func(r *rand.Rand) shuffler {
			own, every := rand.New(rand.NewPCG(1, 1)), between(r, 5, 100)
			return func(deck []int, r *rand.Rand) {
				if r.IntN(every) == 0 {
					own = rand.New(rand.NewPCG(1, 1))
				}
				fair(deck, own)
			}
		}},
		{"Borland's rand seeded in turn", audit.RelatedSeeds, func(r *rand.Rand) shuffler { return seededBy(r, 22695477, 1, 1) }},
		{"a seed that counts in thousands", audit.RelatedSeeds, func(r *rand.Rand) shuffler { return seededBy(r, 69069, 1, 1000) }},
		{"a cut, then riffles", audit.TooFewRiffles, func(r *rand.Rand) shuffler { return then(cut, times(between(r, 1, 7), riffle)) }},
		{"riffles by a coin", audit.TooFewRiffles, func(r *rand.Rand) shuffler {
			return times(between(r, 2, 7), func(deck []int, r *rand.Rand) {
				hands := [2][]int{slices.Clone(deck[:len(deck)/2]), slices.Clone(deck[len(deck)/2:])}
				for i := range deck {
					hand := r.IntN(2)
					if len(hands[hand]) == 0 {
						hand = 1 - hand
					}
					deck[i], hands[hand] = hands[hand][0], hands[hand][1:]
				}
			})
		}},
		{"overhands and cuts in turn", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			return times(between(r, 2, 12), then(overhand(between(r, 4, 10)), cut))
		}},
		{"overhands of the lower part", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			return times(between(r, 3, 15), func(deck []int, r *rand.Rand) {
				left := r.IntN(len(deck) / 2)
				overhand(6)(deck[left:], r)
				copy(deck, slices.Concat(deck[left:], deck[:left]))
			})
		}},
		{"a loop from 1", audit.HeldCard, fixed(fisherYates(func(i int, r *rand.Rand) int { return 1 + r.IntN(i) }))},

		{"an index rounded up", audit.Unknown, fixed(fisherYates(func(i int, r *rand.Rand) int { return min(i, r.IntN(i+2)) }))},
		{"an index masked", audit.Unknown, fixed(fisherYates(func(i int, r *rand.Rand) int { return r.IntN(64) & i }))},
		{"a sum of two remainders", audit.Unknown, fixed(fisherYates(func(i int, r *rand.Rand) int { return (r.IntN(10) + 10*r.IntN(4)) % (i + 1) }))},
		{"every other place", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			for i := 0; i < len(deck); i += 2 {
				swap(deck, i, r.IntN(len(deck)))
			}
		})},
		{"each card moved once", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				move(deck, i, r.IntN(len(deck)))
			}
		})},
		{"swaps between the halves", audit.Unknown, func(r *rand.Rand) shuffler {
			return times(between(r, 20, 120), func(deck []int, r *rand.Rand) { swap(deck, r.IntN(len(deck)/2), len(deck)/2+r.IntN(len(deck)/2)) })
		}},
		{"three cards turned round", audit.Unknown, func(r *rand.Rand) shuffler {
			return times(between(r, 15, 100), func(deck []int, r *rand.Rand) {
				at := r.Perm(len(deck))
				swap(deck, at[0], at[1])
				swap(deck, at[1], at[2])
			})
		}},
		{"rows, then columns", audit.Unknown, func(r *rand.Rand) shuffler {
			width := between(r, 2, 13)
			return then(
				sortedBy(func(place int, r *rand.Rand) float64 { return float64(place/width) + r.Float64() }),
				sortedBy(func(place int, r *rand.Rand) float64 { return float64(place%width) + r.Float64() }))
		}},
		{"keys of two decimals", audit.Unknown, fixed(sortedBy(func(_ int, r *rand.Rand) float64 { return float64(r.IntN(10) * r.IntN(10)) }))},
		{"keys that wander", audit.Unknown, func(r *rand.Rand) shuffler {
			key, memory := 0.0, 0.2+0.7*r.Float64()
			return sortedBy(func(_ int, r *rand.Rand) float64 { key = memory*key + r.NormFloat64(); return key })
		}},
		{"two cards kept apart", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			for fair(deck, r); (slices.Index(deck, 0) < len(deck)/2) == (slices.Index(deck, 1) < len(deck)/2); {
				fair(deck, r)
			}
		})},
		{"the last hand goes to the bottom", audit.Unknown, func(*rand.Rand) shuffler {
			var hand []int
			return func(deck []int, r *rand.Rand) {
				fair(deck, r)
				for _, card := range hand {
					move(deck, slices.Index(deck, card), len(deck)-1)
				}
				hand = slices.Clone(deck[:2])
			}
		}},
	}
}

// seededBy gives a linear congruential generator a seed that goes up by a step for each deck.
func seededBy(r *rand.Rand, multiplier, increment, step uint32) shuffler {
	seed := r.Uint32()
	return func(deck []int, _ *rand.Rand) {
		seed += step
		state := seed
		fisherYates(func(i int, _ *rand.Rand) int { state = state*multiplier + increment; return int(state>>16) % (i + 1) })(deck, nil)
	}
}

// fisherYates swaps each place, from the last, with the one that pick gives.
func fisherYates(pick func(place int, r *rand.Rand) int) shuffler {
	return func(deck []int, r *rand.Rand) {
		for i := len(deck) - 1; i > 0; i-- {
			swap(deck, i, pick(i, r))
		}
	}
}

func BenchmarkSweepNames(b *testing.B) { sweepNames(b, untunedFamilies(), 20) }
