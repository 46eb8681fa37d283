// Package decklog reads a log of shuffled decks, in whatever form a program or
// a spreadsheet left it, and audits it as it streams by.
//
// The lexer cuts the text into rows: lines, or lists in brackets. From the first
// rows the reader learns which words are cards (vocabulary), where in a row they
// are (columns), how rows make decks (layout) and what the full deck is (pack).
// The rest of the log is held to that.
package decklog

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// sampleTokens is how many words the form of a log is learnt from.
const sampleTokens = 150_000

// Options adjust an audit. The zero value is the default.
type Options struct {
	Start   *Start // nil assumes ascending order
	SkipBad bool   // leave damaged decks out, where they would be an error
	Alpha   float64
	Seed    uint64
}

// A Result is an audit, with how the log was understood.
type Result struct {
	audit.Report
	Seed          uint64
	Start         []string // the order before the shuffle, top first
	StartGiven    bool     // by Options, or by the log itself
	Partial       bool     // the log holds only the first cards of each deck
	CopiesUnknown bool     // so Start has only as many copies as one deal showed
	Damaged       int      // decks left out
	FirstDamage   error
	Notes         []string // whatever else was assumed or left out, in sentences
}

// A DamagedError is a deck whose cards are wrong, which Options.SkipBad allows.
type DamagedError struct{ Placed *scan.Error }

func (e *DamagedError) Error() string { return e.Placed.Error() }
func (e *DamagedError) Unwrap() error { return e.Placed }

// Audit reads a log, which errors call name. Each error is, or wraps, a *scan.Error.
func Audit(log io.Reader, name string, options Options) (*Result, error) {
	r := &reader{source: newSource(log, name), options: options}
	err := readRows(r.source, r.add)
	unclosed, cutShort := errors.AsType[unclosedError](err)
	if err != nil && !cutShort {
		return nil, err
	}
	if cutShort && !options.SkipBad {
		return nil, &DamagedError{unclosed.placed}
	}
	if r.layout == nil {
		err = r.begin(true)
	} else {
		err = r.layout.flush(r.count)
	}
	if err != nil {
		return nil, err
	}
	if unclosed.withDeck {
		_ = r.damage(unclosed.placed) // skipped
	}
	return r.finish()
}

type reader struct {
	*source
	options Options
	result  Result

	sample  []row
	sampled int

	spelledOut bool    // each line is one word, whose characters are the cards
	echo       []token // the start order, where the log repeats it before each deck
	echoed     bool

	layout  *layout
	pack    pack
	numbers [classes][]int16 // of each card of the pack, from 1
	names   []string
	auditor *audit.Auditor

	tokens []token // the deck being counted
	deck   []int
}

func (r *reader) add(next *row) error {
	if r.layout != nil {
		if r.spelledOut {
			next.spellOut()
		}
		return r.layout.add(next, r.count)
	}
	r.keep(next)
	if r.sampled += len(next.tokens); r.sampled < sampleTokens {
		return nil
	}
	return r.begin(false)
}

func (r *reader) keep(next *row) {
	r.sample = append(r.sample, *next)
	r.sample[len(r.sample)-1].tokens = slices.Clone(next.tokens)
}

// begin learns the log's form from the sample, and counts the decks in it.
func (r *reader) begin(whole bool) error {
	var start []token
	if r.options.Start != nil {
		start = r.options.Start.cards
	}
	first := r.firstWord()
	if r.spelledOut = areAnagrams(r.sample); r.spelledOut {
		for i := range r.sample {
			r.sample[i].spellOut()
		}
	}
	var decks [][]token
	r.layout, decks = learnLayout(r.sample, whole, start)
	if r.sample = nil; len(decks) == 0 || r.layout.open && len(decks) > 1 && !agree(decks) && !evenlyLong(decks) {
		return r.noCards(first)
	}
	decks = r.learnStart(decks, start)
	if err := r.newAuditor(decks[0]); err != nil {
		return err
	}
	for _, deck := range decks {
		if err := r.count(deck); err != nil {
			return err
		}
	}
	return nil
}

func (r *reader) firstWord() *token {
	if len(r.sample) == 0 {
		return nil
	}
	return &r.sample[0].tokens[0]
}

func (r *reader) noCards(first *token) error {
	const expected = `expected decks of cards such as "AS 10h K♦" or "3 1 2"`
	if first == nil {
		return r.errorAt(r.here(), "found no cards, %s", expected)
	}
	return r.errorAt(first.pos(), "found %s and no cards, %s", display.Quote(first.name()), expected)
}

// evenlyLong tells deals of named cards from prose.
func evenlyLong(decks [][]token) bool {
	_, times := commonest(decks, length)
	return 10*times >= 9*len(decks) && len(decks) >= 10
}

func (r *reader) note(format string, args ...any) {
	r.result.Notes = append(r.result.Notes, fmt.Sprintf(format, args...))
}

func (r *reader) finish() (*Result, error) {
	if r.layout.textLines > 0 {
		r.note("Passed over %s of text, such as titles and headings.", plain.Count(r.layout.textLines, "line"))
	}
	result := r.result
	if result.Report = r.auditor.Report(); result.Decks == 0 {
		return nil, scan.Within(result.FirstDamage, msg.New("a log whose decks are all damaged"))
	}
	result.Seed = r.options.Seed
	result.Partial, result.CopiesUnknown = r.pack.partial, r.pack.copiesUnknown
	result.Notes = append(r.pack.notes, result.Notes...)
	return &result, nil
}
