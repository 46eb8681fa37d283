package cpp

import (
	"slices"
	"strings"
)

const (
	maxDepth = 200
	// maxLooks bounds the work on a file that makes the parser go back again and again.
	maxLooks = 20_000_000
)

// parser stays at the end of its tokens once it has failed, so that every loop stops.
type parser struct {
	tokens       []token
	next         int
	failed       bool
	depth, looks int
	aliases      map[string]string // the types that typedef and using name
	file         *File
}

// Parse reads a source that is already decoded, and has line feeds for its line breaks.
func Parse(source string) *File {
	p := &parser{tokens: lex(source), aliases: map[string]string{}, file: &File{Functions: map[string]*Node{}}}
	for p.peek(0) != "" {
		if !p.take("}") { // of a namespace
			p.file.Globals = append(p.file.Globals, p.statement())
		}
	}
	var open []int
	for i, t := range p.tokens {
		if t.text == "(" {
			open = append(open, i)
		} else if t.text == ")" && len(open) > 0 {
			name := p.tokens[max(0, open[len(open)-1]-1)]
			p.file.Calls, open = append(p.file.Calls, Site{name.text, Span{name.Start, max(name.End, t.End)}}), open[:len(open)-1]
		}
	}
	slices.SortStableFunc(p.file.Calls, func(a, b Site) int { return a.Start - b.Start })
	return p.file
}

func (p *parser) peek(distance int) string {
	p.looks++
	if p.failed || p.next+distance >= len(p.tokens) || p.looks > maxLooks {
		return ""
	}
	return p.tokens[p.next+distance].text
}

func (p *parser) take(texts ...string) bool {
	found := slices.Contains(texts, p.peek(0))
	if found {
		p.next++
	}
	return found
}

func (p *parser) need(text string) { p.failed = !p.take(text) }

// word takes a name.
func (p *parser) word() string {
	text := p.peek(0)
	if !isName(text) {
		p.failed = true
		return ""
	}
	p.next++
	return text
}

func isName(text string) bool {
	return text != "" && (text[0] == '_' || text[0] >= 0x80 || 'a' <= text[0]|' ' && text[0]|' ' <= 'z') && !strings.HasSuffix(text, `"`)
}

// node returns a Node that runs from a token to the last one taken.
func (p *parser) node(from int, kind Kind, text string, parts ...*Node) *Node {
	n := &Node{Kind: kind, Text: text, Parts: parts}
	if from < p.next {
		n.Span = Span{p.tokens[from].Start, max(p.tokens[from].End, p.tokens[p.next-1].End)}
	}
	return n
}

func (p *parser) nest() func() {
	p.depth++
	p.failed = p.failed || p.depth > maxDepth
	return func() { p.depth-- }
}

// skipBrackets passes the bracket that comes next, and all up to its partner.
func (p *parser) skipBrackets() {
	for depth := 0; p.peek(0) != ""; {
		depth += nesting(p.peek(0))
		if p.next++; depth <= 0 {
			return
		}
	}
}

// statement parses one, or else passes over it and returns an empty Group.
func (p *parser) statement() *Node {
	if p.failed {
		return nil
	}
	defer p.nest()()
	from := p.next
	if n := p.tryStatement(from); !p.failed {
		return n
	}
	p.next, p.failed = from, false
	for last := ""; last != ";" && last != "{" && p.peek(0) != "" && (p.peek(0) != "}" || p.next == from); {
		last = p.peek(0)
		p.skipBrackets()
	}
	return p.node(from, Group, "")
}

