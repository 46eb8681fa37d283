package folder

import (
	"context"
	"crypto/sha256"
	"fmt"
	"io"
	"iter"
	"path"
	"slices"
	"strings"
	"sync"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

func (r *reader) readPairs() error {
	r.problem.Checker, r.problem.Interactor = r.usersChecker(judge.TokenRules{}), r.Interactor
	cases, err := r.fixedCases(r.answered(r.pairFiles(r.files)))
	if err != nil {
		return err
	}
	if len(cases) == 0 {
		return r.noTests("pairs of files such as 1.in and 1.out, a testcase.ac problem or an ICPC package")
	}
	r.problem.Name = fmt.Sprintf("%s (pairs of files: %s)", r.shown, plain.Count(len(cases), "test"))
	r.setLimits(run.Limits{}, statesNoTime)
	r.useOnly(cases)
	r.warnOfUnused()
	return nil
}

func (r *reader) noTests(expected string) error {
	return r.errorf(".", "%s", strings.Join(append([]string{"found no test, expected " + expected}, r.problem.Warnings...), "; "))
}

// pairFiles names the answers that it has no use for.
func (r *reader) pairFiles(files []string) []test {
	p := pair(slices.DeleteFunc(slices.Clone(files), r.isCompiled))
	r.warnOfStrays(p.strays)
	if len(p.spares) > 0 {
		r.warnf("not used, as the input has another answer: %s", named(p.spares))
	}
	return p.tests
}

func (r *reader) warnOfStrays(answers []string) {
	if len(answers) > 0 {
		r.warnf("%s with no input: %s", plain.Count(len(answers), "answer"), named(answers))
	}
}

// isCompiled spots a.out and its like, which people build beside their tests.
func (r *reader) isCompiled(file string) bool {
	if ext := path.Ext(file); ext != "" && ext != ".out" {
		return false
	}
	opened, err := r.open(file)
	if err != nil {
		return false
	}
	defer opened.Close()
	head, _ := io.ReadAll(io.LimitReader(opened, 4)) // a file that cannot be read is reported later
	return slices.Contains([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "MZ\x90\x00"}, string(head))
}

// answered leaves out, by name, the tests that nothing can rule on. An
// interactor needs no answers, nor does a checker where there are none at all.
func (r *reader) answered(tests []test) []test {
	var kept []test
	var lone []string
	for _, t := range tests {
		if t.answer == "" {
			lone = append(lone, t.input)
		} else {
			kept = append(kept, t)
		}
	}
	if r.problem.Interactor != nil || r.Checker != nil && len(kept) == 0 {
		return tests
	}
	if len(lone) > 0 {
		r.warnf("%s with no answer, and so not run: %s", plain.Count(len(lone), "input"), named(lone))
	}
	return kept
}

// warnOfUnused names the files that suggest more than a comparison of tokens.
func (r *reader) warnOfUnused() {
	for _, file := range r.files {
		base := strings.ToLower(path.Base(file))
		switch stem, _, _ := strings.Cut(base, "."); {
		case slices.Contains([]string{"problem.xml", "init.yml", "task.yaml", "info.toml", "config.yaml", "config.yml"}, base):
			r.warnf("%s belongs to a format that is not supported, so its limits and scoring do not apply", file)
		case !isSource(file) || r.Interactor != nil:
		case stem == "interactor":
			r.warnf("%s is not used unless --interactor names it", file)
		case r.Checker == nil && slices.Contains([]string{"checker", "check", "chk", "spj"}, stem):
			r.warnf("%s is not used unless --checker names it", file)
		}
	}
}

func isSource(file string) bool { return lang.SpeedRank(file) >= 0 }

// fixedCases makes a case of each test. It opens every file now, so that one
// that cannot be read stops nothing half way.
func (r *reader) fixedCases(tests []test) ([]judge.Case, error) {
	var cases []judge.Case
	for _, t := range tests {
		for _, file := range slices.DeleteFunc([]string{t.input, t.answer}, func(file string) bool { return file == "" }) {
			opened, err := r.open(file)
			if err != nil {
				return nil, err
			}
			opened.Close()
		}
		cases = append(cases, judge.Case{Name: t.input, Load: func(_ context.Context, _ *judge.Worker, c *judge.Case) (err error) {
			if c.Input, err = r.text(t.input); err == nil && t.answer != "" {
				c.Answer, err = r.text(t.answer)
			}
			return err
		}})
	}
	return cases, nil
}

// useOnly is for a problem that knows no answers but its own cases'. A saved
// input is then of use only as one of those, to be run first.
func (r *reader) useOnly(cases []judge.Case) {
	r.problem.Cases = func(uint64) iter.Seq[judge.Case] { return slices.Values(cases) }
	r.problem.WhyNotShrunk = "only the problem's own tests have answers"
	var index sync.Once
	known := map[[sha256.Size]byte]judge.Case{}
	r.problem.Revive = func(ctx context.Context, w *judge.Worker, saved *judge.Case) error {
		index.Do(func() {
			for _, c := range slices.Backward(cases) {
				// The context may end with this one case, and the index outlives it.
				if loaded := c; c.Load(context.WithoutCancel(ctx), w, &loaded) == nil {
					known[sha256.Sum256(loaded.Input)] = c
				}
			}
		})
		c, found := known[sha256.Sum256(saved.Input)]
		if !found {
			return judge.Illegal{Why: "it is none of the problem's tests, so its answer is unknown"}
		}
		saved.Tag = c.Tag
		return c.Load(ctx, w, saved)
	}
}
