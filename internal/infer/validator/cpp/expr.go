package cpp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
)

// levels lists the operators that group from the left, the loosest first.
var levels = [][]string{
	{"||", "or"}, {"&&", "and"}, {"|"}, {"^"}, {"&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"<<", ">>"}, {"+", "-"}, {"*", "/", "%"},
}

// templates are the names after which "<" is no comparison.
var templates = []string{
	"static_cast", "vector", "array", "pair", "tuple", "set", "map", "unordered_set", "unordered_map",
	"numeric_limits", "min", "max", "make_pair", "greater", "less", "get",
}

func (p *parser) expression() *Node {
	from := p.next
	e := p.assignment()
	for p.take(",") {
		e = p.node(from, Binary, ",", e, p.assignment())
	}
	return e
}

func (p *parser) assignment() *Node {
	defer p.nest()()
	from := p.next
	e := p.binary(0)
	switch sign := p.peek(0); {
	case p.take("?"):
		yes := p.expression()
		p.need(":")
		return p.node(from, Ternary, "", e, yes, p.assignment())
	case p.take("=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="):
		return p.node(from, Binary, sign, e, p.assignment())
	}
	return e
}

func (p *parser) binary(level int) *Node {
	if level == len(levels) {
		return p.unary()
	}
	from := p.next
	e := p.binary(level + 1)
	for sign := p.peek(0); p.take(levels[level]...); sign = p.peek(0) {
		if isName(sign) {
			sign = levels[level][0]
		}
		e = p.node(from, Binary, sign, e, p.binary(level+1))
	}
	return e
}

func (p *parser) unary() *Node {
	defer p.nest()()
	from, sign := p.next, p.peek(0)
	if p.take("-", "+", "!", "not", "~", "++", "--", "*", "&") {
		return p.node(from, Prefix, strings.Replace(sign, "not", "!", 1), p.unary())
	}
	if p.take("(") {
		if of := p.typeName(); slices.Contains(scalars, of) && p.take(")") {
			return p.unary()
		}
		p.next, p.failed = from, false
	}
	e := p.operand()
	for {
		switch sign := p.peek(0); {
		case sign == "(":
			e = p.call(from, e)
		case p.take("["):
			index := p.expression()
			p.need("]")
			e = p.node(from, Index, "", e, index)
		case p.take(".", "->"):
			e = p.node(from, Member, p.word(), e)
		case p.take("++", "--"):
			e = p.node(from, Postfix, sign, e)
		default:
			return e
		}
	}
}

// call parses arguments. A cast that looks like a call gives its argument.
func (p *parser) call(from int, function *Node) *Node {
	p.need("(")
	args := p.list(")")
	if len(args) == 1 && function.Kind == Name && (function.Text == "static_cast" || slices.Contains(scalars, function.Text)) {
		return args[0]
	}
	return p.node(from, Call, "", append([]*Node{function}, args...)...)
}

func (p *parser) list(closer string) (elements []*Node) {
	for more := true; more && p.peek(0) != closer; more = p.take(",") {
		elements = append(elements, p.assignment())
	}
	p.need(closer)
	return elements
}

func (p *parser) operand() *Node {
	from, text := p.next, p.peek(0)
	switch {
	case text == "(":
		return p.condition()
	case p.take("{"):
		return p.node(from, Braces, "", p.list("}")...)
	case text == "[":
		p.skipBrackets()
		return p.function()
	case len(text) > 1 && strings.HasSuffix(text, `"`):
		text = ""
		for ; len(p.peek(0)) > 1 && strings.HasSuffix(p.peek(0), `"`); p.next++ {
			text += unquote(p.peek(0))
		}
		return p.node(from, String, text)
	case len(text) > 2 && text[0] == '\'':
		p.next++
		return p.node(from, Char, unquote(text))
	case text != "" && !isName(text) && strings.ContainsAny(text, "0123456789"):
		p.next++
		return p.node(from, Number, strings.TrimRight(strings.ReplaceAll(text, "'", ""), "uUlL"))
	}
	return p.name(from)
}

// name parses one with its namespaces. That of a limit keeps its type, as in "int::max".
func (p *parser) name(from int) *Node {
	p.take("::")
	name, limitsOf := "", ""
	for more := true; more; more = p.take("::") {
		name = p.word()
		if p.peek(0) == "(" {
			name = cmp.Or(p.aliases[name], name)
		}
		if name == "numeric_limits" {
			limitsOf = cmp.Or(p.aliases[p.peek(1)], p.peek(1)) + "::"
		}
		if slices.Contains(templates, name) && p.peek(0) == "<" {
			p.skipAngles()
		}
	}
	return p.node(from, Name, limitsOf+name)
}

func unquote(quoted string) string {
	if raw, isRaw := strings.CutPrefix(quoted, `R"(`); isRaw {
		return strings.TrimSuffix(raw, `)"`)
	}
	var text []byte
	for rest := quoted[1 : len(quoted)-1]; rest != ""; {
		letter, _, tail, err := strconv.UnquoteChar(rest, 0)
		switch {
		case rest[0] != '\\' || len(rest) == 1:
			text, rest = append(text, rest[0]), rest[1:]
		case err != nil: // such as \? or \"
			text, rest = append(text, rest[1]), rest[2:]
		default:
			text, rest = append(text, byte(letter)), tail
		}
	}
	return string(text)
}
