// Package testcaseac reads a problem in the layout of testcase.ac.
package testcaseac

import (
	"bytes"
	"context"
	"path"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// How long a hunt with a problem's generators goes on by default.
const (
	randomCases = 300
	deadline    = 20 * time.Second
)

// HasSettings reports whether f holds the site's own. Other tools use the file's name too.
func HasSettings(f *folder.Folder) bool {
	text, _ := f.Text(SettingsFile)
	return bytes.Contains(text, []byte("timeLimitMs"))
}

// Holds reports whether f has this layout.
func Holds(f *folder.Folder) bool {
	// Beside nothing but tests, corrected.py is a learner's own and no reference.
	signs := f.Sources("correct_", "correct.", "validator.", "generator")
	return HasSettings(f) || len(f.References()) > 0 && (len(signs) > 0 || f.Has(SettingsFile))
}

// reader reads one problem.
type reader struct {
	*folder.Folder
	metadata
}

// Read fills in f's Spec.
func Read(ctx context.Context, f *folder.Folder) error {
	meta, err := readMetadata(f)
	if err != nil {
		return err
	}
	r, s := reader{f, meta}, f.Spec
	s.Defines, s.FastReference = []string{"BOJ"}, true
	r.chooseComparison()
	if err := r.chooseReference(ctx); err != nil {
		return err
	}
	if meta.OutputOnly && f.HasReference() { // the site looks at no other file
		s.Tests = []problem.Test{{}}
		f.Skip(f.Sources("generator", "singlegen")...)
	} else if err := r.readInputs(); err != nil {
		return err
	}
	if len(s.Tests)+len(s.Generators) == 0 {
		f.Empty = msg.New("testcaseac:expected")
	}
	r.warnOfUnknownLanguages()
	r.setTitle()
	return nil
}

func (r reader) program(file string) *problem.Program {
	program := r.Program(file)
	program.CompilerFlags = r.standard(file)
	return program
}

func (r reader) chooseComparison() {
	r.Spec.Comparison.Spacing = problem.BaekjoonSpacing
	if r.SpecialJudge { // whose checker would read tokens
		r.Spec.Comparison.Spacing = problem.AnySpacing
	}
	switch checkers := r.Sources("checker."); {
	case r.Flags.Rules():
	case len(checkers) > 0:
		r.Spec.Checker = &problem.Checker{Program: *r.program(checkers[0]), Protocol: problem.TrimmedTestlib}
	case r.SpecialJudge:
		r.Warnf("testcaseac:no-checker")
	}
}

func (r reader) chooseReference(ctx context.Context) error {
	switch {
	case r.Flags.Interactor != nil || r.Flags.Reference != nil:
		r.Spec.OnlyTests = false
		return nil
	case len(r.References()) == 0:
		r.Warnf("testcaseac:no-reference")
	}
	return r.ChooseReference(ctx, r.program)
}

// readInputs adds the fixed inputs, those that are kept as programs for their
// size, and the generators. Without a reference, it leaves out those with no answer.
func (r reader) readInputs() error {
	s := r.Spec
	if err := r.AddTests(r.fixedInputs()); err != nil {
		return err
	}
	for _, file := range r.Sources("singlegen") {
		test := problem.Test{Name: file, Generator: r.program(file)}
		if answer := file + ".out"; r.Has(answer) {
			test.Answer = new(r.File(answer))
			r.Use(answer)
		} else if s.OnlyTests {
			r.Skip(file)
			continue
		}
		s.Tests = append(s.Tests, test)
	}
	generators := r.Sources("generator")
	if s.OnlyTests {
		r.Skip(generators...)
		return nil
	}
	if validators := r.Sources("validator."); len(validators) > 0 {
		s.Validator = r.program(validators[0])
	}
	for _, file := range generators {
		s.Generators, s.RandomCases, s.Deadline = append(s.Generators, *r.program(file)), randomCases, deadline
	}
	return nil
}

// fixedInputs come with the samples first.
func (r reader) fixedInputs() []folder.Pair {
	pairs := r.Pairs(r.Matching(func(file string) bool { return !strings.HasPrefix(file, "singlegen") }))
	for _, file := range r.Beginning("testcase") {
		paired := slices.ContainsFunc(pairs, func(p folder.Pair) bool { return p.Input == file || p.Answer == file })
		if !strings.Contains(file, ".out") && !r.IsSource(file) && !paired {
			pairs = append(pairs, folder.Pair{Input: file})
		}
	}
	order := func(p folder.Pair) string { return strings.Replace(p.Input, "sample", "\x00", 1) }
	slices.SortFunc(pairs, func(a, b folder.Pair) int { return folder.Natural(order(a), order(b)) })
	return r.Answered(pairs)
}

// warnOfUnknownLanguages lets pass a file with no extension, which is what a compiler leaves.
func (r reader) warnOfUnknownLanguages() {
	unknown := slices.DeleteFunc(r.Beginning("checker.", "validator.", "generator", "singlegen"), func(file string) bool {
		return r.IsSource(file) || slices.Contains([]string{"", ".out", ".exe", ".h", ".hpp", ".md"}, path.Ext(file))
	})
	if len(unknown) > 0 {
		r.Warnf("testcaseac:unknown-language", folder.Named(unknown))
	}
}

func (r reader) setTitle() {
	s := r.Spec
	parts := []msg.Message{msg.New("testcaseac:fixed-tests", len(s.Tests)), msg.New("count:generator", len(s.Generators))}
	for _, program := range []*problem.Program{s.Reference, s.Validator} {
		if program != nil {
			parts = append(parts, msg.Verbatim(program.Name))
		}
	}
	if s.Checker != nil {
		parts = append(parts, msg.Verbatim(s.Checker.Name))
	}
	r.SetTitle(msg.New("testcaseac:layout"), parts...)
}
