package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

func newAuditCommand(help describer) *cobra.Command {
	command := newCommand(help, "audit [FILE...]")
	command.Args = cobra.ArbitraryArgs
	var request job.Audit
	flags := command.Flags()
	flags.Var(number(&request.Alpha, audit.DefaultAlpha), "alpha", help("flag:audit.alpha"))
	flags.BoolVar(&request.SkipBad, "skip-bad", false, help("flag:audit.skip-bad"))
	flags.Var(number(&request.Seed, job.DefaultSeed), "seed", help("flag:audit.seed"))
	flags.StringVar(&request.Form, "form", "", help("flag:audit.form"))
	flags.StringVar(&request.Columns, "columns", "", help("flag:audit.columns"))
	start := flags.String("start", "", help("flag:audit.start"))
	encoding := addEncodingFlag(command, help)
	out := addReportFlags(command, help, msg.New("flag:audit.picture"))
	command.RunE = func(command *cobra.Command, args []string) error {
		request.Start = encoding.file(*start)
		for i := range max(1, len(args)) {
			request.Logs = append(request.Logs, encoding.argument(args[i:]))
		}
		if err := cmp.Or(request.Check(), out.check()); err != nil {
			return err
		}
		report, err := runJob(command, request)
		if damaged, ok := errors.AsType[*decklog.DamagedError](err); ok {
			damaged.Placed.Cause = msg.New("decklog:skip-bad", damaged.Placed.Cause)
			return damaged.Placed
		}
		if err != nil {
			return err
		}
		if err := out.present(report, report.JSON(locale)); err != nil || !report.Biased {
			return err
		}
		return errRejected
	}
	return command
}
