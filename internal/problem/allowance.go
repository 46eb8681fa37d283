package problem

import (
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

// Allowances are what a problem's own judge adds to its limits for slow
// languages. The zero Allowances leave it to the table of languages.
type Allowances struct {
	// ByLanguage, keyed by a language's ID, replaces the table's, unless the user chose that.
	ByLanguage map[string]lang.Allowance
	// A limit that is Fixed is the same in every language.
	FixedTime, FixedMemory bool
}

// LimitsFor returns the problem's limits for a language, before the user's ExactLimits.
func (s *Spec) LimitsFor(language lang.Language) run.Limits {
	if own, found := s.Allowances.ByLanguage[language.ID]; found && !language.UsersAllowance {
		language.Allowance = own
	}
	limits := language.Allow(s.Limits)
	if s.Allowances.FixedTime {
		limits.CPU = s.Limits.CPU
	}
	if s.Allowances.FixedMemory {
		limits.Memory = s.Limits.Memory
	}
	return limits
}
