package judge

import (
	"bytes"
	"cmp"
	"context"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Ruling is a decision on an output or a conversation.
type Ruling struct {
	Accepted bool
	Reason   msg.Message
	// Caveat says why another judge might not accept what was accepted here.
	Caveat msg.Message
	// Kind tells one way of being wrong from another. Shrinking keeps it.
	Kind string
	// Points is the case's own score, where a checker gives one.
	Points *float64
	// Difference is where the output first departs from the answer.
	Difference *Difference

	// CutShort says that an interactor rejected only because the program's
	// output ended, so that a crash or a limit is the better verdict.
	CutShort bool
	// Replay is shown and saved in place of an interactive case's input.
	Replay []byte
	// LosingMove numbers the move that lost a game; 0 is the choice of side.
	LosingMove *int
}

// The files by which a checker in the ICPC protocol answers.
const (
	feedbackDir  = "feedback/"
	judgeMessage = feedbackDir + "judgemessage.txt"
	teamMessage  = feedbackDir + "teammessage.txt"
	scoreFile    = feedbackDir + "score.txt"
	nextPassFile = feedbackDir + "nextpass.in"
)

// interactorLog is where a testlib interactor leaves something for the checker.
const interactorLog = "tout"

// checker is a [problem.Checker], built.
type checker struct {
	*problem.Checker
	program     *Program
	role        msg.Message
	interactive bool
}

// newChecker returns nil for one that is missing or built in.
func (p *Problem) newChecker(spec *problem.Checker, interactive bool) *checker {
	if spec == nil || spec.Builtin != "" {
		return nil
	}
	role := msg.New("helper:checker")
	if interactive {
		role = msg.New("helper:interactor")
	} else if spec.Protocol == problem.ICPC {
		role = msg.New("helper:output-validator")
	}
	if spec.Protocol == problem.Testlib {
		p.programs[&spec.Program].enableAssertions()
	}
	return &checker{spec, p.programs[&spec.Program], role, interactive}
}

// enableAssertions is for a helper that may reject by assert, and would otherwise accept everything.
func (p *Program) enableAssertions() {
	if p != nil {
		plain := p.Command.Argv
		p.Command.Argv = func(limits run.Limits) []string { return lang.WithAssertions(plain(limits)) }
	}
}

// check rules on a program's output for c, whose Answer is filled in. It leaves
// there the reading of the answer's file that the output was held to.
func (p *Problem) check(ctx context.Context, w *Worker, c *problem.Case, output []byte) (Ruling, error) {
	if c.SavedAnswer != nil {
		c.Answer = text.RestoreLike(c.SavedAnswer, p.Spec.Encoding, output)
	}
	if p.checker == nil {
		comparison := p.comparisonFor(c)
		if p.form != nil {
			return p.compareResults(comparison, c.Answer, output), nil
		}
		ruling := compare(comparison, c.Answer, output)
		if !ruling.Accepted && c.SavedAnswer != nil {
			if asSaved := compare(comparison, c.SavedAnswer, output); asSaved.Accepted {
				return asSaved, nil
			}
		}
		return ruling, nil
	}
	result, err := w.run(ctx, p.checker.program, p.checker.request(*c, output))
	if err != nil {
		return Ruling{}, err
	}
	return p.checker.rule(*c, result)
}

func (k *checker) request(c problem.Case, output []byte) run.Request {
	r := run.Request{Files: map[string][]byte{"input": k.program.shown(c.Input), "answer": c.Answer}, Limits: helperLimits(k.program)}
	r.Limits.CPU, r.Limits.Memory = cmp.Or(k.Limits.CPU, r.Limits.CPU), cmp.Or(k.Limits.Memory, r.Limits.Memory)
	switch {
	case k.Protocol == problem.ICPC:
		r.Args, r.Stdin = []string{"input", "answer", feedbackDir}, output
		if c.Test != nil {
			r.Args = append(r.Args, c.Test.CheckerArgs...)
		}
		r.Files[feedbackDir], r.Collect = nil, []string{judgeMessage, teamMessage, scoreFile, nextPassFile}
	case k.Protocol == problem.CPH:
		r.Args, r.Files["output"] = []string{"input", "output"}, output
	case k.interactive:
		r.Args, r.Collect = []string{"input", interactorLog, "answer"}, []string{interactorLog}
	case k.Protocol == problem.TrimmedTestlib:
		r.Files["answer"], output = trimmed(c.Answer), trimmed(output)
		fallthrough
	default:
		r.Args, r.Files["output"] = []string{"input", "output", "answer"}, output
	}
	return r
}

func trimmed(whole []byte) []byte {
	lines := bytes.Split(bytes.TrimRight(whole, " \t\r\n"), []byte("\n"))
	for i, line := range lines {
		lines[i] = bytes.TrimRight(line, " \t\r")
	}
	return bytes.Join(lines, []byte("\n"))
}

// rule reads how the checker ended.
func (k *checker) rule(c problem.Case, result run.Result) (Ruling, error) {
	if k.Protocol == problem.ICPC {
		return k.ruleICPC(c, result)
	}
	const wrongAnswer, presentationError, points = 1, 2, 7
	failure := &HelperError{k.role, k.program, result, c.Input}
	rejected := result.Outcome == run.Exited && (result.ExitCode == wrongAnswer || result.ExitCode == presentationError)
	switch {
	case k.Protocol == problem.CPH && result.Outcome == run.Exited && result.ExitCode > 0 && !lang.Uncaught(result.Stderr):
		return k.rejection(result.Stdout, result.Stderr), nil
	case result.ExitCode == points || partialCredit().Match(result.Stderr):
		return Ruling{}, msg.Errorf("helper:partial-points", failure)
	case result.OK():
		return Ruling{Accepted: true}, nil
	case k.Protocol != problem.TrimmedTestlib && failedAssertion(result): // testcase.ac takes it for a broken checker
		said := assertionLine().FindAll(result.Stderr, -1)
		slices.Reverse(said)
		return Ruling{Reason: msg.New("compare:assertion", k.role, helperMessage(WA.Meaning(), said...))}, nil
	case !rejected || lang.Uncaught(result.Stderr): // which exits with the status of a rejection
		return Ruling{}, failure
	}
	return k.rejection(result.Stderr, result.Stdout), nil
}

var (
	// Only testlib's message shows partial credit: _pc(n) exits with n, which may be that of any ruling.
	partialCredit = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^partially correct \(\d+\)|\Apoints \d`) })
	assertionLine = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`.*[Aa]ssertion.*`) })
)

// failedAssertion wants one in the checker's own code. The C library's own, in
// malloc.c, means that the checker wrote past an array.
func failedAssertion(result run.Result) bool {
	crash := lang.ReadCrash(result.Stderr)
	exception := strings.ToLower(strings.TrimPrefix(crash.Exception, "java.lang."))
	return result.Outcome == run.Exited && strings.HasPrefix(exception, "assertion") && crash.Line > 0 && crash.File != "malloc.c"
}

func (k *checker) rejection(texts ...[]byte) Ruling {
	return Ruling{Reason: msg.New("helper:says", k.role, helperMessage(WA.Meaning(), texts...))}
}

func (k *checker) ruleICPC(c problem.Case, result run.Result) (Ruling, error) {
	const accepted, rejected = 42, 43
	score, scored := result.Files[scoreFile]
	_, anotherPass := result.Files[nextPassFile]
	switch {
	case result.Outcome != run.Exited || result.ExitCode != accepted && result.ExitCode != rejected:
		return Ruling{}, msg.Errorf("helper:status", accepted, rejected, &HelperError{k.role, k.program, result, c.Input})
	case result.ExitCode == rejected:
		return k.rejection(result.Files[judgeMessage], result.Files[teamMessage], result.Stderr), nil
	case anotherPass:
		return Ruling{}, msg.Errorf("helper:multi-pass", k.role, k.program.Name)
	case !k.Scores && scored:
		return Ruling{}, msg.Errorf("helper:unasked-score", k.role, k.program.Name)
	case !k.Scores:
		return Ruling{Accepted: true}, nil
	}
	points, err := strconv.ParseFloat(strings.TrimSpace(string(score)), 64)
	if err != nil || math.IsInf(points, 0) || math.IsNaN(points) {
		return Ruling{}, msg.Errorf("helper:bad-score", k.role, k.program.Name, display.Quote(string(score)), c.Name)
	}
	return Ruling{Accepted: true, Points: &points}, nil
}
