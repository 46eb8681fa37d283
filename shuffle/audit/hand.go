package audit

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// No two people shuffle alike, so a log is not held to one model of theirs cell
// by cell. It must have the profile of some number of passes in some style.

// byHand fits when every deck is plainly the start order, riffled or in packets.
func (e evidence) byHand(seed uint64) []diagnosis {
	if e.cards < 20 { // too few for a profile
		return nil
	}
	riffled, clumped := math.Inf(1), math.Inf(1)
	if -e.z(rising) > noise+math.Sqrt(float64(e.decks))/2 && e.marksEveryDeck(rising) {
		riffled = e.misfit(rising, seed, inverted(unriffles(1)), clumsyRiffle(0.3), clumsyRiffle(0.65))
	}
	// Any shuffle that moves cards only a little keeps some pairs, but as many the wrong way round.
	packets := e.excess(kept) > max(float64(e.cards)/25, 1.6*e.reversedPairs()) && e.mean(kept) < float64(e.cards-2)
	if e.z(kept) > noise && e.marksEveryDeck(kept) && packets {
		clumped = e.misfit(kept, seed, overhand(1, 2), overhand(1, 3), overhand(1, 4), overhand(1, 5), overhand(1, 8), overhand(1, 13), overhand(2, 3), overhand(3, 5), overhand(5, 9))
	}
	switch {
	case min(riffled, clumped) > 1:
		return nil
	case riffled < clumped:
		return diagnose(TooFewRiffles, msg.New("evidence:riffled", figure(e.mean(rising)), figure(e.fair[rising])))
	default:
		return diagnose(OverhandClumps, msg.New("evidence:clumped", figure(e.mean(kept)), figure(e.fair[kept])))
	}
}

// reversedPairs is how many more cards of a deck than is fair lie on the card that began on them.
func (e evidence) reversedPairs() (excess float64) {
	for upper := 1; upper < e.cards; upper++ {
		excess += float64(e.neighbours.counts[upper*e.cards+upper-1])/float64(e.decks) - 1/float64(e.cards)
	}
	return excess
}

// marksEveryDeck reports whether a statistic is off by half a fair deck's own
// spread or more, and not because a few decks are far off and the rest fair.
func (e evidence) marksEveryDeck(s statistic) bool {
	off := e.excess(s) * e.excess(s)
	return off > e.variances[s]/4 && e.variance(s) < 2*e.variances[s]+off/2
}

// misfit is how far the log lies from the nearest style, after as many passes as
// leave the statistic about as far off. Up to 1 is a fit.
func (e evidence) misfit(s statistic, seed uint64, styles ...shuffler) float64 {
	const decks, work, slack = 200, 6000, 0.2
	random, seen, least := rand.New(rand.NewPCG(seed, 0x0ead)), e.profile(), math.Inf(1)
	for _, pass := range styles {
		trial := make([][]int, decks)
		for i := range trial {
			trial[i] = slices.Clone(e.shoe.start)
		}
		for passes, size := 0, math.Inf(1); passes < max(20, work/len(e.shoe.start)) && size > 0.65; passes++ {
			model, counted := e, newSample(e.shoe, seed)
			for _, deck := range trial {
				pass(deck, random)
				counted.add(deck[:e.cards])
			}
			model.view, model.neighbours = counted.view, neighbourTable(counted.view)
			if size = model.excess(s) / e.excess(s); size < 0.65 || size > 1.5 {
				continue
			}
			worst := 0.0
			for i, m := range model.profile() {
				expected := m.excess / size
				off := math.Abs(seen[i].excess - expected)
				if m.fades { // a cut, which many people end with, may hide it
					off = max(0, math.Abs(seen[i].excess)-math.Abs(expected))
				}
				allowed := noise*math.Sqrt(m.variance*(1/float64(e.decks)+1.0/decks)) + slack*math.Abs(expected) + slack/8*math.Abs(e.excess(s))
				worst = max(worst, off/allowed)
			}
			least = min(least, worst)
		}
	}
	return least
}

// A mark is one figure of a profile, for each deck.
type mark struct {
	excess, variance float64
	fades            bool
}

// profile says how far apart the cards that now touch began, where in the deck
// pairs were kept, and how much of the order is left.
func (e evidence) profile() (marks []mark) {
	pairs := func(from, to, nearest, furthest int) {
		var seen, fair float64
		for upper := from; upper < to; upper++ {
			for lower := max(0, upper+nearest); lower <= min(e.cards-1, upper+furthest); lower++ {
				seen, fair = seen+float64(e.neighbours.counts[upper*e.cards+lower])/float64(e.decks), fair+1/float64(e.cards)
			}
		}
		marks = append(marks, mark{excess: seen - fair, variance: max(seen, fair/4, 1e-3)})
	}
	for near := 1; near <= e.cards/3; near *= 2 {
		pairs(0, e.cards, near, 2*near-1)
		pairs(0, e.cards, 1-2*near, -near)
	}
	for third := range 3 {
		pairs(third*e.cards/3, (third+1)*e.cards/3, 1, 1)
	}
	for _, s := range []statistic{rising, descents, inversions, fixed} {
		marks = append(marks, mark{e.excess(s), e.variances[s], s != rising})
	}
	return append(marks, mark{excess: e.meanTilt(), variance: e.variances[rising]})
}
