package audit

import (
	"math"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// chained reports whether each deck depends on the one before. Independent
// decks, however biased, look no worse relative to each other than as they are.
func (b *battery) chained() bool {
	switch {
	case b.relative.decks == 0:
		return false
	case b.failed(sharedTest) && b.worstTest().name.ID == sharedTest.ID:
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
func (b *battery) dependence() []diagnosis {
	e, worst := b.relative, b.worstTest()
	evidence := msg.New("evidence:dependent", worst.name, worst.finding)
	seeds, reshuffle := diagnosis{cause: RelatedSeeds, evidence: evidence}, diagnosis{cause: WeakReshuffle, reshuffled: true, evidence: evidence}
	step := e.positions.peak()
	oneStep := math.Abs(step.count-step.mean) / float64(e.decks)
	switch {
	case b.shoe.plain() && max(e.z(fixed), e.z(kept)) > noise && max(e.excess(fixed), e.excess(kept)) > 5*oneStep:
		return []diagnosis{reshuffle, seeds}
	case !b.shoe.plain() || max(math.Abs(e.z(rising)), math.Abs(e.z(descents)), math.Abs(e.z(inversions))) > e.strength()/2:
		return []diagnosis{seeds, reshuffle}
	default:
		return []diagnosis{seeds}
	}
}
