package cli

import (
	"bytes"
	"errors"
	"fmt"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

func newValidateCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "validate GAME | --input SHAPE [FILE]",
		Short: "Check an input against the contest's limits",
		Long: `Validate reads an input as solve does, and checks it against the game's contest
limits or against a shape. It exits 0 if the input is legal, 1 if it breaks a
limit, and 2 if it cannot be read at all.

` + gamesHelp(help),
		Example: `  simpan validate tournament examples/tournament/sample.in
  simpan validate --exact --input 'n: 1..10; a[n]: 1..n' case.in`,
		ValidArgsFunction: completeGame,
	}
	shapeFlags := addShapeFlags(command)
	exact := command.Flags().Bool("exact", false, "also require single spaces, LF after every line, and nothing else")
	command.RunE = func(command *cobra.Command, args []string) error {
		v, files, err := chooseValidation(command, args, shapeFlags)
		if err != nil {
			return err
		}
		name, text, err := readWhole(command, files, v.waitingFor)
		if err != nil {
			return err
		}
		canonical, err := v.read(name, text)
		switch {
		case errors.As(err, new(*shape.ViolationError)):
		case err != nil:
			return err
		case *exact && !bytes.Equal(text, canonical):
			err = firstDeparture(name, text, canonical)
		default:
			fmt.Fprintln(command.OutOrStdout(), "valid")
			return nil
		}
		command.PrintErrln(display.Escape(err.Error()))
		fmt.Fprintln(command.OutOrStdout(), "invalid")
		return errRejected
	}
	return command
}

type validation struct {
	legal      *shape.Shape
	readable   func(*scan.Reader) (respelled []byte, err error)
	waitingFor string
}

// read returns the exact form of a legal input. A fault is placed in the user's own text.
func (v validation) read(name string, saved []byte) ([]byte, error) {
	tokens := func(saved []byte) *scan.Reader { return scan.Bytes(text.DecodeBytes(saved, ""), name) }
	respelled, err := v.readable(tokens(saved))
	if err != nil {
		return nil, err
	}
	if respelled != nil {
		if exact, err := v.legal.Read(tokens(respelled)); err == nil {
			return exact, nil
		}
	}
	return v.legal.Read(tokens(saved))
}

// chooseValidation also returns the arguments that are left for FILE.
func chooseValidation(command *cobra.Command, args []string, shapeFlags *shapeFlags) (validation, []string, error) {
	if shapeFlags.given() {
		if err := wantArgs("[FILE]")(command, args); err != nil {
			return validation{}, nil, err
		}
		legal, err := shapeFlags.parse()
		return validation{legal, func(*scan.Reader) ([]byte, error) { return nil, nil }, "an input of that shape"}, args, err
	}
	if err := wantArgs("GAME, or --input SHAPE", "[FILE]")(command, args); err != nil {
		return validation{}, nil, err
	}
	g, err := findGame(args[0])
	if err != nil {
		return validation{}, nil, err
	}
	legal, err := g.Shape()
	return validation{legal, g.Check, g.Input.String()}, args[1:], err
}

// firstDeparture places the first byte at which text is not its exact form.
func firstDeparture(name string, text, exact []byte) error {
	at := 0
	for at < min(len(text), len(exact)) && text[at] == exact[at] {
		at++
	}
	describe := func(rest []byte) string {
		if len(rest) == 0 {
			return "the end of the input"
		}
		_, size := utf8.DecodeRune(rest)
		return display.Quote(string(rest[:size]))
	}
	lines := bytes.Split(text[:at], []byte("\n"))
	return &scan.Error{
		File:  name,
		Pos:   scan.Pos{Line: len(lines), Column: utf8.RuneCount(lines[len(lines)-1]) + 1},
		Cause: msg.New("found %s, expected %s in the exact format", describe(text[at:]), describe(exact[at:])),
	}
}
