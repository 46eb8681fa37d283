package decklog

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const (
	// maxWord is where a word is cut short. It holds a deck with no separators.
	maxWord = 512
	// maxMemo bounds the words whose meanings are kept, as timestamps never repeat.
	maxMemo = 4096
	// lookAhead is how much of the input is at hand before each character.
	lookAhead = 32
)

// A lexer splits a log into rows.
type lexer struct {
	*scan.Cursor
	nesting
	word       []byte
	memo       map[string][]token
	shortWords [1 << shortWordBits]shortWord
}

// readRows calls emit for each row of the text, until that returns an error.
// A row is valid only during the call. A list left open gives a *DamagedError.
func readRows(cursor *scan.Cursor, emit func(*row) error) error {
	l := &lexer{Cursor: cursor, nesting: nesting{emit: emit, groups: []group{{}}}, memo: map[string][]token{}}
	for l.err == nil {
		if ahead := l.Ahead(lookAhead); len(ahead) > 0 && startsCard(ahead[0]) {
			l.readShortCards()
		}
		if len(l.tokens) >= maxRowTokens {
			return l.ErrorAt(l.tokens[l.top().from].pos(), "decklog:long-row", maxRowTokens)
		}
		c, size := l.peek()
		if c == scan.EndOfInput {
			return l.finish()
		}
		l.step(c, size)
	}
	return l.err
}

// peek is Peek, but a tab stays, as it parts cells, and colour codes are passed over.
func (l *lexer) peek() (rune, int) {
	for {
		ahead := l.Ahead(lookAhead)
		if len(ahead) > 0 && (ahead[0]-' ' < utf8.RuneSelf-' ' || ahead[0] == '\t') {
			return rune(ahead[0]), 1
		}
		if !l.skipColour(ahead[:min(len(ahead), lookAhead)]) {
			return l.Peek()
		}
	}
}

// skipColour steps over a terminal's colour code, such as makes a heart red.
func (l *lexer) skipColour(ahead []byte) bool {
	code, escaped := bytes.CutPrefix(ahead, []byte("\x1b["))
	if !escaped {
		return false
	}
	rest, ended := bytes.CutPrefix(bytes.TrimLeft(code, digits+";"), []byte("m"))
	size := (len(ahead) - len(rest)) * count(ended)
	l.Advance(size, size)
	return ended
}

// startsWith reports whether a short ASCII text comes next, after a peek.
func (l *lexer) startsWith(text string) bool { return bytes.HasPrefix(l.Ahead(0), []byte(text)) }

// second returns the byte after a one-byte character that was peeked, or 0.
func (l *lexer) second() byte {
	if ahead := l.Ahead(2); len(ahead) > 1 {
		return ahead[1]
	}
	return 0
}

func (l *lexer) step(c rune, size int) {
	switch {
	case c == '\n' || c == '\r':
		l.breakLine()
		l.NextLine(size + count(l.startsWith("\r\n")))
	case (c == '#' || c == '/' && l.second() == '/') && l.startsComment():
		l.commented = true
		for ; c != '\n' && c != '\r' && c != scan.EndOfInput; c, size = l.peek() {
			l.Advance(size, 1)
		}
	case c == 0:
		l.err = l.ErrorAt(l.Here(), "decklog:zero-byte")
	case inWord(c) && (c != '\\' || l.second() == 'u'):
		l.readWord()
	default:
		l.punctuate(c)
		l.Advance(size, 1)
	}
}

// startsComment reports whether the # or // that comes next does.
func (l *lexer) startsComment() bool {
	// Neither a spreadsheet's error, Ruby's #<Card> nor "Deck #3" is a comment.
	if slices.ContainsFunc([]string{"#<", "#N/A", "#REF!", "#NUM!", "#NAME?", "#VALUE!", "#DIV/0!"}, l.startsWith) {
		return false
	}
	return l.top().opener != '"' && (l.second()-'0' > 9 || len(l.tokens) == 0)
}

func inWord(c rune) bool {
	switch c {
	case ' ', '\t', '\n', '\r', ',', ';', '|', ':', '=', '(', ')', '[', ']', '{', '}', '<', '>',
		'"', '\'', '`', '‘', '’', '“', '”', '、', text.EndMark, scan.EndOfInput, 0:
		return false
	}
	return true
}

func (l *lexer) punctuate(c rune) {
	switch c {
	case ',', ';', '\t', '|', '、':
		l.cell += uint16(count(len(l.groups) == 1))
	case ':', '=':
		l.label()
	case '(', '[', '{':
		if len(l.groups) > maxDepth {
			l.err = l.ErrorAt(l.Here(), "scan:too-deep", maxDepth)
		}
		l.open(c, l.Here())
	case ')', ']', '}':
		l.closeBracket(c)
	case '"', '“', '”':
		if l.top().opener == '"' {
			l.close()
		} else {
			l.open('"', l.Here())
		}
	}
	l.item += uint16(count(!strings.ContainsRune(` '"“”)]}`, c)))
}

func (l *lexer) readWord() {
	// The letters that begin a word such as "Diamonds" need no look at each.
	at, ahead, letters := l.Here(), l.Ahead(0), 0
	for letters < min(len(ahead), maxWord) && (ahead[letters]|0x20)-'a' < 26 {
		letters++
	}
	l.word = append(l.word[:0], ahead[:letters]...)
	l.Advance(letters, letters)
	c, size := l.peek()
	for ; inWord(c) && (c != '\\' || l.second() == 'u') || c == ':' && l.inTime(); c, size = l.peek() {
		if len(l.word) < maxWord {
			l.word = utf8.AppendRune(l.word, c)
		}
		l.Advance(size, 1)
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
		meaning = parseWord(string(word))
		if len(l.memo) == maxMemo {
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
	colour := jokerNames[strings.ToLower(l.tokens[last].text)+"joker"]
	if colour == 0 {
		return meaning
	}
	l.tokens = l.tokens[:last]
	return []token{{card: card{joker, colour}, text: meaning[0].text}}
}

func (l *lexer) finish() error {
	if err := l.Failure(); err != nil {
		return err
	}
	l.breakLine()
	// A list left open was cut short, so what it holds is no deck.
	if open := l.top(); len(l.groups) > 1 && l.err == nil {
		return &DamagedError{&scan.Error{File: l.Name, Pos: open.at, Cause: msg.New("decklog:unclosed", open.opener)}, len(l.tokens) == open.from}
	}
	return l.err
}
