package draft

// What the claims so far say of a field.

import (
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// Has reports whether some claim holds an operation on a field.
func (d *Draft) Has(op formula.Op, f *Field) bool {
	return slices.ContainsFunc(d.writer().facts, func(c fact) bool {
		return c.Has(func(e *formula.Expr) bool { return e.Op == op && e.Has(f.is) })
	})
}

// IsWord reports whether a field's values are text.
func (d *Draft) IsWord(f *Field) bool { return d.writer().isWord(f) }

// MayBeWord reports whether a field's values could be text, though they may look like numbers.
func (d *Draft) MayBeWord(f *Field) bool {
	return d.IsWord(f) || !f.counts && !f.IsList() && f.Type != layout.Number && !d.IsBounded(f)
}

// IsBounded reports whether claims bound a field from above: its value, or the length of its words.
func (d *Draft) IsBounded(f *Field) bool {
	w := d.writer()
	return len(w.about(In, f)) > 0 || w.limit(f.Expr(), 1).Expr != nil || w.isWord(f) && w.limit(formula.Apply(formula.Length, f.Expr()), 1).Expr != nil
}

// CountOver returns the single value that a field's numbers are indexes into, or nil.
func (d *Draft) CountOver(f *Field) *Field {
	top := d.writer().limit(f.Expr(), 1).Expr
	if top == nil {
		return d.IndexInto(f)
	}
	base, _ := top.Offset()
	other := d.FieldOf(base)
	if other != nil && len(other.Dimensions()) > 0 {
		return d.CountOver(other)
	}
	return other
}
