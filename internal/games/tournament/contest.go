package tournament

import (
	"embed"
	"fmt"
	"math/rand/v2"
	"slices"
	"time"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	rules "example.com/simpan/tournament"
)

// The contest's limits.
const (
	maxCases   = 50
	minPlayers = 4
	maxPlayers = 100
)

//go:embed export
var exportFiles embed.FS

func contest() game.Contest {
	return game.Contest{
		Limits: run.Limits{CPU: 2 * time.Second, Memory: 256 << 20},
		Shape: fmt.Sprintf("t: 1..%d; repeat t { n: %d..%d; card[n]: %d..%d }",
			maxCases, minPlayers, maxPlayers, rules.Scissors, rules.Paper),
		Samples: []string{"3\n4\n1 3 2 1\n6\n2 1 1 2 3 3\n7\n1 3 3 3 1 1 3\n"},
		Builtin: judge.Builtin{Series: everySmallTournament},
		Sizes:   []int{minPlayers, 8, 9, 10, 11, 13, 16, 17, 33, 64, 65, maxPlayers - 1, maxPlayers},
		Generators: []game.Generator{
			brackets(msg.New("cases:tournament.uniform"), uniform),
			brackets(msg.New("cases:tournament.ties-throughout"), func(random *rand.Rand, players int) []rules.Card {
				return slices.Repeat(uniform(random, 1), players)
			}),
			brackets(msg.New("cases:tournament.two-kinds-of-card"), func(random *rand.Rand, players int) []rules.Card {
				cards, absent := uniform(random, players), uniform(random, 1)[0]
				for i, card := range cards {
					if card == absent {
						cards[i] = beating(card)
					}
				}
				return cards
			}),
			brackets(msg.New("cases:tournament.one-or-two-odd-cards-out"), func(random *rand.Rand, players int) []rules.Card {
				cards := slices.Repeat(uniform(random, 1), players)
				strong := beating(cards[0])
				cards[random.IntN(players)] = beating(strong)
				cards[[]int{random.IntN(players), players - 1}[random.IntN(2)]] = strong
				return cards
			}),
			// Long and short cases in turn catch what one case leaves behind for the next.
			brackets(msg.New("cases:tournament.mixed-lengths"), func(random *rand.Rand, players int) []rules.Card {
				return uniform(random, minPlayers+random.IntN(players-minPlayers+1))
			}),
		},
		Export: game.Export{
			Title:  "Scissors, Rock, Paper",
			Credit: "After SW Expert Academy, problem 4880",
			Files:  exportFiles,
			Values: map[string]int{"MAX_CASES": maxCases, "MIN_PLAYERS": minPlayers, "MAX_PLAYERS": maxPlayers},
			Submissions: []string{
				"accepted/range.cpp", "accepted/halves.py",
				"wrong_answer/odd_to_the_right.c", "wrong_answer/queue.py", "wrong_answer/tie_to_the_right.py",
			},
		},
	}
}

func beating(card rules.Card) rules.Card { return card%rules.Paper + 1 }

func uniform(random *rand.Rand, players int) []rules.Card {
	cards := make([]rules.Card, players)
	for i := range cards {
		cards[i] = rules.Scissors + rules.Card(random.IntN(3))
	}
	return cards
}

func format(cases [][]rules.Card) []byte {
	text := game.AppendLine(nil, len(cases))
	for _, cards := range cases {
		text = game.AppendLine(game.AppendLine(text, len(cards)), cards...)
	}
	return text
}

func brackets(name msg.Message, deal func(random *rand.Rand, players int) []rules.Card) game.Generator {
	return game.Generator{Name: name, Make: func(random *rand.Rand, players int) []byte {
		cases := make([][]rules.Card, []int{maxCases, 1 + random.IntN(maxCases)}[random.IntN(2)])
		for i := range cases {
			cases[i] = deal(random, players)
		}
		return format(cases)
	}}
}

// everySmallTournament packs as many cases into each input as it may hold,
// since starting the program is what takes the time.
func everySmallTournament(*rand.Rand) (series []problem.Case) {
	hands := [][]rules.Card{nil}
	for players := 1; players <= 7; players++ {
		var longer [][]rules.Card
		for _, hand := range hands {
			for card := rules.Scissors; card <= rules.Paper; card++ {
				longer = append(longer, append(slices.Clip(hand), card))
			}
		}
		hands = longer
		if players < minPlayers {
			continue
		}
		for cases := range slices.Chunk(hands, maxCases) {
			series = append(series, problem.Case{Name: msg.New("cases:tournament.every", players), Input: format(cases)})
		}
	}
	return series
}
