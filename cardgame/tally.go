package cardgame

import "slices"

// maxDense bounds the numbers that get a byte in a table. Larger ones go into
// a map, so that memory follows the distinct cards and not their size.
const maxDense = 1 << 22

// Tally finds the winner of a starting position without keeping its cards.
// Its zero value is an empty table.
type Tally struct {
	dense  []uint8 // 1 for each small number seen an odd number of times
	sparse map[int64]struct{}
}

// Add lays cards on the table, or none of them if it returns an error. Each
// costs O(1).
func (t *Tally) Add(cards ...int64) error {
	if err := checkCards(cards); err != nil {
		return err
	}
	dense := t.dense
	for _, card := range cards {
		if uint64(card) < uint64(len(dense)) {
			dense[card] ^= 1
		} else {
			t.addLarge(card)
			dense = t.dense
		}
	}
	return nil
}

func (t *Tally) addLarge(card int64) {
	if card < maxDense {
		size := min(2*int(card), maxDense)
		t.dense = append(t.dense, make([]uint8, size-len(t.dense))...)
		t.dense[card] = 1
		return
	}
	if _, odd := t.sparse[card]; odd {
		delete(t.sparse, card)
		return
	}
	if t.sparse == nil {
		t.sparse = map[int64]struct{}{}
	}
	t.sparse[card] = struct{}{}
}

// Winner returns who wins the cards added so far, under best play.
func (t *Tally) Winner() Player {
	if len(t.sparse) > 0 || slices.Contains(t.dense, 1) {
		return Koosaga
	}
	return Cubelover
}
