package decklog

import "slices"

// A reshape gives each card its own word or row, where the lexer could not.
type reshape struct {
	spell  bool // a row is one word, whose characters are the cards: 312
	period int  // a row has this many words for each card: red 5 blue 3
}

// reshaped learns how to reshape the rows, and returns the sample so.
func (f *file) reshaped() (rows []row) {
	usual, _ := commonest(wordsOf(f.sample), length)
	lines := slices.DeleteFunc(wordsOf(f.sample), func(line []token) bool { return len(line) != len(usual) })
	if f.reshape.spell = areAnagrams(lines); f.log.Columns == nil && len(lines) > 0 {
		f.reshape.period = periodOf(lines[:min(len(lines), 200)])
	}
	for i := range f.sample {
		f.reshape.each(&f.sample[i], func(r *row) { rows = append(rows, *r) })
	}
	f.sample = nil
	return rows
}

func (s reshape) each(r *row, take func(*row)) {
	if s.spell {
		r.spellOut()
	}
	if s.period == 0 || r.beside || len(r.tokens) < 2*s.period {
		take(r)
		return
	}
	gap := max(r.gap, lineGap)
	for words := range slices.Chunk(r.tokens, s.period) {
		take(&row{tokens: joinPairs(words, true), gap: gap, list: true, object: true})
		gap = noGap
	}
}

// periodOf finds after how many words the same sorts of word come round again, or returns 0.
// Cards that merely keep to odd or even places are of one sort, and never come twice.
func periodOf(lines [][]token) int {
	width, table := len(lines[0]), transpose(lines)
	for period := 2; period <= 6 && 2*period <= width; period++ {
		fields, fits, doubled := make([][]token, period), width%period == 0, slices.ContainsFunc(lines, doubles)
		for i, column := range table {
			fields[i%period] = append(fields[i%period], column...)
			fits = fits && sorts(column)&sorts(table[i%period]) != 0 && (width >= 4*period || !unlike(column, table[i%period]))
		}
		for i, field := range fields[1:] {
			fits = fits && (sorts(field)&sorts(fields[i]) == 0 || doubled && (unlike(field, fields[i]) || unlike(fields[i], field)))
		}
		if fits && slices.ContainsFunc(fields, func(field []token) bool { return kinds(field) > 2 }) {
			return period
		}
	}
	return 0
}

// areAnagrams reports whether most lines are one word of the same characters.
func areAnagrams(lines [][]token) bool {
	usual, times := commonest(lines, func(line []token) string { return string(slices.Sorted(slices.Values(characters(line)))) })
	_, same := commonest(lines, fingerprint) // one word that is merely common, as "heads" is, does not count
	return times > 1 && 2*times > len(lines) && (same < times || same == len(lines)) && len(characters(usual)) > 2
}

// characters are those of a line's only word, unless that is a card by its name.
func characters(line []token) []rune {
	if len(line) != 1 || line[0].class != number && line[0].class != prose {
		return nil
	} else if line[0].text != "" {
		return []rune(line[0].text)
	}
	return []rune(line[0].name())
}

func (r *row) spellOut() {
	var cards []token
	for i, c := range characters(r.tokens) {
		for _, t := range parseWord(string(c)) {
			t.line, t.column = r.tokens[0].line, r.tokens[0].column+int32(i)
			cards = append(cards, t)
		}
	}
	if len(cards) > 0 {
		r.tokens = cards
	}
}
