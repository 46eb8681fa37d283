package enumerate

import (
	"math"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/token"
)

// All returns every legal input, ascending, if there are at most limit.
func All(tree *syntax.Tree, limit int) (inputs [][]byte, complete bool) {
	ahead := walk.New(tree, 0).Lookahead(tree.Root)
	// Most shapes are plainly too wide, and are spared the search.
	wide := slices.ContainsFunc(tree.Nodes, func(n *syntax.Node) bool {
		return len(n.Ranges) == 1 && len(n.Guards) == 0 && ahead.Field(n).Width() > uint64(limit)
	})
	if wide || ahead.Whole(tree.Root, walk.Most).Weight() > maxTinySize {
		return nil, false
	}
	return Below(tree, &walk.Input{Sized: token.Sized{Size: token.Size{Cases: math.MaxInt64}}}, limit)
}
