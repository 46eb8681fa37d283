package mix

import (
	"iter"
	"math"

	"example.com/simpan/shuffle/internal/exact"
)

// Riffle gives the exact distances for the Gilbert-Shannon-Reeds riffle: cut the
// deck binomially, then drop each card from a half in proportion to its size.
// It costs O(cards²), and O(cards) for each row.
func Riffle(cards int) (iter.Seq[Row], error) {
	if err := checkCards(cards); err != nil {
		return nil, err
	}
	uniform := exact.Descents(cards)
	return func(yield func(Row) bool) {
		for passes := 1; ; passes++ {
			if !yield(riffled(uniform, passes)) {
				return
			}
		}
	}, nil
}

// riffled follows Bayer and Diaconis (1992): an order with r rising sequences is
// likelier than under a uniform shuffle by the product of 1 + (i-r)/2^passes for
// i from 1 to cards. Logarithms keep the digits of a product that is nearly 1.
func riffled(uniform []float64, passes int) Row {
	cards, step := len(uniform), math.Ldexp(1, -passes)
	logFactor := func(offset int) float64 { return math.Log1p(max(-1, float64(offset)*step)) }
	logRatio := 0.0
	for offset := range cards {
		logRatio += logFactor(offset)
	}
	row := Row{Passes: passes, Exact: true}
	for i, chance := range uniform { // of i+1 rising sequences
		row.Separation = max(0, -math.Expm1(logRatio))
		row.Distance += chance * row.Separation
		logRatio += logFactor(-i-1) - logFactor(cards-i-1)
	}
	row.Distance = min(row.Distance, 1)
	return row
}
