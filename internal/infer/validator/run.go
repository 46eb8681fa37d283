package validator

import (
	"maps"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
	"example.com/simpan/internal/text/msg"
)

// maxSteps bounds a reading, at a fraction of a second.
const maxSteps = 100_000

// reader runs a validator once with terms in the place of values, and each loop
// for one round that stands for all. It notes what is read and what is required.
type reader struct {
	file   *cpp.File
	source string
	root   *block
	*lessons

	block     *block
	midLine   bool
	variables variables
	shadowed  []binding // to put back as scopes end
	// path is when this point is reached within its round or its function, and guard when that is.
	path, guard *term
	exits       []exit
	calls       []*cpp.Node
	// pick is set while the rest of a block is run for each value of a split read.
	pick *pick

	fields       []*field
	checks       []check
	visited      map[int]bool // the calls that were followed, by where they end
	impossible   bool         // a check has failed whatever the input
	steps, looks int
	stuck        *obstacle
}

// lessons are what one run of a validator tells the next.
type lessons struct {
	// splits are the reads whose value picks the kind of line, or was thought to.
	splits map[*cpp.Node]bool
	// usual holds the way to take at each branch that only keeps an empty list out.
	usual map[*cpp.Node]bool
	fresh bool
}

type variables map[string]*term

type binding struct {
	name  string
	value *term
}

// exit is a way out of a round or a function.
type exit struct {
	kind      cpp.Kind
	path      *term
	variables variables
	result    *term
}

// check is a call that refuses an input unless something holds.
type check struct {
	holds  *term
	source cpp.Span
	block  *block
	fields int // how many had been read
}

// obstacle is why a validator's reading cannot be followed past some point.
type obstacle struct {
	at    cpp.Span
	cause msg.Message
}

func (r *reader) stop(at cpp.Span, id msg.ID, args ...any) {
	if r.stuck == nil {
		r.stuck = &obstacle{at, msg.New(id, args...)}
	}
}

// read runs main, and again whenever it has learnt something.
func read(file *cpp.File, source string) *reader {
	learnt := &lessons{splits: map[*cpp.Node]bool{}, usual: map[*cpp.Node]bool{}}
	for steps := 0; ; {
		r := &reader{file: file, source: source, root: &block{}, lessons: learnt, variables: variables{}, visited: map[int]bool{}, steps: steps}
		r.block, r.path, r.guard = r.root, truth(true), truth(true)
		r.fresh = false
		r.statements(file.Globals)
		r.inline(file.Functions["main"], nil)
		if !r.fresh || r.steps+r.looks/10 > maxSteps {
			return r
		}
		steps = r.steps + r.looks/10
	}
}

// going counts a step, and reports whether to take it.
func (r *reader) going(n *cpp.Node) bool {
	if n == nil || r.stuck != nil || r.path.isFalse() {
		return false
	}
	r.steps++
	if r.steps+r.looks/10 > maxSteps {
		r.stop(n.Span, "validator:steps", maxSteps)
	}
	return r.stuck == nil
}

// scope starts one, which ends when the function that it returns is called.
func (r *reader) scope() func() {
	outer := len(r.shadowed)
	return func() {
		for _, b := range slices.Backward(r.shadowed[outer:]) {
			r.variables[b.name] = b.value
			if b.value == nil {
				delete(r.variables, b.name)
			}
		}
		r.shadowed = r.shadowed[:outer]
	}
}

func (r *reader) bind(name string, t *term) {
	r.shadowed = append(r.shadowed, binding{name, r.variables[name]})
	r.variables[name] = t
}

func (r *reader) statements(list []*cpp.Node) {
	for i, n := range list {
		if site := r.splitIn(n); site != nil {
			r.split(site, list[i:])
			return
		}
		r.run(n)
	}
}

func (r *reader) run(n *cpp.Node) {
	if !r.going(n) {
		return
	}
	switch n.Kind {
	case cpp.Block:
		defer r.scope()()
		r.statements(n.Parts)
	case cpp.Group:
		for _, part := range n.Parts {
			r.run(part)
		}
	case cpp.Declare:
		r.declare(n, r.named(n.Text, n.Parts[1]))
	case cpp.Unpack:
		r.declare(n, r.eval(n.Parts[0]))
	case cpp.If:
		r.branch(n)
	case cpp.For:
		r.forLoop(n)
	case cpp.ForEach:
		r.forEach(n)
	case cpp.Return:
		r.leave(n.Kind, truth(true), r.eval(n.Parts[0]))
	case cpp.Break, cpp.Continue:
		r.leave(n.Kind, truth(true), nil)
	default:
		r.eval(n)
	}
}

// leave takes a way out when a condition holds.
func (r *reader) leave(kind cpp.Kind, when, result *term) {
	r.exits = append(r.exits, exit{kind, apply(and, r.path, when), maps.Clone(r.variables), result})
	r.path = apply(and, r.path, negated(when))
}

var boxTypes = []string{"vector", "array", "set", "map", "unordered_set", "unordered_map", "multiset", "deque", "bitset"}

func (r *reader) declare(n *cpp.Node, first *term) {
	if n.Kind == cpp.Unpack {
		for i, name := range n.Parts[1:] {
			r.bind(name.Text, partOf(first, i))
		}
		return
	}
	isBox := slices.Contains(boxTypes, n.Type()) || strings.HasSuffix(n.Type(), "[]") && first.op != quoted
	switch {
	case isBox && first.op == inBox:
		first = first.box.copy().at(first.args...)
	case isBox:
		b := &box{home: r.block, empty: number(0)}
		b.list(first)
		first = b.at()
	case n.Type() == "bool" && first.isNumber():
		first = asTruth(first)
	}
	r.bind(n.Text, first)
}

func partOf(t *term, i int) *term {
	if t.op == tuple && i < len(t.args) {
		return t.args[i]
	}
	return mystery()
}

// merge takes the variables of another way here, where a condition holds.
func (r *reader) merge(when *term, other variables) {
	for name, t := range r.variables {
		if theirs := other[name]; theirs != nil {
			r.variables[name] = choose(when, theirs, t)
		}
	}
}

// require notes a check.
func (r *reader) require(holds *term, source cpp.Span) {
	r.impossible = r.impossible || holds.isFalse() && r.path.isTrue() && r.block.real() == r.block && r.block.count == nil
	holds = apply(or, negated(apply(and, r.guard, r.path)), holds)
	r.checks = append(r.checks, check{holds, source, r.block, len(r.fields)})
}
