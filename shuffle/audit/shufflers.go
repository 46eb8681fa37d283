package audit

import (
	"math/rand/v2"
	"slices"
	"sort"
)

// A shuffler reorders a deck in place.
type shuffler func(deck []int, random *rand.Rand)

func naiveSwap(deck []int, random *rand.Rand) {
	for i := range deck {
		j := random.IntN(len(deck))
		deck[i], deck[j] = deck[j], deck[i]
	}
}

// naiveSwapButLast has the loop of Fisher-Yates, which gives the last place no turn.
func naiveSwapButLast(deck []int, random *rand.Rand) {
	for i := range len(deck) - 1 {
		j := random.IntN(len(deck))
		deck[i], deck[j] = deck[j], deck[i]
	}
}

func sattolo(deck []int, random *rand.Rand) {
	for i := len(deck) - 1; i > 0; i-- {
		j := random.IntN(i)
		deck[i], deck[j] = deck[j], deck[i]
	}
}

func moduloDown(deck []int, random *rand.Rand) {
	for i := len(deck) - 1; i > 0; i-- {
		j := random.IntN(256) % (i + 1)
		deck[i], deck[j] = deck[j], deck[i]
	}
}

func moduloUp(deck []int, random *rand.Rand) {
	for i := range deck {
		j := i + random.IntN(256)%(len(deck)-i)
		deck[i], deck[j] = deck[j], deck[i]
	}
}

// moduloDraw takes each card out of the rest, which keep their order.
func moduloDraw(deck []int, random *rand.Rand) {
	for i := range deck {
		moveUp(deck, i+random.IntN(256)%(len(deck)-i), i)
	}
}

func moveUp(deck []int, from, to int) {
	card := deck[from]
	copy(deck[to+1:], deck[to:from])
	deck[to] = card
}

// mirrored runs a shuffle from the other end of the deck.
func mirrored(shuffle shuffler) shuffler {
	return func(deck []int, random *rand.Rand) {
		slices.Reverse(deck)
		shuffle(deck, random)
		slices.Reverse(deck)
	}
}

// inverted runs a shuffle backwards in time.
func inverted(shuffle shuffler) shuffler {
	return func(deck []int, random *rand.Rand) {
		before, order := slices.Clone(deck), inOrder(len(deck))
		shuffle(order, random)
		for from, to := range order {
			deck[to] = before[from]
		}
	}
}

func inOrder(cards int) []int {
	deck := make([]int, cards)
	for i := range deck {
		deck[i] = i
	}
	return deck
}

// unriffles undoes riffles: each pass deals the cards at random into two piles.
func unriffles(passes int) shuffler {
	return func(deck []int, random *rand.Rand) {
		second := make([]int, len(deck))
		for range passes {
			var coins uint64
			firsts := 0
			for i, card := range deck {
				if coins >>= 1; i%64 == 0 {
					coins = random.Uint64()
				}
				// Writing to both piles saves a branch that cannot be predicted.
				deck[firsts], second[i-firsts] = card, card
				firsts += int(coins & 1)
			}
			copy(deck[firsts:], second)
		}
	}
}

// clumsyRiffle cuts near the middle, and drops the next card from the same hand with the given chance.
func clumsyRiffle(same float64) shuffler {
	return func(deck []int, random *rand.Rand) {
		half := len(deck)/2 + random.IntN(len(deck)/8+1) - len(deck)/16
		hand, other := slices.Clone(deck[:half]), slices.Clone(deck[half:])
		for i := range deck {
			if len(hand) == 0 || len(other) > 0 && (i == 0 && coin(random) || i > 0 && random.Float64() > same) {
				hand, other = other, hand
			}
			deck[i], hand = hand[0], hand[1:]
		}
	}
}

// overhand parts the deck into packets of a least and a mean size, and reverses their order.
func overhand(least, mean int) shuffler {
	return func(deck []int, random *rand.Rand) {
		from := 0
		for end := 1; end <= len(deck); end++ {
			if end == len(deck) || end-from >= least && random.IntN(mean-least+1) == 0 {
				slices.Reverse(deck[from:end])
				from = end
			}
		}
		slices.Reverse(deck)
	}
}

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
	return low + sort.Search(high-low, func(int) bool { return coin(random) })
}

func goSort(sort func([]int, func(a, b int) int)) shuffler {
	return func(deck []int, random *rand.Rand) {
		sort(deck, func(_, _ int) int { return 2*count(coin(random)) - 1 })
	}
}
