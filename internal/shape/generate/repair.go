package generate

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// Repair makes true the conditions that chance would almost never satisfy.
func (d *drawing) Repair(c *syntax.Condition) {
	count, counts := limitOn(c, syntax.Count)
	switch tally := c.Tally(); {
	case c.Over != nil:
		d.repairPositions(c)
	case counts:
		d.repairCount(count)
	case tally != nil && tally.Op == syntax.Degree:
		d.repairGraph(c, tally.Args)
	case tally != nil:
		d.repairOccurs(c, tally)
	case c.Aggregate():
		d.repairList(c)
	default:
		d.repairCell(c)
	}
}

func (d *drawing) repairList(c *syntax.Condition) {
	name, descending := c.Args[0], false
	if name.Op == syntax.Subtract && name.Args[0].Op == syntax.Number {
		name, descending = name.Args[1], true
	}
	if name.Op != syntax.Name {
		return
	}
	switch c.Op {
	case syntax.Distinct, syntax.Increasing, syntax.Sorted:
		d.repairOrder(c, name, descending)
	case syntax.Balanced:
		d.rewrite(name, func(letters []byte) { d.balance(letters, name.Node.Alphabet) })
	case syntax.Symmetric:
		if len(name.Node.Ranges) == 0 {
			d.rewrite(name, mirror)
		} else {
			mirror(d.change(name))
		}
	case syntax.Binary:
		d.repairBinary(c.Expr)
	default:
		d.repairGraph(c, c.Args[:2])
	}
}

// change returns the values of a name, for the caller to change in place.
func (d *drawing) change(name *syntax.Expr) []walk.Value {
	d.repaired = true
	d.w.Touch(name.Node)
	values := d.w.List(name)
	d.w.Steps += 2 * int64(len(values)) // most changes sort or hash them
	return values
}

// rewrite changes the letters of all the words of a name, as one run.
func (d *drawing) rewrite(name *syntax.Expr, edit func(letters []byte)) {
	words := d.change(name)
	var letters []byte
	for _, v := range words {
		letters = append(letters, v.Word...)
	}
	edit(letters)
	for i, v := range words {
		words[i].Word, letters = string(letters[:len(v.Word)]), letters[len(v.Word):]
	}
}

func (d *drawing) span(name *syntax.Expr) walk.Span {
	return d.w.Lookahead(name.Head()).Field(name.Node)
}

func (d *drawing) repairOrder(c *syntax.Condition, name *syntax.Expr, descending bool) {
	if !name.List {
		d.rewrite(name, func(letters []byte) {
			if c.Op != syntax.Sorted && len(letters) <= len(name.Node.Alphabet) {
				for i, pick := range d.random.Perm(len(name.Node.Alphabet))[:len(letters)] {
					letters[i] = name.Node.Alphabet[pick]
				}
			}
			if c.Op != syntax.Distinct {
				slices.Sort(letters)
			}
		})
		return
	}
	if c.Op != syntax.Sorted && len(c.Args) == 1 && spreadable(name.Node) {
		d.spread(d.change(name), d.span(name))
	}
	if c.Op != syntax.Distinct {
		d.sortRows(name, descending)
	}
}

// sortRows sorts a list, and takes along the single fields beside it.
func (d *drawing) sortRows(name *syntax.Expr, descending bool) {
	keys := d.change(name)
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return keys[i].Compare(keys[j]) })
	if descending {
		slices.Reverse(order)
	}
	for _, n := range name.Node.Parent.Body {
		if n == name.Node || name.Node.Count == nil && n.Kind == syntax.Field && n.Count == nil && !n.Is(syntax.Sizes) {
			column := d.w.Columns[n.ID].Values
			values := column[len(column)-len(order):]
			before := slices.Clone(values)
			for i, from := range order {
				values[i] = before[from]
			}
			d.w.Touch(n)
		}
	}
}

