package audit

import (
	"math/rand/v2"
	"slices"
)

// These are sorts in which each comparison is the toss of a coin.

func coin(random *rand.Rand) bool { return random.Uint64()&1 == 0 }

func insertionSort(deck []int, random *rand.Rand) {
	for i := range deck {
		to := i
		for to > 0 && coin(random) {
			to--
		}
		moveUp(deck, i, to)
	}
}

// binaryInsertionSort is how Timsort treats a short list: it keeps the run that
// seems to be sorted already, either way, and inserts the rest by bisection.
func binaryInsertionSort(deck []int, random *rand.Rand) {
	run := 2
	for run < len(deck) && coin(random) {
		run++
	}
	if coin(random) {
		slices.Reverse(deck[:run])
	}
	for i := run; i < len(deck); i++ {
		moveUp(deck, i, bisect(0, i, random))
	}
}

// mergeSort leaves pieces of up to the given length to another sort.
func mergeSort(piece int, short shuffler, merge func(deck []int, second int, random *rand.Rand)) (sort shuffler) {
	return func(deck []int, random *rand.Rand) {
		if len(deck) <= piece {
			short(deck, random)
			return
		}
		second := len(deck) / 2
		sort(deck[:second], random)
		sort(deck[second:], random)
		merge(deck, second, random)
	}
}

func plainMerge(deck []int, second int, random *rand.Rand) {
	for next := 0; next < second && second < len(deck); next++ {
		if coin(random) {
			moveUp(deck, second, next)
			second++
		}
	}
}

// timMerge is how Timsort merges. It skips the cards at each end that seem to be
// in place, and works from the end where the shorter run is.
func timMerge(deck []int, second int, random *rand.Rand) {
	skip := gallop(second, random)
	deck, second = deck[skip:], second-skip
	if second == 0 {
		return
	}
	deck = deck[:len(deck)-gallop(len(deck)-second, random)]
	if second == len(deck) {
		return
	}
	if 2*second > len(deck) {
		slices.Reverse(deck)
		defer slices.Reverse(deck)
		second = len(deck) - second
	}
	gallopingMerge(deck, second, random)
}

// gallopingMerge knows that the second run begins the result and the first ends
// it. After seven cards in a row from one run, it gallops through both.
func gallopingMerge(deck []int, second int, random *rand.Rand) {
	const streakToGallop = 7
	next := 0
	take := func(fromSecond bool, cards int) {
		for ; cards > 0 && next < second-1 && second < len(deck); cards-- {
			if fromSecond {
				moveUp(deck, second, next)
				second++
			}
			next++
		}
	}
	take(true, 1)
	for streak, last := 0, false; next < second-1 && second < len(deck); {
		fromSecond := coin(random)
		take(fromSecond, 1)
		streak = streak*count(fromSecond == last) + 1
		if streak == streakToGallop {
			take(false, gallop(second-next, random))
			take(true, 1)
			take(true, gallop(len(deck)-second, random))
			take(false, 1)
			streak = 0
		}
		last = fromSecond
	}
	for ; second < len(deck); second++ {
		moveUp(deck, second, second-1)
	}
}

// gallop probes a run at 0, 1, 3, 7…, bisects, and returns how many cards it passed.
func gallop(cards int, random *rand.Rand) int {
	low, high := 0, 0
	for high < cards && coin(random) {
		low, high = high+1, 2*high+1
	}
	return bisect(low, min(high, cards), random)
}

func bisect(low, high int, random *rand.Rand) int {
	for low < high {
		if middle := (low + high) / 2; coin(random) {
			high = middle
		} else {
			low = middle + 1
		}
	}
	return low
}

func goSort(deck []int, random *rand.Rand) {
	slices.SortFunc(deck, func(_, _ int) int { return 2*count(coin(random)) - 1 })
}
