package mix

import (
	"math"
	"slices"
)

// A chain follows single cards, whose places are each a Markov chain.
type chain struct {
	moves   []band      // from each place
	watched [][]float64 // the chance of each place, for some cards
	spare   []float64
}

// A band holds the chances of a run of places; the others have none.
type band struct {
	first   int
	chances []float64
}

// watchAll is the largest deck whose every card is followed.
const watchAll = 64

func newChain(cards int, takes, packets sizes) *chain {
	c := &chain{moves: oneCardMoves(cards, takes, packets), spare: make([]float64, cards)}
	for card := range cards {
		if cards <= watchAll || card == 0 || card == cards/2 || card == cards-1 {
			places := make([]float64, cards)
			places[card] = 1
			c.watched = append(c.watched, places)
		}
	}
	return c
}

// oneCardMoves sums over every packet that can be dropped. All the cards of a
// packet move by the same shift, so it is marked only where it begins and ends.
func oneCardMoves(cards int, takes, packets sizes) []band {
	marks := make([][]float64, cards+1) // [place][cards+shift]
	for place := range marks {
		marks[place] = make([]float64, 2*cards+1)
	}
	mark := func(from, to, shift int, chance float64) {
		marks[from][cards+shift] += chance
		marks[to][cards+shift] -= chance
	}
	begins := make([]float64, 2*cards) // the chance that a packet begins this deep in the hand
	begins[0] = 1
	for depth := range cards {
		for _, packet := range packets {
			begins[depth+packet.size] += begins[depth] * packet.chance
		}
	}
	for _, take := range takes {
		left := cards - take.size
		mark(0, left, take.size, take.chance)
		for depth := range take.size {
			for _, packet := range packets {
				end := min(depth+packet.size, take.size)
				mark(left+depth, left+end, take.size-end-left-depth, take.chance*begins[depth]*packet.chance)
			}
		}
	}
	moves := make([]band, cards)
	for place := range moves {
		for shift, chance := range marks[place] {
			marks[place+1][shift] += chance
		}
		moves[place] = newBand(marks[place][cards-place:][:cards])
	}
	return moves
}

// newBand drops the chances at each end that are lost in rounding.
func newBand(chances []float64) band {
	matters := func(chance float64) bool { return chance > 1e-15 }
	first := slices.IndexFunc(chances, matters)
	for !matters(chances[len(chances)-1]) {
		chances = chances[:len(chances)-1]
	}
	return band{first, slices.Clone(chances[first:])}
}

// pass moves the cards on and returns the largest of their distances.
func (c *chain) pass() (worst float64) {
	for i, before := range c.watched {
		after := c.spare
		clear(after)
		for place, chance := range before {
			if chance < 1e-30 {
				continue
			}
			move := c.moves[place]
			for offset, onward := range move.chances {
				after[move.first+offset] += chance * onward
			}
		}
		c.watched[i], c.spare = after, before
		distance := 0.0
		for _, chance := range after {
			distance += math.Abs(chance-1/float64(len(after))) / 2
		}
		worst = max(worst, distance)
	}
	// Below this, what is left may be rounding, and so is no bound.
	if worst < 1e-8 {
		return 0
	}
	return worst
}
