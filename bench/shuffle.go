package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
	"time"
)

func shuffleBenchmarks() []benchmark {
	ranks := strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")
	return []benchmark{
		againstWordCount("audit-numbers", strconv.Itoa),
		againstWordCount("audit-names", func(card int) string { return ranks[card%13] + string("CDHS"[card/13]) }),
		withinASecond("mix-riffle", "riffle"),
		withinASecond("mix-overhand", "overhand", "--packet", "2"),
	}
}

func againstWordCount(name string, cardName func(int) string) benchmark {
	prepare := func(w *workshop) (side, side, error) {
		log, err := w.write(name+".txt", func(out *bufio.Writer) { writeDecks(out, 1_000_000, cardName) })
		return running(1, w.simpan, "audit", log), running(1, "wc", "-w", log), err
	}
	return benchmark{name: name, baseline: "wc -w, 10^6 decks of 52 cards", target: 10, prepare: prepare}
}

func writeDecks(out *bufio.Writer, decks int, cardName func(int) string) {
	random := rand.New(rand.NewPCG(1, 2))
	deck := make([]string, 52)
	for card := range deck {
		deck[card] = cardName(card)
	}
	for range decks {
		random.Shuffle(len(deck), func(i, j int) { deck[i], deck[j] = deck[j], deck[i] })
		fmt.Fprintln(out, strings.Join(deck, " "))
	}
}

// withinASecond has no program to compare with; the aim is not to keep a person waiting.
func withinASecond(name string, args ...string) benchmark {
	prepare := func(w *workshop) (side, side, error) {
		second := func() error {
			time.Sleep(time.Second)
			return nil
		}
		return running(1, append([]string{w.simpan, "mix"}, args...)...), second, nil
	}
	return benchmark{name: name, baseline: "one second, 52 cards", target: 1, prepare: prepare}
}
