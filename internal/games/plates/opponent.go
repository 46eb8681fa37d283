package plates

import (
	"math/rand/v2"

	"example.com/simpan/internal/problem"
	rules "example.com/simpan/plates"
)

// A style is how the opponent plays while it is lost.
type style string

const (
	level    style = "level" // keeps the game as close as it can
	aimless  style = "random"
	adjacent style = "adjacent" // next to the last button pressed
	opposite style = "opposite" // across the circle from it
	mixed    style = "mixed"    // any of the others, move by move
)

// styles has level most often: far from the edge a flawed strategy cannot go wrong.
var styles = [...]style{level, aimless, level, adjacent, level, opposite, mixed}

// opponent is the perfect player, with a way of passing the time while it is lost.
type opponent struct {
	script
	random *rand.Rand
	free   []int // the unpressed buttons, in no order
	place  []int // of each button in free
	last   int   // button pressed
}

func newOpponent(s script) *opponent {
	o := &opponent{script: s, random: problem.NewRandom(s.seed)}
	for button := range s.position.Len() {
		o.free, o.place = append(o.free, button), append(o.place, button)
	}
	return o
}

// play makes either side's move.
func (o *opponent) play(m rules.Move) error {
	if err := o.position.Play(m); err != nil {
		return err
	}
	at, end := o.place[m.Button], o.free[len(o.free)-1]
	o.free[at], o.place[end] = end, at
	o.free, o.last = o.free[:len(o.free)-1], m.Button
	return nil
}

func (o *opponent) choose() rules.Move {
	if move, wins := o.position.BestMove(); wins {
		return move
	}
	plates := o.position.Len()
	if made := plates - len(o.free); made < len(o.moves) && !o.position.Pressed(o.moves[made].Button) {
		return o.moves[made]
	}
	s := o.style
	if s == mixed {
		s = styles[o.random.IntN(len(styles)-1)]
	}
	switch s {
	case level:
		return o.closest()
	case adjacent:
		return o.near(1, plates-1)
	case opposite:
		return o.near(plates / 2)
	default:
		return o.near()
	}
}

// near presses a button at one of the given distances from the last, or any
// button if those are pressed.
func (o *opponent) near(distances ...int) rules.Move {
	move := rules.Move{Button: o.free[o.random.IntN(len(o.free))], Flip: o.random.IntN(2) == 1}
	start := o.random.IntN(2)
	for i := range distances {
		if button := (o.last + distances[(start+i)%len(distances)]) % len(o.place); !o.position.Pressed(button) {
			move.Button = button
			break
		}
	}
	return move
}

// closest looks beside the last button too, as what a move upset lies in the
// two runs that it made.
func (o *opponent) closest() (best rules.Move) {
	bestGap := -1
	for _, move := range [...]rules.Move{o.near(), o.near(1), o.near(len(o.place) - 1), o.near()} {
		for range 2 {
			if gap, _ := o.position.GapAfter(move); bestGap < 0 || gap < bestGap {
				best, bestGap = move, gap
			}
			move.Flip = !move.Flip
		}
	}
	return best
}
