package job

// Reading a folder's shape and statement together with those that flags name.

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// hold reads now whatever comes from standard input, which Ctrl-C could not
// interrupt once the job owns files.
func (d Description) hold(emit func(Event)) (Description, error) {
	d.Samples = slices.Clone(d.Samples)
	inputs := map[*Input]msg.Message{&d.Written: msg.New("stress:a-shape"), &d.Statement: msg.New("statement:holding")}
	for i := range d.Samples {
		inputs[&d.Samples[i]] = msg.New("statement:holding-sample")
	}
	for in, holding := range inputs {
		if !in.isStdin() {
			continue
		}
		name, saved, err := in.readWhole(emit, holding)
		if err != nil {
			return d, err
		}
		*in = Typed(name, string(text.Restore(saved, in.encoding)))
	}
	return d, nil
}

// inFolder is a file of the folder's, under the name that the user knows.
func inFolder(f *folder.Folder, file string) (Input, error) {
	saved, err := f.File(file).ReadUpTo(maxStatement + 1)
	if len(saved) > maxStatement {
		err = msg.Errorf("statement:too-large", f.Show(file), msg.Bytes(maxStatement))
	}
	return Typed(f.Show(file), string(text.Restore(saved, f.Spec.Encoding))), err
}

// over fills in from the folder what the flags leave out. A statement that a flag names replaces its shape too.
func (d Description) over(f *folder.Folder) (_ Description, err error) {
	switch {
	case !d.Written.IsZero() || !d.Statement.IsZero() || len(f.Shapes) == 0:
	case len(f.Shapes) > 1:
		return d, f.Errorf(".", "own:many-shapes", folder.Named(f.Shapes))
	default:
		d.Written, err = inFolder(f, f.Shapes[0])
	}
	if err == nil && d.Statement.IsZero() && f.Statement != "" {
		d.Statement, err = inFolder(f, f.Statement)
	}
	return d, err
}

// describeFolder gives the Spec its shape, and what else the statement tells.
// Where the folder's own statement is too hard, the rest of the folder may do without it.
func describeFolder(ctx context.Context, f *folder.Folder, flags Description, emit func(Event)) error {
	d, err := flags.over(f)
	if err != nil {
		return err
	}
	if tests := answeredTests(f.Spec, infer.MaxSamples/2); d.IsZero() && f.MayGuess && f.HasReference() && len(tests) > 0 {
		d.Samples = []Input{Typed(tests[0].Name, string(tests[0].Input.Data))} // the others are added to it
		_ = d.fillFolder(ctx, f, false, emit)                                  // if none fits, the tests run alone
		return ctx.Err()
	}
	err = d.fillFolder(ctx, f, !flags.Statement.IsZero(), emit)
	isInteractive := errors.As(err, new(*infer.InteractiveError))
	standsAlone := !d.Written.IsZero() || f.Empty.IsZero() || len(f.Spec.Generators)+len(f.Flags.Generators) > 0
	switch {
	case err == nil || ctx.Err() != nil:
		return err
	case isInteractive && f.IsInteractive(): // it tells of the conversation, and not of the interactor's input
		d.Shape = Shape{}
	case isInteractive:
		return msg.WithHint(msg.About(d.Statement.name, err).Err(), msg.New("own:needs-interactor"))
	case flags.infers() || f.Statement == "":
		return err
	case !standsAlone && strings.HasPrefix(err.Error(), d.Statement.name):
		return err
	case !standsAlone:
		return f.ErrorIn(f.Statement, err)
	default:
		if refused, ok := errors.AsType[*infer.SampleError](err); ok {
			err = refused // without its draft
		}
		f.Warnf("own:statement-unused", f.Statement, err)
		d.Shape = Shape{}
	}
	return d.fillFolder(ctx, f, false, emit)
}

// dropDoubtfulShape keeps a folder of tests from failing a right program on an input that its statement forbids.
func dropDoubtfulShape(f *folder.Folder) {
	s := f.Spec
	hasAnswers := slices.ContainsFunc(s.Tests, func(test problem.Test) bool { return test.Answer != nil })
	if s.Shape != nil && len(s.Shape.Doubts) > 0 && hasAnswers && s.Reference == nil && s.Validator == nil && len(s.Generators) == 0 {
		s.Shape = nil
		f.Warnf("own:too-doubtful", f.Statement)
	}
}

// fillFolder is fill for a Spec that has settings and tests already. Its stated limits stand unless they are overruled.
func (d Description) fillFolder(ctx context.Context, f *folder.Folder, overrules bool, emit func(Event)) error {
	s := f.Spec
	if !d.infers() {
		return d.fill(ctx, s, emit)
	}
	shown := map[string]bool{}
	d.Samples = slices.Clone(d.Samples)
	for _, test := range answeredTests(s, infer.MaxSamples/2) {
		shown[strings.Join(strings.Fields(string(test.Input.Data)), " ")] = true
		d.Samples = append(d.Samples, Typed(test.Name, string(test.Input.Data)))
	}
	read := *s
	read.Samples = nil
	if err := d.fill(ctx, &read, emit); err != nil {
		return err
	}
	read.Samples = slices.Concat(s.Samples, slices.DeleteFunc(read.Samples, func(sample problem.Test) bool {
		return shown[strings.Join(strings.Fields(string(sample.Input.Data)), " ")]
	}))
	told, tolerance := read.Limits, read.Comparison
	read.Limits, read.Comparison = s.Limits, s.Comparison
	*s = read
	if s.Checker == nil {
		s.TakeTolerance(tolerance)
	}
	limits, other := f.Stated, told
	if overrules {
		limits, other = other, limits
	}
	limits.CPU, limits.Memory, limits.Output = cmp.Or(limits.CPU, other.CPU), cmp.Or(limits.Memory, other.Memory), f.Stated.Output
	f.SetLimits(limits, msg.Message{})
	return nil
}

// answeredTests returns the first few of a problem's inputs that came with an answer, up to so many bytes in all.
func answeredTests(s *problem.Spec, room int) (tests []problem.Test) {
	const most = 8
	for i, test := range slices.Concat(s.Samples, s.Tests) {
		if test.Answer == nil || test.Generator != nil || len(tests) == most {
			continue
		}
		saved, err := test.Input.ReadUpTo(int64(room))
		input := text.Restore(saved, s.Encoding)
		if err == nil && max(len(saved), len(input)) < room && strings.TrimSpace(string(input)) != "" {
			name := cmp.Or(test.Name, msg.New("problem:sample", i+1).String())
			tests, room = append(tests, problem.Test{Name: name, Input: problem.File{Data: input}}), room-len(input)
		}
	}
	return tests
}

// warnOfRefusedTests tells of a written shape that is at odds with the problem's own tests.
func warnOfRefusedTests(p *judge.Problem) {
	if p.Shape == nil || p.Spec.Shape.Derived || p.Spec.Interactor != nil || p.Spec.Calls != nil {
		return
	}
	for _, test := range answeredTests(p.Spec, 1<<20) {
		if _, err := p.Shape.Read(scan.Bytes(test.Input.Data, test.Name)); err != nil {
			p.Spec.Warnings = append(p.Spec.Warnings, msg.New("own:refused-test", err))
			return
		}
	}
}
