package audit

import (
	"math/rand/v2"
	"slices"
)

// A shuffler reorders a deck in place.
type shuffler func(deck []int, random *rand.Rand)

func naiveSwap(deck []int, random *rand.Rand) {
	for i := range deck {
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
		before, order := slices.Clone(deck), make([]int, len(deck))
		for i := range order {
			order[i] = i
		}
		shuffle(order, random)
		for from, to := range order {
			deck[to] = before[from]
		}
	}
}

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
		low, high := 0, i
		for low < high {
			if middle := (low + high) / 2; coin(random) {
				high = middle
			} else {
				low = middle + 1
			}
		}
		moveUp(deck, i, low)
	}
}

// mergeSort leaves pieces of up to the given length to another sort.
func mergeSort(piece int, short shuffler) (sort shuffler) {
	return func(deck []int, random *rand.Rand) {
		if len(deck) <= piece {
			short(deck, random)
			return
		}
		second := len(deck) / 2
		sort(deck[:second], random)
		sort(deck[second:], random)
		for next := 0; next < second && second < len(deck); next++ {
			if coin(random) {
				moveUp(deck, second, next)
				second++
			}
		}
	}
}

func goSort(deck []int, random *rand.Rand) {
	slices.SortFunc(deck, func(_, _ int) int { return 2*count(coin(random)) - 1 })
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

// overhands parts the deck at each gap with a chance of one in packet, and
// reverses the order of the parts.
func overhands(passes, packet int) shuffler {
	return func(deck []int, random *rand.Rand) {
		for range passes {
			from := 0
			for end := 1; end <= len(deck); end++ {
				if end == len(deck) || random.IntN(packet) == 0 {
					slices.Reverse(deck[from:end])
					from = end
				}
			}
			slices.Reverse(deck)
		}
	}
}
