// Package job does all that simpan can be asked to do. A face turns flags or an
// HTTP request into a [Request], shows the events, and presents the report.
package job

import (
	"context"

	"example.com/simpan/internal/text/msg"
)

// A Request is one thing to do, as plain values. Report is what comes of it.
type Request[Report any] interface {
	run(ctx context.Context, emit func(Event)) (Report, error)
}

// Run does a job. It calls on, which may be nil, with each event in turn.
func Run[Report any](ctx context.Context, request Request[Report], on func(Event)) (Report, error) {
	if on == nil {
		on = func(Event) {}
	}
	return request.run(ctx, on)
}

// An Event says how far a job has come. A face may go by its type, or only show its Step.
type Event interface {
	// Step names what is being done. A total of 0 is unknown.
	Step() (label msg.Message, done, total int64)
}

// Waiting comes before standard input is read.
type Waiting struct{ For msg.Message }

// Step implements [Event].
func (e Waiting) Step() (msg.Message, int64, int64) { return e.For, 0, 0 }

// A Warning is something to tell the user at once, where a job's report has no place for it.
type Warning struct{ msg.Message }

// Step implements [Event].
func (e Warning) Step() (msg.Message, int64, int64) { return e.Message, 0, 0 }

// Preparing comes once every input has been read. From then on the job may own
// processes and files, and it stops when its context ends.
type Preparing struct{}

// Step implements [Event].
func (Preparing) Step() (msg.Message, int64, int64) { return msg.New("job:preparing"), 0, 0 }

// A UsageError is a mistake in the request itself, and not in what it names.
type UsageError struct{ msg.Cause }

// Usagef returns a [UsageError].
func Usagef(id msg.ID, args ...any) *UsageError { return &UsageError{msg.Because(id, args...)} }

// Usage marks an error as a [UsageError].
func Usage(err error) *UsageError { return &UsageError{msg.Cause(msg.Of(err))} }

// A RangeError is a number in the request that is outside its limits. The
// command line words it for its flag, which has the same Name.
type RangeError struct {
	msg.Cause
	Name            string
	Value, Min, Max any
}

func checkRange[N int | float64](name string, value, least, most N) error {
	if least <= value && value <= most {
		return nil
	}
	return &RangeError{msg.Because("scan:unexpected", value, msg.New("scan:ranged", name, least, most)), name, value, least, most}
}
