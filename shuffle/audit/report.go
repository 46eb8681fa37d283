package audit

import (
	"fmt"
	"strings"
)

// A Report is the outcome of an audit.
type Report struct {
	Decks int
	Cards int // in the start order
	Dealt int // of which this many were seen in each deck
	Alpha float64

	Biased  bool
	Tests   []Test
	Skipped []Skipped
	// Suspects are the causes that fit the evidence, the best first. There are
	// none without bias, and there is only Unknown when nothing fits.
	Suspects []Suspect
	// Missed lists, when no bias was found, faults that so few decks could hide.
	Missed []string

	// Positions has a row for each different card, in the start order.
	Positions []Row
}

// A Test is one test of the battery.
type Test struct {
	Name string
	// P is the chance, or a bound on it, that a fair shuffler would give a
	// result so extreme. It is 0 below about 1e-290.
	P float64
	// Failed is true if P is too small, by Holm's rule over all the tests.
	Failed bool
	// Finding says what was seen and what was expected.
	Finding string
}

// Skipped is a test that was left out.
type Skipped struct{ Name, Reason string }

// A Row says where one card was found.
type Row struct {
	Card     string
	Counts   []int   // by place, top first
	Expected float64 // of each count
}

// A Suspect is a likely cause of the bias.
type Suspect struct {
	Cause Cause
	// Reshuffled is true if the fault shows between each deck and the next: the
	// shuffler starts from its last deck, not from the start order.
	Reshuffled bool
	Evidence   string
	Cure       string
}

// A Cause is a kind of faulty shuffler.
type Cause string

// The causes that an audit can name.
const (
	NaiveSwap        Cause = "naive swap"
	Sattolo          Cause = "Sattolo"
	RandomComparator Cause = "random comparator"
	ModuloBias       Cause = "modulo bias"
	FewSeeds         Cause = "few seeds"
	RelatedSeeds     Cause = "related seeds"
	TooFewRiffles    Cause = "too few riffles"
	OverhandClumps   Cause = "overhand clumps"
	HeldCard         Cause = "card held in place"
	WeakReshuffle    Cause = "weak reshuffle of the last deck"
	Unknown          Cause = "unknown"
)

// Report runs the battery on the decks added so far. Naming the cause of a bias
// simulates the suspects, which can take a second or two.
func (a *Auditor) Report() Report {
	report := Report{Decks: a.asDealt.decks, Cards: len(a.shoe.start), Dealt: a.shoe.dealt, Alpha: a.options.Alpha}
	if report.Decks == 0 {
		return report
	}
	b := runBattery(a)
	report.Tests, report.Skipped = b.tests, b.skipped
	for _, test := range b.tests {
		report.Biased = report.Biased || test.Failed
	}
	if report.Biased {
		report.Suspects = b.suspects()
	} else {
		report.Missed = b.missed()
	}
	positions := b.asDealt.positions
	for kind, card := range a.shoe.cards {
		row := Row{a.shoe.name(card), make([]int, report.Dealt), positions.expected(kind, 0) * float64(report.Decks)}
		for place := range row.Counts {
			row.Counts[place] = int(positions.counts[kind*report.Dealt+place])
		}
		report.Positions = append(report.Positions, row)
	}
	return report
}

// String gives the verdict and each suspect, for the message of a failed test.
func (r Report) String() string {
	decks := fmt.Sprintf("%d decks", r.Decks)
	if r.Decks == 1 {
		decks = "1 deck"
	}
	if !r.Biased {
		return "no bias detected in " + decks
	}
	var text strings.Builder
	text.WriteString("bias detected in " + decks)
	for _, suspect := range r.Suspects {
		fmt.Fprintf(&text, "\n%s: %s %s", suspect.Cause, suspect.Evidence, suspect.Cure)
	}
	return text.String()
}
