package programmers

// Writing the shape.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/display"
)

type writer struct {
	*problem
	facts   []*fact
	lines   []string
	done    map[*quantity]bool
	guessed []string
	// sources are the sentences behind the line that is being written.
	sources []string
}

// write returns the shape of some facts, and the fields for which it had only the examples to go by.
func (p *problem) write(facts []*fact) (source string, guessed []string) {
	w := &writer{problem: p, facts: facts, done: map[*quantity]bool{}}
	for _, a := range p.parameters {
		w.parameter(a)
	}
	return strings.Join(w.lines, "\n") + "\n", w.guessed
}

// terms returns what the facts of one kind say, once the fields that they name have been written.
func (w *writer) terms(kind factKind, about ...*quantity) (texts []string) {
	for _, f := range w.facts {
		if f.kind != kind || !slices.Contains(about, f.about) || slices.Contains(texts, f.text) {
			continue
		}
		for _, used := range f.uses {
			if used.isSingle() {
				w.single(used)
			}
		}
		if f.isGuessed {
			w.guess(f.about)
		}
		if texts = append(texts, f.text); f.sentence != "" && !slices.Contains(w.sources, f.sentence) {
			w.sources = append(w.sources, f.sentence)
		}
	}
	return texts
}

func (w *writer) guess(q *quantity) {
	if !slices.Contains(w.guessed, q.field) {
		w.guessed = append(w.guessed, q.field)
	}
}

// line writes one whose parts may need other lines before it.
func (w *writer) line(text func() string) {
	outer := w.sources
	w.sources = nil
	line := text()
	if len(w.sources) > 0 {
		line += "  # " + display.Clip(strings.Join(strings.Fields(strings.Join(w.sources, " / ")), " "), 160)
	}
	w.lines, w.sources = append(w.lines, line), outer
}

// single writes the field of a quantity that an input has once.
func (w *writer) single(q *quantity) {
	if !w.done[q] {
		w.done[q] = true
		w.line(func() string { return q.field + ": " + w.numbers(q) })
	}
}

// numbers returns the values of a quantity. A column also keeps to what is said of all values.
func (w *writer) numbers(q *quantity) string {
	about := []*quantity{q}
	if q.column > 0 {
		about = append(about, q.owner.value)
	}
	if fixed := slices.Concat(w.terms(equals, about...), w.terms(oneOf, about...)); len(fixed) > 0 {
		return fixed[0]
	}
	least, most := w.terms(atLeast, about...), w.terms(atMost, about...)
	if least == nil || most == nil {
		w.guess(q)
	}
	seen := q.least
	if most != nil && seen > 1 { // "100 이하" means from 1
		seen = 1
	}
	if q.isLength && q.level == q.owner.depth { // a shape's word is never empty
		if seen = max(seen, 1); least != nil {
			least = append(least, "1")
		}
	}
	return q.end("max", least, seen) + ".." + q.end("min", most, max(q.most, seen))
}

// end returns the tightest of some bounds, by the function that picks it.
func (q *quantity) end(tightest string, bounds []string, otherwise int64) string {
	var constants []int64
	all := slices.Clone(bounds)
	bounds = slices.DeleteFunc(bounds, func(bound string) bool {
		value, isConstant := constant(bound)
		if isConstant {
			constants = append(constants, value)
		}
		return isConstant || tightest == "max" && slices.Contains(all, bound+"+1")
	})
	if len(bounds) == 0 && constants == nil {
		constants = []int64{otherwise}
	}
	if constants != nil {
		text := strconv.FormatInt(map[string]int64{"max": slices.Max(constants), "min": slices.Min(constants)}[tightest], 10)
		if !q.isLength && q.owner.places > 0 {
			text += "." + strings.Repeat("0", q.owner.places)
		}
		bounds = append(bounds, text)
	}
	end := bounds[0]
	for _, bound := range bounds[1:] {
		end = fmt.Sprintf("%s(%s, %s)", tightest, end, bound)
	}
	return end
}

// count returns an expression for a length, or "" if each list or string has its own.
func (w *writer) count(q *quantity) string {
	isUsed := slices.ContainsFunc(w.facts, func(f *fact) bool { return slices.Contains(f.uses, q) })
	if fixed := w.terms(equals, q); fixed != nil && !isUsed {
		return fixed[0]
	}
	isRow := q.level == 1 && q.owner.depth == 2 && q.least == q.most
	if isRow && !isUsed && !slices.ContainsFunc(w.facts, func(f *fact) bool { return f.about == q }) {
		return strconv.FormatInt(q.most, 10)
	}
	isOwnWord := q.level == q.owner.depth && (q.level == 0 || q.owner.lengths[0].most < 2)
	if !q.isSingle() || isOwnWord && !isUsed {
		return ""
	}
	if q.level == 1 && q.owner.depth == 1 && !w.hasGrid { // the examples' strings may be equally long by chance
		w.guess(q)
	}
	w.single(q)
	return q.field
}

func (w *writer) parameter(a *parameter) {
	if a.value.isSingle() {
		w.single(a.value)
		return
	}
	w.line(func() string {
		if w.hasColumns(a) {
			return w.rows(a)
		}
		return w.lists(a, 0) + where(w.conditions(a.value, a.value.field))
	})
}

