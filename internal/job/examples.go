package job

import (
	"context"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Examples asks for a few small inputs of a shape, were it that of a Problem. A mistake in it is a [scan.Error].
type Examples struct {
	Shape   problem.Shape
	Problem Outlined
	Seed    uint64
}

// Exemplified is those inputs, and what is doubtful in the shape.
type Exemplified struct {
	Inputs   [][]byte
	Warnings []msg.Message
}

func (j Examples) run(ctx context.Context, _ func(Event)) (e Exemplified, err error) {
	legal, err := j.Shape.Parse()
	if err != nil {
		return e, err
	}
	e.Warnings = legal.Warnings()
	show := func(input []byte) []byte { return input }
	read := func(input []byte, name string) ([]byte, error) { return legal.Read(scan.Bytes(input, name)) }
	if calls := j.Problem.calls; calls != nil {
		form, err := call.NewForm(legal, calls.Signatures, calls.Stated)
		if err != nil {
			return e, err
		}
		show, read = form.Show, form.Hold
	}
	for _, test := range answeredTests(&problem.Spec{Tests: j.Problem.Tests}, infer.MaxSamples) {
		if _, err := read(test.Input.Data, test.Name); err != nil && !j.Problem.Interactive {
			e.Warnings = append(e.Warnings, msg.New("own:refused-test", err))
			break
		}
	}
	random := problem.NewRandom(j.Seed)
	for _, scale := range []int{2, 4} {
		input, err := legal.Generate(random.Uint64(), scale)
		if err != nil {
			return e, err
		}
		e.Inputs = append(e.Inputs, show(input.Text))
	}
	return e, ctx.Err()
}
