package problem

import (
	"cmp"
	"context"
	"slices"

	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text"
)

// Calls describes a problem whose inputs are the arguments of a function.
type Calls struct {
	// Signatures are those of the solutions that are functions. The first gives the arguments their order.
	Signatures []call.Signature
	// Stated is set if that one is the statement's.
	Stated bool
	// Mixed is set if some answers or outputs come from whole programs, and so need not be JSON.
	Mixed bool
}

// Calling says how the problem's solutions are built. c may be nil.
func (c *Calls) Calling() build.Calling {
	switch {
	case c == nil:
		return build.NeverCall
	case c.Stated:
		return build.AlwaysCall
	}
	return build.CallUnlessWhole
}

// NoticeFunctions fills in Calls if the reference or a program to be judged is a
// function, and the problem has inputs that can be its arguments.
func (s *Spec) NoticeFunctions(ctx context.Context, judged []build.Source) {
	if s.Game != "" || s.Interactor != nil {
		return
	}
	calls := new(Calls)
	if s.Calls != nil {
		*calls = *s.Calls
	}
	notice := func(source build.Source, name string) (found []call.Signature) {
		source.Calling = calls.Calling()
		if f := source.Function(ctx, s.Encoding); f != nil {
			return []call.Signature{{Owner: name, Function: f}}
		}
		calls.Mixed = true
		return nil
	}
	var reference, others []call.Signature
	if s.Reference != nil {
		reference = notice(s.Reference.Source, cmp.Or(s.Reference.Name, s.Reference.Path))
	}
	for _, source := range judged {
		others = append(others, notice(source, source.Path)...)
	}
	if len(judged) == 1 && s.Reference != nil && s.Reference.Flag != "" { // inputs are shown as that one program takes them
		calls.Signatures = slices.Concat(calls.Signatures, others, reference)
	} else {
		calls.Signatures = slices.Concat(calls.Signatures, reference, others)
	}
	hasAnswers, areCalls := s.testsAreCalls(calls.Signatures)
	if len(calls.Signatures) == 0 || !calls.Stated && reference == nil && s.Shape == nil && !areCalls && (hasAnswers || s.Reference != nil) {
		return
	}
	calls.Mixed = calls.Mixed || hasAnswers && !areCalls
	if s.Calls = calls; s.Reference != nil {
		s.Reference.Calling = calls.Calling()
	}
}

// testsAreCalls goes by the first test that has an answer, or else by the first.
func (s *Spec) testsAreCalls(signatures []call.Signature) (hasAnswers, areCalls bool) {
	tests := slices.Concat(s.Samples, s.Tests)
	if len(tests) == 0 {
		return false, false
	}
	at := slices.IndexFunc(tests, func(t Test) bool { return t.Answer != nil })
	saved, _ := tests[max(at, 0)].Input.Read() // the hunt reports a file that it cannot read
	arguments, err := call.Parse(text.DecodeBytes(saved, s.Encoding), "")
	areCalls = err == nil && slices.ContainsFunc(signatures, func(f call.Signature) bool { return f.Takes(len(arguments)) || !f.Refusal.IsZero() })
	return at >= 0, areCalls
}
