package mix_test

import (
	"fmt"
	"iter"
	"math"
	"math/big"
	"slices"
	"testing"

	"example.com/simpan/shuffle/mix"
)

func first(t *testing.T, passes int) func(iter.Seq[mix.Row], error) []mix.Row {
	return func(all iter.Seq[mix.Row], err error) (rows []mix.Row) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		for row := range all {
			if rows = append(rows, row); row.Passes == passes {
				break
			}
		}
		return rows
	}
}

func TestRiffleMatchesThePublishedTable(t *testing.T) {
	for cards, want := range map[int]string{
		25: "[0.775 0.437 0.231 0.114 0.056 0.028 0.014]",
		52: "[1.000 0.924 0.614 0.334 0.167 0.085 0.043]",
	} {
		var distances []float64
		for _, row := range first(t, 10)(mix.Riffle(cards))[3:] {
			distances = append(distances, row.Distance)
		}
		if got := fmt.Sprintf("%.3f", distances); got != want {
			t.Errorf("%d cards: %s, want %s", cards, got, want)
		}
	}
}

func TestRiffleAgainstWholeNumbers(t *testing.T) {
	for _, cards := range []int{2, 3, 52, 300} {
		eulerian, orders := []*big.Int{big.NewInt(1)}, big.NewInt(1)
		for n := 2; n <= cards; n++ {
			orders.Mul(orders, big.NewInt(int64(n)))
			eulerian = append(eulerian, new(big.Int))
			for k := n - 1; k > 0; k-- {
				eulerian[k].Mul(eulerian[k], big.NewInt(int64(k+1))).Add(eulerian[k], new(big.Int).Mul(eulerian[k-1], big.NewInt(int64(n-k))))
			}
		}
		rows := first(t, 30)(mix.Riffle(cards))
		for _, passes := range []int{1, 5, 12, 30} {
			// Of 2^(passes·cards) equally likely shuffles, ways/cards! give one order.
			all, lack, short := new(big.Int).Lsh(big.NewInt(1), uint(passes*cards)), new(big.Int), new(big.Int)
			for k, count := range eulerian {
				top := int64(1)<<passes + int64(cards-k-1)
				ways := new(big.Int).MulRange(max(0, top-int64(cards)+1), top)
				if short.Sub(all, ways); short.Sign() > 0 {
					lack.Add(lack, new(big.Int).Mul(short, count))
				}
			}
			distance, _ := new(big.Rat).SetFrac(lack, new(big.Int).Mul(all, orders)).Float64()
			separation, _ := new(big.Rat).SetFrac(short, all).Float64()
			if row := rows[passes-1]; math.Abs(row.Distance/distance-1) > 1e-9 || math.Abs(row.Separation/separation-1) > 1e-9 {
				t.Errorf("%d cards: %+v, want %v and %v", cards, row, distance, separation)
			}
		}
	}
}

func TestRiffleOfTheLargestDeckFallsSteadily(t *testing.T) {
	before := 1.0
	for _, row := range first(t, 1200)(mix.Riffle(mix.MaxCards)) {
		if valid := 0 <= row.Distance && row.Distance <= before+1e-12 && row.Distance <= row.Separation; !valid {
			t.Fatalf("%+v after %v", row, before)
		}
		before = row.Distance
	}
}

func TestOverhandMatchesTheKnownPassesForOneCard(t *testing.T) {
	for packet, want := range map[float64]int{2: 129, 4: 22, 8: 6} {
		if testing.Short() && want > 100 {
			continue
		}
		habits, err := mix.EvenHabits(52, packet)
		if err != nil {
			t.Fatal(err)
		}
		rows := first(t, want)(mix.Overhand(52, habits, 1))
		if rows[want-2].OneCard <= 0.25 || rows[want-1].OneCard > 0.25 {
			t.Errorf("packets of %v: %+v, want one card to come within 0.25 at the last", packet, rows[want-2:])
		}
	}
}

