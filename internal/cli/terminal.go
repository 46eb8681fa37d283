package cli

import (
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"example.com/simpan/internal/games/play"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// gameScreen plays a session through lines of text.
type gameScreen struct {
	*play.Session
	lines *bufio.Scanner
	out   io.Writer
	echo  bool // repeats each line after its prompt, as a pipe does not
}

// run plays until the game ends, the person quits or the input ends, and then
// reviews the moves.
func (g gameScreen) run() error {
	g.lines.Split(splitLines())
	g.say("play:welcome", g.Start.Summary, g.Side)
	g.say("play:help", g.Start.MoveForm)
	for {
		if reply, moved := g.Reply(); moved {
			g.say("play:plays", reply.Player, reply.Move)
		}
		fmt.Fprint(g.out, "\n", g.Board.Text(locale))
		if g.Over() || !g.ask() {
			break
		}
	}
	if errors.Is(g.lines.Err(), bufio.ErrTooLong) {
		return msg.Errorf("play:line-too-long")
	}
	if g.lines.Err() == nil {
		g.review()
	}
	return g.lines.Err()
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

// ask goes on until the position changes, and reports false if the person leaves.
func (g gameScreen) ask() bool {
	for {
		if _, err := fmt.Fprint(g.out, locale.Sprintf("play:prompt")); err != nil {
			return false // Main reports it
		}
		if !g.lines.Scan() {
			fmt.Fprintln(g.out)
			return false
		}
		line := strings.TrimSpace(strings.Map(text.Fold, g.lines.Text()))
		if g.echo {
			fmt.Fprintln(g.out, display.Escape(display.Clip(line, 60)))
		}
		var err error
		switch strings.ToLower(line) {
		case "":
			continue
		case "help", "?":
			g.say("play:help", g.Start.MoveForm)
			continue
		case "hint", "h":
			g.hint()
			continue
		case "quit", "q", "exit":
			return false
		case "undo", "u":
			err = g.Undo()
		default:
			err = g.Play(line)
		}
		if err == nil {
			return true
		}
		g.say("play:try-again", display.Escape(msg.Of(err).In(locale)))
	}
}

func (g gameScreen) hint() {
	switch move := g.Hint(); {
	case move != "":
		g.say("play:hint", move)
	case g.CanUndo():
		g.say("play:hint-undo")
	default:
		g.say("play:hint-lost")
	}
}

func (g gameScreen) review() {
	fmt.Fprintln(g.out)
	switch winner := g.Board.Winner(); {
	case !g.Over():
		g.say("play:stopped", winner)
	case winner == g.Side:
		g.say("play:won", winner)
	default:
		g.say("play:lost", winner)
	}
	flawless := true
	for i, turn := range g.History {
		if turn.Better != "" {
			flawless = false
			g.say("play:threw-away", i+1, turn.Move, turn.Better, turn.Player)
		}
	}
	switch {
	case flawless && g.Board.Winner() != g.Side:
		g.say("play:lost-from-start", g.Side)
	case flawless:
		g.say("play:flawless")
	}
}

func (g gameScreen) say(id msg.ID, args ...any) { fmt.Fprintln(g.out, locale.Sprintf(id, args...)) }
