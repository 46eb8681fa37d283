package audit_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/simpan/shuffle/audit"
)

type fault struct {
	name       string
	decks      int
	make       func() shuffler
	cause      audit.Cause
	reshuffled bool
}

func same(shuffle shuffler) func() shuffler { return func() shuffler { return shuffle } }

func again(shuffle shuffler) func() shuffler {
	return func() shuffler { return reshuffling(shuffle) }
}

func replaying() shuffler {
	var own *rand.Rand
	return func(deck []int, r *rand.Rand) {
		if own == nil || r.IntN(6) == 0 {
			own = rand.New(rand.NewPCG(1, 1))
		}
		fair(deck, own)
	}
}

// promised are the faults, and numbers of decks, that the manual lists.
func promised() []fault {
	return []fault{
		{"Sattolo", 4, same(sattolo), audit.Sattolo, false},
		{"seven riffles", 60, same(times(7, riffle)), audit.TooFewRiffles, false},
		{"naive swap", 300, same(naive), audit.NaiveSwap, false},
		{"random comparator", 300, same(comparator), audit.RandomComparator, false},
		{"byte modulo", 2000, same(modulo), audit.ModuloBias, false},
		{"86400 seeds", 1060, same(fewSeeds(86400)), audit.FewSeeds, false},
	}
}

func otherFaults() []fault {
	riffleAndCut := func(deck []int, r *rand.Rand) { riffle(deck, r); cut(deck, r) }
	return []fault{
		{"one riffle", 20, same(riffle), audit.TooFewRiffles, false},
		{"three riffles", 1, same(times(3, riffle)), audit.TooFewRiffles, false},
		{"riffles with cuts", 200, same(times(4, riffleAndCut)), audit.TooFewRiffles, false},
		{"one overhand", 10, same(overhand(4)), audit.OverhandClumps, false},
		{"ten overhands", 100, same(times(10, overhand(5))), audit.OverhandClumps, false},
		{"thirty fine overhands", 200, same(times(30, overhand(2))), audit.Unknown, false},
		{"last card held", 12, same(holdsLast), audit.HeldCard, false},
		{"last card held, long log", 2000, same(holdsLast), audit.HeldCard, false},
		{"one seed", 50, same(fewSeeds(1)), audit.FewSeeds, false},
		{"256 seeds", 5000, same(fewSeeds(256)), audit.FewSeeds, false},
		{"FreeCell", 1000, freeCell, audit.RelatedSeeds, false},
		{"naive reshuffle", 500, again(naive), audit.NaiveSwap, true},
		{"Sattolo reshuffle", 10, again(sattolo), audit.Sattolo, true},
		{"riffled reshuffle", 50, again(times(4, riffle)), audit.TooFewRiffles, true},
		{"overhand reshuffle", 60, again(times(3, overhand(5))), audit.OverhandClumps, true},
		{"twenty swaps of the last deck", 100, again(times(20, randomSwap)), audit.WeakReshuffle, true},
		{"eighty swaps of the last deck", 200, again(times(80, randomSwap)), audit.WeakReshuffle, true},
		{"last card often held", 300, same(sometimes(40, holdsLast)), audit.HeldCard, false},
		{"ten cards left out", 100, same(func(deck []int, r *rand.Rand) { fair(deck[10:], r) }), audit.HeldCard, false},
		{"last card held, and the rest swapped naively", 1000, same(func(deck []int, r *rand.Rand) { naive(deck[:51], r) }), audit.Unknown, false},
		{"last card held, and the rest in even orders", 100, same(func(deck []int, r *rand.Rand) { evenOnly(deck[:51], r) }), audit.Unknown, false},
		{"the same cut of each new deck", 30, same(cutAt(20)), audit.Unknown, false},
		{"the same cut of the last deck", 30, again(cutAt(1)), audit.WeakReshuffle, true},
		{"one seed, and the last deck", 30, again(fewSeeds(1)), audit.FewSeeds, false},
		{"no shuffle", 1, same(times(0, fair)), audit.HeldCard, false},
		{"twenty swaps", 200, same(times(20, randomSwap)), audit.Unknown, false},
		{"eighty swaps", 500, same(times(80, randomSwap)), audit.Unknown, false},
		{"two cards glued", 300, same(glued), audit.Unknown, false},
		{"low cards first", 500, same(lowFirst), audit.Unknown, false},
		{"halves apart", 100, same(halves), audit.Unknown, false},
		{"even orders", 100, same(evenOnly), audit.Unknown, false},
		{"an index rounded", 10000, same(rounding), audit.Unknown, false},
		{"a naive swap, one step short", 300, same(fisherYates(func(_ int, r *rand.Rand) int { return r.IntN(52) })), audit.NaiveSwap, false},
		{"each card to the front or the back", 100, same(times(3, frontOrBack)), audit.Unknown, false},
		{"some decks only cut", 3000, same(sometimes(2, cut)), audit.Unknown, false},
		{"a noisy sort", 300, same(sortedBy(func(place int, r *rand.Rand) float64 { return float64(place) + 80*r.NormFloat64() })), audit.Unknown, false},
		{"top to random", 300, same(times(150, func(deck []int, r *rand.Rand) { move(deck, 0, r.IntN(52)) })), audit.Unknown, false},
		{"neighbours swapped", 100, same(times(1500, func(deck []int, r *rand.Rand) { i := r.IntN(51); swap(deck, i, i+1) })), audit.Unknown, false},
		{"one run of decks, again and again", 300, replaying, audit.FewSeeds, false},
		{"only a cut", 100, same(cut), audit.Unknown, false},
	}
}

