package generate

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// Values are made distinct in one of two ways. A plain list of numbers is drawn
// freely and spread out afterwards, which keeps its style and can fill its
// whole range. Words and rows are drawn again when they repeat.

func allNames(args []*syntax.Expr) bool {
	return !slices.ContainsFunc(args, func(arg *syntax.Expr) bool { return arg.Op != syntax.Name })
}

func spreadable(n *syntax.Node) bool {
	return len(n.Patterns) == 0 && len(n.Ranges) == 1 && len(n.Guards) == 0 && !n.Is(syntax.Sizes)
}

func findUniques(tree *syntax.Tree) [][]*syntax.Condition {
	uniques := make([][]*syntax.Condition, len(tree.Nodes))
	for _, n := range tree.Nodes {
		c := n.Condition
		if c == nil || c.Op != syntax.Distinct && c.Op != syntax.Increasing || !allNames(c.Args) {
			continue
		}
		if last := lastOfRow(c.Args); last != nil && (len(c.Args) > 1 || !spreadable(last.Node)) {
			uniques[last.Node.ID] = append(uniques[last.Node.ID], c)
		}
	}
	return uniques
}

// repeatsRow returns the condition that v would break by completing a row that came before.
func (d *drawing) repeatsRow(n *syntax.Node, v walk.Value) (broken *syntax.Condition) {
	for _, c := range d.uniques[n.ID] {
		if d.rows[c] == nil {
			d.rows[c] = map[string]int{}
		}
		d.w.Suppose(n, v, func() {
			position := len(d.w.List(c.Args[0])) - 1
			row := d.row(c, position)
			// An entry may be left from another test case or a round taken back.
			if earlier, seen := d.rows[c][row]; seen && earlier < position && d.row(c, earlier) == row {
				broken = c
			} else {
				d.rows[c][row] = position
			}
		})
	}
	return broken
}

func (d *drawing) row(c *syntax.Condition, position int) string {
	var text []byte
	for _, arg := range c.Args {
		text = append(d.w.List(arg)[position].Append(text, 0), '\n')
	}
	return string(text)
}

// spread moves equal numbers apart as little as it can, keeping their order.
func (d *drawing) spread(values []walk.Value, span walk.Span) {
	if len(values) == 0 || uint64(len(values)-1) > span.Width() {
		return
	}
	order := d.random.Perm(len(values))
	if slices.IsSortedFunc(values, walk.Value.Compare) {
		slices.Sort(order)
	}
	type entry struct {
		number int64
		turn   int // in order, which settles ties
	}
	entries := make([]entry, len(order))
	for turn, i := range order {
		entries[turn] = entry{values[i].Number, turn}
	}
	slices.SortFunc(entries, func(a, b entry) int { return cmp.Or(cmp.Compare(a.number, b.number), a.turn-b.turn) })
	floor := span.Lo
	for rank, e := range entries {
		i := order[e.turn]
		values[i].Number = min(max(values[i].Number, floor), span.Hi-int64(len(order)-1-rank))
		floor = values[i].Number + 1
	}
}
