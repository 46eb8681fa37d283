package judge

// The ICPC format's default grader: each group makes one result of its members'.

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// testResult is how a test went. Its verdict is empty if it did not run.
type testResult struct {
	verdict Verdict
	points  *float64 // a checker's own
}

// grade is the result of a test or a group, within its parent.
type grade struct {
	verdict Verdict // empty if nothing ran
	points  float64
	cases   int
	failure Verdict // of the first test that failed, whatever the grader makes of it
}

func (r testResult) gradeIn(g *problem.Group) grade {
	switch {
	case r.verdict == "":
		return grade{}
	case r.verdict != AC:
		return grade{r.verdict, g.RejectScore, 1, r.verdict}
	}
	return grade{verdict: AC, points: *cmp.Or(r.points, &g.AcceptScore), cases: 1}
}

// gradeGroup asks for its tests' results in order, and for none after a
// rejection has ended their group.
func gradeGroup(g *problem.Group, resultOf func(test string) testResult) grade {
	var grades []grade
	for _, m := range g.Members {
		var one grade
		if m.Group == nil {
			one = resultOf(m.Test).gradeIn(g)
		} else {
			one = gradeGroup(m.Group, resultOf)
		}
		ends := g.BreakOnReject && one.verdict != "" && one.verdict != AC
		if m.Group == nil || !m.Group.Ignored || ends { // the last result always counts
			grades = append(grades, one)
		}
		if ends {
			break
		}
	}
	return combine(g.Grading, grades)
}

func combine(g problem.Grading, grades []grade) (whole grade) {
	worstLast := []Verdict{AC, WA, OLE, IDLE, TLE, MLE, RTE}
	var points []float64
	whole.verdict = AC
	accepted := g.AlwaysAccept
	for _, one := range grades {
		if worse := slices.Index(worstLast, one.verdict) > slices.Index(worstLast, whole.verdict); worse && (!g.FirstError || whole.verdict == AC) {
			whole.verdict = one.verdict
		}
		accepted = accepted || g.AcceptIfAny && one.verdict == AC
		points = append(points, one.points)
		whole.points, whole.cases, whole.failure = whole.points+one.points, whole.cases+one.cases, cmp.Or(whole.failure, one.failure)
	}
	if whole.cases == 0 {
		return grade{}
	}
	if accepted {
		whole.verdict = AC
	}
	switch g.Total {
	case "avg":
		whole.points /= float64(len(points))
	case "min":
		whole.points = slices.Min(points)
	case "max":
		whole.points = slices.Max(points)
	}
	return whole
}

// best returns the most that a group gives: what it states, or else what it
// gives when every test is accepted.
func best(g *problem.Group) float64 {
	if g.MaxScore != nil {
		return *g.MaxScore
	}
	return gradeGroup(g, func(string) testResult { return testResult{verdict: AC} }).points
}

// grader is the scorer for a tree of groups.
type grader struct {
	root    *problem.Group
	results map[string]testResult
	// wanted holds the tests that no failure has cut off; nil when out of date.
	wanted map[string]bool
}

func (s *grader) record(t *Trial) {
	if t.Case.Test == nil || t.Case.Optional {
		return // only the problem's own tests have points
	}
	if t.Verdict != AC {
		s.wanted = nil
	}
	if before := s.results[t.Case.Test.Name].verdict; before == "" || before == AC { // a saved case runs twice
		s.results[t.Case.Test.Name] = testResult{t.Verdict, t.Points}
	}
}

func (s *grader) wants(c problem.Case) bool {
	if s.wanted == nil {
		s.wanted = map[string]bool{}
		gradeGroup(s.root, func(test string) testResult {
			s.wanted[test] = true
			// One that is yet to run may well be accepted.
			return cmp.Or(s.results[test], testResult{verdict: AC})
		})
	}
	return c.Test != nil && s.wanted[c.Test.Name]
}

func (s *grader) score() Score {
	reached := map[string]testResult{}
	whole := gradeGroup(s.root, func(test string) testResult {
		reached[test] = s.results[test]
		return reached[test]
	})
	score := Score{Points: whole.points, Max: max(whole.points, best(s.root))}
	score.Forfeited = whole.verdict != AC && whole.points != 0
	var list func(parent *problem.Group)
	list = func(parent *problem.Group) {
		for _, m := range parent.Members {
			switch g := m.Group; {
			case g == nil:
			case parent == s.root && !slices.ContainsFunc(g.Members, func(m problem.Member) bool { return m.Group == nil }):
				list(g) // the subtasks are the folders in secret
			default:
				one := gradeGroup(g, func(test string) testResult { return reached[test] })
				row := GroupScore{Name: msg.Verbatim(g.Name), Cases: one.cases, Verdict: cmp.Or(one.failure, one.verdict)}
				if !g.Ignored {
					row.Points, row.Max = one.points, max(one.points, best(g))
				}
				score.Groups = append(score.Groups, row)
			}
		}
	}
	list(s.root)
	return score
}
