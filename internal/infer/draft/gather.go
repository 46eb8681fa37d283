package draft

// Claims, sorted into what the writer needs.

import (
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// writer returns the claims so far, sorted for writing.
func (d *Draft) writer() *writer {
	if d.sorted == nil {
		d.sorted = d.newWriter()
	}
	return d.sorted
}

func (d *Draft) newWriter() *writer {
	w := &writer{
		Draft: d, Written: Written{conditioned: map[*formula.Expr]bool{}},
		domains: map[*layout.Field]domain{}, conditions: map[*layout.Node][]row{},
		ends: map[*layout.Node]int{}, indexes: map[*layout.Node]string{}, indexTaken: map[string]bool{},
	}
	w.noteEnds(d.Nodes)
	w.gather()
	return w
}

func (w *writer) noteEnds(nodes []*layout.Node) {
	for _, n := range nodes {
		w.noteEnds(slices.Concat(n.Body, n.Kinds))
		w.ends[n] = len(w.ends)
	}
}

// gather sorts the facts into comparisons, conditions, and what only a domain can say.
func (w *writer) gather() {
	for _, c := range w.claims {
		for _, e := range c.Facts {
			if idle := (e.Op == Equal || e.Op == AtMost) && e.Args[0].String() == e.Args[1].String(); !idle {
				w.facts = append(w.facts, fact{e, c.Words})
			}
		}
	}
	// A product is divided out only by what is known to be positive, so it waits for the other bounds.
	hasProduct := func(f fact) bool {
		return f.Has(func(e *formula.Expr) bool {
			return e.Op == "*" && w.subject(e.Args[0]) != nil && w.subject(e.Args[1]) != nil
		})
	}
	plain := slices.DeleteFunc(slices.Clone(w.facts), hasProduct)
	for _, f := range append(plain, slices.DeleteFunc(slices.Clone(w.facts), func(f fact) bool { return !hasProduct(f) })...) {
		if f.Op != Less && f.Op != AtMost && f.Op != Equal {
			w.conditioned[f.Expr] = f.Op != In && f.Op != Letters && f.Op != Real
			continue
		}
		gap := 0
		if f.Op == Less && f.Has(func(e *formula.Expr) bool { return w.FieldOf(e) != nil && w.isReal(w.FieldOf(e)) }) {
			w.conditioned[f.Expr] = true
		} else if f.Op == Less {
			gap = 1
		}
		if w.addEdges(f, f.Args[0], f.Args[1], gap); f.Op == Equal {
			w.addEdges(f, f.Args[1], f.Args[0], 0)
		}
	}
}

func (w *writer) placeConditions() {
	for _, f := range w.facts {
		if !w.conditioned[f.Expr] {
			continue
		}
		after, beside := w.place(f.Expr)
		code := "where " + w.print(f.Expr, beside)
		if !slices.ContainsFunc(w.conditions[after], func(r row) bool { return r.code == code }) {
			w.conditions[after] = append(w.conditions[after], row{code, []string{f.words}})
		}
	}
}
