package judge

// An AC says what it rests on. This file keeps count of what a hunt covered, and words what it did not.

import (
	"bytes"
	"context"
	"crypto/sha256"
	"errors"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape/generate"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

type coverage struct {
	inputs     map[digest]bool
	generators map[*problem.Program]generatorRecord
	// generated holds the first few cases from generator programs, and a failing one.
	generated []problem.Case
	// answer is the first, and answersVary whether any other differed.
	answer      []byte
	answersVary bool
	// fresh counts the runs that could tell whether the input was read.
	fresh, unread int

	illegal, crashes     int
	lastIllegal, tooSlow error
	crash                *HelperError // the reference's first
	undecided            *Trial       // the first output that only a checker could rule on
	// Of a shape's few inputs, so many have had their turn, and so many of those were legal.
	wholeRan, wholeLegal int
	cautioned, expired   bool
}

type generatorRecord struct {
	ran, distinct, failed int
	lastFailure           error
}

func (g generatorRecord) isBroken() bool { return g.ran == 0 && g.failed >= maxBarrenAttempts }

func newCoverage() coverage {
	return coverage{inputs: map[digest]bool{}, generators: map[*problem.Program]generatorRecord{}}
}

// noteHelpers notes why a case was left out or has no answer.
func (c *coverage) noteHelpers(r *referee, t *Trial) {
	switch {
	case t.referenceWasSlow():
		c.tooSlow = t.unanswered
		r.answerable.Missed(t.extents)
		r.referenceMisses.Add(1)
	case t.unanswered != nil:
		if c.crashes++; c.crash == nil {
			c.crash, r.crashedOn = t.unanswered, t.Case
		}
	case t.leftOut == nil, errors.Is(t.leftOut, errUnwanted):
	case errors.As(t.leftOut, new(*generatorError)):
		record := c.generators[t.Case.Generator]
		record.failed, record.lastFailure = record.failed+1, t.leftOut
		c.generators[t.Case.Generator] = record
	case t.Case.Optional:
		c.illegal, c.lastIllegal = c.illegal+1, t.leftOut
	default:
		c.lastIllegal = t.leftOut
		r.warnf("judge:left-out", t.Case.Name, t.leftOut)
	}
	if r.plan == nil || t.Case.Turn == 0 || t.Case.Turn > r.plan.Whole {
		return
	}
	if t.leftOut == nil {
		c.wholeLegal++
	}
	if t.leftOut == nil || errors.As(t.leftOut, new(*IllegalError)) {
		c.wholeRan++
	}
}

func (c *coverage) noteRun(r *referee, t *Trial) {
	sum := sha256.Sum256(t.Case.Input)
	if generator := t.Case.Generator; generator != nil && generator.Builtin == "" {
		record := c.generators[generator]
		if record.ran++; !c.inputs[sum] {
			record.distinct++
		}
		c.generators[generator] = record
		if len(c.generated) < 3 || t.failed() {
			c.generated = append(c.generated, t.Case)
		}
	}
	c.inputs[sum] = true
	r.report.Distinct = len(c.inputs)
	if answer := t.Case.Answer; answer != nil && !c.answersVary {
		c.answersVary = c.answer != nil && !bytes.Equal(c.answer, answer)
		c.answer = answer
	}
	if !t.warm && t.size.Tokens > 0 {
		c.fresh++
		if t.Run.InputUnread {
			c.unread++
		}
	}
	if t.undecided && (c.undecided == nil || t.isDenied() && !c.undecided.isDenied()) {
		c.undecided = t
	}
	for _, warning := range t.Case.Warnings {
		r.report.Warnings = append(r.report.Warnings, msg.About(t.Case.Name, warning))
	}
	if !t.Caveat.IsZero() && !c.cautioned {
		c.cautioned = true
		r.warnf("compare:caveat", r.report.Cases, t.Case.Name, t.Caveat)
	}
}

// conclude says what kept the hunt from covering all that was asked. An error means that there is no verdict.
func (h *hunter) conclude(ctx context.Context) error {
	if err := h.withholdVerdict(); err != nil {
		return err
	}
	h.warnOfHelpers()
	if h.report.Failure == nil {
		h.warnOfSameness()
		h.warnOfGaps()
	}
	if h.fresh > 0 && h.unread == h.fresh {
		h.warnf("coverage:unread")
	}
	if h.scorer != nil && h.report.Cases == h.options.Cases && h.report.Cases < h.countRequired() {
		h.notef("judge:partial-score", msg.New("count:case", h.report.Cases))
	}
	if h.schedule.hurried || h.expired || h.tooSlow != nil {
		h.report.Repeatable = false
	}
	return h.checkSeeding(ctx)
}

func (h *hunter) withholdVerdict() error {
	report := h.report
	var generated int
	var lastFailure error
	for _, record := range h.generators {
		if generated += record.ran; record.failed > 0 {
			lastFailure = record.lastFailure
		}
	}
	switch {
	case report.Failure != nil:
		return nil
	case h.crash != nil && (h.Spec.Reference.Flag != "" || h.crashedOn.From != problem.Loaded || !h.isDerived(h.crashedOn)):
		if report.Checked == 0 {
			return h.crash
		}
		return msg.WithHint(h.crash, msg.New("coverage:passed-the-rest", msg.New("count:case", report.Checked)))
	case lastFailure != nil && generated == 0:
		return lastFailure
	case h.undecided != nil:
		return &UndecidedError{h.undecided}
	case h.tooSlow != nil && report.Checked == 0:
		return msg.Errorf("judge:none-small", h.tooSlow)
	case report.Cases > 0:
		return nil
	case h.lastIllegal != nil:
		return msg.Errorf("judge:none-legal", h.lastIllegal)
	}
	return msg.Errorf("judge:none-tested")
}

// isDerived reports whether a case is simpan's own addition to a problem that has its tests already.
func (r *referee) isDerived(c problem.Case) bool {
	return r.Spec.Shape != nil && r.Spec.Shape.Derived && c.Test == nil && c.Generator == nil
}

func (h *hunter) warnOfHelpers() {
	if h.crash != nil {
		h.warnf("coverage:reference-crashed", h.Reference.Name, msg.New("count:case", h.crashes), ending(h.crash.Run), h.crashedOn.Name,
			display.Quote(string(h.Reference.shown(h.crash.Input))))
	}
	for i := range h.Spec.Generators {
		if record := h.generators[&h.Spec.Generators[i]]; record.failed > 0 {
			failure, _ := errors.AsType[*generatorError](record.lastFailure)
			h.warnf("coverage:generator-failed", msg.New("count:case", record.failed), failure.call, ending(failure.Run))
			h.report.Repeatable = h.report.Repeatable && failure.Run.ExitCode > 0
		}
	}
	switch {
	case h.illegal > h.optionalRan:
		h.warnf("coverage:mostly-illegal", h.illegal, h.illegal+h.optionalRan, h.lastIllegal)
	case h.illegal > 0:
		h.notef("judge:illegal-inputs", h.illegal, h.lastIllegal)
	}
}

func (h *hunter) warnOfSameness() {
	report := h.report
	switch {
	case report.Largest.Tokens == 0 && h.optionalRan > 0 && h.Spec.Interactor == nil:
		h.warnf("judge:all-empty")
	case report.Distinct == 1 && report.Cases > 1:
		h.warnf("coverage:same-inputs", report.Cases)
	}
	for i := range h.Spec.Generators {
		generator := &h.Spec.Generators[i]
		if record := h.generators[generator]; record.ran > 2 && record.distinct <= max(1, record.ran/10) {
			h.warnf("coverage:few-inputs", h.programs[generator].Name, record.ran, record.distinct)
		}
	}
	blank := len(bytes.TrimSpace(h.answer)) == 0
	switch {
	case h.answer == nil || h.answersVary || h.Spec.Interactor != nil || blank && h.Spec.Checker != nil:
	case blank && h.Reference != nil:
		h.warnf("judge:silent-reference", h.Reference.Name)
	case report.Distinct > 1 && report.Checked > 1:
		h.warnf("coverage:same-answers", display.Quote(string(bytes.TrimSpace(h.answer))))
	}
}

func (h *hunter) warnOfGaps() {
	report := h.report
	unchecked := msg.New("count:case", report.Cases-report.Checked)
	switch {
	case h.tooSlow != nil:
		h.warnf("coverage:slow-reference", h.answerable.Describe(), unchecked)
	case report.Checked == 0:
		h.warnf("coverage:unchecked")
	case report.Checked < report.Cases && h.Reference == nil:
		h.warnf("coverage:partly-checked", unchecked)
	}
	if h.plan != nil && report.Largest.Length >= generate.MaxWeight*9/10 {
		h.warnf("coverage:size-cap", generate.MaxWeight)
	}
	whole := h.plan != nil && h.plan.Whole > 0 && h.wholeRan >= h.plan.Whole && !h.Spec.Shape.Derived
	if h.plan != nil && len(report.Doubts) > 0 {
		h.warnf("coverage:doubts", msg.Join("; ", report.Doubts...))
	} else if whole {
		h.notef("coverage:whole", h.wholeLegal)
	}
	switch {
	case whole && h.options.Cases == 0:
	case h.expired:
		h.warnf("coverage:deadline", msg.Duration(h.deadline()), report.Cases, h.total)
	case report.Cases < h.options.Cases:
		h.notef("judge:fewer-cases", report.Cases, h.options.Cases)
	}
}

// checkSeeding runs a generator again, since one that ignores its seed cannot be repeated.
func (h *hunter) checkSeeding(ctx context.Context) error {
	for _, c := range slices.Backward(h.generated) {
		again := problem.Case{From: problem.FromGenerator, Generator: c.Generator, Seed: c.Seed, Fresh: true}
		if err := h.load(ctx, h.workers[0], &again); err == nil && !bytes.Equal(again.Input, c.Input) {
			h.warnf("coverage:unseeded", h.programs[c.Generator].Name)
			h.report.Repeatable = false
			break
		}
	}
	return ctx.Err()
}