// The chances of all 120 orders give the true distance, and each card's.
func TestOverhandAgainstEveryOrder(t *testing.T) {
	const cards = 5
	type order [cards]int
	habits := mix.Habits{Takes: []float64{0, 0, 0, 0.25, 0.5, 0.25}, Packets: []float64{0, 0.2, 0.5, 0, 0.3}}
	now := map[order]float64{{0, 1, 2, 3, 4}: 1}
	for _, row := range first(t, 8)(mix.Overhand(cards, habits, 1)) {
		next := map[order]float64{}
		var drop func(hand, deck []int, chance float64)
		drop = func(hand, deck []int, chance float64) {
			if len(hand) == 0 {
				next[order(deck)] += chance
				return
			}
			for size, weight := range habits.Packets {
				if size = min(size, len(hand)); weight > 0 {
					drop(hand[size:], slices.Concat(hand[:size], deck), chance*weight)
				}
			}
		}
		for deck, chance := range now {
			for take, weight := range habits.Takes {
				drop(deck[cards-take:], deck[:cards-take], chance*weight)
			}
		}
		now = next
		var distance, oneCard float64
		var places [cards][cards]float64
		for deck, chance := range now {
			distance += max(0, chance-1.0/120)
			for place, card := range deck {
				places[card][place] += chance
			}
		}
		for _, chances := range places {
			own := 0.0
			for _, chance := range chances {
				own += max(0, chance-1.0/cards)
			}
			oneCard = max(oneCard, own)
		}
		if row.Exact || row.Distance > distance+1e-12 || math.Abs(row.OneCard-oneCard) > 1e-12 || row.Passes == 1 && row.KeptPairs < 0.5 {
			t.Errorf("%+v, want a distance up to %v and one card at %v", row, distance, oneCard)
		}
	}
}

func TestPeriodsAgainstRepeating(t *testing.T) {
	interleave := func(first, second []int) (deck []int) {
		for i, card := range first {
			deck = append(append(deck, card), second[i:min(i+1, len(second))]...)
		}
		return deck
	}
	for perfect, shuffle := range map[mix.Perfect]func([]int) []int{
		mix.FaroOut: func(d []int) []int { return interleave(d[:(len(d)+1)/2], d[(len(d)+1)/2:]) },
		mix.FaroIn:  func(d []int) []int { return interleave(d[len(d)/2:], d[:len(d)/2]) },
		mix.Monge: func(d []int) (hand []int) {
			for i, card := range d {
				hand = slices.Insert(hand, len(hand)*(1-i%2), card)
			}
			return hand
		},
	} {
		deck := []int{0}
		for cards := 2; cards <= 60; cards++ {
			deck = append(deck, cards-1)
			want := 1
			for d := shuffle(deck); !slices.IsSorted(d); d = shuffle(d) {
				want++
			}
			if got, err := perfect.Period(cards); got != want || err != nil {
				t.Errorf("shuffle %d of %d cards: period %d, %v; want %d", perfect, cards, got, err, want)
			}
		}
	}
}

func TestBadArgumentsAreErrors(t *testing.T) {
	errorOf := func(_ any, err error) error { return err }
	one := []float64{0, 1}
	for i, err := range []error{
		errorOf(mix.Riffle(1)),
		errorOf(mix.Riffle(mix.MaxCards + 1)),
		errorOf(mix.EvenHabits(52, 0.5)),
		errorOf(mix.EvenHabits(52, math.NaN())),
		errorOf(mix.Overhand(52, mix.Habits{}, 0)),
		errorOf(mix.Overhand(2, mix.Habits{Takes: []float64{0, 0, 0, 1}, Packets: one}, 0)),
		errorOf(mix.Overhand(2, mix.Habits{Takes: one, Packets: []float64{1, 1}}, 0)),
		errorOf(mix.Overhand(2, mix.Habits{Takes: one, Packets: []float64{0, -1}}, 0)),
		errorOf(mix.Perfect(9).Period(52)),
		errorOf(mix.Monge.Rows(0)),
	} {
		if err == nil {
			t.Errorf("call %d gave no error", i)
		}
	}
}
