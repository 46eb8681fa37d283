// Package decklog reads a log of shuffled decks, in whatever form a program or
// a spreadsheet left it, and audits it as it streams by.
//
// The lexer cuts a file into rows: lines, or lists in brackets. From its first
// rows the reader learns which words are cards (vocabulary), what each column is
// for (roles) and how rows make decks (layout). From the first decks it learns
// what the full deck is (pack). The rest of the log is held to that.
//
// A misread log gives a false verdict. So a column is known by how it behaves,
// not by the language that printed it, and where two readings fit, the log is refused.
package decklog

import (
	"errors"
	"io"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

// sampleTokens is how many words the form of a log is learnt from.
const sampleTokens = 150_000

// A Form says what a log's rows are, where the log alone does not tell.
type Form string

// The forms.
const (
	Decks Form = "decks" // whole decks
	Deals Form = "deals" // the first cards of each deck
	Draws Form = "draws" // cards that were each drawn from a full deck
)

// Options adjust an audit. The zero value is the default.
type Options struct {
	Start   Start // nil assumes ascending order
	Form    Form
	Columns Columns
	SkipBad bool // leave damaged decks out, where they would be an error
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

// A Log audits the decks of one or more files. Each of its errors is, or wraps, a *scan.Error.
type Log struct {
	Options
	result      Result
	firstDamage *scan.Error
	textLines   int

	held     []deck // until there are enough to learn the pack from
	heldSize int
	first    deck

	pack    pack
	numbers [suitWord][maxValue]int16 // of each card of the pack, from 1
	byText  map[string]int16          // likewise, for those that have only their text
	names   []string
	auditor *audit.Auditor

	tokens []token // the deck being counted
	deck   []int
}

// A deck is one that a file holds.
type deck struct {
	cards []token
	times int // if the file is a table of counts; else -1
	*file
}

// Read adds the decks of a decoded file, which errors call name.
func (l *Log) Read(text io.Reader, name string) error {
	f := &file{log: l}
	err := f.read(text, name)
	unclosed, cutShort := errors.AsType[*DamagedError](err)
	if err != nil && (!cutShort || !l.SkipBad) {
		return err
	}
	if err := f.end(); err != nil || !cutShort || unclosed.empty {
		return err
	}
	return l.damage(unclosed.Placed)
}

// Audit tests the decks that were read.
func (l *Log) Audit() (*Result, error) {
	if err := l.release(); err != nil {
		return nil, err
	}
	result, first := &l.result, l.firstDamage
	result.In = l.auditor.Reporter()
	result.Report = result.In(string(msg.English))
	if result.Decks == 0 && first == nil {
		return nil, l.first.errorAt(l.first.cards[0], "decklog:no-decks")
	} else if result.Decks == 0 {
		return nil, &scan.Error{File: first.File, Pos: first.Pos, Cause: msg.New("decklog:all-damaged", first.Cause)}
	}
	if l.pack.copiesUnknown && !result.Biased && l.Form != Deals && areUneven(result.Positions) {
		return nil, l.first.errorAt(l.first.cards[0], "decklog:uneven")
	}
	if l.textLines > 0 {
		l.note("decklog:passed-over", l.textLines)
	}
	if first != nil {
		l.note("decklog:left-out", result.Damaged, first, first.Line, first.Cause)
	}
	result.Seed, result.Partial, result.CopiesUnknown = l.Seed, l.pack.partial, l.pack.copiesUnknown
	result.Notes = append(l.pack.notes, result.Notes...)
	return result, nil
}

// note says a thing once, however many files give cause for it.
func (l *Log) note(id msg.ID, args ...any) {
	note := msg.New(id, args...)
	if countFunc(l.result.Notes, func(m msg.Message) bool { return m.String() == note.String() }) == 0 {
		l.result.Notes = append(l.result.Notes, note)
	}
}
