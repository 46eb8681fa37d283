// Package proc builds other people's programs and runs them under limits.
//
// Build turns a Source into a Program. A Runner, one for each job, runs
// Programs in turn in a scratch folder: Run for a fixed input, Start for a
// conversation. A binary that makes Runners must call ServeIfHelper first.
//
// The limits guard against accidents. They are no sandbox for hostile code.
package proc

import (
	"cmp"
	"time"
)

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
	l.Memory = cmp.Or(l.Memory, 1<<30)
	l.Output = cmp.Or(l.Output, 64<<20)
	return l
}
