package audit

import (
	"math"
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
		{NaiveSwap, naive, naiveSwapButLast},
		{NaiveSwap, naive, mirrored(naiveSwapButLast)},
		{Sattolo, msg.New("evidence:sattolo"), sattolo},
		{ModuloBias, modulo, moduloDown},
		{ModuloBias, modulo, inverted(moduloDown)},
		{ModuloBias, modulo, moduloUp},
		{ModuloBias, modulo, moduloDraw},
		{RandomComparator, msg.New("evidence:timsort"), mergeSort(63, binaryInsertionSort, timMerge)},
		{RandomComparator, msg.New("evidence:java-sort"), mergeSort(31, binaryInsertionSort, timMerge)},
		{RandomComparator, msg.New("evidence:merge-sort"), mergeSort(1, insertionSort, plainMerge)},
		{RandomComparator, msg.New("evidence:insertion-sort"), insertionSort},
		{RandomComparator, msg.New("evidence:go-sort"), goSort(slices.SortFunc)},
		{RandomComparator, msg.New("evidence:go-sort"), goSort(slices.SortStableFunc)},
	}
}

func (e evidence) riffleModels() (models []model) {
	if e.z(rising) > -2 || len(e.shoe.start) < 10 { // in so few cards, much else looks riffled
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
