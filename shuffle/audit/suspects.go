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
	case chained:
		found = b.dependence()
	default:
		worst := b.worstTest()
		found = []diagnosis{{cause: Unknown, evidence: msg.New("evidence:unknown", worst.name, worst.finding)}}
	}
	return found
}

func (b *battery) worstTest() outcome {
	return slices.MinFunc(b.tests, func(a, b outcome) int { return cmp.Compare(a.p, b.p) })
}

// simulated returns the best-fitting model of each cause that fits at all.
func (b *battery) simulated(e evidence, models []model) (found []diagnosis) {
	if b.shoe.unknown || e.cards < 2 {
		return nil
	}
	type candidate struct {
		model
		fit
	}
	var candidates []candidate
	for _, m := range models {
		if f, fits := e.fit(m, b.options.Seed); fits {
			candidates = append(candidates, candidate{m, f})
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Compare(b.gain, a.gain) })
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
	if !b.failed(repeatsTest) {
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
	return []diagnosis{{cause: FewSeeds, evidence: msg.New("evidence:repeats", decks, b.repeated, rounded(pool))}}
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