func (w *writer) conditions(q *quantity, fields ...string) []string {
	functions := w.terms(condition, q)
	for i := range functions {
		functions[i] += "(" + strings.Join(fields, ", ") + ")"
	}
	return functions
}

func where(conditions []string) string {
	if len(conditions) == 0 {
		return ""
	}
	return " where " + strings.Join(conditions, " and ")
}

// hasColumns tells rows such as [from, to] from a grid whose examples happen to be equally wide.
func (w *writer) hasColumns(a *parameter) bool {
	return len(a.columns) > 1 && !slices.ContainsFunc(w.facts, func(f *fact) bool {
		_, isConstant := constant(f.text)
		return f.about == a.lengths[1] && (f.kind != equals || !isConstant) || slices.Contains(f.uses, a.lengths[1])
	})
}

func (w *writer) rows(a *parameter) string {
	count := w.count(a.lengths[0])
	w.terms(equals, a.lengths[1]) // for its sentence
	var columns, fields, conditions []string
	for _, q := range a.columns {
		columns, fields = append(columns, q.field+": "+w.numbers(q)), append(fields, q.field)
		conditions = append(conditions, w.conditions(q, q.field)...)
	}
	conditions = append(conditions, w.conditions(a.value, fields...)...)
	return fmt.Sprintf("%s[%s]: { %s }%s", a.value.field, count, strings.Join(columns, ", "), where(conditions))
}

// lists writes a parameter from some level in.
func (w *writer) lists(a *parameter, level int) string {
	if level == a.depth {
		return a.value.field + ": " + w.domain(a)
	}
	own, count := "", w.count(a.lengths[level])
	if q := a.lengths[level]; count == "" {
		own, count = q.field+": "+w.numbers(q)+"; ", q.field
	}
	if level+1 == a.depth {
		if domain := w.domain(a); a.kind != harness.String || !pattern(`^\[ |"[^"|]* [^"|]*"`).MatchString(domain) { // a space would end an element
			return fmt.Sprintf("%s%s[%s]: %s", own, a.value.field, count, domain)
		}
	}
	inner := w.lists(a, level+1)
	if row, isRow := strings.CutPrefix(inner, a.value.field+"["); isRow && a.depth == 2 {
		return fmt.Sprintf("%s[%s][%s", a.value.field, count, row)
	}
	return fmt.Sprintf("%srepeat %s { %s }", own, count, inner)
}

func (w *writer) domain(a *parameter) string {
	switch a.kind {
	case harness.Boolean:
		return `"true" | "false"`
	case harness.String:
		return w.words(a)
	}
	return w.numbers(a.value)
}

// hasOwnForm reports whether a parameter's strings have a form that no fact gives,
// as "E 2" has. The examples' own are then the only ones known to be legal.
func (a *parameter) hasOwnForm(facts []*fact) bool {
	letters := strings.Join(a.printable(), "")
	return pattern(`[^A-Za-z0-9]`).MatchString(letters) && pattern(`[A-Za-z0-9]`).MatchString(letters) &&
		!slices.ContainsFunc(facts, func(f *fact) bool { return f.about == a.value && (f.kind == madeOf || f.kind == oneOf) })
}

// printable lists the examples' strings that a shape can hold.
func (a *parameter) printable() []string {
	return slices.DeleteFunc(slices.Clone(a.words), func(word string) bool { return !pattern(`^[ -~]*[!-~][ -~]*$`).MatchString(word) })
}

// words returns the values of a string.
func (w *writer) words(a *parameter) string {
	if listed := w.terms(oneOf, a.value); listed != nil {
		return listed[0]
	}
	seen := a.printable()
	stated := w.terms(madeOf, a.value)
	letters := strings.Join(stated, "")
	if stated == nil {
		w.guess(a.value)
		letters = strings.Join(seen, "")
	}
	if a.hasOwnForm(w.facts) {
		const most = 40
		for i := range seen {
			seen[i] = syntax.Quote(seen[i])
		}
		return strings.Join(seen[:min(len(seen), most)], " | ")
	}
	if stated == nil {
		letters = widened(letters)
	}
	length := w.count(a.lengths[a.depth])
	if length == "" {
		length = w.numbers(a.lengths[a.depth])
	}
	word := syntax.Alphabet(string(slices.Compact(slices.Sorted(slices.Values([]byte(letters)))))) + "{" + length + "}"
	if slices.ContainsFunc(seen, func(s string) bool { return s != strings.TrimSpace(s) }) {
		return `" "{0} ` + word + ` " "{0}`
	}
	return word
}

const small, capital, digits = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "0123456789"

// widened adds each class of letters of which the examples have many.
func widened(seen string) string {
	const many = 5
	for _, class := range []string{small, capital, digits} {
		lacked := strings.Map(func(r rune) rune {
			if strings.ContainsRune(seen, r) {
				return -1
			}
			return r
		}, class)
		if len(class)-len(lacked) >= many || seen == "" {
			seen += lacked
		}
	}
	return seen
}
