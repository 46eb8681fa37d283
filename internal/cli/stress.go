package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/stress"
)

type stressFlags struct {
	*judgingFlags
	shape                         *shapeFlags
	against, validator, gen, from string
}

func newStressCommand(help describer) *cobra.Command {
	command := &cobra.Command{
		Use:   "stress PROGRAM --against PROGRAM --input SHAPE",
		Short: "Find the smallest input on which two programs differ",
		Long: `Stress runs PROGRAM and a reference, usually a brute force, on inputs of the
given shape: tiny ones first, then growing. It shrinks the first on which they
differ, keeping it legal.

In a shape, ";" ends a line, "," parts the fields of one, and a[n] is n values:

  n: 1..200000; a[n]: -1e9..1e9
  t: 1..100; repeat t { n: 1..50, k: 1..n; a[n]: 0..9 }

docs/shapes.md has the rest: conditions, strings, grids, trees, graphs, queries.
A flag that names a program takes a file or one quoted command line.`,
		Example: `  simpan stress mine.py --against brute.cpp --input 'n: 1..200000; a[n]: -1e9..1e9'
  simpan stress mine.cpp --against brute.py --gen gen.py --validator check.py
  simpan stress mine.py --against brute.py --shape-file graph.shape --from big.in`,
	}
	f := &stressFlags{judgingFlags: addJudgingFlags(command, help), shape: addShapeFlags(command)}
	flags := command.Flags()
	flags.StringVar(&f.against, "against", "", "the reference `PROGRAM`, whose output is taken as right")
	flags.StringVar(&f.validator, "validator", "", "use only inputs on which this `PROGRAM` exits 0")
	flags.StringVar(&f.gen, "gen", "", "take inputs from a `PROGRAM` that is given a seed, in place of a shape")
	flags.StringVar(&f.from, "from", "", "shrink the failing input in `FILE`")
	command.RunE = func(command *cobra.Command, args []string) error {
		sources, err := f.programs(command, args, 0)
		switch {
		case err != nil:
			return err
		case len(sources) > 1:
			return usagef("expected one PROGRAM; name the reference with --against")
		case f.against == "":
			return usagef("missing --against PROGRAM, the reference to compare with")
		case !f.shape.given() && f.gen == "" && f.from == "":
			return usagef("missing the inputs: give --input SHAPE, --shape-file FILE, --gen PROGRAM or --from FILE")
		}
		problem, err := f.problem(command)
		if err != nil {
			return err
		}
		return f.explainFault(command, problem, f.runAndPrint(command, problem, sources[0]))
	}
	return command
}

// explainFault adds to a failure of the reference what it takes to mend it.
func (f *stressFlags) explainFault(command *cobra.Command, problem *judge.Problem, err error) error {
	fault, ok := errors.AsType[*judge.Fault](err)
	switch {
	case !ok || fault.Program != problem.Reference:
		return err
	case fault.Run.Outcome == run.OverCPU && f.from != "":
		return fmt.Errorf("%w\nWithout --from, stress stays at the sizes that the reference manages; --time-limit gives it longer", err)
	case fault.Run.Outcome != run.Exited:
		return err
	}
	if crash := stress.ShrinkCrash(interruptible(command), problem, fault.Input, f.options); crash != nil {
		err = judge.RefereeError{Err: &judge.Fault{Role: fault.Role, Program: fault.Program, Run: crash.Run, Input: crash.Case.Input}}
		if f.save != "" {
			path, saveErr := report.Save(f.save, crash)
			if saveErr != nil {
				return errors.Join(err, saveErr)
			}
			err = fmt.Errorf("%w\nSaved: %s", err, path)
		}
	}
	return fmt.Errorf("%w\nReproduce: %s", err, report.CommandLine(reproduce(command, f.seed())))
}

func (f *stressFlags) problem(command *cobra.Command) (problem *judge.Problem, err error) {
	var setup stress.Setup
	if setup.Shape, err = f.shape.parse(); err != nil {
		return nil, err
	}
	if f.from != "" {
		setup.From = new(stress.File)
		if setup.From.Name, setup.From.Text, err = readWhole(command, []string{f.from}, "the failing input"); err != nil {
			return nil, err
		}
	}
	ctx := interruptible(command)
	if err := f.buildHelpers(ctx, &setup); err != nil {
		return nil, err
	}
	return setup.Problem(ctx)
}

func (f *stressFlags) buildHelpers(ctx context.Context, setup *stress.Setup) error {
	var errs [4]error
	var validator *judge.Program
	setup.Reference, errs[0] = f.helper(ctx, "against", f.against)
	setup.Generator, errs[1] = f.helper(ctx, "gen", f.gen)
	setup.Checker, errs[2] = f.customChecker(ctx)
	if validator, errs[3] = f.helper(ctx, "validator", f.validator); validator != nil {
		setup.Validator = judge.RunValidator(validator, 0)
	}
	return errors.Join(errs[:]...)
}
