package decklog

import (
	"maps"
	"math"
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

// A pack is the deck that a log's decks were shuffled from.
type pack struct {
	start         []token
	dealt         int // how many cards of each deck are tested
	partial       bool
	copiesUnknown bool
	misfit        msg.ID // why a deck that does not fit is no mere damage
	notes         []msg.Message
}

// learnPack works out the pack from the first decks, and from the start order
// if there is one.
func learnPack(decks [][]token, l *layout, o Options) pack {
	v, start := l.vocabulary, o.Start
	// A deck with a word that is no card is damaged, and has no say.
	if sound := slices.DeleteFunc(slices.Clone(decks), func(deck []token) bool { return v.firstNonCard(deck) >= 0 }); len(sound) > 0 {
		decks = sound
	}
	usual, times := commonest(decks, fingerprint)
	same := 2*times > len(decks)
	p := pack{start: start}
	switch longest, _ := commonest(decks, length); {
	case start != nil && (len(longest) >= len(start) || o.Form == Decks || o.Form == "" && same && len(decks) > 2 && 2*len(usual) > max(len(start), 20)):
		if p.dealt = len(start); agree(decks) && fingerprint(usual) != fingerprint(start) {
			p.misfit = "decklog:wrong-start"
		}
	case start != nil:
		p.deal(decks)
	case same && len(usual) > 1, o.Form == Decks && (same || times > 1), len(decks) == 1:
		p.start, p.dealt = arrange(usual, v), len(usual)
	case l.size > 0 || o.Form == Decks:
		p.start = arrange(usualCards(decks), v)
		p.dealt = len(p.start)
	default:
		p.deal(decks)
		p.guess(decks, v)
		// Deals as long as the deck, with cards doubled, come from no shuffle.
		if cards := distinct(p.start); p.copiesUnknown && o.Form == "" && p.dealt > 2 && (p.dealt == len(cards) || p.dealt >= 52 && p.dealt%52 == 0) {
			p = pack{start: slices.Repeat(cards, max(1, p.dealt/len(cards))), misfit: "decklog:with-replacement"}
			p.dealt = len(p.start)
		}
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
		for _, t := range deck {
			if held[t.hash()]++; held[t.hash()] > copies[t.hash()] {
				copies[t.hash()]++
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

// areUneven reports whether some cards were dealt far more than others. Jokers
// are known to be fewer, and blackjack has four cards worth 10.
func areUneven(rows []audit.Row) bool {
	rows = slices.DeleteFunc(slices.Clone(rows), func(r audit.Row) bool { return strings.HasPrefix(r.Card, "Joker") })
	fits := func(ten float64) bool {
		var total, shares, squares float64
		for _, r := range rows {
			seen, share := r.Expected*float64(len(r.Counts)), max(1, ten*float64(count(r.Card == "10")))
			total, shares, squares = total+seen, shares+share, squares+seen*seen/share
		}
		return squares*shares/total-total < float64(len(rows))+10+5*math.Sqrt(2*float64(len(rows))) // Pearson's statistic
	}
	return len(rows) > 1 && !fits(1) && !fits(4)
}

// suits returns into how many like suits the cards fall by their names, or 1.
func suits(start []token) int {
	sizes := map[string]int{}
	for _, t := range distinct(start) {
		if first, _, _ := strings.Cut(strings.ReplaceAll(t.text, ",", " "), " "); t.class == playing {
			sizes[string(suitLetters[t.value/ranksPerSuit])]++
		} else if t.isText() {
			sizes[strings.TrimRight(first, digits)+first[:len(first)*count(t.class == compound)]]++
		}
	}
	if all := slices.Collect(maps.Values(sizes)); len(all) > 1 && slices.Min(all) > 1 && slices.Min(all) == slices.Max(all) {
		return len(all)
	}
	return 1
}

// arrange puts cards in ascending order, and further copies in further packs.
func arrange(cards []token, v *vocabulary) []token {
	left := slices.DeleteFunc(slices.Clone(cards), func(t token) bool { return !v.has(&t) })
	if slices.ContainsFunc(left, token.isText) && v.open {
		// Among letters or names, "J" is no jack.
		slices.SortFunc(left, func(a, b token) int { return compareNames(a.name(), b.name()) })
	} else {
		slices.SortFunc(left, ascending)
	}
	return slices.Concat(setsOf(left)...)
}
