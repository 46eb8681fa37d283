package validator

import (
	"cmp"
	"math"
	"math/big"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
)

// named evaluates what a variable is given. A field that it reads may take the variable's name.
func (r *reader) named(variable string, n *cpp.Node) *term {
	first := len(r.fields)
	t := r.eval(n)
	if len(r.fields) == first+1 && r.fields[first].name == "" {
		r.fields[first].name = identifier(variable[strings.LastIndex(variable, ".")+1:])
	}
	return t
}

func (r *reader) evalAll(nodes []*cpp.Node) []*term {
	values := make([]*term, len(nodes))
	for i, n := range nodes {
		values[i] = r.eval(n)
	}
	return values
}

func (r *reader) eval(n *cpp.Node) *term {
	if !r.going(n) {
		return mystery()
	}
	switch n.Kind {
	case cpp.Number:
		return numeral(n.Text)
	case cpp.String:
		return words(n.Text)
	case cpp.Char:
		return number(int64((n.Text + "\x00")[0]))
	case cpp.Name:
		return cmp.Or(r.variables[n.Text], builtinConstant(n.Text))
	case cpp.Prefix, cpp.Postfix:
		return r.unary(n)
	case cpp.Binary:
		return r.binary(n)
	case cpp.Ternary:
		return r.ternary(n)
	case cpp.Call:
		return r.call(n)
	case cpp.Index:
		return r.element(n)
	case cpp.Member:
		return r.member(n)
	case cpp.Braces:
		return of(tuple, r.evalAll(n.Parts)...)
	case cpp.Function:
		return build(term{op: lambda, function: n})
	}
	return mystery()
}

func numeral(digits string) *term {
	exact, ok := new(big.Rat).SetString(digits)
	if _, exponent, _ := strings.Cut(strings.ToLower(digits), "e"); !ok || len(exponent) > 3 && !strings.Contains(digits, "x") {
		return mystery()
	}
	if exact.IsInt() && exact.Num().IsInt64() {
		return number(exact.Num().Int64())
	}
	if places, _ := exact.FloatPrec(); !exact.IsInt() {
		return build(term{op: decimal, text: exact.FloatString(places)})
	}
	return number(math.MaxInt64)
}

func builtinConstant(name string) *term {
	switch name {
	case "true", "false":
		return truth(name == "true")
	case "INT_MAX", "INT32_MAX", "int::max":
		return number(math.MaxInt32)
	case "INT_MIN", "INT32_MIN", "int::min":
		return number(math.MinInt32)
	case "LLONG_MAX", "LONG_MAX", "INT64_MAX", "long::max", "int64_t::max":
		return number(math.MaxInt64)
	case "LLONG_MIN", "LONG_MIN", "INT64_MIN", "long::min", "int64_t::min":
		return number(math.MinInt64)
	case "npos":
		return number(-1)
	}
	return mystery()
}

func (r *reader) unary(n *cpp.Node) *term {
	operand := r.eval(n.Parts[0])
	switch n.Text {
	case "-":
		return scaled(operand, -1)
	case "+":
		return operand
	case "!":
		return negated(operand)
	case "++", "--":
		after := operate(n.Text[:1], operand, number(1))
		r.assign(n.Parts[0], after)
		if n.Kind == cpp.Prefix {
			return after
		}
		return operand
	case "&":
		r.assign(n.Parts[0], mystery())
	}
	return mystery()
}

func assigns(sign string) bool {
	return strings.HasSuffix(sign, "=") && !slices.Contains([]string{"==", "!=", "<=", ">="}, sign)
}

func (r *reader) binary(n *cpp.Node) *term {
	left, right := n.Parts[0], n.Parts[1]
	switch {
	case n.Text == "=":
		t := r.named(variableOf(left), right)
		r.assign(left, t)
		return t
	case assigns(n.Text):
		t := operate(strings.TrimSuffix(n.Text, "="), r.eval(left), r.eval(right))
		r.assign(left, t)
		return t
	case n.Text == "==" && mirrored(left, right):
		return r.symmetry(r.eval(left.Parts[0].Parts[0]))
	}
	a, b := r.eval(left), r.eval(right)
	if n.Text == ">>" && a.op == unknown { // from a stream
		r.assign(right, mystery())
	}
	return operate(n.Text, a, b)
}

