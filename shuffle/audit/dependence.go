package audit

import (
	"math"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// These explain decks that depend on each other.

// chained reports whether each deck of a biased log depends on the one before.
// Independent decks, however biased, look no worse relative to each other than as they are.
func (b *battery) chained() bool {
	switch worst := b.worstTest().name.ID; {
	case b.relative.decks == 0 || worst == otherStartsTest.ID:
		return false
	case worst == sharedTest.ID:
		return true
	default:
		// From a wrong start order the decks seem better than they are.
		asDealt := max(b.asDealt.strength(), b.under(b.byHand()).strength())
		return b.relative.cards > 1 && (b.relative.strength() > 1.2*asDealt && !b.onlyParity() || b.stepStandsOut())
	}
}

// onlyParity reports whether all decks are odd, or all even, which makes every step even.
func (b *battery) onlyParity() bool {
	return b.asDealt.variance(odd) == 0 && b.relative.strength() == math.Abs(b.relative.z(odd))
}

// stepStandsOut reports whether cards go from one place to another between decks
// more often than their liking for the two places explains.
func (b *battery) stepStandsOut() bool {
	step, decks := b.relative.positions.peak(), float64(b.asDealt.decks)
	if !b.shoe.plain() || step.count < step.mean {
		return false
	}
	chance := 0.0
	for row := range slices.Chunk(b.asDealt.positions.counts, b.asDealt.cards) {
		chance += float64(row[step.row]) * float64(row[step.column]) / (decks * decks)
	}
	return step.count > 2*chance*decks && binomialTail(b.relative.decks, int(step.count), chance) < 1e-9
}

// strength is the most standard deviations by which anything in the view is off.
func (e evidence) strength() (most float64) {
	for s := range statistics {
		most = max(most, math.Abs(e.z(s)))
	}
	for _, t := range []table{e.positions, e.neighbours} {
		if e.decks > 1 && e.cards > 2 {
			z, _ := t.spread()
			most = max(most, z)
		}
		most = max(most, math.Sqrt(-2*math.Log(max(t.peak().p, 1e-8))))
	}
	return most
}

// fewSeeds fits when decks repeat although each looks well shuffled.
func (b *battery) fewSeeds() []diagnosis {
	if !slices.ContainsFunc(b.tests, func(t outcome) bool { return t.failed && t.name.ID == repeatsTest.ID }) {
		return nil
	}
	// Another fault makes a repeat or two far likelier than they are after a fair shuffle.
	if b.repeated < 3 && b.worstTest().name.ID != repeatsTest.ID {
		return nil
	}
	decks := len(b.repeats)
	pool := poolSize(decks, b.repeated)
	// Another fault may come with it, so only a gross one rules it out.
	for _, e := range []evidence{b.asDealt, b.under(b.byHand())} {
		// So do a few decks that are hardly shuffled, and repeat for that reason.
		if !e.looksShuffled(decks, pool) || max(e.variance(kept), e.variance(fixed)) > 3+10/math.Sqrt(pool) {
			return nil
		}
	}
	steps, different := b.relative, decks-b.repeated
	fair, second, _ := b.asDealt.positions.traces()
	lopsided := b.asDealt.positions.pearson() > (fair+noise*math.Sqrt(2*second))*(1+float64(decks)/pool)
	switch {
	case steps.decks > 0 && steps.excess(kept) > 2*max(0, steps.excess(fixed))+float64(steps.cards)/4, // decks that are mere cuts of each other
		pool*b.sameDeal > 0.2, lopsided && b.sameDeal > 1e-9, // in a small deck, any strong bias leaves few orders
		b.sameDeal > 1e-3 && steps.excess(fixed) < float64(steps.cards)/4, // and only a clock repeats them in a row
		different > 10 && b.commonest > 3 && 2*b.commonest > b.repeated:   // one deck that keeps coming back, which is no stock of many
		return nil
	}
	return diagnose(FewSeeds, msg.New("evidence:repeats", decks, b.repeated, rounded(pool)))
}

// looksShuffled reports whether decks drawn from so large a pool have no gross fault.
func (e evidence) looksShuffled(decks int, pool float64) bool {
	return !slices.ContainsFunc([]statistic{rising, descents, kept, fixed, inversions}, func(s statistic) bool {
		return math.Abs(e.excess(s)) > math.Sqrt(e.variances[s])*(0.5+(noise+1)*math.Sqrt(1/float64(decks)+1/pool))
	})
}

// oneSeed fits when every deck is the same, or the same step from the last. If
// that is a cut or a faro, there may be no generator at all.
func (e evidence) oneSeed() []diagnosis {
	if e.decks < 2 || len(e.heldPlaces()) < e.cards || !e.looksShuffled(e.decks, 1) {
		return nil
	}
	return diagnose(FewSeeds, msg.New("evidence:one-seed"))
}

// relatedSeeds fits when the card at one end of the deck walks through the start
// order in even strides. That is what the first draws of a simple generator do
// when its seed goes up by the same amount for each deck.
func (b *battery) relatedSeeds() []diagnosis {
	dealt, kinds, steps := b.shoe.dealt, len(b.shoe.cards), b.relative
	// A run of decks that is played again repeats its strides, and so do cuts at one place.
	replayed := 20*b.repeated > steps.decks && b.sameDeal < 1e-9
	if steps.decks < 2 || kinds < 8 || replayed || b.sorted() || b.shoe.plain() && steps.excess(kept) > float64(dealt)/2 {
		return nil
	}
	for _, g := range b.guesses {
		for _, place := range []int{0, dealt - 1, 1, dealt - 2, 2, dealt - 3} {
			if place < 0 || place >= dealt || g.reversed {
				continue
			}
			cards, places := b.column(place), g.renumbering()
			seen, strides := make([]float64, kinds), make([]int, kinds)
			for i, kind := range cards {
				seen[places[kind]] += 1 / float64(len(cards))
				strides[(places[kind]-places[cards[max(0, i-1)]]+kinds)%kinds]++
			}
			moves, most := len(cards)-strides[0], slices.Max(strides[1:])
			stride := 1 + slices.Index(strides[1:], most)
			// The chance of that stride if the same cards came in any order.
			var chance, same float64
			for kind, share := range seen {
				chance, same = chance+share*seen[(kind+stride)%kinds], same+share*share
			}
			chance /= max(1-same, 1e-9)
			if float64(most) > float64(moves)*max(0.15, 4*chance) && binomialTail(moves, most, chance) < 1e-8 {
				return diagnose(RelatedSeeds, msg.New("evidence:strides", place+1, stride, most, moves, figure(chance*float64(moves))))
			}
		}
	}
	return nil
}

// column returns the kind at one place of each of the first few thousand decks.
func (b *battery) column(place int) (kinds []int) {
	for at := place; at < len(b.kept) && len(kinds) < 2000; at += b.shoe.dealt {
		kinds = append(kinds, int(b.kept[at]))
	}
	return kinds
}

// sorted reports whether the decks come grouped by their first two cards, as after sorting the log.
func (b *battery) sorted() bool {
	firsts, seconds := b.column(0), b.column(min(1, b.shoe.dealt-1))
	seen, groups := map[[2]int]bool{}, 1
	for i, first := range firsts {
		whole, part, last := [2]int{first, -1}, [2]int{first, seconds[i]}, max(0, i-1)
		if first != firsts[last] && seen[whole] || seconds[i] != seconds[last] && seen[part] {
			return false
		}
		seen[whole], seen[part], groups = true, true, groups+count(first != firsts[last])
	}
	return groups > 3 && 4*groups <= 3*len(firsts)
}

// weakReshuffle fits when the last deck's order survives all through the next.
func (b *battery) weakReshuffle() []diagnosis {
	e, worst := b.relative, b.worstTest()
	step := e.positions.peak()
	oneStep := math.Abs(step.count-step.mean) / float64(e.decks)
	// Related seeds, or a sorted log, tie only a few places.
	widespread := max(e.z(fixed), e.z(kept)) > noise && max(e.excess(fixed), e.excess(kept)) > 5*oneStep
	if b.sorted() || !widespread || 10*b.repeated > e.decks || b.shoe.partial() {
		return nil
	}
	return []diagnosis{{cause: WeakReshuffle, reshuffled: true, evidence: msg.New("evidence:dependent", worst.name, worst.finding)}}
}
