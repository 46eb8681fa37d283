package shuffle_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"example.com/simpan/shuffle"
)

func ExampleKeptPairsChance() {
	fmt.Printf("%.4g\n", shuffle.KeptPairsChance(52, 5))
	fmt.Printf("%.3g\n", shuffle.KeptPairsChance(52, 24))
	fmt.Printf("%.4g\n", shuffle.KeptPairsChance(10000, 9999))
	// Output:
	// 0.003365
	// 3.44e-25
	// 3.513e-35660
}

func TestKeptPairsChanceAgainstEveryOrder(t *testing.T) {
	orders := [][]int{{}}
	for cards := 1; cards <= 7; cards++ {
		var longer [][]int
		for _, order := range orders {
			for at := range cards {
				longer = append(longer, slices.Insert(slices.Clone(order), at, cards-1))
			}
		}
		orders = longer
		for kept := -1; kept <= cards+1; kept++ {
			count := 0
			for _, order := range orders {
				pairs := 0
				for i := 1; i < cards; i++ {
					if order[i] == order[i-1]+1 {
						pairs++
					}
				}
				if pairs >= kept {
					count++
				}
			}
			got, _ := shuffle.KeptPairsChance(cards, kept).Float64()
			if want := float64(count) / float64(len(orders)); math.Abs(got-want) > 1e-15 {
				t.Errorf("KeptPairsChance(%d, %d) = %v, want %v", cards, kept, got, want)
			}
		}
	}
}
