package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

func judgeBenchmarks() []benchmark {
	return []benchmark{
		againstBareLoop("tournament", "examples/tournament/accepted/range.cpp", "1\n4\n1 3 2 1\n"),
		againstBareLoop("cardgame", "examples/cardgame/accepted/parity.c", "2\n1 1\n"),
		{name: "judge-interactor", baseline: "10^5 round trips through blocking pipes", target: 0.7, rate: true, prepare: prepareInteractor},
	}
}

// againstBareLoop pits the whole command, with its real cases of every size,
// against only starting the program on a tiny input.
func againstBareLoop(game, solution, tiny string) benchmark {
	const cases, jobs = 4000, 2
	prepare := func(w *workshop) (side, side, error) {
		program, err := w.buildC(solution)
		bare := starting([]string{program}, tiny, cases, jobs)
		return running(w.simpan, "judge", game, program, "--seed=1", "--cases", strconv.Itoa(cases), "--jobs", strconv.Itoa(jobs)), bare, err
	}
	return benchmark{name: "judge-" + game, baseline: "two workers starting the program, 4000 times", target: 0.6, rate: true, prepare: prepare}
}

// prepareInteractor gives the judge its games as saved cases, which run first.
func prepareInteractor(w *workshop) (side, side, error) {
	const games, plates = 100, 2000
	program, programErr := w.buildC("examples/plates/accepted/mirror.cpp")
	echo, echoErr := w.buildC("bench/baseline/echo.c")
	err := errors.Join(programErr, echoErr, os.Mkdir(filepath.Join(w.dir, "games"), 0o777))
	for game := range games {
		_, writeErr := w.write(fmt.Sprintf("games/%d.in", game), func(out *bufio.Writer) {
			fmt.Fprintln(out, plates, []string{"everyone", "here"}[game%2])
			fmt.Fprintln(out, strings.Repeat("R", 2*game)+strings.Repeat("B", plates-2*game))
		})
		err = errors.Join(err, writeErr)
	}
	ours := running(w.simpan, "judge", "plates", program, "--jobs=1", "--cases", strconv.Itoa(games), "--save", filepath.Join(w.dir, "games"))
	return ours, func() error { return roundTrips(echo, games*plates/2) }, err
}

func roundTrips(echo string, trips int) error {
	command := exec.Command(echo)
	to, toErr := command.StdinPipe()
	from, fromErr := command.StdoutPipe()
	if err := errors.Join(toErr, fromErr, command.Start()); err != nil {
		return err
	}
	for _, end := range []any{to, from} {
		if file, ok := end.(*os.File); ok {
			file.Fd() // makes it blocking, which is the faster way
		}
	}
	var err error
	answers := bufio.NewReader(from)
	for trip := 0; trip < trips && err == nil; trip++ {
		if _, err = fmt.Fprintln(to, 1, trip%2000); err == nil {
			_, err = answers.ReadSlice('\n')
		}
	}
	return errors.Join(err, to.Close(), command.Wait())
}
