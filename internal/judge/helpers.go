package judge

// The programs that come with a problem, called as testlib's are.

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/lang"
	proc "example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
)

// Fault is a failure on the referee's side. It is never the program's verdict.
type Fault struct { //nolint:errname // reads as judge.Fault
	Role    string // "reference", "checker"
	Program *Program
	Run     proc.Result
	Input   []byte // nil if there was none
}

func (f *Fault) Error() string {
	message := fmt.Sprintf("the %s %s %s, so nothing can be said of the judged program", f.Role, f.Program.Name, Ending(f.Run))
	return message + exhibit("The input", f.Input) + exhibit("Its standard error", f.Run.Stderr)
}

func exhibit(title string, text []byte) string {
	if len(text) == 0 {
		return ""
	}
	return "\n" + title + ":\n" + display.Excerpt(text).String()
}

// Ending says how a run ended, as it reads after the program's name.
func Ending(run proc.Result) string {
	switch {
	case run.Outcome == proc.OverCPU:
		return "used more processor time than its limit"
	case run.Outcome == proc.OverWall:
		return fmt.Sprintf("had not ended after %s, and used only %s of processor time: it sleeps or is stuck",
			plain.Duration(run.Wall), plain.Duration(run.CPU))
	case run.Outcome == proc.OverMemory:
		return "needed more memory than its limit"
	case run.Outcome == proc.OverOutput:
		return "wrote more than the output limit"
	case run.Signal != "":
		return "crashed with " + run.Crash().String()
	default:
		return fmt.Sprintf("exited with status %d", run.ExitCode)
	}
}

// HelperLimits bound a program that comes with a problem.
func HelperLimits(program *Program) proc.Limits {
	return program.Language.Allow(proc.Limits{CPU: 10 * time.Second, Memory: 2 << 30, Output: 256 << 20})
}

// Said returns what a helper wrote, as one short line. Of a log it keeps the
// first line and the last few, where the reason for a rejection is.
func Said(text []byte) string {
	const lastLines = 2
	var lines []string
	for line := range strings.Lines(string(text)) {
		if words := strings.Fields(line); len(words) > 0 {
			lines = append(lines, display.Clip(strings.Join(words, " "), 300))
		}
	}
	if len(lines) > lastLines+2 {
		lines = slices.Replace(lines, 1, len(lines)-lastLines, "…")
	}
	return strings.Join(lines, " / ")
}

// RunValidator makes a Validator of a program that exits with legalStatus on a
// legal input. A crash means illegal, since many validators are assertions.
func RunValidator(program *Program, legalStatus int, args ...string) Validator {
	return func(ctx context.Context, w *Worker, input []byte) error {
		run, err := w.Run(ctx, program, proc.Request{Args: args, Stdin: input, Limits: HelperLimits(program)})
		switch {
		case err != nil:
			return err
		case run.Outcome != proc.Exited:
			return &Fault{"validator", program, run, input}
		case run.ExitCode != legalStatus:
			lastLine := run.Stderr[bytes.LastIndexByte(bytes.TrimSpace(run.Stderr), '\n')+1:]
			return Illegal{fmt.Sprintf("the validator %s refuses it: %s", program.Name, cmp.Or(Said(lastLine), "it "+Ending(run)))}
		}
		return nil
	}
}

// RunChecker makes a Checker of a program called as "checker input output answer".
func RunChecker(program *Program) Checker {
	return func(ctx context.Context, w *Worker, c Case, output []byte) (Ruling, error) {
		run, err := w.Run(ctx, program, proc.Request{
			Args:   []string{"input", "output", "answer"},
			Files:  map[string][]byte{"input": c.Input, "output": output, "answer": c.Answer},
			Limits: HelperLimits(program),
		})
		if err != nil {
			return Ruling{}, err
		}
		return TestlibRuling("checker", program, run, c.Input)
	}
}

// TestlibRuling reads the exit status of a checker or interactor.
func TestlibRuling(role string, program *Program, run proc.Result, input []byte) (Ruling, error) {
	const wrongAnswer, presentationError, points = 1, 2, 7
	if run.OK() {
		return Ruling{Accepted: true}, nil
	}
	if run.ExitCode == points {
		return Ruling{}, fmt.Errorf("testlib's partial points (quitp) are not supported: %w", &Fault{role, program, run, input})
	}
	rejected := run.Outcome == proc.Exited && (run.ExitCode == wrongAnswer || run.ExitCode == presentationError)
	if !rejected || lang.Uncaught(run.Stderr) {
		return Ruling{}, &Fault{role, program, run, input}
	}
	said := cmp.Or(Said(run.Stderr), Said(run.Stdout), "wrong answer")
	return Ruling{Reason: "the " + role + " says: " + said}, nil
}

// Generated returns a case whose input is what a generator prints when given args.
func Generated(generator *Program, args ...string) Case {
	return Case{
		Name: strings.Join(append([]string{generator.Name}, args...), " "),
		Load: func(ctx context.Context, w *Worker, c *Case) error {
			run, err := w.Run(ctx, generator, proc.Request{Args: args, Limits: HelperLimits(generator)})
			if err == nil && !run.OK() {
				err = fmt.Errorf("making the case %q: %w", c.Name, &Fault{"generator", generator, run, nil})
			}
			c.Input = run.Stdout
			return err
		},
	}
}

// Seeded returns a case from a generator that takes a seed. The seed
// fits a 32-bit int, which is how most generators read it.
func Seeded(generator *Program, random *rand.Rand) Case {
	return Generated(generator, strconv.Itoa(int(random.Int32())))
}
