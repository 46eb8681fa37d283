package explain_test

import (
	"encoding/xml"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/plates"
)

func explainText(name, input string) (explain.Explanation, error) {
	g, _ := games.Find(name)
	return g.Explain(scan.New(strings.NewReader(input), "input"), nil)
}

func repeat(n int, item func(i int) string) string {
	var out strings.Builder
	for i := range n {
		out.WriteString(item(i))
	}
	return out.String()
}

func checkPicture(t *testing.T, picture []byte) {
	t.Helper()
	if err := xml.Unmarshal(picture, new(struct{})); err != nil {
		t.Errorf("the picture is not XML: %v", err)
	}
}

func TestLargeInputsAreSummarised(t *testing.T) {
	const n = 20_000
	for _, c := range []struct{ game, input, want string }{
		{"overhand", strings.Repeat("26 13\n", n), "Round 20000, the last: 51 pairs kept"},
		{"cardgame", fmt.Sprintln(2*n+1, 777, repeat(2*n, func(i int) string { return fmt.Sprint(i/2+1, " ") })), "777        3  odd  <- pick"},
		{"tournament", fmt.Sprintln(1, n, strings.Repeat("1 ", n-1), 2), "player 20000 of 20000 wins"},
		{"tournament", fmt.Sprintln(n, strings.Repeat("5 1 1 1 3 2\n", n)), "19950 more cases not shown"},
		{"plates", fmt.Sprintln(n, "here", strings.Repeat("R", n), repeat(n, func(i int) string { return fmt.Sprintln(0, i) })), "here has won: 20000 red"},
	} {
		explanation, err := explainText(c.game, c.input)
		if err != nil {
			t.Fatal(err)
		}
		text, picture := explanation.Text(msg.English), explanation.SVG(msg.English)
		if !strings.Contains(text, c.want) || len(text) > 12<<10 || len(picture) > 200<<10 {
			t.Errorf("%s: %d bytes of picture and %d of text, which should hold %q:\n%.2000s", c.game, len(picture), len(text), c.want, text)
		}
		checkPicture(t, picture)
	}
}

func TestKoreanLeavesOnlyTheContestsNames(t *testing.T) {
	names := regexp.MustCompile(`fair|weak|trick|koosaga|cubelover|everyone|here|<[^>]*>|@media.*`)
	for game, inputs := range map[string][]string{
		"overhand":   {"5 3 1", "52 52", strings.Repeat("26 13\n", 99)},
		"cardgame":   {"1 7", "2 1 1", "5 1 2 2 3 3", "40" + repeat(40, func(i int) string { return fmt.Sprint(" ", i+1) })},
		"tournament": {"2 5 1 1 1 3 2 2 1 2", "1 200" + strings.Repeat(" 1", 200)},
		"plates":     {"4 everyone RRBB 0 0 0 2", "4 here RRBB", "2 here RB 0 0 0 1", "99 here " + strings.Repeat("R", 99)},
	} {
		for _, input := range inputs {
			explanation, err := explainText(game, input)
			if err != nil {
				t.Fatal(err)
			}
			text, picture := explanation.Text(msg.Korean), explanation.SVG(msg.Korean)
			checkPicture(t, picture)
			if word := regexp.MustCompile(`[a-z]{2,}|%!`).FindString(names.ReplaceAllString(text+"\n"+string(picture), "")); word != "" {
				t.Errorf("%s %.30q: found %q in\n%s", game, input, word, text)
			}
			for line := range strings.Lines(text) {
				if display.Width(line) > 80 {
					t.Errorf("%s: too wide: %s", game, line)
				}
			}
		}
	}
}

// search finds the winner from the rules alone.
func search(colors []byte, pressed uint, mover plates.Player) plates.Player {
	n := len(colors)
	if pressed == 1<<n-1 {
		if 2*strings.Count(string(colors), "R") == n {
			return plates.Everyone
		}
		return plates.Here
	}
	for k := range n {
		for c := range 2 {
			if pressed&(1<<k) == 0 && search(after(colors, c, k), pressed|1<<k, mover.Opponent()) == mover {
				return mover
			}
		}
	}
	return mover.Opponent()
}

func after(colors []byte, c, k int) []byte {
	colors = slices.Clone(colors)
	if c == 1 {
		colors[k] ^= 'R' ^ 'B'
		colors[(k+1)%len(colors)] ^= 'R' ^ 'B'
	}
	return colors
}

func TestPlatesAgreesWithSearch(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		colors := []byte(rapid.StringMatching(`([RB]{2}){1,3}`).Draw(t, "plates"))
		mover := rapid.SampledFrom([]plates.Player{plates.Everyone, plates.Here}).Draw(t, "first")
		buttons := rapid.Permutation([]int{0, 1, 2, 3, 4, 5}[:len(colors)]).Draw(t, "buttons")
		input, pressed := fmt.Sprintln(len(colors), mover, string(colors)), uint(0)
		explainSoFar := func() *explain.Plates {
			explanation, err := explainText("plates", input)
			if err != nil {
				t.Fatal(err)
			}
			return explanation.(*explain.Plates)
		}
		wins := func(m *explain.Move) bool {
			return m != nil && pressed&(1<<m.K) == 0 && search(after(colors, m.C, m.K), pressed|1<<m.K, mover.Opponent()) == mover
		}
		var mistakes []int
		for i, k := range buttons {
			winner, before := search(colors, pressed, mover), explainSoFar()
			if before.Winner != winner || wins(before.BestMove) != (winner == mover) || winner != mover && before.BestMove != nil {
				t.Fatalf("%s: winner %s by %v, want %s", input, before.Winner, before.BestMove, winner)
			}
			move := &explain.Move{C: rapid.IntRange(0, 1).Draw(t, "c"), K: k}
			input += fmt.Sprintln(move)
			got, threw := explainSoFar(), winner == mover && !wins(move)
			if threw {
				mistakes = append(mistakes, i+1)
			}
			if !slices.Equal(got.Mistakes, mistakes) || wins(got.Moves[i].Better) != threw {
				t.Fatalf("%s: mistakes %v, better %v; want %v", input, got.Mistakes, got.Moves[i].Better, mistakes)
			}
			colors, pressed, mover = after(colors, move.C, k), pressed|1<<k, mover.Opponent()
		}
	})
}

// Whatever a game's reader accepts must render.
func FuzzExplain(f *testing.F) {
	for _, seed := range []string{"5 3 1\n52 52\n", "1 7", "5 1 2 2 3 3", "2 1 2 3 1 2 3", "4 here RRBB 0 0 1 2", "2 everyone RB 1 1 0 0"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, input string) {
		for _, g := range games.All() {
			explanation, err := explainText(g.Name, input)
			if err != nil {
				continue
			}
			if text := explanation.Text(msg.English); !strings.HasSuffix(text, "\n") || strings.Contains(text, "%!") {
				t.Errorf("%s: malformed text %q", g.Name, text)
			}
			checkPicture(t, explanation.SVG(msg.English))
		}
	})
}
