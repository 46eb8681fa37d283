package tournament_test

import (
	"fmt"
	"log"

	"example.com/simpan/tournament"
)

func ExampleWinner() {
	fmt.Println(tournament.Winner([]tournament.Card{2, 1, 1, 2, 3, 3}))
	// Output: 5 <nil>
}

func ExampleMatches() {
	cards := []tournament.Card{tournament.Scissors, tournament.Paper, tournament.Rock}
	matches, err := tournament.Matches(cards)
	if err != nil {
		log.Fatal(err)
	}
	for _, m := range matches {
		fmt.Printf("%v against %v: player %d\n", cards[m.Left-1], cards[m.Right-1], m.Winner)
	}
	// Output:
	// scissors against paper: player 1
	// scissors against rock: player 3
}

func ExampleWinnerFrom() {
	everyoneShowsRock := func(batch []tournament.Card) error {
		for i := range batch {
			batch[i] = tournament.Rock
		}
		return nil
	}
	fmt.Println(tournament.WinnerFrom(1_000_000, everyoneShowsRock))
	// Output: 1 <nil>
}
