// Package run starts processes and holds them to limits. It knows no language.
//
// A Runner, one for each worker, runs Commands in turn in a scratch folder: Run
// for a fixed input, Start for a conversation. A binary that makes Runners or
// Workspaces must call ServeIfHelper first.
//
// On Linux each of these has a helper process, this binary run again, which
// adopts every orphan and outlives the judge long enough to clean up.
// Elsewhere programs are the judge's own children.
//
// The limits guard against accidents. They are no sandbox for hostile code.
package run

import (
	"cmp"
	"context"
	"time"
)

const megabyte = 1 << 20

// Limits bound one run of a program, together with all that it starts.
// A zero field takes its default.
type Limits struct {
	CPU    time.Duration // 10 s by default
	Wall   time.Duration // twice CPU and a second by default
	Memory int64         // resident bytes; 1 GB by default
	Output int64         // bytes of standard output; 64 MB by default
	Stack  int64         // bytes of nested calls; by default as much as Memory, which is then reached first
}

// WithDefaults returns the limits that are in force when l is asked for.
func (l Limits) WithDefaults() Limits {
	l.CPU = cmp.Or(l.CPU, 10*time.Second)
	l.Wall = cmp.Or(l.Wall, 2*l.CPU+time.Second)
	l.Memory = cmp.Or(l.Memory, 1024*megabyte)
	l.Output = cmp.Or(l.Output, 64*megabyte)
	return l
}

// Command is what to start. Any number of Runners may use one at once.
type Command struct {
	// Argv begins with an absolute path. It is given the run's limits, which
	// some runtimes must be told.
	Argv func(Limits) []string
	// Env adds to the few variables that every program gets.
	Env []string
	// Inputs name files that hold the standard input too.
	Inputs []string
	// Output names a file that takes the place of the standard output, if the program leaves it.
	Output string
	// Files are placed in the scratch folder for every run.
	Files map[string][]byte
	// OutOfMemory, if set, tells whether a program that ended by itself did so for want of memory.
	OutOfMemory func(Result) bool
	// Rename, if set, puts the user's names for files into the standard error.
	Rename func(string) string
	// RoughMemory lets a Result's PeakMemory be too high by some megabytes, which makes a short run cheaper.
	RoughMemory bool
	// Warm, if set, turns the command line of a fresh run into that of a warm
	// runner, and the program's arguments. It returns nil if there is no runner.
	Warm func(ctx context.Context, fresh []string) (argv, args []string)
}

// Request is what one run of a Command is given.
type Request struct {
	// Args follow the Command's own.
	Args []string
	// Stdin is the input. Start ignores it.
	Stdin []byte
	// Files are placed in the scratch folder. Names use slashes, and one that
	// ends in a slash is an empty folder.
	Files map[string][]byte
	// Collect names the files to read back from the scratch folder.
	Collect []string
	Limits  Limits
	// Warm allows a warm runner to take the case. Start ignores it.
	Warm bool
}
