package audit

import (
	"math"
	"slices"

	"gonum.org/v1/gonum/mathext"
	"gonum.org/v1/gonum/stat/combin"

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

// exactRange is the widest sum whose law is found by convolution. Beyond it
// the saddlepoint approximation is within a few percent far into the tails.
const exactRange = 600

// atLeast returns the chance that the statistic sums to at least sum.
func (l law) atLeast(decks int, sum int64) float64 {
	for l[len(l)-1] < negligible {
		l = l[:len(l)-1]
	}
	for l[0] < negligible {
		l, sum = l[1:], sum-int64(decks)
	}
	switch most := int64(len(l)-1) * int64(decks); {
	case sum <= 0:
		return 1
	case sum > most:
		return 0
	case sum == most:
		return math.Pow(l[len(l)-1], float64(decks))
	case most > exactRange && decks > 1:
		return l.saddlepoint(float64(decks), float64(sum))
	}
	total := l
	for range decks - 1 {
		total = total.plus(l)
	}
	chance := 0.0
	for _, p := range total[sum:] {
		chance += p
	}
	return min(1, chance)
}

// saddlepoint is the Lugannani-Rice tail, with Daniels's second continuity
// correction. It returns 1 for a sum that is not above the mean.
func (l law) saddlepoint(decks, sum float64) float64 {
	target := (sum - 0.5) / decks
	mean, variance := l.moments()
	if (target-mean)*math.Sqrt(decks) < 0.02*math.Sqrt(variance) {
		return 1
	}
	logs := make([]float64, len(l))
	for value, chance := range l {
		logs[value] = math.Log(chance)
	}
	// Newton's method, kept inside a bracket, finds the tilt whose mean is the target.
	low, high := 0.0, math.Inf(1)
	tilt, logMass := min(1, (target-mean)/variance), 0.0
	for range 200 {
		var excess float64
		logMass, excess, variance = tilted(logs, tilt, target)
		if math.Abs(excess)*math.Sqrt(decks) < 1e-6*math.Sqrt(variance) {
			break
		}
		if excess < 0 {
			low = tilt
		} else {
			high = tilt
		}
		tilt = min(tilt-excess/variance, 2*tilt)
		if tilt <= low || tilt >= high {
			tilt = (low + high) / 2
		}
	}
	w := math.Sqrt(-2 * decks * logMass)
	u := 2 * math.Sinh(tilt/2) * math.Sqrt(decks*variance)
	tail := math.Erfc(w/math.Sqrt2)/2 + math.Exp(-w*w/2)/math.Sqrt(2*math.Pi)*(1/u-1/w)
	return max(0, min(1, tail))
}

// tilted weights each chance by exp(tilt·(value-centre)), and returns the log
// of the total, and the mean less centre and the variance under those weights.
func tilted(logs []float64, tilt, centre float64) (logMass, excess, variance float64) {
	peak := math.Inf(-1)
	for value, logChance := range logs {
		peak = max(peak, logChance+tilt*(float64(value)-centre))
	}
	var mass, first, second float64
	for value, logChance := range logs {
		offset := float64(value) - centre
		if exponent := logChance + tilt*offset - peak; exponent > -50 {
			weight := math.Exp(exponent)
			mass, first, second = mass+weight, first+weight*offset, second+weight*offset*offset
		}
	}
	excess = first / mass
	return peak + math.Log(mass), excess, max(second/mass-excess*excess, negligible)
}

func logChoose(n, k int) float64 { return combin.LogGeneralizedBinomial(float64(n), float64(k)) }

// binomialTail returns the chance of a count at least as far from the mean as
// the given one, on its side.
func binomialTail(trials, hits int, chance float64) float64 {
	if chance <= 0 || chance >= 1 {
		return 1
	}
	if float64(hits) < float64(trials)*chance {
		hits, chance = trials-hits, 1-chance
	}
	term := math.Exp(logChoose(trials, hits) + float64(hits)*math.Log(chance) + float64(trials-hits)*math.Log1p(-chance))
	tail := 0.0
	for ; term > tail*1e-12; hits++ {
		tail += term
		term *= float64(trials-hits) / float64(hits+1) * chance / (1 - chance)
	}
	return min(1, tail)
}

// bernoulliSumTail bounds the chance that independent events, of which mean are
// expected, number at least hits: by a Poisson tail where Anderson and Samuels
// showed that to hold, and otherwise by Markov's inequality.
func bernoulliSumTail(hits, mean float64) float64 {
	switch {
	case hits <= mean:
		return 1
	case hits < mean+1 || mean == 0:
		return mean / hits
	default:
		return mathext.GammaIncReg(hits, mean)
	}
}

// gammaTail returns the upper tail, z standard deviations above the mean, of a
// gamma law with the given skewness.
func gammaTail(z, skewness float64) float64 {
	shape := 4 / (skewness * skewness)
	return mathext.GammaIncRegComp(shape, max(0, shape+z*math.Sqrt(shape)))
}
