package audit

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// A statistic is a number measured on each deck and summed over the log.
type statistic int

const (
	rising statistic = iota
	descents
	kept
	fixed
	inversions
	cycles
	odd
	statistics
)

func (s statistic) name() msg.Message {
	return msg.New("battery:statistic." + [...]msg.ID{"rising", "descents", "kept", "fixed", "inversions", "cycles", "odd"}[s])
}

// A view holds the counts for one way of looking at the decks: as they were
// dealt, or each relative to the one before.
type view struct {
	cards, decks int
	positions    []uint32 // [kind*cards + place]
	neighbours   []uint32 // [upper rank*cards + lower rank]
	sums         [statistics]int64
	squares      [statistics]float64
	tilt         int // summed over the first tiltDecks

	places []int
}

func newView(kinds, cards int) *view {
	return &view{
		cards:      cards,
		positions:  make([]uint32, kinds*cards),
		neighbours: make([]uint32, cards*cards),
		places:     make([]int, cards),
	}
}

// add counts a deck, given as the kind and the rank of the card at each place.
func (v *view) add(kinds, ranks []int) {
	v.decks++
	for place, kind := range kinds {
		v.positions[kind*v.cards+place]++
	}
	for place := 1; place < len(ranks); place++ {
		v.neighbours[ranks[place-1]*v.cards+ranks[place]]++
	}
	if v.decks <= tiltDecks {
		v.tilt += tilt(ranks, v.places)
	}
	for s, value := range measure(ranks, v.places) {
		v.sums[s] += int64(value)
		v.squares[s] += float64(value) * float64(value)
	}
}

// tiltDecks is enough to name a cause, which is all that tilt is for.
const tiltDecks = 20_000

// tilt is how many more rising sequences begin in the upper half of the start
// order than in the lower. A riffle breaks up both alike. It overwrites places.
func tilt(ranks, places []int) (more int) {
	for place, rank := range ranks {
		places[rank] = place
	}
	for upper, lower := 1, len(places)-1; upper < lower; upper, lower = upper+1, lower-1 {
		more += count(places[upper] < places[upper-1]) - count(places[lower] < places[lower-1])
	}
	return more
}

func (v *view) meanTilt() float64 { return float64(v.tilt) / float64(min(v.decks, tiltDecks)) }

func (v *view) mean(s statistic) float64 {
	return float64(v.sums[s]) / float64(v.decks)
}

func (v *view) variance(s statistic) float64 {
	return math.Max(0, v.squares[s]/float64(v.decks)-v.mean(s)*v.mean(s))
}

// measure returns every statistic of an order of 0, 1, 2… It overwrites places.
func measure(ranks, places []int) (values [statistics]int) {
	var falls, pairs, unmoved int
	above := -2
	for place, rank := range ranks {
		places[rank] = place
		falls += count(rank < above)
		pairs += count(rank == above+1)
		unmoved += count(rank == place)
		above = rank
	}
	values[descents], values[kept], values[fixed] = falls, pairs, unmoved
	values[rising] = 1
	for rank := 1; rank < len(places); rank++ {
		values[rising] += count(places[rank] < places[rank-1])
	}
	values[inversions] = countInversions(ranks)
	values[odd] = values[inversions] % 2
	values[cycles] = countCycles(places)
	return values
}

func count(condition bool) int {
	if condition {
		return 1
	}
	return 0
}

// countInversions counts, for each card, the higher ranks in a bit set of
// those above it.
func countInversions(ranks []int) (total int) {
	var words [MaxCards/64 + 1]uint64
	seen := words[:(len(ranks)+63)/64]
	for _, rank := range ranks {
		word, bit := uint(rank)/64, uint(rank)%64
		total += bits.OnesCount64(seen[word] >> bit)
		for _, higher := range seen[word+1:] {
			total += bits.OnesCount64(higher)
		}
		seen[word] |= 1 << bit
	}
	return total
}

// countCycles erases the order as it follows it.
func countCycles(order []int) (total int) {
	for at := range order {
		total += count(order[at] >= 0)
		for order[at] >= 0 {
			order[at], at = -1, order[at]
		}
	}
	return total
}

// A sample counts decks as they were dealt.
//
// Repeated cards and partial deals are first turned into orders of distinct
// cards: each copy is given one of its kind's start places at random, and the
// dealt cards are ranked by those places. After a fair shuffle the ranks are a
// uniform order, so the exact laws of whole decks hold for them too.
type sample struct {
	*view
	shoe   *shoe
	random *rand.Rand

	origins []int   // the start place given to each card of the last deck
	places  [][]int // where the copies of each kind began, in an order that changes
	drawn   []int
	keys    []uint64
	ranks   []int
}

func newSample(s *shoe, seed uint64) *sample {
	places := make([][]int, len(s.cards))
	for place, kind := range s.start {
		places[kind] = append(places[kind], place)
	}
	return &sample{
		view: newView(len(s.cards), s.dealt),
		shoe: s,
		// An odd stream, unlikely to be the one that shuffled the decks.
		random:  rand.New(rand.NewPCG(seed, 0x5eed_0f_a0d17)),
		origins: make([]int, s.dealt),
		places:  places,
		drawn:   make([]int, len(s.cards)),
		keys:    make([]uint64, s.dealt),
		ranks:   make([]int, s.dealt),
	}
}

// add counts a deck and returns its ranks, which the next call overwrites.
func (s *sample) add(kinds []int) []int {
	switch {
	case s.shoe.plain():
		copy(s.ranks, kinds)
	case s.shoe.unknown:
		s.rankBy(kinds)
	case s.shoe.partial():
		s.drawOrigins(kinds)
		s.rankBy(s.origins)
	default:
		s.drawOrigins(kinds)
		copy(s.ranks, s.origins)
	}
	s.view.add(kinds, s.ranks)
	return s.ranks
}

func (s *sample) drawOrigins(kinds []int) {
	clear(s.drawn)
	for place, kind := range kinds {
		free := s.places[kind][s.drawn[kind]:]
		s.drawn[kind]++
		pick := s.random.IntN(len(free))
		free[0], free[pick] = free[pick], free[0]
		s.origins[place] = free[0]
	}
}

// rankBy ranks the values, breaking ties at random.
func (s *sample) rankBy(values []int) {
	for place, value := range values {
		s.keys[place] = uint64(value)<<48 | uint64(s.random.Uint32())<<16 | uint64(place)
	}
	slices.Sort(s.keys)
	for rank, key := range s.keys {
		s.ranks[uint16(key)] = rank
	}
}
