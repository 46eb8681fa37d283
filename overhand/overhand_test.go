package overhand_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/simpan/overhand"
)

func newDeck(t *testing.T, cards int, rounds ...[]int) *overhand.Deck {
	t.Helper()
	deck, err := overhand.NewDeck(cards)
	for _, round := range rounds {
		err = errors.Join(err, deck.Shuffle(round[0], round[1:]...))
	}
	if err != nil {
		t.Fatal(err)
	}
	return deck
}

func TestPublishedCases(t *testing.T) {
	even := func(take, size, times int) []int { return append([]int{take}, slices.Repeat([]int{size}, times)...) }
	for i, c := range []struct {
		rounds  [][]int
		kept    int
		verdict overhand.Verdict
	}{
		{[][]int{even(43, 5, 8), even(43, 5, 8), even(43, 5, 8)}, 24, overhand.Fair},
		{[][]int{even(43, 5, 8), even(43, 5, 8), even(43, 5, 7)}, 25, overhand.Weak},
		{[][]int{{29, 24}, {19, 18}, {38, 2, 1, 8, 13, 6, 4}, {47, 15, 16, 5, 2, 1, 7}, {34, 22, 9, 3}, {44, 9, 10, 11, 3, 1, 7}, {33, 18, 4, 2, 3, 3}}, 23, overhand.Fair},
		{[][]int{{24, 6, 12, 4}, {25, 3, 19}, {36, 4, 25, 2}, {19, 11, 1, 3}, {15, 9, 3}, {37, 5, 27}}, 33, overhand.Weak},
		{[][]int{{26, 13}, {26, 13}, {26, 13}, {26, 13}}, 51, overhand.Trick},
		{[][]int{even(50, 2, 25)}, 26, overhand.Weak},
		{[][]int{even(50, 2, 24), even(50, 2, 24)}, 51, overhand.Trick},
		{[][]int{even(50, 2, 24), even(49, 2, 24)}, 1, overhand.Fair},
		{[][]int{{20, 20}}, 50, overhand.Weak},
	} {
		if deck := newDeck(t, 52, c.rounds...); deck.KeptPairs() != c.kept || deck.Verdict() != c.verdict {
			t.Errorf("case %d: %d kept, %s; want %d, %s", i+1, deck.KeptPairs(), deck.Verdict(), c.kept, c.verdict)
		}
	}
}

// checkAgainstTwin plays the rounds by the words of the rules.
func checkAgainstTwin(t *testing.T, cards int, rounds ...[]int) {
	t.Helper()
	var twin []int
	for card := range cards {
		twin = append(twin, card)
	}
	for _, round := range rounds {
		hand := twin[cards-round[0]:]
		twin = twin[:cards-round[0]]
		for _, size := range round[1:] {
			twin, hand = slices.Concat(hand[:size], twin), hand[size:]
		}
		twin = slices.Concat(hand, twin)
	}
	kept, verdict := 0, overhand.Fair
	for card := range cards - 1 {
		if slices.Index(twin, card)+1 == slices.Index(twin, card+1) {
			kept++
		}
	}
	if slices.IsSorted(twin) {
		verdict = overhand.Trick
	} else if kept >= 1 && kept >= (cards-1)/2 {
		verdict = overhand.Weak
	}
	if deck := newDeck(t, cards, rounds...); !slices.Equal(deck.Cards(), twin) || deck.KeptPairs() != kept || deck.Verdict() != verdict {
		t.Fatalf("%v: got %v, %d, %s; want %v, %d, %s", rounds, deck.Cards(), deck.KeptPairs(), deck.Verdict(), twin, kept, verdict)
	}
}

func TestEveryTwoRoundsOnSmallDecks(t *testing.T) {
	for cards := 2; cards <= 6; cards++ {
		var rounds [][]int
		var extend func(round []int, held int)
		extend = func(round []int, held int) {
			rounds = append(rounds, round)
			for size := 1; size <= held; size++ {
				extend(append(slices.Clone(round), size), held-size)
			}
		}
		for take := 1; take <= cards; take++ {
			extend([]int{take}, take)
		}
		for _, first := range rounds {
			for _, second := range rounds {
				checkAgainstTwin(t, cards, first, second)
			}
		}
	}
}

func TestRandomShuffles(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		cards, rounds := 2+random.IntN(200), make([][]int, random.IntN(20))
		for i := range rounds {
			held := 1 + random.IntN(cards)
			for rounds[i] = []int{held}; held > 0 && random.IntN(20) > 0; {
				size := 1 + random.IntN(min(held, 9))
				rounds[i], held = append(rounds[i], size), held-size
			}
		}
		checkAgainstTwin(t, cards, rounds...)
	}
}

func TestRefusals(t *testing.T) {
	for _, cards := range []int{-1, 1, overhand.MaxCards + 1} {
		if _, err := overhand.NewDeck(cards); !errors.Is(err, overhand.ErrDeckSize) {
			t.Errorf("NewDeck(%d) = %v", cards, err)
		}
	}
	deck := newDeck(t, 10)
	for _, c := range []struct {
		round []int
		want  error
	}{
		{[]int{0}, overhand.ErrTake}, {[]int{11, 1}, overhand.ErrTake},
		{[]int{5, 1, 0}, overhand.ErrPacket}, {[]int{5, 3, 3}, overhand.ErrOverdrop},
	} {
		if err := deck.Shuffle(c.round[0], c.round[1:]...); !errors.Is(err, c.want) || deck.Verdict() != overhand.Trick {
			t.Errorf("%v: got %v and deck %v, want %v and no change", c.round, err, deck.Cards(), c.want)
		}
	}
}
