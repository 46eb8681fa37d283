package cli

// What judge and stress have in common.

import (
	"cmp"
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge/report"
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
	flags.StringVar(&f.Report, "report", "", help("class:flag.report"))
	flags.BoolVar(&f.Options.All, "all", false, help("class:flag.all"))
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

// judge runs the job, prints what was judged, and returns the gravest outcome.
func (f *judgingFlags) judge(command *cobra.Command) error {
	f.Options.Seed, f.Flags.Encoding, f.Locale = f.seed(), f.encoding.Encoding, locale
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
