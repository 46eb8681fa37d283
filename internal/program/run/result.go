package run

import (
	"strings"
	"time"

	"example.com/simpan/internal/text/msg"
)

// Outcome is how a run ended.
type Outcome int32

// The ways in which a run can end.
const (
	Exited     Outcome = iota // by itself, within the limits; a crash too
	OverCPU                   // past Limits.CPU
	OverWall                  // past Limits.Wall, though not past Limits.CPU
	OverMemory                // past Limits.Memory, or dead for want of memory
	OverOutput                // past Limits.Output, or wrote too much to files
	Killed                    // by Session.Kill
)

// String is a name for logs and IDs, and not for people.
func (o Outcome) String() string {
	return [...]string{"exited", "over-cpu", "over-wall", "over-memory", "over-output", "killed"}[o]
}

// Result is what came of one run.
type Result struct {
	Outcome Outcome
	// ExitCode is -1 if the program did not exit by itself.
	ExitCode int
	// Signal names a crash, as "SIGFPE" or on Windows "0xC0000094", or is empty.
	Signal string
	// Stdout is empty for a Session, which is read instead. Of a flood, it is
	// only the beginning.
	Stdout []byte
	// Stderr has its middle cut out when it is long.
	Stderr     []byte
	CPU, Wall  time.Duration
	PeakMemory int64
	// Files holds those of Request.Collect that exist.
	Files map[string][]byte
	// Warm is set if a warm runner ran the case. The program then exited by itself,
	// well within its limits, and CPU and Wall leave out the start of its runtime.
	// To confirm a failure, repeat the Request without its Warm.
	Warm bool
	// InputUnread is set if the input was not empty and the program surely read
	// none of it, by any route. It is never set for a Session.
	InputUnread bool
	// InputFiles are those of Command.Inputs that the program may have read.
	InputFiles []string
	// OutputFile names a file that the program left, which may hold its answer.
	// If that is sure, Stdout holds the file's bytes. Otherwise Written does.
	OutputFile string
	Written    []byte
	// Printed is the start of the standard output, where a file has taken its place.
	Printed []byte
}

// OK reports whether the program exited with status 0, within its limits.
func (r Result) OK() bool { return r.Outcome == Exited && r.ExitCode == 0 }

// exit is what is seen of a process's end, in a fixed size for a helper to send.
type exit struct {
	Stop       Outcome // why it was killed, or Exited
	Code       int64
	Signal     uint32 // an exception code on Windows
	CPU, Wall  time.Duration
	PeakMemory int64
}

// result also applies the limits, since a quick program may pass one unseen.
func (e exit) result(limits Limits) Result {
	r := Result{Outcome: e.Stop, ExitCode: int(e.Code), CPU: e.CPU, Wall: e.Wall, PeakMemory: e.PeakMemory}
	if e.Signal != 0 && e.Stop == Exited {
		r.Signal = signalName(e.Signal)
	}
	switch {
	case e.Stop == OverMemory, e.PeakMemory > limits.Memory, r.Signal == stackOverflow, r.Signal == noMemory:
		r.Outcome = OverMemory
	case e.Stop == OverOutput, r.Signal == "SIGXFSZ":
		r.Outcome = OverOutput
	case e.CPU > limits.CPU:
		r.Outcome = OverCPU
	}
	return r
}

// Windows reports exception codes in place of signals.
const (
	noMemory      = "0xC0000017"
	stackOverflow = "0xC00000FD"
)

// OverflowedStack reports whether the system said that the stack ran out, as only Windows does.
func (r Result) OverflowedStack() bool { return r.Signal == stackOverflow }

// Crash names the Signal and says what it means. With no Signal it is zero.
func (r Result) Crash() msg.Message {
	meaning := signalMeaning(r.Signal)
	switch r.Signal {
	case "":
		return msg.Message{}
	case "SIGSEGV", "SIGBUS", "0xC0000005":
		meaning = msg.New("run:crash.bad-access")
	case "SIGFPE", "0xC0000094":
		meaning = msg.New("run:crash.division")
	case "SIGABRT":
		meaning = msg.New("run:crash.aborted")
	case "0xC0000409", "0xC0000374": // the second is a corrupted heap
		meaning = msg.New("run:crash.fast-fail")
	case "SIGILL", "SIGTRAP", "0xC000001D":
		meaning = msg.New("run:crash.illegal-instruction")
	case "SIGPIPE":
		meaning = msg.New("run:crash.closed-output")
	case "SIGXFSZ":
		meaning = msg.New("run:crash.file-size")
	case "0xC0000135":
		meaning = msg.New("run:crash.missing-dll")
	case stackOverflow:
		meaning = msg.New("run:crash.stack-overflow")
	case noMemory:
		meaning = msg.New("run:crash.no-memory")
	}
	if strings.HasPrefix(r.Signal, "0x") {
		return msg.New("run:exception", r.Signal, meaning)
	}
	return msg.New("run:signal", r.Signal, meaning)
}
