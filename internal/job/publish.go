package job

// Exporting a user's own problem.

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// publisher makes one package.
type publisher struct {
	Export
	prepared
	emit func(Event)

	// frozen is the problem as it is published.
	frozen problem.Spec
	right  *problem.Program
	caught []submission
	// names are those taken by submissions, and notes are for the user.
	names map[string]bool
	notes []msg.Message
}

// A submission is a program's files, by their paths in its verdict's folder.
type submission struct {
	shown string
	files []problem.File
}

func (j Export) publish(ctx context.Context, emit func(Event)) (*icpc.Package, []msg.Message, error) {
	var err error
	if j.Flags.Inputs, err = j.Flags.Inputs.hold(emit); err != nil { // it is read twice
		return nil, nil, err
	}
	opened, err := j.Flags.prepareFolder(ctx, j.Problem, emit)
	if err != nil {
		return nil, nil, err
	}
	defer opened.close()
	p := &publisher{Export: j, prepared: opened, emit: emit, names: map[string]bool{}}
	for _, step := range []func(context.Context) error{p.describe, p.catch, p.addTests, p.rehearse} {
		if err := step(ctx); err != nil {
			return nil, nil, cmp.Or(ctx.Err(), err)
		}
	}
	return icpc.Export(&p.frozen), p.notes, nil
}

func (p *publisher) notef(id msg.ID, args ...any) { p.notes = append(p.notes, msg.New(id, args...)) }

func (p *publisher) options(program, programs int) judge.Options {
	return judge.Options{Seed: p.Seed, OnProgress: func(progress judge.Progress) { p.emit(Judging{program, programs, progress}) }}
}

// describe refuses a problem that a contest system could not judge, and gathers all but tests and submissions.
func (p *publisher) describe(ctx context.Context) error {
	s, f := p.Spec, p.folder
	p.right = s.Reference
	if files := f.References(); s.Interactor != nil && len(files) > 0 {
		p.right = f.Program(files[0])
	}
	switch {
	case icpc.Holds(f):
		return f.Errorf(".", "export:is-package")
	case s.Calls != nil:
		return f.Errorf(".", "export:function")
	case p.right == nil:
		return f.Errorf(".", "export:no-reference")
	case s.SeveralAnswers && s.Checker == nil && s.Interactor == nil:
		return f.Errorf(".", "export:no-checker")
	case s.InputFile != "" || s.OutputFile != "":
		return f.Errorf(".", "export:files")
	}
	if s.Comparison.Spacing != problem.ExactSpacing {
		s.Comparison.Spacing = problem.AnySpacing // as the package's will be
	}
	absolute, _ := filepath.Abs(f.Shown) // it has been listed
	statement := icpc.Statement{Title: f.Name, Name: stem(absolute), URL: f.URL}
	described, err := p.Flags.Inputs.over(f)
	if err == nil && !described.Statement.IsZero() {
		statement.Text, err = described.Statement.readShort(p.emit, msg.Message{}, maxStatement)
	} else {
		p.notef("export:no-statement")
	}
	if err != nil {
		return err
	}
	p.frozen = problem.Spec{Comparison: s.Comparison, Checker: s.Checker, Interactor: s.Interactor}
	p.frozen.Limits = run.Limits{CPU: cmp.Or(s.ExactLimits.CPU, s.Limits.CPU), Memory: cmp.Or(s.ExactLimits.Memory, s.Limits.Memory)}
	for _, warning := range s.Warnings {
		p.notef("export:warning", warning)
	}
	if s.Shape != nil && len(s.Shape.Doubts) > 0 {
		p.notef("export:doubts", msg.Join("\n    ", s.Shape.Doubts...))
	}
	p.frozen.Publication, err = icpc.Publish(ctx, s, statement)
	return err
}

func stem(file string) string { return strings.TrimSuffix(filepath.Base(file), filepath.Ext(file)) }

func (p *publisher) submission(ctx context.Context, program *problem.Program) (_ submission, name string, err error) {
	plain := cmp.Or(icpc.PlainName(stem(program.Path)), "program")
	name = plain
	for n := 2; p.names[name]; n++ {
		name = fmt.Sprintf("%s-%d", plain, n)
	}
	p.names[name] = true
	files, err := icpc.Submission(ctx, p.Spec, program, name)
	return submission{cmp.Or(program.Shown, program.Path), files}, name, err
}

