package plates

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

const playMaxPlates = 256

func playRules() *play.Rules {
	return &play.Rules{
		Read:    readPlayStart,
		Random:  randomRing,
		MinSize: 2, DefaultSize: 8, MaxSize: playMaxPlates,
	}
}

func readPlayStart(in *scan.Reader) (play.Start, error) {
	position, err := readStart(in, playMaxPlates)
	if err != nil {
		return play.Start{}, err
	}
	colors, first := position.Colors(), position.ToMove()
	start := play.Start{
		Summary:  msg.New("play:plates.rules"),
		MoveForm: msg.New("play:plates.move"),
		Sides:    [2]string{string(first), string(first.Opponent())},
		NewBoard: func() play.Board {
			position, _ := rules.New(colors, first) // the reader has checked them
			return ring{position}
		},
	}
	err = readMoves(in, position, func(move rules.Move) error {
		start.Moves = append(start.Moves, move)
		return position.Play(move)
	})
	return start, err
}

// randomRing flips its way from equal colours, so that with an even number of
// plates both sides have something to play for.
func randomRing(random *rand.Rand, size int) string {
	colors := slices.Repeat([]rules.Color{rules.Red, rules.Blue}, size)[:size]
	for button := range size {
		if random.IntN(2) == 1 {
			colors[button] ^= 'R' ^ 'B'
			colors[(button+1)%size] ^= 'R' ^ 'B'
		}
	}
	return string(header(colors, players()[random.IntN(2)]))
}

// ring is the game's play.Board.
type ring struct{ position *rules.Position }

func (r ring) ToMove() string      { return string(r.position.ToMove()) }
func (r ring) Winner() string      { return string(r.position.Winner()) }
func (r ring) Play(move play.Move) { _ = r.position.Play(move.(rules.Move)) }

func (r ring) ReadMove(in *scan.Reader) (play.Move, error) { return readMove(in, r.position) }

func (r ring) Moves() []play.Move {
	var moves []play.Move
	for button := range r.position.Len() {
		if !r.position.Pressed(button) {
			moves = append(moves, rules.Move{Button: button}, rules.Move{Button: button, Flip: true})
		}
	}
	return moves
}

func (r ring) Wins(move play.Move) bool {
	winner, err := r.position.WinnerAfter(move.(rules.Move))
	return err == nil && winner == r.position.ToMove()
}

// Text cuts the circle open. A row ends with the plate that comes next, in
// brackets, so that every button stands between its two plates.
func (r ring) Text(l msg.Locale) string {
	const perRow = 8
	var text strings.Builder
	colors := r.position.Colors()
	for from := 0; from < len(colors); from += perRow {
		end := min(from+perRow, len(colors))
		for button := from; button < end; button++ {
			label := fmt.Sprintf("[%d]", button)
			if r.position.Pressed(button) {
				label = strings.Repeat("-", len(label))
			}
			fmt.Fprintf(&text, "%c %s ", colors[button], label)
		}
		fmt.Fprintf(&text, "(%c)\n", colors[end%len(colors)])
	}
	red := strings.Count(string(colors), string(rules.Red))
	return text.String() + l.Sprintf("play:tally", red, len(colors)-red) + "\n"
}

func (r ring) View() any {
	pressed := make([]bool, r.position.Len())
	for button := range pressed {
		pressed[button] = r.position.Pressed(button)
	}
	return map[string]any{"plates": string(r.position.Colors()), "pressed": pressed}
}
