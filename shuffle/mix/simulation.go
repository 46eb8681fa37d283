package mix

import (
	"math"
	"math/rand/v2"

	"example.com/simpan/shuffle/internal/exact"
)

const (
	// risk is the chance that a simulated bound is too high.
	risk = 1e-4
	// maxIdle is how many passes in a row must show nothing before a simulation
	// stops, and gives 0 from then on.
	maxIdle = 3
)

// A simulation shuffles many decks and counts their kept pairs.
type simulation struct {
	takes, packets sizes
	random         *rand.PCG
	decks          [][]uint16
	spare          []uint16
	uniform        []float64 // the law of kept pairs in a mixed deck
	idle           int
}

func newSimulation(cards int, takes, packets sizes, seed uint64) *simulation {
	s := &simulation{takes: takes, packets: packets, random: rand.NewPCG(seed, 0), spare: make([]uint16, cards)}
	_, s.uniform = exact.FixedAndKept(cards)
	s.decks = make([][]uint16, min(10_000, 1_000_000/cards))
	for i := range s.decks {
		s.decks[i] = make([]uint16, cards)
		for place := range cards {
			s.decks[i][place] = uint16(place)
		}
	}
	return s
}

// pass shuffles each deck once. It returns the most by which "keeps at least k
// pairs" is too likely, less the error that the Dvoretzky-Kiefer-Wolfowitz
// inequality allows over all k at once.
func (s *simulation) pass() float64 {
	if s.idle == maxIdle {
		return 0
	}
	counts := make([]int, len(s.uniform))
	for i, deck := range s.decks {
		s.shuffle(deck, s.spare)
		s.decks[i], s.spare = s.spare, deck
		counts[keptPairs(s.decks[i])]++
	}
	decks := float64(len(s.decks))
	var excess, most float64
	for kept := len(counts) - 1; kept > 0; kept-- {
		excess += float64(counts[kept])/decks - s.uniform[kept]
		most = max(most, excess)
	}
	bound := max(0, most-math.Sqrt(-math.Log(risk)/(2*decks)))
	s.idle++
	if bound > 0 {
		s.idle = 0
	}
	return bound
}

func (s *simulation) shuffle(before, after []uint16) {
	take := s.takes.draw(s.random)
	copy(after[take:], before)
	for hand := before[len(before)-take:]; len(hand) > 0; {
		size := min(s.packets.draw(s.random), len(hand))
		copy(after[len(hand)-size:], hand[:size])
		hand = hand[size:]
	}
}

func keptPairs(deck []uint16) (kept int) {
	for i := 1; i < len(deck); i++ {
		if deck[i] == deck[i-1]+1 {
			kept++
		}
	}
	return kept
}
