package syntax

import (
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// newName reads a name that no open block has yet.
func (p *parser) newName(id msg.ID, args ...any) string {
	at, name := p.start().at, p.identifier(id, args...)
	taken := slices.ContainsFunc(p.indexes, func(n *Node) bool { return n.IndexName == name })
	for _, n := range p.tree.Nodes {
		taken = taken || n.Kind == Field && n.Name == name && n.Parent.Holds(p.block)
	}
	if taken {
		p.fail(at, "syntax:name-taken", display.Quote(name))
	}
	return name
}

// resolve finds the latest field of that name. Past the end of its block, a
// field is the list of all the values that it had there.
func (p *parser) resolve(name string, at scan.Pos) *Expr {
	e := &Expr{At: at}
	e.Uses = []*Expr{e}
	for _, n := range p.indexes {
		if n.IndexName == name {
			e.Op, e.Node, e.Path, e.types = Index, n, []*Node{n}, numbers
			return e
		}
	}
	for _, n := range slices.Backward(p.tree.Nodes) {
		switch {
		case n.Name != name || name == "":
		case e.Node == nil:
			e.Node = n
		case inRivalBlocks(n, e.Node) && !e.Node.Parent.Holds(p.block):
			p.fail(at, "syntax:name-ambiguous", display.Quote(name))
		}
	}
	if e.Node == nil {
		return p.resolveOther(name, at)
	}
	e.Path = p.pathTo(e.Node)
	e.Op, e.Places, e.List = Name, e.Node.Places, len(e.Path) > 1 || e.Node.Count != nil
	if len(e.Node.Ranges) > 0 {
		e.types = numbers
	}
	if len(e.Node.Patterns) > 0 {
		e.types |= words
	}
	return e
}

func (p *parser) resolveOther(name string, at scan.Pos) *Expr {
	if e := p.position(name, at); e != nil {
		return e
	}
	if p.inCondition && p.inBrackets {
		p.fail(at, "syntax:position-unknown", display.Quote(name), name)
	}
	p.fail(at, "syntax:name-unknown", display.Quote(name))
	return zero(at)
}

// pathTo returns the finished nodes down to n.
func (p *parser) pathTo(n *Node) (path []*Node) {
	for ; !n.Holds(p.block); n = n.Parent {
		path = slices.Insert(path, 0, n)
	}
	return path
}

func inRivalBlocks(a, b *Node) bool {
	for !a.Holds(b) {
		a = a.Parent
	}
	return a.Kind == Either
}

func (t *Tree) assignRoles() {
	assign := func(roles Role, ranges ...Range) {
		for _, r := range ranges {
			assignRole(r.Lo, roles)
			assignRole(r.Hi, roles)
		}
	}
	for _, n := range slices.Backward(t.Nodes) {
		assign(Counts|Sizes, n.AllCounts()...)
		assign(Bounds|n.Roles&Sizes, n.Ranges...)
		if n.Kind == Where {
			assign(Constrained, Range{n.Condition.Expr, n.Condition.Expr})
		}
	}
}

func assignRole(e *Expr, roles Role) {
	switch e.Op {
	case Name:
		e.Node.Roles |= roles
	case Length: // which the values have no part in
	default:
		for _, arg := range e.Args {
			assignRole(arg, roles)
		}
	}
}

// findCases looks for a shape that is one repeat, after its count at most.
func (t *Tree) findCases() {
	body := slices.DeleteFunc(slices.Clone(t.Root.Body), func(n *Node) bool { return n.Kind == Where })
	last := body[len(body)-1]
	if last.Kind == Repeat && !last.Inline && (len(body) == 1 || len(body) == 2 && last.Count.Lo.Mentions(body[0])) {
		t.Cases = last
	}
}

// checkReadable refuses the shapes whose inputs could be read in two ways.
func (p *parser) checkReadable() {
	for _, n := range p.tree.Nodes {
		switch {
		case n.Kind == Either:
			p.checkOpeners(n)
		case n.Kind == Field && n.Spaced() && (n.Count != nil || !n.EndsLine || n.Marks != Marks{}):
			p.fail(n.At, "syntax:spaced-text")
		case n.OnLine() && n.Open() && !n.EndsLine:
			p.checkOpenList(n)
		case n.Kind == Repeat && !n.Inline && n.Open() && n.Until == "" && !endsInput(n):
			p.fail(n.At, "syntax:after-open-repeat")
		case n.Kind != Field && n.Kind != Where && !slices.ContainsFunc(n.Body, takesInput):
			p.fail(n.At, "syntax:only-conditions")
		}
	}
}

func takesInput(n *Node) bool { return n.Kind != Where }

func endsInput(n *Node) bool {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Kind == Repeat || n.Parent.Kind == Block && slices.ContainsFunc(n.Parent.Body[n.Place+1:], takesInput) {
			return false
		}
	}
	return true
}

func (p *parser) checkOpeners(either *Node) {
	var seen []string
	for _, block := range either.Body {
		first := block.Body[0]
		if first.Literal == "" || slices.Contains(seen, first.Literal) {
			p.fail(first.At, "syntax:either-opener")
		}
		seen = append(seen, first.Literal)
	}
}
