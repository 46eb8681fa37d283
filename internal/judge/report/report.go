// Package report presents a judge's findings: as text, as JSON, as JUnit, as a
// folder for a coach, and as cases to keep.
package report

import (
	"errors"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/msg"
)

// Class is one or more programs judged on one problem, with one seed. One
// program is shown in full, and several as a table.
type Class struct {
	Problem msg.Message
	Seed    uint64
	Entries []Entry
	// Written is the first page of its report for a coach, if one was written.
	Written string
	// Interrupted is set if the run was stopped, and the Entries are those that had begun.
	Interrupted bool
}

// Entry is one program. If it could not be judged, it has an Err and no Report.
type Entry struct {
	*judge.Report
	Name      string
	Reproduce string // a command line that repeats the run
	Saved     string // the file that holds the failing input, if it was kept
	Elapsed   time.Duration
	Err       error
}

// IsEmpty reports whether there is nothing to show but an error.
func (c Class) IsEmpty() bool {
	return !c.Interrupted && (len(c.Entries) == 0 || len(c.Entries) == 1 && c.Entries[0].Report == nil)
}

// Accepted reports whether every program was.
func (c Class) Accepted() bool { return c.accepted() == len(c.Entries) }

func (c Class) accepted() (n int) {
	for _, e := range c.Entries {
		if e.accepted() {
			n++
		}
	}
	return n
}

func (e Entry) accepted() bool { return e.Report != nil && e.Verdict == judge.AC }

// Err joins the entries' errors. Among several programs, each begins with its program's name.
func (c Class) Err() error {
	if len(c.Entries) == 1 {
		return c.Entries[0].Err
	}
	var errs []error
	for _, e := range c.Entries {
		if e.Err != nil && !strings.HasPrefix(e.Err.Error(), e.Name) {
			e.Err = msg.About(e.Name, e.Err).Err()
		}
		errs = append(errs, e.Err)
	}
	return errors.Join(errs...)
}

// summary says in one line why a program was not accepted.
func (e Entry) summary(l msg.Locale) string {
	switch {
	case e.Report == nil:
		line, _, _ := strings.Cut(strings.TrimPrefix(msg.Of(e.Err).In(l), e.Name+": "), "\n")
		if rest, named := strings.CutPrefix(line, e.Name+" "); named {
			line = l.Sprintf("helper:it", rest)
		}
		return l.Sprintf("report:not-judged", line)
	case e.Verdict == "":
		return l.Sprintf("report:stopped")
	case e.Verdict == judge.CE:
		lines := strings.Split(strings.TrimSpace(e.CompilerOutput.In(l)), "\n")
		first := slices.IndexFunc(lines, func(line string) bool { return strings.Contains(strings.ToLower(line), "error") })
		return strings.TrimSpace(lines[max(first, 0)])
	case e.Failure != nil:
		return msg.About(e.Failure.Origin, e.Failure.Reason).In(l)
	}
	return ""
}
