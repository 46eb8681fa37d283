package validator

import (
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// loop returns the innermost one that is being run, or nil.
func (r *reader) loop() *block {
	b := r.block
	for b != nil && b.count == nil {
		b = b.parent
	}
	return b
}

func (r *reader) newLoop(source cpp.Span, count *term) *block {
	loop := &block{parent: r.block, source: source, count: count, name: "i"}
	if count == nil {
		loop.count = build(term{op: rounds, block: loop})
	}
	return loop
}

func (r *reader) forLoop(n *cpp.Node) {
	defer r.scope()()
	start, test, step, body := n.Parts[0], n.Parts[1], n.Parts[2], n.Parts[3]
	r.run(start)
	source := n.Span
	if body != nil {
		source.End = max(source.Start, body.Start)
	}
	changed := r.changedBy(body)
	name, way := stepOf(step)
	loop := r.newLoop(source, nil)
	loop.checksOnly = !r.mayRead(n)
	switch {
	case test == nil || test.Text == "true" || test.Text == "1":
	case test.Kind == cpp.Prefix && test.Text == "!" && asksForEnd(test.Parts[0]) != "":
		r.eval(test)
		defer r.endRoundsAsLines(loop, asksForEnd(test.Parts[0]))
	case step == nil && countsDown(test) != nil:
		loop.count, changed = r.eval(countsDown(test)), append(changed, countsDown(test).Text)
	case name != "" && !slices.Contains(changed, name) && r.variables[name] != nil:
		first := r.variables[name]
		loop.name, r.variables[name] = name, plus(first, scaled(shifted(loop.position(), -1), way))
		loop.count, step = lastPosition(loop, r.eval(test)), nil
		defer func() { r.variables[name] = mystery() }()
	default:
		loop.count = mystery()
	}
	r.repeat(loop, slices.Concat(changed, r.changedBy(step), r.changedBy(test)), func() {
		if loop.count.has(unknown) {
			r.eval(test)
		}
		r.run(body)
		r.run(step)
	})
}

// stepOf returns the variable that a loop counts by ones, and which way.
func stepOf(step *cpp.Node) (name string, way int64) {
	if step == nil || len(step.Parts) == 0 || step.Parts[0] == nil || step.Parts[0].Kind != cpp.Name {
		return "", 0
	}
	sign := step.Text
	if step.Kind == cpp.Binary {
		sign += step.Parts[1].Text
	}
	if way := map[string]int64{"++": 1, "+=1": 1, "--": -1, "-=1": -1}[sign]; way != 0 {
		return step.Parts[0].Text, way
	}
	return "", 0
}

// countsDown returns the t of "t--" or "t-- > 0", or nil.
func countsDown(test *cpp.Node) *cpp.Node {
	if test.Kind == cpp.Binary && test.Text == ">" && test.Parts[1].Text == "0" {
		test = test.Parts[0]
	}
	if test.Kind == cpp.Postfix && test.Text == "--" {
		return test.Parts[0]
	}
	return nil
}

// lastPosition solves a loop's test for the last position at which it holds.
func lastPosition(loop *block, test *term) *term {
	if !test.is(less, atMost, unequal) {
		return mystery()
	}
	room := minus(test.args[1], test.args[0])
	last := plus(room, loop.position())
	if scaleOf(room, loop.position()) != -1 || slices.ContainsFunc(last.find(position), func(t *term) bool { return t.block == loop }) {
		return mystery()
	}
	if test.op == atMost {
		return last
	}
	return shifted(last, -1)
}

func (r *reader) forEach(n *cpp.Node) {
	defer r.scope()()
	container := r.eval(n.Parts[1])
	loop := r.newLoop(n.Span, r.sizeOf(container))
	variable, at, body := n.Parts[0], shifted(loop.position(), -1), n.Parts[2]
	loop.checksOnly = !r.mayRead(body)
	r.repeat(loop, r.changedBy(body), func() {
		first := r.index(container, at)
		r.declare(variable, first)
		r.run(body)
		if t := r.variables[variable.Text]; byReference(variable) && container.op == inBox && t.key != first.key {
			r.put(container.box, append(slices.Clone(container.args), at), t)
		}
	})
}

// repeat runs the one round that stands for all those of a loop.
func (r *reader) repeat(loop *block, changed []string, round func()) {
	starts := variables{}
	for _, name := range changed {
		if first := r.variables[name]; first != nil && !first.is(inBox, lambda) && starts[name] == nil {
			starts[name] = build(term{op: carried, carry: &carry{first: first}})
			r.variables[name] = starts[name]
		}
	}
	// A check holds in every round only if no round leaves the loop.
	whole, guard := &carry{first: truth(true)}, r.guard
	r.block, r.guard = loop, apply(and, guard, build(term{op: carried, carry: whole}))
	exits := slices.DeleteFunc(r.apart(round), func(e exit) bool { return e.kind == cpp.Continue })
	r.block, r.guard, whole.each = loop.parent, guard, truth(true)
	complete := len(exits) == 0 && !loop.count.has(unknown) && (loop.reads() || !loop.open())
	if !complete {
		whole.each = mystery()
	} else if loop.missed > 0 {
		whole.each = build(term{op: promise, text: partly, number: loop.missed})
	}
	for name, start := range starts {
		r.variables[name] = settle(loop, start, r.variables[name], complete)
	}
	for _, e := range exits {
		if e.kind != cpp.Return {
			continue
		}
		if !e.result.fixed() {
			e.result = mystery()
		}
		r.leave(e.kind, someIn(loop, e.path), e.result)
	}
	if loop.reads() && !complete {
		r.stop(loop.source, "validator:count")
	}
	if loop.reads() {
		r.addLoop(loop)
	}
}

func (r *reader) addLoop(loop *block) {
	r.block.items = append(r.block.items, &item{loop: loop})
	if loop.until != nil && !loop.breaksLine() {
		for _, word := range loop.until {
			r.add(&item{literal: word})
		}
		loop.until = nil
	}
	if loop.lastEndsLine {
		r.add(&item{gap: lineBreak})
	}
}
