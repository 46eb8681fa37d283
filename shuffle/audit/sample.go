package audit

import (
	"math/rand/v2"
	"slices"
)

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
	places  [][]int // the shoe's, in an order that changes
	drawn   []int
	keys    []uint64
	ranks   []int
}

func newSample(s *shoe, seed uint64) *sample {
	places := make([][]int, len(s.places))
	for kind := range places {
		places[kind] = slices.Clone(s.places[kind])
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
