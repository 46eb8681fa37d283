package folder

import (
	"errors"
	"fmt"
	"math"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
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

	InputValidatorFlags unused `yaml:"input_validator_flags"`
}

func defaultGroupSettings() groupSettings {
	return groupSettings{OnReject: "break", Grading: "default", AcceptScore: 1, Range: "-inf +inf"}
}

// A group is a folder under data.
type group struct {
	groupSettings
	dir     string
	members []member // in the order in which they run
	grading grading
	top     float64 // of Range
	// validatorFlags are the problem's and then the group's.
	validatorFlags []string
	rules          judge.TokenRules // what the default validator makes of them
}

// A member is one of a test and a group.
type member struct {
	test  *packageTest
	group *group
}

// packageTest is a case's Tag.
type packageTest struct {
	test
	group *group
}

func (r *reader) readGroup(dir string, inherited groupSettings, style style, problemFlags string) (*group, error) {
	g := &group{groupSettings: inherited, dir: dir}
	settings := path.Join(dir, "testdata.yaml")
	if err := r.readYAML(settings, &g.groupSettings, true); err != nil {
		return nil, err
	}
	if err := g.interpret(style); err != nil {
		return nil, r.errorf(settings, "%w", err)
	}
	g.validatorFlags = strings.Fields(problemFlags + " " + g.ValidatorFlags)
	var err error
	if g.rules, err = defaultValidator(g.validatorFlags); err != nil && !style.custom {
		if g.ValidatorFlags == "" {
			settings = packageFile
		}
		return nil, r.errorf(settings, "%w", err)
	}
	return g, r.readMembers(g, style, problemFlags)
}

func (r *reader) readMembers(g *group, style style, problemFlags string) error {
	isFolder := map[string]bool{}
	var names, strays []string
	for _, file := range r.under(g.dir) {
		name, _, nested := strings.Cut(file[len(g.dir)+1:], "/")
		name = path.Join(g.dir, name)
		names, isFolder[name] = append(names, name), nested
	}
	slices.Sort(names) // the format's order, which on_reject makes part of the score
	for _, name := range slices.Compact(names) {
		stem := strings.TrimSuffix(name, path.Ext(name))
		_, hasInput := isFolder[stem+".in"]
		_, hasAnswer := isFolder[stem+".ans"]
		switch {
		case isFolder[name]:
			inner, err := r.readGroup(name, g.groupSettings, style, problemFlags)
			if err != nil {
				return err
			}
			g.members = append(g.members, member{group: inner})
		case name == stem+".in" && hasAnswer:
			g.members = append(g.members, member{test: &packageTest{test{name, stem + ".ans"}, g}})
		case name == stem+".in":
			g.members = append(g.members, member{test: &packageTest{test{input: name}, g}})
		case name == stem+".ans" && !hasInput:
			strays = append(strays, name)
		}
	}
	r.warnOfStrays(strays)
	return nil
}

func (g *group) interpret(style style) (err error) {
	switch {
	case g.Grading != "default":
		return fmt.Errorf("grading %s is not supported, only the default grader", display.Quote(g.Grading))
	case g.OnReject != "break" && g.OnReject != "continue":
		return fmt.Errorf("on_reject is %s, expected break or continue", display.Quote(g.OnReject))
	case !isFinite(g.AcceptScore) || !isFinite(g.RejectScore):
		return errors.New("accept_score and reject_score must be finite")
	}
	_, top, _ := strings.Cut(strings.TrimSpace(g.Range), " ")
	if g.top, err = strconv.ParseFloat(strings.TrimSpace(top), 64); err != nil {
		return fmt.Errorf("range is %s, expected two numbers", display.Quote(g.Range))
	}
	if g.grading, err = parseGrading(strings.Fields(g.GraderFlags)); err != nil {
		return err
	}
	if !style.scored && (g.grading.always || g.grading.ifAny) {
		return errors.New("always_accept and accept_if_any_accepted are not supported in a pass-fail problem")
	}
	return nil
}

func isFinite(x float64) bool { return !math.IsInf(x, 0) && !math.IsNaN(x) }

// ignores reports whether a member has no part in the group's result.
func (g *group) ignores(m member) bool {
	return g.grading.ignoreSample && m.group != nil && m.group.dir == "data/sample"
}

// prune drops the tests that keep refuses and the groups left empty, and
// returns the tests that remain.
func (g *group) prune(keep func(*packageTest) bool) (tests []*packageTest) {
	g.members = slices.DeleteFunc(g.members, func(m member) bool {
		before := len(tests)
		if m.group != nil {
			tests = append(tests, m.group.prune(keep)...)
		} else if keep(m.test) {
			tests = append(tests, m.test)
		}
		return len(tests) == before
	})
	return tests
}

// groupCases returns the cases that can be run, and leaves root with no others.
func (r *reader) groupCases(root *group, style style) ([]judge.Case, error) {
	if !style.scored {
		// Where there is a score, a failed sample can be shown at no cost to it.
		root.members = slices.DeleteFunc(root.members, root.ignores)
	}
	var all []test
	for _, t := range root.prune(func(*packageTest) bool { return true }) {
		all = append(all, t.test)
	}
	usable := r.answered(all)
	kept := map[test]bool{}
	for _, t := range usable {
		kept[t] = true
	}
	cases, err := r.fixedCases(usable)
	if err != nil {
		return nil, err
	}
	for i, t := range root.prune(func(t *packageTest) bool { return kept[t.test] }) {
		cases[i].Tag = t
	}
	return cases, nil
}
