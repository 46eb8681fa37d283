package judge

// Where programs are functions, a case's input stays in the form that the shape
// reads, so that hunting and shrinking need not know. It becomes JSON only on its
// way to a program, or to the user.

import (
	"errors"
	"regexp"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// settleForm comes before the builds, so that a function is refused at once.
func (p *Problem) settleForm() (err error) {
	calls := p.Spec.Calls
	if calls == nil {
		return nil
	}
	if p.form, err = call.NewForm(p.Shape, calls.Signatures, calls.Stated); err != nil {
		return err
	}
	for i := range p.Spec.Samples { // no other test is planned with its input loaded
		if sample := &p.Spec.Samples[i]; sample.Answer == nil && sample.Input.Path == "" && err == nil {
			sample.Input.Data, err = p.holdTest(sample.Input.Data, sample.Name)
		}
	}
	return err
}

// shareForm tells the problem's own programs how they get an input. Its helpers read what the reference does.
func (p *Problem) shareForm() error {
	if p.form == nil {
		return nil
	}
	if err := p.giveForm(p.Reference); err != nil {
		return err
	}
	if p.Reference != nil && p.Reference.form == nil || p.Shape != nil && p.Spec.Shape.Derived {
		return nil
	}
	if validator := p.programs[p.Spec.Validator]; validator != nil {
		validator.form = p.form
	}
	if p.checker != nil {
		p.checker.program.form = p.form
	}
	return nil
}

// giveForm leaves a whole program to read the shape's own text, if the user can know what that is.
func (p *Problem) giveForm(solution *Program) (err error) {
	switch {
	case p.form == nil || solution == nil || solution.form != nil:
	case solution.Function != nil:
		solution.form, err = p.form.For(solution.signature())
	case p.Shape == nil || p.Spec.Calls.Stated:
		solution.form = p.form
	}
	return err
}

func (p *Program) signature() call.Signature {
	return call.Signature{Owner: p.Name, Function: p.Function}
}

// shown returns an input as the program is given it.
func (p *Program) shown(input []byte) []byte {
	if p.form == nil || input == nil {
		return input
	}
	return p.form.Show(input)
}

// translated runs a request whose input is a case's, and gives a function's result as the output.
func (p *Program) translated(request run.Request, start func(run.Request) (run.Result, error)) (result run.Result, err error) {
	if p.Function == nil {
		if len(request.Files) == 0 { // a checker finds the input among those
			request.Stdin = p.shown(request.Stdin)
		}
		return start(request)
	}
	if request.Stdin, err = p.form.Call(p.signature(), request.Stdin); err != nil {
		return result, err
	}
	if result, err = start(request); err == nil && result.OK() && result.OutputFile != "" {
		result.Stdout, err = p.signature().Result(result.Stdout)
	}
	return result, err
}

// holdTest takes a test that the shape refuses all the same, since it is the problem's own.
func (p *Problem) holdTest(input []byte, name string) ([]byte, error) {
	if p.form == nil {
		return input, nil
	}
	held, err := p.form.Hold(input, name)
	switch {
	case err == nil || errors.As(err, new(*call.IllegalError)):
		return held, nil
	case !errors.As(err, new(*scan.Error)):
		err = msg.About(name, err).Err()
	}
	return nil, &call.Error{Cause: msg.Cause(msg.Of(err))}
}

// holdGiven is for an input from the user or a generator. One that no shape could allow, for an
// empty string or a letter beyond ASCII, is no sign of an illegal input.
func (p *Problem) holdGiven(input []byte, name string) ([]byte, error) {
	held, err := p.form.Hold(input, name)
	switch {
	case errors.As(err, new(*call.IllegalError)) && (!p.shapeRules() || regexp.MustCompile(`[\s\[]""|[^\x00-\x7f]`).Match(held)):
		return held, nil
	case err != nil && !errors.As(err, new(*scan.Error)):
		return nil, illegal(msg.Of(err))
	}
	return held, err
}

// compareResults compares values. What a whole program printed may also be a value's plain form.
func (p *Problem) compareResults(rule problem.Comparison, answer, output []byte) Ruling {
	want, wantsValue := call.ParseOne(answer)
	got, gotValue := call.ParseOne(output)
	var mismatch *call.Mismatch
	if wantsValue && gotValue {
		if mismatch = call.Differ(want, got, func(want, got call.Value) bool { return valuesAlike(rule, want, got) }); mismatch == nil {
			return Ruling{Accepted: true}
		}
	}
	plain := func(text []byte, v call.Value, isValue bool) []byte {
		if isValue {
			return []byte(call.Plain(v))
		}
		return text
	}
	rule.Spacing = problem.AnySpacing
	ruling := compare(rule, plain(answer, want, wantsValue), plain(output, got, gotValue))
	if ruling.Difference = nil; mismatch == nil || ruling.Accepted && p.Spec.Calls.Mixed {
		return ruling
	}
	return Ruling{Reason: mismatch.Message(), Difference: compare(rule, answer, output).Difference}
}

func valuesAlike(rule problem.Comparison, want, got call.Value) bool {
	wanted, isString := want.(string)
	given, alsoString := got.(string)
	a, _ := want.(call.Number)
	b, _ := got.(call.Number)
	switch {
	case isString && alsoString:
		return rule.AnyCase && equalFoldASCII([]byte(wanted), []byte(given))
	case rule.Numbers && isDecimal([]byte(a)) && isDecimal([]byte(b)):
		within, _ := withinTolerance(rule, string(a), string(b))
		return within
	}
	return call.Nearly(want, got)
}
