package cli

import (
	"bufio"
	"os"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

func newPlayCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "play GAME [FILE]",
		Short: help("gamehelp:play.short"),
		Long:  help("gamehelp:play.long", msg.Or(games.Playable())),
		Example: `  simpan play cardgame
  simpan play plates --size 12 --side everyone
  simpan play plates examples/plates/sample.in
  printf '1\n3\n' | simpan play cardgame --position '5  1 2 2 3 3'`,
		Args:              wantArgs("GAME", "[FILE]"),
		ValidArgsFunction: completeFrom(games.Playable),
	}
	flags, size := command.Flags(), new(int)
	side := flags.String("side", "", help("gamehelp:play.side"))
	position := flags.String("position", "", help("gamehelp:play.position"))
	flags.Var(number(size, 0), "size", help("gamehelp:play.size"))
	seed, encoding := addSeedFlag(command, help), addEncodingFlag(command, help)
	command.RunE = func(command *cobra.Command, args []string) error {
		request := job.Play{Deal: job.Deal{Game: args[0], Seed: seed()}, Side: *side}
		if flags.Changed("size") {
			request.Size = size
		}
		if flags.Changed("position") {
			request.Starts = append(request.Starts, job.Typed("--position", *position))
		}
		if len(args) > 1 {
			request.Starts = append(request.Starts, encoding.argument(args[1:]))
		}
		session, err := runJob(command, request)
		if err != nil {
			return err
		}
		// The moves are ASCII, and may be typed, so FILE's encoding is not theirs.
		screen := gameScreen{session, bufio.NewScanner(text.Decode(os.Stdin, "")), command.OutOrStdout(), !isTerminal(os.Stdin)}
		if len(request.Starts) == 0 {
			screen.say("play:random-start", request.Seed)
		}
		return screen.run()
	}
	return command
}
