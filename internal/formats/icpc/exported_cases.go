package icpc

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/problem"
)

const (
	seed = 1
	// A subtask keeps this many of its largest cases, and as many of the others.
	keptOfSubtask = 12
)

// addTests takes the cases that the judge always runs.
func (e *exporter) addTests(ctx context.Context) error {
	cases, err := e.RequiredCases(ctx, seed)
	if err != nil {
		return err
	}
	samples := len(e.Spec.Samples)
	if e.Spec.Interactor == nil { // or else the sample is a conversation
		e.addGroup("data/sample", cases[:samples])
	}
	if len(e.subtasks) == 0 {
		e.addGroup("data/secret", cases[samples:])
		return nil
	}
	return e.addSubtasks(ctx)
}

// addSubtasks gives each subtask tests from a seed of its own, since the format
// can share a test between groups only by a link, which a zip does not keep.
func (e *exporter) addSubtasks(ctx context.Context) error {
	total := 0.0
	for i, subtask := range e.subtasks {
		own := seed + uint64(i) + 1
		cases, err := e.RequiredCases(ctx, own)
		if err != nil {
			return err
		}
		cases = slices.DeleteFunc(cases[len(e.Spec.Samples):], func(c problem.Case) bool { return !e.Builtin.Fits(i, c.Input) })
		for random := problem.NewRandom(own); len(cases) > 2*keptOfSubtask; {
			drop := random.IntN(len(cases) - keptOfSubtask) // the plan ends with its largest
			cases = slices.Delete(cases, drop, drop+1)
		}
		dir := fmt.Sprintf("data/secret/subtask%02d", i+1)
		e.addGroup(dir, cases)
		e.addf(dir+"/testdata.yaml", "on_reject: break\naccept_score: %g\nrange: 0 %[1]g\ngrader_flags: min\n", subtask.Points)
		total += subtask.Points
	}
	e.addf("data/testdata.yaml", "on_reject: continue\nrange: 0 %g\ngrader_flags: ignore_sample\n", total)
	e.addf("data/sample/testdata.yaml", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n")
	e.addf("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n")
	return nil
}

// addGroup names each test for its intent. An interactive one has an empty answer.
func (e *exporter) addGroup(dir string, cases []problem.Case) {
	before := e.Tests
	for _, c := range cases {
		if e.used[string(c.Input)] {
			continue
		}
		words := strings.FieldsFunc(strings.ToLower(c.Name.String()), func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		stem := fmt.Sprintf("%s/%03d-%s", dir, e.Tests-before+1, strings.Join(words, "-"))
		e.add(stem+".in", c.Input)
		e.add(stem+".ans", c.Answer)
		e.used[string(c.Input)] = true
		e.Tests++
	}
}
