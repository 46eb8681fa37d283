package validator

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
	"example.com/simpan/internal/shape/syntax"
)

// row is a line of the shape's text, with the parts of the validator that it came from.
type row struct {
	depth     int
	code      string
	sources   []cpp.Span
	guessed   bool
	condition *condition
}

// writer lays a block out in the lines of a shape, with a row for each field.
type writer struct {
	printer
	rows    []row
	depth   int
	midLine bool
	pending []*condition // to follow the line under way
	// joined counts the values since the last space, and example shows them with their signs.
	joined  int
	example string
	stuck   *cpp.Span
}

// write goes over the block twice, since a position is named where its loop starts.
func write(root *block) (w *writer) {
	for range 2 {
		w = &writer{}
		w.block(root)
		w.endLine()
	}
	return w
}

func (w *writer) add(code string, sources ...cpp.Span) {
	w.rows = append(w.rows, row{depth: w.depth, code: code, sources: sources})
}

func (w *writer) extend(code string) { w.rows[len(w.rows)-1].code += code }

// part adds something to the line under way.
func (w *writer) part(code string, sources ...cpp.Span) {
	if w.midLine {
		w.extend(",")
	}
	w.add(code, sources...)
	w.midLine = true
}

// endValues closes a run of values that only signs part.
func (w *writer) endValues() {
	joined, example := w.joined, w.example
	w.joined, w.example = 0, ""
	switch {
	case joined == 0 && example != "":
		w.part(syntax.Quote(example))
	case joined > 0 && strings.Trim(example, "0123456789") != "" || joined > 1:
		w.extend(" like " + syntax.Quote(example))
	}
}

func (w *writer) endLine() {
	w.endValues()
	w.midLine = false
	w.conditions()
}

func (w *writer) conditions() {
	for _, c := range w.pending {
		w.rows = append(w.rows, row{w.depth, "where " + printer{c.over}.print(c.term), []cpp.Span{c.source}, c.guessed, c})
	}
	w.pending = nil
}

func (w *writer) block(b *block) {
	for _, it := range b.items {
		switch {
		case it.field != nil && it.field.blank():
		case it.field != nil:
			if w.joined > 0 && strings.HasSuffix(w.example, fmt.Sprint(w.joined)) { // a read that skips the space
				w.endValues()
			}
			w.field(it.field, "", nil)
			w.joined++
			w.example += fmt.Sprint(w.joined)
		case it.sign != "":
			w.example += it.sign
		case it.literal != "":
			w.endValues()
			w.part(literal(it.literal))
		case it.gap == lineBreak && !w.midLine && w.example == "":
			w.add(`""`)
		case it.gap == lineBreak:
			w.endLine()
		case it.gap == space:
			w.endValues()
		case it.either != nil:
			w.either(it.either)
		case it.loop.breaksLine():
			w.repeat(it.loop)
		default:
			w.list(it.loop)
		}
		w.pending = append(w.pending, it.conditions...)
		if !w.midLine {
			w.conditions()
		}
	}
}

func literal(word string) string {
	if strings.Trim(strings.TrimPrefix(word, "-"), "0123456789") == "" && word != "-" {
		return word
	}
	return syntax.Quote(word)
}

func (w *writer) field(f *field, count string, loop *block) {
	sources := f.sources
	if loop != nil {
		sources = slices.Concat(sources, loop.sources)
	}
	w.part(f.name+count+": "+w.domain(f), sources...)
	w.rows[len(w.rows)-1].guessed = f.guessed || loop != nil && loop.guessed
}

func (w *writer) count(loop *block) string {
	count := w.operand(loop.count, 5)
	if loop.open() {
		count = w.bounds(loop.bounds)
	}
	if loop.named {
		return count + " as " + loop.name
	}
	return count
}

// list writes a loop that stays on its line.
func (w *writer) list(loop *block) {
	w.endValues()
	parts := slices.DeleteFunc(slices.Clone(loop.items), func(it *item) bool { return it.gap != 0 })
	if len(parts) == 1 && parts[0].field != nil {
		w.field(parts[0].field, "["+w.count(loop)+"]", loop)
		w.pending = append(w.pending, parts[0].conditions...)
		return
	}
	w.part(loop.group+"["+w.count(loop)+"]: {", loop.source)
	inner := &writer{depth: w.depth + 1}
	inner.block(loop)
	inner.endValues()
	// The conditions of a group are one "where", on the row of its last field.
	for i, c := range inner.pending {
		inner.extend(map[bool]string{true: " where ", false: " and "}[i == 0] + printer{c.over}.operand(c.term, 2))
		last := &inner.rows[len(inner.rows)-1]
		last.sources, last.condition = append(slices.Clone(last.sources), c.source), c
	}
	w.rows = append(w.rows, inner.rows...)
	w.add("}")
}

func (w *writer) body(b *block) {
	if w.midLine && w.stuck == nil {
		w.stuck = &b.source
	}
	w.midLine = false
	w.depth++
	w.block(b)
	w.endLine()
	w.depth--
}

func (w *writer) repeat(loop *block) {
	w.endValues()
	w.add("repeat "+w.count(loop)+" {", append([]cpp.Span{loop.source}, loop.sources...)...)
	w.rows[len(w.rows)-1].guessed = loop.guessed
	w.body(loop)
	w.add("}")
	if loop.until != nil {
		w.extend(" until " + literal(strings.Join(loop.until, " ")))
	}
}

func (w *writer) either(options []*block) {
	w.add("either {", options[0].source)
	for i, option := range options {
		if i > 0 {
			w.add("} or {")
		}
		w.body(option)
	}
	w.add("}")
}

// text writes the rows, with their comments in a column.
func (w *writer) text(comment func(row) string) string {
	const widest = 48
	width := 0
	for _, r := range w.rows {
		width = max(width, min(2*r.depth+len(r.code), widest))
	}
	var text strings.Builder
	for _, r := range w.rows {
		line := strings.Repeat("  ", r.depth) + r.code
		if words := comment(r); words != "" {
			line = fmt.Sprintf("%-*s  # %s", width, line, words)
		}
		text.WriteString(line + "\n")
	}
	return text.String()
}
