package audit

import (
	"math"

	"example.com/simpan/internal/text/msg"
)

// bySignature looks for the faults that take too many forms to simulate, such
// as a person's way of shuffling, by the mark that all their forms leave.
func (e evidence) bySignature(chained bool) []diagnosis {
	cell, places := e.positions.peak(), e.heldPlaces()
	held := msg.New("evidence:held", e.kindName(cell.row), cell.column+1, int(cell.count), e.decks, figure(cell.mean))
	// A place that changes only slowly from deck to deck is a mark of related seeds.
	mayBeHeld := !chained && cell.p < 0.01
	switch {
	case e.shoe.plain() && e.mean(fixed) == float64(e.cards):
		return diagnose(HeldCard, msg.New("evidence:unshuffled"))
	case e.decks > 1 && places == e.cards: // every deck is the same, or the same step from the last
		return diagnose(FewSeeds, msg.New("evidence:one-seed"))
	case mayBeHeld && cell.count >= 0.95*float64(e.decks): // a card all but never leaves one place
		if places > 1 {
			held = msg.Join(" ", held, msg.New("evidence:held-places", places))
		}
		return diagnose(HeldCard, held)
	case e.riffled():
		return diagnose(TooFewRiffles, msg.New("evidence:riffled", figure(e.mean(rising)), figure(e.fair[rising])))
	case e.clumped():
		return diagnose(OverhandClumps, msg.New("evidence:clumped", figure(e.mean(kept)), figure(e.fair[kept])))
	case mayBeHeld && e.oftenHeld(cell):
		return diagnose(HeldCard, held)
	}
	return nil
}

// excess is how far a statistic's mean per deck lies above the fair one.
func (e evidence) excess(s statistic) float64 {
	return e.mean(s) - e.fair[s]
}

// z is the excess in standard errors.
func (e evidence) z(s statistic) float64 {
	if e.cards < 2 {
		return 0
	}
	return e.excess(s) / math.Sqrt(e.variances[s]/float64(e.decks))
}

// riffled fits when too few rising sequences is by far the clearest sign.
func (e evidence) riffled() bool {
	sign := -e.z(rising)
	others := max(math.Abs(e.z(descents)), math.Abs(e.z(inversions)), math.Abs(e.z(fixed)), -e.z(cycles))
	return sign > noise-0.5 && others < sign/2+1 && e.excess(kept) < -0.8*e.excess(rising)
}

// clumped fits when pairs are kept all through the deck, and not merely because
// cards stay at or near their places, or the deck was only cut.
func (e evidence) clumped() bool {
	var busiest float64
	for rank := 1; rank < e.cards; rank++ {
		busiest = max(busiest, float64(e.neighbours.counts[(rank-1)*e.cards+rank]))
	}
	tight := e.excess(kept) > 1.6*max(e.pairExcess(3), e.pairExcess(4))
	widespread := busiest/float64(e.decks)-1/float64(e.cards) < e.excess(kept)/3
	moving := e.excess(fixed) < e.excess(kept)/2 || e.pairExcess(-1) > e.excess(kept)/4
	clearest := e.z(kept) > max(-e.z(rising), math.Abs(e.z(descents)), math.Abs(e.z(inversions))/1.5)
	onlyCut := e.mean(kept) >= float64(e.cards-2)
	return e.z(kept) > noise-0.5 && clearest && widespread && tight && moving && !onlyCut
}

// pairExcess is how many more cards of a deck than is fair lie on the card that
// began the given distance below them.
func (e evidence) pairExcess(distance int) (excess float64) {
	for upper := max(0, -distance); upper < min(e.cards, e.cards-distance); upper++ {
		excess += float64(e.neighbours.counts[upper*e.cards+upper+distance])/float64(e.decks) - 1/float64(e.cards)
	}
	return excess
}

// heldPlaces counts the places that always hold the same card.
func (e evidence) heldPlaces() (places int) {
	for _, times := range e.positions.counts {
		places += count(int(times) == e.decks)
	}
	return places
}

// oftenHeld fits when one card favours one place, and that explains the table.
func (e evidence) oftenHeld(cell peak) bool {
	fair, second, _ := e.positions.traces()
	// The rest of the cell's row and column must make up for it.
	rest := float64(len(e.shoe.cards)) / float64(len(e.shoe.cards)-1)
	own := (cell.count - cell.mean) * (cell.count - cell.mean) / cell.mean * rest * rest
	explained := e.positions.pearson() < fair+(1+slack)*own+noise*math.Sqrt(2*second)
	return cell.count > 2*cell.mean && explained
}
