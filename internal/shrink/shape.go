package shrink

import (
	"bytes"
	"slices"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/shrink/search"
	"example.com/simpan/internal/text/token"
)

// ByShape shrinks the inputs of a shape. A pass edits the columns of the current
// input with no care for the rules; replaying that draft through the shape
// repairs it or throws it out, before it costs a try.
func ByShape(legal *shape.Shape) Method {
	pass := func(label string, run func(*shaper)) Pass {
		return Pass{Label: label, Run: func(g *Gate) {
			if g.shaper == nil || g.shaper.shape != legal {
				g.shaper = newShaper(g, legal)
			}
			if g.shaper.catchUp() {
				run(g.shaper)
			}
		}}
	}
	// Value by value, a long input takes thousands of tries, and is no easier to read afterwards.
	finePass := func(label string, run func(*shaper)) Pass {
		const readable = 150
		return pass(label, func(s *shaper) {
			if s.current.Size.Tokens <= readable {
				run(s)
			}
		})
	}
	return Method{Measure: legal.Measure, Passes: []Pass{
		pass("shorten lists", func(s *shaper) { s.shorten(search.Quick) }),
		pass("drop equal values together", (*shaper).dropEquals),
		pass("fewer but larger numbers", (*shaper).grow),
		pass("simplify groups", func(s *shaper) { s.simplifyWords(); s.tidyGraphs(); s.values.Groups() }),
		finePass("lower each value", func(s *shaper) { s.values.Each(search.Quick) }),
		pass("shorten lists thoroughly", func(s *shaper) { s.shorten(search.Thorough) }),
		finePass("merge neighbours", (*shaper).merge),
		finePass("swap rounds", (*shaper).swapRounds),
		finePass("swap words", (*shaper).swapWords),
		finePass("lower values together", func(s *shaper) { s.values.Together() }),
		finePass("lower each value thoroughly", func(s *shaper) { s.values.Each(search.Thorough) }),
		finePass("try all lower values", func(s *shaper) { s.values.Exhaust() }),
		pass("draw shorter inputs", (*shaper).explore),
	}}
}

// shaper is what the passes by shape share within one gate.
type shaper struct {
	gate      *Gate
	shape     *shape.Shape
	tree      *syntax.Tree
	w         *walk.Walker
	families  []family
	symmetric map[*syntax.Node]*syntax.Expr // the names of the symmetric grids
	values    search.Values

	current  *walk.Input // the gate's input in columns, or nil if it is not legal
	gains    int         // the gate's, when current was set
	view     *view       // of current, made when first needed
	explored token.Size  // the last size at which explore ran
}

func newShaper(g *Gate, legal *shape.Shape) *shaper {
	tree := legal.Tree
	s := &shaper{
		gate: g, shape: legal, tree: tree, w: walk.New(tree, 0), families: findFamilies(tree),
		symmetric: map[*syntax.Node]*syntax.Expr{}, gains: -1,
	}
	for _, n := range tree.Nodes {
		if c := n.Condition; c != nil && c.Op == syntax.Symmetric && c.Args[0].Op == syntax.Name {
			s.symmetric[c.Args[0].Node] = c.Args[0]
		}
	}
	s.values = search.Values{Context: g.ctx, Numbers: func() []search.Number { return s.look().numbers }, Change: s.change}
	return s
}

// catchUp parses the gate's input if another pass has set it, and reports whether it is legal.
func (s *shaper) catchUp() bool {
	if s.gains != s.gate.gains {
		s.adopt(s.shape.Columns(s.gate.Current()))
	}
	return s.current != nil
}

func (s *shaper) adopt(input *walk.Input) { s.current, s.gains, s.view = input, s.gate.gains, nil }

// draft is the current input with edits. It copies a column when it first writes to it.
type draft struct {
	walk.Draft
	owned []bool
}

func (s *shaper) draft() *draft {
	return &draft{
		Draft: walk.Draft{Columns: slices.Clone(s.current.Columns), Arrange: map[int]func([]int) []int{}},
		owned: make([]bool, len(s.current.Columns)),
	}
}

func (d *draft) values(n *syntax.Node) []walk.Value {
	if !d.owned[n.ID] {
		d.Columns[n.ID].Values, d.owned[n.ID] = slices.Clone(d.Columns[n.ID].Values), true
	}
	return d.Columns[n.ID].Values
}

func (d *draft) drop(n *syntax.Node, dropped func(element int) bool) {
	d.Arrange[n.ID] = func(elements []int) []int { return slices.DeleteFunc(elements, dropped) }
}

// replay builds a draft in s.w, and gives up on one that grows far past the current input.
func (s *shaper) replay(d walk.Draft) bool {
	s.w.MaxSteps = s.w.Steps + 200*(s.current.Size.Weight()+1000)
	return s.w.Replay(d) == nil
}

// offer reports whether a draft became the current input.
func (s *shaper) offer(d *draft) bool {
	if s.gate.Closed() || !s.replay(d.Draft) || !s.gate.offerLegal(token.Sized{Text: bytes.Clone(s.w.Text), Size: s.w.Size}) {
		return false
	}
	s.adopt(s.w.Take())
	return true
}

// explore tries fresh inputs that are a little shorter than the current one.
// Some failures hang on a structure that no deletion keeps, such as a bracket's.
func (s *shaper) explore() {
	const draws, tries, largest = 300, 24, 200
	size := s.current.Size
	if size == s.explored || size.Weight() > largest {
		return
	}
	s.explored = size
	if slices.ContainsFunc(s.look().numbers, func(n search.Number) bool { return token.Magnitude(n.Value) > 1e6 && n.Lo < n.Value }) {
		return // it hangs on a magnitude, and grow has tried those
	}
	var shorter []token.Sized
	for seed := uint64(0); seed < draws && !s.gate.Closed(); seed++ {
		input, err := s.shape.Generate(seed, 1+int(seed)%int(min(size.Weight()+1, 12)))
		if err != nil {
			break
		}
		if input.Size.Compare(size) < 0 && !slices.ContainsFunc(shorter, func(other token.Sized) bool { return bytes.Equal(input.Text, other.Text) }) {
			shorter = append(shorter, input.Sized)
		}
	}
	slices.SortStableFunc(shorter, func(a, b token.Sized) int { return b.Size.Compare(a.Size) })
	_ = slices.ContainsFunc(shorter[:min(tries, len(shorter))], s.gate.offerLegal) // up to the first that is taken
}
