package syntax

import (
	"slices"
	"strconv"
	"strings"
)

func (p *parser) line() {
	if isQuote(p.peek()) && p.ahead(1) == p.ahead(0) {
		p.blankLine()
		return
	}
	block, first := p.block, len(p.tree.Nodes)
	p.fields()
	if p.err == nil {
		p.block.Body[len(p.block.Body)-1].EndsLine = true
		p.findStops(p.tree.Nodes[first:])
	}
	p.block = block
}

// fields parses those of a line or a group. After a grid, it leaves p.block at the grid's rows.
func (p *parser) fields() {
	block, first := p.block, len(p.block.Body)
	for {
		if r := p.peek(); isQuote(r) || isDigit(r) || r == '-' {
			p.literalFields()
		} else {
			p.field(len(block.Body) == first && !block.Inline)
		}
		p.refuseThousands()
		if p.take("like") {
			p.marks()
		}
		if p.block != block || !p.take(",") {
			break
		}
		p.skipLines()
	}
	if p.block != block && p.peek() == ',' {
		p.failHere("expected:grid-end", p.found())
	}
	p.warnOfLine(block.Body[first:])
}

// blankLine parses empty quotes, as a list of nothing.
func (p *parser) blankLine() {
	n := p.add(Field)
	nothing := zero(n.At)
	n.Count, n.EndsLine = &Range{nothing, nothing}, true
	p.next()
	p.next()
}

// literal parses a quotation or a number, and returns its words.
func (p *parser) literal() []string {
	from := p.start()
	var words []string
	negative := p.take("-")
	if isQuote(p.peek()) && !negative {
		words = strings.Fields(p.quotation())
	} else if isDigit(p.peek()) {
		p.take(p.token())
		words = []string{strings.ReplaceAll(p.since(from), " ", "")}
		if p.peek() == '<' || p.peek() == '≤' {
			p.fail(from.at, "syntax:inequality")
		}
		if p.token() == ".." || p.peek() == '~' {
			p.fail(from.at, "syntax:nameless-range")
		}
	}
	if len(words) == 0 {
		p.failHere("expected:literal", p.found())
	}
	return words
}

func (p *parser) literalFields() {
	at := p.start().at
	for _, word := range p.literal() {
		n := p.addAt(Field, at)
		n.Literal, n.Domain = word, `"`+word+`"`
		n.Patterns = []Pattern{spell(word)}
		n.Alphabet = alphabetOf(n.Patterns)
	}
}

func (p *parser) field(first bool) {
	n, outer := p.add(Field), len(p.indexes)
	name := p.newName("expected:field", p.found())
	if p.take("[") {
		p.count(n)
		p.need("]", "expected:close-count", p.found())
	}
	if p.peek() == '[' {
		if !first {
			p.fail(n.At, "syntax:late-grid")
		}
		p.next()
		n.Kind, p.block = Repeat, n
		n = p.addAt(Field, n.At)
		p.count(n)
		p.need("]", "expected:close-count", p.found())
	}
	p.refuseInequality()
	p.need(":", "expected:colon", p.found(), name)
	if p.peek() == '{' && n.Count != nil {
		p.group(n)
		n.Label = name
	} else {
		p.domain(n)
		n.Name = name
	}
	p.indexes = p.indexes[:outer]
}

// group parses the braces of a list whose elements have several fields.
func (p *parser) group(n *Node) {
	defer p.nest()()
	n.Kind, n.Inline, p.block = Repeat, true, n
	p.next()
	p.skipLines()
	p.fields()
	if p.take("where") {
		p.conditions()
	}
	p.skipLines()
	p.need("}", "expected:close-group-list", p.found())
	if !slices.ContainsFunc(n.Body, func(field *Node) bool { return field.Name != "" || field.Inline }) {
		p.fail(n.At, "syntax:set")
	}
	p.block = n.Parent
}

// Closer returns the literal that ends the open list n, or nil if there is none.
func (n *Node) Closer() *Node {
	if rest := n.Rest(); len(rest) > 0 && rest[0].Literal != "" {
		return rest[0]
	}
	return nil
}

// Rest returns what follows n on its line, within n's block or group.
func (n *Node) Rest() []*Node {
	rest := n.Parent.Body[n.Place+1:]
	for i, next := range n.Parent.Body[n.Place:] {
		if next.EndsLine || i == len(rest) || rest[i].Kind == Where {
			return rest[:i]
		}
	}
	return rest
}

// checkOpenList makes sure that a reader can tell where the open list n ends:
// at a mark, at a literal, or so many values before the end of the line.
func (p *parser) checkOpenList(n *Node) {
	rest := n.Rest()
	switch closer := n.Closer(); {
	case strings.TrimSpace(n.Marks.Close) != "":
	case closer != nil:
		p.keepApart(n, closer.Literal)
	case n.Parent.Inline, slices.ContainsFunc(rest, func(next *Node) bool { return next.Count != nil || next.Spaced() || next.Marks != Marks{} }):
		p.fail(n.At, "syntax:after-open-list")
	}
}

// keepApart has no element of a list start with the literal that ends the list.
func (p *parser) keepApart(n *Node, literal string) {
	for n.Inline {
		n = n.Body[0]
	}
	self := &Expr{Op: Name, At: n.At, Node: n, Path: []*Node{n}, List: n.Count != nil}
	self.Uses = []*Expr{self}
	differ := func(other *Expr) {
		n.Guards = append(n.Guards, &Condition{Expr: p.build(Unequal, n.At, truths, self, other), Source: n.Name + " != " + literal})
	}
	if len(n.Patterns) > 0 && strings.Trim(literal, n.Alphabet) == "" {
		differ(&Expr{Op: Text, Text: literal})
	}
	units, fraction, _ := strings.Cut(literal, ".")
	number, err := strconv.ParseInt(units+fraction+strings.Repeat("0", max(0, n.Places-len(fraction))), 10, 64)
	mayHold := func(r Range) bool {
		return (r.Lo.Op != Number || r.Lo.Number <= number) && (r.Hi.Op != Number || number <= r.Hi.Number)
	}
	if err == nil && len(fraction) <= n.Places && slices.ContainsFunc(n.Ranges, mayHold) {
		differ(whole(number, n.At))
	}
}