func (p *parser) tryStatement(from int) *Node {
	switch keyword := p.peek(0); {
	case keyword == "{":
		return p.block()
	case p.take("if"):
		p.take("constexpr")
		parts := []*Node{p.condition(), p.statement(), nil}
		if p.take("else") {
			parts[2] = p.statement()
		}
		return p.node(from, If, "", parts...)
	case p.take("for"):
		return p.forLoop(from)
	case p.take("while"):
		return p.node(from, For, "", nil, p.condition(), nil, p.statement())
	case p.take("do"):
		body := p.statement()
		p.need("while")
		leave := p.node(from, If, "", p.node(from, Prefix, "!", p.condition()), p.node(from, Break, ""), nil)
		return p.node(from, For, "", nil, nil, nil, p.node(from, Block, "", body, leave))
	case p.take("switch"):
		return p.cases(from)
	case p.take("break", "continue"):
		return p.node(from, map[string]Kind{"break": Break, "continue": Continue}[keyword], "")
	case p.take("return"):
		return p.node(from, Return, "", p.until(";"))
	case p.take("namespace"):
		if !p.take("{") {
			p.word()
			p.need("{")
		}
		return p.node(from, Group, "")
	case p.take("typedef"):
		of := p.typeName()
		p.aliases[p.word()] = of
		return p.node(from, Group, "")
	case keyword == "using" && p.peek(2) == "=":
		name := p.peek(1)
		p.next += 3
		p.aliases[name] = p.typeName()
		return p.node(from, Group, "")
	case slices.Contains([]string{"using", "struct", "class", "enum", "template", "try", "goto"}, keyword):
		p.failed = true
	}
	return p.simple()
}

// simple parses a declaration or an expression, and its semicolon.
func (p *parser) simple() *Node {
	if declaration := p.declaration(); declaration != nil {
		return declaration
	}
	return p.until(";")
}

// until parses the expression before a sign, if there is one.
func (p *parser) until(sign string) (e *Node) {
	if p.peek(0) != sign {
		e = p.expression()
	}
	p.need(sign)
	return e
}

func (p *parser) block() *Node {
	from := p.next
	p.need("{")
	var body []*Node
	for p.peek(0) != "}" && p.peek(0) != "" {
		body = append(body, p.statement())
	}
	p.need("}")
	return p.node(from, Block, "", body...)
}

func (p *parser) condition() *Node {
	p.need("(")
	e := p.expression()
	p.need(")")
	return e
}

func (p *parser) forLoop(from int) *Node {
	p.need("(")
	start := p.next
	if of := p.typeName(); !p.failed {
		if variable := p.declarator(of); p.take(":") {
			container := p.expression()
			p.need(")")
			return p.node(from, ForEach, "", variable, container, p.statement())
		}
	}
	p.next, p.failed = start, false
	return p.node(from, For, "", p.simple(), p.until(";"), p.until(")"), p.statement())
}

// cases parses a switch as a chain of Ifs. It fails on a case that runs on into the next.
func (p *parser) cases(from int) *Node {
	subject, chain := p.condition(), p.node(from, If, "", nil, nil, nil)
	p.need("{")
	for last := chain; p.peek(0) != "}" && p.peek(0) != ""; last = last.Parts[2] {
		test := p.node(from, Name, "false")
		for p.take("case") {
			test = p.node(from, Binary, "||", test, p.node(from, Binary, "==", subject, p.binary(1)))
			p.need(":")
		}
		if p.take("default") {
			test = p.node(from, Name, "true")
			p.need(":")
		}
		body := p.node(from, Block, "")
		for !slices.Contains([]string{"case", "default", "}", ""}, p.peek(0)) {
			body.Parts = append(body.Parts, p.statement())
		}
		p.failed = p.failed || !dropBreak(body) && p.peek(0) != "}"
		last.Parts[2] = p.node(from, If, "", test, body, nil)
	}
	p.need("}")
	return chain.Parts[2]
}

// dropBreak takes the break off the end of a case, and reports whether the case ends there.
func dropBreak(body *Node) bool {
	body.Parts = slices.DeleteFunc(body.Parts, func(n *Node) bool { return n == nil })
	if len(body.Parts) == 0 {
		return false
	}
	last := body.Parts[len(body.Parts)-1]
	if last.Kind == Break {
		body.Parts = body.Parts[:len(body.Parts)-1]
	}
	return last.Kind == Break || last.Kind == Return || last.Kind == Block && dropBreak(last)
}
