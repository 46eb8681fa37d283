package statement

// The values that a sentence lists for a line.

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/phrase"
)

// item is something that a line holds, such as "two integers n and m" or "the heights".
type item struct {
	id          int
	names       []*formula.Expr
	amount      *formula.Expr
	length      *formula.Expr // of its word or list
	kind        string        // the detail of its type's phrase, such as "numbers"
	label       []string      // the stems of the words that describe it
	countsCases bool
	starts      bool // the line only starts with it
	dropped     bool
	alias       string // what its bounds call it, if it has no name
	mixed       bool   // its words list several things, as in "three numbers: the row, the column and the colour"
	glossary    []gloss
	words       string // of the sentence that brings it in
	follows     *item  // as "height" follows "width" in "the width and height"
}

func (p *prose) newItem() *item {
	p.items = append(p.items, &item{id: len(p.items)})
	return p.items[len(p.items)-1]
}

// isIndex reports whether a name is one that runs through a list.
func isIndex(e *formula.Expr) bool {
	return e.Op == formula.Name && len(e.Args) == 0 && slices.Contains([]string{"i", "j", "ij"}, e.Text)
}

// keyOf returns a name without the subscripts that run through a list.
func keyOf(name *formula.Expr) string {
	fixed := slices.DeleteFunc(slices.Clone(name.Args), func(sub *formula.Expr) bool { return sub.Has(isIndex) })
	return (&formula.Expr{Op: formula.Name, Text: name.Text, Args: fixed}).String()
}

// isA reports whether some word that describes the item has a role, such as "index".
func (it *item) isA(role string) bool {
	return slices.ContainsFunc(it.label, func(stem string) bool { return hasRole(stem, role) })
}

func hasRole(stem, role string) bool { return phrase.Whole(phrase.Parts, formula.Split(stem)).Is(role) }

func (it *item) isRun() bool {
	return slices.ContainsFunc(it.names, func(e *formula.Expr) bool { return e.Op == formula.Dots })
}

// isSpeltOutBy reports whether a name is an element of the item, as a_1 is of "an array a".
func (it *item) isSpeltOutBy(name *formula.Expr) bool {
	return len(name.Args) > 0 && len(it.names) == 1 && len(it.names[0].Args) == 0 && it.names[0].Text == name.Text
}

func (it *item) isFirm() bool {
	return it.names != nil && !it.starts && it.kind != "" && it.kind != "list" && (it.amount != nil || !it.isPlural())
}

func (it *item) isPlural() bool { return strings.HasSuffix(it.kind, "s") || it.kind == "list" }

func (it *item) valueType() layout.Type {
	return map[string]layout.Type{"number": layout.Number, "word": layout.Word, "letter": layout.Letter}[strings.TrimSuffix(it.kind, "s")]
}

func (it *item) fields(repeated bool) (fields []*layout.Field) {
	add := func(f *layout.Field) {
		if f.Key == "" {
			f.Key = fmt.Sprintf("#item%d.%d", it.id, len(fields))
		}
		f.Type, f.Origins = it.valueType(), []int{it.id}
		if it.length != nil && f.Count == nil && it.kind != "number" && len(it.names) < 2 && (f.Type == layout.Word || f.Vague) {
			if f.Count, f.Vague = it.length, false; f.Type == layout.Word {
				f.Type = layout.Letter
			}
		}
		fields = append(fields, f)
	}
	few := 0
	if it.amount != nil {
		if base, n := it.amount.Offset(); base == nil && n <= 6 {
			few = n
		}
	}
	switch {
	case it.isRun():
		for _, f := range it.runFields() {
			add(f)
		}
	case len(it.names) > 1 || len(it.names) == 1 && few == 1:
		for _, name := range it.names {
			add(&layout.Field{Key: keyOf(name)})
		}
	case len(it.names) == 1:
		runs := len(it.names[0].Args) > 0 && keyOf(it.names[0]) == it.names[0].Text && !repeated
		add(&layout.Field{Key: keyOf(it.names[0]), Count: it.amount, Vague: it.amount == nil && (runs || it.kind == "list" || it.kind == "letters")})
	case few > 0 && few < 5 && it.valueType() != layout.Letter:
		for range few {
			add(new(layout.Field))
		}
	default:
		add(&layout.Field{Count: it.amount, Vague: it.amount == nil && !it.countsCases})
	}
	return fields
}

// runFields returns the fields for names with dots among them.
func (it *item) runFields() (fields []*layout.Field) {
	var line pictureLine
	for _, name := range it.names {
		line = append(line, cell{Expr: name})
	}
	line, ok := line.withLists()
	if !ok {
		return []*layout.Field{{Count: it.amount, Vague: it.amount == nil}}
	}
	for _, c := range line {
		f := pictureLine{c}.fields(nil)[0]
		if f.Key = keyOf(c.Expr); c.last != nil {
			f.Key = c.Text
		}
		fields = append(fields, f)
	}
	return fields
}

func (l *lister) item() *item {
	if l.current == nil {
		l.current = l.newItem()
		l.current.starts, l.current.words = l.starts, l.String()
		l.listed = append(l.listed, l.current)
	}
	for _, m := range l.waiting {
		l.attach(m, l.current)
	}
	l.waiting = nil
	return l.current
}

// christen gives a counted item the names that come only later, as in "n numbers: the radii r_1, …, r_n".
func (p *prose) christen(it *item, m *mark) {
	base, few := offsetOf(it.amount)
	run := len(m.Names) > 2 && slices.ContainsFunc(m.Names, isDots)
	if it.names == nil && it.amount != nil && p.isFresh(m.Names[0]) && (run || base == nil && few > 1 && few == len(m.Names)) {
		it.names, m.item = m.Names, it
	}
}

// takeName gives one of an item's few values its name, as the entries of a list under "two integers:" do.
func (it *item) takeName(m *mark) {
	if base, few := offsetOf(it.amount); base == nil && len(it.names) < few && few <= 6 {
		it.names, m.item = append(it.names, m.Names...), it
	}
}

func offsetOf(e *formula.Expr) (*formula.Expr, int) {
	if e == nil {
		return nil, 0
	}
	return e.Offset()
}

func stemOf(word []formula.Token) string {
	end := 1
	for end < len(word) && !word[end].Spaced {
		end++
	}
	stem, _ := phrase.Stem(word[:end])
	return stem
}

// labelled returns the items that some nouns speak of. The last noun counts most, as it is usually the head.
func labelled(items []*item, nouns []string) (best []*item) {
	most := 0
	for _, it := range items {
		score := 0
		for i, noun := range nouns {
			if at := slices.Index(it.label, noun); at >= 0 {
				score += 2
				if i == len(nouns)-1 {
					score++
				}
				if i == len(nouns)-1 && it.label[len(it.label)-1] == noun {
					score += 2
				}
			}
		}
		if it.dropped || score < max(most, 3) {
			continue
		}
		if score > most {
			best, most = nil, score
		}
		best = append(best, it)
	}
	return best
}
