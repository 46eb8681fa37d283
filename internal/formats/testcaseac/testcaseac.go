// Package testcaseac reads a problem in the layout of testcase.ac.
package testcaseac

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"maps"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// How long a hunt with a problem's generators goes on by default.
const (
	randomCases = 300
	deadline    = 20 * time.Second
)

// Holds reports whether f has this layout.
func Holds(f *folder.Folder) bool {
	// Other tools use the name too, so look inside.
	if text, _ := f.Text(SettingsFile); bytes.Contains(text, []byte("timeLimitMs")) {
		return true
	}
	// Beside nothing but tests, corrected.py is a learner's own and no reference.
	signs := slices.Concat(sources(f, "correct_"), sources(f, "correct."), sources(f, "validator."), sources(f, "generator"))
	return len(sources(f, "correct")) > 0 && (len(signs) > 0 || f.Has(SettingsFile))
}

func isSource(file string) bool { return lang.SpeedRank(file) >= 0 }

// sources returns the programs at the top whose names begin with prefix.
func sources(f *folder.Folder, prefix string) []string {
	return f.Matching(func(file string) bool {
		return strings.HasPrefix(file, prefix) && isSource(file) && !strings.Contains(file, "/")
	})
}

// Read fills in f's Spec.
func Read(ctx context.Context, f *folder.Folder) error {
	meta, err := readMetadata(f)
	if err != nil {
		return err
	}
	s := f.Spec
	s.Comparison, s.FastReference = problem.Comparison{Spacing: problem.BaekjoonSpacing}, true
	if meta.SpecialJudge { // whose checker would read tokens
		s.Comparison.Spacing = problem.AnySpacing
	}
	if checkers := sources(f, "checker."); len(checkers) > 0 && !f.Flags.Rules() {
		s.Checker = &problem.Checker{Program: *f.Program(checkers[0]), Protocol: problem.TrimmedTestlib}
	}
	singles, err := readPrograms(ctx, f)
	if err != nil {
		return err
	}
	if !s.BuildHint.IsZero() {
		s.Warnings = append(s.Warnings, s.BuildHint)
	}
	if meta.SpecialJudge && s.Checker == nil && !f.Flags.Rules() {
		f.Warnf("testcaseac:no-checker")
	}
	if err := readTests(f, singles); err != nil {
		return err
	}
	if meta.OutputOnly && s.Reference != nil {
		s.Tests = append(s.Tests, problem.Test{})
	}
	if len(s.Tests)+len(s.Generators) == 0 {
		return f.NoTests(msg.New("testcaseac:expected"))
	}
	setTitle(f)
	return nil
}

// readPrograms finds those that are of use only where a new input can be ruled
// on. It returns the ones that each print a single test.
func readPrograms(ctx context.Context, f *folder.Folder) (singles []string, err error) {
	s := f.Spec
	switch references := sources(f, "correct"); {
	case f.Flags.Interactor != nil:
	case len(references) == 0:
		f.Warnf("testcaseac:no-reference")
		return nil, nil
	default:
		s.Reference, err = chooseReference(ctx, f, references)
	}
	s.OnlyTests = false
	if validators := sources(f, "validator."); len(validators) > 0 {
		s.Validator = f.Program(validators[0])
	}
	for _, file := range sources(f, "generator") {
		s.Generators, s.RandomCases, s.Deadline = append(s.Generators, *f.Program(file)), randomCases, deadline
	}
	return sources(f, "singlegen"), err
}

// chooseReference takes the first that builds, trying the faster languages first.
func chooseReference(ctx context.Context, f *folder.Folder, files []string) (*problem.Program, error) {
	slices.SortStableFunc(files, func(a, b string) int { return lang.SpeedRank(a) - lang.SpeedRank(b) })
	var errs []error
	for i, file := range files {
		_, err := judge.BuildHelper(ctx, f.Program(file), f.Spec.Profile())
		if err == nil {
			if i > 0 {
				f.Warnf("testcaseac:other-reference", folder.Named(files[:i]), file)
			}
			return f.Program(file), nil
		}
		errs = append(errs, err)
	}
	return nil, msg.WithHint(msg.Errorf("testcaseac:none-builds", errors.Join(errs...)), f.Spec.BuildHint)
}

