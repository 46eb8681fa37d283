package programmers

// What the examples show of the parameters.

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape/syntax"
)

type problem struct {
	parameters []*parameter
	// names are the statement's own, and those that it gives along the way.
	names map[string]*quantity
	taken map[string]bool // by the shape's fields
	// hasGrid is set if the statement speaks of strings that are equally long.
	hasGrid bool
}

// A parameter is lists within lists, to some depth, of one kind of value.
type parameter struct {
	name   string
	kind   harness.Kind
	depth  int
	places int // of a real number
	// lengths has one for each depth of list, and then one for a string.
	lengths []*quantity
	value   *quantity
	// columns has one for each place in a row, if all rows are equally short.
	columns []*quantity
	words   []string // the strings in the examples
}

// A quantity is something of a parameter that can be bounded: a length, its values, or one column of those.
type quantity struct {
	owner    *parameter
	field    string
	isLength bool
	level    int // of a length, from 0 for the outermost
	column   int // from 1, or 0
	// least and most are what the examples show, if isSeen. It varies if one example has two.
	least, most    int64
	isSeen, varies bool
	times          int
	last           *int64 // in this example
}

const (
	maxDepth   = 4
	maxColumns = 8
)

func newProblem(t *table) *problem {
	p := &problem{names: map[string]*quantity{}, taken: map[string]bool{}}
	for _, name := range t.names {
		a := &parameter{name: name, kind: harness.Integer}
		a.value = &quantity{owner: a, field: p.newField(name)}
		p.parameters, p.names[name] = append(p.parameters, a), a.value
	}
	for i, a := range p.parameters {
		for _, row := range t.rows {
			a.learnType(row[i], 0)
		}
		p.addLengths(a)
		for _, row := range t.rows {
			for _, length := range a.lengths {
				length.last = nil
			}
			a.see(row[i], 0, 0)
		}
		if a.columns == nil || a.lengths[1].least != a.lengths[1].most || a.lengths[1].most > maxColumns {
			a.columns = nil
		} else {
			a.columns = a.columns[:a.lengths[1].most]
		}
	}
	return p
}

// newField returns a name that the shape can use, and has not.
func (p *problem) newField(name string) string {
	for p.taken[name] || syntax.IsKeyword(name) {
		name += "_"
	}
	p.taken[name] = true
	return name
}

func (a *parameter) learnType(v call.Value, depth int) {
	switch v := v.(type) {
	case []call.Value:
		a.depth = min(max(a.depth, depth+1), maxDepth)
		for _, element := range v {
			a.learnType(element, depth+1)
		}
	case string:
		a.kind = harness.String
	case bool:
		a.kind = harness.Boolean
	case call.Number:
		if _, fraction, found := strings.Cut(string(v), "."); found && a.kind != harness.String {
			a.kind, a.places = harness.Real, min(max(a.places, len(fraction)), 6)
		}
	}
}

func (p *problem) addLengths(a *parameter) {
	levels := a.depth
	if a.kind == harness.String {
		levels++
	}
	for level := range levels {
		field := p.newField(a.name + []string{"_length", "_width"}[min(level, 1)])
		a.lengths = append(a.lengths, &quantity{owner: a, field: field, isLength: true, level: level})
	}
	for column := 1; column <= maxColumns && a.depth == 2 && a.kind != harness.String && a.kind != harness.Boolean; column++ {
		a.columns = append(a.columns, &quantity{owner: a, field: p.newField(fmt.Sprint(a.name, "_", column)), column: column})
	}
}

func (a *parameter) see(v call.Value, depth, place int) {
	list, isList := v.([]call.Value)
	switch {
	case isList && depth < a.depth:
		a.lengths[depth].see(int64(len(list)))
		for i, element := range list {
			a.see(element, depth+1, i)
		}
	case a.kind == harness.String:
		word := call.Plain(v)
		a.lengths[a.depth].see(int64(len(word)))
		if !slices.Contains(a.words, word) {
			a.words = append(a.words, word)
		}
	default:
		number, _ := v.(call.Number)
		x, _ := strconv.ParseFloat(string(number), 64)
		ends := []int64{int64(math.Floor(x)), int64(math.Ceil(x))}
		if whole, err := strconv.ParseInt(string(number), 10, 64); err == nil {
			ends = []int64{whole}
		}
		for _, end := range ends {
			if a.value.see(end); place < len(a.columns) {
				a.columns[place].see(end)
			}
		}
	}
}

func (q *quantity) see(v int64) {
	if !q.isSeen {
		q.least, q.most, q.isSeen = v, v, true
	}
	q.times++
	q.least, q.most, q.varies, q.last = min(q.least, v), max(q.most, v), q.varies || q.last != nil && *q.last != v, &v
}

// isSingle reports whether an input has just one of q.
func (q *quantity) isSingle() bool {
	if q.isLength {
		return q.level == 0 || q.level == 1 && !q.varies
	}
	return q.owner.depth == 0 && q.owner.kind == harness.Integer
}

func (p *problem) function() *harness.Function {
	f := &harness.Function{Name: "solution"}
	for _, a := range p.parameters {
		t := harness.Type{Kind: a.kind}
		for range a.depth {
			t = harness.ListOf(t)
		}
		f.Parameters = append(f.Parameters, harness.Parameter{Name: a.value.field, Type: t})
	}
	return f
}
