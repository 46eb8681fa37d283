package mix_test

import (
	"fmt"
	"log"

	"example.com/simpan/shuffle/mix"
)

func ExampleRiffle() {
	rows, err := mix.Riffle(52)
	if err != nil {
		log.Fatal(err)
	}
	for row := range rows {
		if row.Distance < 0.5 {
			fmt.Printf("%d riffles: %.3f\n", row.Passes, row.Distance)
			break
		}
	}
	// Output: 7 riffles: 0.334
}

func ExampleOverhand() {
	habits, err := mix.EvenHabits(52, 4)
	if err != nil {
		log.Fatal(err)
	}
	rows, err := mix.Overhand(52, habits, 1)
	if err != nil {
		log.Fatal(err)
	}
	for row := range rows {
		if row.Distance <= 0.25 {
			fmt.Println("at least", row.Passes, "passes")
			break
		}
	}
	// Output: at least 22 passes
}

func ExamplePerfect_Period() {
	fmt.Println(mix.FaroOut.Period(52))
	fmt.Println(mix.FaroIn.Period(52))
	fmt.Println(mix.Monge.Period(52))
	// Output:
	// 8 <nil>
	// 52 <nil>
	// 12 <nil>
}
