package proc

import "time"

// Spec is one case.
type Spec struct {
	// Args follow the program's own command line.
	Args []string
	// Stdin is the input. Start ignores it.
	Stdin []byte
	// Files are placed in the scratch folder. Names use slashes, and one that
	// ends in a slash is an empty folder.
	Files map[string][]byte
	// Collect names the files to read back from the scratch folder.
	Collect []string
	Limits  Limits
}

// Outcome is how a run ended.
type Outcome int

// The ways in which a run can end.
const (
	Exited     Outcome = iota // by itself, within the limits; a crash too
	OverCPU                   // past Limits.CPU
	OverWall                  // past Limits.Wall, though not past Limits.CPU
	OverMemory                // past Limits.Memory, or dead for want of memory
	OverOutput                // past Limits.Output, or wrote too much to files
	Killed                    // by Session.Kill
)

func (o Outcome) String() string {
	return [...]string{"exited", "over the CPU limit", "over the wall-clock limit",
		"over the memory limit", "over the output limit", "killed"}[o]
}

// Result is what came of one case.
type Result struct {
	Outcome Outcome
	// ExitCode is -1 if the program did not exit by itself.
	ExitCode int
	// Signal names the crash and says what it means, or is empty:
	// "SIGFPE (an integer division by zero)".
	Signal string
	// Stdout is empty for a Session, which is read instead. Of a flood, it is
	// only the beginning.
	Stdout []byte
	// Stderr has its middle cut out when it is long.
	Stderr     []byte
	CPU, Wall  time.Duration
	PeakMemory int64
	// Files holds those of Spec.Collect that exist.
	Files map[string][]byte
}

// OK reports whether the program exited with status 0, within its limits.
func (r Result) OK() bool { return r.Outcome == Exited && r.ExitCode == 0 }
