package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
)

// A battery is every test, run on the decks that an Auditor has counted.
type battery struct {
	*Auditor
	laws    [statistics]law
	tests   []Test
	skipped []Skipped

	asDealt, relative evidence
	repeated          int
}

// evidence is a view, beside what a fair shuffle would show in it.
type evidence struct {
	*view
	shoe                  *shoe // what its decks are orders of
	suffix                string
	positions, neighbours table
	fair, variances       [statistics]float64 // of one deck
}

const (
	positionsTest = "card by position"
	dealtTest     = "cards dealt"
	repeatsTest   = "repeated decks"
	sharedTest    = "cards shared with the deal before"
)

func runBattery(a *Auditor) *battery {
	b := &battery{Auditor: a, laws: lawsFor(a.shoe.dealt)}
	b.asDealt = b.newEvidence(a.asDealt.view, a.shoe, "")
	b.relative = b.newEvidence(a.relative, placesShoe(a.shoe.dealt), ", relative")
	b.testView(b.asDealt)
	if a.shoe.partial() {
		b.testDeals()
	}
	if b.asDealt.decks == 1 {
		b.skip(repeatsTest, "needs 2 decks")
		b.skip("every relative test", "needs 2 decks")
	} else {
		b.testRepeats()
		if a.shoe.dealt > 1 {
			b.testView(b.relative)
		}
	}
	holm(b.tests, a.options.Alpha)
	return b
}

// placesShoe stands for the deck before, whose cards are known by their places.
func placesShoe(cards int) *shoe {
	s := &shoe{dealt: cards, copies: slices.Repeat([]int{1}, cards)}
	for place := range cards {
		s.start, s.places = append(s.start, place), append(s.places, []int{place})
	}
	s.name = func(place int) string { return fmt.Sprintf("from place %d", place+1) }
	s.cards = s.start
	return s
}

func (b *battery) newEvidence(v *view, s *shoe, suffix string) evidence {
	e := evidence{view: v, shoe: s, suffix: suffix, neighbours: neighbourTable(v)}
	for stat, l := range b.laws {
		e.fair[stat], e.variances[stat] = l.moments()
	}
	shares := make([]float64, len(s.cards))
	for kind := range shares {
		shares[kind] = float64(s.copies[kind]) / float64(len(s.start))
		if s.unknown {
			seen := 0.0
			for _, count := range v.positions[kind*v.cards:][:v.cards] {
				seen += float64(count)
			}
			shares[kind] = max(seen, 1) / float64(v.decks*v.cards)
		}
	}
	e.positions = positionTable(v, shares, len(s.start))
	if s.unknown {
		// Shares taken from the log itself fit each row's total exactly.
		e.positions.spectrum, e.positions.unevenness = e.positions.spectrum[:1], 0
	}
	return e
}

func (b *battery) add(name string, p float64, format string, args ...any) {
	b.tests = append(b.tests, Test{Name: name, P: p, Finding: fmt.Sprintf(format, args...)})
}

func (b *battery) skip(name, reason string) {
	b.skipped = append(b.skipped, Skipped{name, reason})
}

func (b *battery) failed(name string) bool {
	return slices.ContainsFunc(b.tests, func(t Test) bool { return t.Name == name && t.Failed })
}

func (b *battery) testView(e evidence) {
	if e.cards > 1 || !e.shoe.unknown {
		b.testSpread(positionsTest+e.suffix, e.positions)
		cell := e.positions.peak()
		b.add("one card's position"+e.suffix, cell.p, "card %s at place %d: %s", e.kindName(cell.row), cell.column+1, cell.times())
	}
	if e.cards == 1 {
		b.skip("every test of order", "needs 2 cards in a deal")
		return
	}
	if e.cards > 2 {
		b.testSpread("ordered neighbours"+e.suffix, e.neighbours)
		cell := e.neighbours.peak()
		b.add("one pair of neighbours"+e.suffix, cell.p, "%s on %s: %s", e.rankName(cell.row), e.rankName(cell.column), cell.times())
	}
	for stat, l := range b.laws {
		b.add(statistic(stat).String()+e.suffix, l.twoSided(e.decks, e.sums[stat]),
			"%s a deck, expected %s", figure(e.mean(statistic(stat))), figure(e.fair[stat]))
	}
}

func (b *battery) testSpread(name string, t table) {
	if needed := t.decksNeeded(b.options.Alpha); t.decks < needed {
		b.skip(name, fmt.Sprintf("needs %d decks", needed+b.asDealt.decks-t.decks))
		return
	}
	_, p := t.spread()
	mean, _, _ := t.traces()
	b.add(name, p, "Pearson's statistic %s, expected %s", figure(t.pearson()), figure(mean))
}

// testDeals asks which cards were dealt, whatever their order.
func (b *battery) testDeals() {
	if b.shoe.unknown {
		b.skip(dealtTest, needsCopies)
		b.skip(sharedTest, needsCopies)
		return
	}
	dealt := dealtTable(b.asDealt.positions, b.shoe.copies)
	b.testSpread(dealtTest, dealt)
	cell := dealt.peak()
	b.add("one card's deals", cell.p, "card %s: %s", b.asDealt.kindName(cell.row), cell.times())
	if pairs := b.relative.decks; pairs > 0 {
		// Too few is no fault: several hands may come from one shuffle.
		l := sharedLaw(len(b.shoe.start), b.shoe.dealt)
		mean, _ := l.moments()
		b.add(sharedTest, l.atLeast(pairs, b.shared), "%s a deal, expected %s", figure(float64(b.shared)/float64(pairs)), figure(mean))
	}
}

const needsCopies = "needs the deck's full list of cards"

func (b *battery) testRepeats() {
	if b.shoe.unknown {
		b.skip(repeatsTest, needsCopies)
		return
	}
	decks, chance := len(b.repeats), b.shoe.sameDealChance()
	b.repeated = b.repeats.count()
	b.add(repeatsTest, repeatsChance(decks, b.repeated, chance),
		"%d among %d decks, expected %s", b.repeated, decks, figure(expectedRepeats(decks, chance)))
}

// holm fails tests from the smallest P up, for as long as each is small for
// the number that remain.
func holm(tests []Test, alpha float64) {
	order := make([]*Test, len(tests))
	for i := range tests {
		order[i] = &tests[i]
	}
	slices.SortStableFunc(order, func(a, b *Test) int { return cmp.Compare(a.P, b.P) })
	for i, test := range order {
		if test.Failed = test.P*float64(len(order)-i) <= alpha; !test.Failed {
			return
		}
	}
}

func (e evidence) kindName(kind int) string {
	return e.shoe.name(e.shoe.cards[kind])
}

func (e evidence) rankName(rank int) string {
	if e.shoe.partial() {
		return fmt.Sprintf("a sorted deal's card %d", rank+1)
	}
	return "card " + e.kindName(e.shoe.start[rank])
}

func (p peak) times() string {
	if p.count == 1 {
		return "once, expected " + figure(p.mean)
	}
	return fmt.Sprintf("%.0f times, expected %s", p.count, figure(p.mean))
}

// figure writes a mean to about four digits, and never with an exponent.
func figure(x float64) string {
	switch size := math.Abs(x); {
	case size >= 1000 || size < 0.0005:
		return fmt.Sprintf("%.0f", x)
	default:
		return fmt.Sprintf("%.4g", math.Round(x*1000)/1000)
	}
}
