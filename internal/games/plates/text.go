package plates

import (
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/plates"
)

const solveMaxPlates = 10_000_000

// readStart reads the two header lines of a game of at most limit plates.
func readStart(in *scan.Reader, limit int64) (*rules.Position, error) {
	count, err := in.Int(scan.Field{Name: msg.New("the number of plates"), Min: 2, Max: limit, Limit: true})
	if err != nil {
		return nil, err
	}
	first, err := readPlayer(in, "who moves first")
	if err != nil {
		return nil, err
	}
	colors, err := readColors(in, int(count))
	if err != nil {
		return nil, err
	}
	return rules.New(colors, first)
}

func readPlayer(in *scan.Reader, role string) (rules.Player, error) {
	expected := msg.New("%s (%s or %s)", role, rules.Everyone, rules.Here)
	name, err := in.Word(expected, 100)
	if err != nil {
		return "", err
	}
	if player := rules.Player(name); player == rules.Everyone || player == rules.Here {
		return player, nil
	}
	return "", in.Errorf("found %s, expected %s", display.Quote(name), expected)
}

func readColors(in *scan.Reader, count int) ([]rules.Color, error) {
	var colors []rules.Color
	expected := func() msg.Message { return msg.New("plate %d of %d (R or B)", len(colors)+1, count) }
	for len(colors) < count || in.MidToken() {
		letter, err := in.Letter(expected)
		switch {
		case err != nil:
			return nil, err
		case len(colors) == count:
			return nil, in.Errorf("found %q, expected the plates to end after %d", string(letter), count)
		case letter != rune(rules.Red) && letter != rune(rules.Blue):
			return nil, in.Errorf("found %q, expected %s", string(letter), expected())
		}
		colors = append(colors, rules.Color(letter))
	}
	return colors, nil
}

// readMove reads a move that is legal in position, and does not make it.
func readMove(in *scan.Reader, position *rules.Position) (rules.Move, error) {
	flip, err := in.Int(scan.Field{Name: msg.New(`c of a move "c k"`), Min: 0, Max: 1})
	if err != nil {
		return rules.Move{}, err
	}
	button, err := in.Int(scan.Field{Name: msg.New(`the button k of a move "c k"`), Min: 0, Max: int64(position.Len() - 1)})
	if err != nil {
		return rules.Move{}, err
	}
	if position.Pressed(int(button)) {
		return rules.Move{}, in.Errorf("found button %d, which is already pressed, expected a free one", button)
	}
	return rules.Move{Button: int(button), Flip: flip == 1}, nil
}
