package judge

import (
	"math"
	"slices"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Report is the outcome of judging one program.
type Report struct {
	Problem  msg.Message
	Program  string
	Language string
	Limits   run.Limits // in force
	Seed     uint64

	Verdict Verdict
	// Of the Cases that ran, so many had different inputs, and so many had their outputs ruled on.
	Cases, Distinct, Checked int
	MaxTime                  time.Duration
	MaxMemory                int64
	Largest                  token.Measurement // the most of each measure among the cases
	Score                    *Score
	Hazards                  []Hazard
	Failure                  *Failure
	// Tests are listed with [Options.All].
	Tests []TestResult
	// Given is the case of a run with [Options.AsGiven].
	Given *Trial
	// Times holds the slowest case at each size, or at sizes that are close, in ascending order.
	Times []Point
	// Shape is the problem's, if it has one.
	Shape *shape.Shape
	// CompilerOutput is set with the verdict CE.
	CompilerOutput msg.Message

	// Warnings concern the program or the problem; Notes, how the run went.
	Warnings, Notes []msg.Message
	// Doubts are lines that a failing input should be checked against, since the shape may have misread them.
	Doubts []msg.Message
	// Interrupted is set if judging was stopped. The Verdict is then empty, unless a case had failed.
	Interrupted bool
	// Repeatable is false if a time limit or a deadline affected the result.
	Repeatable bool
}

// TestResult is how one of the cases that always run went. Unless its output was Checked, AC says only that it ended well.
type TestResult struct {
	Name    msg.Message
	Verdict Verdict
	Checked bool
	Time    time.Duration
}

func (r *Report) interrupt() {
	r.Interrupted, r.Repeatable = true, false
	if r.Failure == nil {
		r.Verdict = ""
	}
}

// count adds a case that ran to the totals.
func (r *Report) count(t *Trial) {
	r.Cases++
	if t.checked {
		r.Checked++
	}
	if !t.warm {
		r.MaxTime, r.MaxMemory = max(r.MaxTime, t.Run.CPU), max(r.MaxMemory, t.Run.PeakMemory)
	}
	r.noteTime(Point{t.size.Length, t.Run.CPU})
	m, s := &r.Largest, t.size
	m.Lines, m.Tokens, m.Bytes = max(m.Lines, s.Lines), max(m.Tokens, s.Tokens), max(m.Bytes, s.Bytes)
	m.Largest, m.Length = max(m.Largest, s.Largest), max(m.Length, s.Length)
}

func (r *Report) noteTime(p Point) {
	step := func(p Point) int { return int(4 * math.Log2(float64(p.Size)+1)) }
	i, found := slices.BinarySearchFunc(r.Times, p, func(a, b Point) int { return step(a) - step(b) })
	if !found {
		r.Times = slices.Insert(r.Times, i, p)
	} else if p.Time > r.Times[i].Time {
		r.Times[i] = p
	}
}

// DescribeSize words a size as it reads after "had".
func DescribeSize(s token.Measurement) msg.Message {
	size := msg.New("judge:size", msg.New("count:token", s.Tokens), msg.New("count:line", s.Lines), msg.Bytes(s.Bytes))
	if s.Largest > 0 {
		return msg.New("judge:size-and-numbers", size, s.Largest)
	}
	return size
}
