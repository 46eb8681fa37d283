package icpc

import (
	"crypto/sha256"
	_ "embed" // for the validator's frame
	"fmt"
	"strings"
	"unicode"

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
	pack Package
	*problem.Spec
	used map[string]bool // inputs; contest systems frown on a repeated one
}

// Export makes the package of a Spec that has a Publication, and whose tests and
// answers are all in memory. The same Spec always gives the same bytes.
func Export(spec *problem.Spec) *Package {
	e := &exporter{Spec: spec, pack: Package{Subtasks: len(spec.Subtasks)}, used: map[string]bool{}}
	e.addPublication()
	e.addTests()
	e.addSubmissions()
	e.addSettings() // last, as problem.yaml is what makes a folder a package
	return &e.pack
}

func (e *exporter) add(name string, data []byte) {
	e.pack.files = append(e.pack.files, problem.File{Name: name, Data: data})
}

func (e *exporter) addf(name, format string, args ...any) {
	e.add(name, fmt.Appendf(nil, format, args...))
}

func (e *exporter) addPublication() {
	p := e.Publication
	e.addf("problem_statement/problem.en.tex", "\\problemname{%s}\n\n%s%s", p.Title, p.Statement, scoringSection(e.Subtasks))
	e.add("input_validators/validate.py", []byte(strings.Replace(validatorFrame, validatorSlot, p.Validator, 1)))
	if e.Interactor != nil {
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
	for _, submission := range e.Publication.Submissions {
		name := submission.Name
		if len(e.Subtasks) == 0 {
			name = strings.Replace(name, "partially_accepted/", "wrong_answer/", 1)
		}
		e.add("submissions/"+name, submission.Data)
		e.pack.Submissions++
	}
}

// addSettings states the time limit for DOMjudge only: the format has no place
// for one, and Kattis works it out from the accepted submissions.
func (e *exporter) addSettings() {
	kind, validation := "pass-fail", "validation: default\nvalidator_flags: case_sensitive"
	if e.Interactor != nil {
		validation = "validation: custom interactive"
	}
	if len(e.Subtasks) > 0 {
		kind = "scoring\ngrading:\n  show_test_data_groups: true"
	}
	e.addf(domjudgeFile, "timelimit='%g'\n", e.Limits.CPU.Seconds())
	e.addf(SettingsFile, `name: %q
uuid: %s
source: %q
license: permission
rights_owner: The simpan authors
type: %s
%s
limits:
  memory: %d
`, e.Publication.Title, uuid(e.Game, len(e.Subtasks) > 0), e.Publication.Credit, kind, validation, e.Limits.Memory>>20)
}

// uuid stays the same from one export to the next, so that a contest system
// knows a newer package for the same problem.
func uuid(name string, scored bool) string {
	id := sha256.Sum256(fmt.Appendf(nil, "simpan %s %t", name, scored))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // version 8, which is for names of one's own making
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}

func (e *exporter) addTests() {
	if e.Interactor == nil { // or else the sample is a conversation
		e.addGroup("data/sample", e.Samples)
	}
	if len(e.Subtasks) == 0 {
		e.addGroup("data/secret", e.Tests)
		return
	}
	total := 0.0
	for i, subtask := range e.Subtasks {
		dir := fmt.Sprintf("data/secret/subtask%02d", i+1)
		e.addGroup(dir, subtask.Tests)
		e.addf(dir+"/testdata.yaml", "on_reject: break\naccept_score: %g\nrange: 0 %[1]g\ngrader_flags: min\n", subtask.Points)
		total += subtask.Points
	}
	// Each file is whole, as some systems fill in a missing key from the defaults and not from the parent.
	e.addf("data/testdata.yaml", "on_reject: continue\nrange: 0 %g\ngrader_flags: ignore_sample\n", total)
	e.addf("data/sample/testdata.yaml", "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: first_error\n")
	e.addf("data/secret/testdata.yaml", "on_reject: continue\nrange: 0 %g\ngrader_flags: first_error accept_if_any_accepted\n", total)
}

// addGroup names each test for its intent. An interactive one has an empty answer.
func (e *exporter) addGroup(dir string, tests []problem.Test) {
	before := e.pack.Tests
	for _, test := range tests {
		if e.used[string(test.Input.Data)] {
			continue
		}
		words := strings.FieldsFunc(strings.ToLower(test.Name), func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		stem := fmt.Sprintf("%s/%03d-%s", dir, e.pack.Tests-before+1, strings.Join(words, "-"))
		e.add(stem+".in", test.Input.Data)
		e.add(stem+".ans", test.Answer.Data)
		e.used[string(test.Input.Data)] = true
		e.pack.Tests++
	}
}
