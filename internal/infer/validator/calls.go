package validator

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/simpan/internal/infer/validator/cpp"
)

// checkers are the functions by which a validator refuses an input.
var checkers = []string{"ensuref", "ensure", "ensure_ext", "assert", "quitf", "quit", "quitif", "__testlib_fail"}

// function returns a function or a lambda of the validator's own, or nil.
func (r *reader) function(name string) *cpp.Node {
	if t := r.variables[name]; t != nil {
		return t.function
	}
	return r.file.Functions[name]
}

func (r *reader) call(n *cpp.Node) *term {
	callee, args := n.Parts[0], n.Parts[1:]
	name := callee.Text
	switch {
	case slices.Contains(checkers, name):
		r.check(n, name, args)
		return mystery()
	case callee.Kind == cpp.Member && callee.Parts[0].Text == "inf":
		r.visited[n.End] = true
		return r.input(n, name, r.evalAll(args))
	case callee.Kind == cpp.Member:
		return r.method(r.eval(callee.Parts[0]), name, r.evalAll(args))
	case callee.Kind != cpp.Name:
		return mystery()
	case r.function(name) != nil:
		return r.inline(r.function(name), args)
	}
	values := r.evalAll(args)
	if name == "swap" && len(args) == 2 {
		r.assign(args[0], values[1])
		r.assign(args[1], values[0])
	}
	if name == "getline" && len(args) > 1 {
		r.assign(args[1], mystery())
	}
	return cmp.Or(r.algorithm(name, values), library(name, values))
}

func (r *reader) check(n *cpp.Node, name string, args []*cpp.Node) {
	r.visited[n.End] = true
	holds := truth(false)
	switch {
	case len(args) == 0:
	case name == "quitif":
		holds = negated(r.eval(args[0]))
	case args[0].Text == "_ok":
		return
	case strings.HasPrefix(name, "ensure") || name == "assert":
		holds = asTruth(r.eval(args[0]))
	}
	r.require(holds, n.Span)
}

// library works out the functions of C++ and testlib that only give a value.
func library(name string, args []*term) *term {
	if len(args) == 1 && args[0].op == tuple && (name == "min" || name == "max") {
		args = args[0].args
	}
	switch {
	case len(args) == 0:
		return builtinConstant(name)
	case name == "min" || name == "max":
		result := args[0]
		for _, arg := range args[1:] {
			result = apply(op(name), result, arg)
		}
		return result
	case name == "abs" || name == "llabs" || name == "labs":
		return apply(abs, args[0])
	case name == "minmax" && len(args) == 2:
		return of(tuple, apply(least, args...), apply(most, args...))
	case name == "pow" && len(args) == 2:
		return apply(power, args...)
	case slices.Contains([]string{"make_pair", "make_tuple", "pair", "tuple"}, name):
		if len(args) == 1 {
			return args[0]
		}
		return of(tuple, args...)
	case name == "to_string" || name == "vtos" || name == "toString":
		return of(joined, words(""), args[0])
	case len(args) == 1 && (name == "string" || name == "pattern" || name == "move"):
		return args[0]
	case name == "format" && args[0].op == quoted:
		return formatted(args[0].text, args[1:])
	}
	return letterClass(name, args[0])
}

var verb = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`%(?:l*[dius]|zu)`) })

func formatted(format string, args []*term) *term {
	parts := verb().Split(format, -1)
	result := words(parts[0])
	for i, part := range parts[1:min(len(parts), len(args)+1)] {
		result = of(joined, of(joined, result, args[i]), words(part))
	}
	return result
}

// letterClass works out isdigit and its kin.
func letterClass(name string, c *term) *term {
	ends := map[string]string{"isdigit": "09", "islower": "az", "isupper": "AZ", "isalpha": "azAZ", "isalnum": "azAZ09", "isspace": "  ", "isprint": " ~"}[name]
	if ends == "" {
		return mystery()
	}
	holds := truth(false)
	for pair := range slices.Chunk([]byte(ends), 2) {
		holds = apply(or, holds, apply(and, compare(atMost, number(int64(pair[0])), c), compare(atMost, c, number(int64(pair[1])))))
	}
	return holds
}

// input follows a call on inf.
func (r *reader) input(site *cpp.Node, name string, args []*term) *term {
	switch name {
	case "readSpace":
		r.add(&item{gap: space})
	case "readEoln":
		r.add(&item{gap: lineBreak})
	case "readEof", "skipBlanks":
	case "eof", "seekEof", "eoln", "seekEoln":
		return build(term{op: promise, text: name})
	case "readChar":
		if len(args) != 1 || !args[0].fixed() || args[0].number > '~' || args[0].number < ' ' && args[0].number != '\n' {
			r.stop(site.Span, "validator:read")
			break
		}
		sign := string(rune(args[0].number))
		r.add(cmp.Or(map[string]*item{" ": {gap: space}, "\n": {gap: lineBreak}}[sign], &item{sign: sign}))
	default:
		if one, many := strings.CutSuffix(name, "s"); many && len(args) > 0 {
			return r.readList(site, one, args)
		}
		return r.readOne(site, name, args)
	}
	return mystery()
}

func (r *reader) add(it *item) {
	r.block.items, r.midLine = append(r.block.items, it), it.gap != lineBreak
}

func (r *reader) readList(site *cpp.Node, name string, args []*term) *term {
	loop := r.newLoop(site.Span, args[0])
	list := &box{home: r.block, empty: mystery(), loops: []*block{loop}, firsts: []int64{0}}
	r.repeat(loop, nil, func() { list.content = r.readOne(site, name, args[1:]) })
	return list.at()
}

func (r *reader) readOne(site *cpp.Node, name string, args []*term) *term {
	f := &field{id: len(r.fields), block: r.block, site: site, startsLine: !r.midLine}
	f.sources = []cpp.Span{site.Span}
	line := name == "readLine" || name == "readString"
	switch name {
	case "readInt", "readInteger", "readLong", "readUnsignedLong":
		args = f.takeRange(args)
	case "readDouble", "readReal":
		args, f.places = f.takeRange(args), -1
	case "readStrictDouble", "readStrictReal":
		args, f.places = f.takeRange(args), -1
		if len(args) >= 2 && args[1].fixed() {
			args, f.places = args[2:], int(min(args[1].number, maxPlaces))
		}
	case "readToken", "readWord", "readLine", "readString":
		if len(args) > 0 && same(args[0], words("")) {
			args = append([]*term{words("[^]{0}")}, args[1:]...)
		}
		if len(args) > 0 {
			f.pattern, args = parsePattern(args[0], line), args[1:]
			r.visited[site.End] = f.pattern != nil
		}
		if f.pattern == nil {
			f.pattern = parsePattern(words("[^]+"), line)
		}
	default:
		r.stop(site.Span, "validator:read")
	}
	if len(args) > 0 {
		f.name = identifier(args[0].parts(joined)[0].text)
	}
	result := f.value()
	if r.pick != nil && r.pick.site == site {
		r.pick.field, result = f, r.pick.value
		r.add(&item{literal: spelt(result)})
	} else {
		r.fields = append(r.fields, f)
		r.add(&item{field: f})
	}
	if line {
		r.add(&item{gap: lineBreak})
	}
	return result
}

// takeRange takes the bounds off the front of a read's arguments, if it has any.
func (f *field) takeRange(args []*term) []*term {
	if len(args) < 2 {
		return args
	}
	f.lo, f.hi = args[0], args[1]
	return args[2:]
}
