package icpc

import (
	"cmp"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// groupSettings is testdata.yaml. A group takes from its parent what it leaves out.
type groupSettings struct {
	OnReject       string  `yaml:"on_reject"`
	Grading        string  `yaml:"grading"`
	GraderFlags    string  `yaml:"grader_flags"`
	ValidatorFlags string  `yaml:"output_validator_flags"`
	AcceptScore    float64 `yaml:"accept_score"`
	RejectScore    float64 `yaml:"reject_score"`
	Range          string  `yaml:"range"`

	InputValidatorFlags folder.Unused `yaml:"input_validator_flags"`
}

func defaultGroupSettings() groupSettings {
	return groupSettings{OnReject: "break", Grading: "default", AcceptScore: 1, Range: "-inf +inf"}
}

// testDetails are what a test takes from its group.
type testDetails struct {
	flags      []string           // the problem's and then the group's
	comparison problem.Comparison // what the default validator makes of them
}

// readGroup reads a folder under data.
func (r *reader) readGroup(dir string, inherited groupSettings) (*problem.Group, error) {
	own, file := inherited, path.Join(dir, "testdata.yaml")
	if err := r.ReadYAML(file, &own, true); err != nil {
		return nil, err
	}
	r.Scoring.overrule(&own)
	r.Grading.overrule(&own)
	g, err := own.group(r.scored)
	if err != nil {
		return nil, r.ErrorIn(file, err)
	}
	g.Name = strings.TrimPrefix(dir, "data/")
	g.Ignored = dir == "data/sample" && slices.Contains(strings.Fields(inherited.GraderFlags), "ignore_sample")
	if own.Range == inherited.Range {
		g.MaxScore = nil
	}
	details := testDetails{flags: strings.Fields(r.ValidatorFlags + " " + own.ValidatorFlags)}
	if details.comparison, err = defaultValidator(details.flags); err != nil && !r.custom {
		if own.ValidatorFlags == "" {
			file = SettingsFile
		}
		return nil, r.ErrorIn(file, err)
	}
	g.Members, err = r.readMembers(dir, own, details)
	return g, err
}

func (r *reader) readMembers(dir string, own groupSettings, details testDetails) (members []problem.Member, err error) {
	isFolder := map[string]bool{}
	var names, strays []string
	for _, file := range r.Under(dir) {
		name, _, nested := strings.Cut(file[len(dir)+1:], "/")
		name = path.Join(dir, name)
		names, isFolder[name] = append(names, name), nested
	}
	// The format's order, which on_reject makes part of the score. A test has its answer's place.
	place := func(name string) string {
		if stem, isInput := strings.CutSuffix(name, ".in"); isInput && !isFolder[name] {
			return stem + ".ans"
		}
		return name
	}
	slices.SortFunc(names, func(a, b string) int { return cmp.Or(strings.Compare(place(a), place(b)), strings.Compare(a, b)) })
	for _, name := range slices.Compact(names) {
		stem := strings.TrimSuffix(name, path.Ext(name))
		_, hasInput := isFolder[stem+".in"]
		_, hasAnswer := isFolder[stem+".ans"]
		switch {
		case isFolder[name] && dir == "data" && !holdsTests(path.Base(name), isFolder["data/secret"]):
		case isFolder[name]:
			before := len(r.tests)
			inner, err := r.readGroup(name, own)
			if err != nil {
				return nil, err
			}
			// Only where there is a score can a failed sample be shown at no cost to it.
			if inner.Ignored && !r.scored && own.OnReject != "break" {
				r.tests = r.tests[:before]
			}
			members = append(members, problem.Member{Group: inner})
		case name == stem+".in":
			pair := folder.Pair{Input: name}
			if hasAnswer {
				pair.Answer = stem + ".ans"
			}
			members, r.tests, r.details[name] = append(members, problem.Member{Test: name}), append(r.tests, pair), details
		case name == stem+".ans" && !hasInput:
			strays = append(strays, name)
		}
	}
	r.WarnOfStrays(strays)
	return members, nil
}

// holdsTests takes a folder directly under data. The format has only two; tools
// keep others there, with inputs that a validator must refuse.
func holdsTests(name string, hasSecret bool) bool {
	if hasSecret {
		return name == "sample" || name == "secret"
	}
	return name != "bad" && !strings.HasPrefix(name, "invalid")
}

// group returns a Group with no name and no members.
func (s groupSettings) group(scored bool) (*problem.Group, error) {
	_, top, _ := strings.Cut(strings.TrimSpace(s.Range), " ")
	most, errRange := strconv.ParseFloat(strings.TrimSpace(top), 64)
	grading, err := parseGrading(strings.Fields(s.GraderFlags))
	switch {
	case s.Grading != "default":
		return nil, msg.Errorf("icpc:grading", display.Quote(s.Grading))
	case s.OnReject != "break" && s.OnReject != "continue":
		return nil, msg.Errorf("icpc:on-reject", display.Quote(s.OnReject))
	case !isFinite(s.AcceptScore) || !isFinite(s.RejectScore):
		return nil, msg.Errorf("icpc:infinite-score")
	case errRange != nil:
		return nil, msg.Errorf("icpc:range", display.Quote(s.Range))
	case err != nil:
		return nil, err
	case !scored && (grading.AlwaysAccept || grading.AcceptIfAny):
		return nil, msg.Errorf("icpc:lenient-grader")
	}
	g := &problem.Group{AcceptScore: s.AcceptScore, RejectScore: s.RejectScore, BreakOnReject: s.OnReject == "break", Grading: grading}
	if isFinite(most) {
		g.MaxScore = &most
	}
	return g, nil
}

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

// addTests adds the tests that can be run, and leaves root with no others.
func (r *reader) addTests(root *problem.Group) error {
	if err := r.AddTests(r.Answered(r.tests)); err != nil {
		return err
	}
	kept := map[string]bool{}
	for i := range r.Spec.Tests {
		test := &r.Spec.Tests[i]
		details := r.details[test.Name]
		test.Comparison, test.CheckerArgs, kept[test.Name] = &details.comparison, details.flags, true
	}
	if !prune(root, kept) {
		return r.NoTests(msg.New("icpc:expected"))
	}
	return nil
}

// prune drops the tests that are not kept and the groups left empty, and reports whether any remain.
func prune(g *problem.Group, kept map[string]bool) bool {
	g.Members = slices.DeleteFunc(g.Members, func(m problem.Member) bool {
		return !kept[m.Test] && (m.Group == nil || !prune(m.Group, kept))
	})
	return len(g.Members) > 0
}

// defaultValidator reads the flags of the format's own comparison, which minds
// neither case nor spacing unless it is told to.
func defaultValidator(flags []string) (problem.Comparison, error) {
	c := problem.Comparison{Spacing: problem.AnySpacing, AnyCase: true}
	for ; len(flags) > 0; flags = flags[1:] {
		switch flag := flags[0]; flag {
		case "case_sensitive":
			c.AnyCase = false
		case "space_change_sensitive":
			c.Spacing = problem.ExactSpacing
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			flags = flags[1:]
			value := strings.Join(flags[:min(1, len(flags))], "")
			tolerance, err := strconv.ParseFloat(value, 64)
			if err != nil || tolerance < 0 || !isFinite(tolerance) {
				return c, msg.Errorf("icpc:tolerance", display.Quote(value), flag)
			}
			c.Numbers = true
			if flag != "float_relative_tolerance" {
				c.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				c.Relative = tolerance
			}
		default:
			return c, msg.Errorf("icpc:validator-flag", display.Quote(flag))
		}
	}
	return c, nil
}

func parseGrading(flags []string) (problem.Grading, error) {
	g := problem.Grading{Total: "sum"}
	for _, flag := range flags {
		switch flag {
		case "sum", "avg", "min", "max":
			g.Total = flag
		case "worst_error", "no_errors", "first_error", "always_accept":
			g.FirstError, g.AlwaysAccept = flag == "first_error", flag == "always_accept"
		case "accept_if_any_accepted":
			g.AcceptIfAny = true
		case "ignore_sample": // which marks the sample's own group
		default:
			return g, msg.Errorf("icpc:grader-flag", display.Quote(flag))
		}
	}
	return g, nil
}
