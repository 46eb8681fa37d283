package audit

import (
	"fmt"
	"math"
	"sort"

	"example.com/simpan/internal/text/msg"
)

// missed says what the battery would have failed to catch one time in five or more.
func (b *battery) missed() (missed []msg.Message) {
	decks := b.asDealt.decks
	if b.shoe.plain() && b.shoe.dealt == 52 {
		// Measured by BenchmarkSweepPower at the default alpha.
		for _, m := range []struct {
			id    msg.ID
			decks int
		}{{"missed:sattolo", 3}, {"missed:seven-riffles", 30}, {"missed:naive", 150}, {"missed:comparator", 150}, {"missed:modulo", 1200}} {
			if needed := b.scaled(m.decks); decks < needed {
				missed = append(missed, msg.New(m.id, needed))
			}
		}
	} else if decks < b.scaled(1000) {
		missed = append(missed, msg.New("missed:slight"))
	}
	// One repeat is all but proof, and it comes four times in five among this many orders.
	n := float64(len(b.repeats))
	if pool := n * (n - 1) / 2 / math.Log(5); pool < 0.001/b.sameDeal {
		missed = append(missed, msg.New("missed:seeds", rounded(max(pool, 2))))
	}
	return append(missed, b.missedFavourite(), msg.New("missed:related-seeds"))
}

// scaled adjusts a number of decks to alpha, as for a shift in a normal mean.
func (b *battery) scaled(decks int) int {
	deviations := func(alpha float64) float64 {
		return math.Sqrt2*math.Erfcinv(max(alpha/float64(max(len(b.tests), 1)), 1e-15)) + 0.84
	}
	return int(math.Round(float64(decks) * math.Pow(deviations(b.options.Alpha)/deviations(DefaultAlpha), 2)))
}

// missedFavourite finds how often a card must take one place to stand out.
func (b *battery) missedFavourite() msg.Message {
	t := b.asDealt.positions
	fair := t.expected(0, 0)
	level := b.options.Alpha / float64(2*len(t.counts)*max(len(b.tests), 1))
	enough := sort.Search(t.decks+1, func(hits int) bool {
		return float64(hits) > fair*float64(t.decks) && binomialTail(t.decks, hits, fair) <= level
	})
	share := (float64(enough) + 0.84*math.Sqrt(float64(enough))) / float64(t.decks)
	if share >= 1 {
		return msg.New("missed:held")
	}
	return msg.New("missed:favourite", 100*share, 100*fair)
}

// rounded writes a rough count to two digits.
func rounded(x float64) string {
	unit := math.Pow(10, max(0, math.Floor(math.Log10(x))-1))
	return fmt.Sprintf("%.0f", math.Round(x/unit)*unit)
}
