package decklog

import (
	"bytes"
	"io"
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// A file turns its rows into decks. Each file of a log has a form of its own.
type file struct {
	scan.Cursor
	*layout // nil until it is learnt
	log     *Log
	sample  []row
	sampled int
	reshape reshape
	echoes  []*echo
	err     error // the first that a deck gave, which ends the reading
}

func (f *file) errorAt(t token, id msg.ID, args ...any) *scan.Error {
	return &scan.Error{File: f.Name, Pos: t.pos(), Cause: msg.New(id, args...)}
}

func (f *file) read(text io.Reader, name string) error {
	head, err := io.ReadAll(io.LimitReader(text, maxCountsBytes))
	if err != nil || len(head) == maxCountsBytes {
		f.Cursor = scan.NewCursor(io.MultiReader(bytes.NewReader(head), text), name)
	} else {
		f.Cursor = scan.NewCursor(bytes.NewReader(head), name)
		err = f.readCounts(string(head))
		if err != nil || f.layout != nil {
			return err
		}
	}
	if slices.Contains(f.log.Columns, times) {
		return f.ErrorAt(f.Here(), "decklog:no-counts", maxCountsRows, msg.Bytes(maxCountsBytes))
	}
	return readRows(&f.Cursor, f.add)
}

func (f *file) add(next *row) error {
	if f.layout != nil {
		f.reshape.each(next, func(r *row) { f.layout.add(r, f.addDeck) })
	} else if f.keep(next); f.sampled >= sampleTokens {
		return f.begin(false)
	}
	return f.err
}

func (f *file) keep(next *row) {
	f.sample, f.sampled = append(f.sample, *next), f.sampled+len(next.tokens)
	f.sample[len(f.sample)-1].tokens = slices.Clone(next.tokens)
}

// begin learns the file's form from the sample, and hands on the decks in it.
func (f *file) begin(whole bool) error {
	noCards, rows := f.noCards(), f.reshaped()
	f.layout = &layout{columns: learnColumns(rows, learnVocabulary(rows, f.log.Start), f.log.Columns, false)}
	decks := f.learn(rows, whole, f.log.Options)
	if len(decks) == 0 || f.open && f.log.Columns == nil && len(decks) > 1 && !agree(decks) && !evenlyLong(decks) {
		return noCards
	}
	if f.log.Form == "" && len(decks[0]) > 2 && areTallies(decks) {
		return f.errorAt(decks[0][0], "decklog:tallies")
	}
	if d := f.doubt; d.id != "" && (!d.unlessWhole || !agree(decks) && f.log.Start == nil) {
		return f.errorAt(d.token, d.id, display.Quote(d.name()))
	}
	for _, t := range f.ignored {
		f.log.note("decklog:ignored", display.Quote(t.name()), t.line)
	}
	for _, cards := range f.learnStart(decks) {
		f.addDeck(cards)
	}
	return f.err
}

func (f *file) end() error {
	if f.layout == nil {
		if err := f.begin(true); err != nil {
			return err
		}
	}
	f.log.textLines += f.textLines
	f.flush(f.addDeck)
	return f.err
}

// noCards is the error for a sample that turns out to hold none. Learning its form changes its rows.
func (f *file) noCards() error {
	if len(f.sample) == 0 {
		return f.ErrorAt(f.Here(), "decklog:empty")
	}
	first := f.sample[0].tokens[0]
	return f.errorAt(first, "decklog:no-cards", display.Quote(first.name()))
}

// evenlyLong tells deals of named cards from prose.
func evenlyLong(decks [][]token) bool {
	_, times := commonest(decks, length)
	return 10*times >= 9*len(decks) && len(decks) >= 10
}

func (f *file) addDeck(cards []token) {
	if f.err == nil && !slices.ContainsFunc(f.echoes, func(e *echo) bool { return e.drops(cards) }) {
		f.err = f.log.take(deck{cards, -1, f})
	}
}
