// Package export writes a game as a problem package in the legacy ICPC format,
// which Kattis and DOMjudge take. The same game always gives the same bytes.
package export

import (
	"context"
	"crypto/sha256"
	_ "embed" // for the validator's frame
	"fmt"
	"io/fs"
	"path"
	"strconv"
	"strings"

	"example.com/simpan/examples"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/judge"
)

//go:embed validator.py
var validatorFrame string

const validatorSlot = "# The game's own validate(text) goes here.\n"

// Package is a problem package, held in memory until it is written.
type Package struct {
	// These are counts, for the user. Subtasks is 0 in a pass-fail package.
	Tests, Subtasks, Submissions int

	files []file
}

type file struct {
	name string // with slashes
	data []byte
}

// builder makes one Package.
type builder struct {
	Package
	game     game.Game
	contest  game.Contest
	material game.Export
	subtasks []judge.Subtask // none in a pass-fail package
}

// Build makes a game's package. With passFail, it has no subtasks or scores.
func Build(ctx context.Context, g game.Game, passFail bool) (*Package, error) {
	b := &builder{game: g, contest: g.Contest(), material: g.Export()}
	if interactive := b.contest.Interactive; interactive != nil && !passFail {
		b.subtasks = interactive.Subtasks
	}
	if err := b.addMaterial(); err != nil {
		return nil, err
	}
	if err := b.addTests(ctx); err != nil {
		return nil, err
	}
	if err := b.addSubmissions(); err != nil {
		return nil, err
	}
	b.addSettings() // last, as problem.yaml is what makes a folder a package
	b.Subtasks = len(b.subtasks)
	return &b.Package, nil
}

func (b *builder) add(name string, data []byte) { b.files = append(b.files, file{name, data}) }

func (b *builder) addf(name, format string, args ...any) {
	b.add(name, fmt.Appendf(nil, format, args...))
}

// addMaterial adds the game's own files, with its limits filled in.
func (b *builder) addMaterial() error {
	type part struct{ source, target, before, after string }
	head, tail, _ := strings.Cut(validatorFrame, validatorSlot)
	parts := []part{
		{"statement.tex", "problem_statement/problem.en.tex", `\problemname{` + b.material.Title + "}\n\n", scoringSection(b.subtasks)},
		{"validate.py", "input_validators/validate.py", head, tail},
	}
	if b.contest.Interactive != nil {
		parts = append(parts,
			part{source: "interactor.cpp", target: "output_validators/interactor/interactor.cpp"},
			part{source: "sample.interaction", target: "data/sample/1.interaction"})
	}
	var values []string
	for name, value := range b.material.Values {
		values = append(values, "@"+name+"@", strconv.Itoa(value))
	}
	for _, p := range parts {
		text, err := fs.ReadFile(b.material.Files, "export/"+p.source)
		if err != nil {
			return err
		}
		b.add(p.target, []byte(p.before+strings.NewReplacer(values...).Replace(string(text))+p.after))
	}
	return nil
}

func scoringSection(subtasks []judge.Subtask) string {
	if len(subtasks) == 0 {
		return ""
	}
	var rows strings.Builder
	for i, subtask := range subtasks {
		tests := strings.TrimPrefix(subtask.Name, fmt.Sprint(i+1, ": "))
		fmt.Fprintf(&rows, "%d & %g & %s \\\\ \\hline\n", i+1, subtask.Points, strings.ReplaceAll(tests, "≤", `$\le$`))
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

func (b *builder) addSubmissions() error {
	for _, name := range b.material.Submissions {
		source, err := examples.Programs.ReadFile(path.Join(b.game.Name, name))
		if err != nil {
			return err
		}
		if len(b.subtasks) == 0 {
			name = strings.Replace(name, "partially_accepted/", "wrong_answer/", 1)
		}
		b.add("submissions/"+name, source)
		b.Submissions++
	}
	return nil
}

// addSettings states the time limit for DOMjudge only: the format has no place
// for one, and Kattis works it out from the accepted submissions.
func (b *builder) addSettings() {
	kind, validation := "pass-fail", "validation: default\nvalidator_flags: case_sensitive"
	if b.contest.Interactive != nil {
		validation = "validation: custom interactive"
	}
	if len(b.subtasks) > 0 {
		kind = "scoring\ngrading:\n  show_test_data_groups: true"
	}
	b.addf("domjudge-problem.ini", "timelimit='%g'\n", b.contest.Limits.CPU.Seconds())
	b.addf("problem.yaml", `name: %q
uuid: %s
source: %q
license: permission
rights_owner: The simpan authors
type: %s
%s
limits:
  memory: %d
`, b.material.Title, uuid(b.game.Name, len(b.subtasks) > 0), b.material.Source, kind, validation, b.contest.Limits.Memory>>20)
}

// uuid stays the same from one export to the next, so that a contest system
// knows a newer package for the same problem.
func uuid(name string, scored bool) string {
	id := sha256.Sum256(fmt.Appendf(nil, "simpan %s %t", name, scored))
	id[6], id[8] = id[6]&0x0f|0x80, id[8]&0x3f|0x80 // version 8, which is for names of one's own making
	return fmt.Sprintf("%x-%x-%x-%x-%x", id[:4], id[4:6], id[6:8], id[8:10], id[10:16])
}
