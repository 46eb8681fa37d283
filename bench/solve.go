package main

import (
	"bufio"
	"errors"
	"fmt"
	"math/rand/v2"
)

func solveBenchmarks() []benchmark {
	const numbers = 10_000_000
	return []benchmark{
		againstC("solve-cardgame", "cardgame", func(out *bufio.Writer) {
			writeLists(out, 1, numbers, 100_000)
		}),
		againstC("solve-tournament", "tournament", func(out *bufio.Writer) {
			fmt.Fprintln(out, 1)
			writeLists(out, 1, numbers, 3)
		}),
		againstC("solve-tournament-many", "tournament", func(out *bufio.Writer) {
			fmt.Fprintln(out, numbers/100)
			writeLists(out, numbers/100, 100, 3)
		}),
		{name: "solve-startup", baseline: "Go hello-world", target: 2.5, prepare: prepareStartup},
	}
}

func againstC(name, game string, fill func(*bufio.Writer)) benchmark {
	prepare := func(w *workshop) (side, side, error) {
		baseline, buildErr := w.buildC("bench/baseline/" + game + ".c")
		input, writeErr := w.write(name+".in", fill)
		if err := errors.Join(buildErr, writeErr); err != nil {
			return nil, nil, err
		}
		ours, ourErr := output(w.simpan, "solve", game, input)
		theirs, theirErr := output(baseline, input)
		if err := errors.Join(ourErr, theirErr); err != nil {
			return nil, nil, err
		}
		if ours != theirs {
			return nil, nil, errors.New("simpan and the baseline disagree")
		}
		return running(w.simpan, "solve", game, input), running(baseline, input), nil
	}
	return benchmark{name: name, baseline: "C -O2 with a buffered parser, 10^7 numbers", target: 1, prepare: prepare}
}

// writeLists writes lists of random numbers from 1 to largest, each after its length.
func writeLists(out *bufio.Writer, lists, length, largest int) {
	random := rand.New(rand.NewPCG(1, 2))
	for range lists {
		fmt.Fprintln(out, length)
		for range length - 1 {
			fmt.Fprint(out, 1+random.IntN(largest), " ")
		}
		fmt.Fprintln(out, 1+random.IntN(largest))
	}
}

func prepareStartup(w *workshop) (side, side, error) {
	hello, err := w.buildGo("./bench/baseline/hello")
	return running(w.simpan, "solve", "tournament", "examples/tournament/sample.in"), running(hello), err
}
