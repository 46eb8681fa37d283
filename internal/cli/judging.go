package cli

// What judge and stress have in common.

import (
	"context"
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/program/build"
	proc "example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

const (
	maxJobs  = 256
	maxCases = 1_000_000_000
)

type judgingFlags struct {
	options   judge.Options
	seed      func() uint64
	save      string
	inputFile string
	checker   string
	testlib   string
	tolerance float64
	json      bool
}

func addJudgingFlags(command *cobra.Command, help describer) *judgingFlags {
	f := &judgingFlags{seed: addSeedFlag(command, help)}
	flags := command.Flags()
	flags.Var((*durationFlag)(&f.options.TimeLimit), "time-limit", "processor time for a case, exactly, such as 1.5s (default: the problem's, plus the language's allowance)")
	flags.Var((*sizeFlag)(&f.options.MemoryLimit), "memory-limit", "memory for a case, exactly, such as 256MB (default: the problem's, plus the language's allowance)")
	flags.Var(countFlag{&f.options.Cases, maxCases}, "cases", "run exactly `N` cases, unless one fails")
	flags.Var(countFlag{&f.options.Jobs, maxJobs}, "jobs", "run `N` cases at once (default: one for each processor)")
	flags.Var((*durationFlag)(&f.options.Deadline), "deadline", "stop drawing random cases after this long, and stop shrinking after as long again")
	flags.StringVar(&f.save, "save", "", "keep a failing case in `DIR`, and run the cases kept there first")
	flags.StringVar(&f.inputFile, "input-file", "", "also give the program its input as a file of this `NAME`")
	flags.StringVar(&f.checker, "checker", "", "rule on outputs with a testlib `PROGRAM`, called with input, output and answer")
	flags.StringVar(&f.testlib, "testlib", "", "the `PATH` of testlib.h, or of its folder")
	flags.Var(number(&f.tolerance, 0), "tolerance", "accept numbers within this absolute or relative `ERROR`, such as 1e-6")
	flags.BoolVar(&f.json, "json", false, "print one JSON object")
	command.MarkFlagsMutuallyExclusive("checker", "tolerance")
	return f
}

// programs returns the PROGRAM arguments, which begin at args[first].
func (f *judgingFlags) programs(command *cobra.Command, args []string, first int) ([]build.Source, error) {
	files, argv := args, []string(nil)
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		files, argv = args[:dash], args[dash:]
	}
	if len(files) < first {
		return nil, usagef("missing PROBLEM")
	}
	if f.inputFile != "" && !filepath.IsLocal(f.inputFile) {
		return nil, usagef("--input-file %s is outside the scratch folder, expected a relative name with no ..", f.inputFile)
	}
	var sources []build.Source
	for _, file := range files[first:] {
		sources = append(sources, build.Source{Path: file, InputFile: f.inputFile})
	}
	if len(argv) > 0 {
		sources = append(sources, build.Source{Argv: argv, InputFile: f.inputFile})
	}
	if len(sources) == 0 {
		return nil, usagef("missing PROGRAM: a source file, an executable, or -- and a command")
	}
	return sources, nil
}

// includes returns where --testlib says to look for headers.
func (f *judgingFlags) includes() ([]string, error) {
	if f.testlib == "" {
		return nil, nil
	}
	dir, err := judge.TestlibFolder(f.testlib)
	if err != nil {
		return nil, fmt.Errorf("--testlib: %w", err)
	}
	return []string{dir}, nil
}

// helper builds the program that a flag names, or returns nil for an unset flag.
func (f *judgingFlags) helper(ctx context.Context, flag, value string) (*judge.Program, error) {
	if value == "" {
		return nil, nil
	}
	source, err := build.ParseSource(value)
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	include, err := f.includes()
	if err != nil {
		return nil, err
	}
	if flag == "against" {
		source.InputFile = f.inputFile
	}
	program, err := judge.BuildHelper(ctx, source, build.Profile{Include: include})
	if err != nil {
		return nil, fmt.Errorf("--%s: %w", flag, err)
	}
	return program, nil
}

