package audit_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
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

// fisherYates swaps each place, from the last, with the one that pick gives.
func fisherYates(pick func(place int, r *rand.Rand) int) shuffler {
	return func(deck []int, r *rand.Rand) {
		for i := len(deck) - 1; i > 0; i-- {
			swap(deck, i, pick(i, r))
		}
	}
}

func BenchmarkSweepNames(b *testing.B) {
	sweepNames(b, slices.Concat(knownMistakes(), namelessMistakes()), 20)
}
