package workbench

// All that a tab shows of a problem. The tab asks every moment, and says what
// it has seen, so that an answer is short while nothing changes.

import (
	"errors"
	"net/http"
	"slices"
	"strings"

	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/web/site"
	"example.com/simpan/internal/workbench/workspace"
)

type stateRequest struct {
	place
	// Seen holds the stamp of the tab's Detail, and the IDs of the runs whose results it has.
	Seen []string `json:"seen"`
}

type state struct {
	Stamp    string    `json:"stamp"`
	Failures int       `json:"failures"`
	Detail   *detail   `json:"detail,omitempty"`
	Hunt     *runState `json:"hunt,omitempty"`
	Trial    *runState `json:"trial,omitempty"`
}

// A teller words things for one request, with paths as from the workspace.
type teller struct {
	files  *workspace.Workspace
	locale msg.Locale
}

func (t teller) say(m msg.Message) string {
	return display.Escape(strings.ReplaceAll(report.WithoutFlags(m).In(t.locale), t.files.Prefix(), ""))
}

func (t teller) sayAll(messages []msg.Message) []string {
	texts := []string{}
	for _, m := range messages {
		texts = append(texts, t.say(m))
	}
	return texts
}

// fault gives an error its place only if that is in the text called field.
func (t teller) fault(err error, field string) *site.Fault {
	if err == nil {
		return nil
	}
	if violation, ok := errors.AsType[*shape.ViolationError](err); ok {
		err = (*scan.Error)(violation)
	}
	if fault := site.FaultOf(err, t.locale); fault.Field == field && field != "" {
		return &fault
	}
	return &site.Fault{Cause: t.say(msg.Of(err))}
}

func (w *Workbench) state(r *http.Request, request stateRequest) (state, error) {
	b := w.bench(request.Problem)
	b.mu.Lock()
	defer b.mu.Unlock()
	s, err := w.files.Survey(r.Context(), request.Problem)
	if err != nil {
		return state{}, err
	}
	w.follow(b, request.Problem, s)
	t := teller{w.files, site.Locale(r)}
	now := state{Stamp: s.Stamp, Failures: s.Failures, Hunt: t.run(b.hunt, s, request.Seen), Trial: t.run(b.trial, s, request.Seen)}
	if !slices.Contains(request.Seen, s.Stamp) {
		now.Detail = t.detail(request.Problem, s, w.outline(r.Context(), b, request.Problem, s))
	}
	return now, nil
}

type runState struct {
	ID    string  `json:"id"`
	Input *string `json:"input,omitempty"`
	// Progress is nil once the run is over. It then has a Result, unless that has been seen.
	Progress *progress `json:"progress,omitempty"`
	Result   *result   `json:"result,omitempty"`
}

type progress struct {
	Label string `json:"label"`
	Done  int64  `json:"done"`
	Total int64  `json:"total"`
}

type result struct {
	Entries []report.View      `json:"entries"`
	Groups  []report.GroupView `json:"groups,omitempty"`
	Command string             `json:"command"`
	Stopped bool               `json:"stopped"`
	Fault   *site.Fault        `json:"fault,omitempty"`
}

func (t teller) run(r *run, now workspace.Survey, seen []string) *runState {
	if r == nil || r.survey.Stamp != now.Stamp {
		return nil
	}
	s := &runState{ID: r.id}
	switch {
	case !r.isDone():
		r.mu.Lock()
		defer r.mu.Unlock()
		label, done, total := r.event.Step()
		s.Input, s.Progress = r.input, &progress{t.say(label), done, total}
	case !slices.Contains(seen, r.id):
		s.Input, s.Result = r.input, &result{Entries: []report.View{}, Command: r.command, Stopped: r.class.Interrupted, Fault: t.fault(r.err, typedInput)}
		s.Result.Groups = r.class.Groups()
		for _, entry := range r.class.Entries {
			s.Result.Entries = append(s.Result.Entries, withoutOutdated(entry).View(t.locale, t.files.Prefix()))
		}
	}
	return s
}

// withoutOutdated makes one note of the warnings that earlier failures no longer fit the problem, as is usual once its shape is mended.
func withoutOutdated(e report.Entry) report.Entry {
	if e.Report == nil {
		return e
	}
	copied := *e.Report
	copied.Warnings = slices.DeleteFunc(slices.Clone(e.Warnings), func(m msg.Message) bool {
		return m.ID == "judge:left-out" && strings.Contains(m.String(), workspace.FailuresDir)
	})
	if outdated := len(e.Warnings) - len(copied.Warnings); outdated > 0 {
		copied.Notes = append(slices.Clip(e.Notes), msg.New("workbench:outdated", outdated))
	}
	e.Report = &copied
	return e
}
