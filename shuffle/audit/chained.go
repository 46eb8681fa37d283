package audit

import (
	"fmt"
	"math"
	"slices"
)

// chained reports whether each deck depends on the one before. Independent
// decks, however biased, look no worse relative to each other than as they are.
func (b *battery) chained() bool {
	switch {
	case b.relative.decks == 0:
		return false
	case b.failed(sharedTest) && b.worstTest().Name == sharedTest:
		return true
	default:
		return b.relative.cards > 1 && (b.relative.strength() > 1.2*b.asDealt.strength() || b.stepStandsOut())
	}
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

// dependence explains decks that follow from each other in no known way. Related
// seeds tie a few particular places; a weak reshuffle leaves the old order all
// through the deck.
func (b *battery) dependence() []Suspect {
	e, worst := b.relative, b.worstTest()
	evidence := fmt.Sprintf("Each deck depends on the one before. The clearest sign is in %s (%s).", worst.Name, worst.Finding)
	seeds, reshuffle := Suspect{Cause: RelatedSeeds, Evidence: evidence}, Suspect{Cause: WeakReshuffle, Reshuffled: true, Evidence: evidence}
	step := e.positions.peak()
	oneStep := math.Abs(step.count-step.mean) / float64(e.decks)
	switch {
	case !b.shoe.plain():
		return []Suspect{seeds, reshuffle}
	case max(e.z(fixed), e.z(kept)) > noise && max(e.excess(fixed), e.excess(kept)) > 5*oneStep:
		return []Suspect{reshuffle, seeds}
	case max(math.Abs(e.z(rising)), math.Abs(e.z(descents)), math.Abs(e.z(inversions))) > e.strength()/2:
		return []Suspect{seeds, reshuffle}
	default:
		return []Suspect{seeds}
	}
}
