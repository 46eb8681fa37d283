package audit_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/shuffle/audit"
)

// pack lays out the cards 0 to 51, which are four suits from ace to king.
func pack(suits []int, byRank, acesHigh bool) []int {
	deck := ascending(52)
	for place := range deck {
		suit, rank := place/13, place%13
		if byRank {
			suit, rank = place%4, place/4
		}
		if acesHigh {
			rank = (rank + 1) % 13
		}
		deck[place] = 13*suits[suit] + rank
	}
	return deck
}

// from shuffles start, whatever order the audit was told, and may deal from the bottom.
func from(start []int, popped bool, shuffle shuffler) shuffler {
	return func(deck []int, r *rand.Rand) {
		copy(deck, start)
		if shuffle(deck, r); popped {
			slices.Reverse(deck)
		}
	}
}

// seededInTurn gives a linear congruential generator the seeds t, t+1, t+2…
func seededInTurn(draw func(state uint32, below int) int) shuffler {
	seed := uint32(1700000000)
	return func(deck []int, _ *rand.Rand) {
		seed++
		for state, left := seed, len(deck); left > 1; left-- {
			state = 1664525*state + 1013904223
			swap(deck, left-1, draw(state, left))
		}
	}
}

func remainder(state uint32, below int) int { return int(state % uint32(below)) }
func scaled(state uint32, below int) int    { return int(uint64(state) * uint64(below) >> 32) }

func TestCausesAreNamedFromAnyUsualStart(t *testing.T) {
	shdc, hcds := pack([]int{3, 2, 1, 0}, false, false), pack([]int{2, 0, 1, 3}, true, true)
	for _, c := range []struct {
		start   []int
		popped  bool
		decks   int
		shuffle shuffler
		cause   audit.Cause
	}{
		{shdc, false, 1000, naive, audit.NaiveSwap},
		{hcds, true, 1000, naive, audit.NaiveSwap},
		{ascending(52), true, 2000, naive, audit.NaiveSwap},
		{ascending(52), true, 100, sattolo, audit.Sattolo},
		{hcds, false, 8, sattolo, audit.Sattolo},
		{shdc, true, 500, comparator, audit.RandomComparator},
		{hcds, false, 6, times(4, riffle), audit.TooFewRiffles},
		{shdc, false, 50, times(6, overhand(5)), audit.OverhandClumps},
		{hcds, true, 20, times(0, fair), audit.HeldCard},
		{shdc, true, 100, holdsLast, audit.HeldCard},
		{ascending(52), false, 30, seededInTurn(remainder), audit.RelatedSeeds},
		{hcds, false, 100, seededInTurn(remainder), audit.RelatedSeeds},
		{shdc, true, 1000, seededInTurn(remainder), audit.RelatedSeeds},
		{shdc, false, 1000, seededInTurn(scaled), audit.RelatedSeeds},
	} {
		report := run(t, ascending(52), c.decks, from(c.start, c.popped, c.shuffle), 1, audit.Options{Suits: 4})
		if !report.Biased || report.Suspects[0].Cause != c.cause {
			t.Errorf("%s from %v, popped %v: %v", c.cause, c.start[:5], c.popped, report)
		}
	}
}

func TestTheStartThatFittedIsNamed(t *testing.T) {
	start := pack([]int{3, 2, 1, 0}, false, false)
	report := run(t, ascending(52), 2000, from(start, false, naive), 1, audit.Options{Suits: 4})
	if fmt.Sprint(report.FittedStart) != fmt.Sprint(start) || report.Reversed || !strings.Contains(report.String(), "39 40 41 42 43 … 26 … 13 … 0 … 12") {
		t.Errorf("from %v: %v", report.FittedStart, report)
	}
	report = run(t, ascending(52), 2000, from(ascending(52), true, naive), 1, audit.Options{})
	if report.FittedStart != nil || !report.Reversed {
		t.Errorf("popped, from %v: %v", report.FittedStart, report)
	}
}

// joinsAPair moves a card to just after the one that it began under.
func joinsAPair(deck []int, r *rand.Rand, start []int) {
	k := r.IntN(len(deck) - 1)
	rest := slices.DeleteFunc(slices.Clone(deck), func(card int) bool { return card == start[k+1] })
	copy(deck, slices.Insert(rest, slices.Index(rest, start[k])+1, start[k+1]))
}

func TestASlightEffectHasNoCauseAndNoCure(t *testing.T) {
	for _, percent := range []int{10, 100} {
		report := run(t, ascending(52), 10000, func(deck []int, r *rand.Rand) {
			if fair(deck, r); r.IntN(100) < percent {
				joinsAPair(deck, r, ascending(52))
			}
		}, 1, audit.Options{Suits: 4})
		if !report.Biased || report.Suspects[0].Cause != audit.Unknown || report.Suspects[0].Cure != "" {
			t.Errorf("in %d%% of the decks: %v", percent, report)
		}
	}
}

func TestCountedDecksComeInNoOrder(t *testing.T) {
	auditor, _ := audit.New(ascending(3), audit.Options{})
	for _, deck := range [][]int{{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		if err := auditor.AddCounted(deck, 500); err != nil {
			t.Fatal(err)
		}
	}
	if auditor.AddCounted([]int{0, 0, 1}, 1) == nil || auditor.AddCounted(ascending(3), audit.MaxCounted) == nil {
		t.Error("a damaged deck, or too many, were taken")
	}
	if report := auditor.Report(); report.Biased || report.Decks != 3000 {
		t.Error(report)
	}
}
