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
		{"naive, by taking turns from the end", audit.NaiveSwap, fixed(func(deck []int, r *rand.Rand) {
			for i := range slices.Backward(deck) {
				swap(deck, i, int(r.Float64()*float64(len(deck))))
			}
		})},
		{"naive, from the second card", audit.NaiveSwap, fixed(func(deck []int, r *rand.Rand) {
			for i := 1; i < len(deck); i++ {
				swap(deck, i, r.IntN(len(deck)))
			}
		})},
		{"naive, with a rounded index", audit.NaiveSwap, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				swap(deck, i, int(r.Float64()*float64(len(deck)-1)+0.5))
			}
		})},
		{"Sattolo, inside out", audit.Sattolo, fixed(func(deck []int, r *rand.Rand) {
			for i := 1; i < len(deck); i++ {
				swap(deck, i, r.IntN(i))
			}
		})},
		{"a byte picks from the rest", audit.ModuloBias, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				move(deck, i+r.IntN(256)%(len(deck)-i), i)
			}
		})},
		{"six bits", audit.ModuloBias, fixed(fisherYates(func(i int, r *rand.Rand) int { return r.IntN(64) % (i + 1) }))},
		{"a quicksort at random", audit.RandomComparator, fixed(quicksortAtRandom)},
		{"a selection sort at random", audit.RandomComparator, fixed(func(deck []int, r *rand.Rand) {
			for i := range deck {
				least := i
				for j := i + 1; j < len(deck); j++ {
					least += (j - least) * r.IntN(2)
				}
				swap(deck, i, least)
			}
		})},
		{"sort.Stable at random", audit.RandomComparator, fixed(func(deck []int, r *rand.Rand) {
			sort.SliceStable(deck, func(_, _ int) bool { return r.Float64() < 0.5 })
		})},
		{"a seed from two dice", audit.FewSeeds, func(r *rand.Rand) shuffler {
			sides := uint64(between(r, 10, 20000))
			return func(deck []int, r *rand.Rand) {
				fair(deck, rand.New(rand.NewPCG(r.Uint64N(sides)+r.Uint64N(sides), 4)))
			}
		}},
		{"a clock read at uneven times", audit.FewSeeds, func(r *rand.Rand) shuffler {
			now, gap := 0.0, 0.05+2*r.Float64()
			return func(deck []int, r *rand.Rand) {
				now += gap * r.ExpFloat64()
				fair(deck, rand.New(rand.NewChaCha8([32]byte{byte(int(now)), byte(int(now) >> 8)})))
			}
		}},
		{"the C standard's rand seeded in turn", audit.RelatedSeeds, func(r *rand.Rand) shuffler {
			seed := r.Uint32()
			return func(deck []int, _ *rand.Rand) {
				seed++
				for i, state := 0, seed; i < len(deck); i++ {
					state = state*1103515245 + 12345
					swap(deck, i, i+int(state>>16&0x7fff)%(len(deck)-i))
				}
			}
		}},
		{"Delphi's seeded by the millisecond", audit.RelatedSeeds, func(r *rand.Rand) shuffler {
			seed := r.Uint32()
			return func(deck []int, r *rand.Rand) {
				seed += uint32(between(r, 1, 3))
				state := seed
				fisherYates(func(i int, _ *rand.Rand) int { state = state*134775813 + 1; return scaled(state, i+1) })(deck, nil)
			}
		}},
		{"riffle, riffle, cut, riffle", audit.TooFewRiffles, func(r *rand.Rand) shuffler { return then(times(between(r, 1, 5), riffle), cut, riffle) }},
		{"riffles from an uneven cut", audit.TooFewRiffles, func(r *rand.Rand) shuffler {
			percent := between(r, 30, 45)
			return times(between(r, 3, 7), func(deck []int, r *rand.Rand) {
				top := len(deck) * percent / 100
				fromTop, before := r.Perm(len(deck)), slices.Clone(deck)
				next := [2]int{0, top}
				for i := range deck {
					hand := min(1, fromTop[i]/top)
					deck[i] = before[next[hand]]
					next[hand]++
				}
			})
		}},
		{"overhands, more or fewer", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			least, packet := between(r, 2, 10), between(r, 4, 8)
			return func(deck []int, r *rand.Rand) { times(least+r.IntN(4), overhand(packet))(deck, r) }
		}},
		{"strips of four or five", audit.OverhandClumps, func(r *rand.Rand) shuffler {
			return times(between(r, 1, 8), func(deck []int, r *rand.Rand) {
				ends := slices.Sorted(slices.Values(append(r.Perm(len(deck))[:between(r, 3, 4)], 0, len(deck))))
				for i := 1; i < len(ends); i++ {
					slices.Reverse(deck[ends[i-1]:ends[i]])
				}
				slices.Reverse(deck)
			})
		}},
		{"the last few held", audit.HeldCard, func(r *rand.Rand) shuffler {
			held := between(r, 1, 3)
			return func(deck []int, r *rand.Rand) { fair(deck[:len(deck)-held], r) }
		}},

		{"swaps with a different card", audit.Unknown, func(r *rand.Rand) shuffler {
			return times(between(r, 20, 120), func(deck []int, r *rand.Rand) {
				i := r.IntN(len(deck))
				swap(deck, i, (i+1+r.IntN(len(deck)-1))%len(deck))
			})
		}},
		{"no card in its own place", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			for before := slices.Clone(deck); slices.ContainsFunc(ascending(len(deck)), func(i int) bool { return deck[i] == before[i] }); {
				fair(deck, r)
			}
		})},
		{"odd and even places apart", audit.Unknown, fixed(fisherYates(func(i int, r *rand.Rand) int { return i - 2*r.IntN(i/2+1) }))},
		{"a buffer", audit.Unknown, func(r *rand.Rand) shuffler {
			size := between(r, 4, 40)
			return func(deck []int, r *rand.Rand) {
				for i := range deck {
					move(deck, i+r.IntN(min(size, len(deck)-i)), i)
				}
			}
		}},
		{"dealt to random piles", audit.Unknown, func(r *rand.Rand) shuffler {
			piles := between(r, 6, 60)
			return sortedBy(func(place int, r *rand.Rand) float64 { return float64(1000*r.IntN(piles) - place) })
		}},
		{"a shelf machine", audit.Unknown, func(r *rand.Rand) shuffler {
			shelves := between(r, 5, 20)
			return sortedBy(func(place int, r *rand.Rand) float64 { return float64(1000*r.IntN(shelves) + place*(2*r.IntN(2)-1)) })
		}},
		{"a bell-shaped index", audit.Unknown, func(r *rand.Rand) shuffler {
			width := 0.15 + r.Float64()/3
			return fisherYates(func(i int, r *rand.Rand) int { return max(0, min(i, int(float64(i+1)*(0.5+width*r.NormFloat64())))) })
		}},
		{"one draw used twice", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			var draw float64
			fisherYates(func(i int, r *rand.Rand) int {
				if i%2 == 1 || draw == 0 {
					draw = r.Float64()
				}
				return int(draw * float64(i+1))
			})(deck, r)
		})},
		{"the best of several shuffles", audit.Unknown, func(r *rand.Rand) shuffler {
			tries := between(r, 2, 4)
			return func(deck []int, r *rand.Rand) {
				fair(deck, r)
				for other, i := slices.Clone(deck), 1; i < tries; i++ {
					if fair(other, r); other[0]+other[2] > deck[0]+deck[2] {
						copy(deck, other)
					}
				}
			}
		}},
		{"one pass of sorting after", audit.Unknown, func(r *rand.Rand) shuffler {
			percent := between(r, 10, 100)
			return then(fair, func(deck []int, r *rand.Rand) {
				for i := 1; i < len(deck); i++ {
					if deck[i-1] > deck[i] && r.IntN(100) < percent {
						swap(deck, i-1, i)
					}
				}
			})
		}},
		{"the aces spread out", audit.Unknown, fixed(then(fair, func(deck []int, r *rand.Rand) {
			for ace := 0; ace < len(deck); ace += 13 {
				swap(deck, slices.Index(deck, ace), ace+r.IntN(min(13, len(deck)-ace)))
			}
		}))},
		{"a stretch left unshuffled", audit.Unknown, fixed(func(deck []int, r *rand.Rand) {
			fair(deck[len(deck)/5:], r)
			cut(deck, r)
		})},
	}
}

func quicksortAtRandom(deck []int, r *rand.Rand) {
	if len(deck) < 2 {
		return
	}
	smaller := 0
	for i := range len(deck) - 1 {
		if r.IntN(2) == 0 {
			swap(deck, i, smaller)
			smaller++
		}
	}
	swap(deck, smaller, len(deck)-1)
	quicksortAtRandom(deck[:smaller], r)
	quicksortAtRandom(deck[smaller+1:], r)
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
