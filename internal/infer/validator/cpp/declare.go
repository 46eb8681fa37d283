package cpp

import (
	"cmp"
	"slices"
)

var (
	qualifiers = []string{"const", "constexpr", "static", "inline", "volatile", "register"}
	// scalars are the words that name a number's type, alone or together.
	scalars = []string{
		"int", "long", "short", "char", "bool", "signed", "unsigned", "float", "double", "void", "size_t",
		"int32_t", "int64_t", "uint32_t", "uint64_t", "__int128", "__int128_t",
	}
)

// typeName parses a type, and returns its last word outside angle brackets.
func (p *parser) typeName() (name string) {
	for p.take(qualifiers...) {
	}
	if p.peek(0) == "std" && p.peek(1) == "::" {
		p.next += 2
	}
	for word := p.peek(0); p.take(scalars...); word = p.peek(0) {
		name = word
	}
	for more := name == ""; more; more = p.take("::") {
		name = p.word()
		if p.peek(0) == "<" {
			p.skipAngles()
		}
	}
	p.take(qualifiers...)
	return cmp.Or(p.aliases[name], name)
}

// skipAngles passes the arguments of a template.
func (p *parser) skipAngles() {
	for depth := 0; !p.failed; {
		switch p.peek(0) {
		case "<":
			depth++
		case ">":
			depth--
		case ">>":
			depth -= 2
		case "", ";", "{", "}", "&&", "||", "=":
			p.failed = true
			return
		}
		if p.next++; depth <= 0 {
			return
		}
	}
}

// declarator parses the name of a variable or a parameter, or the names that a value is unpacked into.
func (p *parser) declarator(of string) *Node {
	from, suffix := p.next, ""
	for p.take("&", "&&", "*", "const") {
		suffix = "&"
	}
	if of == "auto" && p.take("[") {
		parts := []*Node{nil}
		for more := true; more; more = p.take(",") {
			parts = append(parts, p.node(p.next, Name, p.word()))
		}
		p.need("]")
		return p.node(from, Unpack, "", parts...)
	}
	name := p.word()
	for p.peek(0) == "[" {
		suffix = "[]"
		p.skipBrackets()
	}
	return p.node(from, Declare, name, p.node(from, Name, of+suffix), nil)
}

// declaration parses variables or a function. It returns nil, having taken nothing, if neither comes next.
func (p *parser) declaration() *Node {
	from, failed := p.next, p.failed
	of := p.typeName()
	variable := p.declarator(of)
	if p.failed || !slices.Contains([]string{"=", "(", "{", ",", ";"}, p.peek(0)) {
		p.next, p.failed = from, failed
		return nil
	}
	if p.peek(0) == "(" && p.depth == 1 {
		start := p.next
		if function := p.function(); !p.failed {
			p.file.Functions[variable.Text] = function
			return p.node(from, Group, "")
		}
		p.next, p.failed = start, false
	}
	variables := []*Node{p.initialised(variable, of)}
	for p.take(",") {
		variables = append(variables, p.initialised(p.declarator(of), of))
	}
	p.need(";")
	return p.node(from, Group, "", variables...)
}

func (p *parser) initialised(variable *Node, of string) *Node {
	var value *Node
	switch from := p.next; {
	case p.take("="), p.peek(0) == "{":
		value = p.assignment()
	case p.peek(0) == "(":
		value = p.call(from, p.node(from, Name, of))
	}
	if variable.Kind == Unpack {
		variable.Parts[0] = value
	} else {
		variable.Parts[1] = value
	}
	return variable
}

// function parses the parameters and the body of a function or a lambda.
func (p *parser) function() *Node {
	from, parts := p.next, []*Node{nil}
	if p.take("(") {
		for more := !p.take(")"); more; more = p.take(",") || !p.failed && !p.take(")") {
			of := p.typeName()
			if rest := p.peek(0) + p.peek(1); p.peek(0) == "," || p.peek(0) == ")" || rest == "**" || rest == "*[" {
				for !slices.Contains([]string{",", ")", ""}, p.peek(0)) {
					p.next++
				}
				parts = append(parts, p.node(from, Declare, "", p.node(from, Name, of), nil))
				continue
			}
			parts = append(parts, p.initialised(p.declarator(of), of))
		}
	}
	p.take("mutable", "noexcept")
	if p.take("->") {
		p.typeName()
	}
	parts[0] = p.block()
	return p.node(from, Function, "", parts...)
}
