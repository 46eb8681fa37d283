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

var (
	rankNames = spellings(1, "1|01|a|ace", "2|02|two", "3|03|three", "4|04|four", "5|05|five", "6|06|six", "7|07|seven",
		"8|08|eight", "9|09|nine", "0|10|t|ten", "11|j|jack", "12|q|queen", "13|k|king", "14")
	suitNames = spellings(0, "c|club|clubs|♣|♧|클럽|클로버", "d|diamond|diamonds|♦|♢|◆|◇|다이아|다이아몬드", // CP949 has no ♦
		"h|heart|hearts|♥|♡|❤|하트", "s|spade|spades|♠|♤|스페이드")
	jokerNames = spellings(0, "joker|jk|jkr|jo|jok|조커|🃏", "joker1|jk1|jokera|redjoker|jokerred|bigjoker|rj|jr|🂿",
		"joker2|jk2|jokerb|blackjoker|jokerblack|littlejoker|smalljoker|bj|jb|🃟")
	// glyphs are Unicode's pictures of cards, in ascending order.
	glyphs = strings.Split("🃑🃒🃓🃔🃕🃖🃗🃘🃙🃚🃛🃝🃞🃁🃂🃃🃄🃅🃆🃇🃈🃉🃊🃋🃍🃎🂱🂲🂳🂴🂵🂶🂷🂸🂹🂺🂻🂽🂾🂡🂢🂣🂤🂥🂦🂧🂨🂩🂪🂫🂭🂮", "")
)

// spellings gives each word the number of its list.
func spellings(first uint16, lists ...string) map[string]uint16 {
	values := map[string]uint16{}
	for i, list := range lists {
		for word := range strings.SplitSeq(list, "|") {
			values[word] = first + uint16(i)
		}
	}
	return values
}

// parseWord returns what a word stands for: usually one token, none for a word
// that carries nothing, and several for a hand written as "AsKd".
func parseWord(word string) []token {
	// A log can have millions of times; a word that was cut short has lost cards.
	if strings.Contains(word, ":") || len(word) >= maxWord {
		return []token{{card: card{class: prose}, text: word}}
	}
	if strings.Contains(word, `\u`) { // JSON writers put \u2660 for ♠
		_ = json.Unmarshal([]byte(`"`+word+`"`), &word) // what is no JSON stays as it is
	}
	word = strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Variation_Selector, c) {
			return -1
		}
		return c
	}, word)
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

func parseCard(word string) (card, bool) {
	// Spreadsheets write 3 as 3.0, and NumPy as 3.000e+00.
	if word[0]-'0' <= 9 && strings.Trim(word, digits+".e+") == "" {
		value, err := strconv.ParseFloat(word, 64)
		return card{number, uint16(min(value, maxValue-1))}, err == nil && value < maxValue && value == math.Trunc(value)
	}
	word = strings.TrimPrefix(strings.TrimPrefix(word, "suit."), "rank.") // an enum's member
	if rank, known := rankNames[word]; known && !strings.ContainsAny(word, digits) {
		return card{rankWord, rank}, true
	}
	if suit, known := suitNames[word]; known {
		return card{suitWord, suit}, true
	}
	if at := slices.Index(glyphs, word); at >= 0 {
		return playingCard(uint16(at%13+1), uint16(at/13)), true
	}
	if colour, known := jokerNames[strings.ReplaceAll(strings.ReplaceAll(word, "_", ""), "-", "")]; known {
		return card{joker, colour}, true
	}
	return parsePlaying(word)
}

// parsePlaying reads a rank and a suit in either order: "10h", "♠a", "ace_of_spades".
func parsePlaying(word string) (card, bool) {
	const longest = len("queen_of_diamonds")
	for cut := 1; cut < len(word) && len(word) <= longest; cut++ {
		left, right := word[:cut], strings.TrimLeft(strings.TrimPrefix(strings.TrimLeft(word[cut:], "_-"), "of"), "_-")
		for range 2 {
			rank, isRank := rankNames[left]
			if suit, isSuit := suitNames[right]; isRank && isSuit {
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
		rank, isRank := rankNames[word[:rankEnd]]
		suit, isSuit := suitNames[word[rankEnd:suitEnd]]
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
