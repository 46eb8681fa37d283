package validator

import (
	"cmp"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
)

// carry is a variable that a loop changes. What it holds as a round starts is
// known only once the round has been run.
type carry struct {
	first, each, final *term
}

// settled returns t with all that loops carry put in.
func settled(t *term) *term {
	if t == nil {
		return nil
	}
	return t.rewrite(func(part *term) *term {
		switch {
		case part.op == carried:
			return part.carry.settled()
		case part.op == position && part.block.alias != nil:
			return shifted(part.block.alias.position(), -part.block.shift)
		}
		return nil
	})
}

func (c *carry) settled() *term {
	if each := c.each; each != nil && c.final == nil {
		c.final = mystery() // for two variables that feed each other
		c.final = settled(each)
	}
	return cmp.Or(c.final, mystery())
}

// settle finds what a variable holds as each round starts, from what it holds
// as the round ends. It returns what it holds after the loop.
func settle(loop *block, start, end *term, complete bool) *term {
	c := start.carry
	others := func(t *term) bool {
		return slices.ContainsFunc(t.find(carried), func(part *term) bool { return part.carry == c })
	}
	c.each = mystery()
	switch added := minus(end, start); {
	case same(start, end):
		c.each = c.first
		return c.first
	case start.isTruth() && end.with(start, truth(true)).isTrue():
		return apply(or, c.first, someIn(loop, end.with(start, truth(false))))
	case start.isTruth() && end.with(start, truth(false)).isFalse():
		return apply(and, c.first, negated(someIn(loop, negated(end.with(start, truth(true))))))
	case !complete:
	case end.op == value && end.number == 0 && end.field.home() == loop.real(), end.op == linear && len(end.args) == 1 && end.args[0].op == value:
		c.each = of(previous, end, c.first)
	case added.fixed() && !start.isTruth():
		c.each = plus(c.first, scaled(shifted(loop.position(), -1), added.number))
		return plus(c.first, sumOver(loop, added))
	case end.isNumber() && !others(added) && !start.isTruth():
		c.each = plus(c.first, minus(build(term{op: running, block: loop, args: []*term{added}}), added))
		return plus(c.first, sumOver(loop, added))
	}
	return mystery()
}

// walk visits some code, and that of the functions that it calls.
func (r *reader) walk(code *cpp.Node, visit func(*cpp.Node)) {
	seen := map[*cpp.Node]bool{}
	var follow func(n *cpp.Node)
	follow = func(n *cpp.Node) {
		r.looks++
		visit(n)
		if function := r.function(n.Text); n.Kind == cpp.Name && function != nil && !seen[function] {
			seen[function] = true
			function.Walk(follow)
		}
	}
	code.Walk(follow)
}

func (r *reader) mayRead(code *cpp.Node) (reads bool) {
	r.walk(code, func(n *cpp.Node) { reads = reads || n.Kind == cpp.Name && n.Text == "inf" })
	return reads
}

// changedBy returns the variables that some code may assign.
func (r *reader) changedBy(code *cpp.Node) (names []string) {
	r.walk(code, func(n *cpp.Node) {
		switch {
		case n.Kind != cpp.String && (n.Text == "++" || n.Text == "--"), n.Kind == cpp.Binary && assigns(n.Text):
			names = append(names, variableOf(n.Parts[0]))
		case n.Kind == cpp.Call:
			function := r.function(n.Parts[0].Text)
			for i, arg := range n.Parts[1:] {
				if n.Parts[0].Text == "swap" || function != nil && i+1 < len(function.Parts) && byReference(function.Parts[i+1]) {
					names = append(names, variableOf(arg))
				}
			}
		}
	})
	return names
}

func byReference(param *cpp.Node) bool {
	return param.Kind == cpp.Declare && strings.HasSuffix(param.Type(), "&")
}
