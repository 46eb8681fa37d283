package shrink

import (
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/shrink/search"
)

// grow pushes numbers to their bounds so that fewer of them may do, as in an overflow.
func (s *shaper) grow() {
	ends := []func(search.Number) int64{
		func(n search.Number) int64 { return n.Hi },
		func(n search.Number) int64 { return n.Lo },
		search.Number.Farthest,
	}
	s.eachList(func(l list) {
		for _, end := range ends {
			if l.length() < 2 || s.gate.Closed() {
				return
			}
			var changes []search.Change
			for i, c := range s.look().cells {
				if c.letter < 0 && !c.field.Is(syntax.Sizes) && !s.isIndex(c.field) {
					changes = append(changes, search.Change{Index: i, Value: end(s.look().numbers[i])})
				}
			}
			if len(changes) > 0 && l.drop(l.length()-1, l.length(), func(d *draft) { s.apply(d, changes) }) {
				return
			}
		}
	})
}

// merge adds an element to its neighbour and drops it, which keeps a sum.
func (s *shaper) merge() {
	const longest = 32
	s.eachList(func(l list) {
		for i := l.length() - 1; i > 0 && l.length() <= longest && !s.gate.Closed(); i = min(i, l.length()) - 1 {
			l.drop(i, i+1, func(d *draft) {
				for _, run := range l.runs() {
					if values := d.values(run.field)[run.from:run.to]; i < len(values) && !s.isIndex(run.field) {
						values[i-1].Number = walk.Plus(values[i-1].Number, values[i].Number)
					}
				}
			})
		}
	})
}

// swapRounds swaps neighbouring rounds of a repeat.
func (s *shaper) swapRounds() {
	const most = 32
	for _, n := range s.tree.Nodes {
		for round := 1; n.Kind == syntax.Repeat && round < min(most, s.current.Columns[n.ID].Len); round++ {
			d := s.draft()
			d.Arrange[n.ID] = func(rounds []int) []int {
				if i := slices.Index(rounds, round); i > 0 {
					rounds[i-1], rounds[i] = rounds[i], rounds[i-1]
				}
				return rounds
			}
			s.offer(d)
		}
	}
}

// swapWords swaps neighbouring words over one alphabet.
func (s *shaper) swapWords() {
	const most = 32
	words := slices.DeleteFunc(slices.Clone(s.look().cells), func(c cell) bool { return c.letter != 0 })
	for i := 1; i < min(most, len(words)); i++ {
		if a, b := words[i-1], words[i]; a.field.Alphabet == b.field.Alphabet {
			d := s.draft()
			x, y := &d.values(a.field)[a.element], &d.values(b.field)[b.element]
			*x, *y = *y, *x
			if s.offer(d) {
				return
			}
		}
	}
}
