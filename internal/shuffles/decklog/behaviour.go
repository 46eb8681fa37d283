package decklog

import (
	"slices"

	"example.com/simpan/shuffle/audit"
)

// These say how a list of words behaves: a deck, or a column down the rows.

// fingerprint is the same for lists that hold the same words in any order.
func fingerprint(words []token) (sum uint64) {
	for _, t := range words {
		sum += t.hash()
	}
	return sum
}

// commonest returns the first of the items with the commonest key, and how many have that key.
func commonest[T any, K comparable](items []T, key func(T) K) (first T, times int) {
	keys, counts := make([]K, len(items)), map[K]int{}
	for i, item := range items {
		keys[i] = key(item)
		counts[keys[i]]++
	}
	for i, k := range keys {
		if counts[k] > times {
			first, times = items[i], counts[k]
		}
	}
	return first, times
}

// agree reports whether most of two or more decks hold the same several cards.
func agree(decks [][]token) bool {
	usual, times := commonest(decks, fingerprint)
	return times > 1 && 2*times > len(decks) && len(usual) > 1
}

// tally counts the copies of each word.
func tally(words []token) map[uint64]int {
	copies := make(map[uint64]int, min(len(words), 64))
	for _, t := range words {
		copies[t.hash()]++
	}
	return copies
}

// setsOf parts words into the first copy of each, the second copies, and so on. There is at least one set.
func setsOf(words []token) [][]token {
	sets, copies := [][]token{nil}, map[uint64]int{}
	for _, t := range words {
		n := copies[t.hash()]
		if copies[t.hash()]++; n == len(sets) {
			sets = append(sets, nil)
		}
		sets[n] = append(sets[n], t)
	}
	return sets
}

func distinct(words []token) []token { return setsOf(words)[0] }
func length(words []token) int       { return len(words) }
func kinds(words []token) int        { return len(tally(words)) }
func doubles(words []token) bool     { return kinds(words) < len(words) }
func identical(a, b []token) bool    { return slices.EqualFunc(a, b, token.is) }

// oftenDouble reports whether rows hold a word twice more often than damage explains.
func oftenDouble(table [][]token) bool {
	return len(table) > 1 && 30*countFunc(transpose(table), doubles) > len(table[0])
}

// transpose turns rows into columns, or back. It returns nil if they are ragged.
func transpose(lines [][]token) (columns [][]token) {
	for _, line := range lines {
		if columns == nil {
			columns = make([][]token, len(line))
		} else if len(line) != len(columns) {
			return nil
		}
		for i, t := range line {
			columns[i] = append(columns[i], t)
		}
	}
	return columns
}

func wordsOf(rows []row) (lines [][]token) {
	for _, r := range rows {
		lines = append(lines, r.tokens)
	}
	return lines
}

// combine makes one column of several.
func combine(table [][]token) (column []token) {
	for _, words := range transpose(table) {
		column = append(column, joinWords(words, compound))
	}
	return column
}

// areSteps reports whether the words rise, each by at most so much.
func areSteps(words []token, most int) bool {
	for i, t := range words {
		if step := int(t.value) - int(words[max(0, i-1)].value); t.isText() || i > 0 && (step < 1 || step > most) {
			return false
		}
	}
	return true
}

// isRun reports whether the words are 0, 1, 2… or 1, 2, 3… in some order.
func isRun(words []token) bool {
	sorted := slices.SortedFunc(slices.Values(words), ascending)
	return sorted[0].class == number && sorted[0].value <= 1 && areSteps(sorted, 1)
}

// isCounter reports whether a column numbers the rows.
func isCounter(column []token) bool {
	return column[0].class == number && len(column) >= 3 && (areSteps(column, 1) || len(column) >= unmistakable && areSteps(column, maxValue))
}

// isKey reports whether each word of a column has one stretch of rows, most of them several.
func isKey(column []token) bool {
	changes := len(slices.CompactFunc(slices.Clone(column), token.is))
	return changes > 1 && changes == kinds(column) && 2*changes <= len(column)
}

// isCyclic reports whether a column goes round the same words, twice or more.
func isCyclic(column []token) bool {
	for period := 1; 2*period <= len(column) && len(column)-period >= unmistakable; period++ {
		if identical(column[period:], column[:len(column)-period]) {
			return true
		}
	}
	return false
}

// stretches cuts a column where the table's key changes, or with no key where a word comes again.
func stretches(column []token, table [][]token, key int) (decks [][]token) {
	from := 0
	for i, t := range column {
		if key >= 0 && !table[key][i].is(table[key][from]) || key < 0 && slices.ContainsFunc(column[from:i], t.is) {
			decks, from = append(decks, column[from:i]), i
		} else if i-from > audit.MaxCards {
			break
		}
	}
	return append(decks, column[from:])
}

// isUnique reports whether a long column seldom repeats itself, as times and IDs do not.
func isUnique(column []token) bool { return len(column) > 20 && 2*kinds(column) > len(column) }

// sorts has a bit each for numbers, playing cards and text.
func sorts(words []token) (bits int) {
	for _, t := range words {
		bits |= [classes]int{number: 1, rankWord: 1 | 4, playing: 2, joker: 7, suitWord: 4, prose: 4}[t.class]
	}
	return bits
}

// unlike reports whether much of one column is words that recur in it, and that the other never has.
func unlike(column, other []token) bool {
	own, others := tally(column), tally(other)
	strange := countFunc(column, func(t token) bool {
		return own[t.hash()]*len(other) > 3*len(column) && own[t.hash()] > 2 && others[t.hash()] == 0
	})
	return strange >= 8 && 5*strange >= len(column)
}

// isAbove reports whether most of a column is numbers larger than any of the others.
func isAbove(column, others []token) bool {
	most := largest(others)
	return len(column) >= unmistakable && 2*countFunc(column, func(t token) bool { return whole(t) > most }) > len(column)
}

func largest(words []token) (most int) {
	for _, t := range words {
		most = max(most, whole(t))
	}
	return most
}
