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

// addProblemFlags adds those that describe a problem. The function that it returns fills in the rest of f, once they are parsed.
func addProblemFlags(command *cobra.Command, help describer, f *job.Flags) (finish func()) {
	encoding := addEncodingFlag(command, help)
	inputs, flags := addShapeFlags(command, help, encoding), command.Flags()
	flags.StringVar(&f.Against, "against", "", help("flag:against"))
	flags.StringVar(&f.Validator, "validator", "", help("flag:validator"))
	flags.StringVar(&f.Gen, "gen", "", help("flag:gen"))
	flags.StringVar(&f.Interactor, "interactor", "", help("flag:interactor"))
	flags.StringVar(&f.Checker, "checker", "", help("flag:checker"))
	flags.StringVar(&f.Testlib, "testlib", "", help("flag:testlib"))
	flags.Var(duration(&f.Limits.CPU), "time-limit", help("flag:time-limit"))
	flags.Var(byteSize(&f.Limits.Memory), "memory-limit", help("flag:memory-limit"))
	flags.Var(number(&f.Tolerance, 0), "tolerance", help("flag:tolerance"))
	exclusive(command, "checker", "tolerance")
	exclusive(command, "interactor", "tolerance")
	exclusive(command, "interactor", "against")
	addComparingFlags(command, help, f)
	return func() { f.Encoding, f.Inputs = encoding.Encoding, inputs() }
}

type judgingFlags struct {
	job.Judge
	seed     func() uint64
	describe func()
	from     string
	json     bool
}

func addJudgingFlags(command *cobra.Command, help describer) *judgingFlags {
	f := &judgingFlags{seed: addSeedFlag(command, help)}
	f.describe = addProblemFlags(command, help, &f.Flags)
	flags := command.Flags()
	flags.StringVar(&f.from, "from", "", help("flag:from"))
	flags.StringVar(&f.JUnit, "junit", "", help("flag:junit"))
	flags.StringVar(&f.Report, "report", "", help("class:flag.report"))
	flags.BoolVar(&f.Options.All, "all", false, help("class:flag.all"))
	flags.Var(count(&f.Options.Cases, maxCases), "cases", help("flag:cases"))
	flags.Var(count(&f.Options.Jobs, maxJobs), "jobs", help("flag:jobs"))
	flags.Var(duration(&f.Options.Deadline), "deadline", help("flag:deadline"))
	flags.StringVar(&f.Save, "save", "", help("flag:save"))
	flags.StringVar(&f.Flags.InputFile, "input-file", "", help("flag:input-file"))
	flags.BoolVar(&f.Options.Sanitize, "sanitize", false, help("flag:sanitize"))
	flags.BoolVar(&f.Options.Fresh, "fresh", false, help("flag:fresh"))
	flags.BoolVar(&f.json, "json", false, help("flag:json"))
	addProgramFlags(command, help, &f.Flags)
	return f
}

// judge runs the job, prints what was judged, and returns the gravest outcome.
func (f *judgingFlags) judge(command *cobra.Command) error {
	f.describe()
	f.Options.Seed, f.Locale = f.seed(), locale
	if f.from != "" {
		f.Flags.From = job.File(f.from, f.Flags.Encoding)
	}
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
