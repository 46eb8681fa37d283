package decklog

import (
	"cmp"
	"strconv"
	"strings"

	"example.com/simpan/internal/scan"
)

// A class is what a word of a log can be. Cards sort in this order.
type class uint8

const (
	number   class = iota // below maxValue
	rankWord              // "Q" or "Queen", with no suit yet
	pair                  // two numbers that make one card
	playing               // a rank with a suit
	joker
	suitWord
	text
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
	line, column int32
	text         string // as written; empty for a number
}

func (t token) pos() scan.Pos { return scan.Pos{Line: int(t.line), Column: int(t.column)} }

const (
	suitLetters  = "CDHS"
	ranksPerSuit = 16 // room for ranks from 0, and for an ace as 14
)

func playingCard(rank, suit uint16) card { return card{playing, suit*ranksPerSuit + rank} }

// rank returns the rank that a token can stand for beside a suit.
func (t token) rank() (uint16, bool) {
	return t.value, t.class == rankWord || t.class == number && t.value < ranksPerSuit
}

// name is the one spelling of a card, however the log wrote it.
func (t token) name() string {
	switch t.class {
	case number:
		return strconv.Itoa(int(t.value))
	case pair:
		return "(" + strconv.Itoa(int(t.value>>8)) + "," + strconv.Itoa(int(t.value&0xff)) + ")"
	case playing:
		rank := strconv.Itoa(int(t.value % ranksPerSuit))
		if letter := "-A---------JQK--"[t.value%ranksPerSuit]; letter != '-' {
			rank = string(letter)
		}
		return rank + string(suitLetters[t.value/ranksPerSuit])
	case joker:
		return [...]string{"Joker", "Joker1", "Joker2"}[t.value]
	default:
		return t.text
	}
}

// ascending orders cards by their names alone, never by where the log has them:
// an order taken from the log would make its first deck look unshuffled.
func ascending(a, b token) int {
	rankOrNumber := func(t token) class { return max(t.class, rankWord) }
	return cmp.Or(cmp.Compare(rankOrNumber(a), rankOrNumber(b)), cmp.Compare(a.value, b.value), compareNames(a.name(), b.name()))
}

// compareNames puts "R2" before "R10".
func compareNames(a, b string) int {
	stemA, stemB := strings.TrimRight(a, digits), strings.TrimRight(b, digits)
	return cmp.Or(strings.Compare(stemA, stemB), cmp.Compare(len(a), len(b)), strings.Compare(a, b))
}

const digits = "0123456789"

// joinPairs turns each rank beside a suit into one card, in place. A suit's bare
// letter may be a card in its own right, so it is joined only if all can be.
func joinPairs(tokens []token) []token {
	first, last, suits, letters := -1, -1, 0, false
	for i, t := range tokens {
		if t.class == suitWord {
			if suits++; first < 0 {
				first = i
			}
			last, letters = i, letters || len(t.text) == 1
		}
	}
	if suits == 0 {
		return tokens
	}
	isRank := func(i int) bool {
		if i < 0 || i >= len(tokens) {
			return false
		}
		_, is := tokens[i].rank()
		return is
	}
	side := -1
	if isRank(last+1) && (!isRank(first-1) || tokens[first-1].cell != tokens[first].cell && tokens[last+1].cell == tokens[last].cell) {
		side = 1
	}
	for i, t := range tokens {
		if letters && t.class == suitWord && (!isRank(i+side) || 2*suits < len(tokens)-count(len(tokens) > 4)) {
			return tokens
		}
	}
	joined := tokens[:0]
	for i := 0; i < len(tokens); i++ {
		t, rank, suit := tokens[i], i+count(side > 0), i+count(side < 0)
		if isRank(rank) && suit < len(tokens) && tokens[suit].class == suitWord {
			t.card = playingCard(tokens[rank].value, tokens[suit].value)
			t.text = t.name()
			i++
		}
		joined = append(joined, t)
	}
	return joined
}

func isPair(tokens []token) bool {
	return len(tokens) == 2 && tokens[0].class == number && tokens[1].class == number && tokens[0].value|tokens[1].value < 256
}

// joinNumbers makes one card of a pair.
func joinNumbers(two []token) token {
	joined := two[0]
	joined.card = card{pair, two[0].value<<8 | two[1].value}
	return joined
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
