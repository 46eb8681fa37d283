package workbench

// Starting and stopping jobs. A run remembers the stamp of the files that it
// began with, and is shown only while they still have it.

import (
	"context"
	"errors"
	"math/rand/v2"
	"net/http"
	"strconv"
	"sync"

	"example.com/simpan/internal/job"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/judge/report"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/workbench/workspace"
)

// A bench is what is going on with one problem, in however many tabs.
type bench struct {
	// mu is held from a look at the files until the runs agree with it.
	mu sync.Mutex
	// hunt is the latest, and trial the latest run on an input of the user's.
	hunt, trial *run
	outline     outlined
}

func (w *Workbench) bench(problem string) *bench {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.benches[problem] == nil {
		w.benches[problem] = new(bench)
	}
	return w.benches[problem]
}

// A run is one job.
type run struct {
	id      string
	survey  workspace.Survey
	input   *string // of a trial
	command string
	stop    func()

	mu    sync.Mutex
	event job.Event
	// done is closed once class and err are set.
	done  chan struct{}
	class report.Class
	err   error
}

func (r *run) isDone() bool {
	select {
	case <-r.done:
		return true
	default:
		return false
	}
}

// end stops a run, which may be nil.
func (r *run) end() {
	if r != nil {
		r.stop()
	}
}

// start begins a run once the one that it replaces has gone. It returns nil if the workbench is closing.
func (w *Workbench) start(replaced *run, problem string, s workspace.Survey, input *string) *run {
	replaced.end()
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.ctx.Err() != nil {
		return nil
	}
	ctx, stop := context.WithCancel(w.ctx)
	request, command := w.request(problem, s, input)
	r := &run{id: strconv.FormatUint(rand.Uint64(), 36), survey: s, input: input, command: command, stop: stop, event: job.Preparing{}, done: make(chan struct{})}
	w.runs.Go(func() {
		defer close(r.done)
		defer stop()
		if replaced != nil {
			<-replaced.done
		}
		r.class, r.err = job.Run(ctx, request, func(event job.Event) {
			r.mu.Lock()
			defer r.mu.Unlock()
			r.event = event
		})
		if errors.Is(r.err, context.Canceled) {
			r.err = nil // the class says so
		}
	})
	return r
}

// follow hunts again if a file has been saved. A program that has only been chosen waits to be asked for.
func (w *Workbench) follow(b *bench, problem string, s workspace.Survey) {
	if b.trial != nil && b.trial.survey.Stamp != s.Stamp {
		b.trial.end()
		b.trial = nil
	}
	switch hunt := b.hunt; {
	case hunt == nil || hunt.survey.Stamp == s.Stamp:
	case s.Missing != "": // as for a moment while some editors save
		hunt.end()
	case hunt.survey.Program != s.Program || hunt.survey.Reference != s.Reference || len(s.Programs) == 0:
		hunt.end()
		b.hunt = nil
	default:
		b.hunt = w.start(hunt, problem, s, nil)
	}
}

type runRequest struct {
	place
	// Input asks for a trial of this one, in place of a hunt.
	Input *string `json:"input"`
}

func (w *Workbench) run(r *http.Request, request runRequest) (none, error) {
	b := w.bench(request.Problem)
	b.mu.Lock()
	defer b.mu.Unlock()
	s, err := w.files.Survey(r.Context(), request.Problem)
	switch {
	case err != nil:
	case s.Missing != "":
		err = msg.Errorf("workbench:missing", s.Missing)
	case len(s.Programs) == 0 || request.Input != nil && s.IsClass:
		err = msg.Errorf("workbench:no-program")
	case request.Input == nil:
		b.hunt = w.start(b.hunt, request.Problem, s, nil)
	case len(*request.Input) > workspace.MaxText:
		err = msg.Errorf("workspace:too-large", typedInput, msg.Bytes(workspace.MaxText))
	default:
		b.trial = w.start(b.trial, request.Problem, s, request.Input)
	}
	return none{}, err
}

// A runPlace names one program's entry in a run.
type runPlace struct {
	place
	Run   string `json:"run"`
	Entry int    `json:"entry"`
}

// find returns nil for a run that has been replaced.
func (w *Workbench) find(at runPlace) *run {
	b := w.bench(at.Problem)
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range []*run{b.hunt, b.trial} {
		if r != nil && r.id == at.Run {
			return r
		}
	}
	return nil
}

func (w *Workbench) stop(_ *http.Request, at runPlace) (none, error) {
	w.find(at).end()
	return none{}, nil
}

// shown returns the case that an entry shows.
func (w *Workbench) shown(at runPlace) (*judge.Trial, error) {
	if r := w.find(at); r != nil && r.isDone() && 0 <= at.Entry && at.Entry < len(r.class.Entries) {
		if t := r.class.Entries[at.Entry].Shown(); t != nil {
			return t, nil
		}
	}
	return nil, msg.Errorf("workbench:replaced")
}

// input gives all of an input, of which a result holds only the start.
func (w *Workbench) input(_ *http.Request, at runPlace) (map[string]string, error) {
	t, err := w.shown(at)
	if err != nil {
		return nil, err
	}
	return map[string]string{"input": string(t.ShownInput())}, nil
}
