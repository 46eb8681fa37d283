package decklog

import (
	"math"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// A pack is the deck that a log's decks were shuffled from.
type pack struct {
	start         []token
	dealt         int // how many cards of each deck are tested
	partial       bool
	copiesUnknown bool
	wrongStart    bool // most decks agree with each other, and not with the start order
	notes         []msg.Message
}

// learnPack works out the pack from the first decks, and from the start order
// if there is one.
func learnPack(decks [][]token, l *layout, start []token) pack {
	v := l.vocabulary
	// A deck with a word that is no card is damaged, and has no say.
	if sound := slices.DeleteFunc(slices.Clone(decks), func(deck []token) bool { return v.firstNonCard(deck) >= 0 }); len(sound) > 0 {
		decks = sound
	}
	usual, times := commonest(decks, fingerprint)
	same := 2*times > len(decks)
	p := pack{start: start}
	switch longest, _ := commonest(decks, length); {
	case start != nil && (len(longest) >= len(start) || same && len(decks) > 2 && 2*len(usual) > max(len(start), 20)):
		p.dealt, p.wrongStart = len(start), agree(decks) && fingerprint(usual) != fingerprint(start)
	case start != nil:
		p.deal(decks)
	case same:
		p.start, p.dealt = arrange(usual, v), len(usual)
	case l.size > 0:
		p.start = arrange(usualCards(decks), v)
		p.dealt = len(p.start)
	default:
		p.deal(decks)
		p.guess(decks, v)
	}
	return p
}

// deal tests as many cards as the shortest deal has. Where a game's rules end
// a deal, the cards past that are no longer a fair sample.
func (p *pack) deal(decks [][]token) {
	byLength := func(a, b []token) int { return len(a) - len(b) }
	shortest, longest := slices.MinFunc(decks, byLength), slices.MaxFunc(decks, byLength)
	// Among deals of one length, a stray short one is damaged.
	if usual, times := commonest(decks, length); 10*times >= 9*len(decks) {
		shortest = usual
	}
	p.partial, p.dealt = true, len(shortest)
	if len(longest) > len(shortest) {
		p.notes = append(p.notes, msg.New("decklog:uneven-deals", len(shortest), len(longest), shortest[0].line))
	}
}

// guess takes the pack behind partial deals to be the cards that they show.
func (p *pack) guess(decks [][]token, v *vocabulary) {
	var seen []token
	copies := map[uint64]int{}
	var doubled, pairs int
	for _, deck := range decks {
		held := make(map[uint64]int, len(deck))
		for i, t := range deck {
			key := fingerprint(deck[i : i+1])
			held[key]++
			if held[key] > copies[key] {
				copies[key]++
				seen = append(seen, t)
			}
		}
		doubled += count(len(held) < len(deck))
		pairs += len(deck) * (len(deck) - 1) / 2
	}
	kinds := len(copies)
	p.start = arrange(seen, v)
	hasJoker := slices.ContainsFunc(seen, func(t token) bool { return t.card == card{joker, 0} })
	// Two packs together would double a card in this many deals.
	twoPacks := -math.Expm1(-float64(pairs)/float64(len(decks)*(2*kinds-1))) * float64(len(decks))
	if !hasJoker && float64(doubled) < twoPacks/4-2 {
		doubled = 0 // so few are damage
	}
	p.copiesUnknown = hasJoker || doubled > 0
	if p.copiesUnknown {
		p.notes = append(p.notes, msg.New("decklog:copies-unknown"))
		return
	}
	p.start = p.start[:min(kinds, len(p.start))]
	p.notes = append(p.notes, msg.New("decklog:cards-seen", kinds))
}

// arrange puts cards in ascending order, and further copies in further packs.
func arrange(cards []token, v *vocabulary) (start []token) {
	left := slices.DeleteFunc(slices.Clone(cards), func(t token) bool { return !v.has(&t) })
	if slices.ContainsFunc(left, token.isText) && v.open {
		// Among letters or names, "J" is no jack.
		slices.SortFunc(left, func(a, b token) int { return compareNames(a.name(), b.name()) })
	} else {
		slices.SortFunc(left, ascending)
	}
	for len(left) > 0 {
		var copies []token
		for i, t := range left {
			if i > 0 && fingerprint(left[i-1:i]) == fingerprint(left[i:i+1]) {
				copies = append(copies, t)
			} else {
				start = append(start, t)
			}
		}
		left = copies
	}
	return start
}
