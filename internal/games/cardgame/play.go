package cardgame

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	rules "example.com/simpan/cardgame"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

const playMaxCards = 1000

func playRules() *play.Rules {
	return &play.Rules{
		Read:    readPlayStart,
		Random:  randomTable,
		MinSize: 1, DefaultSize: 12, MaxSize: playMaxCards,
	}
}

func readPlayStart(in *scan.Reader) (play.Start, error) {
	cards, err := readTable(in, playMaxCards)
	return play.Start{
		Summary:  msg.New("play:cardgame.rules"),
		MoveForm: msg.New("play:cardgame.move"),
		Sides:    [2]string{string(rules.Koosaga), string(rules.Cubelover)},
		NewBoard: func() play.Board {
			position, _ := rules.New(cards) // the reader has checked them
			return table{position}
		},
	}, err
}

// randomTable deals mostly pairs, or the top card alone would often win at once.
func randomTable(random *rand.Rand, size int) string {
	var cards []int
	for len(cards) < size {
		card := 1 + random.IntN(max(9, size/2))
		cards = append(cards, card)
		if len(cards) < size && random.IntN(4) > 0 {
			cards = append(cards, card)
		}
	}
	slices.Sort(cards)
	return fmt.Sprintf("%d\n%s\n", size, strings.Trim(fmt.Sprint(cards), "[]"))
}

// pick is a move: the number on the card.
type pick int64

func (p pick) String() string { return strconv.FormatInt(int64(p), 10) }

// table is the game's play.Board.
type table struct{ position *rules.Position }

func (t table) ToMove() string      { return string(t.position.ToMove()) }
func (t table) Winner() string      { return string(t.position.Winner()) }
func (t table) Play(move play.Move) { _ = t.position.Play(int64(move.(pick))) }

func (t table) Moves() []play.Move {
	var moves []play.Move
	for _, pile := range t.position.Piles() {
		moves = append(moves, pick(pile.Card))
	}
	return moves
}

func (t table) Wins(move play.Move) bool {
	card, wins := t.position.BestMove()
	return wins && move == pick(card)
}

func (t table) ReadMove(in *scan.Reader) (play.Move, error) {
	expected := msg.New("gameinput:card-on-table")
	word, err := in.Word(expected, len(pick(math.MaxInt64).String()))
	if err != nil {
		return nil, err
	}
	card, err := strconv.ParseInt(word, 10, 64)
	if err != nil || !slices.Contains(t.Moves(), play.Move(pick(card))) {
		return nil, in.Errorf("scan:unexpected", strconv.Quote(word), expected)
	}
	return pick(card), nil
}

func (t table) Text(l msg.Locale) string {
	if t.position.Over() {
		return l.Sprintf("play:empty-table") + "\n"
	}
	var cards []string
	for _, pile := range t.position.Piles() {
		card := " " + pick(pile.Card).String()
		cards = append(append(cards, " "+card), slices.Repeat([]string{card}, pile.Count-1)...)
	}
	return display.Hang(l.Sprintf("play:table"), cards, 78)
}

func (t table) View() any {
	type pileView struct {
		Card  int64 `json:"card,string"` // a script's numbers end at 2^53
		Count int   `json:"count"`
	}
	piles := []pileView{}
	for _, pile := range t.position.Piles() {
		piles = append(piles, pileView(pile))
	}
	return map[string]any{"piles": piles}
}