// readTests adds the samples, the other fixed inputs, and those that are kept
// as programs for their size.
func readTests(f *folder.Folder, singles []string) error {
	data := f.Matching(func(file string) bool { return !strings.HasPrefix(file, "singlegen") })
	pairs := f.Pairs(data)
	for _, file := range data {
		paired := slices.ContainsFunc(pairs, func(p folder.Pair) bool { return p.Input == file || p.Answer == file })
		if strings.HasPrefix(file, "testcase") && !strings.Contains(file, "/") && !strings.Contains(file, ".out") && !isSource(file) && !paired {
			pairs = append(pairs, folder.Pair{Input: file})
		}
	}
	order := func(p folder.Pair) string { return strings.Replace(p.Input, "sample", "\x00", 1) }
	slices.SortFunc(pairs, func(a, b folder.Pair) int { return folder.Natural(order(a), order(b)) })
	if f.Spec.Reference == nil {
		pairs = f.Answered(pairs)
	}
	err := f.AddTests(pairs)
	for _, file := range singles {
		test := problem.Test{Name: file, Generator: f.Program(file)}
		if f.Has(file + ".out") {
			test.Answer = new(f.File(file + ".out"))
		}
		f.Spec.Tests = append(f.Spec.Tests, test)
	}
	return err
}

func setTitle(f *folder.Folder) {
	s := f.Spec
	parts := []msg.Message{msg.New("testcaseac:fixed-tests", len(s.Tests)), msg.New("count:generator", len(s.Generators))}
	for _, program := range []*problem.Program{s.Reference, s.Validator} {
		if program != nil {
			parts = append(parts, msg.Verbatim(program.Name))
		}
	}
	if s.Checker != nil {
		parts = append(parts, msg.Verbatim(s.Checker.Name))
	}
	f.SetTitle(msg.New("testcaseac:layout"), parts...)
}

// SettingsFile holds a problem's limits.
const SettingsFile = "metadata.yaml"

type metadata struct {
	TimeLimitMS   float64           `yaml:"timeLimitMs"`
	MemoryLimitMB float64           `yaml:"memoryLimitMb"`
	SpecialJudge  bool              `yaml:"isSpecialJudge"`
	OutputOnly    bool              `yaml:"outputOnly"`
	Dialects      map[string]string `yaml:"codes"`
	Title         folder.Unused     `yaml:"title"`
	ExternalLink  folder.Unused     `yaml:"externalLink"`
	Authors       folder.Unused     `yaml:"authors"`
}

func readMetadata(f *folder.Folder) (meta metadata, err error) {
	if err := f.ReadYAML(SettingsFile, &meta, true); err != nil {
		return meta, err
	}
	cpu, errTime := folder.Duration("timeLimitMs", meta.TimeLimitMS, time.Millisecond)
	memory, errMemory := folder.Megabytes("memoryLimitMb", meta.MemoryLimitMB)
	if err := cmp.Or(errTime, errMemory); err != nil {
		return meta, f.ErrorIn(SettingsFile, err)
	}
	f.SetLimits(run.Limits{CPU: cpu, Memory: memory}, msg.Message{})
	var asked []msg.Message
	for _, file := range slices.Sorted(maps.Keys(meta.Dialects)) {
		asked = append(asked, msg.New("testcaseac:dialect", meta.Dialects[file], file))
	}
	if len(asked) > 0 {
		f.Spec.BuildHint = msg.New("testcaseac:dialects", SettingsFile, folder.Named(asked))
	}
	return meta, nil
}
