package cardgame

import "slices"

// maxDense bounds the numbers that get a byte in a table. Larger ones go into
// a map, so that memory follows the distinct cards and not their size.
const maxDense = 1 << 22

// fewCards is how many the map takes before a table is worth clearing.
const fewCards = 256

// Tally finds the winner of a starting position without keeping its cards.
// Its zero value is an empty table.
type Tally struct {
	dense  []uint8 // dense[n-1] is 1 if n was seen an odd number of times
	sparse map[int64]struct{}
	misses int // cards that dense had no place for
}

// Add lays cards on the table, or none of them if it returns an error. Each
// costs O(1), amortised.
func (t *Tally) Add(cards ...int64) error {
	for i := 0; ; i++ {
		if i += toggle(t.dense, cards[i:]); i == len(cards) {
			return nil
		}
		if err := checkCards(cards[i : i+1]); err != nil {
			_ = t.Add(cards[:i]...) // adding them again takes them back
			return err
		}
		t.addLarge(cards[i])
	}
}

// toggle counts cards up to the first that dense has no place for.
func toggle(dense []uint8, cards []int64) int {
	for i, card := range cards {
		if uint64(card-1) >= uint64(len(dense)) {
			return i
		}
		dense[card-1] ^= 1
	}
	return len(cards)
}

func (t *Tally) addLarge(card int64) {
	if t.misses++; card <= maxDense && t.misses > fewCards {
		t.grow(min(2*int(card), maxDense))
		t.dense[card-1] ^= 1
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

// grow at least doubles the table, so it runs at most 22 times.
func (t *Tally) grow(size int) {
	t.dense = append(t.dense, make([]uint8, size-len(t.dense))...)
	for card := range t.sparse {
		if card <= int64(size) {
			t.dense[card-1] = 1
			delete(t.sparse, card)
		}
	}
}

// Winner returns who wins the cards added so far, under best play.
func (t *Tally) Winner() Player {
	if len(t.sparse) > 0 || slices.Contains(t.dense, 1) {
		return Koosaga
	}
	return Cubelover
}
