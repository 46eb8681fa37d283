package icpc_test

import (
	"bufio"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/plates"
)

// interactor is the C++ one of the plates package.
type interactor struct{ dir string }

func buildInteractor(t *testing.T, pack string) interactor {
	i := interactor{t.TempDir()}
	source := filepath.Join(pack, "output_validators", "interactor", "interactor.cpp")
	said, err := exec.Command(testenv.Need(t, "g++"), "-std=c++11", "-Wall", "-Werror", "-o", filepath.Join(i.dir, "run.exe"), source).CombinedOutput()
	if err != nil {
		t.Fatalf("%v\n%s", err, said)
	}
	return i
}

// play returns "" for an accepted player, and otherwise the interactor's message.
func (i interactor) play(t *testing.T, input string, player func(hear *bufio.Reader, say io.Writer)) string {
	t.Helper()
	must(t, os.WriteFile(filepath.Join(i.dir, "in"), []byte(input), 0o666))
	command := exec.CommandContext(t.Context(), filepath.Join(i.dir, "run.exe"), filepath.Join(i.dir, "in"), "ans", i.dir)
	say, _ := command.StdinPipe()
	hear, _ := command.StdoutPipe()
	must(t, command.Start())
	player(bufio.NewReader(hear), say)
	say.Close()
	_ = command.Wait()
	switch command.ProcessState.ExitCode() {
	case 42:
		return ""
	case 43:
		return "rejected: " + read(t, i.dir, "judgemessage.txt")
	}
	t.Fatalf("%v on %q", command.ProcessState, input)
	return ""
}

// wander plays any moves that keep the win, and now and then one that does not.
// It returns the ruling that the Go solver expects.
func wander(t *testing.T, random *rand.Rand, position *plates.Position, hear *bufio.Reader, say io.Writer) string {
	var colors string
	_, err := fmt.Fscan(hear, new(int), new(string), &colors)
	if err != nil || colors != string(position.Colors()) {
		t.Fatalf("was told %q, %v", colors, err)
	}
	side := position.Winner()
	if random.IntN(10) == 0 {
		fmt.Fprintln(say, side.Opponent())
		return "rejected: the program chose the wrong side: " + string(side) + " wins from this start\n"
	}
	fmt.Fprintln(say, side)
	for number := 1; !position.Over(); number++ {
		var move plates.Move
		if position.ToMove() != side {
			var flip int
			_, err := fmt.Fscan(hear, &flip, &move.Button)
			move.Flip = flip == 1
			must(t, err)
			must(t, position.Play(move))
			continue
		}
		for careless := random.IntN(position.Len()) < 2; ; {
			move = plates.Move{Button: random.IntN(position.Len()), Flip: random.IntN(2) == 1}
			if winner, err := position.WinnerAfter(move); err == nil && (winner == side || careless) {
				break
			}
		}
		fmt.Fprintln(say, move)
		if must(t, position.Play(move)); position.Winner() != side {
			return fmt.Sprintf("rejected: move %d (`%v`) lost a won game\n", number, move)
		}
	}
	return ""
}

func TestTheInteractorAgreesWithGo(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds C++")
	}
	t.Parallel()
	pack := exported(t, "plates")
	cpp, random := buildInteractor(t, pack), problem.NewRandom(1)
	styles := []string{"level", "random", "adjacent", "opposite", "mixed"}
	won, thrown := 0, 0
	for game := range 1000 {
		colors := make([]plates.Color, 4+4*random.IntN(1+game%12))
		for i := range colors {
			colors[i] = []plates.Color{plates.Red, plates.Blue}[random.IntN(2)]
		}
		first := []plates.Player{plates.Everyone, plates.Here}[random.IntN(2)]
		position, err := plates.New(colors, first)
		must(t, err)
		input := fmt.Sprintf("%d %s\n%s\nopponent %s %d\n", len(colors), first, string(colors), styles[game%len(styles)], game)
		var want string
		if got := cpp.play(t, input, func(hear *bufio.Reader, say io.Writer) { want = wander(t, random, position, hear, say) }); got != want {
			t.Fatalf("%q: got %q, want %q", input, got, want)
		}
		if want == "" {
			won++
		} else if strings.Contains(want, "lost a won game") {
			thrown++
		}
	}
	if won < 100 || thrown < 100 {
		t.Errorf("too one-sided a comparison: %d won, %d thrown away", won, thrown)
	}

	// The colours of this start never balance, so any legal moves win it.
	for output, want := range map[string]string{
		"":                      "before it chose a side",
		"Here\n":                "must name its side",
		"here\n":                "exited early, before move 1",
		"here\n2 0\n":           "is illegal: a move is",
		"here\n0 1 1\n":         "is illegal: a move is",
		"here\n0 4\n":           "no such button",
		"here\n0 -1\n":          "no such button",
		"here\n0 0\n0 0\n":      "already pressed",
		"here\n0 0\n0 1\n":      "",
		" here\r\n\n0  0 \n1 1": "",
		"here\n0 0\n0 1\nx":     "after the last move",
	} {
		got := cpp.play(t, "4 here\nRRRB\nopponent opposite 1\n", func(_ *bufio.Reader, say io.Writer) { fmt.Fprint(say, output) })
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q: got %q, want %q", output, got, want)
		}
	}
}

func TestTheSampleConversationIsAWonGame(t *testing.T) {
	t.Parallel()
	lines := strings.Split(strings.TrimSpace(read(t, exported(t, "plates"), "data/sample/1.interaction")), "\n")
	position, err := plates.New([]plates.Color(lines[1][1:]), plates.Player(strings.Fields(lines[0])[1]))
	must(t, err)
	side := plates.Player(lines[2][1:])
	for _, line := range lines[3:] {
		var move plates.Move
		_, err := fmt.Sscan(line[1:], &move.Flip, &move.Button)
		if err != nil || (line[0] == '>') != (position.ToMove() == side) || position.Play(move) != nil || position.Winner() != side {
			t.Fatalf("%q is out of turn, illegal or losing", line)
		}
	}
	if !position.Over() {
		t.Error("the game is not over")
	}
}
