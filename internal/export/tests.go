package export

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/judge"
	proc "example.com/simpan/internal/program/run"
)

const (
	seed = 1
	// A subtask keeps this many of its largest cases, and as many of the others.
	keptOfSubtask = 12
)

// planner draws tests from the judge's own planned cases.
type planner struct {
	problem *judge.Problem
	worker  judge.Worker
	used    map[string]bool // inputs; contest systems frown on a repeated one
}

func (b *builder) addTests(ctx context.Context) error {
	problem, err := b.game.Problem()
	if err != nil {
		return err
	}
	p := &planner{problem: problem, used: map[string]bool{}}
	defer p.worker.Close()
	cases, err := p.planned(ctx, seed)
	if err != nil {
		return err
	}
	samples := len(b.contest.Samples)
	if b.contest.Interactive == nil { // or else the sample is a conversation
		b.addGroup("data/sample", p.use(cases[:samples]))
	}
	if len(b.subtasks) == 0 {
		b.addGroup("data/secret", p.use(cases[samples:]))
		return nil
	}
	return b.addSubtasks(ctx, p, samples)
}

// addSubtasks gives each subtask tests from a seed of its own, since the format
// can share a test between groups only by a link, which a zip does not keep.
func (b *builder) addSubtasks(ctx context.Context, p *planner, samples int) error {
	total := 0.0
	for i, subtask := range b.subtasks {
		own := seed + uint64(i) + 1
		cases, err := p.planned(ctx, own)
		if err != nil {
			return err
		}
		cases = slices.DeleteFunc(cases[samples:], func(c judge.Case) bool { return !subtask.Fits(c.Input) })
		for random := judge.NewRandom(own); len(cases) > 2*keptOfSubtask; {
			drop := random.IntN(len(cases) - keptOfSubtask) // the plan ends with its largest
			cases = slices.Delete(cases, drop, drop+1)
		}
		dir := fmt.Sprintf("data/secret/subtask%02d", i+1)
		b.addGroup(dir, p.use(cases))
		b.addf(dir+"/testdata.yaml", "on_reject: break\naccept_score: %g\nrange: 0 %[1]g\ngrader_flags: min\n", subtask.Points)
		total += subtask.Points
	}
	b.addf("data/testdata.yaml", "on_reject: continue\nrange: 0 %g\ngrader_flags: ignore_sample\n", total)
	b.addf("data/sample/testdata.yaml", "accept_score: 0\nrange: 0 0\ngrader_flags: first_error\n")
	b.addf("data/secret/testdata.yaml", "grader_flags: first_error accept_if_any_accepted\n")
	return nil
}

// planned returns the cases that always run, loaded and with their answers.
func (p *planner) planned(ctx context.Context, seed uint64) (cases []judge.Case, err error) {
	for c := range p.problem.Cases(seed) {
		if c.Optional {
			break
		}
		if c.Load != nil {
			if err := c.Load(ctx, &p.worker, &c); err != nil {
				return nil, err
			}
		}
		if reference := p.problem.Reference; reference != nil {
			run, err := p.worker.Run(ctx, reference, proc.Request{Stdin: c.Input})
			if err == nil && !run.OK() {
				err = &judge.Fault{Role: "reference", Program: reference, Run: run, Input: c.Input}
			}
			if err != nil {
				return nil, judge.RefereeError{Err: err}
			}
			c.Answer = run.Stdout
		}
		cases = append(cases, c)
	}
	return cases, ctx.Err()
}

// use returns the cases whose inputs have not been used yet.
func (p *planner) use(cases []judge.Case) (fresh []judge.Case) {
	for _, c := range cases {
		if !p.used[string(c.Input)] {
			p.used[string(c.Input)], fresh = true, append(fresh, c)
		}
	}
	return fresh
}

// addGroup names each test for its intent. An interactive one has an empty answer.
func (b *builder) addGroup(dir string, cases []judge.Case) {
	for i, c := range cases {
		words := strings.FieldsFunc(strings.ToLower(c.Name), func(r rune) bool {
			return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
		})
		stem := fmt.Sprintf("%s/%03d-%s", dir, i+1, strings.Join(words, "-"))
		b.add(stem+".in", c.Input)
		b.add(stem+".ans", c.Answer)
		b.Tests++
	}
}
