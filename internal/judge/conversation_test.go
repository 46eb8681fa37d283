package judge

import (
	"strings"
	"testing"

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
