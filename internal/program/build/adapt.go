package build

import (
	"bytes"
	"context"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// A symptom is a sign that a program may lack something that it has when run by hand.
type symptom int

const (
	healthy symptom = iota
	unread          // it did not read its input
	failed          // it crashed, or reported a failure
	silent          // it gave no answer
)

func symptomOf(request run.Request, result run.Result) symptom {
	switch {
	case result.InputUnread && len(request.Files) == 0:
		return unread
	case result.Outcome == run.Exited && !result.OK():
		return failed
	case result.OK() && isSilent(result) && len(request.Files) == 0: // one that is given files answers in other ways
		return silent
	}
	return healthy
}

func isSilent(result run.Result) bool {
	return len(bytes.TrimSpace(result.Stdout)) == 0 && result.Written == nil
}

// A complaint tells apart the runs that are each worth a search.
type complaint struct {
	symptom     symptom
	unopened    string
	lacksModule bool
}

func complaintOf(request run.Request, result run.Result) complaint {
	return complaint{symptomOf(request, result), lang.UnopenedFile(result.Stderr), lang.LacksModule(result.Stderr)}
}

// maxSearches bounds the cost of a program that misses a new file in each run.
const maxSearches = 8

// adaptation is what a Program's runs have shown of its needs.
type adaptation struct {
	current   atomic.Pointer[setup] // nil while Program.Command will do
	rehearsed atomic.Bool

	searching sync.Mutex
	searched  []complaint // in vain, with the current setup

	noting   sync.Mutex
	warnings []msg.Message
}

// Current is the command that runs the program: Command, until a run has shown
// that the program needs more, such as its input in a file.
func (p *Program) Current() *run.Command { return p.currentSetup().command }

func (p *Program) currentSetup() setup {
	if current := p.current.Load(); current != nil {
		return *current
	}
	return setup{command: p.Command}
}

// Run runs one case as the program would run by hand. The first time that a run
// leaves its input unread, fails or prints nothing, it finds out whether a file or
// a module was missing, and if so supplies that from then on and runs the case again.
// Any number of goroutines may call it, each with its own runner.
func (p *Program) Run(ctx context.Context, runner *run.Runner, request run.Request) (run.Result, error) {
	if p.profile.Checked {
		request.Limits = lang.CheckedLimits(request.Limits)
	}
	result, err := p.runAdapting(ctx, runner, request)
	if p.Function != nil && result.OutputFile == "" && result.Outcome != run.OverOutput {
		result.SetAsidePrinted()
	}
	return result, err
}

func (p *Program) runAdapting(ctx context.Context, runner *run.Runner, request run.Request) (run.Result, error) {
	used := p.currentSetup()
	result, err := p.runWith(ctx, runner, used.command, request)
	if err == nil && symptomOf(request, result) != healthy {
		result, err = p.adapt(ctx, runner, request, attempt{used, result})
	}
	switch named := p.Command.Output; {
	case p.Function != nil:
	case named != "" && result.OK() && result.OutputFile == "":
		p.Note(msg.New("language:no-output-file", p.Name, named))
	case named == "" && result.OutputFile != "" && result.Written == nil:
		p.NoteOutputFile(result.OutputFile)
	}
	return result, err
}

func (p *Program) runWith(ctx context.Context, runner *run.Runner, command *run.Command, request run.Request) (run.Result, error) {
	if command == p.Command {
		if result, sure := p.twin.run(ctx, runner, request); sure {
			return result, nil
		}
	}
	return runner.Run(ctx, command, request)
}

func (p *Program) adapt(ctx context.Context, runner *run.Runner, request run.Request, first attempt) (run.Result, error) {
	p.searching.Lock()
	if p.Current() != first.command { // another case has found what was missing
		p.searching.Unlock()
		return p.runAdapting(ctx, runner, request)
	}
	defer p.searching.Unlock()
	if slices.Contains(p.searched, complaintOf(request, first.result)) || len(p.searched) >= maxSearches {
		return first.result, nil
	}
	// The search compares runs, so all of them are fresh.
	request.Warm = false
	if first.result.Warm {
		var err error
		if first.result, err = runner.Run(ctx, first.command, request); err != nil || symptomOf(request, first.result) == healthy {
			return first.result, err
		}
	}
	s := search{Program: p, runner: runner, request: request, best: first}
	s.run(ctx)
	if err := ctx.Err(); err != nil {
		return run.Result{}, err
	}
	if s.best.command != first.command {
		p.current.Store(&s.best.setup)
		p.searched = nil
		p.Note(s.warnings...)
	}
	p.searched = append(p.searched, complaintOf(request, s.best.result))
	return s.best.result, nil
}

// Rehearse comes before a conversation, which cannot be run again. If the source
// shows that the program may need a file or a module, it is first run alone, once.
func (p *Program) Rehearse(ctx context.Context, runner *run.Runner, request run.Request) error {
	if p.rehearsed.Load() || len(p.fileNames) == 0 && !p.findsOwnModules {
		return nil
	}
	brief := p.Language.Allow(run.Limits{CPU: time.Second / 2}) // it may spin at the end of its input
	request.Stdin, request.Limits.CPU, request.Limits.Output = []byte("1\n"), brief.CPU, 1<<20
	_, err := p.Run(ctx, runner, request)
	if err == nil {
		p.rehearsed.Store(true)
	}
	return err
}

// NoteOutputFile records that a file was judged in place of the standard output.
func (p *Program) NoteOutputFile(name string) { p.Note(msg.New("build:writes-file", p.Name, name)) }

// maxObserved bounds the warnings of a program that names a new file in each run.
const maxObserved = 8

// Note adds to what [Program.Observed] returns.
func (p *Program) Note(warnings ...msg.Message) {
	p.noting.Lock()
	defer p.noting.Unlock()
	for _, warning := range warnings {
		known := slices.ContainsFunc(p.warnings, func(old msg.Message) bool { return old.ID == warning.ID && slices.Equal(old.Args, warning.Args) })
		if !known && len(p.warnings) < maxObserved {
			p.warnings = append(p.warnings, warning)
		}
	}
}

// Observed returns the warnings that the runs so far have given rise to.
func (p *Program) Observed() []msg.Message {
	p.noting.Lock()
	defer p.noting.Unlock()
	return slices.Clone(p.warnings)
}
