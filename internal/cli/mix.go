package cli

import (
	"cmp"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/mix"
)

func newMixCommand(help describer) *cobra.Command {
	command := newCommand(help, "mix MODEL")
	command.Args = wantArgs("MODEL")
	command.ValidArgs = job.Models()
	request := job.Mix{Passes: new(int), Packet: new(float64)}
	flags := command.Flags()
	flags.Var(number(&request.Cards, 52), "cards", help("flag:mix.cards", mix.MinCards, mix.MaxCards))
	flags.Var(number(request.Passes, 0), "passes", help("flag:mix.passes", job.MaxPasses))
	flags.Var(number(request.Packet, job.DefaultPacket), "packet", help("flag:mix.packet"))
	flags.Var(number(&request.Seed, job.DefaultSeed), "seed", help("flag:mix.seed"))
	like := flags.String("like", "", help("flag:mix.like"))
	encoding := addEncodingFlag(command, help)
	out := addReportFlags(command, help, msg.New("flag:mix.picture"))
	command.RunE = func(command *cobra.Command, args []string) error {
		request.Model, request.Like = args[0], encoding.file(*like)
		if !flags.Changed("passes") {
			request.Passes = nil
		}
		if !flags.Changed("packet") {
			request.Packet = nil
		}
		if err := cmp.Or(request.Check(), out.check()); err != nil {
			return err
		}
		report, err := runJob(command, request)
		if err != nil {
			return err
		}
		return out.present(report, report.JSON(locale))
	}
	return command
}
