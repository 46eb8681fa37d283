package audit

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/text/msg"
)

// A battery is every test, run on the decks that an Auditor has counted.
type battery struct {
	*Auditor
	laws           [statistics]law
	tests, skipped []outcome

	asDealt, relative   evidence
	repeated, commonest int
	sameDeal            float64 // bounds the chance of any one deal

	guesses   []guess
	recounted map[*guess]evidence
	hand      *guess
}

// An outcome is a [Test], or a [Skipped] with its reason for a finding, before it is put into words.
type outcome struct {
	name, finding msg.Message
	p             float64
	failed        bool
}

// evidence is a view, beside what a fair shuffle would show in it.
type evidence struct {
	*view
	shoe                  *shoe // what its decks are orders of
	relative              bool  // to the deck before
	positions, neighbours table
	fair, variances       [statistics]float64 // of one deck
}

var (
	repeatsTest     = msg.New("battery:repeats")
	otherStartsTest = msg.New("battery:other-starts")
	sharedTest      = msg.New("battery:shared")
)

func runBattery(a *Auditor) *battery {
	b := &battery{Auditor: a, laws: lawsFor(a.shoe.dealt), guesses: a.guesses(), recounted: map[*guess]evidence{}}
	b.asDealt = b.newEvidence(a.asDealt.view, a.shoe, false)
	// The cards of the deck before are known by their places.
	byPlace := func(place int) string { return strconv.Itoa(place + 1) }
	places := newShoe(inOrder(a.shoe.dealt), Options{Dealt: a.shoe.dealt, Name: byPlace})
	b.relative = b.newEvidence(a.relative, places, true)
	b.testView(b.asDealt)
	b.sameDeal = b.sameDealChance()
	if a.shoe.partial() {
		b.testDeals()
	} else if a.shoe.plain() && a.options.Suits > 1 {
		b.testOtherStarts()
	}
	if b.asDealt.decks == 1 {
		b.skip(repeatsTest, "battery:needs-decks", 2)
		b.skip(msg.New("battery:all-relative"), "battery:needs-decks", 2)
	} else {
		b.testRepeats()
		if a.shoe.dealt > 1 {
			b.testView(b.relative)
		}
	}
	holm(b.tests, a.options.Alpha)
	return b
}

func (b *battery) failed() bool {
	return slices.ContainsFunc(b.tests, func(t outcome) bool { return t.failed })
}

