package cardgame

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// The contest's limits.
const (
	maxCards  = 100_000
	maxNumber = 100_000
)

//go:embed export
var exportFiles embed.FS

func contest() game.Contest {
	return game.Contest{
		Limits:  run.Limits{CPU: time.Second, Memory: 512 << 20},
		Shape:   fmt.Sprintf("n: 1..%d; card[n]: 1..%d", maxCards, maxNumber),
		Samples: []string{"3\n4 5 7\n", "2\n1 1\n", "5\n1 2 2 3 3\n"},
		Sizes:   []int{1, 4, 5, 6, 7, 8, 11, 30, 301, 5000, maxCards},
		Builtin: judge.Builtin{Passes: game.Proposing("renumber cards", renumbered)},
		// Uniform cards nearly always have an odd count, so most of these start
		// from a table of pairs and add just one reason for koosaga to win.
		Generators: []game.Generator{
			shuffled(msg.New("cases:cardgame.every-count-even"), pairsPlus(func([]int) []int { return nil })),
			shuffled(msg.New("cases:cardgame.only-the-smallest-number-odd"), pairsPlus(func(c []int) []int { return c[:1] })),
			shuffled(msg.New("cases:cardgame.only-a-middle-number-odd"), pairsPlus(func(c []int) []int { return c[len(c)/2:][:1] })),
			shuffled(msg.New("cases:cardgame.only-the-largest-number-odd"), pairsPlus(func(c []int) []int { return c[len(c)-1:] })),
			shuffled(msg.New("cases:cardgame.two-numbers-odd"), pairsPlus(func(c []int) []int { return []int{c[0], c[len(c)/2]} })),
			shuffled(msg.New("cases:cardgame.a-lone-1"), pairsPlus(func([]int) []int { return []int{1} })),
			shuffled(msg.New("cases:cardgame.a-lone-card-of-the-largest-number"), pairsPlus(func([]int) []int { return []int{maxNumber} })),
			shuffled(msg.New("cases:cardgame.odd-numbers-that-cancel-by-xor"), pairsPlus(func([]int) []int { return []int{4, 5, 6, 7} })),
			shuffled(msg.New("cases:cardgame.few-numbers-many-times"), func(random *rand.Rand, size int) []int {
				numbers := []int{1, 2, 9, 10, maxNumber - 1, maxNumber}
				return draw(size, func() int { return numbers[random.IntN(len(numbers))] })
			}),
			shuffled(msg.New("cases:cardgame.uniform"), func(random *rand.Rand, size int) []int {
				return draw(size, func() int { return 1 + random.IntN(maxNumber) })
			}),
			dealt(msg.New("cases:cardgame.all-equal"), func(random *rand.Rand, size int) []int {
				return slices.Repeat([]int{[]int{1, maxNumber}[random.IntN(2)]}, size)
			}),
			dealt(msg.New("cases:cardgame.distinct-descending"), func(_ *rand.Rand, size int) []int {
				next := size + 1
				return draw(size, func() int { next--; return next })
			}),
			dealt(msg.New("cases:cardgame.distinct-pairs-ascending"), func(_ *rand.Rand, size int) []int {
				drawn := 1
				return draw(size, func() int { drawn++; return drawn / 2 })
			}),
		},
		Export: game.Export{
			Title:  "The Last Card",
			Credit: "After Baekjoon Online Judge, problem 16882",
			Files:  exportFiles,
			Values: map[string]int{"MAX_CARDS": maxCards, "MAX_NUMBER": maxNumber},
			Submissions: []string{
				"accepted/parity.c", "accepted/counter.py",
				"wrong_answer/exactly_once.py", "wrong_answer/largest_only.py", "wrong_answer/stops_short.c", "wrong_answer/xor.cpp",
				"time_limit_exceeded/recount.cpp",
			},
		},
	}
}

type dealer func(random *rand.Rand, size int) []int

func format[N int | int64](cards []N) []byte {
	return game.AppendLine(game.AppendLine(nil, len(cards)), cards...)
}

func dealt(name msg.Message, deal dealer) game.Generator {
	return game.Generator{Name: name, Make: func(random *rand.Rand, size int) []byte { return format(deal(random, size)) }}
}

func shuffled(name msg.Message, deal dealer) game.Generator {
	return dealt(name, func(random *rand.Rand, size int) []int {
		cards := deal(random, size)
		random.Shuffle(len(cards), func(i, j int) { cards[i], cards[j] = cards[j], cards[i] })
		return cards
	})
}

func draw(size int, next func() int) []int {
	cards := make([]int, size)
	for i := range cards {
		cards[i] = next()
	}
	return cards
}

// pairsPlus deals pairs, and up to four extra cards chosen from their sorted numbers.
func pairsPlus(extra func(sorted []int) []int) dealer {
	return func(random *rand.Rand, size int) []int {
		span := []int{3, min(size, maxNumber), maxNumber}[random.IntN(3)]
		lowest := []int{1, maxNumber - span + 1}[random.IntN(2)]
		numbers := draw(max(1, size/2), func() int { return lowest + random.IntN(span) })
		slices.Sort(numbers)
		extras := extra(numbers)
		numbers = numbers[:min(len(numbers), (maxCards-len(extras))/2)]
		return slices.Concat(numbers, numbers, extras)
	}
}

// renumbered proposes the same game with its numbers as low as their order allows.
func renumbered(input []byte) [][]byte {
	cards, err := readTable(scan.Bytes(input, "input"), maxCards)
	if err != nil {
		return nil
	}
	numbers := slices.Compact(slices.Sorted(slices.Values(cards)))
	for i, card := range cards {
		rank, _ := slices.BinarySearch(numbers, card)
		cards[i] = int64(rank) + 1
	}
	return [][]byte{format(cards), format(slices.Sorted(slices.Values(cards)))}
}
