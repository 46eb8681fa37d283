package cardgame_test

import (
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/simpan/cardgame"
)

// twin searches the game tree, knowing only the rules. Its tables are sorted.
type twin map[string]bool

func pick(table []int64, card int64) []int64 { return table[slices.Index(table, card)+1:] }

func (known twin) moverWins(table []int64) bool {
	key := fmt.Sprint(table)
	if _, seen := known[key]; !seen {
		known[key] = slices.ContainsFunc(table, func(card int64) bool { return !known.moverWins(pick(table, card)) })
	}
	return known[key]
}

// check plays the moves that choose gives, comparing every position on the way.
func (known twin) check(t *testing.T, cards []int64, choose func(table []int64) int64) {
	t.Helper()
	var tally cardgame.Tally
	position, err := cardgame.New(cards)
	if err := errors.Join(err, tally.Add(cards...)); err != nil {
		t.Fatal(err)
	}
	if tally.Winner() != position.Winner() {
		t.Fatalf("%v: the tally says %s", cards, tally.Winner())
	}
	table := slices.Sorted(slices.Values(cards))
	for mover := cardgame.Koosaga; ; mover = mover.Opponent() {
		var left []int64
		for _, pile := range position.Piles() {
			left = append(left, slices.Repeat([]int64{pile.Card}, pile.Count)...)
		}
		best, wins := position.BestMove()
		if !slices.Equal(left, table) || position.ToMove() != mover || position.Over() != (len(table) == 0) ||
			wins != known.moverWins(table) || wins != (position.Winner() == mover) || wins && known.moverWins(pick(table, best)) {
			t.Fatalf("from %v, at %v: table %v, winner %s, best move %d", cards, table, left, position.Winner(), best)
		}
		if len(table) == 0 {
			return
		}
		card := choose(table)
		if table = pick(table, card); position.Play(card) != nil {
			t.Fatalf("from %v: %d was refused", cards, card)
		}
	}
}

func TestEverySmallTableAndFirstMove(t *testing.T) {
	known := twin{}
	for code := range 4 * 4 * 4 * 4 * 4 { // up to three of each of five numbers
		var cards []int64
		for card := range int64(5) {
			cards = append(cards, slices.Repeat([]int64{5 - card}, code>>(2*card)&3)...)
		}
		for _, first := range cards {
			known.check(t, cards, func(table []int64) int64 { return max(first, table[0]) })
		}
	}
}

func TestRandomGames(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	numbers := []int64{1, 2, 3, 64, 1000, 1 << 22, 1<<22 + 1, 1 << 40, math.MaxInt64}
	for range 200 {
		var cards []int64
		for range random.IntN(20) {
			card := numbers[random.IntN(len(numbers))]
			cards = append(cards, slices.Repeat([]int64{card}, 2-random.IntN(12)/11)...)
		}
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		twin{}.check(t, cards, func(table []int64) int64 { return table[random.IntN(min(len(table), 5))] })
	}
}

func TestPublishedCases(t *testing.T) {
	for _, c := range []struct {
		cards  []int64
		winner cardgame.Player
		best   int64
	}{
		{[]int64{4, 5, 7}, cardgame.Koosaga, 7},
		{[]int64{1, 1}, cardgame.Cubelover, 0},
		{[]int64{1, 2, 2, 3, 3}, cardgame.Koosaga, 1},
	} {
		position, _ := cardgame.New(c.cards)
		if best, _ := position.BestMove(); position.Winner() != c.winner || best != c.best {
			t.Errorf("%v: %s wins by %d", c.cards, position.Winner(), best)
		}
	}
}

func TestRefusalsChangeNothing(t *testing.T) {
	var tally cardgame.Tally
	if err := tally.Add(5, 1<<40, math.MinInt64); !errors.Is(err, cardgame.ErrCardNumber) || tally.Winner() != cardgame.Cubelover {
		t.Errorf("Add: %v, and then %s wins", err, tally.Winner())
	}
	if _, err := cardgame.New([]int64{1, 0}); !errors.Is(err, cardgame.ErrCardNumber) {
		t.Errorf("New: %v", err)
	}
	position, _ := cardgame.New([]int64{2})
	if err := position.Play(3); !errors.Is(err, cardgame.ErrNoSuchCard) || position.ToMove() != cardgame.Koosaga {
		t.Errorf("Play(3): %v", err)
	}
	if first, second := position.Play(2), position.Play(2); first != nil || !errors.Is(second, cardgame.ErrGameOver) {
		t.Errorf("Play(2) twice: %v, %v", first, second)
	}
}

// Long lists make the tally move cards from its map to its table.
func TestTallyCancelsEveryPair(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for _, largest := range []int64{3, 1000, 1 << 23, math.MaxInt64} {
		for _, count := range []int{100, 200, 3000} {
			cards := make([]int64, count)
			for i := range cards {
				cards[i] = 1 + random.Int64N(1+(largest-1)>>random.IntN(12))
			}
			cards = append(cards, cards...)
			random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
			var tally cardgame.Tally
			if err := tally.Add(cards[1:]...); err != nil || tally.Winner() != cardgame.Koosaga {
				t.Errorf("%d pairs to %d, less one card: %s, %v", count, largest, tally.Winner(), err)
			}
			if err := tally.Add(cards[0]); err != nil || tally.Winner() != cardgame.Cubelover {
				t.Errorf("%d pairs to %d: %s, %v", count, largest, tally.Winner(), err)
			}
		}
	}
}
