package overhand_test

import (
	"fmt"
	"log"

	"example.com/simpan/overhand"
)

func Example() {
	deck, err := overhand.NewDeck(10)
	if err != nil {
		log.Fatal(err)
	}
	for _, round := range [][]int{{5, 3, 1}, {4, 2, 2}} {
		if err := deck.Shuffle(round[0], round[1:]...); err != nil {
			log.Fatal(err)
		}
		fmt.Println(deck.Cards())
	}
	fmt.Println(deck.KeptPairs(), deck.Verdict())
	// Output:
	// [9 8 5 6 7 0 1 2 3 4]
	// [3 4 1 2 9 8 5 6 7 0]
	// 4 weak
}