func (b *battery) newEvidence(v *view, s *shoe, relative bool) evidence {
	e := evidence{view: v, shoe: s, relative: relative, neighbours: neighbourTable(v)}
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

func (b *battery) add(name msg.Message, p float64, finding msg.ID, args ...any) {
	b.tests = append(b.tests, outcome{name: name, p: p, finding: msg.New(finding, args...)})
}

func (b *battery) skip(name msg.Message, reason msg.ID, args ...any) {
	b.skipped = append(b.skipped, outcome{name: name, finding: msg.New(reason, args...)})
}

func (b *battery) testView(e evidence) {
	if e.cards > 1 || !e.shoe.unknown {
		b.testSpread(e.testName(msg.New("battery:positions")), e.positions)
		cell := e.positions.peak()
		b.add(e.testName(msg.New("battery:one-position")), cell.p, "battery:at-place", e.cardName(cell.row), cell.column+1, cell.times())
	}
	if e.cards == 1 {
		b.skip(msg.New("battery:all-of-order"), "battery:needs-cards")
		return
	}
	if e.cards > 2 {
		b.testSpread(e.testName(msg.New("battery:neighbours")), e.neighbours)
		cell := e.neighbours.peak()
		b.add(e.testName(msg.New("battery:one-pair")), cell.p, "battery:on-card", e.rankName(cell.row), e.rankName(cell.column), cell.times())
	}
	for stat, l := range b.laws {
		b.add(e.testName(statistic(stat).name()), l.twoSided(e.decks, e.sums[stat]),
			"battery:per-deck", figure(e.mean(statistic(stat))), figure(e.fair[stat]))
	}
}

func (b *battery) testSpread(name msg.Message, t table) {
	if needed := t.decksNeeded(b.options.Alpha); t.decks < needed {
		b.skip(name, "battery:needs-decks", needed+b.asDealt.decks-t.decks)
		return
	}
	_, p := t.spread()
	mean, _, _ := t.traces()
	b.add(name, p, "battery:pearson", figure(t.pearson()), figure(mean))
}

// testDeals asks which cards were dealt, whatever their order.
func (b *battery) testDeals() {
	if b.shoe.unknown {
		b.skip(msg.New("battery:dealt"), "battery:needs-copies")
		b.skip(sharedTest, "battery:needs-copies")
		return
	}
	dealt := dealtTable(b.asDealt.positions, b.shoe.copies)
	b.testSpread(msg.New("battery:dealt"), dealt)
	cell := dealt.peak()
	b.add(msg.New("battery:one-dealt"), cell.p, "battery:card-dealt", b.asDealt.kindName(cell.row), cell.times())
	if pairs := b.relative.decks; pairs > 0 {
		// Too few is no fault: several hands may come from one shuffle.
		l := sharedLaw(len(b.shoe.start), b.shoe.dealt)
		mean, _ := l.moments()
		b.add(sharedTest, l.atLeast(pairs, b.shared), "battery:per-deal", figure(float64(b.shared)/float64(pairs)), figure(mean))
	}
}

func (b *battery) testRepeats() {
	decks, chance := len(b.repeats), b.sameDeal
	b.repeated, b.commonest = b.repeats.count()
	b.add(repeatsTest, repeatsChance(decks, b.repeated, chance), "battery:among", b.repeated, decks, figure(expectedRepeats(decks, chance)))
}

// sameDealChance is the shoe's, if that is known. Otherwise no card's share is
// more than six standard errors above the largest seen, and the shoe is no
// smaller than the start order.
func (b *battery) sameDealChance() float64 {
	if !b.shoe.unknown {
		return b.shoe.sameDealChance()
	}
	var largest float64
	for kind := range b.shoe.cards {
		largest = max(largest, b.asDealt.positions.expected(kind, 0))
	}
	cards, size := float64(b.asDealt.decks*b.shoe.dealt), float64(len(b.shoe.start))
	share, chance := largest+(6*math.Sqrt(largest*cards)+18)/cards, 1.0
	for dealt := range b.shoe.dealt {
		chance *= min(1, share*size/(size-float64(dealt)))
	}
	return chance
}

// holm fails tests from the smallest P up, for as long as each is small for
// the number that remain.
func holm(tests []outcome, alpha float64) {
	order := make([]*outcome, len(tests))
	for i := range tests {
		order[i] = &tests[i]
	}
	slices.SortStableFunc(order, func(a, b *outcome) int { return cmp.Compare(a.p, b.p) })
	for i, test := range order {
		test.failed = test.p*float64(len(order)-i) <= alpha
		if !test.failed {
			return
		}
	}
}

// excess is how far a statistic's mean per deck lies above the fair one.
func (e evidence) excess(s statistic) float64 {
	return e.mean(s) - e.fair[s]
}

// z is the excess in standard errors.
func (e evidence) z(s statistic) float64 {
	if e.cards < 2 {
		return 0
	}
	return e.excess(s) / math.Sqrt(e.variances[s]/float64(e.decks))
}

func (e evidence) testName(name msg.Message) msg.Message {
	if e.relative {
		return msg.New("battery:relative", name)
	}
	return name
}

func (e evidence) kindName(kind int) string { return e.shoe.name(e.shoe.cards[kind]) }

func (e evidence) cardName(kind int) msg.Message {
	if e.relative {
		return msg.New("battery:card-from", e.kindName(kind))
	}
	return msg.New("battery:card", e.kindName(kind))
}

func (e evidence) rankName(rank int) msg.Message {
	if e.shoe.partial() {
		return msg.New("battery:sorted-card", rank+1)
	}
	return e.cardName(e.shoe.start[rank])
}

func (p peak) times() msg.Message { return msg.New("battery:times", int(p.count), figure(p.mean)) }

// figure writes a mean to about four digits, and never with an exponent.
func figure(x float64) string {
	if size := math.Abs(x); size >= 1000 || size < 0.0005 {
		return fmt.Sprintf("%.0f", x)
	}
	return fmt.Sprintf("%.4g", math.Round(x*1000)/1000)
}
