package plates_test

import (
	"fmt"
	"log"

	"example.com/simpan/plates"
)

func Example() {
	position, err := plates.New([]plates.Color("RRRR"), plates.Here)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(position.Winner(), "will win")
	for _, move := range []plates.Move{{Button: 0, Flip: true}, {Button: 3, Flip: true}} {
		if err := position.Play(move); err != nil {
			log.Fatal(err)
		}
		answer, _ := position.BestMove()
		if err := position.Play(answer); err != nil {
			log.Fatal(err)
		}
		fmt.Printf("here %v, everyone %v: %s\n", move, answer, position.Colors())
	}
	fmt.Println(position.Play(plates.Move{Button: 0}))
	// Output:
	// everyone will win
	// here 1 0, everyone 0 1: BBRR
	// here 1 3, everyone 0 2: RBRB
	// the game is over
}
