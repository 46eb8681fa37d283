package audit

import (
	"math"
	"slices"

	"example.com/simpan/shuffle/internal/exact"
)

// A law is the chance of each value 0, 1, 2… of a statistic of one fair deck.
type law []float64

// lawsFor returns the exact law of each statistic, in O(cards³).
func lawsFor(cards int) (laws [statistics]law) {
	laws[descents] = exact.Descents(cards)
	laws[rising] = append(law{0}, laws[descents]...)
	laws[fixed], laws[kept] = exact.FixedAndKept(cards)
	laws[inversions] = inversionsLaw(cards)
	laws[cycles] = law{1}
	for n := 1.0; n <= float64(cards); n++ {
		laws[cycles] = laws[cycles].plus(law{1 - 1/n, 1 / n})
	}
	laws[odd] = law{0.5, 0.5}
	return laws
}

// inversionsLaw adds a uniform 0..n-1 for each n with a sliding window. Only
// the rising half is summed, where the window loses no digits, and mirrored.
func inversionsLaw(cards int) law {
	size := cards*(cards-1)/2 + 1
	l, next := make(law, size), make(law, size)
	l[0] = 1
	for n := 2; n <= cards; n++ {
		most, window := n*(n-1)/2, 0.0
		for k := range most/2 + 1 {
			window += l[k]
			if k >= n {
				window -= l[k-n]
			}
			chance := window / float64(n)
			if chance < negligible {
				chance = 0
			}
			next[k], next[most-k] = chance, chance
		}
		l, next = next, l
	}
	return l
}

// negligible keeps chances clear of subnormal numbers, which are slow.
const negligible = 1e-290

// sharedLaw is that of the number of cards common to two deals.
func sharedLaw(cards, dealt int) law {
	l := make(law, dealt+1)
	for k := max(0, 2*dealt-cards); k <= dealt; k++ {
		l[k] = math.Exp(logChoose(dealt, k) + logChoose(cards-dealt, dealt-k) - logChoose(cards, dealt))
	}
	return l
}

// plus returns the law of the sum of two independent statistics.
func (l law) plus(other law) law {
	sum := make(law, len(l)+len(other)-1)
	for i, p := range l {
		least := negligible / p
		for j, q := range other {
			if q > least {
				sum[i+j] += p * q
			}
		}
	}
	return sum
}

func (l law) moments() (mean, variance float64) {
	for value, chance := range l {
		mean += float64(value) * chance
	}
	for value, chance := range l {
		variance += (float64(value) - mean) * (float64(value) - mean) * chance
	}
	return mean, variance
}

// twoSided returns twice the chance of a sum over the decks that is at least
// as far out as the given one, on its side.
func (l law) twoSided(decks int, sum int64) float64 {
	if mean, _ := l.moments(); float64(sum) < mean*float64(decks) {
		l, sum = slices.Clone(l), int64(len(l)-1)*int64(decks)-sum
		slices.Reverse(l)
	}
	return min(1, 2*l.atLeast(decks, sum))
}
