// Package shuffles holds the reports of audit and mix: their text, JSON and
// pictures, for the command line and the page alike.
package shuffles

import (
	"fmt"
	"io"
	"slices"
	"strings"

	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

// An Audit is the report on a log of decks.
type Audit struct{ *decklog.Result }

// AuditJSON is an [Audit] in words. The causes are identifiers, and so always English.
type AuditJSON struct {
	Decks       int         `json:"decks"`
	Cards       int         `json:"cards"`      // in each deck of the log
	DeckSize    int         `json:"deck_size"`  // before dealing
	Understood  string      `json:"understood"` // "63 decks of 52 cards, start order…"
	Start       []string    `json:"start"`
	StartGiven  bool        `json:"start_given"`
	Damaged     int         `json:"damaged"`
	Notes       []string    `json:"notes"`
	Alpha       float64     `json:"alpha"`
	Seed        uint64      `json:"seed"`
	Biased      bool        `json:"biased"`
	Suspect     audit.Cause `json:"suspect"`
	Candidates  []candidate `json:"candidates"`
	FittedStart []string    `json:"fitted_start,omitempty"` // under which the cause was found, if not Start
	Reversed    bool        `json:"reversed"`
	Missed      []string    `json:"could_have_missed"`
	Tests       []test      `json:"tests"`
	LeftOut     []leftOut   `json:"left_out"`
}

type candidate struct {
	Cause      audit.Cause `json:"cause"`
	Reshuffled bool        `json:"reshuffled"`
	Evidence   string      `json:"evidence"`
	Cure       string      `json:"cure"`
}

type test struct {
	Name    string  `json:"name"`
	P       float64 `json:"p"`
	Failed  bool    `json:"failed"`
	Finding string  `json:"finding"`
}

type leftOut struct {
	Name   string `json:"name"`
	Reason string `json:"reason"`
}

// JSON returns the value to encode.
func (a Audit) JSON(l msg.Locale) AuditJSON {
	r := a.In(string(l))
	j := AuditJSON{
		Decks: r.Decks, Cards: r.Dealt, DeckSize: r.Cards, Understood: a.understood().In(l), Start: a.Start, StartGiven: a.StartGiven,
		Damaged: a.Damaged, Notes: l.Strings(a.Notes), Alpha: r.Alpha, Seed: a.Seed, Biased: r.Biased, FittedStart: r.FittedStart, Reversed: r.Reversed,
		Candidates: []candidate{}, Missed: append([]string{}, r.Missed...), Tests: []test{}, LeftOut: []leftOut{},
	}
	if !r.Biased && !a.StartGiven {
		j.Missed = append(j.Missed, l.Sprintf("missed:wrong-start"))
	}
	for _, suspect := range r.Suspects {
		j.Suspect, j.Candidates = r.Suspects[0].Cause, append(j.Candidates, candidate(suspect))
	}
	for _, t := range r.Tests {
		j.Tests = append(j.Tests, test(t))
	}
	for _, skipped := range r.Skipped {
		j.LeftOut = append(j.LeftOut, leftOut(skipped))
	}
	return j
}

func (a Audit) understood() msg.Message {
	what := msg.New("audit:decks", a.Decks, a.Cards)
	switch {
	case a.CopiesUnknown:
		what = msg.New("audit:deals", a.Decks, msg.New("count:card", a.Dealt))
	case a.Partial:
		what = msg.New("audit:deals-from", a.Decks, msg.New("count:card", a.Dealt), a.Cards)
	}
	order := msg.ID("ascending")
	if len(a.Positions) < a.Cards {
		what, order = msg.New("audit:different", what, len(a.Positions)), "packs"
	}
	if a.StartGiven {
		order = "given"
	}
	cards := slices.Clone(a.Start)
	if len(cards) > 16 {
		cards = slices.Concat(cards[:3], []string{"…"}, cards[12:14], []string{"…"}, cards[len(cards)-2:])
	}
	for i, card := range cards {
		cards[i] = display.Clip(card, 20)
	}
	return msg.New("audit:start."+order, what, strings.Join(cards, " "))
}

// Text ends with the verdict, which a terminal then leaves in view.
func (a Audit) Text(l msg.Locale) string {
	w, j := new(strings.Builder), a.JSON(l)
	fmt.Fprintln(w, l.Sprintf("audit:read", display.Escape(j.Understood)))
	for _, note := range j.Notes {
		writeParagraph(w, "", note)
	}
	table, failed := [][]string{{l.Sprintf("audit:test"), "p", "", l.Sprintf("audit:finding")}}, 0
	for _, t := range j.Tests {
		mark := ""
		if t.Failed {
			mark, failed = l.Sprintf("audit:fail"), failed+1
		}
		table = append(table, []string{t.Name, chance(t.P), mark, t.Finding})
	}
	for _, t := range j.LeftOut {
		table = append(table, []string{t.Name, "-", "", l.Sprintf("audit:left-out", t.Reason)})
	}
	fmt.Fprintf(w, "\n%s%s\n\n", display.Table(table, nil), l.Sprintf("audit:legend"))
	if j.Biased {
		fmt.Fprintln(w, l.Sprintf("audit:verdict", msg.New("audit:biased", len(j.Tests), failed), 100*j.Alpha, j.Seed))
		j.writeCandidates(w, l)
		return w.String()
	}
	fmt.Fprintln(w, l.Sprintf("audit:verdict", msg.New("audit:no-bias", j.Decks), 100*j.Alpha, j.Seed))
	fmt.Fprintln(w, l.Sprintf("missed:heading"))
	for _, missed := range j.Missed {
		writeParagraph(w, "  - ", missed)
	}
	return w.String()
}

func (j AuditJSON) writeCandidates(w io.Writer, l msg.Locale) {
	for _, c := range j.Candidates {
		cause := msg.New("cause:" + msg.ID(strings.ReplaceAll(strings.ToLower(string(c.Cause)), " ", "-")))
		fmt.Fprintf(w, "\n%s\n", msg.About(msg.New("audit:likely-cause"), cause).In(l))
		writeParagraph(w, l.Sprintf("audit:evidence"), c.Evidence)
		if c.Cure != "" {
			writeParagraph(w, l.Sprintf("audit:cure"), c.Cure)
		}
	}
	if j.Suspect == audit.Unknown && !j.StartGiven {
		fmt.Fprintf(w, "\n%s\n", l.Sprintf("audit:give-start"))
	}
}

func chance(p float64) string {
	if p < 1e-280 {
		return "<1e-280"
	}
	return fmt.Sprintf("%.2g", p)
}

// writeParagraph wraps text, which may hold the user's words, beside a label.
func writeParagraph(w io.Writer, label, text string) {
	words := strings.Join(strings.Fields(display.Escape(text)), " ")
	fmt.Fprint(w, display.Hang(label, strings.SplitAfter(words, " "), 100))
}
