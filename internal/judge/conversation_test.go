package judge

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
)

func TestSilenceIsAMissingFlushOnlyWhereWaitingCannotBeSeen(t *testing.T) {
	for guessing, want := range map[bool]Verdict{true: IDLE, false: TLE} {
		r := referee{Problem: &Problem{}, program: &Program{Program: &build.Program{}}}
		trial := &Trial{Run: run.Result{Outcome: run.OverWall}}
		r.blameConduct(trial, &Conversation{guessing: guessing})
		if trial.Verdict != want || !trial.doubtful || strings.Contains(trial.Reason.String(), "flush") != guessing {
			t.Errorf("guessing %t: %s, %q", guessing, trial.Verdict, trial.Reason)
		}
	}
}

// The interactor is as slow as a busy machine would make both sides, and the second wait is 2.4 s.
func TestAConversationThatStillMovesIsWaitedFor(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it is slow")
	}
	program, err := BuildHelper(t.Context(), shell(t, `while read n && test $n != 0; do echo $n; done`), build.Profile{})
	if err != nil {
		t.Fatal(err)
	}
	r := referee{Problem: &Problem{}, program: program, limits: run.Limits{CPU: 200 * time.Millisecond}}
	r.Builtin.Interactor = func(_ problem.Case, talk *Conversation) (Ruling, error) {
		for range 150 {
			time.Sleep(20 * time.Millisecond)
			fmt.Fprintln(talk, 1)
			if _, err := talk.Read(make([]byte, 2)); err != nil {
				return Ruling{CutShort: true}, nil //nolint:nilerr // that is the ruling
			}
		}
		fmt.Fprintln(talk, 0)
		return Ruling{Accepted: true}, nil
	}
	var w Worker
	defer w.Close()
	var trial Trial
	if err := r.converse(t.Context(), &w, &trial, aloneWait); err != nil || trial.Verdict != AC {
		t.Errorf("%s: %v, %v", trial.Verdict, trial.Reason, err)
	}
}
