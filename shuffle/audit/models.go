package audit

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
)

// A model is one way in which a known fault is written.
type model struct {
	cause   Cause
	does    string // completes "a shuffler that…"
	shuffle shuffler
}

func programModels() []model {
	const (
		naive      = "swaps each place with any place of the whole deck"
		modulo     = "picks each card by one random byte modulo the number of cards left"
		comparator = "sorts with a comparator that answers at random"
	)
	return []model{
		{NaiveSwap, naive, naiveSwap},
		{NaiveSwap, naive, mirrored(naiveSwap)},
		{Sattolo, "never lets a card be swapped with itself, so that each deck is one long cycle", sattolo},
		{ModuloBias, modulo, moduloDown},
		{ModuloBias, modulo, inverted(moduloDown)},
		{ModuloBias, modulo, moduloUp},
		{ModuloBias, modulo, moduloDraw},
		{RandomComparator, comparator + ", as in Chrome, Node or Python", mergeSort(63, binaryInsertionSort, timMerge)},
		{RandomComparator, comparator + ", as in Java", mergeSort(31, binaryInsertionSort, timMerge)},
		{RandomComparator, comparator + ", in a merge sort", mergeSort(1, insertionSort, plainMerge)},
		{RandomComparator, comparator + ", in an insertion sort", insertionSort},
		{RandomComparator, comparator + ", as in Go", goSort},
	}
}

func (e evidence) riffleModels() (models []model) {
	if e.z(rising) > -2 {
		return nil
	}
	for passes := 1; passes <= rifflesNeeded(len(e.shoe.start)); passes++ {
		does := fmt.Sprintf("riffles the deck %d times", passes)
		if passes == 1 {
			does = "riffles the deck once"
		}
		models = append(models, model{TooFewRiffles, does, inverted(unriffles(passes))})
	}
	return models
}

// rifflesNeeded leaves a deck within about 1% of uniform in total variation.
func rifflesNeeded(cards int) int {
	return int(math.Ceil(1.5*math.Log2(float64(cards)) + 3.4))
}

// overhandModels stand for many passes in small packets, after which few pairs
// are kept but cards are still near their places, or the mirror of them. Each
// has as many passes as it takes to stray as far as the log's decks have.
func (e evidence) overhandModels(seed uint64) (models []model) {
	const decks, work = 200, 15_000
	cards := len(e.shoe.start)
	if !e.shoe.plain() || math.Abs(e.z(inversions)) < noise {
		return nil
	}
	random := rand.New(rand.NewPCG(seed, 0x0ead))
	for packet := 2; packet <= 5; packet++ {
		trial := make([][]int, decks)
		for i := range trial {
			trial[i] = slices.Clone(e.shoe.start)
		}
		for passes := 1; passes*cards < work; passes++ {
			mean := 0.0
			for _, deck := range trial {
				overhands(1, packet)(deck, random)
				mean += float64(countInversions(deck)) / decks
			}
			if share := (mean - e.fair[inversions]) / e.excess(inversions); 0 < share && share < 1+slack/4 {
				does := fmt.Sprintf("makes about %d overhand passes in packets of %d", passes, packet)
				models = append(models, model{OverhandClumps, does, overhands(passes, packet)})
				break
			}
		}
	}
	return models
}
