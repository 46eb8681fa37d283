package job

// Making and checking one input, of a game or of a shape.

import (
	"bytes"
	"context"
	"errors"
	"unicode/utf8"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Gen asks for a random input of a Shape, or else of a Game. A seed gives the
// same bytes in every release. A Size of 0 is a random one.
type Gen struct {
	Game  string
	Shape Description
	Seed  uint64
	Size  int
}

func (j Gen) run(ctx context.Context, emit func(Event)) ([]byte, error) {
	random := problem.NewRandom(j.Seed)
	if j.Shape.IsZero() {
		g, err := findGame(j.Game)
		if err != nil {
			return nil, err
		}
		return g.Contest().Random(random, j.Size), nil
	}
	legal, form, err := j.Shape.parse(ctx, emit)
	if err != nil {
		return nil, err
	}
	input, err := legal.Random(random, j.Size)
	if err == nil && j.Size > 0 {
		j.warnIfShort(legal.Columns(input), emit)
	}
	if err == nil && form != nil {
		input = form.Show(input)
	}
	return input, err
}

func (j Gen) warnIfShort(input *walk.Input, emit func(Event)) {
	if input == nil {
		return // too large to read back
	}
	longest := int(input.Size.Letters)
	for _, column := range input.Columns {
		longest = max(longest, column.Len)
	}
	switch {
	case longest >= j.Size:
	case input.Size.Weight() >= generate.MaxWeight*9/10:
		emit(Warning{msg.New("stress:size-capped", j.Size, longest, generate.MaxWeight)})
	case longest < j.Size*9/10: // a tree has one edge fewer than its size
		emit(Warning{msg.New("stress:size-short", j.Size, longest)})
	}
}

// Validate asks whether an Input keeps to a Shape, or else to a Game's limits.
// Its report says why not, and is zero if it does. An input that cannot be read is an error.
type Validate struct {
	Game  string
	Shape Description
	Input Input
	// Exact also demands single spaces, a line feed after every line, and nothing else.
	Exact bool
}

func (j Validate) run(ctx context.Context, emit func(Event)) (whyNot msg.Message, err error) {
	read, holding, err := j.reader(ctx, emit)
	if err != nil {
		return whyNot, err
	}
	name, saved, err := j.Input.readWhole(emit, holding)
	if err != nil {
		return whyNot, err
	}
	exact, err := read(name, text.DecodeBytes(saved, j.Input.encoding))
	switch {
	case errors.As(err, new(*shape.ViolationError)), errors.As(err, new(*call.IllegalError)):
		return msg.Of(err), nil
	case err == nil && j.Exact && !bytes.Equal(saved, exact):
		return firstDeparture(name, saved, exact).Message(), nil
	}
	return whyNot, err
}

// reader returns what turns a legal input into its exact form, and what such an input holds.
func (j Validate) reader(ctx context.Context, emit func(Event)) (func(name string, input []byte) ([]byte, error), msg.Message, error) {
	if j.Shape.IsZero() {
		g, err := findGame(j.Game)
		return func(name string, input []byte) ([]byte, error) {
			if legal, err := shape.Parse(g.Contest().Shape, g.Name); err == nil {
				_, _ = readLines(legal, name, input, emit) // the game words any mistake
			}
			return g.Validate(name, input)
		}, g.Input, err
	}
	legal, form, err := j.Shape.parse(ctx, emit)
	return func(name string, input []byte) ([]byte, error) {
		if form != nil {
			held, err := form.Hold(input, name)
			return form.Show(held), err
		}
		return readLines(legal, name, input, emit)
	}, msg.New("stress:input-of-shape"), err
}

// readLines warns of values on the wrong lines, which a program that reads by the line would trip over.
func readLines(legal *shape.Shape, name string, input []byte, emit func(Event)) ([]byte, error) {
	exact, misplaced, err := legal.ReadLines(scan.Bytes(input, name))
	if err == nil && !misplaced.IsZero() {
		emit(Warning{misplaced})
	}
	return exact, err
}

// firstDeparture places the first byte at which a file is not its exact form.
func firstDeparture(name string, saved, exact []byte) *scan.Error {
	at := 0
	for at < min(len(saved), len(exact)) && saved[at] == exact[at] {
		at++
	}
	describe := func(rest []byte) msg.Message {
		if len(rest) == 0 {
			return msg.New("stress:end-of-input")
		}
		_, size := utf8.DecodeRune(rest)
		return msg.Verbatim(display.Quote(string(rest[:size])))
	}
	lines := bytes.Split(saved[:at], []byte("\n"))
	return &scan.Error{
		File:  name,
		Pos:   scan.Pos{Line: len(lines), Column: utf8.RuneCount(lines[len(lines)-1]) + 1},
		Cause: msg.New("stress:inexact", describe(saved[at:]), describe(exact[at:])),
	}
}
