package audit

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

func everyOrder(cards int) [][]int {
	orders := [][]int{{}}
	for card := range cards {
		var longer [][]int
		for _, order := range orders {
			for at := range card + 1 {
				longer = append(longer, slices.Insert(slices.Clone(order), at, card))
			}
		}
		orders = longer
	}
	return orders
}

func measureNaively(deck []int) (values [statistics]int) {
	values[rising] = 1
	for i, card := range deck {
		values[fixed] += count(card == i)
		values[rising] += count(slices.Contains(deck[:i], card+1))
		values[descents] += count(i > 0 && deck[i-1] > card)
		values[kept] += count(i > 0 && deck[i-1]+1 == card)
		for _, above := range deck[:i] {
			values[inversions] += count(above > card)
		}
		for card > i {
			card = deck[card]
		}
		values[cycles] += count(card == i)
	}
	values[odd] = (len(deck) - values[cycles]) % 2
	return values
}

func TestMeasureAgainstNaiveTwin(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for _, cards := range []int{1, 2, 5, 52, 63, 64, 65, 416, MaxCards} {
		deck := random.Perm(cards)
		if got, want := measure(deck, make([]int, cards)), measureNaively(deck); got != want {
			t.Errorf("%d cards: %v, want %v", cards, got, want)
		}
	}
}

func TestLawsAgainstEveryOrder(t *testing.T) {
	for cards := 1; cards <= 7; cards++ {
		laws, orders := lawsFor(cards), everyOrder(cards)
		for s, l := range laws {
			if cards == 1 && statistic(s) == odd {
				continue
			}
			left := slices.Clone(l)
			for _, order := range orders {
				left[measureNaively(order)[s]] -= 1 / float64(len(orders))
			}
			if slices.Max(left) > 1e-12 || slices.Min(left) < -1e-12 {
				t.Errorf("%v of %d cards is off by %v", statistic(s).name(), cards, left)
			}
		}
	}
}

func TestMomentsOfLargeDecks(t *testing.T) {
	for _, n := range []float64{52, 416} {
		laws := lawsFor(int(n))
		for s, want := range map[statistic][2]float64{
			rising:     {(n + 1) / 2, (n + 1) / 12},
			kept:       {(n - 1) / n, (n*n - n - 1) / (n * n)},
			fixed:      {1, 1},
			inversions: {n * (n - 1) / 4, n * (n - 1) * (2*n + 5) / 72},
		} {
			if mean, variance := laws[s].moments(); math.Abs(mean/want[0]-1) > 1e-9 || math.Abs(variance/want[1]-1) > 1e-9 {
				t.Errorf("%v of %v cards: mean %v and variance %v, want %v", s.name(), n, mean, variance, want)
			}
		}
	}
}

func TestSaddlepointAgainstConvolution(t *testing.T) {
	for _, c := range []struct{ cards, decks int }{{3, 310}, {6, 130}, {52, 2}, {52, 13}, {200, 4}} {
		for s, l := range lawsFor(c.cards) {
			if len(l)*c.decks > 3000 {
				continue
			}
			total := l
			for range c.decks - 1 {
				total = total.plus(l)
			}
			for sum := 0; sum < len(total); sum += 1 + len(total)/200 {
				var below, above float64
				for value, chance := range total {
					below, above = below+chance*float64(count(value <= sum)), above+chance*float64(count(value >= sum))
				}
				want := 2 * min(below, above)
				if got := l.twoSided(c.decks, int64(sum)); want < 0.5 && want > 1e-12 && math.Abs(got/want-1) > 0.05 {
					t.Errorf("%v of %+v summing to %d: %v, want %v", statistic(s).name(), c, sum, got, want)
				}
			}
		}
	}
}

// Over all pairs of decks, a Pearson statistic must have the mean and variance
// that its spectrum gives.
func TestSpreadIsStandardisedOverEveryPairOfDecks(t *testing.T) {
	for _, c := range []struct {
		start []int
		dealt int
	}{{[]int{0, 1, 2}, 3}, {[]int{0, 1, 2, 3}, 4}, {[]int{0, 1, 2, 3}, 2}, {[]int{0, 0, 1, 2}, 4}, {[]int{0, 0, 0, 1, 2}, 3}} {
		orders := everyOrder(len(c.start))
		var sums, squares [3]float64
		s := newShoe(c.start, Options{Dealt: c.dealt})
		shares := make([]float64, len(s.copies))
		for kind, copies := range s.copies {
			shares[kind] = float64(copies) / float64(len(c.start))
		}
		for pair := range len(orders) * len(orders) {
			v := newView(len(s.cards), c.dealt)
			for _, order := range [][]int{orders[pair/len(orders)], orders[pair%len(orders)]} {
				for place, from := range order[:c.dealt] {
					v.positions[s.start[from]*c.dealt+place]++
					if place > 0 && s.plain() {
						v.neighbours[order[place-1]*c.dealt+from]++
					}
				}
				v.decks++
			}
			tables := []table{positionTable(v, shares, len(c.start))}
			if s.plain() {
				tables = append(tables, neighbourTable(v))
			} else if s.partial() && !s.repeated() {
				tables = append(tables, dealtTable(tables[0], s.copies))
			}
			for i, table := range tables {
				z, _ := table.spread()
				sums[i], squares[i] = sums[i]+z, squares[i]+z*z
			}
		}
		for i := range 2 - count(s.repeated()) {
			if pairs := float64(len(orders) * len(orders)); math.Abs(sums[i]/pairs) > 1e-9 || math.Abs(squares[i]/pairs-1) > 1e-9 {
				t.Errorf("table %d of %+v: mean %v and variance %v", i, c, sums[i]/pairs, squares[i]/pairs)
			}
		}
	}
}

func TestRepeatsChanceBoundsTheExactOne(t *testing.T) {
	for _, orders := range []int{2, 6, 24, 120, 5040} {
		distinct := law{1}
		for decks := 1; decks <= 200; decks++ {
			distinct = append(distinct, 0)
			for seen := decks; seen > 0; seen-- {
				distinct[seen] = (distinct[seen]*float64(seen) + distinct[seen-1]*float64(orders-seen+1)) / float64(orders)
			}
			distinct[0] = 0
			exact := 0.0
			for seen := 1; seen <= min(decks, orders); seen++ {
				exact += distinct[seen]
				if got := repeatsChance(decks, decks-seen, 1/float64(orders)); got < exact*(1-1e-6) && exact > 1e-200 {
					t.Fatalf("%d of %d orders in %d decks: %v, below the exact %v", seen, orders, decks, got, exact)
				}
			}
		}
	}
}

func TestHolmStepsDown(t *testing.T) {
	tests := []outcome{{p: 0.04}, {p: 0.012}, {p: 0.016}, {p: 0.03}}
	holm(tests, 0.05)
	for i, want := range []bool{false, true, true, false} {
		if tests[i].failed != want {
			t.Errorf("%+v, want Failed to be %v", tests[i], want)
		}
	}
}
