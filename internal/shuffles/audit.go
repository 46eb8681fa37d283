// Package shuffles puts audits and mixing curves into text and JSON, for the
// command line and the page alike.
package shuffles

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"text/tabwriter"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/shuffle/audit"
)

// Audit is the JSON form of an audit, and all that its text is made from.
type Audit struct {
	Decks      int         `json:"decks"`
	Cards      int         `json:"cards"`      // in each deck of the log
	DeckSize   int         `json:"deck_size"`  // before dealing
	Understood string      `json:"understood"` // "63 decks of 52 cards, start order…"
	Start      []string    `json:"start"`
	StartGiven bool        `json:"start_given"`
	Damaged    int         `json:"damaged"`
	Notes      []string    `json:"notes"`
	Alpha      float64     `json:"alpha"`
	Seed       uint64      `json:"seed"`
	Biased     bool        `json:"biased"`
	Suspect    audit.Cause `json:"suspect"`
	Candidates []Candidate `json:"candidates"`
	Missed     []string    `json:"could_have_missed"`
	Tests      []Test      `json:"tests"`
	LeftOut    []LeftOut   `json:"left_out"`
}

// Candidate is an [audit.Suspect].
type Candidate struct {
	Cause      audit.Cause `json:"cause"`
	Reshuffled bool        `json:"reshuffled"`
	Evidence   string      `json:"evidence"`
	Cure       string      `json:"cure"`
}

// Test is an [audit.Test].
type Test struct {
	Name    string  `json:"name"`
	P       float64 `json:"p"`
	Failed  bool    `json:"failed"`
	Finding string  `json:"finding"`
}

// LeftOut is an [audit.Skipped].
type LeftOut struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// NewAudit describes a result.
func NewAudit(r *decklog.Result) Audit {
	a := Audit{
		Decks: r.Decks, Cards: r.Dealt, DeckSize: r.Cards, Understood: understood(r), Start: r.Start, StartGiven: r.StartGiven,
		Damaged: r.Damaged, Notes: append([]string{}, r.Notes...), Alpha: r.Alpha, Seed: r.Seed, Biased: r.Biased,
		Candidates: []Candidate{}, Missed: append([]string{}, r.Missed...), Tests: []Test{}, LeftOut: []LeftOut{},
	}
	if r.Damaged > 0 {
		a.Notes = append(a.Notes, fmt.Sprintf("Left out %s. The first: %v.", plain.Count(r.Damaged, "damaged deck"), r.FirstDamage))
	}
	if !r.Biased && !r.StartGiven {
		a.Missed = append(a.Missed, "worse faults too, if the true start order is not the one assumed")
	}
	for _, suspect := range r.Suspects {
		a.Suspect = r.Suspects[0].Cause
		a.Candidates = append(a.Candidates, Candidate(suspect))
	}
	for _, test := range r.Tests {
		a.Tests = append(a.Tests, Test(test))
	}
	for _, skipped := range r.Skipped {
		a.LeftOut = append(a.LeftOut, LeftOut(skipped))
	}
	return a
}

func understood(r *decklog.Result) string {
	what := fmt.Sprintf("%s of %s", plain.Count(r.Decks, "deck"), plain.Count(r.Cards, "card"))
	switch {
	case r.CopiesUnknown:
		what = fmt.Sprintf("%s of %s", plain.Count(r.Decks, "partial deal"), plain.Count(r.Dealt, "card"))
	case r.Partial:
		what = fmt.Sprintf("%s of %s from a deck of %d", plain.Count(r.Decks, "partial deal"), plain.Count(r.Dealt, "card"), r.Cards)
	}
	how := "assumed to be ascending"
	if len(r.Positions) < r.Cards {
		what += fmt.Sprintf(" (%d different)", len(r.Positions))
		how += ", pack after pack"
	}
	if r.StartGiven {
		how = "as given"
	}
	cards := slices.Clone(r.Start)
	if len(cards) > 16 {
		cards = slices.Concat(cards[:3], []string{"…"}, cards[12:14], []string{"…"}, cards[len(cards)-2:])
	}
	for i, card := range cards {
		cards[i] = display.Clip(card, 20)
	}
	return fmt.Sprintf("%s, start order %s: %s", what, how, strings.Join(cards, " "))
}

// Verdict is the result in one line.
func (a Audit) Verdict() string {
	if !a.Biased {
		return "no bias detected in " + plain.Count(a.Decks, "deck")
	}
	failed := slices.DeleteFunc(slices.Clone(a.Tests), func(t Test) bool { return !t.Failed })
	return fmt.Sprintf("biased, by %d of %s", len(failed), plain.Count(len(a.Tests), "test"))
}

// Text ends with the verdict, which a terminal then leaves in view.
func (a Audit) Text() string {
	w := new(strings.Builder)
	fmt.Fprintf(w, "Read %s\n", display.Escape(a.Understood))
	for _, note := range a.Notes {
		writeParagraph(w, "", "", note)
	}
	fmt.Fprintln(w)
	table := tabwriter.NewWriter(w, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "test\tp\t\tfinding")
	for _, test := range a.Tests {
		mark := ""
		if test.Failed {
			mark = "FAIL"
		}
		fmt.Fprintf(table, "%s\t%s\t%s\t%s\n", test.Name, chance(test.P), mark, display.Escape(test.Finding))
	}
	for _, test := range a.LeftOut {
		fmt.Fprintf(table, "%s\t-\t\tleft out: %s\n", test.Name, test.Reason)
	}
	table.Flush()
	fmt.Fprintln(w, `p is the chance of so odd a result from a fair shuffle; "relative" is to the deck before.`)
	fmt.Fprintf(w, "\nVerdict: %s (false alarm rate %.4g%%, seed %d)\n", a.Verdict(), 100*a.Alpha, a.Seed)
	if a.Biased {
		a.writeCandidates(w)
		return w.String()
	}
	fmt.Fprintln(w, "So few decks could have missed:")
	for _, fault := range a.Missed {
		writeParagraph(w, "  - ", "    ", fault)
	}
	return w.String()
}

func (a Audit) writeCandidates(w io.Writer) {
	heading := "Likely cause"
	if len(a.Candidates) > 1 {
		heading = "Candidate"
		fmt.Fprintln(w, "The evidence does not separate these causes.")
	}
	for _, c := range a.Candidates {
		fmt.Fprintf(w, "\n%s: %s\n", heading, c.Cause)
		writeParagraph(w, "  Evidence: ", "            ", c.Evidence)
		writeParagraph(w, "  Cure:     ", "            ", c.Cure)
	}
	// Other faults look like clumps when they are measured from a wrong start.
	if (a.Suspect == audit.Unknown || a.Suspect == audit.OverhandClumps) && !a.StartGiven {
		fmt.Fprintln(w, "\nThe bias is real whatever the start order, but naming it takes the true one: see --start.")
	}
}

func chance(p float64) string {
	if p < 1e-280 {
		return "<1e-280"
	}
	return fmt.Sprintf("%.2g", p)
}

// writeParagraph wraps text, which may hold the user's words, after the given margins.
func writeParagraph(w io.Writer, first, rest, text string) {
	const width = 100
	line, separator := first, ""
	for word := range strings.FieldsSeq(display.Escape(text)) {
		if separator != "" && len(line)+len(word) >= width {
			fmt.Fprintln(w, line)
			line, separator = rest, ""
		}
		line, separator = line+separator+word, " "
	}
	fmt.Fprintln(w, line)
}
