package folder

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/judge"
	proc "example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
)

const (
	validatorsDir = "output_validators"

	feedbackDir  = "feedback/"
	judgeMessage = feedbackDir + "judgemessage.txt"
	teamMessage  = feedbackDir + "teammessage.txt"
	scoreFile    = feedbackDir + "score.txt"
	nextPassFile = feedbackDir + "nextpass.in"
)

// defaultValidator reads the flags of the format's own comparison, which minds
// neither case nor spacing unless it is told to.
func defaultValidator(flags []string) (judge.TokenRules, error) {
	rules := judge.TokenRules{AnyLines: true, AnyCase: true}
	for ; len(flags) > 0; flags = flags[1:] {
		switch flag := flags[0]; flag {
		case "case_sensitive":
			rules.AnyCase = false
		case "space_change_sensitive":
			rules.ExactSpaces = true
		case "float_tolerance", "float_absolute_tolerance", "float_relative_tolerance":
			flags = flags[1:]
			value := strings.Join(flags[:min(1, len(flags))], "")
			tolerance, err := strconv.ParseFloat(value, 64)
			if err != nil || tolerance < 0 || !isFinite(tolerance) {
				return rules, fmt.Errorf("found %s after %s, expected a number such as 1e-6", display.Quote(value), flag)
			}
			if rules.Numbers = true; flag != "float_relative_tolerance" {
				rules.Absolute = tolerance
			}
			if flag != "float_absolute_tolerance" {
				rules.Relative = tolerance
			}
		default:
			return rules, fmt.Errorf("the flag %s is not supported by the default validator", display.Quote(flag))
		}
	}
	return rules, nil
}

// chooseRuler gives the problem its checker or interactor, and says which.
func (r *reader) chooseRuler(ctx context.Context, style style, limits proc.Limits) (string, error) {
	p := r.problem
	switch users := r.usersChecker(judge.TokenRules{}); {
	case r.Interactor != nil:
		p.Interactor = r.Interactor
		return "your interactor", nil
	case users != nil && style.interactive:
		return "", r.errorf(".", "the problem is interactive, so there is no output for --checker or --tolerance to rule on")
	case r.Checker != nil:
		p.Checker = r.Checker
		return "your checker", nil
	case !style.custom || users != nil:
		if !style.custom && len(r.under(validatorsDir)) > 0 {
			r.warnf("%s is not used, as %s does not say \"validation: custom\"", validatorsDir, packageFile)
		}
		p.Checker = func(ctx context.Context, w *judge.Worker, c judge.Case, output []byte) (judge.Ruling, error) {
			rules := c.Tag.(*packageTest).group.rules
			if users := r.usersChecker(rules); users != nil {
				return users(ctx, w, c, output)
			}
			return rules.Checker()(ctx, w, c, output)
		}
		return "the default validator", nil
	}
	program, err := r.buildValidator(ctx)
	if err != nil {
		return "", err
	}
	v := outputValidator{program, style, judge.HelperLimits(program)}
	v.limits.CPU, v.limits.Memory = cmp.Or(limits.CPU, v.limits.CPU), cmp.Or(limits.Memory, v.limits.Memory)
	if style.interactive {
		p.Interactor = v.interact
		return "its own interactor", nil
	}
	p.Checker = v.check
	return "its own output validator", nil
}

func (r *reader) buildValidator(ctx context.Context) (*judge.Program, error) {
	var names []string
	for _, file := range r.under(validatorsDir) {
		name, _, nested := strings.Cut(file[len(validatorsDir)+1:], "/")
		if nested || !strings.HasSuffix(name, ".h") && !strings.HasSuffix(name, ".md") {
			names = append(names, name)
		}
	}
	switch names = slices.Compact(names); len(names) {
	case 0:
		return nil, r.errorf(packageFile, "validation is custom, but %s holds no program", validatorsDir)
	case 1:
		return r.build(ctx, validatorsDir+"/"+names[0])
	default:
		return nil, r.errorf(validatorsDir, "more than one output validator (%s) is not supported", named(names))
	}
}

// outputValidator is a package's own checker or interactor.
type outputValidator struct {
	program *judge.Program
	style   style
	limits  proc.Limits
}

func (v outputValidator) spec(c judge.Case, output []byte) proc.Request {
	return proc.Request{
		Args:    append([]string{"input", "answer", feedbackDir}, c.Tag.(*packageTest).group.validatorFlags...),
		Stdin:   output,
		Files:   map[string][]byte{"input": c.Input, "answer": c.Answer, feedbackDir: nil},
		Collect: []string{judgeMessage, teamMessage, scoreFile, nextPassFile},
		Limits:  v.limits,
	}
}

func (v outputValidator) check(ctx context.Context, w *judge.Worker, c judge.Case, output []byte) (judge.Ruling, error) {
	run, err := w.Run(ctx, v.program, v.spec(c, output))
	if err != nil {
		return judge.Ruling{}, err
	}
	return v.rule("output validator", c, run)
}

func (v outputValidator) interact(ctx context.Context, w *judge.Worker, c judge.Case, talk *judge.Conversation) (judge.Ruling, error) {
	return talk.Relay(ctx, w, v.program, v.spec(c, nil), func(run proc.Result) (judge.Ruling, error) {
		return v.rule("interactor", c, run)
	})
}

func (v outputValidator) rule(role string, c judge.Case, run proc.Result) (judge.Ruling, error) {
	const accepted, rejected = 42, 43
	fault := &judge.Fault{Role: role, Program: v.program, Run: run, Input: c.Input}
	score, scored := run.Files[scoreFile]
	_, anotherPass := run.Files[nextPassFile]
	switch {
	case run.Outcome != proc.Exited || run.ExitCode != accepted && run.ExitCode != rejected:
		return judge.Ruling{}, fmt.Errorf("expected the status %d or %d: %w", accepted, rejected, fault)
	case run.ExitCode == rejected:
		said := cmp.Or(judge.Said(run.Files[judgeMessage]), judge.Said(run.Files[teamMessage]), judge.Said(run.Stderr), "wrong answer")
		return judge.Ruling{Reason: "the " + role + " says: " + said}, nil
	case anotherPass:
		return judge.Ruling{}, fmt.Errorf("the %s %s asks for another pass, and multi-pass problems are not supported", role, v.program.Name)
	case !v.style.customScore && scored:
		return judge.Ruling{}, fmt.Errorf("the %s %s wrote score.txt, but %s does not say \"validation: custom score\"", role, v.program.Name, packageFile)
	case !v.style.customScore:
		return judge.Ruling{Accepted: true}, nil
	}
	points, err := strconv.ParseFloat(strings.TrimSpace(string(score)), 64)
	if err != nil || !isFinite(points) {
		return judge.Ruling{}, fmt.Errorf("the %s %s left %s in score.txt for %s, expected a number", role, v.program.Name, display.Quote(string(score)), c.Name)
	}
	return judge.Ruling{Accepted: true, Points: &points}, nil
}
