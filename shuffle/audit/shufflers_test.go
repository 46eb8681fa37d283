package audit_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/simpan/shuffle/audit"
)

// These shufflers are written apart from the package's own models.
type shuffler func(deck []int, r *rand.Rand)

func ascending(cards int) []int {
	deck := make([]int, cards)
	for i := range deck {
		deck[i] = i
	}
	return deck
}

func run(t testing.TB, start []int, decks int, shuffle shuffler, seed uint64, options audit.Options) audit.Report {
	t.Helper()
	auditor, err := audit.New(start, options)
	if err != nil {
		t.Fatal(err)
	}
	r, deck := rand.New(rand.NewPCG(seed, 77)), slices.Clone(start)
	for range decks {
		copy(deck, start)
		shuffle(deck, r)
		dealt := deck
		if options.Dealt > 0 {
			dealt = deck[:options.Dealt]
		}
		if err := auditor.Add(dealt); err != nil {
			t.Fatal(err)
		}
	}
	return auditor.Report()
}

func swap(deck []int, i, j int) { deck[i], deck[j] = deck[j], deck[i] }

func fair(deck []int, r *rand.Rand) {
	r.Shuffle(len(deck), func(i, j int) { swap(deck, i, j) })
}

func naive(deck []int, r *rand.Rand) {
	for i := range deck {
		swap(deck, i, r.IntN(len(deck)))
	}
}

func sattolo(deck []int, r *rand.Rand) {
	for i := range len(deck) - 1 {
		swap(deck, i, i+1+r.IntN(len(deck)-1-i))
	}
}

func modulo(deck []int, r *rand.Rand) {
	for left := len(deck); left > 1; left-- {
		swap(deck, left-1, int(uint8(r.Uint32()))%left)
	}
}

// rounding gives the first and last index half their due.
func rounding(deck []int, r *rand.Rand) {
	for i := len(deck) - 1; i > 0; i-- {
		swap(deck, i, int(r.Float64()*float64(i)+0.5))
	}
}

// comparator is V8's sort of under 64 items.
func comparator(deck []int, r *rand.Rand) {
	less := func() bool { return r.Float64() < 0.5 }
	descending, sorted := less(), 2
	for sorted < len(deck) && less() == descending {
		sorted++
	}
	if descending {
		slices.Reverse(deck[:sorted])
	}
	for ; sorted < len(deck); sorted++ {
		left, right := 0, sorted
		for left < right {
			if middle := left + (right-left)/2; less() {
				right = middle
			} else {
				left = middle + 1
			}
		}
		for i := sorted; i > left; i-- {
			swap(deck, i, i-1)
		}
	}
}

func times(passes int, shuffle shuffler) shuffler {
	return func(deck []int, r *rand.Rand) {
		for range passes {
			shuffle(deck, r)
		}
	}
}

func riffle(deck []int, r *rand.Rand) {
	half := 0
	for range deck {
		half += r.IntN(2)
	}
	left, right := slices.Clone(deck[:half]), slices.Clone(deck[half:])
	for i := range deck {
		if r.IntN(len(left)+len(right)) < len(left) {
			deck[i], left = left[0], left[1:]
		} else {
			deck[i], right = right[0], right[1:]
		}
	}
}

func cut(deck []int, r *rand.Rand) { cutAt(r.IntN(len(deck)))(deck, r) }

func cutAt(place int) shuffler {
	return func(deck []int, _ *rand.Rand) { copy(deck, slices.Concat(deck[place:], deck[:place])) }
}

func overhand(packet int) shuffler {
	return func(deck []int, r *rand.Rand) {
		from := 0
		for end := 1; end <= len(deck); end++ {
			if end == len(deck) || r.IntN(packet) == 0 {
				slices.Reverse(deck[from:end])
				from = end
			}
		}
		slices.Reverse(deck)
	}
}

func fewSeeds(seeds uint64) shuffler {
	return func(deck []int, r *rand.Rand) { fair(deck, rand.New(rand.NewPCG(r.Uint64N(seeds), 9))) }
}

// freeCell deals Microsoft's games in turn, from a random one.
func freeCell() shuffler {
	game := uint32(0)
	return func(deck []int, r *rand.Rand) {
		if game == 0 {
			game = r.Uint32N(30000)
		}
		game++
		state := game
		for left := len(deck); left > 0; left-- {
			state = state*214013 + 2531011
			swap(deck, left-1, int(state>>16&0x7fff)%left)
		}
		slices.Reverse(deck)
	}
}

// reshuffling starts each shuffle from the deck that the last one left.
func reshuffling(shuffle shuffler) shuffler {
	var last []int
	return func(deck []int, r *rand.Rand) {
		copy(deck, last)
		shuffle(deck, r)
		last = slices.Clone(deck)
	}
}

func holdsLast(deck []int, r *rand.Rand) { fair(deck[:len(deck)-1], r) }

func randomSwap(deck []int, r *rand.Rand) { swap(deck, r.IntN(len(deck)), r.IntN(len(deck))) }

// glued keeps the first two cards together.
func glued(deck []int, r *rand.Rand) {
	first, second := deck[0], deck[1]
	fair(deck[1:], r)
	at := slices.Index(deck[1:], second)
	copy(deck, deck[1:at+1])
	deck[at] = first
}

// lowFirst puts the lower of each two cards on top, now and then.
func lowFirst(deck []int, r *rand.Rand) {
	fair(deck, r)
	for i := 0; i+1 < len(deck); i += 2 {
		if deck[i] > deck[i+1] && r.IntN(3) == 0 {
			swap(deck, i, i+1)
		}
	}
}

func halves(deck []int, r *rand.Rand) {
	fair(deck[:len(deck)/2], r)
	fair(deck[len(deck)/2:], r)
}

// evenOnly makes an even number of true swaps.
func evenOnly(deck []int, r *rand.Rand) {
	for range 10 * len(deck) {
		i := r.IntN(len(deck))
		swap(deck, i, (i+1+r.IntN(len(deck)-1))%len(deck))
	}
}
