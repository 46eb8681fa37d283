package problem

import (
	"cmp"
	"math"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// Override lays what the user's flags say over a game's or a folder's own.
func (s *Spec) Override(flags *Spec) {
	s.ExactLimits, s.Encoding = flags.ExactLimits, flags.Encoding
	s.Warnings = append(s.Warnings, flags.Warnings...)
	if flags.Include != nil {
		s.Include = flags.Include
	}
	if flags.Rules() {
		s.Checker = flags.Checker
	}
	s.InputFile, s.OutputFile = cmp.Or(flags.InputFile, s.InputFile), cmp.Or(flags.OutputFile, s.OutputFile)
	s.Validator = cmp.Or(flags.Validator, s.Validator)
	if flags.Reference != nil {
		s.Reference, s.FastReference = flags.Reference, false
	}
	if s.Reference != nil {
		s.Reference.InputFile, s.Reference.OutputFile = s.InputFile, s.OutputFile
	}
	if len(flags.Generators) > 0 {
		s.Generators = flags.Generators
	}
	if flags.Interactor != nil {
		s.Interactor, s.Reference = flags.Interactor, nil
	}
	s.TakeTolerance(flags.Comparison)
	s.Choose(flags.Chosen)
}

// TakeTolerance lays a comparison's tolerance, if it has one, over every test's.
func (s *Spec) TakeTolerance(from Comparison) {
	if !from.Numbers {
		return
	}
	s.Comparison.takeTolerance(from)
	for _, test := range s.Tests {
		if test.Comparison != nil {
			test.Comparison.takeTolerance(from)
		}
	}
}

// KeepOnly makes one test all that is run.
func (s *Spec) KeepOnly(test Test) {
	s.Samples, s.Tests, s.Generators, s.Sizes, s.Groups, s.Subtasks = nil, []Test{test}, nil, nil, nil, nil
	s.Smallest, s.RandomCases = 0, 0
}

// Rules reports whether s has a checker, an interactor, a tolerance or a Choice. From
// flags, any one of them takes the place of the problem's own checker.
func (s *Spec) Rules() bool {
	return s.Checker != nil || s.Interactor != nil || s.Comparison.Numbers || s.Chosen != Choice{}
}

func (c *Comparison) takeTolerance(from Comparison) {
	c.Numbers, c.Absolute, c.Relative = true, from.Absolute, from.Relative
	if c.Spacing == BaekjoonSpacing { // which is not for problems with a checker
		c.Spacing = AnySpacing
	}
}

// SetTolerance lets numbers be off by so much, absolutely or relatively. Zero compares them as text.
func (s *Spec) SetTolerance(tolerance float64) {
	s.Comparison = Comparison{Numbers: tolerance > 0, Absolute: tolerance, Relative: tolerance}
	if tolerance < 1 {
		return
	}
	meant := 6.0
	if tolerance >= 100 { // most likely the exponent has lost its minus sign
		meant = math.Round(math.Log10(tolerance))
	}
	s.Warnings = append(s.Warnings, msg.New("compare:huge-tolerance", tolerance, meant))
}

// Complete makes a whole problem of flags that name some inputs.
func (s *Spec) Complete() {
	s.Limits = run.Limits{CPU: cmp.Or(s.Limits.CPU, 2*time.Second), Memory: cmp.Or(s.Limits.Memory, 256<<20)}
	if len(s.Tests) == 0 {
		s.PlanHunt()
	}
}

// PlanHunt says how long the Generators or the Shape go on making inputs.
func (s *Spec) PlanHunt() {
	s.RandomCases, s.Deadline = 1000, 20*time.Second
	if len(s.Generators) == 0 {
		s.RandomCases = 3000
	}
}
