package folder

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"time"

	"golang.org/x/sync/errgroup"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/stress"
)

const metadataFile = "metadata.yaml"

// How long a hunt with a problem's generators goes on by default.
const (
	generatedCases = 300
	huntDeadline   = 20 * time.Second
)

type metadata struct {
	TimeLimitMS   float64           `yaml:"timeLimitMs"`
	MemoryLimitMB float64           `yaml:"memoryLimitMb"`
	SpecialJudge  bool              `yaml:"isSpecialJudge"`
	OutputOnly    bool              `yaml:"outputOnly"`
	Dialects      map[string]string `yaml:"codes"`
	Title         unused            `yaml:"title"`
	ExternalLink  unused            `yaml:"externalLink"`
	Authors       unused            `yaml:"authors"`
}

// dialects says, or else is empty, that the metadata's choices of compiler do not apply.
func (m metadata) dialects() string {
	var asked []string
	for _, file := range slices.Sorted(maps.Keys(m.Dialects)) {
		asked = append(asked, m.Dialects[file]+" for "+file)
	}
	if len(asked) == 0 {
		return ""
	}
	return fmt.Sprintf("%s asks for %s, but codes is not supported: a program's extension alone decides how it is built", metadataFile, named(asked))
}

func (r *reader) isTestcaseAC() bool {
	// Other tools use the name too, so look inside.
	if text, _ := r.text(metadataFile); bytes.Contains(text, []byte("timeLimitMs")) {
		return true
	}
	// Beside nothing but tests, corrected.py is a learner's own and no reference.
	signs := slices.Concat(r.sources("correct_"), r.sources("correct."), r.sources("validator."), r.sources("generator"))
	return len(r.sources("correct")) > 0 && (len(signs) > 0 || r.has(metadataFile))
}

// sources returns the programs at the top whose names begin with prefix.
func (r *reader) sources(prefix string) []string {
	return r.matching(func(file string) bool {
		return strings.HasPrefix(file, prefix) && isSource(file) && !strings.Contains(file, "/")
	})
}

// kit holds the programs of a testcase.ac problem.
type kit struct {
	reference                                 *judge.Program
	validator, checker, generators, singlegen []*judge.Program
}

func (r *reader) readTestcaseAC(ctx context.Context) error {
	meta, err := r.readMetadata()
	if err != nil {
		return err
	}
	k, err := r.buildKit(ctx)
	if dialects := meta.dialects(); dialects != "" && err != nil {
		err = fmt.Errorf("%w\n%s", err, dialects)
	} else if dialects != "" {
		r.warnf("%s", dialects)
	}
	if err != nil {
		return err
	}
	p := r.problem
	rules := judge.TokenRules{AnyLines: true} // as the site compares
	p.Reference, p.Checker, p.Interactor = k.reference, r.usersChecker(rules), r.Interactor
	switch {
	case p.Checker != nil || p.Interactor != nil:
	case len(k.checker) > 0:
		p.Checker = trimming(judge.RunChecker(k.checker[0]))
	default:
		p.Checker = rules.Checker()
		if meta.SpecialJudge {
			r.warnf("the problem has several right answers and no checker, so a right program may get WA; give --checker, or --tolerance for real numbers")
		}
	}
	if k.reference != nil {
		// It is a solution, not a brute force, but it was timed on another machine.
		p.ReferenceTime = 2 * k.reference.Language.Allow(p.Limits).CPU
	}
	cases, err := r.plannedCases(k, meta)
	if err != nil {
		return err
	}
	if len(cases)+len(k.generators) == 0 {
		return r.noTests("fixed inputs or generators")
	}
	p.Name = fmt.Sprintf("%s (testcase.ac problem: %s)", r.shown, k.describe(len(cases)))
	if k.reference == nil && r.Interactor == nil {
		r.useOnly(cases)
	} else {
		r.useKit(k, cases)
	}
	return nil
}

func (r *reader) readMetadata() (meta metadata, err error) {
	if err := r.readYAML(metadataFile, &meta, true); err != nil {
		return meta, err
	}
	cpu, errTime := duration("timeLimitMs", meta.TimeLimitMS, time.Millisecond)
	memory, errMemory := megabytes("memoryLimitMb", meta.MemoryLimitMB)
	if err := cmp.Or(errTime, errMemory); err != nil {
		return meta, r.errorf(metadataFile, "%w", err)
	}
	r.setLimits(run.Limits{CPU: cpu, Memory: memory}, statesNoTime)
	return meta, nil
}

