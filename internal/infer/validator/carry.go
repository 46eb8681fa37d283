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
	switch added, atoms := minus(end, start), end.atoms(); {
	case same(start, end):
		c.each = c.first
		return c.first
	case start.isTruth() && end.with(start, truth(true)).isTrue():
		return apply(or, c.first, someIn(loop, end.with(start, truth(false))))
	case start.isTruth() && end.with(start, truth(false)).isFalse():
		return apply(and, c.first, negated(someIn(loop, negated(end.with(start, truth(true))))))
	case !complete:
	case end.is(value, linear) && len(atoms) == 1 && atoms[0].op == value && atoms[0].field.home() == loop.real():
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

// walk visits some code, and that of the functions that it calls, with the
// variables that the code itself has declared by then.
func (r *reader) walk(code *cpp.Node, visit func(n *cpp.Node, own []string)) {
	seen := map[*cpp.Node]bool{}
	var follow func(n *cpp.Node, own []string) []string
	follow = func(n *cpp.Node, own []string) []string {
		if n == nil {
			return own
		}
		r.looks++
		visit(n, own)
		if function := r.function(n.Text); n.Kind == cpp.Name && function != nil && !seen[function] {
			seen[function] = true
			follow(function, nil)
		}
		inner, parts := slices.Clip(own), n.Parts
		if n.Kind == cpp.Function {
			parts = append(slices.Clone(parts[1:]), parts[0]) // the parameters come before the body
		}
		for _, part := range parts {
			inner = follow(part, inner)
		}
		switch n.Kind {
		case cpp.Declare:
			return append(own, n.Text)
		case cpp.Group:
			return inner
		}
		return own
	}
	follow(code, nil)
}

func (r *reader) mayRead(code *cpp.Node) (reads bool) {
	r.walk(code, func(n *cpp.Node, _ []string) { reads = reads || n.Kind == cpp.Name && n.Text == "inf" })
	return reads
}

// changedBy returns the variables from outside that some code may assign.
func (r *reader) changedBy(code *cpp.Node) (names []string) {
	r.walk(code, func(n *cpp.Node, own []string) {
		for _, target := range r.targets(n) {
			if name := variableOf(target); !slices.Contains(own, name) {
				names = append(names, name)
			}
		}
	})
	return names
}

// targets returns what one expression may assign.
func (r *reader) targets(n *cpp.Node) (targets []*cpp.Node) {
	switch {
	case len(n.Parts) == 1 && (n.Text == "++" || n.Text == "--"), n.Kind == cpp.Binary && assigns(n.Text):
		return n.Parts[:1]
	case n.Kind != cpp.Call:
		return nil
	}
	function := r.function(n.Parts[0].Text)
	for i, arg := range n.Parts[1:] {
		if n.Parts[0].Text == "swap" || function != nil && i+1 < len(function.Parts) && byReference(function.Parts[i+1]) {
			targets = append(targets, arg)
		}
	}
	return targets
}

func byReference(param *cpp.Node) bool {
	return param.Kind == cpp.Declare && strings.HasSuffix(param.Type(), "&")
}
