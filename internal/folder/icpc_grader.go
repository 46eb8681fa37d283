package folder

// The format's default grader: each group makes one result of its members'.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
)

// grading is what a group's grader_flags ask for.
type grading struct {
	total              string // sum, avg, min or max
	firstError, always bool
	ifAny              bool
	ignoreSample       bool
}

func parseGrading(flags []string) (grading, error) {
	g := grading{total: "sum"}
	for _, flag := range flags {
		switch flag {
		case "sum", "avg", "min", "max":
			g.total = flag
		case "worst_error", "no_errors", "first_error", "always_accept":
			g.firstError, g.always = flag == "first_error", flag == "always_accept"
		case "accept_if_any_accepted":
			g.ifAny = true
		case "ignore_sample":
			g.ignoreSample = true
		default:
			return g, fmt.Errorf("the grader flag %s is not supported", display.Quote(flag))
		}
	}
	return g, nil
}

// result is that of a test or a group.
type result struct {
	verdict judge.Verdict // empty if nothing ran
	points  float64
	cases   int
	failure judge.Verdict // of the first test that failed, whatever the grader makes of it
}

func (g grading) combine(results []result) (whole result) {
	if len(results) == 0 {
		return whole
	}
	worstLast := []judge.Verdict{judge.AC, judge.WA, judge.OLE, judge.IDLE, judge.TLE, judge.MLE, judge.RTE}
	var points []float64
	whole.verdict = judge.AC
	accepted := g.always
	for _, r := range results {
		if worse := slices.Index(worstLast, r.verdict) > slices.Index(worstLast, whole.verdict); worse && (!g.firstError || whole.verdict == judge.AC) {
			whole.verdict = r.verdict
		}
		accepted = accepted || g.ifAny && r.verdict == judge.AC
		points = append(points, r.points)
		whole.points, whole.cases, whole.failure = whole.points+r.points, whole.cases+r.cases, cmp.Or(whole.failure, r.failure)
	}
	if accepted {
		whole.verdict = judge.AC
	}
	switch g.total {
	case "avg":
		whole.points /= float64(len(points))
	case "min":
		whole.points = slices.Min(points)
	case "max":
		whole.points = slices.Max(points)
	}
	return whole
}

// grade returns the group's result, given its tests'. Tests are asked for in
// order, and none after on_reject has ended their group.
func (g *group) grade(resultOf func(*packageTest) result) result {
	var results []result
	for _, m := range g.members {
		var r result
		if m.group != nil {
			r = m.group.grade(resultOf)
		} else {
			r = resultOf(m.test)
		}
		if g.ignores(m) {
			continue
		}
		if results = append(results, r); r.verdict != "" && r.verdict != judge.AC && g.OnReject == "break" {
			break
		}
	}
	whole := g.grading.combine(results)
	if whole.cases == 0 {
		whole.verdict = ""
	}
	return whole
}

// best returns the most that the group gives: the top of its range, or else
// what it gives when every test is accepted.
func (g *group) best(ownRange bool) float64 {
	if ownRange && isFinite(g.top) {
		return g.top
	}
	return g.grade(func(t *packageTest) result {
		return result{verdict: judge.AC, points: t.group.AcceptScore, cases: 1}
	}).points
}

// grader is one program's judge.Scorer.
type grader struct {
	root    *group
	results map[*packageTest]result
	// wanted holds the tests that no failure has cut off; nil when out of date.
	wanted map[*packageTest]bool
}

func (s *grader) Record(t *judge.Trial) {
	test := t.Case.Tag.(*packageTest)
	r := result{verdict: t.Verdict, points: test.group.AcceptScore, cases: 1}
	if t.Verdict != judge.AC {
		r.points, r.failure, s.wanted = test.group.RejectScore, t.Verdict, nil
	} else if t.Points != nil {
		r.points = *t.Points
	}
	if s.results[test].failure == "" { // a saved case runs twice
		s.results[test] = r
	}
}

func (s *grader) Wants(c judge.Case) bool {
	if s.wanted == nil {
		s.wanted = map[*packageTest]bool{}
		s.root.grade(func(t *packageTest) result {
			s.wanted[t] = true
			// One that is yet to run may well be accepted.
			return cmp.Or(s.results[t], result{verdict: judge.AC, cases: 1})
		})
	}
	test, _ := c.Tag.(*packageTest)
	return s.wanted[test]
}

func (s *grader) Score() judge.Score {
	reached := map[*packageTest]result{}
	whole := s.root.grade(func(t *packageTest) result {
		reached[t] = s.results[t]
		return reached[t]
	})
	score := judge.Score{Points: whole.points, Max: max(whole.points, s.root.best(true))}
	var list func(parent *group)
	list = func(parent *group) {
		for _, m := range parent.members {
			g := m.group
			switch {
			case g == nil:
			case parent == s.root && !slices.ContainsFunc(g.members, func(m member) bool { return m.test != nil }):
				list(g) // the subtasks are the folders in secret
			default:
				r := g.grade(func(t *packageTest) result { return reached[t] })
				row := judge.GroupScore{Name: strings.TrimPrefix(g.dir, "data/"), Cases: r.cases, Verdict: cmp.Or(r.failure, r.verdict)}
				if !parent.ignores(m) {
					row.Points, row.Max = r.points, max(r.points, g.best(g.Range != parent.Range))
				}
				score.Groups = append(score.Groups, row)
			}
		}
	}
	list(s.root)
	return score
}
