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
	"io"
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// sampleTokens is how many words the form of a log is learnt from.
const sampleTokens = 150_000

// Options adjust an audit. The zero value is the default.
type Options struct {
	Start   Start // nil assumes ascending order
	SkipBad bool  // leave damaged decks out, where they would be an error
	Alpha   float64
	Seed    uint64
}

// A Result is an audit, with how the log was understood.
type Result struct {
	audit.Report                                   // in English
	In            func(locale string) audit.Report // the same in any locale
	Seed          uint64
	Start         []string      // the order before the shuffle, top first
	StartGiven    bool          // by Options, or by the log itself
	Partial       bool          // the log holds only the first cards of each deck
	CopiesUnknown bool          // so Start has only as many copies as one deal showed
	Damaged       int           // decks left out
	Notes         []msg.Message // whatever else was assumed or left out
}

// A DamagedError is a deck whose cards are wrong, which Options.SkipBad allows.
type DamagedError struct {
	Placed *scan.Error
	empty  bool // only a list of lists was left open
}

// Message begins with the place.
func (e *DamagedError) Message() msg.Message { return e.Placed.Message() }
func (e *DamagedError) Error() string        { return e.Placed.Error() }
func (e *DamagedError) Unwrap() error        { return e.Placed }

// Audit reads a decoded log, which errors call name. Each error is, or wraps, a *scan.Error.
func Audit(log io.Reader, name string, options Options) (*Result, error) {
	r := &reader{Cursor: scan.NewCursor(log, name), options: options}
	err := readRows(&r.Cursor, r.add)
	unclosed, cutShort := errors.AsType[*DamagedError](err)
	switch {
	case err != nil && (!cutShort || !options.SkipBad):
		return nil, err
	case r.layout == nil:
		err = r.begin(true)
	default:
		err = r.layout.flush(r.addDeck)
	}
	if err == nil && cutShort && !unclosed.empty {
		err = r.damage(unclosed.Placed.Pos, unclosed.Placed.Cause)
	}
	if err != nil {
		return nil, err
	}
	return r.finish()
}

type reader struct {
	scan.Cursor
	options     Options
	result      Result
	firstDamage *scan.Error

	sample  []row
	sampled int

	spelledOut bool    // each line is one word, whose characters are the cards
	echo       []token // the start order, where the log repeats it before each deck
	echoed     bool

	layout  *layout
	pack    pack
	numbers [suitWord][maxValue]int16 // of each card of the pack, from 1
	byText  map[string]int16          // likewise, for those that have only their text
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
		return r.layout.add(next, r.addDeck)
	}
	r.keep(next)
	if r.sampled < sampleTokens {
		return nil
	}
	return r.begin(false)
}

func (r *reader) keep(next *row) {
	r.sample, r.sampled = append(r.sample, *next), r.sampled+len(next.tokens)
	r.sample[len(r.sample)-1].tokens = slices.Clone(next.tokens)
}

// begin learns the log's form from the sample, and counts the decks in it.
func (r *reader) begin(whole bool) error {
	noCards := r.noCards()
	r.spelledOut = areAnagrams(r.sample)
	if r.spelledOut {
		for i := range r.sample {
			r.sample[i].spellOut()
		}
	}
	var decks [][]token
	r.layout, decks = learnLayout(r.sample, whole, r.options.Start)
	r.sample = nil
	if len(decks) == 0 || r.layout.open && len(decks) > 1 && !agree(decks) && !evenlyLong(decks) {
		return noCards
	}
	decks = r.learnStart(decks, r.options.Start)
	if err := r.newAuditor(decks[0]); err != nil {
		return err
	}
	for _, deck := range decks {
		if err := r.addDeck(deck); err != nil {
			return err
		}
	}
	return nil
}

// noCards is the error for a sample that turns out to hold none. Learning its form changes its rows.
func (r *reader) noCards() error {
	if len(r.sample) == 0 {
		return r.ErrorAt(r.Here(), "decklog:empty")
	}
	first := r.sample[0].tokens[0]
	return r.ErrorAt(first.pos(), "decklog:no-cards", display.Quote(first.name()))
}

// evenlyLong tells deals of named cards from prose.
func evenlyLong(decks [][]token) bool {
	_, times := commonest(decks, length)
	return 10*times >= 9*len(decks) && len(decks) >= 10
}

func (r *reader) note(id msg.ID, args ...any) {
	r.result.Notes = append(r.result.Notes, msg.New(id, args...))
}

func (r *reader) finish() (*Result, error) {
	result, first := &r.result, r.firstDamage
	result.In = r.auditor.Reporter()
	result.Report = result.In(string(msg.English))
	if result.Decks == 0 {
		return nil, r.ErrorAt(first.Pos, "decklog:all-damaged", first.Cause)
	}
	if r.layout.textLines > 0 {
		r.note("decklog:passed-over", r.layout.textLines)
	}
	if first != nil {
		r.note("decklog:left-out", result.Damaged, first, first.Line, first.Cause)
	}
	result.Seed, result.Partial, result.CopiesUnknown = r.options.Seed, r.pack.partial, r.pack.copiesUnknown
	result.Notes = append(r.pack.notes, result.Notes...)
	return result, nil
}
