package workbench

import (
	"fmt"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"time"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/workbench/workspace"
)

// request returns the job for a survey, and the command line that hunts in the same way.
func (w *Workbench) request(problem string, s workspace.Survey, input *string) (job.Judge, string) {
	j := job.Judge{Problem: w.files.Path(problem), Flags: w.flags(s), Options: judge.Options{Seed: rand.Uint64N(1_000_000)}}
	j.Save = w.files.Path(path.Join(problem, workspace.FailuresDir))
	var flags, paths []string
	for _, flag := range []struct {
		given       bool
		name, value string
	}{
		{s.Reference != "", "--against", j.Flags.Against},
		{s.Seconds > 0, "--time-limit", j.Flags.Limits.CPU.String()},
		{s.Megabytes > 0, "--memory-limit", fmt.Sprint(s.Megabytes, "MB")},
		{s.Tolerance > 0, "--tolerance", fmt.Sprint(s.Tolerance)},
		{true, "--save", j.Save},
		{true, "--seed", strconv.FormatUint(j.Options.Seed, 10)},
	} {
		if flag.given {
			flags = append(flags, flag.name, flag.value)
		}
	}
	command := func(programs ...string) string {
		return display.CommandLine(slices.Concat([]string{"simpan", "judge", j.Problem}, programs, flags))
	}
	for _, program := range s.Programs {
		whole := w.files.Path(program)
		paths, j.Programs = append(paths, whole), append(j.Programs, job.Program{Source: build.Source{Path: whole}, Reproduce: command(whole)})
	}
	if input != nil {
		j.Flags.From, j.Options.AsGiven, j.Save = job.Typed(typedInput, *input), true, ""
	}
	return j, command(paths...)
}

// typedInput is the name of a trial's input, in errors.
const typedInput = "input"

func (w *Workbench) flags(s workspace.Survey) (f job.Flags) {
	f.Limits.CPU, f.Limits.Memory, f.Tolerance = time.Duration(s.Seconds*float64(time.Second)), int64(s.Megabytes*(1<<20)), s.Tolerance
	if s.Reference != "" {
		f.Against = w.files.Path(s.Reference)
	}
	return f
}
