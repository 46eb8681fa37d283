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
	command := newCommand(help, "play GAME [FILE]", msg.Or(games.Playable()))
	command.Args = wantArgs("GAME", "[FILE]")
	command.ValidArgsFunction = completeFrom(games.Playable)
	flags, size := command.Flags(), new(int)
	side := flags.String("side", "", help("flag:play.side"))
	position := flags.String("position", "", help("flag:play.position"))
	flags.Var(number(size, 0), "size", help("flag:play.size"))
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
