package play

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
)

// Terminal plays a session through lines of text.
type Terminal struct {
	Rules *Rules
	In    io.Reader
	Out   io.Writer
	// Echo repeats each line after its prompt, as a pipe does not.
	Echo bool
}

// Run plays until the game ends, the person quits or the input ends, and then
// reviews the moves.
func (t Terminal) Run(s *Session) error {
	t.say("%s\n\nYou are %s.", t.Rules.Summary, s.Side())
	t.help()
	lines := bufio.NewScanner(text.Decode(t.In, ""))
	lines.Split(splitLines())
	for playing := true; playing; {
		mover := s.Board().ToMove()
		reply, err := s.Reply()
		if err != nil {
			return err
		}
		if reply != nil {
			t.say("%s plays %s.", mover, reply)
		}
		fmt.Fprint(t.Out, "\n", s.Board().Text())
		if s.Over() {
			break
		}
		if playing, err = t.turn(s, lines); err != nil {
			return err
		}
	}
	t.review(s)
	return nil
}

// splitLines ends a line at LF, CRLF or CR, and never waits to see which.
func splitLines() bufio.SplitFunc {
	afterCR := false
	return func(data []byte, atEOF bool) (int, []byte, error) {
		start := 0
		if afterCR && len(data) > 0 && data[0] == '\n' {
			start = 1
		}
		if length := bytes.IndexAny(data[start:], "\r\n"); length >= 0 {
			afterCR = data[start+length] == '\r'
			return start + length + 1, data[start : start+length], nil
		}
		if atEOF && len(data) > start {
			return len(data), data[start:], nil
		}
		return 0, nil, nil
	}
}

// turn asks until the position changes, and reports false if the person leaves.
func (t Terminal) turn(s *Session, lines *bufio.Scanner) (bool, error) {
	for {
		if _, err := fmt.Fprint(t.Out, "Your move: "); err != nil {
			return false, err
		}
		if !lines.Scan() {
			t.say("")
			if errors.Is(lines.Err(), bufio.ErrTooLong) {
				return false, errors.New("found a line past the limit of 64 KB, expected a move")
			}
			return false, lines.Err()
		}
		line := strings.TrimSpace(strings.Map(text.Fold, lines.Text()))
		if t.Echo {
			t.say("%s", display.Escape(display.Clip(line, 60)))
		}
		var err error
		switch strings.ToLower(line) {
		case "":
			continue
		case "help", "?":
			t.help()
			continue
		case "hint", "h":
			t.hint(s)
			continue
		case "quit", "q", "exit":
			return false, nil
		case "undo", "u":
			err = s.Undo()
		default:
			err = s.Play(line)
		}
		if err == nil {
			return true, nil
		}
		t.say("Try again: %s.", display.Escape(err.Error()))
	}
}

func (t Terminal) help() {
	t.say("Type %s.\nYou can also type hint, undo or quit.", t.Rules.MoveForm)
}

func (t Terminal) hint(s *Session) {
	if move := s.Hint(); move != nil {
		t.say("Hint: %s wins.", move)
	} else if s.CanUndo() {
		t.say("Hint: every move loses against best play. You can undo.")
	} else {
		t.say("Hint: every move loses against best play.")
	}
}

func (t Terminal) review(s *Session) {
	switch winner := s.Board().Winner(); {
	case !s.Over():
		t.say("\nStopped. From here, %s wins with best play.", winner)
	case winner == s.Side():
		t.say("\nYou win, as %s.", winner)
	default:
		t.say("\nYou lose: %s wins.", winner)
	}
	flawless := true
	for i, turn := range s.History() {
		if turn.Better != nil {
			flawless = false
			t.say("Move %d (%s) threw the win away: %s would have kept it for %s.", i+1, turn.Move, turn.Better, turn.Player)
		}
	}
	switch {
	case flawless && s.Board().Winner() != s.Side():
		t.say("No mistakes: %s was lost from the start.", s.Side())
	case flawless:
		t.say("No mistakes.")
	}
}

func (t Terminal) say(format string, args ...any) {
	fmt.Fprintf(t.Out, format+"\n", args...)
}
