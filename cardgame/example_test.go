package cardgame_test

import (
	"fmt"
	"log"

	"example.com/simpan/cardgame"
)

func ExamplePosition() {
	position, err := cardgame.New([]int64{1, 2, 2, 3, 3})
	if err != nil {
		log.Fatal(err)
	}
	card, _ := position.BestMove()
	fmt.Println(position.Winner(), "wins by picking", card)

	if err := position.Play(2); err != nil {
		log.Fatal(err)
	}
	fmt.Println("after picking 2,", position.Winner(), "wins")
	fmt.Println(position.Play(1))
	// Output:
	// koosaga wins by picking 1
	// after picking 2, cubelover wins
	// no such card on the table: 1
}

func ExampleTally() {
	var tally cardgame.Tally
	for range 1000 {
		if err := tally.Add(7, 1<<60); err != nil {
			log.Fatal(err)
		}
	}
	fmt.Println(tally.Winner())
	// Output: cubelover
}
