package decklog

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf16"
	"unicode/utf8"
)

// parseWord returns what a word stands for: usually one token, none for a word
// that carries nothing, and several for a hand written as "AsKd".
func parseWord(word string) []token {
	// A log can have millions of times; a word that was cut short has lost cards.
	if strings.Contains(word, ":") || len(word) >= maxWord {
		return []token{{card: card{class: prose}, text: word}}
	}
	word = strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Variation_Selector, c) {
			return -1
		}
		return c
	}, unescape(word))
	lower := strings.ToLower(strings.TrimSuffix(word, "."))
	if slices.Contains([]string{"of", "nan", "none", "null"}, lower) || strings.Trim(lower, "-_*+~./>–—•·…→") == "" {
		return nil
	}
	if c, known := parseCard(lower); known {
		if c.class == number && !hasLeadingZero(word) {
			word = ""
		}
		return []token{{card: c, text: word}}
	}
	if chain := parseChain(lower); chain != nil {
		return chain
	}
	if hand := parseHand(lower); hand != nil {
		return hand
	}
	return []token{{card: card{class: prose}, text: word}}
}

func hasLeadingZero(word string) bool {
	return len(word) > 2 && word[0] == '0' && strings.Trim(word, digits) == ""
}

// unescape reads the \u2660 that JSON writers put for ♠.
func unescape(word string) string {
	parts := strings.Split(word, `\u`)
	units := utf16.Encode([]rune(parts[0]))
	for _, part := range parts[1:] {
		unit, err := strconv.ParseUint(part[:min(4, len(part))], 16, 16)
		if err != nil || len(part) < 4 {
			return word
		}
		units = append(append(units, uint16(unit)), utf16.Encode([]rune(part[4:]))...)
	}
	return string(utf16.Decode(units))
}

func parseCard(word string) (card, bool) {
	// Spreadsheets write 3 as 3.0, and NumPy as 3.000e+00.
	if word[0]-'0' <= 9 && strings.Trim(word, digits+".e+") == "" {
		value, err := strconv.ParseFloat(word, 64)
		return card{number, uint16(min(value, maxValue-1))}, err == nil && value < maxValue && value == math.Trunc(value)
	}
	word = strings.TrimPrefix(strings.TrimPrefix(word, "suit."), "rank.") // an enum's member
	if rank, known := parseRank(word); known && !strings.ContainsAny(word, digits) {
		return card{rankWord, rank}, true
	}
	if suit, known := parseSuit(word); known {
		return card{suitWord, suit}, true
	}
	if c, known := parseGlyph(word); known {
		return c, true
	}
	if which, known := parseJoker(strings.ReplaceAll(strings.ReplaceAll(word, "_", ""), "-", "")); known {
		return card{joker, which}, true
	}
	return parsePlaying(word)
}

func parseRank(word string) (uint16, bool) {
	if word != "" && len(word) <= 2 && strings.Trim(word, digits) == "" {
		value, _ := strconv.Atoi(word) // two digits at most
		if value == 0 {                // "0h" is the ten
			value = 10
		}
		return uint16(value), value <= 14
	}
	if len(word) == 1 {
		rank := strings.Index("a        tjqk", word) + 1
		return uint16(rank), rank > 0
	}
	names := []string{"ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen", "king"}
	rank := slices.Index(names, word) + 1
	return uint16(rank), rank > 0
}

func parseSuit(word string) (uint16, bool) {
	switch word {
	case "c", "club", "clubs", "♣", "♧", "클럽", "클로버":
		return 0, true
	case "d", "diamond", "diamonds", "♦", "♢", "◆", "◇", "다이아", "다이아몬드": // CP949 has no ♦
		return 1, true
	case "h", "heart", "hearts", "♥", "♡", "❤", "하트":
		return 2, true
	case "s", "spade", "spades", "♠", "♤", "스페이드":
		return 3, true
	}
	return 0, false
}

