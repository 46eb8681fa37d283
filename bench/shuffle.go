package main

import (
	"bufio"
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

func shuffleBenchmarks() []benchmark {
	ranks := strings.Fields("A 2 3 4 5 6 7 8 9 10 J Q K")
	return []benchmark{
		againstWordCount("audit-numbers", strconv.Itoa),
		againstWordCount("audit-names", func(card int) string { return ranks[card%13] + string("CDHS"[card/13]) }),
		{name: "mix-riffle", baseline: "Go hello-world", prepare: prepareRiffle},
		{name: "mix-overhand", baseline: "C -O2 doing only the simulation, 100 passes", prepare: prepareOverhand},
	}
}

func againstWordCount(name string, cardName func(int) string) benchmark {
	prepare := func(w *workshop) (side, side, error) {
		log, err := w.write(name+".txt", func(out *bufio.Writer) { writeDecks(out, 1_000_000, cardName) })
		return running(w.simpan, "audit", log), running("wc", "-w", log), err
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

func prepareRiffle(w *workshop) (side, side, error) {
	hello, err := w.buildGo("./bench/baseline/hello")
	return running(w.simpan, "mix", "riffle"), running(hello), err
}

func prepareOverhand(w *workshop) (side, side, error) {
	simulation, err := w.buildC("bench/baseline/overhand.c")
	return running(w.simpan, "mix", "overhand", "--packet=2", "--passes=100"), running(simulation), err
}
