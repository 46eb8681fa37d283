package audit

import (
	"math"
	"slices"
)

// A table counts events over the decks, such as a card lying at a place, with
// what is known of those counts under a fair shuffle.
//
// Its Pearson statistic is a constant plus a sum over all pairs of decks of how
// much they coincide, so its first three moments follow from the eigenvalues of
// one deck's covariance. A gamma law with those moments holds long before the
// cells are full enough for χ², and tends to it.
type table struct {
	counts  []uint32
	columns int
	decks   int
	// expected is a cell's count in one deck, or 0 if it cannot occur.
	expected func(row, column int) float64
	// most is how high a row's cells can count in one deck.
	most     func(row int) int
	spectrum []eigenvalue
	// jump is the most that one coincidence adds to the statistic.
	jump float64
	// unevenness is the variance of the constant, where the deal changes it.
	unevenness float64
}

type eigenvalue struct{ value, times float64 }

func once(int) int { return 1 }

// positionTable counts each kind at each place, for a shoe of the given size in
// which the kinds have the given shares.
func positionTable(v *view, shares []float64, size int) table {
	n, dealt, kinds := float64(size), float64(v.cards), float64(len(shares))
	return table{
		counts: v.positions, columns: v.cards, decks: v.decks, most: once,
		expected:   func(kind, _ int) float64 { return shares[kind] },
		spectrum:   []eigenvalue{{n / (n - 1), (kinds - 1) * (dealt - 1)}, {(n - dealt) / (n - 1), kinds - 1}},
		jump:       1 / slices.Min(shares),
		unevenness: dealt * (n - dealt) / (n - 1) * rarityVariance(shares),
	}
}

// rarityVariance is the variance of 1/share for a card drawn at random.
func rarityVariance(shares []float64) float64 {
	variance := -float64(len(shares) * len(shares))
	for _, share := range shares {
		variance += 1 / share
	}
	return max(0, variance)
}

// dealtTable sums a positionTable of partial deals over the places.
func dealtTable(positions table, copies []int) table {
	dealt := float64(positions.columns)
	counts := make([]uint32, len(copies))
	for cell, count := range positions.counts {
		counts[cell/positions.columns] += count
	}
	return table{
		counts: counts, columns: 1, decks: positions.decks,
		expected:   func(kind, _ int) float64 { return dealt * positions.expected(kind, 0) },
		most:       func(kind int) int { return min(copies[kind], positions.columns) },
		spectrum:   positions.spectrum[1:],
		jump:       positions.jump / dealt,
		unevenness: positions.unevenness / (dealt * dealt),
	}
}

// neighbourTable counts each rank lying right on each other.
func neighbourTable(v *view) table {
	n := float64(v.cards)
	return table{
		counts: v.neighbours, columns: v.cards, decks: v.decks, most: once,
		expected: func(upper, lower int) float64 { return float64(count(upper != lower)) / n },
		// The parts of the table that are antisymmetric, symmetric, and explained
		// by which cards lie at the ends.
		spectrum: []eigenvalue{{(n + 1) / (n - 1), (n - 1) * (n - 2) / 2}, {1, n * (n - 3) / 2}, {1 / (n - 1), 2 * (n - 1)}},
		jump:     n,
	}
}

// cells calls visit for each cell that can occur, with its count's mean.
func (t table) cells(visit func(row, column int, count, mean float64)) {
	for row := range len(t.counts) / t.columns {
		for column, count := range t.counts[row*t.columns:][:t.columns] {
			if expected := t.expected(row, column); expected > 0 {
				visit(row, column, float64(count), expected*float64(t.decks))
			}
		}
	}
}

func (t table) pearson() (statistic float64) {
	t.cells(func(_, _ int, count, mean float64) { statistic += (count - mean) * (count - mean) / mean })
	return statistic
}

// traces returns the sums of the eigenvalues and of their squares, and the largest.
func (t table) traces() (first, second, largest float64) {
	for _, e := range t.spectrum {
		first, second = first+e.times*e.value, second+e.times*e.value*e.value
		if e.times > 0 {
			largest = max(largest, e.value)
		}
	}
	return first, second, largest
}

// spread returns how many standard deviations the Pearson statistic lies above
// its mean, and the chance of that. It needs two decks.
func (t table) spread() (z, p float64) {
	first, second, largest := t.traces()
	n := float64(t.decks)
	variance := 2*second*(n-1)/n + t.unevenness/n
	// Using the largest eigenvalue overstates the third moment a little, which
	// keeps the far tail safe.
	third := (4*t.jump+8*(n-2)*largest)*second*(n-1)/(n*n) + t.unevenness*(t.jump/n+6*largest)/n
	deviation := math.Sqrt(variance)
	z = (t.pearson() - first) / deviation
	return z, gammaTail(z-t.jump/n/deviation, third/(variance*deviation))
}

// decksNeeded is where the chance that spread returns can be trusted: the
// further out in the tail, and the sparser the table, the later.
func (t table) decksNeeded(alpha float64) int {
	_, second, _ := t.traces()
	decks := max(30, -15*math.Log10(alpha)) * max(1, t.jump/math.Sqrt(second))
	return int(math.Round(decks))
}

// A peak is the cell of a table that is furthest from its mean.
type peak struct {
	row, column int
	count, mean float64
	p           float64 // allowing for the number of cells, and both sides
}

func (t table) peak() peak {
	var high, low peak
	var highest, lowest, cells float64
	t.cells(func(row, column int, count, mean float64) {
		z := (count - mean) / math.Sqrt(mean)
		if z > highest || cells == 0 {
			highest, high = z, peak{row: row, column: column, count: count, mean: mean}
		}
		if z < lowest || cells == 0 {
			lowest, low = z, peak{row: row, column: column, count: count, mean: mean}
		}
		cells++
	})
	for _, cell := range []*peak{&high, &low} {
		trials := t.decks * t.most(cell.row)
		cell.p = min(1, 2*cells*binomialTail(trials, int(cell.count), cell.mean/float64(trials)))
	}
	if low.p < high.p {
		return low
	}
	return high
}
