package plates_test

import (
	"errors"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/simpan/plates"
)

// twin searches the game tree, knowing only the rules.
type twin struct {
	n     int
	known map[state]bool // whether the mover wins
}

type state struct {
	blue, pressed uint32
	everyoneMoves bool
}

func (w twin) after(s state, m plates.Move) state {
	if m.Flip {
		s.blue ^= 1<<m.Button | 1<<((m.Button+1)%w.n)
	}
	return state{s.blue, s.pressed | 1<<m.Button, !s.everyoneMoves}
}

func (w twin) moves(s state) []plates.Move {
	moves := make([]plates.Move, 0, 2*w.n)
	for button := range w.n {
		if s.pressed>>button&1 == 0 {
			moves = append(moves, plates.Move{Button: button}, plates.Move{Button: button, Flip: true})
		}
	}
	return moves
}

func (s state) mover() plates.Player {
	if s.everyoneMoves {
		return plates.Everyone
	}
	return plates.Here
}

func (w twin) winner(s state) plates.Player {
	wins, seen := w.known[s]
	if !seen {
		if moves := w.moves(s); len(moves) == 0 {
			wins = s.everyoneMoves == (2*bits.OnesCount32(s.blue) == w.n)
		} else {
			wins = slices.ContainsFunc(moves, func(m plates.Move) bool { return w.winner(w.after(s, m)) == s.mover() })
		}
		w.known[s] = wins
	}
	if wins {
		return s.mover()
	}
	return s.mover().Opponent()
}

func (w twin) colors(s state) []plates.Color {
	colors := make([]plates.Color, w.n)
	for i := range colors {
		colors[i] = []plates.Color{plates.Red, plates.Blue}[s.blue>>i&1]
	}
	return colors
}

// check reaches s through random moves in a random order, and compares there.
func (w twin) check(t *testing.T, s state, random *rand.Rand) {
	history := make([]plates.Move, 0, w.n)
	start := s
	for _, button := range random.Perm(w.n) {
		if s.pressed>>button&1 == 1 {
			history = append(history, plates.Move{Button: button, Flip: random.IntN(2) == 1})
			start = w.after(start, history[len(history)-1]) // a move undoes itself
		}
	}
	position, err := plates.New(w.colors(start), start.mover())
	for _, m := range history {
		err = errors.Join(err, position.Play(m))
	}
	best, wins := position.BestMove()
	moves := w.moves(s)
	if err != nil || !slices.Equal(position.Colors(), w.colors(s)) || position.ToMove() != s.mover() ||
		position.Over() != (len(moves) == 0) || position.Winner() != w.winner(s) ||
		wins != (len(moves) > 0 && w.winner(s) == s.mover()) ||
		wins && (!slices.Contains(moves, best) || w.winner(w.after(s, best)) != s.mover()) {
		t.Fatalf("%s, %s first, then %v: winner %s, best %v %t, error %v", w.colors(start), start.mover(), history, position.Winner(), best, wins, err)
	}
	if len(moves) > 0 {
		m := moves[random.IntN(len(moves))]
		gap, _ := position.GapAfter(m)
		if got, _ := position.WinnerAfter(m); got != w.winner(w.after(s, m)) || (gap == 0) != (got == plates.Everyone) {
			t.Fatalf("%s, %s first, then %v: after %v, %s wins with gap %d", w.colors(start), start.mover(), history, m, got, gap)
		}
	}
}

func TestEveryPositionToTenPlates(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := 2; n <= 10; n++ {
		if testing.Short() && n > 8 {
			t.Skip("nine and ten plates take ten seconds")
		}
		w := twin{n, map[state]bool{}}
		for code := range uint32(2 << (2 * n)) {
			w.check(t, state{code >> 1 >> n, code >> 1 & (1<<n - 1), code&1 == 1}, random)
		}
	}
}

func TestRandomEndgamesToThirtyPlates(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 2000 {
		w := twin{12 + 2*random.IntN(10), map[state]bool{}}
		s := state{random.Uint32N(1 << w.n), 1<<w.n - 1, random.IntN(2) == 1}
		for button, free := random.IntN(w.n), 0; free < 7; free++ {
			button += 1 + random.IntN(3)/2*random.IntN(5)
			s.pressed &^= 1 << (button % w.n)
		}
		w.check(t, s, random)
	}
}

// Large games are beyond the twin, but whoever was promised the win must get it.
func TestTheWinnerWinsLargeGames(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		colors := make([]plates.Color, 2+random.IntN(20000)>>random.IntN(10))
		for i := range colors {
			colors[i] = []plates.Color{plates.Red, plates.Blue}[(i+random.IntN(9)/8)%2]
		}
		position, _ := plates.New(colors, []plates.Player{plates.Everyone, plates.Here}[random.IntN(2)])
		order, randomMoves := random.Perm(len(colors)), random.IntN(2)*random.IntN(len(colors))
		var promised plates.Player
		for number := range colors {
			if number == randomMoves {
				promised = position.Winner()
			}
			move, wins := position.BestMove()
			if position.ToMove() != promised {
				for position.Pressed(order[0]) {
					order = order[1:]
				}
				move, wins = plates.Move{Button: order[0], Flip: random.IntN(2) == 1}, true
			}
			if err := position.Play(move); err != nil || !wins {
				t.Fatalf("%d plates, move %d: error %v, has a move %t", len(colors), number+1, err, wins)
			}
		}
		red := len(slices.DeleteFunc(position.Colors(), func(c plates.Color) bool { return c == plates.Blue }))
		if (2*red == len(colors)) != (promised == plates.Everyone) {
			t.Fatalf("%s was promised %d plates, and %d are red", promised, len(colors), red)
		}
	}
}

func TestPublishedGame(t *testing.T) {
	position, err := plates.New([]plates.Color("BBRBRBBR"), plates.Here)
	for _, m := range [][2]int{{0, 3}, {1, 2}, {0, 1}, {1, 4}, {0, 6}, {0, 7}, {1, 5}, {0, 0}} {
		err = errors.Join(err, position.Play(plates.Move{Button: m[1], Flip: m[0] == 1}))
	}
	if got := string(position.Colors()); err != nil || got != "BBBRBBRR" || position.Winner() != plates.Here {
		t.Errorf("ended as %s, won by %s, error %v", got, position.Winner(), err)
	}
}

func TestRefusals(t *testing.T) {
	newGame := func(colors string, first plates.Player) error {
		_, err := plates.New([]plates.Color(colors), first)
		return err
	}
	position, _ := plates.New([]plates.Color("RB"), plates.Here)
	flip := func(button int) error { return position.Play(plates.Move{Button: button, Flip: true}) }
	for i, c := range []struct{ got, want error }{
		{newGame("R", plates.Here), plates.ErrTooFewPlates},
		{newGame("RG", plates.Here), plates.ErrColor},
		{newGame("RB", "there"), plates.ErrPlayer},
		{flip(-1), plates.ErrNoSuchButton},
		{flip(2), plates.ErrNoSuchButton},
		{flip(0), nil},
		{flip(0), plates.ErrPressed},
		{flip(1), nil},
		{flip(1), plates.ErrGameOver},
	} {
		if !errors.Is(c.got, c.want) {
			t.Errorf("step %d: got %v, want %v", i+1, c.got, c.want)
		}
	}
	if got := string(position.Colors()); got != "RB" {
		t.Errorf("a refused move flipped plates: %s", got)
	}
}
