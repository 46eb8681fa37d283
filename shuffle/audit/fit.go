package audit

import (
	"math"
	"math/rand/v2"
)

const (
	// noise is how many standard errors a log may lie from a model that fits it.
	noise = 3.7
	// slack is the share of a model's own bias by which the log may differ
	// besides, since real shufflers vary in their details.
	slack = 0.12
	// support is the least gain, as twice a log-likelihood ratio over a fair
	// shuffle, for which a model counts as an explanation.
	support = 8

	// A simulation grows until it is this many times the log, or holds this many cards.
	simulatedPerDeck = 4
	simulatedCards   = 1 << 19
)

// A fit says how well a model explains a log.
type fit struct {
	model
	gain     float64   // in the score that favours the model most
	clearest statistic // the one that the model moves most
	mean     float64   // the model's mean of it
}

// fit simulates a model and compares it with the evidence. Most models fail on
// the first few hundred decks, so the simulation grows by steps.
func (e evidence) fit(m model, seed uint64) (f fit, fits bool) {
	random := rand.New(rand.NewPCG(seed, 0xfa017))
	trial, template := newSample(e.shoe, seed), newSample(e.shoe, seed+1)
	deck := make([]int, len(e.shoe.start))
	enough := min(max(simulatedPerDeck*e.decks, 2000), simulatedCards/len(deck))
	for decks := 100; trial.decks < enough; decks = min(4*decks, enough) {
		for _, s := range []*sample{trial, template} {
			for s.decks < decks {
				copy(deck, e.shoe.start)
				m.shuffle(deck, random)
				s.add(deck[:e.cards])
			}
		}
		f, fits = e.compare(m, trial.view, template.view)
		if !fits {
			return f, false
		}
	}
	return f, f.gain >= support
}

// means are those of one score per deck: in the log, in a model and in a fair shuffle.
type means struct {
	seen, model, fair           float64
	modelVariance, fairVariance float64
}

func (e evidence) compare(candidate model, trial, template *view) (fit, bool) {
	f := fit{model: candidate}
	all := []means{
		along(e.positions, trial.positions, template.positions, trial.decks),
		along(e.neighbours, trial.neighbours, template.neighbours, trial.decks),
	}
	largest := -1.0
	for s := range statistics {
		all = append(all, means{e.mean(s), trial.mean(s), e.fair[s], trial.variance(s), e.variances[s]})
		if effect := math.Abs(trial.mean(s)-e.fair[s]) / math.Sqrt(e.variances[s]); effect > largest {
			largest, f.clearest, f.mean = effect, s, trial.mean(s)
		}
	}
	for _, m := range all {
		if m.fairVariance < 1e-12 {
			continue
		}
		variance := max(m.modelVariance, m.fairVariance/100) * (1/float64(e.decks) + 1/float64(trial.decks))
		off := math.Abs(m.seen - m.model)
		if off > noise*math.Sqrt(variance)+slack*math.Abs(m.model-m.fair) {
			return f, false
		}
		f.gain = max(f.gain, ((m.seen-m.fair)*(m.seen-m.fair)-off*off)*float64(e.decks)/m.fairVariance)
	}
	return f, explains(e.positions, trial.positions, trial.decks) && explains(e.neighbours, trial.neighbours, trial.decks) &&
		explainsPeak(e.positions, trial.positions, trial.decks)
}

// along scores each deck by how well it matches the pattern that a model leaves
// in a table. The pattern comes from one simulation and its expected score from
// another, so that the noise in it favours neither the model nor a fair shuffle.
func along(t table, trial, template []uint32, simulated int) (m means) {
	perDeck := 1 / float64(simulated)
	t.cells(func(row, column int, count, mean float64) {
		cell, fair := row*t.columns+column, mean/float64(t.decks)
		weight := float64(template[cell])*perDeck/fair - 1
		m.seen += weight * (count - mean) / float64(t.decks)
		m.model += weight * (float64(trial[cell])*perDeck - fair)
		m.modelVariance += weight * weight * float64(trial[cell]) * perDeck
		m.fairVariance += weight * weight * fair
	})
	_, _, largest := t.traces()
	m.modelVariance *= largest
	m.fairVariance *= largest
	return m
}

// explains reports whether little is left of a table's unevenness once a
// model's is taken away. It is a two-sample χ² test, with slack.
func explains(t table, trial []uint32, simulated int) bool {
	ratio := float64(t.decks) / float64(simulated)
	var excess, variance float64
	t.cells(func(row, column int, count, mean float64) {
		model := float64(trial[row*t.columns+column]) * ratio
		// Each term has mean 0, or less, if the two counts have the same rate.
		scale := max(mean, (count*ratio+model)/(1+ratio))
		excess += ((count-model)*(count-model) - count - model*ratio) / scale
		variance += 2 * (1 + ratio) * (1 + ratio)
	})
	fair, _, largest := t.traces()
	return excess <= (noise+1)*largest*math.Sqrt(variance)+slack*max(0, t.pearson()-fair)
}

// explainsPeak reports whether a model could give a table's most striking cell.
// In a short log, one cell far too full is lost in the sum over all of them.
func explainsPeak(t table, trial []uint32, simulated int) bool {
	cell := t.peak()
	hits := float64(trial[cell.row*t.columns+cell.column]) + 1
	most := (1 + slack) * (hits + 2*math.Sqrt(hits)) / float64(simulated)
	return cell.count <= most*float64(t.decks) || binomialTail(t.decks, int(cell.count), most)*float64(len(trial)) > 0.01
}
