package shrink

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/shrink/search"
)

// view lists the numbers and letters of an input in the order of its text.
// Counts are left out: they change only together with their lists.
type view struct {
	numbers []search.Number
	cells   []cell
}

// cell says where a number of a view lies.
type cell struct {
	field   *syntax.Node
	element int
	letter  int   // in the word, or -1 for a number
	twin    *cell // across the diagonal of a symmetric grid
}

func (s *shaper) look() *view {
	if s.view != nil {
		return s.view
	}
	v := &view{}
	s.w.Observe = func(n *syntax.Node, value walk.Value) {
		element := s.w.Columns[n.ID].Len
		if n.Literal != "" || n.Is(syntax.Counts) && n.Count == nil && value.Word == "" {
			return
		}
		for i := range len(value.Word) {
			place := strings.IndexByte(n.Alphabet, value.Word[i])
			v.numbers = append(v.numbers, search.Number{Value: int64(place), Hi: int64(len(n.Alphabet) - 1), Group: s.group(n)})
			v.cells = append(v.cells, s.twinned(cell{field: n, element: element, letter: i}))
		}
		if value.Word == "" {
			span := walk.Only(value.Number)
			for _, other := range s.w.Spans(n) {
				span = span.Hull(other)
			}
			v.numbers = append(v.numbers, search.Number{Value: value.Number, Lo: span.Lo, Hi: span.Hi, Group: s.group(n)})
			v.cells = append(v.cells, s.twinned(cell{field: n, element: element, letter: -1}))
		}
	}
	s.replay(walk.Draft{Columns: s.current.Columns})
	s.w.Observe, s.view = nil, v
	return v
}

// twinned finds the twin of the cell that s.w is about to add.
func (s *shaper) twinned(c cell) cell {
	grid := s.symmetric[c.field]
	if grid == nil {
		return c
	}
	place := len(s.w.List(grid))
	first, side := c.element-place, int(s.w.Progress[c.field.ID].Count)
	if c.letter >= 0 {
		c.twin = &cell{field: c.field, element: first + c.letter, letter: place}
	} else {
		c.twin = &cell{field: c.field, element: first + place%side*side + place/side, letter: -1}
	}
	return c
}

// group is the same for the indexes into one count, and for words over one alphabet.
func (s *shaper) group(n *syntax.Node) int {
	for _, f := range s.families {
		if slices.Contains(f.indexes, n) {
			return f.indexes[0].ID
		}
	}
	return slices.IndexFunc(s.tree.Nodes, func(other *syntax.Node) bool {
		return other == n || n.Alphabet != "" && other.Alphabet == n.Alphabet
	})
}

func (s *shaper) change(changes ...search.Change) bool {
	d := s.draft()
	s.apply(d, changes)
	return s.offer(d)
}

func (s *shaper) apply(d *draft, changes []search.Change) {
	words := map[*walk.Value][]byte{}
	set := func(c cell, to int64) {
		value := &d.values(c.field)[c.element]
		if c.letter < 0 {
			value.Number = to
			return
		}
		if words[value] == nil {
			words[value] = []byte(value.Word)
		}
		words[value][c.letter] = c.field.Alphabet[max(0, min(to, int64(len(c.field.Alphabet)-1)))]
	}
	for _, change := range changes {
		c := s.look().cells[change.Index]
		set(c, change.Value)
		if c.twin != nil && c.twin.element < d.Columns[c.field.ID].Len {
			set(*c.twin, change.Value)
		}
	}
	for value, letters := range words {
		value.Word = string(letters)
	}
}

// simplifyWords tries the other patterns of a word, and a number in its place.
func (s *shaper) simplifyWords() {
	for _, n := range s.tree.Nodes {
		if len(n.Patterns)+len(n.Ranges) < 2 || len(n.Patterns) == 0 {
			continue
		}
		options := []walk.Value{{}}
		for _, pattern := range n.Patterns {
			options = append(options, walk.Value{Word: plainest(pattern)})
		}
		for element := 0; element < s.current.Columns[n.ID].Len && !s.gate.Closed(); element++ {
			for _, option := range options {
				d := s.draft()
				d.values(n)[element] = option
				if s.offer(d) {
					break
				}
			}
		}
	}
}

// plainest spells a pattern with one first letter for each piece; a replay fits its length.
func plainest(pattern syntax.Pattern) string {
	var word strings.Builder
	for _, piece := range pattern {
		if piece.Options == nil {
			word.WriteByte(piece.Letters[0])
		} else {
			word.WriteString(plainest(piece.Options[0]))
		}
	}
	return word.String()
}