// parseGlyph reads Unicode's pictures of cards, which have a knight after the jack.
func parseGlyph(word string) (card, bool) {
	const aceOfSpades, knight = '🂡', 12
	glyph := []rune(word)
	if len(glyph) != 1 || glyph[0] < aceOfSpades || glyph[0] >= aceOfSpades+63 {
		return card{}, false
	}
	suit, rank := 3-uint16(glyph[0]-aceOfSpades)/16, uint16(glyph[0]-aceOfSpades)%16+1
	switch {
	case rank == 15:
		return card{joker, (suit + 2) % 3}, true
	case rank > knight:
		return playingCard(rank-1, suit), rank < 15
	default:
		return playingCard(rank, suit), rank != knight
	}
}

func parseJoker(word string) (uint16, bool) {
	switch word {
	case "joker", "jk", "jkr", "jo", "jok", "조커":
		return 0, true
	case "joker1", "jk1", "jokera", "redjoker", "jokerred", "bigjoker", "rj", "jr":
		return 1, true
	case "joker2", "jk2", "jokerb", "blackjoker", "jokerblack", "littlejoker", "smalljoker", "bj", "jb":
		return 2, true
	}
	return 0, false
}

// parsePlaying reads a rank and a suit in either order: "10h", "♠a", "ace_of_spades".
func parsePlaying(word string) (card, bool) {
	const longest = len("queen_of_diamonds")
	for cut := 1; cut < len(word) && len(word) <= longest; cut++ {
		left, right := word[:cut], strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(word[cut:], "_-"), "of"), "_-")
		for range 2 {
			rank, isRank := parseRank(left)
			if suit, isSuit := parseSuit(right); isRank && isSuit {
				return playingCard(rank, suit), true
			}
			left, right = right, left
		}
	}
	return card{}, false
}

// parseHand reads cards with nothing between them.
func parseHand(word string) (hand []token) {
	for word != "" {
		rankEnd := 1 + count(strings.HasPrefix(word, "10"))
		_, suitSize := utf8.DecodeRuneInString(word[rankEnd:])
		suitEnd := rankEnd + suitSize
		rank, isRank := parseRank(word[:rankEnd])
		suit, isSuit := parseSuit(word[rankEnd:suitEnd])
		if !isRank || !isSuit {
			return nil
		}
		hand, word = append(hand, token{card: playingCard(rank, suit), text: word[:suitEnd]}), word[suitEnd:]
	}
	return hand
}

// parseChain reads cards joined by hyphens or slashes. Three numbers are a date.
func parseChain(word string) (chain []token) {
	for part := range strings.FieldsFuncSeq(word, func(c rune) bool { return c == '-' || c == '/' }) {
		c, known := parseCard(part)
		if !known || c.class != number && c.class != playing {
			return nil
		}
		chain = append(chain, token{card: c})
	}
	if len(chain) < 2 || chain[0].class == number && len(chain) < 4 {
		return nil
	}
	return chain
}

// areAnagrams reports whether most rows are one word of the same characters, as
// when a small deck is printed as 312 or CAB.
func areAnagrams(rows []row) bool {
	usual, times := commonest(rows, row.sortedCharacters)
	characters := []rune(usual.sortedCharacters())
	return times > 1 && 2*times > len(rows) && len(characters) > 2
}

// characters are those of a row's only word, unless that is a card by its name.
func (r row) characters() []rune {
	if len(r.tokens) != 1 || r.tokens[0].class != number && r.tokens[0].class != prose {
		return nil
	}
	return []rune(cmp.Or(r.tokens[0].text, r.tokens[0].name()))
}

func (r row) sortedCharacters() string {
	characters := r.characters()
	slices.Sort(characters)
	return string(characters)
}

// spellOut makes a card of each character of a row's only word.
func (r *row) spellOut() {
	var cards []token
	for i, c := range r.characters() {
		for _, t := range parseWord(string(c)) {
			t.line, t.column = r.tokens[0].line, r.tokens[0].column+int32(i)
			cards = append(cards, t)
		}
	}
	if len(cards) > 0 {
		r.tokens = cards
	}
}