// mirror copies a square's upper half onto its lower.
func mirror[T any](cells []T) {
	side := walk.Side(len(cells))
	for i := range side * side {
		if row, column := i/side, i%side; column < row {
			cells[i] = cells[column*side+row]
		}
	}
}

// balance keeps each bracket that can stay, and turns the others.
func (d *drawing) balance(letters []byte, alphabet string) {
	var places []int
	for i, letter := range letters {
		if strings.IndexByte(walk.Openers+walk.Closers, letter) >= 0 {
			places = append(places, i)
		}
	}
	var open []int
	for done, i := range places {
		kind := strings.IndexByte(walk.Openers+walk.Closers, letters[i])
		opens := kind < len(walk.Openers)
		if len(open) == 0 || opens && len(open) < len(places)-done-1 {
			kind %= len(walk.Openers)
			if strings.IndexByte(alphabet, walk.Openers[kind]) >= 0 {
				letters[i], open = walk.Openers[kind], append(open, kind)
			}
		} else {
			letters[i], open = walk.Closers[open[len(open)-1]], open[:len(open)-1]
		}
	}
}

// repairCount adds or removes a value until it comes as often as it must.
func (d *drawing) repairCount(l limit) {
	name := l.aggregate.Args[0]
	wanted, ok := d.w.Eval(l.aggregate.Args[1])
	bound, known := d.w.Eval(l.bound)
	if name.Op != syntax.Name || !ok || !known {
		return
	}
	allowed, counted := l.allowed(walk.Only(bound.Number)), d.countedValues(name.Node, wanted)
	if len(wanted.Word) != 1 {
		span := d.span(name)
		recount(d, d.change(name), wanted, allowed, counted, func() walk.Value { return walk.Value{Number: d.within(span)} })
		return
	}
	var countedLetters []byte
	for _, v := range counted {
		countedLetters = append(countedLetters, v.Word...)
	}
	d.rewrite(name, func(letters []byte) {
		alphabet := name.Node.Alphabet
		recount(d, letters, wanted.Word[0], allowed, countedLetters, func() byte { return alphabet[d.random.IntN(len(alphabet))] })
	})
}

// countedValues returns the values of n that conditions count, up to the one at
// hand. Repairing that one must not upset the others.
func (d *drawing) countedValues(n *syntax.Node, current walk.Value) []walk.Value {
	counted := []walk.Value{current}
	for _, where := range d.tree.Nodes {
		if l, ok := limitOn(where.Condition, syntax.Count); ok && l.aggregate.Args[0].Node == n {
			if value := l.aggregate.Args[1]; len(value.Uses) == 0 {
				v, _ := d.w.Eval(value)
				if v == current {
					break
				}
				counted = append(counted, v)
			}
		}
	}
	return counted
}

func recount[T comparable](d *drawing, cells []T, wanted T, allowed walk.Span, counted []T, fresh func() T) {
	var have, free []int
	for i, cell := range cells {
		if cell == wanted {
			have = append(have, i)
		} else if !slices.Contains(counted, cell) {
			free = append(free, i)
		}
	}
	allowed.Lo = max(allowed.Lo, 0)
	target := int64(len(have))
	if allowed.Empty() || allowed.Has(target) {
		return
	}
	if target > allowed.Hi && d.oneIn(2) {
		target = d.within(allowed)
	}
	target = allowed.Clamp(target)
	shuffle(d, have)
	shuffle(d, free)
	for _, i := range have[min(target, int64(len(have))):] {
		if len(free) > 0 {
			cells[i] = cells[pick(d, free)]
		}
		for try := 0; try < 20 && slices.Contains(counted, cells[i]); try++ {
			cells[i] = fresh()
		}
	}
	for _, i := range free[:min(max(0, target-int64(len(have))), int64(len(free)))] {
		cells[i] = wanted
	}
}

func shuffle[T any](d *drawing, list []T) {
	d.random.Shuffle(len(list), func(i, j int) { list[i], list[j] = list[j], list[i] })
}
