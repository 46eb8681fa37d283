package audit

import (
	"math"
	"math/rand/v2"

	"example.com/simpan/internal/text/msg"
)

const (
	// noise is how many standard errors a log may lie from a model that fits it.
	noise = 3.3
	// slack is the share of a model's own bias by which the log may differ
	// besides, since real shufflers vary in their details.
	slack = 0.1

	// A simulation grows until it is this many times the log, or holds this many cards.
	simulatedPerDeck = 4
	simulatedCards   = 1 << 19
)

// support is the least gain, as twice a log-likelihood ratio over a fair shuffle,
// for which a model counts as an explanation. Faults of a few cards look more alike.
func (e evidence) support() float64 { return min(40, 8+240/float64(len(e.shoe.start))) }

// A fit says how well a model explains a log.
type fit struct {
	model
	guess *guess
	gain  float64     // in the score that favours the model most
	own   float64     // the same, in the scores that tell models apart
	means msg.Message // of the statistic that the model moves most
}

// fit simulates a model and compares it with the evidence. Most models fail on
// the first few hundred decks, so the simulation grows by steps.
func (e evidence) fit(m model, seed uint64) (f fit, fits bool) {
	random := rand.New(rand.NewPCG(seed, 0xfa017))
	trial, template := newSample(e.shoe, seed), newSample(e.shoe, seed+1)
	deck := make([]int, len(e.shoe.start))
	enough := min(max(simulatedPerDeck*e.decks, 2000), simulatedCards/len(deck))
	for decks := min(100, enough); trial.decks < enough; decks = min(4*decks, enough) {
		for _, s := range []*sample{trial, template} {
			for s.decks < decks {
				copy(deck, e.shoe.start)
				m.shuffle(deck, random)
				s.add(deck[:e.cards])
			}
		}
		f, fits = e.compare(m, trial.view, template.view, trial.decks == enough)
		if !fits {
			return f, false
		}
	}
	return f, true
}

// means are those of one score per deck: in the log, in a model and in a fair shuffle.
type means struct {
	seen, model, fair           float64
	modelVariance, fairVariance float64
	common                      bool // most weak shuffles move it
}

// compare is lenient until the last step, since a small simulation has flukes of its own.
func (e evidence) compare(candidate model, trial, template *view, last bool) (fit, bool) {
	f := fit{model: candidate}
	all := []means{
		along(e.positions, trial.positions, pattern(e.positions, template.positions, trial.decks), trial.decks),
		along(e.positions, trial.positions, withoutDrift(e.positions, pattern(e.positions, template.positions, trial.decks)), trial.decks),
		along(e.neighbours, trial.neighbours, pattern(e.neighbours, template.neighbours, trial.decks), trial.decks),
	}
	all[0].common = true
	tiltVariance := e.variances[rising] * max(1, float64(e.decks)/tiltDecks)
	all = append(all, means{e.meanTilt(), trial.meanTilt(), 0, tiltVariance, tiltVariance, true})
	largest := -1.0
	for s := range statistics {
		all = append(all, means{e.mean(s), trial.mean(s), e.fair[s], trial.variance(s), e.variances[s], s == inversions || s == fixed})
		if effect := math.Abs(trial.mean(s)-e.fair[s]) / math.Sqrt(e.variances[s]); effect > largest {
			largest, f.means = effect, msg.New("evidence:means", figure(e.mean(s)), s.name(), figure(trial.mean(s)), figure(e.fair[s]))
		}
	}
	for _, m := range all {
		if m.fairVariance < 1e-12 {
			continue
		}
		variance := max(m.modelVariance, m.fairVariance/100) * (1/float64(e.decks) + 1/float64(trial.decks))
		off := math.Abs(m.seen - m.model)
		// Where either the log or the model is plainly unfair, the other must be about as far off.
		larger, deviation := max(math.Abs(m.seen-m.fair), math.Abs(m.model-m.fair)), math.Sqrt(variance)
		unlike := last && larger > noise*deviation && off > max(0.5*larger, 2.5*deviation)
		if unlike || off > (noise+float64(count(!last)))*deviation+slack*math.Abs(m.model-m.fair) {
			return f, false
		}
		gain := ((m.seen-m.fair)*(m.seen-m.fair) - off*off) * float64(e.decks) / m.fairVariance
		f.gain, f.own = max(f.gain, gain), max(f.own, gain*float64(count(!m.common)))
	}
	return f, explains(e.positions, trial.positions, trial.decks) && explains(e.neighbours, trial.neighbours, trial.decks) &&
		explainsPeak(e.positions, trial.positions, trial.decks) && explainsPeak(e.neighbours, trial.neighbours, trial.decks)
}

// pattern is the share by which each cell of a simulated table is too full.
func pattern(t table, counts []uint32, simulated int) []float64 {
	weights := make([]float64, len(counts))
	t.cells(func(row, column int, _, _ float64) {
		weights[row*t.columns+column] = float64(counts[row*t.columns+column])/float64(simulated)/t.expected(row, column) - 1
	})
	return weights
}

// withoutDrift leaves the part of a pattern that is a model's own. Nearly every
// weak shuffle leaves the upper cards high and the lower ones low.
func withoutDrift(t table, weights []float64) []float64 {
	drift := func(cell int) float64 {
		return float64((2*(cell/t.columns) + 1 - len(weights)/t.columns) * (2*(cell%t.columns) + 1 - t.columns))
	}
	var shared, whole float64
	for cell, weight := range weights {
		shared, whole = shared+weight*drift(cell), whole+drift(cell)*drift(cell)
	}
	for cell := range weights {
		weights[cell] -= drift(cell) * shared / whole
	}
	return weights
}

// along scores each deck by how well it matches the pattern that a model leaves
// in a table. The pattern comes from one simulation and its expected score from
// another, so that the noise in it favours neither the model nor a fair shuffle.
func along(t table, trial []uint32, weights []float64, simulated int) (m means) {
	perDeck := 1 / float64(simulated)
	t.cells(func(row, column int, count, mean float64) {
		cell, fair := row*t.columns+column, mean/float64(t.decks)
		weight := weights[cell]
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
	return excess <= (noise+0.5)*largest*math.Sqrt(variance)+slack*max(0, t.pearson()-fair)
}

// explainsPeak reports whether a model could give a table's most striking cell.
// In a short log, one cell far too full is lost in the sum over all of them.
func explainsPeak(t table, trial []uint32, simulated int) bool {
	cell := t.peak()
	hits := float64(trial[cell.row*t.columns+cell.column]) + 1
	most := (1 + slack) * (hits + 2*math.Sqrt(hits)) / float64(simulated)
	return cell.count <= most*float64(t.decks) || binomialTail(t.decks, int(cell.count), most)*float64(len(trial)) > 0.01
}
