package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
)

func newStressCommand(help describer) *cobra.Command {
	command := newCommand(help, "stress PROGRAM [--against PROGRAM] --input SHAPE | --statement FILE")
	f := addJudgingFlags(command, help)
	shape := addShapeFlags(command, help, f.encoding)
	flags := command.Flags()
	flags.StringVar(&f.Flags.Against, "against", "", help("flag:against"))
	flags.StringVar(&f.Flags.Validator, "validator", "", help("flag:validator"))
	flags.StringVar(&f.Flags.Gen, "gen", "", help("flag:gen"))
	from := flags.String("from", "", help("flag:from"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if f.Programs, err = f.programs(command, args, 0); err != nil {
			return err
		}
		if len(f.Programs) > 1 {
			return job.Usagef("cli:one-program")
		}
		f.Flags.Inputs, f.Flags.From = shape(), f.encoding.file(*from)
		return f.judge(command)
	}
	return command
}
