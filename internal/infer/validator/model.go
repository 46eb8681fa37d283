package validator

import "example.com/simpan/internal/infer/validator/cpp"

// block is a part of the input, as the validator reads it: the whole, the round
// of a loop, or one of several kinds of line. A loop that reads nothing has a
// block too, which is in no other's items.
type block struct {
	parent *block
	items  []*item
	source cpp.Span

	// count is nil unless the block repeats. That of an open one is its rounds, within bounds.
	count *term
	bounds
	until   []string // the closing line, or the closing value of a list
	name    string   // of the position
	named   bool     // something names the position
	group   string   // the name of a list of groups
	guessed bool     // the count is not the validator's

	// checksOnly marks a loop with no read in it. One that checks a list stands for the loop that read it, so many positions on.
	checksOnly bool
	alias      *block
	shift      int64
	missed     int64 // how many fewer rounds it has
	// merged says that the items have gone to the parent.
	merged bool
	// lastEndsLine is for a loop that reads a line break only in its last round.
	lastEndsLine bool
}

// bounds are those of a number, a length or a count. One that is nil is not stated.
type bounds struct {
	lo, hi  *term
	sources []cpp.Span
}

// field is a value that the validator reads.
type field struct {
	id    int // in the order of reading
	name  string
	block *block
	site  *cpp.Node
	// startsLine says that nothing comes before it on its line.
	startsLine bool

	bounds
	places  int  // -1 for a decimal that may have any
	guessed bool // some bound is not the validator's
	pattern pattern
	choices []int64 // if not nil, the only numbers within the bounds
}

// item is one thing in a block. Just one of its first fields is set.
type item struct {
	field   *field
	loop    *block
	either  []*block
	literal string
	sign    string // read by readChar, so with no space around it
	gap     gap

	conditions []*condition // which follow it
}

// gap is what parts two values.
type gap int

const (
	space gap = iota + 1
	lineBreak
)

// condition is something that the validator requires.
type condition struct {
	*term
	source cpp.Span
	// over is the loop whose positions it names, from outside.
	over *block
	// guessed marks one that was taken from the words of a check, not from its logic.
	guessed bool
}

func (b *block) open() bool { return b.count != nil && b.count.op == rounds && b.count.block == b }

func (b *block) position() *term { return build(term{op: position, block: b}) }

// real returns the block whose items b stands for.
func (b *block) real() *block {
	switch {
	case b.alias != nil:
		return b.alias
	case b.merged:
		return b.parent.real()
	}
	return b
}

func (b *block) holds(inner *block) bool {
	for ; inner != nil; inner = inner.parent {
		if inner == b {
			return true
		}
	}
	return false
}

// each visits the items of b, and those inside them.
func (b *block) each(visit func(*item)) {
	for _, it := range b.items {
		it.each(visit)
	}
}

func (it *item) each(visit func(*item)) {
	visit(it)
	if it.loop != nil {
		it.loop.each(visit)
	}
	for _, option := range it.either {
		option.each(visit)
	}
}

// reads reports whether b takes any value from the input.
func (b *block) reads() (reads bool) {
	b.each(func(it *item) { reads = reads || it.field != nil || it.literal != "" || it.sign != "" })
	return reads
}

func (b *block) breaksLine() (breaks bool) {
	b.each(func(it *item) { breaks = breaks || it.gap == lineBreak })
	return breaks
}

// fields returns those among b's own items.
func (b *block) fields() (fields []*field) {
	for _, it := range b.items {
		if it.field != nil {
			fields = append(fields, it.field)
		}
	}
	return fields
}

func (f *field) value() *term { return build(term{op: value, field: f}) }

// blank reports whether f is a line that must be empty.
func (f *field) blank() bool {
	run := f.pattern.run()
	return run != nil && run.hi != nil && run.hi.isFalse()
}

// home returns the block that has f among its items.
func (f *field) home() *block { return f.block.real() }

// typical works t out for an ordinary input, far from every bound, with a loop at a position.
func typical(t *term, loop *block, at *term) *term {
	return t.rewrite(func(part *term) *term {
		switch {
		case part.op == position && part.block == loop:
			return typical(at, nil, nil)
		case part.op == position:
			return number(7)
		case part.op == value && part.field.lo != nil && part.field.hi != nil && same(part.field.lo, part.field.hi):
			return typical(part.field.lo, nil, nil)
		case part.op == value && part.field.pattern == nil:
			return number(100 + 13*int64(part.field.id))
		case part.is(length, rounds):
			return number(50)
		}
		return nil
	})
}
