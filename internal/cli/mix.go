package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/mix"
)

func newMixCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "mix MODEL",
		Short: "Say how far from mixed a deck is after each pass",
		Long: `Mix gives the total variation distance from a uniform shuffle after each pass:
nearly 1 for a new deck, 0 for a mixed one.

Models:
  riffle             exact, with the separation distance
  overhand           a lower bound, for --packet or for the player in --like
  faro-in, faro-out  never mix; says when the deck is back in order
  monge              likewise`,
		Example: `  simpan mix riffle --cards 52 --passes 10
  simpan mix overhand --like examples/overhand/sample.in --svg curve.svg`,
		Args:      wantArgs("MODEL"),
		ValidArgs: shuffles.Models(),
	}
	var request shuffles.MixRequest
	flags := command.Flags()
	flags.Var(number(&request.Cards, 52), "cards", fmt.Sprintf("the deck has `N` cards, from %d to %d", mix.MinCards, mix.MaxCards))
	flags.Var(number(&request.Passes, 0), "passes", fmt.Sprintf("follow `K` passes, up to %d (default: until it is nearly mixed)", shuffles.MaxPasses))
	flags.Var(number(&request.Packet, shuffles.DefaultPacket), "packet", "overhand: the mean `SIZE` of a packet")
	flags.Var(number(&request.Seed, 1), "seed", "overhand: the seed `N` of the simulation")
	like := flags.String("like", "", "overhand: copy the habits in `FILE`, an input of the overhand game")
	out := addReportFlags(command, help, msg.New("the curve"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		request.Model = args[0]
		if err := checkMixRequest(request, flags.Changed); err != nil {
			return err
		}
		if err := out.check(); err != nil {
			return err
		}
		if flags.Changed("like") {
			if request.Like, err = readPlayer(command, *like, request.Cards); err != nil {
				return err
			}
		}
		bar := startProgress()
		request.Progress = func(passes int) { bar.set(fmt.Sprintf("pass %d", passes), int64(passes-1), int64(request.Passes)) }
		mixing, err := shuffles.NewMixing(interruptible(command), request)
		if bar.stop(); err != nil {
			return err
		}
		return out.write(mixing, mixing.SVG)
	}
	return command
}

func checkMixRequest(r shuffles.MixRequest, given func(flag string) bool) error {
	switch packetFits := 1 <= r.Packet && r.Packet <= mix.MaxCards; {
	case !slices.Contains(shuffles.Models(), r.Model):
		return usagef("unknown model %q, expected %s", r.Model, plain.List(shuffles.Models(), "or"))
	case r.Cards < mix.MinCards || r.Cards > mix.MaxCards:
		return usagef("--cards %d is outside the limits of %d to %d", r.Cards, mix.MinCards, mix.MaxCards)
	case given("passes") && (r.Passes < 1 || r.Passes > shuffles.MaxPasses):
		return usagef("--passes %d is outside the limits of 1 to %d", r.Passes, shuffles.MaxPasses)
	case r.Model != "overhand" && (given("packet") || given("like")):
		return usagef("--packet and --like apply only to overhand")
	case given("packet") && given("like"):
		return usagef("--packet and --like cannot be used together")
	case !packetFits:
		return usagef("--packet %v is outside the limits of 1 to %d", r.Packet, mix.MaxCards)
	}
	return nil
}

func readPlayer(command *cobra.Command, name string, cards int) (*shuffles.Player, error) {
	in, err := openInput(command, []string{name}, "the rounds of an overhand shuffle")
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return shuffles.ReadPlayer(in.tokens(), cards)
}
