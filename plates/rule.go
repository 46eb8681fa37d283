package plates

// A summary is all that the winner depends on. docs/games.md proves the rule.
type summary struct {
	plates, left  int // left counts unpressed buttons
	everyoneMoves bool
	canTie        bool // red minus blue is a multiple of 4, which no move changes

	balance    int // the sum of the signed runs' ±1
	swings     int
	longLevels int
}

func (s summary) untouched() bool { return s.left == s.plates }

func (s summary) after(c cut) summary {
	s.left--
	s.everyoneMoves = !s.everyoneMoves
	if c.splits {
		s.count(c.whole, -1)
	}
	for _, part := range c.parts() {
		s.count(part, +1)
	}
	return s
}

func (s *summary) count(r run, times int) {
	switch r.class() {
	case signed:
		s.balance += times * (2 - r.sum()) // a sum of 3 is −1
	case swing:
		s.swings += times
	case longLevel:
		s.longLevels += times
	}
}

func (s summary) winner() Player {
	if s.gap() == 0 {
		return Everyone
	}
	return Here
}

// gap is 0 when Everyone wins, and otherwise says by how much the rule is missed.
func (s summary) gap() int {
	switch {
	case !s.canTie:
		return s.plates
	case s.untouched() && s.everyoneMoves && s.plates > 2:
		return 1
	case s.untouched():
		return 0
	}
	lead := abs(s.balance) / 2
	tempo := 0
	if s.everyoneMoves {
		tempo = 1
	}
	if everyoneMovesLast := s.everyoneMoves == (s.left%2 == 1); everyoneMovesLast {
		return max(0, lead-tempo)
	}
	return abs(lead-s.swings) + max(0, s.swings+s.longLevels-tempo)
}

func abs(n int) int { return max(n, -n) }
