package tournament_test

import (
	"errors"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/tournament"
)

// twin plays players i..j by the words of the rules, and notes each match.
func twin(cards []tournament.Card, i, j int, matches *[]tournament.Match) int {
	if i == j {
		return i
	}
	left, right := twin(cards, i, (i+j)/2, matches), twin(cards, (i+j)/2+1, j, matches)
	winner := left
	switch cards[right-1].String() + " against " + cards[left-1].String() {
	case "rock against scissors", "paper against rock", "scissors against paper":
		winner = right
	}
	*matches = append(*matches, tournament.Match{First: i, Last: j, Left: left, Right: right, Winner: winner})
	return winner
}

func streamOf(cards []tournament.Card) func([]tournament.Card) error {
	return func(batch []tournament.Card) error {
		if len(cards) < len(batch) {
			return io.ErrUnexpectedEOF
		}
		cards = cards[copy(batch, cards):]
		return nil
	}
}

func checkAgainstTwin(t *testing.T, cards []tournament.Card) {
	t.Helper()
	var wantMatches []tournament.Match
	want := twin(cards, 1, len(cards), &wantMatches)
	winner, err1 := tournament.Winner(cards)
	streamed, err2 := tournament.WinnerFrom(len(cards), streamOf(cards))
	matches, err3 := tournament.Matches(cards)
	if err := errors.Join(err1, err2, err3); err != nil || winner != want || streamed != want || !slices.Equal(matches, wantMatches) {
		t.Fatalf("%d: got %d, %d streamed, error %v; want %d", cards, winner, streamed, err, want)
	}
	for _, m := range matches {
		if cards[m.Right-1].Beats(cards[m.Left-1]) != (m.Winner == m.Right) {
			t.Fatalf("%d: Beats disagrees with match %v", cards, m)
		}
	}
}

func TestEveryTournamentToNinePlayers(t *testing.T) {
	var extend func(cards []tournament.Card)
	extend = func(cards []tournament.Card) {
		for card := tournament.Scissors; card <= tournament.Paper && len(cards) < 9; card++ {
			checkAgainstTwin(t, append(cards, card))
			extend(append(cards, card))
		}
	}
	extend(nil)
}

func TestRandomTournaments(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		cards := make([]tournament.Card, 1+random.IntN(30000)>>random.IntN(10))
		for i := range cards {
			cards[i] = tournament.Card(1 + random.IntN(3))
		}
		checkAgainstTwin(t, cards)
	}
}

func TestPublishedCases(t *testing.T) {
	for digits, want := range map[string]int{"1321": 3, "211233": 5, "1333113": 1, "11132": 1, "11223": 5} {
		cards := []tournament.Card(strings.Map(func(r rune) rune { return r - '0' }, digits))
		if got, err := tournament.Winner(cards); got != want || err != nil {
			t.Errorf("%s: got %d, %v; want %d", digits, got, err, want)
		}
	}
}

func TestRefusals(t *testing.T) {
	refused := func(cards []tournament.Card, want error) {
		_, err1 := tournament.Winner(cards)
		_, err2 := tournament.WinnerFrom(len(cards), streamOf(cards))
		_, err3 := tournament.Matches(cards)
		if !errors.Is(err1, want) || !errors.Is(err2, want) || !errors.Is(err3, want) {
			t.Errorf("%d: got %v, %v, %v; want %v", cards, err1, err2, err3, want)
		}
	}
	refused(nil, tournament.ErrNoPlayers)
	for place := range 20 {
		for _, bad := range []tournament.Card{0, 4, 5, 129} {
			cards := slices.Repeat([]tournament.Card{tournament.Paper}, 20)
			cards[place] = bad
			refused(cards, tournament.ErrCard)
		}
	}
	short := slices.Repeat([]tournament.Card{tournament.Rock}, 9999)
	if _, err := tournament.WinnerFrom(10000, streamOf(short)); !errors.Is(err, io.ErrUnexpectedEOF) {
		t.Errorf("a stream that ends early: %v", err)
	}
}
