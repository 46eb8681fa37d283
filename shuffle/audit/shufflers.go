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
