package audit_test

import (
	"errors"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/shuffle/audit"
)

func TestNewRefusesWhatCannotBeAudited(t *testing.T) {
	for _, c := range []struct {
		start   []int
		options audit.Options
	}{
		{nil, audit.Options{}},
		{ascending(audit.MaxCards + 1), audit.Options{}},
		{[]int{7, 7}, audit.Options{}},
		{[]int{0, -1}, audit.Options{}},
		{[]int{0, audit.MaxCards + 1}, audit.Options{}},
		{ascending(3), audit.Options{Dealt: 4}},
		{ascending(3), audit.Options{Alpha: 1}},
		{ascending(3), audit.Options{Alpha: math.NaN()}},
	} {
		if _, err := audit.New(c.start, c.options); err == nil {
			t.Errorf("%d cards with %+v gave no error", len(c.start), c.options)
		}
	}
}

func TestShufflerReportsALostCard(t *testing.T) {
	_, err := audit.Shuffler([]string{"A", "K", "Q"}, 5, func(deck []string) { deck[2] = "J" }, audit.Options{})
	fault, ok := errors.AsType[*audit.DeckError](err)
	if !ok || fault.Place != 2 || !strings.HasSuffix(err.Error(), "card J is not in the deck; card Q is missing") {
		t.Errorf("got %v", err)
	}
}

func TestReportCanBeAskedForAtAnyTime(t *testing.T) {
	start := slices.Repeat(ascending(5), 2)
	want := run(t, start, 50, fair, 1, audit.Options{})
	auditor, err := audit.New(start, audit.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r := rand.New(rand.NewPCG(1, 77))
	for range 50 {
		auditor.Report()
		deck := slices.Clone(start)
		fair(deck, r)
		if auditor.Add(deck[1:]) == nil || auditor.Add(deck) != nil {
			t.Fatal("a short deck was taken, or a whole one refused")
		}
	}
	if got := auditor.Report(); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got.Tests, want.Tests)
	}
}

func TestASmallerAlphaWaitsForMoreDecks(t *testing.T) {
	if skipped := run(t, ascending(52), 40, fair, 1, audit.Options{}).Skipped; len(skipped) != 0 {
		t.Errorf("skipped %v", skipped)
	}
	skipped := run(t, ascending(52), 40, fair, 1, audit.Options{Alpha: 1e-6}).Skipped
	if !slices.Contains(skipped, audit.Skipped{Name: "card by position", Reason: "needs 90 decks"}) {
		t.Errorf("skipped %v", skipped)
	}
}

// Tiny and odd shoes, with faults as gross as can be, reach every corner of the arithmetic.
func TestEveryChanceIsAChance(t *testing.T) {
	r := rand.New(rand.NewPCG(4, 4))
	for range 150 {
		start := []int{0, 1}
		for range r.IntN(5) {
			start = append(start, r.IntN(6))
		}
		options := audit.Options{Dealt: 1 + r.IntN(len(start)), CopiesUnknown: r.IntN(4) == 0}
		shuffle := []shuffler{fair, times(0, fair), cut, riffle, sattolo, holdsLast}[r.IntN(6)]
		report := run(t, start, 1+r.IntN(3)*r.IntN(100), shuffle, 1, options)
		for _, test := range report.Tests {
			if valid := 0 <= test.P && test.P <= 1; !valid || strings.Contains(test.Finding+report.String(), "NaN") {
				t.Fatalf("%v with %+v: %+v, %v", start, options, test, report)
			}
		}
		if report.Biased != (len(report.Suspects) > 0) || report.Biased == (len(report.Missed) > 0) {
			t.Fatalf("%v with %+v: %+v", start, options, report)
		}
	}
}
