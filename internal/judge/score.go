package judge

import (
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// Score is a program's points, in all and by group.
type Score struct {
	Points, Max float64
	Groups      []GroupScore
	// Forfeited says that the problem's own judge would not award the Points, as it rejects the program as a whole.
	Forfeited bool
}

// GroupScore is the result of one subtask.
type GroupScore struct {
	Name        msg.Message
	Points, Max float64
	Cases       int
	Verdict     Verdict // empty if no case was tried
}

// A scorer adds up one program's points. It is called from one goroutine.
type scorer interface {
	// record takes each trial, those made while shrinking too.
	record(*Trial)
	// wants is asked after a failure whether a case could still change the score.
	wants(problem.Case) bool
	score() Score
}

// newScorer returns nil where a program only passes or fails.
func (p *Problem) newScorer() scorer {
	if p.Spec.Groups != nil {
		return &grader{root: p.Spec.Groups, results: map[string]testResult{}}
	}
	if len(p.Spec.Subtasks) == 0 {
		return nil
	}
	s := &subtaskScorer{fits: p.Builtin.Fits}
	for i, subtask := range p.Spec.Subtasks {
		s.groups = append(s.groups, GroupScore{Name: msg.About(i+1, subtask.Cases), Max: subtask.Points})
	}
	return s
}

// subtaskScorer counts a case for every subtask that it fits.
type subtaskScorer struct {
	fits   func(subtask int, input []byte) bool
	groups []GroupScore
}

func (s *subtaskScorer) open(i int, input []byte) bool {
	verdict := s.groups[i].Verdict
	return (verdict == "" || verdict == AC) && s.fits(i, input)
}

func (s *subtaskScorer) record(t *Trial) {
	for i := range s.groups {
		if s.open(i, t.Case.Input) {
			s.groups[i].Cases++
			s.groups[i].Verdict = t.Verdict
		}
	}
}

func (s *subtaskScorer) wants(c problem.Case) bool {
	for i := range s.groups {
		if c.From != problem.Loaded || s.open(i, c.Input) {
			return true
		}
	}
	return false
}

func (s *subtaskScorer) score() (score Score) {
	for _, group := range s.groups {
		if group.Verdict == AC {
			group.Points = group.Max
		}
		score = Score{Points: score.Points + group.Points, Max: score.Max + group.Max, Groups: append(score.Groups, group)}
	}
	return score
}
