package icpc

import (
	"context"
	"crypto/sha256"
	_ "embed" // for the validator's frame
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
)

//go:embed validator.py
var validatorFrame string

const validatorSlot = "# The game's own validate(text) goes here.\n"

// Package is a problem package, held in memory until it is written.
type Package struct {
	// These are counts, for the user. Subtasks is 0 in a pass-fail package.
	Tests, Subtasks, Submissions int

	files []problem.File // named with slashes
}

// exporter makes one Package.
type exporter struct {
	Package
	*judge.Problem
	subtasks []problem.Subtask // none in a pass-fail package
	used     map[string]bool   // inputs; contest systems frown on a repeated one
}

// Export makes the package of a problem whose Spec has a Publication. The same
// Spec always gives the same bytes. With passFail, it has no subtasks or scores.
func Export(ctx context.Context, p *judge.Problem, passFail bool) (*Package, error) {
	e := &exporter{Problem: p, used: map[string]bool{}}
	if !passFail {
		e.subtasks = p.Spec.Subtasks
	}
	e.addPublication()
	if err := e.addTests(ctx); err != nil {
		return nil, err
	}
	e.addSubmissions()
	e.addSettings() // last, as problem.yaml is what makes a folder a package
	e.Subtasks = len(e.subtasks)
	return &e.Package, nil
}

func (e *exporter) add(name string, data []byte) {
	e.files = append(e.files, problem.File{Name: name, Data: data})
}

func (e *exporter) addf(name, format string, args ...any) {
	e.add(name, fmt.Appendf(nil, format, args...))
}

func (e *exporter) addPublication() {
	p := e.Spec.Publication
	e.addf("problem_statement/problem.en.tex", "\\problemname{%s}\n\n%s%s", p.Title, p.Statement, scoringSection(e.subtasks))
	e.add("input_validators/validate.py", []byte(strings.Replace(validatorFrame, validatorSlot, p.Validator, 1)))
	if e.Spec.Interactor != nil {
		e.add("output_validators/interactor/interactor.cpp", []byte(p.Interactor))
		e.add("data/sample/1.interaction", []byte(p.Conversation))
	}
}

func scoringSection(subtasks []problem.Subtask) string {
	if len(subtasks) == 0 {
		return ""
	}
	var rows strings.Builder
	for i, subtask := range subtasks {
		fmt.Fprintf(&rows, "%d & %g & %s \\\\ \\hline\n", i+1, subtask.Points, strings.ReplaceAll(subtask.Cases.String(), "≤", `$\le$`))
	}
	return `
\section*{Scoring}

A subtask gives its points if your program passes every one of its tests.

\begin{center}
\begin{tabular}{|r|r|l|}
\hline
Subtask & Points & Tests \\ \hline
` + rows.String() + `\end{tabular}
\end{center}
`
}

func (e *exporter) addSubmissions() {
	for _, submission := range e.Spec.Publication.Submissions {
		name := submission.Name
		if len(e.subtasks) == 0 {
			name = strings.Replace(name, "partially_accepted/", "wrong_answer/", 1)
		}
		e.add("submissions/"+name, submission.Data)
		e.Submissions++
	}
}

// addSettings states the time limit for DOMjudge only: the format has no place
// for one, and Kattis works it out from the accepted submissions.
func (e *exporter) addSettings() {
	kind, validation := "pass-fail", "validation: default\nvalidator_flags: case_sensitive"
	if e.Spec.Interactor != nil {
		validation = "validation: custom interactive"
	}
	if len(e.subtasks) > 0 {
		kind = "scoring\ngrading:\n  show_test_data_groups: true"
	}
	e.addf(domjudgeFile, "timelimit='%g'\n", e.Spec.Limits.CPU.Seconds())
	e.addf(SettingsFile, `name: %q
uuid: %s
source: %q
license: permission
rights_owner: The simpan authors
type: %s
%s
limits:
  memory: %d
`, e.Spec.Publication.Title, uuid(e.Spec.Game, len(e.subtasks) > 0), e.Spec.Publication.Source, kind, validation, e.Spec.Limits.Memory>>20)
}

// uuid stays the same from one export to the next, so that a contest system
// knows a newer package for the same problem.
func uuid(name string, scored bool) string {
	id := sha256.Sum256(fmt.Appendf(nil, "simpan %s %t", name, scored))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // version 8, which is for names of one's own making
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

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
