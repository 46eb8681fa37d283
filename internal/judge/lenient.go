package judge

import (
	"slices"

	"example.com/simpan/internal/problem"
)

func (p *Problem) comparisonFor(c *problem.Case) problem.Comparison {
	if c.Test != nil && c.Test.Comparison != nil {
		return *c.Test.Comparison
	}
	return p.Spec.Comparison
}

// noteLeniency says so if a wrong answer is one that a more lenient comparison would accept.
func (r *referee) noteLeniency(f *Failure) {
	if f.Verdict != WA || f.Difference == nil {
		return
	}
	if flags := acceptingFlags(r.comparisonFor(&f.Case), f.Case.Answer, f.Run.Stdout); flags != "" && (r.form == nil || flags == "--ignore-case") {
		r.notef("language:would-accept", flags)
	}
}

// acceptingFlags returns the least lenient flags under which an output would pass, or "".
func acceptingFlags(used problem.Comparison, answer, output []byte) string {
	type leniency struct {
		flags   string
		spacing problem.Spacing
		anyCase bool
	}
	leniencies := []leniency{
		{"--ignore-case", used.Spacing, true},
		{"--compare lines", problem.SameLines, used.AnyCase},
		{"--compare tokens", problem.AnySpacing, used.AnyCase},
		{"--compare lines --ignore-case", problem.SameLines, true},
		{"--compare tokens --ignore-case", problem.AnySpacing, true},
	}
	at := slices.IndexFunc(leniencies, func(l leniency) bool {
		used.Spacing, used.AnyCase = l.spacing, l.anyCase
		return compare(used, answer, output).Accepted
	})
	if at < 0 {
		return ""
	}
	return leniencies[at].flags
}
