// Package game says what the commands need from a game. Each package under
// internal/games fills in one Game, and no command knows any game by name.
package game

import (
	"io"

	"example.com/simpan/internal/games/explain"
	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Game is one game as a contest problem.
type Game struct {
	Name    string
	Aliases []string
	Summary msg.Message // one line for --help
	Input   msg.Message // what the input holds, as it reads after "Waiting for"
	Options []Option

	// Solve reads an input and writes what the contest expects. Unless the
	// game is interactive, it writes nothing when it returns an error.
	Solve func(in *scan.Reader, out io.Writer, settings Settings) error
	// Explain reads an input and says why it ends as it does.
	Explain func(in *scan.Reader, settings Settings) (explain.Explanation, error)
	// Play is nil unless two players take turns.
	Play *play.Rules

	// Contest is how the game is judged and exported. It is a function so
	// that solve does not pay to set it up.
	Contest func() Contest
}

// An Option is a number that varies the rules. It becomes a flag.
type Option struct {
	Name              string
	Usage             msg.Message
	Default, Min, Max int
}

// Settings holds the options that the user set. Nil is the contest's own rules.
type Settings map[string]int

// Get returns the value in force for an option.
func (s Settings) Get(option Option) int {
	if value, set := s[option.Name]; set {
		return value
	}
	return option.Default
}
