package job

// A package is written to a scratch folder and judged as it will be, so that
// what it says of each submission is so.

import (
	"cmp"
	"context"
	"math"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/formats/icpc"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// kattisFactor times the slowest accepted run is the limit that Kattis sets.
const kattisFactor = 5

// rehearse judges every submission on the package itself.
func (p *publisher) rehearse(ctx context.Context) error {
	right, _, err := p.submission(ctx, p.right)
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "simpan-export-")
	if err != nil {
		return judge.RefereeError{Err: err}
	}
	defer run.RemoveAll(scratch) //nolint:errcheck // a leftover is no reason to withhold the package
	s := &p.frozen
	for _, filed := range append(slices.Clone(p.caught), right) {
		p.file("unsorted", filed)
	}
	if err := icpc.Export(s).WriteFolder(ctx, scratch); err != nil {
		return judge.RefereeError{Err: err}
	}
	s.Publication.Submissions = nil
	pack, err := Flags{}.prepareFolder(ctx, scratch, p.emit)
	if err != nil {
		return err
	}
	verdictOf := func(filed submission, limits run.Limits) (*judge.Report, error) {
		pack.Spec.ExactLimits = limits
		top, _, _ := strings.Cut(filed.files[0].Name, "/")
		report, err := pack.BuildAndJudge(ctx, build.Source{Path: filepath.Join(scratch, "submissions", "unsorted", top)}, p.options(1, 1))
		return report, cmp.Or(ctx.Err(), err)
	}

	const room = 10 // times the limits, to learn what the right program needs
	report, err := verdictOf(right, run.Limits{CPU: room * max(s.Limits.CPU, time.Second), Memory: max(s.Limits.Memory, 2<<30)})
	switch {
	case err != nil:
		return err
	case report.Verdict == judge.CE:
		return judge.RefereeError{Err: msg.Errorf("build:does-not-compile", right.shown, report.CompilerOutput)}
	case report.Failure != nil:
		return judge.RefereeError{Err: msg.Errorf("export:right-fails", right.shown, report.Verdict, report.Failure.Origin, report.Failure.Reason)}
	}
	p.file("accepted", right)
	p.makeRoom(right, report)

	// A program is too slow only if it is so for DOMjudge and for Kattis.
	limits := run.Limits{CPU: max(s.Limits.CPU, wholeSeconds(kattisFactor*report.MaxTime)), Memory: s.Limits.Memory}
	for _, filed := range p.caught {
		if report, err = verdictOf(filed, limits); err != nil {
			return err
		}
		dir := map[judge.Verdict]string{
			judge.WA: "wrong_answer", judge.RTE: "run_time_error", judge.MLE: "run_time_error", judge.TLE: "time_limit_exceeded", judge.IDLE: "time_limit_exceeded",
		}[report.Verdict]
		// Kattis runs Python with PyPy, whose time and memory are quite different.
		if dir == "" || path.Ext(filed.files[0].Name) == ".py" && (report.Verdict == judge.TLE || report.Verdict == judge.MLE) {
			p.notef("export:not-filed", filed.shown)
			continue
		}
		p.file(dir, filed)
		p.notef("export:caught", filed.shown, report.Verdict, report.Failure.Origin)
	}
	return nil
}

func (p *publisher) file(verdict string, filed submission) {
	for _, file := range filed.files {
		file.Name = verdict + "/" + file.Name
		p.frozen.Publication.Submissions = append(p.frozen.Publication.Submissions, file)
	}
}

func wholeSeconds(d time.Duration) time.Duration {
	return time.Duration(math.Ceil(d.Seconds())) * time.Second
}

// makeRoom raises a limit that the right program is too near, since a package gives no language an allowance.
func (p *publisher) makeRoom(right submission, report *judge.Report) {
	limits := &p.frozen.Limits
	if needed := report.MaxTime * 3 / 2; needed > limits.CPU {
		limits.CPU = wholeSeconds(needed)
		p.notef("export:raised", right.shown, msg.Duration(report.MaxTime), msg.Duration(limits.CPU))
	}
	if needed := report.MaxMemory * 3 / 2; needed > limits.Memory {
		const step = 64 << 20
		limits.Memory = (needed/step + 1) * step
		p.notef("export:raised", right.shown, msg.Bytes(report.MaxMemory), msg.Bytes(limits.Memory))
	}
}
