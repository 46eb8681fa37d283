package validator

import (
	"cmp"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/validator/cpp"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/token"
)

// maxPlaces leaves a decimal's bounds room within 64 bits.
const maxPlaces = 6

// modest holds the bounds to guess where a validator states none: what the
// samples show, or a little. More could pass limits that only the statement has.
type modest struct {
	numbers              walk.Span
	places               int
	word, line, elements int64
}

func measure(samples [][]byte) modest {
	const little = 10
	m := modest{numbers: walk.Span{Lo: 1, Hi: little}, places: 2, word: little, line: little, elements: little}
	for _, sample := range samples {
		rows := token.Rows(sample)
		m.elements = max(m.elements, int64(len(rows)))
		for line := range strings.Lines(string(sample)) {
			m.line = max(m.line, int64(len(line)))
		}
		for _, row := range rows {
			m.elements = max(m.elements, int64(len(row)))
			for _, word := range row {
				m.word = max(m.word, int64(len(word)))
				units, fraction, _ := strings.Cut(word, ".")
				if n, err := strconv.ParseInt(units, 10, 64); err == nil {
					m.numbers, m.places = m.numbers.Hull(walk.Only(n)), max(m.places, min(len(fraction), 2*maxPlaces))
				}
			}
		}
	}
	return m
}

// settleBounds puts into each bound and count what loops carry. A bound that a
// shape cannot state becomes a check, which may yet be understood.
func (r *reader) settleBounds() {
	r.root.each(func(it *item) {
		if loop := it.loop; loop != nil && !loop.open() {
			loop.count = aggregated(settled(loop.count))
			if !visible(loop.count, loop.parent) {
				r.stop(loop.source, "validator:count")
			}
		}
	})
	for _, f := range r.fields {
		f.lo = r.stated(f, f.lo, func(lo *term) *term { return compare(atMost, lo, f.value()) })
		f.hi = r.stated(f, f.hi, func(hi *term) *term { return compare(atMost, f.value(), hi) })
		f.pattern.each(func(p *piece) {
			p.lo = cmp.Or(r.stated(f, p.lo, func(*term) *term { return mystery() }), number(0))
			p.hi = r.stated(f, p.hi, func(*term) *term { return mystery() })
		})
	}
}

func (r *reader) stated(f *field, bound *term, holds func(*term) *term) *term {
	if bound == nil {
		return nil
	}
	bound = settled(bound)
	if whole := aggregated(bound); before(whole, f) {
		return whole
	}
	r.checks = append(r.checks, check{holds(bound), f.site.Span, f.block, f.id})
	first := bound.rewrite(func(part *term) *term {
		switch part.op {
		case previous:
			return part.args[1]
		case running:
			return part.args[0]
		}
		return nil
	})
	if before(first, f) {
		return first
	}
	return nil
}

// guessBounds fills in those that are still missing, and returns the names of what they bound.
func (r *reader) guessBounds(m modest) (guessed []string) {
	r.root.each(func(it *item) {
		switch f, loop := it.field, it.loop; {
		case f != nil && f.guess(m):
			f.guessed, guessed = true, append(guessed, f.name)
		case loop != nil && loop.open():
			loop.lo = cmp.Or(loop.lo, number(1))
			if loop.hi == nil || same(loop.lo, loop.hi) {
				loop.hi, loop.guessed = shifted(loop.lo, m.elements), true
				name := "repeat"
				if first := loop.firstField(); first >= 0 {
					name = r.fields[first].name
				}
				guessed = append(guessed, name)
			}
		}
	})
	return slices.Compact(guessed)
}

func (f *field) guess(m modest) (guessed bool) {
	f.pattern.each(func(p *piece) {
		if p.hi == nil {
			p.hi, guessed = apply(most, p.lo, number(m.word)), true
			if strings.HasPrefix(p.letters, " ") {
				p.hi = apply(most, p.lo, number(m.line))
			}
		}
	})
	if f.pattern != nil {
		return guessed
	}
	guessed = f.lo == nil || f.hi == nil || f.places < 0
	if f.places < 0 {
		f.places = m.places
	}
	if f.lo == nil {
		f.lo = apply(least, cmp.Or(f.hi, number(m.numbers.Lo)), number(m.numbers.Lo))
	}
	f.hi = cmp.Or(f.hi, apply(most, f.lo, number(m.numbers.Hi)))
	return guessed
}

// identifier makes a name of what a validator calls a value: a of "a_i" or "a[%d]".
func identifier(words string) string {
	name := regexp.MustCompile(`^[A-Za-z][\w ]*`).FindString(words)
	name = strings.ReplaceAll(strings.TrimSpace(name), " ", "_")
	return regexp.MustCompile(`(_(i|j|ij)?)+$`).ReplaceAllString(name, "")
}

// giveNames makes every name of the shape different.
func (r *reader) giveNames() {
	used := []string{"repeat", "until", "either", "where", "as", "and", "or", "not", "like"}
	fresh := func(wanted string) string {
		name := wanted
		for n := 2; slices.Contains(used, name); n++ {
			name = wanted + "_" + strconv.Itoa(n)
		}
		used = append(used, name)
		return name
	}
	r.root.each(func(it *item) {
		if it.field != nil {
			it.field.name = fresh(cmp.Or(it.field.name, "x"))
		}
	})
	// A position's name may come again once its loop has ended.
	var within func(b *block)
	within = func(b *block) {
		for _, it := range b.items {
			if loop := it.loop; loop != nil {
				loop.group = fresh("group")
				loop.name = cmp.Or(identifier(loop.name), "i")
				if loop.name == "i" && slices.Contains(used, "i") {
					loop.name = "j"
				}
				loop.name = fresh(loop.name)
				within(loop)
				used = slices.DeleteFunc(used, func(name string) bool { return name == loop.name || name == loop.group })
			}
			for _, option := range it.either {
				within(option)
			}
		}
	}
	within(r.root)
}

// unvisited returns the reads and checks that the reader never came to, or whose pattern it did not know.
func (r *reader) unvisited() (spans []cpp.Span) {
	for _, call := range r.file.Calls {
		_, own := r.file.Functions[call.Name]
		gap := slices.Contains([]string{"readSpace", "readEoln", "readEof"}, call.Name)
		reads := strings.HasPrefix(call.Name, "read") && !own && !gap && r.source[max(0, call.Start-1)] == '.'
		if (reads || slices.Contains(checkers, call.Name)) && !r.visited[call.End] {
			spans = append(spans, call.Span)
		}
	}
	return spans
}
