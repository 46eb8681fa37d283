package job

import (
	"context"
	"errors"
	"hash/maphash"
	"io"
	"os"
	"slices"

	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// DefaultSeed is the seed of [Audit] and [Mix] in both faces, so that they agree.
const DefaultSeed = 1

// Audit tests a log of shuffled decks for bias.
type Audit struct {
	Logs          []Input // read in order, as one
	Start         Input   // the order before the shuffle, if it is known
	Form, Columns string  // for a log whose form cannot be told
	SkipBad       bool
	Alpha         float64
	Seed          uint64
}

// Check finds the mistakes in the request itself, as [Run] does.
func (a Audit) Check() error {
	if valid := 0 < a.Alpha && a.Alpha < 1; !valid {
		return Usagef("shuffles:bad-alpha", a.Alpha)
	}
	forms := []string{string(decklog.Decks), string(decklog.Deals), string(decklog.Draws)}
	if a.Form != "" && !slices.Contains(forms, a.Form) {
		return Usagef("shuffles:unknown-form", display.Quote(a.Form), msg.Or(forms))
	}
	if _, err := decklog.ParseColumns(a.Columns); err != nil {
		return Usage(err)
	}
	return nil
}

func (a Audit) run(_ context.Context, emit func(Event)) (report shuffles.Audit, err error) {
	if err := a.Check(); err != nil {
		return report, err
	}
	log := decklog.Log{Options: decklog.Options{Form: decklog.Form(a.Form), SkipBad: a.SkipBad, Alpha: a.Alpha, Seed: a.Seed}}
	log.Columns, _ = decklog.ParseColumns(a.Columns) // Check has the same error
	if log.Start, err = a.readStart(emit); err != nil {
		return report, err
	}
	twins, err := a.readLogs(&log, emit)
	if err != nil {
		return report, err
	}
	if report.Result, err = log.Audit(); err == nil && !twins.IsZero() {
		report.Notes = append(report.Notes, twins)
	}
	return report, err
}

// readLogs returns a note if two files hold the same bytes. That is no error, since a fixed seed does it too.
func (a Audit) readLogs(log *decklog.Log, emit func(Event)) (twins msg.Message, err error) {
	var read []os.FileInfo
	names := map[uint64]string{}
	var sum maphash.Hash
	for _, in := range a.Logs {
		file, err := in.open(emit, msg.New("shuffles:log"))
		if err != nil {
			return twins, err
		}
		if slices.ContainsFunc(read, func(earlier os.FileInfo) bool { return os.SameFile(earlier, file.info) }) {
			file.Close()
			return twins, Usagef("shuffles:log-twice", file.name)
		}
		read = append(read, file.info)
		sum.Reset()
		err = log.Read(text.Decode(io.TeeReader(&watchedLog{opened: file, emit: emit}, &sum), file.encoding), file.name)
		if file.Close(); err != nil {
			return twins, err
		}
		if earlier, seen := names[sum.Sum64()]; seen {
			twins = msg.New("shuffles:same-logs", earlier, file.name)
		}
		names[sum.Sum64()] = file.name
	}
	return twins, nil
}

func (a Audit) readStart(emit func(Event)) (decklog.Start, error) {
	switch {
	case a.Start.IsZero():
		return nil, nil
	case a.Start.isStdin() && slices.ContainsFunc(a.Logs, Input.isStdin):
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
