package audit

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
)

// A diagnosis is a [Suspect] before it is put into words.
type diagnosis struct {
	cause      Cause
	reshuffled bool
	evidence   msg.Message
}

func diagnose(cause Cause, evidence msg.Message) []diagnosis {
	return []diagnosis{{cause: cause, evidence: evidence}}
}

// suspects names the causes of a bias that the battery found.
func (b *battery) suspects() []diagnosis {
	e, chained := b.asDealt, b.chained()
	if chained {
		e = b.relative
	}
	found := b.simulated(e, append(programModels(), e.riffleModels()...))
	// A faulty shuffle of a few cards repeats itself without help from its seeds.
	if len(found) == 0 || b.shoe.sameDealChance() < 0x1p-64 {
		found = append(b.fewSeeds(), found...)
	}
	// Ranks drawn afresh for each deck blur the step from one to the next.
	if len(found) == 0 && (!chained || b.shoe.plain()) {
		found = e.bySignature(chained)
	}
	if len(found) == 0 {
		found = b.simulated(e, e.overhandModels(b.options.Seed))
	}
	for i := range found {
		if chained && found[i].cause != FewSeeds {
			found[i].reshuffled = true
			found[i].evidence = msg.Join(" ", msg.New("evidence:reshuffled"), found[i].evidence)
		}
	}
	switch {
	case len(found) > 0:
		return found
	case chained:
		return b.dependence()
	default:
		worst := b.worstTest()
		return diagnose(Unknown, msg.New("evidence:unknown", worst.name, worst.finding))
	}
}

func (b *battery) worstTest() outcome {
	return slices.MinFunc(b.tests, func(a, b outcome) int { return cmp.Compare(a.p, b.p) })
}

// simulated returns the best-fitting model of each cause that fits at all.
func (b *battery) simulated(e evidence, models []model) (found []diagnosis) {
	if b.shoe.unknown || e.cards < 2 {
		return nil
	}
	var candidates []fit
	for _, m := range models {
		if f, fits := e.fit(m, b.options.Seed); fits {
			candidates = append(candidates, f)
		}
	}
	slices.SortStableFunc(candidates, func(a, b fit) int { return cmp.Compare(b.gain, a.gain) })
	for _, c := range candidates {
		named := slices.ContainsFunc(found, func(s diagnosis) bool { return s.cause == c.cause })
		if !named && c.gain > (1-slack)*candidates[0].gain-support {
			means := msg.New("evidence:means", figure(e.mean(c.clearest)), c.clearest.name(), figure(c.mean), figure(e.fair[c.clearest]))
			found = append(found, diagnosis{cause: c.cause, evidence: msg.Join(" ", c.matches, means)})
		}
	}
	return found
}

// fewSeeds fits when decks repeat although each looks well shuffled.
func (b *battery) fewSeeds() []diagnosis {
	if !slices.ContainsFunc(b.tests, func(t outcome) bool { return t.failed && t.name.ID == repeatsTest.ID }) {
		return nil
	}
	e, decks := b.asDealt, len(b.repeats)
	pool := poolSize(decks, b.repeated)
	// Another fault may come with it, so only a gross one rules it out.
	for _, s := range []statistic{rising, kept, fixed, inversions} {
		if math.Abs(e.excess(s)) > math.Sqrt(e.variances[s])*(0.5+(noise+1)*math.Sqrt(1/float64(decks)+1/pool)) {
			return nil
		}
	}
	// So do decks that are mere cuts of each other.
	if steps := b.relative; steps.excess(kept) > 2*max(0, steps.excess(fixed))+float64(e.cards)/4 {
		return nil
	}
	// So does a bias that halves the orders, or the like, in a small deck.
	if pool*b.shoe.sameDealChance() > 0.2 {
		return nil
	}
	return diagnose(FewSeeds, msg.New("evidence:repeats", decks, b.repeated, rounded(pool)))
}

func cure(cause Cause, cards int) msg.Message {
	switch cause {
	case TooFewRiffles:
		return msg.New("cure:riffle-more", cards, rifflesNeeded(cards))
	case OverhandClumps:
		return msg.New("cure:riffle-instead", rifflesNeeded(cards))
	case RelatedSeeds:
		cause = FewSeeds
	}
	return msg.New("cure:for." + msg.ID(strings.ReplaceAll(strings.ToLower(string(cause)), " ", "-")))
}

// chained reports whether each deck of a biased log depends on the one before.
// Independent decks, however biased, look no worse relative to each other than as they are.
func (b *battery) chained() bool {
	switch {
	case b.relative.decks == 0:
		return false
	case b.worstTest().name.ID == sharedTest.ID:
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
