package overhand

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	rules "example.com/simpan/overhand"
)

// The contest's limits. The source sets none on the rounds; this one is ours.
const (
	maxRounds = 1000
	maxTake   = contestCards - 1
)

//go:embed export
var exportFiles embed.FS

func contest() game.Contest {
	weak := rules.WeakPairs(contestCards)
	return game.Contest{
		Limits: run.Limits{CPU: 2 * time.Second, Memory: 256 << 20},
		Shape:  fmt.Sprintf("repeat 1..%d { taken: 1..%[2]d, packet[1..%[2]d]: 1..%[2]d where sum(packet) <= taken }", maxRounds, maxTake),
		Samples: []string{
			strings.Repeat("43 5 5 5 5 5 5 5 5\n", 3),
			strings.Repeat("43 5 5 5 5 5 5 5 5\n", 2) + "43 5 5 5 5 5 5 5\n",
			strings.Repeat("26 13\n", 4),
		},
		Builtin: judge.Builtin{Series: everyKeptCount, Passes: game.Proposing("equal pairs", keepingAsMany)},
		Sizes:   []int{1, 2, 3, 4, 6, 9, 14, 20, 50, 200, maxRounds},
		// Random rounds keep almost no pairs, so these steer to the thresholds.
		Generators: []game.Generator{
			shuffles(msg.New("cases:overhand.two-pairs-short-of-weak"), keeping(weak-2)),
			shuffles(msg.New("cases:overhand.one-pair-short-of-weak"), keeping(weak-1)),
			shuffles(msg.New("cases:overhand.just-weak"), keeping(weak)),
			shuffles(msg.New("cases:overhand.one-pair-past-weak"), keeping(weak+1)),
			shuffles(msg.New("cases:overhand.a-shuffle-undone"), func(random *rand.Rand, size int) []round { return undone(random, max(size, 2)) }),
			shuffles(msg.New("cases:overhand.a-shuffle-undone-then-cut"), keeping(contestCards-2)),
			shuffles(msg.New("cases:overhand.two-neighbours-swapped"), func(random *rand.Rand, size int) []round {
				// The first cut brings the pair to the bottom, and the last undoes both moves.
				depth := 1 + random.IntN(maxTake-2)
				return append(undone(random, size-3), cut(depth), round{2, 1}, cut(contestCards-2-depth))
			}),
			shuffles(msg.New("cases:overhand.the-deck-reversed"), func(random *rand.Rand, size int) []round {
				return append(undone(random, size-2), oneByOne(maxTake), cut(1))
			}),
			shuffles(msg.New("cases:overhand.uniform"), func(random *rand.Rand, size int) (rounds []round) {
				for range size {
					rounds = append(rounds, randomRound(random, maxTake))
				}
				return rounds
			}),
		},
		Export: game.Export{
			Title:  "A Fair Shuffle",
			Credit: "After Code Golf Stack Exchange, question 53068",
			Files:  exportFiles,
			Values: map[string]int{
				"CARDS": contestCards, "MAX_TAKE": maxTake, "MAX_ROUNDS": maxRounds, "WEAK_PAIRS": rules.WeakPairs(contestCards),
			},
			Submissions: []string{
				"accepted/rotate.cpp", "accepted/slices.py",
				"wrong_answer/counts_breaks.py", "wrong_answer/cut_is_trick.py", "wrong_answer/either_order.c", "wrong_answer/weak_from_26.py",
				"run_time_error/empty_hand.py",
			},
		},
	}
}

// A round is the cards taken, then the packets dropped.
type round []int

func cut(cards int) round { return round{cards, cards} }

func oneByOne(cards int) round {
	return append(round{cards}, slices.Repeat([]int{1}, max(1, cards-1))...)
}

func format(rounds ...round) (text []byte) {
	for _, r := range rounds {
		text = game.AppendLine(text, r...)
	}
	return text
}

func shuffles(name msg.Message, shuffle func(random *rand.Rand, size int) []round) game.Generator {
	return game.Generator{Name: name, Make: func(random *rand.Rand, size int) []byte { return format(shuffle(random, size)...) }}
}

// keptPairs takes legal rounds.
func keptPairs(rounds ...round) int {
	deck, _ := rules.NewDeck(contestCards)
	for _, r := range rounds {
		_ = deck.Shuffle(r[0], r[1:]...)
	}
	return deck.KeptPairs()
}

// randomRound drops at most the given number of packets, and may leave cards in the hand.
func randomRound(random *rand.Rand, packets int) round {
	held := 1 + random.IntN(maxTake)
	r, largest := round{held}, 1+random.IntN(held)
	for left := 1 + random.IntN(packets); left > 0 && held > 0; left-- {
		size := 1 + random.IntN(min(held, largest))
		r, held = append(r, size), held-size
	}
	return r
}

// undone returns at most size rounds that leave the deck as it began. A round
// is undone by cutting its cards back to the bottom, dropping its packets in
// the opposite order, and cutting again.
func undone(random *rand.Rand, size int) []round {
	var done, undoing []round
	for ; size >= 4; size -= 4 {
		r := randomRound(random, maxTake)
		opposite, held := slices.Clone(r), r[0]
		for _, packet := range r[1:] {
			held -= packet
		}
		if held > 0 {
			opposite = append(opposite, held)
		}
		slices.Reverse(opposite[1:])
		back := cut(contestCards - r[0])
		done, undoing = append(done, r), append(undoing, back, opposite, back)
	}
	slices.Reverse(undoing)
	if size >= 2 {
		depth := 1 + random.IntN(maxTake)
		undoing = append(undoing, cut(depth), cut(contestCards-depth))
	}
	return append(done, undoing...)
}

// keeping returns shuffles that keep exactly the given number of pairs.
func keeping(pairs int) func(*rand.Rand, int) []round {
	return func(random *rand.Rand, size int) []round {
		var rounds []round
		for kept := contestCards - 1; kept != pairs; {
			longer := append(slices.Clip(rounds), randomRound(random, max(3, 2*contestCards/size)))
			if now := keptPairs(longer...); pairs <= now && now < kept {
				rounds, kept = longer, now
			} else if random.IntN(200) == 0 {
				rounds, kept = nil, contestCards-1 // perhaps no round fits from here
			}
		}
		return append(undone(random, size-len(rounds)), rounds...)
	}
}

// shortestTrick restores the deck in the fewest and smallest numbers.
func shortestTrick() []byte { return format(cut(1), cut(maxTake)) }

func everyKeptCount(*rand.Rand) (cases []problem.Case) {
	for cards := 2; cards <= maxTake; cards++ {
		cases = append(cases, problem.Case{Name: msg.New("cases:overhand.one-by-one", cards), Input: format(oneByOne(cards))})
	}
	return append(cases, problem.Case{Name: msg.New("cases:overhand.cuts-cancel"), Input: shortestTrick()})
}

// keepingAsMany proposes the shortest shuffle that keeps as many pairs. Taking
// anything away would change the count, and so lose a mistake at a threshold.
func keepingAsMany(input []byte) [][]byte {
	deck, _ := rules.NewDeck(contestCards)
	if ReadRounds(scan.Bytes(input, "input"), contestCards, deck.Shuffle) != nil {
		return nil
	}
	if deck.Verdict() == rules.Trick {
		return [][]byte{shortestTrick()}
	}
	return [][]byte{format(oneByOne(contestCards - 1 - deck.KeptPairs()))}
}
