package job

import (
	"context"
	"errors"
	"io"

	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

// DefaultSeed is the seed of [Audit] and [Mix] in both faces, so that they agree.
const DefaultSeed = 1

// Audit tests a log of shuffled decks for bias.
type Audit struct {
	Log     Input
	Start   Input // the order before the shuffle, if it is known
	SkipBad bool
	Alpha   float64
	Seed    uint64
}

// Check finds the mistakes in the request itself, as [Run] does.
func (a Audit) Check() error {
	if valid := 0 < a.Alpha && a.Alpha < 1; !valid {
		return Usagef("shuffles:bad-alpha", a.Alpha)
	}
	return nil
}

func (a Audit) run(_ context.Context, emit func(Event)) (report shuffles.Audit, err error) {
	if err := a.Check(); err != nil {
		return report, err
	}
	options := decklog.Options{SkipBad: a.SkipBad, Alpha: a.Alpha, Seed: a.Seed}
	if options.Start, err = a.readStart(emit); err != nil {
		return report, err
	}
	log, err := a.Log.open(emit, msg.New("shuffles:log"))
	if err != nil {
		return report, err
	}
	defer log.Close()
	report.Result, err = decklog.Audit(text.Decode(&watchedLog{opened: log, emit: emit}, log.encoding), log.name, options)
	return report, err
}

func (a Audit) readStart(emit func(Event)) (decklog.Start, error) {
	switch {
	case a.Start.IsZero():
		return nil, nil
	case a.Start.isStdin() && a.Log.isStdin():
		return nil, Usagef("shuffles:both-stdin")
	}
	start, err := a.Start.open(emit, msg.New("shuffles:start"))
	if err != nil {
		return nil, err
	}
	defer start.Close()
	return decklog.ReadStart(text.Decode(start, start.encoding), start.name)
}

// LogRead says how much of a log has been read, once that is more than anyone types.
type LogRead struct {
	Bytes, Size int64 // Size is 0 when unknown
	Ended       bool  // so only the tests are left
}

// Step implements [Event].
func (e LogRead) Step() (msg.Message, int64, int64) {
	if e.Ended {
		return msg.New("shuffles:testing"), e.Bytes - 1, e.Size
	}
	return msg.New("shuffles:read", e.Bytes>>20), e.Bytes, e.Size
}

type watchedLog struct {
	*opened
	emit func(Event)
	read int64
}

func (w *watchedLog) Read(p []byte) (int, error) {
	n, err := w.opened.Read(p)
	w.read += int64(n)
	if w.read >= 4<<20 {
		w.emit(LogRead{w.read, w.size, errors.Is(err, io.EOF)})
	}
	return n, err
}
