package judge

// A Scorer adds up one program's points. It is called from one goroutine.
type Scorer interface {
	// Record takes each trial, those made while shrinking too.
	Record(*Trial)
	// Wants is asked after a failure whether a case, not yet loaded, could
	// still change the score.
	Wants(Case) bool
	Score() Score
}

// Score is a program's points, in all and by group.
type Score struct {
	Points, Max float64
	Groups      []GroupScore
}

// GroupScore is the result of one subtask.
type GroupScore struct {
	Name        string
	Points, Max float64
	Cases       int
	Verdict     Verdict // empty if no case was tried
}

// A Subtask gives its points when every case that fits it passes.
type Subtask struct {
	Name   string
	Points float64
	Fits   func(input []byte) bool
}

// Subtasks returns a Scorer that counts a case for every subtask it fits.
func Subtasks(subtasks []Subtask) Scorer {
	s := &subtaskScorer{subtasks: subtasks}
	for _, subtask := range subtasks {
		s.groups = append(s.groups, GroupScore{Name: subtask.Name, Max: subtask.Points})
	}
	return s
}

type subtaskScorer struct {
	subtasks []Subtask
	groups   []GroupScore
}

func (s *subtaskScorer) open(i int, input []byte) bool {
	verdict := s.groups[i].Verdict
	return (verdict == "" || verdict == AC) && s.subtasks[i].Fits(input)
}

func (s *subtaskScorer) Record(t *Trial) {
	for i := range s.groups {
		if s.open(i, t.Case.Input) {
			s.groups[i].Cases++
			s.groups[i].Verdict = t.Verdict
		}
	}
}

func (s *subtaskScorer) Wants(c Case) bool {
	for i := range s.groups {
		if c.Load != nil || s.open(i, c.Input) {
			return true
		}
	}
	return false
}

func (s *subtaskScorer) Score() (score Score) {
	for _, group := range s.groups {
		if group.Verdict == AC {
			group.Points = group.Max
		}
		score = Score{score.Points + group.Points, score.Max + group.Max, append(score.Groups, group)}
	}
	return score
}
