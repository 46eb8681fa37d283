package decklog

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/simpan/internal/text/scan"
)

// A class is what a word of a log can be. Cards sort in this order.
type class uint8

const (
	number   class = iota // below maxValue
	rankWord              // "Q" or "Queen", with no suit yet
	playing               // a rank with a suit
	joker
	suitWord
	prose
	compound // several fields, as ("red", 5)
	classes
)

const maxValue = 1 << 16

// A card is the meaning of a word. All text has the value 0.
type card struct {
	class class
	value uint16
}

// A token is a word at its place.
type token struct {
	card
	cell         uint16 // how many separators came before it on its line
	item         uint16 // likewise, with those inside brackets and quotes
	line, column int32
	text         string // as written; empty for a number, unless it is like 012
}

func (t token) pos() scan.Pos { return scan.Pos{Line: int(t.line), Column: int(t.column)} }

const (
	suitLetters  = "CDHS"
	ranksPerSuit = 16 // room for ranks from 0, and for an ace as 14
)

var rankLetters = strings.Fields("0 A 2 3 4 5 6 7 8 9 10 J Q K 14 15")

func playingCard(rank, suit uint16) card { return card{playing, suit*ranksPerSuit + rank} }

// isRank reports whether a word can stand for a rank beside a suit.
func (t token) isRank() bool {
	return t.class == rankWord || t.class == number && t.value < ranksPerSuit
}

// isText reports whether a word can be told from others only by its text.
func (t token) isText() bool { return t.class >= suitWord }

func (t token) is(other token) bool {
	return t.card == other.card && (!t.isText() || t.text == other.text)
}

func (t token) hash() uint64 {
	hash := uint64(min(t.class, prose))<<16 | uint64(t.value) + 1
	for i := range len(t.text) * count(t.isText()) {
		hash = hash*1_000_003 + uint64(t.text[i])
	}
	for range 3 {
		hash *= 0x9e3779b97f4a7c15
		hash ^= hash >> 31
	}
	return hash
}

// name is the one spelling of a card, however the log wrote it.
func (t token) name() string {
	switch t.class {
	case number:
		return strconv.Itoa(int(t.value))
	case playing:
		return rankLetters[t.value%ranksPerSuit] + string(suitLetters[t.value/ranksPerSuit])
	case joker:
		return [...]string{"Joker", "Joker1", "Joker2"}[t.value]
	default:
		return t.text
	}
}

// whole returns a word's value, however large, or -1.
func whole(t token) int {
	if t.class == number {
		return int(t.value)
	} else if n, err := strconv.ParseUint(t.text, 10, 40); err == nil {
		return int(n)
	}
	return -1
}

func isWhole(t token) bool { return whole(t) >= 0 }

// ascending orders cards by their names alone, never by where the log has them:
// an order taken from the log would make its first deck look unshuffled.
func ascending(a, b token) int {
	rankOrNumber := func(t token) class { return max(t.class, rankWord) }
	return cmp.Or(cmp.Compare(rankOrNumber(a), rankOrNumber(b)), cmp.Compare(a.value, b.value), compareNames(a.name(), b.name()))
}

// compareNames puts "R2" before "R10".
func compareNames(a, b string) int {
	for a != "" && b != "" {
		numberA, numberB := len(a)-len(strings.TrimLeft(a, digits)), len(b)-len(strings.TrimLeft(b, digits))
		if numberA > 0 && numberB > 0 && numberA != numberB || a[0] != b[0] {
			return cmp.Or(cmp.Compare(numberA, numberB)*count(numberA > 0 && numberB > 0), cmp.Compare(a[0], b[0]))
		}
		a, b = a[1:], b[1:]
	}
	return len(a) - len(b)
}

const digits = "0123456789"

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

func countFunc[T any](items []T, counts func(T) bool) (n int) {
	for _, item := range items {
		n += count(counts(item))
	}
	return n
}