// customChecker returns the checker that the flags ask for, or nil.
func (f *judgingFlags) customChecker(ctx context.Context) (judge.Checker, error) {
	if f.tolerance < 0 || math.IsNaN(f.tolerance) || math.IsInf(f.tolerance, 0) {
		return nil, usagef("--tolerance %g: expected a number that is not negative, such as 1e-6", f.tolerance)
	}
	if f.tolerance > 0 {
		return judge.Tokens(f.tolerance), nil
	}
	program, err := f.helper(ctx, "checker", f.checker)
	if program == nil {
		return nil, err
	}
	return judge.RunChecker(program), nil
}

// loadSaved reads the cases that --save kept. It does so once, so that no
// program of a class is given a case for the sake of one judged before it.
func (f *judgingFlags) loadSaved(problem *judge.Problem) (err error) {
	if f.save != "" {
		f.options.First, err = report.Saved(f.save, problem)
	}
	return err
}

// run judges one program, with label before each step of the progress bar. If
// only saving fails, it returns the report too.
func (f *judgingFlags) run(command *cobra.Command, problem *judge.Problem, source build.Source, label string) (run report.Run, err error) {
	options := f.options
	options.Seed = f.seed()
	bar := startProgress()
	bar.set(label+"building", 0, 0)
	options.Progress = func(step string, done, total int) {
		if bar != nil {
			bar.set(fmt.Sprintf("%s%s (%d)", label, step, done), int64(done), int64(total))
		}
	}
	run.Report, err = judge.Source(interruptible(command), problem, source, options)
	bar.stop()
	if err != nil {
		return report.Run{}, err
	}
	if unenforced := proc.Unenforced(); len(unenforced) > 0 {
		run.Warnings = append(run.Warnings, "the system cannot enforce "+msg.Or(unenforced).String())
	}
	if f.save != "" && run.Failure != nil {
		run.Saved, err = report.Save(f.save, run.Failure)
	}
	return run, err
}

// runAndPrint judges one program and prints its report.
func (f *judgingFlags) runAndPrint(command *cobra.Command, problem *judge.Problem, source build.Source) error {
	if err := f.loadSaved(problem); err != nil {
		return err
	}
	run, err := f.run(command, problem, source, "")
	run.Reproduce = report.CommandLine(reproduce(command, f.seed()))
	return f.print(command, run, err)
}

// print takes what run returned.
func (f *judgingFlags) print(command *cobra.Command, run report.Run, err error) error {
	if run.Report == nil {
		return err
	}
	if f.json {
		err = errors.Join(err, writeJSON(command.OutOrStdout(), run.JSON()))
	} else {
		err = errors.Join(err, run.WriteText(command.OutOrStdout(), report.Style{Colour: useColour()}))
	}
	if err == nil && run.Verdict != judge.AC {
		return errRejected
	}
	return err
}

// reproduce returns the user's own command line with the seed made explicit.
func reproduce(command *cobra.Command, seed uint64) []string {
	words := slices.Concat([]string{command.Root().Name()}, os.Args[1:])
	if !command.Flags().Changed("seed") {
		at := slices.Index(words, "--")
		if at < 0 {
			at = len(words)
		}
		words = slices.Insert(words, at, "--seed", strconv.FormatUint(seed, 10))
	}
	return words
}

// alone takes the programs other than sources[kept] out of a command line.
func alone(words []string, sources []build.Source, kept int) []string {
	var command []string
	if dash := slices.Index(words, "--"); dash >= 0 {
		words, command = slices.Clone(words[:dash]), words[dash:]
	}
	for i, source := range sources {
		switch at := slices.Index(words, source.Path); {
		case i == kept:
		case source.Path == "":
			command = nil
		case at >= 0:
			words = slices.Delete(words, at, at+1)
		}
	}
	return append(words, command...)
}
