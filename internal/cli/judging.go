package cli

// What judge and stress have in common.

import (
	"cmp"
	"io"
	"os"
	"slices"
	"strconv"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/display"
)

const (
	maxJobs  = 256
	maxCases = 1_000_000_000
)

type judgingFlags struct {
	job.Judge
	seed     func() uint64
	encoding *encodingFlag
	inputs   func() job.Description
	from     string
	json     bool
}

func addJudgingFlags(command *cobra.Command, help describer) *judgingFlags {
	f := &judgingFlags{seed: addSeedFlag(command, help), encoding: addEncodingFlag(command, help)}
	f.inputs = addShapeFlags(command, help, f.encoding)
	flags := command.Flags()
	flags.StringVar(&f.Flags.Against, "against", "", help("flag:against"))
	flags.StringVar(&f.Flags.Validator, "validator", "", help("flag:validator"))
	flags.StringVar(&f.Flags.Gen, "gen", "", help("flag:gen"))
	flags.StringVar(&f.from, "from", "", help("flag:from"))
	flags.StringVar(&f.Flags.Interactor, "interactor", "", help("flag:interactor"))
	flags.StringVar(&f.JUnit, "junit", "", help("flag:junit"))
	flags.Var(duration(&f.Flags.Limits.CPU), "time-limit", help("flag:time-limit"))
	flags.Var(byteSize(&f.Flags.Limits.Memory), "memory-limit", help("flag:memory-limit"))
	flags.Var(count(&f.Options.Cases, maxCases), "cases", help("flag:cases"))
	flags.Var(count(&f.Options.Jobs, maxJobs), "jobs", help("flag:jobs"))
	flags.Var(duration(&f.Options.Deadline), "deadline", help("flag:deadline"))
	flags.StringVar(&f.Save, "save", "", help("flag:save"))
	flags.StringVar(&f.Flags.InputFile, "input-file", "", help("flag:input-file"))
	flags.StringVar(&f.Flags.Checker, "checker", "", help("flag:checker"))
	flags.StringVar(&f.Flags.Testlib, "testlib", "", help("flag:testlib"))
	flags.Var(number(&f.Flags.Tolerance, 0), "tolerance", help("flag:tolerance"))
	flags.BoolVar(&f.Options.Sanitize, "sanitize", false, help("flag:sanitize"))
	flags.BoolVar(&f.Options.Fresh, "fresh", false, help("flag:fresh"))
	flags.BoolVar(&f.json, "json", false, help("flag:json"))
	exclusive(command, "checker", "tolerance")
	exclusive(command, "interactor", "tolerance")
	exclusive(command, "interactor", "against")
	addProgramFlags(command, help, &f.Flags)
	return f
}

// programs returns the PROGRAM arguments, which begin at args[first].
func (f *judgingFlags) programs(command *cobra.Command, args []string, first int) (programs []job.Program, err error) {
	files, argv := args, []string(nil)
	if dash := command.ArgsLenAtDash(); dash >= 0 {
		files, argv = args[:dash], args[dash:]
	}
	if len(files) < first {
		return nil, job.Usagef("cli:missing", "PROBLEM")
	}
	var sources []build.Source
	for _, file := range files[first:] {
		sources = append(sources, build.Source{Path: file})
	}
	if len(argv) > 0 {
		sources = append(sources, build.Source{Argv: argv})
	}
	if len(sources) == 0 && first > 0 {
		saved, err := job.SavedProgram(files[0])
		if err != nil {
			return nil, err
		}
		if saved != "" {
			sources = append(sources, build.Source{Path: saved})
		}
	}
	if len(sources) == 0 {
		return nil, job.Usagef("cli:missing-program")
	}
	for i, source := range sources {
		again := alone(reproduce(command, f.seed()), sources, i)
		programs = append(programs, job.Program{Source: source, Reproduce: display.CommandLine(again)})
	}
	return programs, nil
}

// judge runs the job, prints what was judged, and returns the gravest outcome.
func (f *judgingFlags) judge(command *cobra.Command) error {
	f.Options.Seed, f.Flags.Encoding = f.seed(), f.encoding.Encoding
	f.Flags.Inputs, f.Flags.From = f.inputs(), f.encoding.file(f.from)
	class, err := runJob(command, f.Judge)
	err = cmp.Or(err, class.Err())
	switch {
	case class.IsEmpty():
	case f.json:
		err = cmp.Or(err, writeJSON(command.OutOrStdout(), class.JSON(locale)))
	default:
		_, _ = io.WriteString(command.OutOrStdout(), class.Text(report.Style{Locale: locale, Colour: useColour()})) // Main reports a failure
	}
	if err == nil && !class.Accepted() {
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
