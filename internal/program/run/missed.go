package run

import (
	"context"
	"slices"
	"strings"
)

// missedList is the file in which the tracer lists names, each ending in a zero byte.
const missedList = ".simpan-missed"

// MissedFiles runs a case only to see what the program looks for in the scratch
// folder and does not find: files to read, and folders to write in, whose names
// end in a slash. Only Linux shows that; elsewhere it runs nothing and finds none.
func (r *Runner) MissedFiles(ctx context.Context, command *Command, request Request) ([]string, error) {
	tracer := tracerArgv()
	if tracer == nil {
		return nil, nil
	}
	traced := *command
	traced.Argv = func(limits Limits) []string { return slices.Concat(tracer, command.Argv(limits)) }
	request.Collect, request.Warm = []string{missedList}, false
	request.Limits.Memory = request.Limits.WithDefaults().Memory + 32*megabyte // for the tracer
	result, err := r.Run(ctx, &traced, request)
	return strings.FieldsFunc(string(result.Files[missedList]), func(c rune) bool { return c == 0 }), err
}
