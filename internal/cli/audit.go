package cli

import (
	"errors"
	"fmt"
	"io"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
)

func newAuditCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "audit [FILE]",
		Short: "Test a log of shuffled decks for bias",
		Long: `Audit reads a log of shuffled decks from FILE, or from standard input, says
whether the shuffler is biased, and names the likely cause and its cure. It exits
with 1 if it finds bias.

A deck is a line, a list, or a block of lines, of 2 to 1000 cards such as AS, 10h,
K♦, ('A', 'Spades') or numbers. CSV, JSON and Python's output are read as they
are. Cards may repeat, and a log may hold only the first cards of each deck.`,
		Example: `  simpan audit examples/shuffles/naive.txt
  python3 deal.py | simpan audit --start new-deck.txt --svg heat.svg`,
		Args: wantArgs("[FILE]"),
	}
	var options decklog.Options
	flags := command.Flags()
	flags.Var(number(&options.Alpha, audit.DefaultAlpha), "alpha", "the `CHANCE` that a fair shuffler is called biased")
	flags.BoolVar(&options.SkipBad, "skip-bad", false, "leave damaged decks out and count them")
	flags.Var(number(&options.Seed, 1), "seed", "the seed `N` of the audit's own random choices")
	start := flags.String("start", "", "read the order before the shuffle from `FILE` (default: ascending)")
	out := addReportFlags(command, help, msg.New("the card-by-position heat map"))
	command.RunE = func(command *cobra.Command, args []string) (err error) {
		if valid := 0 < options.Alpha && options.Alpha < 1; !valid {
			return usagef("--alpha is %v, expected a chance between 0 and 1, such as 0.01", options.Alpha)
		}
		if err := out.check(); err != nil {
			return err
		}
		if flags.Changed("start") {
			if options.Start, err = readStart(command, *start, args); err != nil {
				return err
			}
		}
		result, err := auditLog(command, args, options)
		if err != nil {
			return err
		}
		if err := out.write(shuffles.NewAudit(result), func() []byte { return svg.HeatMap(result.Report) }); err != nil {
			return err
		}
		if result.Biased {
			return errRejected
		}
		return nil
	}
	return command
}

func readStart(command *cobra.Command, name string, logArgs []string) (*decklog.Start, error) {
	if name == "-" && (len(logArgs) == 0 || logArgs[0] == "-") {
		return nil, usagef("the log and --start cannot both be standard input")
	}
	in, err := openInput(command, []string{name}, "the deck before the shuffle")
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return decklog.ReadStart(in, in.name)
}

func auditLog(command *cobra.Command, args []string, options decklog.Options) (*decklog.Result, error) {
	in, err := openInput(command, args, "a log of shuffled decks")
	if err != nil {
		return nil, err
	}
	defer in.Close()
	log := &watchedInput{in: in}
	defer func() { log.bar.stop() }()
	result, err := decklog.Audit(log, in.name, options)
	if damaged, ok := errors.AsType[*decklog.DamagedError](err); ok {
		hinted := *damaged.Placed
		hinted.Cause = msg.New("%v (--skip-bad leaves such decks out)", hinted.Cause)
		return nil, &hinted
	}
	return result, err
}

// watchedInput shows a bar once it has read more than anyone types.
type watchedInput struct {
	in   *input
	read int64
	bar  *progress
}

func (w *watchedInput) Read(p []byte) (int, error) {
	const quiet, megabyte = 4 << 20, 1 << 20
	n, err := w.in.Read(p)
	if w.read < quiet && w.read+int64(n) >= quiet {
		w.bar = startProgress()
	}
	w.read += int64(n)
	if errors.Is(err, io.EOF) {
		w.bar.set("testing", w.read-1, w.in.size)
	} else if w.bar != nil {
		w.bar.set(fmt.Sprintf("%d MB read", w.read/megabyte), w.read, w.in.size)
	}
	return n, err
}
