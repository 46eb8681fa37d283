package shrink_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape"
)

// hunt judges a planted bug as simpan stress does. It returns the failure, and
// how often the program ran from its first wrong answer on.
func hunt(t *testing.T, p planted, seed uint64, from []byte) (*judge.Failure, int) {
	t.Helper()
	spec := &problem.Spec{Shape: &problem.Shape{Source: p.shape}, Reference: &problem.Program{Builtin: "helper:reference"}}
	if from != nil {
		spec.Tests = []problem.Test{{Name: "big.in", Input: problem.File{Data: from}}}
	}
	spec.Complete()
	right := func(input []byte) ([]byte, error) { return []byte(p.output(input, false)), nil }
	prepared, err := judge.Prepare(t.Context(), spec, judge.Builtin{Reference: right})
	if err != nil {
		t.Fatal(err)
	}
	runs := 0
	wrong := judge.Func("wrong", func(input []byte) ([]byte, error) {
		if runs > 0 || p.fails(input) {
			runs++
		}
		return []byte(p.output(input, true)), nil
	})
	report, err := prepared.Judge(t.Context(), wrong, judge.Options{Seed: seed, Jobs: 1, Deadline: 5 * time.Minute})
	if err != nil || report.Failure == nil {
		t.Fatalf("seed %d: no failure found: %v", seed, err)
	}
	return report.Failure, runs
}

func failingInput(t *testing.T, s *shape.Shape, p planted, seed uint64, scale int) []byte {
	t.Helper()
	for draw := range uint64(2000) {
		input, err := s.Generate(seed<<16+draw, scale+int(draw%2))
		if err != nil {
			t.Fatal(err)
		}
		if len(input.Text) >= scale && p.fails(input.Text) {
			return input.Text
		}
	}
	t.Fatal("no generated input fails")
	return nil
}

const maxRuns = 400

// seeds is how many starts a test takes: all of them, or one on the quick path.
func seeds(all uint64) uint64 {
	if testing.Short() {
		return 1
	}
	return all
}

func TestPlantedBugsShrinkToTheirSmallestInputs(t *testing.T) {
	for _, p := range plantedBugs() {
		t.Run(p.name, func(t *testing.T) {
			s := parse(t, p.shape)
			for seed := range seeds(3) {
				for _, from := range [][]byte{nil, failingInput(t, s, p, seed, 40)} {
					failure, runs := hunt(t, p, seed, from)
					if got := string(failure.Case.Input); got != p.smallest || runs > maxRuns {
						t.Errorf("seed %d, from %.20q: got %.100q in %d runs, want %q", seed, from, got, runs, p.smallest)
					}
				}
			}
		})
	}
}

func TestShrinkIsThriftyFromAHugeInput(t *testing.T) {
	if testing.Short() {
		t.Skip("starts from 200,000 numbers")
	}
	p := plantedBugs()[0]
	s := parse(t, p.shape)
	needles := planted{solve: func(in *tokens, bug bool) any {
		return bug && strings.Contains(in.text, " 777 ") && strings.Contains(in.text, " -55 ")
	}}
	haystack := "200000\n" + strings.Repeat("123456 ", 70001) + "777 " + strings.Repeat("-9 ", 99997) + "-55" + strings.Repeat(" 4", 30000) + "\n"
	for _, c := range []struct {
		fails       func([]byte) bool
		start, want string
	}{
		{p.fails, "200000\n" + strings.Repeat("10738 ", 199999) + "10738\n", p.smallest},
		{needles.fails, haystack, "4\n0 -55 777 0\n"},
	} {
		current, tries := c.start, 0
		shrinkBy(t.Context(), s, []byte(current), func(candidate []byte) bool {
			tries++
			if !c.fails(candidate) {
				return false
			}
			current = string(candidate)
			return true
		})
		if current != c.want || tries > maxRuns {
			t.Errorf("got %.100q in %d tries, want %q", current, tries, c.want)
		}
	}
}

func TestShrinkFindsADepthLimitInFewTries(t *testing.T) {
	s := parse(t, `n: 2..2e5; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)`)
	deep := planted{solve: func(in *tokens, bug bool) any { return bug && diameter(in, false).(int) >= 499 }}
	for seed := range seeds(3) {
		ctx, stop := context.WithCancel(t.Context())
		current, tries := failingInput(t, s, deep, seed, 732), 0
		shrinkBy(ctx, s, current, func(candidate []byte) bool {
			if tries++; tries == 100 {
				stop()
			}
			if !deep.fails(candidate) {
				return false
			}
			current = candidate
			return true
		})
		if stop(); !strings.HasPrefix(string(current), "500\n") {
			t.Errorf("seed %d: got %.20q", seed, current)
		}
	}
}

// champion plays a tournament in which split says how many go to the left group.
func champion(cards []int, first, count int, split func(count int) int) int {
	if count == 1 {
		return first
	}
	left := split(count)
	return duel(cards, champion(cards, first, left, split), champion(cards, first+left, count-left, split))
}

func duel(cards []int, a, b int) int {
	if cards[b] == cards[a]%3+1 {
		return b
	}
	return a
}

func TestTournamentMistakesShrinkToFivePlayers(t *testing.T) {
	queue := func(cards []int, from, to int) int {
		winner := from
		for next := from + 1; next < to; next++ {
			winner = duel(cards, winner, next)
		}
		return winner
	}
	for name, mistake := range map[string]func(cards []int) int{
		"two queues": func(cards []int) int {
			half := len(cards)/2 + len(cards)%4/3 // rounds half to even
			return duel(cards, queue(cards, 0, half), queue(cards, half, len(cards)))
		},
		"odd player to the right": func(cards []int) int {
			return champion(cards, 0, len(cards), func(count int) int { return count / 2 })
		},
	} {
		p := planted{shape: tournament, solve: func(in *tokens, bug bool) any {
			winners := make([]int, in.int())
			for i := range winners {
				cards := in.ints(in.int())
				if winners[i] = champion(cards, 0, len(cards), func(count int) int { return (count + 1) / 2 }); bug {
					winners[i] = mistake(cards)
				}
			}
			return winners
		}}
		for seed := range seeds(3) {
			failure, runs := hunt(t, p, seed, failingInput(t, parse(t, tournament), p, seed, 200))
			if got := string(failure.Case.Input); !strings.HasPrefix(got, "1\n5\n") || failure.Minimality != judge.Minimum || runs > maxRuns {
				t.Errorf("%s, seed %d: got %q in %d runs, minimality %d", name, seed, got, runs, failure.Minimality)
			}
		}
	}
}
