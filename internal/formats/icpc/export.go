package icpc

import (
	"cmp"
	"crypto/sha256"
	_ "embed" // for the validator's frame
	"fmt"
	"strings"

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
	used          map[string]bool // inputs; contest systems frown on a repeated one
	longestAnswer int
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
	name := fmt.Sprintf("\\problemname{%s}", escapeTeX(p.Title))
	if escapeTeX(p.Title) != p.Title {
		name += "\n%% plainproblemname: " + p.Title
	}
	e.addf("problem_statement/problem."+cmp.Or(p.Language, "en")+".tex", "%s\n\n%s%s", name, p.Statement, scoringSection(e.Subtasks))
	e.pack.files = append(e.pack.files, p.Files...)
	if p.Validator != "" {
		e.add("input_validators/validate.py", []byte(strings.Replace(validatorFrame, validatorSlot, p.Validator, 1)))
	}
	if p.Interactor != "" {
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
	programs := map[string]bool{} // some are folders
	for _, submission := range e.Publication.Submissions {
		name := submission.Name
		if len(e.Subtasks) == 0 {
			name = strings.Replace(name, "partially_accepted/", "wrong_answer/", 1)
		}
		e.add("submissions/"+name, submission.Data)
		programs[strings.Join(strings.Split(name, "/")[:2], "/")] = true
	}
	e.pack.Submissions = len(programs)
}

// addSettings states the time limit for DOMjudge only: the format has no place
// for one, and Kattis works it out from the accepted submissions.
func (e *exporter) addSettings() {
	p, kind := e.Publication, "pass-fail"
	if len(e.Subtasks) > 0 {
		kind = "scoring\ngrading:\n  show_test_data_groups: true"
	}
	origin := "license: unknown"
	if e.Game != "" {
		origin = "license: permission\nrights_owner: The simpan authors"
	}
	if p.Credit != "" {
		origin = fmt.Sprintf("source: %q\n%s", p.Credit, origin)
	}
	e.addf(domjudgeFile, "timelimit='%g'\n", e.Limits.CPU.Seconds())
	e.addf(SettingsFile, "name: %q\nuuid: %s\n%s\ntype: %s\n%s\nlimits:\n  memory: %d\n%s",
		p.Title, uuid(cmp.Or(e.Game, "own "+p.Title), len(e.Subtasks) > 0), origin, kind, e.validation(), e.Limits.Memory>>20, e.outputLimit())
}

func (e *exporter) validation() string {
	switch {
	case e.Interactor != nil:
		return "validation: custom interactive"
	case e.Checker != nil:
		return "validation: custom"
	}
	var flags []string
	c := e.Comparison
	if !c.AnyCase {
		flags = append(flags, "case_sensitive")
	}
	if c.Spacing == problem.ExactSpacing {
		flags = append(flags, "space_change_sensitive")
	}
	if c.Numbers {
		flags = append(flags, fmt.Sprintf("float_absolute_tolerance %g float_relative_tolerance %g", c.Absolute, c.Relative))
	}
	if len(flags) == 0 {
		return "validation: default"
	}
	return "validation: default\nvalidator_flags: " + strings.Join(flags, " ")
}

// outputLimit is stated where the usual one is less than twice an answer.
func (e *exporter) outputLimit() string {
	if 2*e.longestAnswer <= packageOutput {
		return ""
	}
	return fmt.Sprintf("  output: %d\n", 2*e.longestAnswer>>20+1)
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
		const longestName = 100
		name := PlainName(test.Name)
		stem := strings.TrimSuffix(fmt.Sprintf("%s/%03d-%s", dir, e.pack.Tests-before+1, name[:min(len(name), longestName)]), "-")
		e.longestAnswer = max(e.longestAnswer, len(test.Answer.Data))
		e.add(stem+".in", test.Input.Data)
		e.add(stem+".ans", test.Answer.Data)
		e.used[string(test.Input.Data)] = true
		e.pack.Tests++
	}
}
