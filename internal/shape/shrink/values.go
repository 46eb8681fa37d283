package shrink

import (
	"slices"
	"strings"

	"example.com/simpan/internal/reduce/search"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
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
	letter  int // in the word, or -1 for a number
}

func (s *shrinker) look() *view {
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
			v.cells = append(v.cells, cell{n, element, i})
		}
		if value.Word == "" {
			span := walk.Only(value.Number)
			for _, other := range s.w.Spans(n) {
				span = span.Hull(other)
			}
			v.numbers = append(v.numbers, search.Number{Value: value.Number, Lo: span.Lo, Hi: span.Hi, Group: s.group(n)})
			v.cells = append(v.cells, cell{n, element, -1})
		}
	}
	s.replay(walk.Draft{Columns: s.current.Columns})
	s.w.Observe, s.view = nil, v
	return v
}

// group is the same for the indexes into one count, and for words over one alphabet.
func (s *shrinker) group(n *syntax.Node) int {
	for _, f := range s.families {
		if slices.Contains(f.indexes, n) {
			return f.indexes[0].ID
		}
	}
	return slices.IndexFunc(s.tree.Nodes, func(other *syntax.Node) bool {
		return other == n || n.Alphabet != "" && other.Alphabet == n.Alphabet
	})
}

func (s *shrinker) change(changes ...search.Change) bool {
	d := s.draft()
	s.apply(d, changes)
	return s.offer(d)
}

func (s *shrinker) apply(d *draft, changes []search.Change) {
	words := map[*walk.Value][]byte{}
	for _, change := range changes {
		c := s.look().cells[change.Index]
		value := &d.values(c.field)[c.element]
		if c.letter < 0 {
			value.Number = change.Value
			continue
		}
		if words[value] == nil {
			words[value] = []byte(value.Word)
		}
		words[value][c.letter] = c.field.Alphabet[max(0, min(change.Value, int64(len(c.field.Alphabet)-1)))]
	}
	for value, letters := range words {
		value.Word = string(letters)
	}
}

// simplifyWords tries the other patterns of a word, and a number in its place.
func (s *shrinker) simplifyWords() {
	for _, n := range s.tree.Nodes {
		if len(n.Patterns)+len(n.Ranges) < 2 || len(n.Patterns) == 0 {
			continue
		}
		options := []walk.Value{{}}
		for _, pattern := range n.Patterns {
			options = append(options, walk.Value{Word: plainest(pattern)})
		}
		for element := 0; element < s.current.Columns[n.ID].Len && !s.Closed(); element++ {
			for _, option := range options {
				d := s.draft()
				if d.values(n)[element] = option; s.offer(d) {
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

// grow pushes numbers to their bounds so that fewer of them may do, as in an overflow.
func (s *shrinker) grow() {
	ends := []func(search.Number) int64{
		search.Number.Farthest,
		func(n search.Number) int64 { return n.Hi },
		func(n search.Number) int64 { return n.Lo },
	}
	s.eachList(func(l list) {
		for _, end := range ends {
			if l.length() < 2 || s.Closed() {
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
func (s *shrinker) merge() {
	const longest = 32
	s.eachList(func(l list) {
		for i := l.length() - 1; i > 0 && l.length() <= longest && !s.Closed(); i = min(i, l.length()) - 1 {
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

// reorder swaps neighbouring rounds of a repeat.
func (s *shrinker) reorder() {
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
