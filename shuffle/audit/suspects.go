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
	guess      *guess // under which it fits, if that matters
}

func diagnose(cause Cause, evidence msg.Message) []diagnosis {
	return []diagnosis{{cause: cause, evidence: evidence}}
}

// suspects names the causes of a bias that the battery found. A wrong cure is
// worse than none, so each must explain how large the bias is, and not only its direction.
func (b *battery) suspects() []diagnosis {
	if seeds := b.relatedSeeds(); seeds != nil {
		return seeds
	}
	chained, seeds := b.chained(), b.fewSeeds()
	var found []diagnosis
	if chained {
		found = b.reshuffles(seeds != nil)
	} else {
		found = b.shuffles(seeds != nil)
	}
	// A faulty shuffle of a few cards repeats itself without help from its seeds.
	if len(found) == 0 || b.sameDeal < 0x1p-64 {
		found = slices.Concat(seeds, slices.DeleteFunc(found, func(d diagnosis) bool { return seeds != nil && d.cause == Unknown }))
	}
	for i, d := range found {
		if d.guess != nil && d.guess.departure != asGiven {
			found[i].evidence = msg.Join(" ", d.evidence, b.proviso(d.guess))
		}
	}
	if len(found) > 0 {
		return found
	}
	worst := b.worstTest()
	if chained {
		return diagnose(Unknown, msg.Join(" ", msg.New("evidence:dependent", worst.name, worst.finding), msg.New("evidence:none-fits")))
	}
	return diagnose(Unknown, msg.New("evidence:unknown", worst.name, worst.finding))
}

func (b *battery) worstTest() outcome {
	return slices.MinFunc(b.tests, func(a, b outcome) int { return cmp.Compare(a.p, b.p) })
}

// shuffles explains decks that are each shuffled afresh.
func (b *battery) shuffles(repeating bool) []diagnosis {
	given, hand := &b.guesses[0], b.byHand()
	var fits []fit
	for _, m := range programModels() {
		fits = b.try(fits, given, b.asDealt, m)
		if len(b.guesses) == 1 {
			continue
		}
		top, bottom := b.likeliest(m.shuffle)
		if top != given {
			fits = b.try(fits, top, b.under(top), m)
		}
		fits = b.try(fits, bottom, b.under(bottom), model{m.cause, m.matches, mirrored(m.shuffle)})
	}
	e := b.under(hand)
	found, held := b.best(b.try(fits, hand, e, e.riffleModels()...)), b.held()
	switch {
	case found != nil && held != nil && found[0].cause != Unknown:
		return undecided(found[0].cause, held[0].cause)
	case found != nil:
		return found
	case held != nil || repeating:
		return held
	}
	if found = e.oneSeed(); found != nil {
		return found
	}
	if found = e.byHand(b.options.Seed); found != nil {
		found[0].guess = hand
	}
	return found
}

// reshuffles explains decks that are each a shuffle of the one before.
func (b *battery) reshuffles(repeating bool) []diagnosis {
	e, given := b.relative, &b.guesses[0]
	models := programModels()
	for _, m := range programModels() {
		models = append(models, model{m.cause, m.matches, mirrored(m.shuffle)})
	}
	found := b.best(b.try(nil, given, e, append(models, e.riffleModels()...)...))
	if len(found) == 0 && repeating {
		return nil
	}
	// Ranks drawn afresh for each deck blur the step from one to the next.
	if len(found) == 0 && b.shoe.plain() {
		if found = e.oneSeed(); found == nil {
			found = e.byHand(b.options.Seed)
		}
	}
	for i, d := range found {
		if d.cause != FewSeeds && d.cause != Unknown {
			found[i].reshuffled, found[i].evidence = true, msg.Join(" ", msg.New("evidence:reshuffled"), d.evidence)
		}
	}
	if len(found) == 0 {
		return b.weakReshuffle()
	}
	return found
}

// try adds to fits the models that fit. The more guesses there are, the more
// one of them must gain, since it was picked as the best.
func (b *battery) try(fits []fit, g *guess, e evidence, models ...model) []fit {
	if b.shoe.unknown || e.cards < 2 {
		return fits
	}
	for _, m := range models {
		f, ok := e.fit(m, b.options.Seed)
		var luck float64
		if g.departure >= otherStart {
			luck = 2 * math.Log(float64(len(b.guesses)))
		}
		f.guess, f.gain = g, f.gain*float64(b.asDealt.decks)/float64(e.decks)-float64(g.departure)-luck
		if ok && f.gain >= e.support() && f.own >= (e.support()+luck)*2/3 {
			fits = append(fits, f)
		}
	}
	return fits
}

// best names the cause that fits best, or none if another fits nearly as well.
func (b *battery) best(fits []fit) []diagnosis {
	if len(fits) == 0 {
		return nil
	}
	best := slices.MaxFunc(fits, func(a, b fit) int { return cmp.Compare(a.gain, b.gain) })
	for _, f := range fits {
		if f.cause != best.cause && f.gain > (1-slack)*best.gain-6 {
			return undecided(best.cause, f.cause)
		}
	}
	// Each is a noisy simulation, so a guess must gain clearly to be preferred to a nearer one.
	for _, f := range fits {
		if f.cause == best.cause && f.guess.departure < best.guess.departure && f.gain > (1-slack/2)*best.gain {
			best = f
		}
	}
	return []diagnosis{{cause: best.cause, evidence: msg.Join(" ", best.matches, best.means), guess: best.guess}}
}

func undecided(a, b Cause) []diagnosis {
	return diagnose(Unknown, msg.New("evidence:undecided", a.message("cause:"), b.message("cause:")))
}

func (c Cause) message(prefix msg.ID) msg.Message {
	return msg.New(prefix + msg.ID(strings.ReplaceAll(strings.ToLower(string(c)), " ", "-")))
}

func cure(cause Cause, cards int) msg.Message {
	switch cause {
	case Unknown:
		return msg.Message{}
	case TooFewRiffles:
		return msg.New("cure:riffle-more", cards, rifflesNeeded(cards))
	case OverhandClumps:
		return msg.New("cure:riffle-instead", rifflesNeeded(cards))
	case RelatedSeeds:
		cause = FewSeeds
	}
	return cause.message("cure:for.")
}
