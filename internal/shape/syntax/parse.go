package syntax

import (
	"strings"

	"example.com/simpan/internal/text/scan"
)

// The limits of a shape's text.
const (
	MaxBytes   = 64 << 10
	maxNesting = 20
	maxNodes   = 500
)

type parser struct {
	cursor
	tree    *Tree
	block   *Node   // the node whose Body is being parsed
	indexes []*Node // whose IndexName is in scope
	nesting int
	warned  []scan.Pos
	// inCondition allows the positions of finished lists, and inBrackets hints at them.
	inCondition, inBrackets bool
}

// Parse reads a shape from decoded text. Errors are *scan.Error.
func Parse(source, name string) (*Tree, error) {
	p := &parser{cursor: newCursor(source[:min(len(source), MaxBytes)], name), tree: &Tree{Name: name}}
	if len(source) > MaxBytes {
		p.fail(p.at, "syntax:too-long", MaxBytes>>10)
	}
	p.tree.Root = p.add(Block)
	p.body(p.tree.Root)
	if p.peek() != endOfShape {
		p.failHere("expected:end", p.found())
	}
	if p.err == nil {
		p.checkReadable()
	}
	if p.err != nil {
		return nil, p.err
	}
	p.tree.flat = p.flat
	p.tree.assignRoles()
	p.tree.findCases()
	return p.tree, nil
}

// add starts a node in the current block.
func (p *parser) add(kind Kind) *Node { return p.addAt(kind, p.start().at) }

func (p *parser) addAt(kind Kind, at scan.Pos) *Node {
	id := len(p.tree.Nodes)
	n := &Node{Kind: kind, At: at, ID: id, LastID: id, Parent: p.block}
	if id > maxNodes {
		p.fail(n.At, "syntax:too-many-parts", maxNodes)
	}
	p.tree.Nodes = append(p.tree.Nodes, n)
	if p.block != nil {
		n.Place = len(p.block.Body)
		p.block.Body = append(p.block.Body, n)
	}
	for outer := p.block; outer != nil; outer = outer.Parent {
		outer.LastID = id
	}
	return n
}

// nest counts one level of recursion, until the function that it returns is called.
func (p *parser) nest() func() {
	p.nesting++
	if p.nesting > maxNesting {
		p.fail(p.start().at, "syntax:too-deep", maxNesting)
	}
	return func() { p.nesting-- }
}

func (p *parser) body(n *Node) {
	p.block = n
	for {
		for p.take(";") || p.take("\n") {
			p.peek()
		}
		if p.peek() == '}' || p.peek() == endOfShape {
			break
		}
		p.statement()
		switch p.peek() {
		case '\n':
			p.flat[p.offset] = lineEnd
		case ';', '}', endOfShape:
		default:
			p.refuseSign()
			p.failHere("expected:separator", p.found())
		}
	}
	if len(n.Body) == 0 {
		p.failHere("expected:field", p.found())
	}
	p.block = n.Parent
}

func (p *parser) braces(n *Node) {
	defer p.nest()()
	p.skipLines()
	p.need("{", "expected:open-block", p.found())
	p.body(n)
	p.need("}", "expected:close-block", p.found())
}

func (p *parser) statement() {
	outer := len(p.indexes)
	switch p.token() {
	case "repeat":
		p.repeat()
	case "either":
		p.either()
	case "where":
	default:
		p.line()
	}
	p.indexes = p.indexes[:outer]
	if p.take("where") {
		p.conditions()
	}
}

func (p *parser) repeat() {
	n := p.add(Repeat)
	p.take("repeat")
	p.count(n)
	p.braces(n)
	if !p.takeBelow("until") {
		return
	}
	if !n.Open() {
		p.fail(n.At, "syntax:needless-until")
	}
	n.Until = strings.Join(p.literal(), " ")
}

func (p *parser) either() {
	n := p.add(Either)
	p.take("either")
	for more := true; more; more = p.takeBelow("or") {
		p.block = n
		p.braces(p.add(Block))
	}
	p.block = n.Parent
	if len(n.Body) < 2 {
		p.failHere("expected:or-block", p.found())
	}
}

// count parses "n", "1..n" or "n as i".
func (p *parser) count(n *Node) {
	n.Count = p.wholeRange()
	if p.take("as") {
		n.IndexName = p.newName("expected:position-name", p.found())
		p.indexes = append(p.indexes, n)
	}
}
