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
	if flags.Interactor != nil {
		s.Interactor, s.Reference = flags.Interactor, nil
	}
	if flags.Comparison.Numbers {
		s.Comparison.takeTolerance(flags.Comparison)
		for _, test := range s.Tests {
			if test.Comparison != nil {
				test.Comparison.takeTolerance(flags.Comparison)
			}
		}
	}
}

// Rules reports whether s has a checker, an interactor or a tolerance. From
// flags, any one of them takes the place of the problem's own checker.
func (s *Spec) Rules() bool {
	return s.Checker != nil || s.Interactor != nil || s.Comparison.Numbers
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
	s.Deadline = 20 * time.Second
	if len(s.Tests) > 0 {
		return
	}
	s.RandomCases = 1000
	if len(s.Generators) == 0 {
		s.RandomCases = 3000
	}
}