func operate(sign string, a, b *term) *term {
	switch sign {
	case ",":
		return b
	case "+":
		if a.op == quoted && b.op == quoted {
			return words(a.text + b.text)
		}
		if a.isWord() || b.isWord() {
			return of(joined, a, b)
		}
		return plus(a, b)
	case "-":
		return minus(a, b)
	case "*", "/", "%", "<", "<=":
		return apply(op(sign), a, b)
	case "==", "!=":
		return equality(op(sign), a, b)
	case ">", ">=":
		return apply(op("<"+sign[1:]), b, a)
	case "&&":
		return apply(and, a, b)
	case "||":
		return apply(or, a, b)
	case "<<":
		return apply(times, a, apply(power, number(2), b))
	}
	switch {
	case sign == "&" && same(b, number(1)):
		return apply(modulo, a, number(2))
	case (sign == "&" || sign == "|") && a.isTruth() && b.isTruth():
		return operate(sign+sign, a, b)
	case sign == "&" && same(b, shifted(a, -1)):
		return of(bits, a) // which is 0 for a power of two
	case sign == "&" || sign == "|" || sign == "^":
		return of(bits, a, b)
	}
	return mystery()
}

// equality compares pairs part by part.
func equality(op op, a, b *term) *term {
	if a.op == found && same(b, number(-1)) {
		return choose(truth(op == unequal), a.args[0], negated(a.args[0]))
	}
	if a.op != tuple || b.op != tuple || len(a.args) != len(b.args) {
		return apply(op, a, b)
	}
	all := truth(true)
	for i := range a.args {
		all = apply(and, all, apply(equal, a.args[i], b.args[i]))
	}
	if op == unequal {
		return negated(all)
	}
	return all
}

// ternary is a branch where its sides read, as in i < n ? inf.readSpace() : inf.readEoln().
func (r *reader) ternary(n *cpp.Node) *term {
	if r.mayRead(n.Parts[1]) || r.mayRead(n.Parts[2]) {
		r.branch(n)
		return mystery()
	}
	return choose(r.eval(n.Parts[0]), r.eval(n.Parts[1]), r.eval(n.Parts[2]))
}

// variableOf returns the name that an assignment's left side goes by: "p.x" for p[i].x.
func variableOf(n *cpp.Node) string {
	switch n.Kind {
	case cpp.Name:
		return n.Text
	case cpp.Member:
		return variableOf(n.Parts[0]) + "." + n.Text
	case cpp.Index:
		return variableOf(n.Parts[0])
	}
	return ""
}

// member reads a part of a pair. A part of a struct is a variable, or a box, of its own.
func (r *reader) member(n *cpp.Node) *term {
	if own := r.variables[variableOf(n)]; own != nil {
		if object := n.Parts[0]; object.Kind == cpp.Index {
			return r.index(own, r.eval(object.Parts[1]))
		}
		return own
	}
	if i := slices.Index([]string{"first", "second"}, n.Text); i >= 0 {
		return partOf(r.eval(n.Parts[0]), i)
	}
	r.eval(n.Parts[0])
	return mystery()
}

func (r *reader) assign(target *cpp.Node, t *term) {
	name := variableOf(target)
	switch {
	case target.Kind == cpp.Index:
		r.store(target, t)
	case target.Kind == cpp.Member && target.Parts[0].Kind == cpp.Index:
		if r.variables[name] == nil {
			r.variables[name] = (&box{home: r.root, empty: mystery()}).at()
		}
		r.put(r.variables[name].box, []*term{r.eval(target.Parts[0].Parts[1])}, t)
	case name != "":
		r.variables[name] = t
	}
}
