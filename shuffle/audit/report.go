package audit

import (
	"fmt"
	"strings"

	"example.com/simpan/internal/text/msg"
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
	// Suspects are the causes that explain the evidence, the best first. There are
	// none without bias, and there is only Unknown when none does, or two do equally.
	Suspects []Suspect
	// FittedStart names the cards of the start order, top first, if the cause was
	// found under another than the one given.
	FittedStart []string
	// Reversed is true if the cause was found by reading each deck from its last card.
	Reversed bool
	// Missed lists, when no bias was found, faults that the decks could hide.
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
	Cure       string // empty for Unknown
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
func (a *Auditor) Report() Report { return a.Reporter()(string(msg.English)) }

// Reporter runs the battery once, as Report does, and returns a function that
// gives the report in a locale: Korean for "ko", and otherwise English. Each
// [Cause] is the same in both. The reports share their Positions.
func (a *Auditor) Reporter() func(locale string) Report {
	a.addCounted()
	bare := Report{Decks: a.asDealt.decks, Cards: len(a.shoe.start), Dealt: a.shoe.dealt, Alpha: a.options.Alpha}
	if bare.Decks == 0 {
		return func(string) Report { return bare }
	}
	b := runBattery(a)
	bare.Biased, bare.Positions = b.failed(), b.positions()
	var suspects []diagnosis
	var missed []msg.Message
	if bare.Biased {
		suspects = b.suspects()
		if g := suspects[len(suspects)-1].guess; g != nil {
			if bare.Reversed = g.reversed; g.departure >= otherStart {
				bare.FittedStart = b.start(g)
			}
		}
	} else {
		missed = b.missed()
	}
	return func(locale string) Report {
		r, l := bare, msg.Locale(locale)
		for _, t := range b.tests {
			r.Tests = append(r.Tests, Test{t.name.In(l), t.p, t.failed, t.finding.In(l)})
		}
		for _, t := range b.skipped {
			r.Skipped = append(r.Skipped, Skipped{t.name.In(l), t.finding.In(l)})
		}
		for _, d := range suspects {
			r.Suspects = append(r.Suspects, Suspect{d.cause, d.reshuffled, d.evidence.In(l), cure(d.cause, r.Cards).In(l)})
		}
		r.Missed = append(r.Missed, l.Strings(missed)...)
		return r
	}
}

func (b *battery) positions() (rows []Row) {
	t := b.asDealt.positions
	for kind, card := range b.shoe.cards {
		row := Row{b.shoe.name(card), make([]int, t.columns), t.expected(kind, 0) * float64(t.decks)}
		for place := range row.Counts {
			row.Counts[place] = int(t.counts[kind*t.columns+place])
		}
		rows = append(rows, row)
	}
	return rows
}

// String gives the verdict and each suspect, for the message of a failed test.
func (r Report) String() string {
	if !r.Biased {
		return msg.New("audit:no-bias", r.Decks).String()
	}
	lines := []string{msg.New("audit:bias", r.Decks).String()}
	for _, suspect := range r.Suspects {
		lines = append(lines, strings.TrimSpace(fmt.Sprintf("%s: %s %s", suspect.Cause, suspect.Evidence, suspect.Cure)))
	}
	return strings.Join(lines, "\n")
}
