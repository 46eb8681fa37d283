package audit

import (
	"math"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// held fits when some cards stay put, and the rest are shuffled.
func (e evidence) held() []diagnosis {
	cell, places := e.positions.peak(), e.heldPlaces()
	held := msg.New("evidence:held", e.kindName(cell.row), cell.column+1, int(cell.count), e.decks, figure(cell.mean))
	switch {
	case e.shoe.plain() && e.mean(fixed) == float64(e.cards):
		return diagnose(HeldCard, msg.New("evidence:unshuffled"))
	case e.decks > 1 && places == e.cards: // every deck is the same, or the same step from the last
		return diagnose(FewSeeds, msg.New("evidence:one-seed"))
	case e.relative || cell.p >= 0.01: // a place that changes only slowly from deck to deck is a mark of related seeds
		return nil
	case places > 1 && e.restAreShuffled(places):
		return diagnose(HeldCard, msg.Join(" ", held, msg.New("evidence:held-places", places)))
	case e.oftenHeld(cell):
		return diagnose(HeldCard, held)
	}
	return nil
}

// heldPlaces counts the places that always hold the same card.
func (e evidence) heldPlaces() (places int) {
	for _, times := range e.positions.counts {
		places += count(int(times) == e.decks)
	}
	return places
}

// restAreShuffled reports whether the cards that are not held take each other's places evenly.
func (e evidence) restAreShuffled(held int) bool {
	moving := float64(len(e.shoe.start) - held)
	var agreeing float64 // places at which two decks have the same card
	for _, times := range e.positions.counts {
		agreeing += float64(times) * float64(int(times)-1) / float64(e.decks*(e.decks-1))
	}
	return moving > 2 && agreeing < float64(held)+1.5*float64(e.cards-held)*float64(slices.Max(e.shoe.copies))/moving+1/math.Sqrt(float64(e.decks))
}

// oftenHeld fits when one card keeps to one place, and that explains the table.
func (e evidence) oftenHeld(cell peak) bool {
	if int(cell.count) == e.decks {
		return e.restAreShuffled(1)
	}
	fair, second, _ := e.positions.traces()
	// The rest of the cell's row and column must make up for it.
	rest := float64(len(e.shoe.cards)) / float64(len(e.shoe.cards)-1)
	own := (cell.count - cell.mean) * (cell.count - cell.mean) / cell.mean * rest * rest
	explained := e.positions.pearson() < fair+(1+slack/5)*own+noise*math.Sqrt(2*second)
	// From another start order, or the other end, any card may have begun first or last.
	began := e.shoe.start[cell.column] == cell.row || cell.column == 0 || cell.column == len(e.shoe.start)-1
	stays := began && len(e.shoe.start) >= 10 && cell.count-3*math.Sqrt(cell.count) > 0.12*float64(e.decks)
	// It makes at most one fixed point, and changes half the deck's inversions.
	share := cell.count / float64(e.decks)
	beyond := func(s statistic, most float64) bool {
		return math.Abs(e.excess(s))-share*most > (noise-1)*math.Sqrt(e.variances[s]/float64(e.decks))
	}
	others := e.shoe.plain() && (beyond(fixed, 1) || beyond(inversions, float64(e.cards)/2))
	return stays && !others && cell.count > 3*cell.mean && explained
}
