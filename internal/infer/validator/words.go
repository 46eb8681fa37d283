package validator

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
)

// narrowWord takes a check on one word into its pattern, and reports whether that then says all of it.
func narrowWord(t, atom *term, source cpp.Span) (said bool) {
	word := atom
	if atom.op == letter {
		word = atom.args[0]
	}
	if word.op != value || word.number != 0 || !word.isWord() {
		return false
	}
	f := word.field
	switch {
	case atom.op == value:
		said = f.listWords(t)
	case atom.block != nil:
		var all []*piece
		f.pattern.each(func(p *piece) { all = append(all, p) })
		said = keepLetters(all, t, atom)
	case atom.args[1].fixed():
		p := f.pieceAt(atom.args[1].number)
		said = p != nil && keepLetters([]*piece{p}, t, atom)
	}
	if said {
		f.sources = append(f.sources, source)
	}
	return said
}

// keepLetters leaves each piece the letters for which t holds, unless some piece would have none.
func keepLetters(pieces []*piece, t, letter *term) bool {
	passing := printable(func(c byte) bool { return t.with(letter, number(int64(c))).isTrue() })
	if slices.ContainsFunc(pieces, func(p *piece) bool { return p.group == nil && !strings.ContainsAny(p.letters, passing) }) {
		return false
	}
	for _, p := range pieces {
		p.letters = printable(func(c byte) bool { return strings.IndexByte(p.letters, c) >= 0 && strings.IndexByte(passing, c) >= 0 })
	}
	return true
}

// pieceAt returns the piece that is a short word's letter at a position, from 1, or nil.
func (f *field) pieceAt(position int64) *piece {
	const longest = 16
	if run := f.pattern.run(); run != nil && run.hi != nil && same(run.lo, run.hi) && run.hi.fixed() && run.hi.number <= longest {
		f.pattern = pattern{spell(strings.Repeat(" ", int(max(1, run.hi.number))))}
		f.pattern.each(func(p *piece) { p.letters = run.letters })
	}
	run := f.pattern[0]
	if len(f.pattern) > 1 || position < 1 || position > int64(len(run)) || slices.ContainsFunc(run[:position], func(p *piece) bool { return p.group != nil || !p.once() }) {
		return nil
	}
	return run[position-1]
}

// listWords makes the pattern the words that t names and allows, if it allows no other.
func (f *field) listWords(t *term) bool {
	var allowed []string
	for _, word := range t.find(quoted) {
		if word.text != "" && t.with(f.value(), word).isTrue() && !slices.Contains(allowed, word.text) {
			allowed = append(allowed, word.text)
		}
	}
	if allowed == nil || t.has(less, atMost) && !t.has(equal) || !t.with(f.value(), words("\n")).isFalse() {
		return false
	}
	f.pattern = nil
	for _, word := range allowed {
		f.pattern = append(f.pattern, spell(word))
	}
	return true
}

func spell(word string) (run []*piece) {
	for i := range len(word) {
		run = append(run, &piece{letters: word[i : i+1], bounds: bounds{lo: number(1), hi: number(1)}})
	}
	return run
}