// score returns in how many logs the fault was caught, named first, and listed at all.
func (f fault) score(t testing.TB, start []int, logs int, options audit.Options) (caught, named, listed int) {
	right := func(s audit.Suspect) bool { return s.Cause == f.cause && s.Reshuffled == f.reshuffled }
	for seed := range logs {
		report := run(t, start, f.decks, f.make(), uint64(seed), options)
		if !report.Biased {
			continue
		}
		caught++
		if right(report.Suspects[0]) {
			named++
		} else if testing.Verbose() && caught-named < 3 {
			t.Logf("%s, seed %d: %v", f.name, seed, report)
		}
		if slices.ContainsFunc(report.Suspects, right) {
			listed++
		}
	}
	return caught, named, listed
}

func TestPromisedFaultsAreCaughtAndNamed(t *testing.T) {
	logs := 10
	if testing.Short() {
		logs = 1
	}
	for _, f := range promised() {
		if caught, named, _ := f.score(t, ascending(52), logs, audit.Options{}); 5*named < 4*logs {
			t.Errorf("%s in %d decks: caught in %d of %d logs, and named in %d", f.name, f.decks, caught, logs, named)
		}
	}
}

func TestOtherFaultsAreNamedOrUnknown(t *testing.T) {
	const logs = 2
	for _, f := range otherFaults() {
		if testing.Short() && f.decks > 20 {
			continue
		}
		if caught, named, _ := f.score(t, ascending(52), logs, audit.Options{}); named < logs {
			t.Errorf("%s: caught in %d of %d logs, and called %q in %d", f.name, caught, logs, f.cause, named)
		}
	}
}

func TestFaultsInOtherDecks(t *testing.T) {
	if testing.Short() {
		t.Skip("simulates large decks")
	}
	shoe := slices.Repeat(ascending(52), 2)
	for _, c := range []struct {
		fault
		start   []int
		options audit.Options
	}{
		{fault{"3 cards", 5000, same(naive), audit.NaiveSwap, false}, ascending(3), audit.Options{}},
		{fault{"416 cards", 3, same(sattolo), audit.Sattolo, false}, ascending(416), audit.Options{}},
		{fault{"two packs", 1500, same(naive), audit.NaiveSwap, false}, shoe, audit.Options{}},
		{fault{"two packs, riffled", 30, same(times(4, riffle)), audit.TooFewRiffles, false}, shoe, audit.Options{}},
		{fault{"five cards dealt", 4000, same(naive), audit.NaiveSwap, false}, ascending(52), audit.Options{Dealt: 5}},
		{fault{"five dealt, few seeds", 500, same(fewSeeds(1000)), audit.FewSeeds, false}, ascending(52), audit.Options{Dealt: 5}},
		{fault{"two packs, a card held", 100, same(holdsLast), audit.HeldCard, false}, shoe, audit.Options{}},
		{fault{"five dealt, a card held", 100, same(func(deck []int, r *rand.Rand) { fair(deck[1:], r) }), audit.HeldCard, false}, shoe, audit.Options{Dealt: 5}},
		{fault{"copies unknown", 200, same(overhand(4)), audit.OverhandClumps, false}, shoe, audit.Options{Dealt: 60, CopiesUnknown: true}},
	} {
		if caught, _, listed := c.score(t, c.start, 2, c.options); listed < 2 {
			t.Errorf("%s: caught in %d of 2 logs, and called %q in %d", c.name, caught, c.cause, listed)
		}
	}
}