// catch hunts for each wrong program's smallest failing input. Those come first among the secret tests.
func (p *publisher) catch(ctx context.Context) error {
	var wrong []*problem.Program
	for _, file := range p.folder.Sources("wrong", "rejected") {
		wrong = append(wrong, p.folder.Program(file))
	}
	for _, file := range p.Wrong {
		if !slices.ContainsFunc(wrong, func(known *problem.Program) bool { return known.Path == filepath.Clean(file) }) {
			wrong = append(wrong, &problem.Program{Source: build.Source{Path: filepath.Clean(file)}})
		}
	}
	p.Share()
	for i, program := range wrong {
		filed, name, err := p.submission(ctx, program)
		if err != nil {
			return err
		}
		report, err := p.BuildAndJudge(ctx, program.Source, p.options(i+1, len(wrong)))
		if err != nil || ctx.Err() != nil {
			return cmp.Or(ctx.Err(), err)
		}
		switch f := report.Failure; {
		case report.Verdict == judge.CE:
			p.notef("export:not-built", filed.shown)
		case f == nil:
			p.notef("export:not-caught", filed.shown, msg.New("count:case", report.Cases))
		case f.Case.Answer == nil && p.Reference != nil:
			p.notef("export:not-answered", filed.shown, f.Verdict)
		default:
			f.Case.Name = msg.Verbatim("catches-" + name)
			test, err := p.exactTest(ctx, f.Case)
			if err != nil {
				return err
			}
			p.frozen.Tests, p.caught = append(p.frozen.Tests, test), append(p.caught, filed)
		}
	}
	return nil
}

// exactTest spaces a case as the package's validators demand.
func (p *publisher) exactTest(ctx context.Context, c problem.Case) (problem.Test, error) {
	var w judge.Worker
	defer w.Close()
	input, err := p.Exact(ctx, &w, c.Name.String(), c.Input)
	if errors.As(err, new(*judge.HelperError)) {
		err = judge.RefereeError{Err: err}
	} else if err != nil {
		err = msg.Errorf("export:illegal-test", c.Name, err)
	}
	answer := strings.ReplaceAll(string(c.Answer), "\r\n", "\n")
	if answer != "" && !strings.HasSuffix(answer, "\n") && p.Spec.Comparison.Spacing != problem.ExactSpacing {
		answer += "\n"
	}
	name := c.Name.String()
	if c.Test != nil && name == c.Test.Name {
		name = stem(name)
	}
	return problem.Test{Name: name, Input: problem.File{Data: input}, Answer: &problem.File{Data: []byte(answer)}}, err
}

func (p *publisher) addTests(ctx context.Context) error {
	drawn, err := p.DrawTests(ctx, p.options(1, 1))
	if err != nil {
		return err
	}
	s, first := &p.frozen, len(p.frozen.Tests)
	for i, c := range slices.Concat(drawn.Own, drawn.Generated) {
		test, err := p.exactTest(ctx, c)
		if err != nil {
			return err
		}
		isNamedSample := func(word string) bool { return strings.Contains(strings.ToLower(test.Name), word) }
		if i < len(p.Spec.Samples) || i < len(drawn.Own) && slices.ContainsFunc([]string{"sample", "example", "예제"}, isNamedSample) {
			s.Samples = append(s.Samples, test)
		} else {
			s.Tests = append(s.Tests, test)
		}
	}
	if rest := s.Tests[first:]; len(s.Samples) == 0 && len(rest) > 1 && s.Interactor == nil {
		const telling = 5 // the very smallest inputs show too little
		at := first
		if len(drawn.Own) == 0 {
			at += min(telling, len(rest)-1)
		}
		s.Samples = []problem.Test{s.Tests[at]}
		s.Tests = slices.Delete(s.Tests, at, at+1)
	}
	if drawn.Unanswered > 0 {
		p.notef("export:slow-reference", drawn.Unanswered)
	}
	if drawn.Unkept > 0 {
		p.notef("export:too-large", drawn.Unkept)
	}
	isSecret := func(t problem.Test) bool {
		return !slices.ContainsFunc(s.Samples, func(sample problem.Test) bool { return slices.Equal(sample.Input.Data, t.Input.Data) })
	}
	if !slices.ContainsFunc(s.Tests, isSecret) {
		return p.folder.Errorf(".", "export:no-secret")
	}
	return nil
}
