package job

import (
	"context"
	"io"
	"maps"
	"slices"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// A NoGameError is the [UsageError] for a name that fits no game that can do the job.
type NoGameError struct{ *UsageError }

func (e NoGameError) Unwrap() error { return e.UsageError }

func findGame(name string) (game.Game, error) {
	g, found := games.Find(name)
	if !found {
		return g, NoGameError{Usagef("game:unknown", name, msg.Or(games.Names()))}
	}
	return g, nil
}

// An OptionError is a setting that the game lacks. The command line words it for its flag.
type OptionError struct {
	msg.Cause
	Name, Game string
}

// GameInput is an input, with the game and the rules that it is for.
type GameInput struct {
	Game     string
	Settings game.Settings
	Input    Input
}

// Find checks all but the input itself, and returns the game.
func (r GameInput) Find() (game.Game, error) {
	g, err := findGame(r.Game)
	if err != nil {
		return g, err
	}
	for _, name := range slices.Sorted(maps.Keys(r.Settings)) {
		i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Name == name })
		if i < 0 {
			return g, &OptionError{msg.Because("game:no-such-option", display.Quote(name), g.Name), name, g.Name}
		}
		if err := checkRange(name, r.Settings[name], g.Options[i].Min, g.Options[i].Max); err != nil {
			return g, err
		}
	}
	return g, nil
}

func (r GameInput) open(emit func(Event)) (game.Game, *opened, error) {
	g, err := r.Find()
	if err != nil {
		return g, nil, err
	}
	in, err := r.Input.open(emit, g.Input)
	return g, in, err
}

// Solve writes what the contest expects. It has Out for a report, since an
// interactive game answers while it reads.
type Solve struct {
	GameInput
	Out io.Writer
}

func (r Solve) run(_ context.Context, emit func(Event)) (none struct{}, err error) {
	g, in, err := r.open(emit)
	if err != nil {
		return none, err
	}
	defer in.Close()
	return none, g.Solve(in.tokens(), r.Out, r.Settings)
}

// Explain says why a game ends as it does.
type Explain struct{ GameInput }

func (r Explain) run(_ context.Context, emit func(Event)) (explain.Explanation, error) {
	g, in, err := r.open(emit)
	if err != nil {
		return nil, err
	}
	defer in.Close()
	return g.Explain(in.tokens(), r.Settings)
}
