package problem_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// plan describes the first cases, with a question mark after each that is Optional.
func plan(t *testing.T, p problem.Planner, count int) string {
	t.Helper()
	var err error
	if p.Shape, err = p.Spec.Shape.Parse(); err != nil {
		t.Fatal(err)
	}
	var cases []string
	for c := range p.Cases(1) {
		name := c.Name.String()
		switch {
		case name == "":
			name = c.Generator.Name
		case c.From == problem.Loaded && len(c.Input) > 0:
			name = strings.TrimSpace(string(c.Input))
		}
		if c.Optional {
			name += "?"
		}
		cases = append(cases, name)
		if len(cases) == count {
			break
		}
	}
	return strings.Join(cases, " | ")
}

func TestTheOrderOfCases(t *testing.T) {
	digit := &problem.Shape{Source: "n: 1..9"}
	builtin := []problem.Program{{Builtin: "cases:cardgame.uniform"}, {Builtin: "cases:cardgame.all-equal"}}
	series := func(*rand.Rand) []problem.Case { return []problem.Case{{Name: msg.Verbatim("series")}} }
	for want, p := range map[string]problem.Planner{
		"sample 1 | 1 | 2 | a.in | series | uniform, size 4 | all equal, size 4 | uniform, size 9 | all equal, size 9": {
			Series: series, Spec: &problem.Spec{
				Samples: []problem.Test{{}}, Tests: []problem.Test{{Name: "a.in"}}, Shape: digit, Smallest: 2, Generators: builtin, Sizes: []int{4, 9},
			},
		},
		"a.in | g? | h? | g? | h? | g? | h? | g? | h? | g?": {Spec: &problem.Spec{
			Tests: []problem.Test{{Name: "a.in"}}, Generators: []problem.Program{{Name: "g"}, {Name: "h"}}, RandomCases: 1,
		}},
		"sample 1": {Spec: &problem.Spec{Samples: []problem.Test{{}}, Shape: digit, RandomCases: 1}}, // the rest are aimed
	} {
		if got := plan(t, p, 10); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func TestFlagsReplaceOnlyWhatTheyName(t *testing.T) {
	own, users := &problem.Checker{Protocol: problem.ICPC}, &problem.Checker{Protocol: problem.Testlib}
	overridden := func(flags problem.Spec) *problem.Spec {
		s := &problem.Spec{Checker: own, Reference: new(problem.Program), Tests: []problem.Test{{Comparison: &problem.Comparison{AnyCase: true}}}}
		s.Override(&flags)
		return s
	}
	if s := overridden(problem.Spec{}); s.Checker != own || s.Reference == nil {
		t.Errorf("no flags: %+v", s)
	}
	if s := overridden(problem.Spec{Checker: users}); s.Checker != users || s.Reference == nil {
		t.Errorf("a checker: %+v", s)
	}
	if s := overridden(problem.Spec{Interactor: users}); s.Interactor != users || s.Checker != nil || s.Reference != nil {
		t.Errorf("an interactor: %+v", s)
	}
	s := overridden(problem.Spec{Comparison: problem.Comparison{Numbers: true, Absolute: 0.5}})
	if want := (problem.Comparison{AnyCase: true, Numbers: true, Absolute: 0.5}); s.Checker != nil || *s.Tests[0].Comparison != want {
		t.Errorf("a tolerance: %+v", s)
	}
}
