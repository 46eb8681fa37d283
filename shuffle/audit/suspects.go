package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// suspects names the causes of a bias that the battery found.
func (b *battery) suspects() []Suspect {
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
		if chained && found[i].Cause != FewSeeds {
			found[i].Reshuffled = true
			found[i].Evidence = "Each deck is a shuffle of the one before. " + found[i].Evidence
		}
	}
	switch {
	case len(found) > 0:
	case chained:
		found = b.dependence()
	default:
		worst := b.worstTest()
		found = []Suspect{{Cause: Unknown, Evidence: fmt.Sprintf("No known fault fits. The clearest sign is in %s (%s).", worst.Name, worst.Finding)}}
	}
	for i := range found {
		found[i].Cure = cure(found[i].Cause, len(b.shoe.start))
	}
	return found
}

func (b *battery) worstTest() Test {
	return slices.MinFunc(b.tests, func(a, b Test) int { return cmp.Compare(a.P, b.P) })
}

// simulated returns the best-fitting model of each cause that fits at all.
func (b *battery) simulated(e evidence, models []model) (found []Suspect) {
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
		named := slices.ContainsFunc(found, func(s Suspect) bool { return s.Cause == c.cause })
		if !named && c.gain > (1-slack)*candidates[0].gain-support {
			found = append(found, Suspect{Cause: c.cause, Evidence: fmt.Sprintf(
				"The decks match a simulated shuffler that %s. They average %s %s; it gives %s, and a fair shuffle %s.",
				c.does, figure(e.mean(c.clearly)), c.clearly, figure(c.mean), figure(e.fair[c.clearly]))})
		}
	}
	return found
}

// fewSeeds fits when decks repeat although each looks well shuffled.
func (b *battery) fewSeeds() []Suspect {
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
	evidence := fmt.Sprintf("Of %d decks, %d came up before, as if they were drawn from a stock of about %s.", decks, b.repeated, rounded(pool))
	return []Suspect{{Cause: FewSeeds, Evidence: evidence}}
}

func cure(cause Cause, cards int) string {
	const library = "the standard library's shuffle"
	switch cause {
	case NaiveSwap:
		return "Swap place i only with a place from i to the end, i included (Fisher-Yates), or call " + library + "."
	case Sattolo:
		return "Let a card be swapped with itself: draw j from 0 to i inclusive, not to i-1."
	case RandomComparator:
		return "Do not shuffle by sorting with a random comparator. Use Fisher-Yates, or " + library + "."
	case ModuloBias:
		return "Draw from the range with the generator's own function, or draw again whenever the byte falls in the incomplete last stretch."
	case FewSeeds, RelatedSeeds:
		return "Seed one generator once, from the operating system's randomness. Never seed it for each deck from a clock or a counter."
	case TooFewRiffles:
		return fmt.Sprintf("Riffle more: %d cards take %d riffles to come within about 1%% of uniform.", cards, rifflesNeeded(cards))
	case OverhandClumps:
		return fmt.Sprintf("Overhand shuffling mixes very slowly. Riffle instead, about %d times.", rifflesNeeded(cards))
	case HeldCard:
		return "Check that the shuffle's loop reaches the first and last cards. By hand, cut between passes."
	case WeakReshuffle:
		return "Shuffle the whole deck each time, with Fisher-Yates or " + library + "."
	default:
		return "Check that the start order is right and that the log is unsorted, then compare with " + library + "."
	}
}
