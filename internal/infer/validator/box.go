package validator

import (
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// box is an array, a vector, a set or a map. It is understood when it is used
// in one of two ways: to keep a list by position, or to note which keys have come.
type box struct {
	home  *block // where it is declared
	empty *term  // what it holds before anything is put in

	// content is kept at the positions of loops, the first of each under an index of firsts.
	content *term
	loops   []*block
	firsts  []int64
	sorted  bool
	length  *term   // that it was made with
	listed  []*term // in braces

	keys []*term
	// counts says that it adds one for each key. A spoilt box was used in some other way.
	counts, spoilt bool
}

func (b *box) at(indexes ...*term) *term { return build(term{op: inBox, box: b, args: indexes}) }

func (b *box) copy() *box {
	twin := *b
	return &twin
}

// list fills a new box from what it is declared with.
func (b *box) list(first *term) {
	if first.op == tuple && len(first.args) > 1 {
		b.listed = first.args
	}
}

// element evaluates a[i] or a[i][j].
func (r *reader) element(n *cpp.Node) *term {
	container, indexes := r.indexed(n)
	t := r.eval(container)
	if t.op == inBox && t.box.content == nil && t.box.listed == nil && !t.box.spoilt {
		return t.box.at(indexes...).orTally()
	}
	for _, i := range indexes {
		t = r.index(t, i)
	}
	return t
}

func (r *reader) indexed(n *cpp.Node) (container *cpp.Node, indexes []*term) {
	for ; n.Kind == cpp.Index; n = n.Parts[0] {
		indexes = slices.Insert(indexes, 0, r.eval(n.Parts[1]))
	}
	return n, indexes
}

func (r *reader) index(container, i *term) *term {
	switch {
	case container.op == quoted && i.fixed() && 0 <= i.number && i.number < int64(len(container.text)):
		return number(int64(container.text[i.number]))
	case container.isWord() && container.op != quoted:
		return r.letterOf(container, i)
	case container.op != inBox || container.box.spoilt:
		return mystery()
	}
	b, indexes := container.box, append(slices.Clone(container.args), i)
	switch {
	case b.listed != nil:
		if i.fixed() && i.number >= 0 && i.number < int64(len(b.listed)) {
			return b.listed[i.number]
		}
		return mystery()
	case b.content == nil:
		return b.at(indexes...).orTally()
	case len(indexes) < len(b.loops):
		return b.at(indexes...)
	}
	return r.kept(b, indexes)
}

// orTally is what a box that keeps no list has under a key.
func (t *term) orTally() *term {
	b, key := t.box, keyOf(t.args)
	times := build(term{op: tally, box: b, args: []*term{key}})
	if key.has(position) || slices.ContainsFunc(b.keys, func(other *term) bool { return same(key, other) }) {
		return plus(b.empty, times)
	}
	return plus(b.empty, shifted(times, -1))
}

func keyOf(indexes []*term) *term {
	if len(indexes) == 1 {
		return indexes[0]
	}
	return of(tuple, indexes...)
}

// along splits an index into the position of a loop and a constant, if it is just that.
func along(index *term) (loop *block, by int64) {
	if sum := asLinear(index); len(sum.args) == 1 && sum.scales[0] == 1 && sum.args[0].op == position {
		return sum.args[0].block, sum.number
	}
	return nil, 0
}

// letterOf returns a letter of a word. In a loop that only checks, it is each in turn.
func (r *reader) letterOf(word, i *term) *term {
	loop, by := along(i)
	switch {
	case loop != nil && by == -1 && loop.alias == nil && loop.checksOnly:
		return build(term{op: letter, block: loop, args: []*term{word}})
	case i.has(position, carried):
		return mystery()
	}
	return of(letter, word, shifted(i, 1))
}

// kept returns the content of a box at some indexes.
func (r *reader) kept(b *box, indexes []*term) *term {
	if b.content.op == value && len(indexes) == 2 && b.content.field.home() == b.loops[1] && same(indexes[0], indexes[1]) && indexes[0].has(position) {
		return build(term{op: diagonal, field: b.content.field})
	}
	content := b.content
	for k, holder := range b.loops {
		at := shifted(indexes[k], 1-b.firsts[k])
		loop, by := along(at)
		var change func(*term) *term
		switch {
		case loop != nil && r.standsFor(loop, holder, by):
			change = func(t *term) *term { return build(term{op: value, field: t.field, number: t.number + by - loop.shift}) }
		case !at.has(carried, unknown) && !slices.ContainsFunc(at.find(position), func(t *term) bool { return t.block.checksOnly }) && len(b.loops) == 1 && !holder.holds(r.block):
			change = func(t *term) *term { return build(term{op: element, field: t.field, args: []*term{at}}) }
		default:
			return mystery()
		}
		if k < len(b.loops)-1 && (loop == nil || by != loop.shift) {
			return mystery()
		}
		content = content.rewrite(func(t *term) *term {
			if t.op == value && t.field.home() == holder {
				return change(t)
			}
			return nil
		})
	}
	if !b.sorted {
		return content
	}
	if content.op != value || content.field.home() != b.loops[0] {
		return mystery()
	}
	return build(term{op: inOrder, field: content.field, number: content.number})
}

// standsFor reports whether a loop goes over the positions of holder. One that
// only checks is taken to, if it is about as long and no other loop does so already.
func (r *reader) standsFor(loop, holder *block, by int64) bool {
	if loop.real() == holder || loop.alias != nil && alongside(loop.alias, holder) {
		return true
	}
	for b := r.block; b != nil; b = b.parent {
		if b.real() == holder {
			return false
		}
	}
	missed := typical(minus(holder.count, loop.count), nil, nil)
	if loop.alias != nil || !loop.checksOnly || !missed.fixed() || missed.number < 0 || missed.number > 2 {
		return false
	}
	loop.alias, loop.shift, loop.missed = holder, by, missed.number
	return true
}

func (r *reader) store(target *cpp.Node, t *term) {
	target, indexes := r.indexed(target)
	if container := r.eval(target); container.op == inBox {
		r.put(container.box, slices.Concat(container.args, indexes), t)
	} else {
		r.assign(target, mystery())
	}
}

func (r *reader) put(b *box, indexes []*term, t *term) {
	var loops []*block
	var firsts []int64
	for _, index := range indexes {
		if loop, by := along(index); loop != nil {
			loops, firsts = append(loops, loop.real()), append(firsts, by+1-loop.shift)
		}
	}
	switch {
	case keyOf(indexes).fixed() && b.content == nil: // a root's mark, say
	case len(loops) < len(indexes):
		b.counts = same(t, shifted(b.at(indexes...).orTally(), 1))
		b.spoilt = b.spoilt || t.has(tally) && !b.counts
		r.note(b, keyOf(indexes))
	case t.fixed() && b.content == nil && b.keys == nil:
		b.empty = t
	default:
		b.spoilt = b.spoilt || b.content != nil || !r.path.isTrue()
		b.content, b.loops, b.firsts = t, loops, firsts
	}
}

// note puts a key in a box.
func (r *reader) note(b *box, key *term) {
	b.keys, b.spoilt = append(b.keys, key), b.spoilt || b.content != nil || !r.path.isTrue() || key.has(unknown)
}

func (r *reader) sizeOf(container *term) *term {
	switch {
	case container.isWord():
		return apply(length, container)
	case container.op != inBox || container.box.spoilt:
	case container.box.content != nil && !container.box.loops[0].holds(r.block):
		return container.box.loops[len(container.args)].count
	case container.box.length != nil && len(container.args) == 0:
		return container.box.length
	case container.box.keys != nil && len(container.args) == 0:
		return build(term{op: boxSize, box: container.box})
	}
	return mystery()
}

// symmetry is the term of g[i][j] == g[j][i].
func (r *reader) symmetry(grid *term) *term {
	if grid.op != inBox || grid.box.content == nil {
		return mystery()
	}
	cell := grid.box.content
	if cell.op == inBox { // a list of rows
		cell = cell.box.content
	}
	if cell == nil || cell.op != value {
		return mystery()
	}
	return promised("symmetric", grid.box.loops[0].parent, cell)
}

// mirrored recognises g[i][j] and g[j][i].
func mirrored(a, b *cpp.Node) bool {
	cell := func(n *cpp.Node) bool {
		return n.Kind == cpp.Index && n.Parts[0].Kind == cpp.Index && n.Parts[1].Kind == cpp.Name && n.Parts[0].Parts[1].Kind == cpp.Name
	}
	return cell(a) && cell(b) && variableOf(a) == variableOf(b) && a.Parts[1].Text == b.Parts[0].Parts[1].Text && b.Parts[1].Text == a.Parts[0].Parts[1].Text
}
