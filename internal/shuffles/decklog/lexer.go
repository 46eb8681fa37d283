package decklog

import (
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/scan"
)

const (
	// maxWord is where a word is cut short. It holds a deck with no separators.
	maxWord = 512
	// maxMemo bounds the words whose meanings are kept, as timestamps never repeat.
	maxMemo = 4096
)

// A lexer splits a log into rows.
type lexer struct {
	*source
	nesting
	word       []byte
	memo       map[string][]token
	shortWords [1 << shortWordBits]shortWord
}

// readRows calls emit for each row of the text, until that returns an error.
// A row is valid only during the call.
func readRows(s *source, emit func(*row) error) error {
	l := &lexer{source: s, nesting: nesting{emit: emit, groups: []group{{}}}, memo: map[string][]token{}}
	for l.halt == nil {
		l.readShortCards()
		if len(l.tokens) >= maxRowTokens {
			return l.errorAt(l.tokens[l.top().from].pos(), "found over %d words in a row, expected one deck to a line or list", maxRowTokens)
		}
		c, size := l.peek()
		if c == endOfInput {
			return l.finish()
		}
		l.step(c, size)
	}
	return l.halt
}

func (l *lexer) step(c rune, size int) {
	switch {
	case c == '\n' || c == '\r':
		l.breakLine()
		l.endLine(c, size)
	case l.startsComment(c):
		l.commented = true
		l.skipLine()
	case c == 0:
		l.halt = l.errorAt(l.here(), "found a zero byte, expected text; save a spreadsheet as CSV")
	case inWord(c) && (c != '\\' || l.second() == 'u'):
		l.readWord()
	default:
		l.punctuate(c)
		l.advance(size)
	}
}

func (l *lexer) startsComment(c rune) bool {
	if c != '#' && (c != '/' || l.second() != '/') {
		return false
	}
	// Neither a spreadsheet's error nor "Deck #3" is a comment.
	if slices.ContainsFunc([]string{"#N/A", "#REF!", "#NUM!", "#NAME?", "#VALUE!", "#DIV/0!"}, l.startsWith) {
		return false
	}
	return l.top().opener != '"' && (l.second()-'0' > 9 || len(l.tokens) == 0)
}

func inWord(c rune) bool {
	switch c {
	case ' ', '\t', '\n', '\r', ',', ';', '|', ':', '=', '(', ')', '[', ']', '{', '}', '<', '>',
		'"', '\'', '`', '‘', '’', '“', '”', '、', text.EndMark, endOfInput, 0:
		return false
	}
	return true
}

func (l *lexer) punctuate(c rune) {
	l.item += uint16(count(c != ' ' && c != '\''))
	switch c {
	case ',', ';', '\t', '|', '、':
		l.cell += uint16(count(len(l.groups) == 1))
	case ':', '=':
		l.label()
	case '(', '[', '{':
		if len(l.groups) > maxDepth {
			l.halt = l.errorAt(l.here(), "found brackets nested past the limit of %d", maxDepth)
		}
		l.open(c, l.here())
	case ')', ']', '}':
		l.closeBracket(c)
	case '"', '“', '”':
		if l.top().opener == '"' {
			l.close()
		} else {
			l.open('"', l.here())
		}
	}
}

func (l *lexer) readWord() {
	at := l.here()
	l.word = l.word[:0]
	c, size := l.peek()
	for ; inWord(c) && (c != '\\' || l.second() == 'u') || c == ':' && l.inTime(); c, size = l.peek() {
		if len(l.word) < maxWord {
			l.word = utf8.AppendRune(l.word, c)
		}
		l.advance(size)
	}
	meaning := l.meaning(l.word)
	switch {
	case len(meaning) != 1:
	case meaning[0].class == prose && c == '(': // the name in Card('A', 'S')
		return
	case meaning[0].class == number && len(l.tokens) == 0 && l.word[len(l.word)-1] == '.':
		l.labelled = true
		return
	case meaning[0].class == joker && len(l.tokens) > l.top().from:
		meaning = l.colourJoker(meaning)
	}
	for _, t := range meaning {
		t.cell, t.item, t.line, t.column = l.cell, l.item, int32(at.Line), int32(at.Column)
		l.tokens = append(l.tokens, t)
	}
}

func (l *lexer) meaning(word []byte) []token {
	meaning, known := l.memo[string(word)]
	if !known {
		if meaning = parseWord(string(word)); len(l.memo) == maxMemo {
			clear(l.memo)
		}
		l.memo[string(word)] = meaning
	}
	return meaning
}

// inTime reports whether the colon that comes next is one of 12:30.
func (l *lexer) inTime() bool {
	return len(l.word) > 0 && l.word[len(l.word)-1]-'0' <= 9 && l.second()-'0' <= 9
}

// colourJoker makes one card of "Red Joker".
func (l *lexer) colourJoker(meaning []token) []token {
	last := len(l.tokens) - 1
	which, known := parseJoker(strings.ToLower(l.tokens[last].text) + "joker")
	if !known || which == 0 {
		return meaning
	}
	l.tokens = l.tokens[:last]
	return []token{{card: card{joker, which}, text: meaning[0].text}}
}

func (l *lexer) finish() error {
	if err := l.failure(); err != nil {
		return err
	}
	l.breakLine()
	// A list left open was cut short, so what it holds is no deck.
	if open := l.top(); len(l.groups) > 1 && l.halt == nil {
		return unclosedError{l.errorAt(open.at, `found "%c", expected a bracket to close it`, open.opener), len(l.tokens) > open.from}
	}
	return l.halt
}

// An unclosedError comes after the last row, so those before it are whole.
type unclosedError struct {
	placed   *scan.Error
	withDeck bool
}

func (e unclosedError) Error() string { return e.placed.Error() }
