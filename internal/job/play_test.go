package job_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/job"
)

func TestAGamesSettingsAreCheckedBeforeItsInputIsOpened(t *testing.T) {
	for _, c := range []struct {
		game     string
		settings game.Settings
		want     any
	}{
		{"chess", nil, new(job.NoGameError)},
		{"chess", nil, new(*job.UsageError)},
		{"plates", game.Settings{"cards": 5}, new(*job.OptionError)},
		{"overhand", game.Settings{"cards": 1}, new(*job.RangeError)},
	} {
		input := job.GameInput{Game: c.game, Settings: c.settings, Input: job.File("missing", "")}
		_, solving := job.Run(t.Context(), job.Solve{GameInput: input}, nil)
		_, explaining := job.Run(t.Context(), job.Explain{GameInput: input}, nil)
		if !errors.As(solving, c.want) || !errors.As(explaining, c.want) {
			t.Errorf("%s %v: got %v and %v, want %T", c.game, c.settings, solving, explaining, c.want)
		}
	}
}

func TestPlayStartsFromWhatItsSeedDeals(t *testing.T) {
	deal := job.Deal{Game: "plates", Size: new(12), Seed: 7}
	dealt, err := job.Run(t.Context(), deal, nil)
	if err != nil {
		t.Fatal(err)
	}
	session, err := job.Run(t.Context(), job.Play{Deal: deal}, nil)
	if err != nil {
		t.Fatal(err)
	}
	if got := session.Board.View().(map[string]any)["plates"]; got != strings.Fields(dealt)[2] {
		t.Errorf("began with %v, but dealt %q", got, dealt)
	}
}

func TestATurnRepliesOrUndoes(t *testing.T) {
	turn := job.Turn{Game: "cardgame", Start: job.Typed("input", "5 1 2 2 3 3"), Moves: []string{"2"}}
	report, err := job.Run(t.Context(), turn, nil)
	if err != nil || !slices.Equal(report.Moves, []string{"2", "2"}) || report.History[0].Better != "1" || report.BeforeReply == nil {
		t.Fatalf("got %+v, %v", report, err)
	}
	turn.Moves, turn.Undo = report.Moves, true
	report, err = job.Run(t.Context(), turn, nil)
	if err != nil || len(report.Moves) != 0 || report.Hint != "1" || report.BeforeReply != nil {
		t.Errorf("got %+v, %v", report, err)
	}
}
