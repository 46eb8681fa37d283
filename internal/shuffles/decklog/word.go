package decklog

import (
	"encoding/json"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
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
		if c.class == number && (len(word) < 3 || word[0] != '0' || strings.Trim(word, digits) != "") {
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

// unescape reads the \u2660 that JSON writers put for ♠.
func unescape(word string) string {
	if strings.Contains(word, `\u`) {
		_ = json.Unmarshal([]byte(`"`+word+`"`), &word) // what is no JSON stays as it is
	}
	return word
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
	if colour, known := parseJoker(strings.ReplaceAll(strings.ReplaceAll(word, "_", ""), "-", "")); known {
		return card{joker, colour}, true
	}
	return parsePlaying(word)
}

func parseRank(word string) (uint16, bool) {
	rank, known := which(word, "1|01|a|ace", "2|02|two", "3|03|three", "4|04|four", "5|05|five", "6|06|six", "7|07|seven",
		"8|08|eight", "9|09|nine", "0|10|t|ten", "11|j|jack", "12|q|queen", "13|k|king", "14")
	return rank + 1, known
}

// which returns the number of the list that holds a word.
func which(word string, lists ...string) (uint16, bool) {
	at := slices.IndexFunc(lists, func(list string) bool {
		return strings.Contains(list, word) && slices.Contains(strings.Split(list, "|"), word)
	})
	return uint16(at), at >= 0
}

func parseSuit(word string) (uint16, bool) {
	return which(word, "c|club|clubs|♣|♧|클럽|클로버", "d|diamond|diamonds|♦|♢|◆|◇|다이아|다이아몬드", // CP949 has no ♦
		"h|heart|hearts|♥|♡|❤|하트", "s|spade|spades|♠|♤|스페이드")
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
	return which(word, "joker|jk|jkr|jo|jok|조커", "joker1|jk1|jokera|redjoker|jokerred|bigjoker|rj|jr",
		"joker2|jk2|jokerb|blackjoker|jokerblack|littlejoker|smalljoker|bj|jb")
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
