// Package run starts processes and holds them to limits. It knows no language.
//
// A Runner, one for each worker, runs Commands in turn in a scratch folder: Run
// for a fixed input, Start for a conversation. A binary that makes Runners or
// Workspaces must call ServeIfHelper first.
//
// The limits guard against accidents. They are no sandbox for hostile code.
package run

import (
	"cmp"
	"time"

	"example.com/simpan/internal/program/run/spawn"
)

const megabyte = 1 << 20

// Limits bound one run of a program, together with all that it starts.
// A zero field takes its default.
type Limits struct {
	CPU    time.Duration // 10 s by default
	Wall   time.Duration // twice CPU and a second by default
	Memory int64         // resident bytes; 1 GB by default
	Output int64         // bytes of standard output; 64 MB by default
}

// WithDefaults returns the limits that are in force when l is asked for.
func (l Limits) WithDefaults() Limits {
	l.CPU = cmp.Or(l.CPU, 10*time.Second)
	l.Wall = cmp.Or(l.Wall, 2*l.CPU+time.Second)
	l.Memory = cmp.Or(l.Memory, 1024*megabyte)
	l.Output = cmp.Or(l.Output, 64*megabyte)
	return l
}

// enforced adds the limits that follow from l.
func (l Limits) enforced() spawn.Limits {
	return spawn.Limits{
		CPU: l.CPU, Wall: l.Wall, Memory: l.Memory, Output: l.Output,
		// With room to spare, runaway recursion meets the memory limit or its
		// runtime's own check, and not the end of the stack. Each thread reserves
		// this much too, which fails if it is more than the machine has.
		Stack: min(max(l.Memory, 64*megabyte), 2048*megabyte) + 16*megabyte,
		Disk:  max(l.Output, 64*megabyte),
	}
}
