package audit

import (
	"math"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// A model is one way in which a known fault is written.
type model struct {
	cause   Cause
	matches msg.Message // says that the decks match it
	shuffle shuffler
}

func programModels() []model {
	naive, modulo := msg.New("evidence:naive"), msg.New("evidence:modulo")
	return []model{
		{NaiveSwap, naive, naiveSwap},
		{NaiveSwap, naive, mirrored(naiveSwap)},
		{Sattolo, msg.New("evidence:sattolo"), sattolo},
		{ModuloBias, modulo, moduloDown},
		{ModuloBias, modulo, inverted(moduloDown)},
		{ModuloBias, modulo, moduloUp},
		{ModuloBias, modulo, moduloDraw},
		{RandomComparator, msg.New("evidence:timsort"), mergeSort(63, binaryInsertionSort, timMerge)},
		{RandomComparator, msg.New("evidence:java-sort"), mergeSort(31, binaryInsertionSort, timMerge)},
		{RandomComparator, msg.New("evidence:merge-sort"), mergeSort(1, insertionSort, plainMerge)},
		{RandomComparator, msg.New("evidence:insertion-sort"), insertionSort},
		{RandomComparator, msg.New("evidence:go-sort"), goSort},
	}
}

func (e evidence) riffleModels() (models []model) {
	if e.z(rising) > -2 {
		return nil
	}
	for passes := 1; passes <= rifflesNeeded(len(e.shoe.start)); passes++ {
		matches := msg.New("evidence:riffles", passes)
		if passes == 1 {
			matches = msg.New("evidence:riffle")
		}
		models = append(models, model{TooFewRiffles, matches, inverted(unriffles(passes))})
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
				models = append(models, model{OverhandClumps, msg.New("evidence:overhands", passes, packet), overhands(passes, packet)})
				break
			}
		}
	}
	return models
}
