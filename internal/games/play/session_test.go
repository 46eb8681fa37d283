package play_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

func begin(t *testing.T, rules *play.Rules, input, side string) *play.Session {
	t.Helper()
	start, err := rules.Read(scan.New(strings.NewReader(input), "input"))
	check(t, err)
	session, err := play.New(start, side)
	check(t, err)
	return session
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// Every playable game joins this test by being listed.
func TestRandomPlay(t *testing.T) {
	for _, g := range games.All() {
		if g.Play == nil {
			continue
		}
		random := rand.New(rand.NewPCG(1, 2))
		for range 200 {
			input := g.Play.Random(random, g.Play.MinSize+random.IntN(12))
			s := begin(t, g.Play, input, []string{"", "first", "second"}[random.IntN(3)])
			couldWin := s.Board.Winner() == s.Side
			playAtRandom(t, s, random)
			erred := slices.ContainsFunc(s.History, func(turn play.Turn) bool { return turn.Better != "" })
			if won := s.Board.Winner() == s.Side; won != (couldWin && !erred) || erred && !couldWin {
				t.Fatalf("%s %q: could win %v, erred %v, won %v", g.Name, input, couldWin, erred, won)
			}
		}
	}
}

// playAtRandom takes each move back once before it stands.
func playAtRandom(t *testing.T, s *play.Session, random *rand.Rand) {
	t.Helper()
	for s.Reply(); !s.Over(); s.Reply() {
		moves := s.Board.Moves()
		move := moves[random.IntN(len(moves))].String()
		if hint := s.Hint(); hint != "" && random.IntN(4) > 0 {
			move = hint
		}
		board, history := s.Board.Text(msg.English), slices.Clone(s.History)
		check(t, s.Play(move))
		s.Reply()
		check(t, s.Undo())
		if s.Board.Text(msg.English) != board || !slices.Equal(s.History, history) {
			t.Fatalf("undo gave\n%swant\n%s", s.Board.Text(msg.English), board)
		}
		check(t, s.Play(move))
	}
}

func TestLostPlayerMakesWinningHard(t *testing.T) {
	for _, c := range []struct{ game, input, want string }{
		{"cardgame", "6  1 1 5 5 9 9", "1"},
		// The first legal move, 0 1, leaves four winning replies, and this three.
		{"plates", "6 here RRRBBB  0 0  0 3", "1 1"},
	} {
		g, _ := games.Find(c.game)
		if turn, moved := begin(t, g.Play, c.input, "").Reply(); !moved || turn.Move != c.want {
			t.Errorf("%s %q: replied %s, want %s", c.game, c.input, turn.Move, c.want)
		}
	}
}

func FuzzTypedMove(f *testing.F) {
	for _, seed := range []string{"2", "1 3", "", "0 0 0", "[1, 2", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		for name, input := range map[string]string{"cardgame": "3 1 2 2", "plates": "4 here RRBB"} {
			g, _ := games.Find(name)
			s := begin(t, g.Play, input, "first")
			before := s.Board.Text(msg.English)
			if err := s.Play(typed); (err != nil) != (s.Board.Text(msg.English) == before) {
				t.Errorf("%s: %q gave %v and\n%s", name, typed, err, s.Board.Text(msg.English))
			}
		}
	})
}
