package decklog

import (
	"encoding/binary"
	"math/bits"
	"strings"
	"unicode/utf8"
)

// A shortWord is what is known of up to seven bytes before a space or comma.
type shortWord struct {
	key    uint64 // the bytes
	isCard bool   // one number or playing card, perhaps in quotes
	quotes int32  // before it
	wide   int    // bytes beyond one for each character
	token  token
}

const shortWordBits = 12

// startsCard spares the try at most punctuation.
func startsCard(b byte) bool { return b >= '0' || b == '"' || b == '\'' }

// readShortCards takes the run of plain cards that comes next, which is most of
// any log. It loads eight bytes, finds the separator among them with no branch,
// and looks up what comes before it in a cache.
func (l *lexer) readShortCards() {
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	buf, tokens, start := l.Ahead(0), l.tokens, l.Here()
	at, column := 0, start.Column
	inLine := uint16(count(len(l.groups) == 1))
	for len(buf)-at >= lookAhead && len(tokens) < maxRowTokens {
		bytes := binary.LittleEndian.Uint64(buf[at:])
		spaces, commas := bytes^ones*' ', bytes^ones*','
		size := bits.TrailingZeros64(((spaces-ones)&^spaces|(commas-ones)&^commas)&highs) / 8
		if size == 0 || size == 8 {
			break
		}
		key := bytes & (1<<(8*size) - 1)
		word := &l.shortWords[key*0x9e3779b97f4a7c15>>(64-shortWordBits)]
		if word.key != key {
			*word = l.learnShortWord(key, buf[at:at+size])
		}
		if !word.isCard || buf[at+size-1] == 0 {
			break
		}
		tokens = append(tokens, word.token)
		t := &tokens[len(tokens)-1]
		t.cell, t.item, t.line, t.column = l.cell, l.item, int32(start.Line), int32(column)+word.quotes
		comma := uint16(count(buf[at+size] == ','))
		l.cell, l.item = l.cell+comma*inLine, l.item+comma
		size += 1 + count(buf[at+size+1] == ' ')
		at, column = at+size, column+size-word.wide
	}
	l.tokens = tokens
	l.Advance(at, column-start.Column)
}

func (l *lexer) learnShortWord(key uint64, bytes []byte) shortWord {
	word := shortWord{key: key, wide: len(bytes) - utf8.RuneCount(bytes)}
	if last := len(bytes) - 1; last > 1 && bytes[0] == bytes[last] && (bytes[0] == '"' || bytes[0] == '\'') {
		bytes, word.quotes = bytes[1:last], 1
	}
	for _, c := range string(bytes) {
		if !strings.ContainsRune("♣♦♥♠\ufe0f", c) && (c < '0' || c > '9') && (c|0x20 < 'a' || c|0x20 > 'z') {
			return word
		}
	}
	if meaning := l.meaning(bytes); len(meaning) == 1 && (meaning[0].class == number || meaning[0].class == playing) {
		word.isCard, word.token = true, meaning[0]
	}
	return word
}
