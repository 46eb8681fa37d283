package aim

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"sync"

	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Measure returns an input's extents by the fields of a shape. With no shape
// that reads it, there are two dimensions with no node: its numbers and its length.
func Measure(legal *shape.Shape, input []byte) walk.Extents {
	if legal != nil {
		if parsed := legal.Columns(input); parsed != nil {
			return parsed.Extents(legal.Tree)
		}
	}
	size := token.Measure(input)
	return walk.Extents{{}: size.Largest, {Length: true}: size.Length}
}

// A Cap learns which inputs a slow program can manage. It blames only the
// dimensions in which a miss went beyond all that were managed, and clears each
// of those once a managed input goes as far. It is safe for concurrent use.
type Cap struct {
	mu      sync.Mutex
	managed walk.Extents
	misses  [][]suspect
}

// A suspect is a dimension that may have made an input too slow.
type suspect struct {
	walk.Dimension
	missedAt, bound int64
}

// Managed notes an input that was quick enough.
func (c *Cap) Managed(extents walk.Extents) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.managed == nil {
		c.managed = walk.Extents{}
	}
	for d, extent := range extents {
		c.managed[d] = max(c.managed[d], extent)
	}
}

// Loosen raises each bound that an input has reached with time to spare, though never as far as its miss.
func (c *Cap) Loosen(extents walk.Extents) {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, suspects := range c.misses {
		for i, s := range suspects {
			if extent := extents[s.Dimension]; s.bound-s.bound/8 <= extent && extent <= s.bound {
				raised := min(between(s.bound, s.missedAt), walk.Times(s.bound, 3), s.missedAt-s.missedAt/8-1)
				suspects[i].bound = max(s.bound, raised)
			}
		}
	}
}

// between returns the geometric mean.
func between(a, b int64) int64 { return int64(math.Sqrt(float64(a)) * math.Sqrt(float64(b))) }

// Missed notes an input that was too slow. Each miss is costly, so the cap moves in large steps.
func (c *Cap) Missed(extents walk.Extents) {
	c.mu.Lock()
	defer c.mu.Unlock()
	const slight = 3 // an extent that slows nothing down
	large := slices.DeleteFunc(slices.SortedFunc(maps.Keys(extents), inOrder), func(d walk.Dimension) bool { return extents[d] <= slight })
	blamed := slices.DeleteFunc(slices.Clone(large), func(d walk.Dimension) bool { return extents[d] <= c.managed[d] })
	if len(blamed) == 0 { // it took several at once, most likely sizes
		blamed = slices.DeleteFunc(slices.Clone(large), func(d walk.Dimension) bool { return !IsSize(d) || extents[d] <= 3*slight })
	}
	if len(blamed) == 0 {
		blamed = large
	}
	var suspects []suspect
	for _, d := range blamed {
		missedAt, known := extents[d], max(1, c.managed[d])
		if known >= missedAt {
			known = missedAt / 4
		}
		suspects = append(suspects, suspect{d, missedAt, max(1, min(between(known, missedAt), missedAt/4*3))})
	}
	if len(suspects) > 0 {
		c.misses = append(c.misses, suspects)
	}
}

// IsSize reports whether the length of an input follows a dimension.
func IsSize(d walk.Dimension) bool { return d.Length || d.Node != nil && d.Node.Is(syntax.Sizes) }

func inOrder(a, b walk.Dimension) int {
	rank := func(d walk.Dimension) (rank int) {
		if d.Node != nil {
			rank = 2 * d.Node.ID
		}
		if d.Length {
			rank++
		}
		return rank
	}
	return cmp.Compare(rank(a), rank(b))
}

// standing returns the suspects that have not been cleared, or all if each has been: then they are slow together.
func (c *Cap) standing(suspects []suspect) []suspect {
	left := slices.DeleteFunc(slices.Clone(suspects), func(s suspect) bool { return c.managed[s.Dimension] >= s.missedAt })
	if len(left) == 0 {
		return suspects
	}
	return left
}

// Allows reports whether an input stays, for each miss, within the bound of some suspect.
func (c *Cap) Allows(extents walk.Extents) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	return !slices.ContainsFunc(c.misses, func(suspects []suspect) bool {
		return !slices.ContainsFunc(c.standing(suspects), func(s suspect) bool { return extents[s.Dimension] <= s.bound })
	})
}

// choose adds to some caps one suspect's bound for each miss that they do not yet rule out.
func (c *Cap) choose(random *rand.Rand, caps walk.Extents) walk.Extents {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, suspects := range slices.Backward(c.misses) {
		suspects = c.standing(suspects)
		if slices.ContainsFunc(suspects, func(s suspect) bool { return caps[s.Dimension] != 0 && caps[s.Dimension] <= s.bound }) {
			continue
		}
		if caps == nil {
			caps = walk.Extents{}
		}
		s := suspects[random.IntN(len(suspects))]
		caps[s.Dimension] = s.bound
	}
	return caps
}

// Describe says which inputs were too slow: "n at 40".
func (c *Cap) Describe() msg.Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	var kinds []msg.Message
	seen := map[walk.Dimension]bool{}
	for _, suspects := range slices.Backward(c.misses) { // the latest are the tightest
		var together []msg.Message
		suspects = c.standing(suspects)
		if slices.ContainsFunc(suspects, func(s suspect) bool { return seen[s.Dimension] }) {
			continue
		}
		for _, s := range suspects {
			together, seen[s.Dimension] = append(together, msg.New("aim:above", Name(s.Dimension), s.bound)), true
		}
		kinds = append(kinds, msg.And(together))
	}
	if len(kinds) == 0 {
		return msg.New("aim:some")
	}
	return msg.New("aim:inputs-with", msg.Or(kinds))
}

// Name is what a person calls a dimension.
func Name(d walk.Dimension) msg.Message {
	switch {
	case d.Node == nil && d.Length:
		return msg.New("aim:length")
	case d.Node == nil:
		return msg.New("aim:numbers")
	case d.Node.Name == "":
		return msg.New("aim:rounds")
	case d.Length:
		return msg.Verbatim("len(" + d.Node.Name + ")")
	}
	return msg.Verbatim(d.Node.Name)
}