// buildKit builds side by side, as each program with testlib.h takes seconds.
func (r *reader) buildKit(ctx context.Context) (*kit, error) {
	k := new(kit)
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(runtime.GOMAXPROCS(0))
	buildAll := func(prefix string) []*judge.Program {
		files := r.sources(prefix)
		programs := make([]*judge.Program, len(files))
		for i, file := range files {
			group.Go(func() (err error) {
				programs[i], err = r.build(ctx, file)
				return err
			})
		}
		return programs
	}
	if r.Checker == nil && r.Tolerance == 0 && r.Interactor == nil {
		k.checker = buildAll("checker.")
	}
	if len(r.sources("correct")) == 0 && r.Interactor == nil {
		r.warnf("the problem has no reference (correct*), so only its inputs with answers are run")
		return k, group.Wait()
	}
	k.validator, k.generators, k.singlegen = buildAll("validator."), buildAll("generator"), buildAll("singlegen")
	if r.Interactor == nil {
		group.Go(func() (err error) {
			k.reference, err = r.buildReference(ctx)
			return err
		})
	}
	return k, group.Wait()
}

// buildReference takes the first that builds, trying the faster languages first.
func (r *reader) buildReference(ctx context.Context) (*judge.Program, error) {
	files := r.sources("correct")
	slices.SortStableFunc(files, func(a, b string) int { return lang.SpeedRank(a) - lang.SpeedRank(b) })
	var errs []error
	for i, file := range files {
		program, err := r.build(ctx, file)
		if err == nil {
			if i > 0 {
				r.warnf("%s cannot be built here, so %s is the reference", named(files[:i]), file)
			}
			return program, nil
		}
		errs = append(errs, err)
	}
	return nil, fmt.Errorf("no reference can be built: %w", errors.Join(errs...))
}

// plannedCases returns the samples, the other fixed inputs, and those that are
// kept as programs for their size.
func (r *reader) plannedCases(k *kit, meta metadata) ([]judge.Case, error) {
	data := r.matching(func(file string) bool { return !strings.HasPrefix(file, "singlegen") })
	tests := r.pairFiles(data)
	for _, file := range data {
		paired := slices.ContainsFunc(tests, func(t test) bool { return t.input == file || t.answer == file })
		if strings.HasPrefix(file, "testcase") && !strings.Contains(file, "/") && !strings.Contains(file, ".out") && !isSource(file) && !paired {
			tests = append(tests, test{input: file})
		}
	}
	order := func(t test) string { return strings.Replace(t.input, "sample", "\x00", 1) }
	slices.SortFunc(tests, func(a, b test) int { return natural(order(a), order(b)) })
	if k.reference == nil {
		tests = r.answered(tests)
	}
	cases, err := r.fixedCases(tests)
	for _, generator := range k.singlegen {
		cases = append(cases, r.singleCase(generator))
	}
	if meta.OutputOnly && k.reference != nil {
		cases = append(cases, judge.Case{Name: "the empty input"})
	}
	return cases, err
}

func (r *reader) singleCase(generator *judge.Program) judge.Case {
	c := judge.Generated(generator)
	if generate, answer := c.Load, generator.Name+".out"; r.has(answer) {
		c.Load = func(ctx context.Context, w *judge.Worker, c *judge.Case) (err error) {
			if c.Answer, err = r.text(answer); err != nil {
				return err
			}
			return generate(ctx, w, c)
		}
	}
	return c
}

// useKit lets the generators take turns after the planned cases.
func (r *reader) useKit(k *kit, planned []judge.Case) {
	p := r.problem
	if p.WhyNotShrunk = "the problem has no validator to tell whether a smaller input is legal"; len(k.validator) > 0 {
		p.Validator, p.Shrinker = judge.RunValidator(k.validator[0], 0), stress.TextShrinker()
	}
	if len(k.generators) == 0 {
		p.Cases = func(uint64) iter.Seq[judge.Case] { return slices.Values(planned) }
		return
	}
	p.OptionalCases, p.Deadline = generatedCases, huntDeadline
	p.Cases = func(seed uint64) iter.Seq[judge.Case] {
		random, turn := judge.NewRandom(seed), -1
		return judge.Endless(planned, func() judge.Case {
			turn++
			return judge.Seeded(k.generators[turn%len(k.generators)], random)
		})
	}
}

func (k *kit) describe(planned int) string {
	parts := []string{plain.Count(planned, "fixed test"), plain.Count(len(k.generators), "generator")}
	for _, program := range slices.Concat([]*judge.Program{k.reference}, k.validator, k.checker) {
		if program != nil {
			parts = append(parts, path.Base(program.Name))
		}
	}
	return strings.Join(parts, ", ")
}

// trimming shows a checker its texts as that site does: with no blanks at the
// end of a line or of the whole. Its checkers may count on that.
func trimming(check judge.Checker) judge.Checker {
	trim := func(text []byte) []byte {
		lines := bytes.Split(bytes.TrimRight(text, " \t\r\n"), []byte("\n"))
		for i, line := range lines {
			lines[i] = bytes.TrimRight(line, " \t\r")
		}
		return bytes.Join(lines, []byte("\n"))
	}
	return func(ctx context.Context, w *judge.Worker, c judge.Case, output []byte) (judge.Ruling, error) {
		c.Answer = trim(c.Answer)
		return check(ctx, w, c, trim(output))
	}
}
