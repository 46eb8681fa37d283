package job

import (
	"context"
	"errors"
	"math"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// Flags are what the user says of a problem. A program is a file, or one command line.
type Flags struct {
	Against, Gen, Validator, Checker, Interactor string
	Inputs                                       Description
	// From is the one input to try.
	From      Input
	Tolerance float64
	Comparing problem.Choice
	// Limits are exact: no language gets an allowance on them.
	Limits run.Limits
	// InputFile is a name under which a solution also finds its input.
	InputFile string
	// OutputFile holds a solution's output. Language and CompileFlags concern the judged programs alone.
	OutputFile, Language string
	CompileFlags         []string
	// Testlib is the path of testlib.h, or of its folder.
	Testlib  string
	Encoding text.Encoding

	// solutions are the programs to be judged, which may show that the problem asks for a function.
	solutions []build.Source
}

// spec reads the inputs that the flags name, and returns what they say and no more.
func (f Flags) spec(ctx context.Context, emit func(Event)) (s *problem.Spec, err error) {
	s = &problem.Spec{ExactLimits: f.Limits, Encoding: f.Encoding, InputFile: f.InputFile, OutputFile: f.OutputFile}
	if err := f.Inputs.fill(ctx, s, emit); err != nil {
		return nil, err
	}
	if err := f.addInput(s, emit); err != nil {
		return nil, err
	}
	if f.Tolerance < 0 || math.IsNaN(f.Tolerance) || math.IsInf(f.Tolerance, 0) {
		return nil, Usagef("stress:tolerance", f.Tolerance)
	}
	if f.Tolerance > 0 {
		s.SetTolerance(f.Tolerance)
	}
	s.Choose(f.Comparing)
	if f.Testlib != "" {
		dir, err := folder.TestlibFolder(f.Testlib)
		if err != nil {
			return nil, msg.About("--testlib", err).Err()
		}
		s.Include = []string{dir}
	}
	if err := f.addPrograms(s); err != nil {
		return nil, err
	}
	return s, checkShape(s)
}

// checkShape warns of what is doubtful in a Spec's shape, and sees that it can make the inputs that it is to.
func checkShape(s *problem.Spec) error {
	legal, err := s.Shape.Parse()
	if legal == nil || s.Shape.Derived {
		return err
	}
	s.Warnings = append(s.Warnings, legal.Warnings()...)
	if len(s.Generators) == 0 && (len(s.Tests) == 0 || s.RandomCases > 0) {
		_, err = legal.Generate(0, 1)
	}
	return err
}

// addInput makes the user's input the one test.
func (f Flags) addInput(s *problem.Spec, emit func(Event)) error {
	if f.From.IsZero() {
		return nil
	}
	name, input, err := f.From.readWhole(emit, msg.New("stress:failing-input"))
	s.Tests = []problem.Test{{Name: name, Input: problem.File{Data: input}}}
	return err
}

func (f Flags) addPrograms(s *problem.Spec) error {
	var errs []error
	program := func(flag, value string) *problem.Program {
		if value == "" {
			return nil
		}
		source, err := build.ParseSource(value)
		if err != nil {
			errs = append(errs, msg.About(flag, err).Err())
		}
		named := &problem.Program{Source: source, Flag: flag}
		if source.Path != "" && flag != "--against" {
			named.Include = folder.NearestTestlib(source.Path, ".")
		}
		return named
	}
	checker := func(flag, value string) *problem.Checker {
		if value == "" {
			return nil
		}
		return &problem.Checker{Program: *program(flag, value), Protocol: problem.Testlib}
	}
	s.Reference = program("--against", f.Against)
	if s.Reference != nil {
		s.Reference.InputFile, s.Reference.OutputFile = f.InputFile, f.OutputFile
	}
	if generator := program("--gen", f.Gen); generator != nil {
		s.Generators = []problem.Program{*generator}
	}
	s.Checker, s.Interactor = checker("--checker", f.Checker), checker("--interactor", f.Interactor)
	s.Validator = program("--validator", f.Validator)
	return errors.Join(errs...)
}

// judged returns a program with what the flags say of those that are judged.
func (f Flags) judged(s build.Source) build.Source {
	s.InputFile, s.OutputFile, s.Language, s.CompileFlags = f.InputFile, f.OutputFile, f.Language, f.CompileFlags
	return s
}
