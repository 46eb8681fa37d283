package plates

import (
	"bufio"
	"bytes"
	"errors"
	"strconv"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	rules "example.com/simpan/plates"
)

// The ways of failing, which shrinking keeps apart.
const (
	wrongSide   = "wrong side"
	losingMove  = "losing move"
	illegalLine = "illegal line"
	earlyExit   = "early exit"
	extraOutput = "extra output"
)

// match is one game against a program.
type match struct {
	*opponent
	talk   *judge.Conversation
	lines  *bufio.Reader
	number int // of the move in hand; 0 is the choice of side
	ruling judge.Ruling
}

// interact knows the winner of every position, so the first mistake decides
// the ruling. It still plays the game out, to show how it is lost.
func interact(c problem.Case, talk *judge.Conversation) (judge.Ruling, error) {
	s, err := readScript(c.Name.String(), c.Input)
	if err != nil {
		return judge.Ruling{}, err
	}
	m := &match{opponent: newOpponent(s), talk: talk, lines: bufio.NewReader(talk)}
	m.ruling = judge.Ruling{Accepted: true, Replay: header(s.position.Colors(), s.position.ToMove())}
	_, _ = talk.Write(m.ruling.Replay) // a Conversation never fails a write
	side, going := m.readSide()
	for m.number = 1; going && !m.position.Over(); m.number++ {
		if m.position.ToMove() == side {
			going = m.readMove(side)
			continue
		}
		move := m.choose()
		if err := m.play(move); err != nil {
			return judge.Ruling{}, err
		}
		_, _ = talk.Write(m.record(move))
	}
	if m.ruling.Accepted {
		talk.Settle()
		if line, more := m.readLine(); more {
			m.reject(extraOutput, "cases:plates.extra-output", display.Quote(line))
			m.ruling.LosingMove = nil
		}
	}
	return m.ruling, nil
}

// record adds a move to the replay and returns its line.
func (m *match) record(move rules.Move) []byte {
	before := len(m.ruling.Replay)
	m.ruling.Replay = append(append(m.ruling.Replay, move.String()...), '\n')
	return m.ruling.Replay[before:]
}

// reject keeps the first reason.
func (m *match) reject(kind string, id msg.ID, args ...any) {
	if r := &m.ruling; r.Accepted {
		r.Accepted, r.Kind, r.Reason = false, kind, msg.New(id, args...)
		r.LosingMove, r.CutShort = new(m.number), kind == earlyExit
		m.talk.Settle()
	}
}

// readLine returns the next line that is not blank, or the start of a long one.
func (m *match) readLine() (string, bool) {
	for {
		line, err := m.lines.ReadSlice('\n')
		line = bytes.TrimSpace(line)
		if len(line) > 0 && !errors.Is(err, judge.ErrStalemate) {
			return string(line), true
		}
		if err != nil && !errors.Is(err, bufio.ErrBufferFull) {
			return "", false
		}
	}
}

func (m *match) readSide() (rules.Player, bool) {
	line, more := m.readLine()
	side, winner := rules.Player(line), m.position.Winner()
	switch {
	case !more:
		m.reject(earlyExit, "cases:plates.no-side")
		return side, false
	case side != rules.Everyone && side != rules.Here:
		m.reject(illegalLine, "cases:plates.not-a-side", display.Quote(line), rules.Everyone, rules.Here)
		return side, false
	case side != winner:
		m.reject(wrongSide, "cases:plates.wrong-side", side, winner)
	}
	return side, true
}

// readMove reports whether the game can go on.
func (m *match) readMove(side rules.Player) bool {
	line, more := m.readLine()
	if !more {
		m.reject(earlyExit, "cases:plates.no-move", m.number, m.position.Len())
		return false
	}
	move, err := parseMove(line)
	if err == nil {
		if winner, _ := m.position.WinnerAfter(move); winner == side.Opponent() {
			better, _ := m.position.BestMove()
			m.reject(losingMove, "cases:plates.losing-move", m.number, move, better)
		}
		err = m.play(move)
	}
	if err != nil {
		m.reject(illegalLine, "cases:plates.illegal-move", m.number, display.Clip(line, 40), m.whyIllegal(move, err))
		return false
	}
	m.record(move)
	return true
}

// whyIllegal words the rules' own errors for people.
func (m *match) whyIllegal(move rules.Move, err error) msg.Message {
	switch {
	case errors.Is(err, rules.ErrNoSuchButton):
		return msg.New("cases:plates.no-button", move.Button, m.position.Len()-1)
	case errors.Is(err, rules.ErrPressed):
		return msg.New("cases:plates.pressed", move.Button)
	}
	return msg.Of(err)
}

// parseMove is as strict as a contest's interactor, unlike the reader of people's files.
func parseMove(line string) (rules.Move, error) {
	if words := strings.Fields(line); len(words) == 2 && (words[0] == "0" || words[0] == "1") {
		if button, err := strconv.Atoi(words[1]); err == nil {
			return rules.Move{Button: button, Flip: words[0] == "1"}, nil
		}
	}
	return rules.Move{}, msg.Errorf("cases:plates.move-form")
}
