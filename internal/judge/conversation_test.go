package judge

import (
	"strings"
	"testing"

	"example.com/simpan/internal/proc"
)

func TestSilenceIsAMissingFlushOnlyWhereWaitingCannotBeSeen(t *testing.T) {
	for guessing, want := range map[bool]Verdict{true: IDLE, false: TLE} {
		r := referee{program: &Program{Program: &proc.Program{}}}
		trial := &Trial{Run: proc.Result{Outcome: proc.OverWall}}
		r.blameConduct(trial, &Conversation{guessing: guessing})
		if trial.Verdict != want || !trial.doubtful || strings.Contains(trial.Reason, "flush") != guessing {
			t.Errorf("guessing %t: %s, %q", guessing, trial.Verdict, trial.Reason)
		}
	}
}
