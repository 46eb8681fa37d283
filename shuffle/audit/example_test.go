package audit_test

import (
	"fmt"
	"log"
	"math/rand/v2"

	"example.com/simpan/shuffle/audit"
)

// In a test, seed the shuffler so that a false alarm cannot come and go, and
// end with:
//
//	if err != nil || report.Biased {
//		t.Fatal(err, report)
//	}
func ExampleShuffler() {
	random := rand.New(rand.NewPCG(1, 2))
	shuffle := func(deck []rune) {
		for i := range deck {
			j := random.IntN(len(deck)) // should be i + random.IntN(len(deck)-i)
			deck[i], deck[j] = deck[j], deck[i]
		}
	}

	report, err := audit.Shuffler([]rune("A23456789TJQK"), 5000, shuffle, audit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(report.Biased, report.Suspects[0].Cause)
	// Output: true naive swap
}

func ExampleAuditor() {
	auditor, err := audit.New([]int{1, 2, 3, 4}, audit.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, deck := range [][]int{{3, 1, 4, 2}, {2, 2, 4, 1}, {4, 2, 1, 3}} {
		if err := auditor.Add(deck); err != nil {
			fmt.Println(err)
		}
	}
	fmt.Println(auditor.Report())
	// Output:
	// card 2 is doubled; card 3 is missing
	// no bias detected in 2 decks
}
