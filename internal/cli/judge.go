package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/folder"
	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/build"
)

type judgeFlags struct {
	*judgingFlags
	interactor, junit string
}

func newJudgeCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "judge PROBLEM PROGRAM...",
		Short: "Judge a program, and show the smallest input that breaks it",
		Long: `Judge runs PROGRAM on the samples, on the smallest inputs, on cases aimed at
known mistakes, and on random ones. It shrinks the first failure and shows why
the answer is wrong. Several PROGRAMs give a table, with a row for each.

PROBLEM is a game, or a folder or zip that holds pairs of files (1.in and 1.out,
or the like), a testcase.ac problem, or a legacy ICPC package. For a folder that
has a game's name, write ./NAME.

PROGRAM is a source file (C, C++, Python, Java, Go, Rust, JavaScript), an
executable, or -- and a command. The limits guard against accidents: this is no
sandbox for hostile code.

` + gamesHelp(help),
		Example: `  simpan judge tournament mine.py
  simpan judge plates Main.java --save failures
  simpan judge cardgame --time-limit 1s -- pypy3 mine.py
  simpan judge tests.zip mine.cpp --checker check.cpp
  simpan judge week3/ class/*.py --junit report.xml`,
		ValidArgsFunction: completeProblem,
	}
	f := &judgeFlags{judgingFlags: addJudgingFlags(command, help)}
	flags := command.Flags()
	flags.StringVar(&f.interactor, "interactor", "", "let a testlib `PROGRAM` talk to the judged one, called with input, tout and answer")
	flags.StringVar(&f.junit, "junit", "", "also write a JUnit report to `FILE`")
	command.MarkFlagsMutuallyExclusive("interactor", "tolerance")
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		sources, err := f.programs(command, args, 1)
		if err == nil && f.junit != "" {
			err = outfile.Check(f.junit)
		}
		if err != nil {
			return err
		}
		if swapped(args) {
			return usagef("the problem comes first: judge %s", report.CommandLine([]string{args[1], args[0]}))
		}
		opened, err := f.open(interruptible(command), args[0])
		if err != nil {
			return err
		}
		defer opened.Close()
		return f.judgeAll(command, opened.Problem, sources)
	}
	return command
}

// swapped spots "judge mine.py tournament".
func swapped(args []string) bool {
	if len(args) != 2 {
		return false
	}
	_, gameFirst := games.Find(args[0])
	_, gameSecond := games.Find(args[1])
	_, err := os.Stat(args[1])
	return !gameFirst && gameSecond && err != nil
}

// completeProblem offers games, and files once no game fits.
func completeProblem(command *cobra.Command, args []string, typed string) ([]cobra.Completion, cobra.ShellCompDirective) {
	for _, name := range games.Names() {
		if strings.HasPrefix(name, typed) {
			return completeGame(command, args, typed)
		}
	}
	return nil, cobra.ShellCompDirectiveDefault
}

// open takes a game's name for the game, whatever is on disk.
func (f *judgeFlags) open(ctx context.Context, name string) (*folder.Folder, error) {
	bar := startProgress()
	defer bar.stop()
	bar.set("preparing the problem", 0, 0)
	if g, found := games.Find(name); found {
		problem, err := f.gameProblem(ctx, g)
		return &folder.Folder{Problem: problem}, err
	}
	if _, err := os.Stat(name); errors.Is(err, fs.ErrNotExist) {
		return nil, usagef("unknown game %q, and no such folder or zip; the games are %s", name, plain.List(games.Names(), "and"))
	}
	options := folder.Options{Tolerance: f.tolerance, TimeLimitGiven: f.options.TimeLimit > 0}
	var err error
	if options.Include, err = f.includes(); err != nil {
		return nil, err
	}
	if options.Include == nil {
		f.testlib = folder.FindTestlib(name) // for --checker and --interactor too
	}
	checker, err := f.customChecker(ctx)
	if err != nil {
		return nil, err
	}
	interactor, err := f.helper(ctx, "interactor", f.interactor)
	switch {
	case err != nil:
		return nil, err
	case interactor != nil:
		options.Interactor = judge.RunInteractor(interactor, checker)
	case f.checker != "":
		options.Checker = checker
	}
	return folder.Open(ctx, name, options)
}

func (f *judgeFlags) gameProblem(ctx context.Context, g game.Game) (*judge.Problem, error) {
	problem, err := g.Problem()
	switch {
	case err != nil:
		return nil, err
	case f.interactor != "":
		return nil, usagef("--interactor is for a folder or zip: the game %s has its own rules", g.Name)
	case problem.Interactor != nil && (f.checker != "" || f.tolerance != 0):
		return nil, usagef("%s is interactive, so there is no output for --checker or --tolerance to rule on", g.Name)
	}
	checker, err := f.customChecker(ctx)
	if checker != nil {
		problem.Checker = checker
	}
	return problem, err
}

// judgeAll goes on past a program that cannot be judged.
func (f *judgeFlags) judgeAll(command *cobra.Command, problem *judge.Problem, sources []build.Source) error {
	if err := f.loadSaved(problem); err != nil {
		return err
	}
	class := report.Class{Problem: problem.Name, Seed: f.seed()}
	for i, source := range sources {
		entry := report.Entry{Name: cmp.Or(source.Path, report.CommandLine(source.Argv))}
		label := ""
		if len(sources) > 1 {
			label = fmt.Sprintf("program %d of %d: ", i+1, len(sources))
		}
		entry.Run, entry.Err = f.run(command, problem, source, label)
		if err := command.Context().Err(); err != nil {
			return err
		}
		entry.Reproduce = report.CommandLine(alone(reproduce(command, f.seed()), sources, i))
		class.Entries = append(class.Entries, entry)
	}
	var err error
	if only := class.Entries[0]; len(sources) == 1 {
		err = f.print(command, only.Run, only.Err)
	} else {
		err = f.printClass(command, class)
	}
	if f.junit != "" {
		if failed := outfile.Write(f.junit, class.JUnit()); failed != nil {
			return failed
		}
	}
	return err
}

// printClass returns the gravest of the programs' outcomes.
func (f *judgeFlags) printClass(command *cobra.Command, class report.Class) (err error) {
	if f.json {
		err = writeJSON(command.OutOrStdout(), class.JSON())
	} else {
		err = class.WriteText(command.OutOrStdout(), report.Style{Colour: useColour()})
	}
	var rejected error
	for _, entry := range class.Entries {
		if entry.Err != nil {
			err = errors.Join(err, entry.Trouble())
		} else if entry.Verdict != judge.AC {
			rejected = errRejected
		}
	}
	return cmp.Or(err, rejected)
}
