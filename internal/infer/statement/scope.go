package statement

// What the names and nouns of a sentence stand for.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// scope finds fields for the names in one sentence.
type scope struct {
	*draft.Draft
	home []*draft.Field // those of the line that the sentence speaks of
	site *layout.Node   // the kind of line that is meant, if any
	// lengths holds the names that the input does not give, which stand for the length of a word or a list.
	lengths map[string]*formula.Expr
	aliases map[string]*item // the items of the line that only their bounds name
}

// define makes a name, perhaps with a number added to it, stand for a length. It reports whether it could.
func (s scope) define(e, of *formula.Expr) bool {
	name, offset := e.Offset()
	if name == nil || name.Op != formula.Name || isIndex(name) || s.withKey(name.Text) != nil {
		return false
	}
	if s.lengths[name.Text] == nil {
		s.lengths[name.Text] = formula.Apply(formula.Length, of).Plus(-offset)
	}
	return true
}

func (s scope) where(test func(*draft.Field) bool) []*draft.Field {
	return slices.DeleteFunc(slices.Clone(s.Fields), func(f *draft.Field) bool { return !test(f) })
}

// of returns the fields that stand for some items, and for no others.
func (s scope) of(items ...*item) []*draft.Field {
	return s.where(func(f *draft.Field) bool {
		return len(f.Origins) > 0 && !slices.ContainsFunc(f.Origins, func(id int) bool {
			return !slices.ContainsFunc(items, func(it *item) bool { return it.id == id })
		})
	})
}

func isKind(f *draft.Field) bool { return len(f.Path) > 0 && f.Path[len(f.Path)-1].Kinds != nil }

// withKey returns the nearest field of a name.
func (s scope) withKey(key string) *draft.Field {
	all := s.where(func(f *draft.Field) bool { return f.Key == key && (s.site == nil || !isKind(f) || f.Line == s.site) })
	if len(all) == 0 {
		return nil
	}
	near := func(f *draft.Field) bool { return f.Line == s.site || slices.Contains(s.home, f) }
	return all[max(0, slices.IndexFunc(all, near))]
}

// runs reports whether a subscript stands for any position.
func (s scope) runs(sub *formula.Expr) bool {
	return isIndex(sub) || sub.Op == formula.Name && len(sub.Args) == 0 && s.withKey(sub.Text) == nil
}

// fields returns the fields that a name may be, and the subscripts that then pick an element.
func (s scope) fields(name *formula.Expr) (_ []*draft.Field, picks []*formula.Expr) {
	fixed := slices.DeleteFunc(slices.Clone(name.Args), s.runs)
	for _, key := range []string{name.String(), (&formula.Expr{Op: formula.Name, Text: name.Text, Args: fixed}).String()} {
		if f := s.withKey(key); f != nil {
			return []*draft.Field{f}, nil
		}
	}
	if f := s.withKey(name.Text); f != nil {
		return []*draft.Field{f}, name.Args
	}
	if len(fixed) > 0 || isIndex(name) {
		return nil, nil
	}
	if family := s.where(func(f *draft.Field) bool { return strings.HasPrefix(f.Key, name.Text+"_") }); len(family) > 0 {
		return family, nil
	}
	if other := s.where(func(f *draft.Field) bool {
		return strings.EqualFold(f.Key, name.Text) && (len(name.Args) == 0 || len(f.Dimensions()) > 0)
	}); len(other) == 1 {
		return other, nil
	}
	if len(name.Args) == 0 && s.aliases[name.Text] != nil {
		return s.of(s.aliases[name.Text]), nil
	}
	// "The line has n numbers (1 ≤ a_i ≤ 9)" names them only in their bounds.
	unnamed := slices.DeleteFunc(slices.Clone(s.home), (*draft.Field).IsNamed)
	if len(name.Args) > 0 && len(unnamed) > 0 && !slices.ContainsFunc(unnamed, func(f *draft.Field) bool { return !slices.Equal(f.Origins, unnamed[0].Origins) }) {
		return unnamed, nil
	}
	return nil, nil
}

// each returns what an expression stands for: one thing, or one for each of a
// family such as x_1, x_2. It returns nil if a name in it is unknown.
func (s scope) each(e *formula.Expr, among []*formula.Expr) (all []*formula.Expr) {
	inner := e
	if e.Op == formula.Size || e.Op == formula.Length {
		inner = e.Args[0]
	}
	family, picks := s.fields(inner)
	if len(family) == 1 && family[0].Key == inner.Text && len(inner.Args) > 0 && picks == nil && family[0].First > 0 {
		// The first element stands alone, as in "m_1, then m_2 p_2 … m_n p_n".
		family = append(family, s.where(func(f *draft.Field) bool { return f.Key == inner.Text+"_1" })...)
	}
	if inner.Op == formula.Name && len(family) > 1 {
		for _, f := range family {
			if inner == e {
				all = append(all, f.Expr())
			} else {
				all = append(all, s.measure(e.Op, f.Expr()))
			}
		}
		return all
	}
	if one := s.resolve(e, among); one != nil {
		return []*formula.Expr{one}
	}
	return nil
}

// measure tells the length of a word from the size of a number, which are written alike.
func (s scope) measure(op formula.Op, of *formula.Expr) *formula.Expr {
	if f := s.FieldOf(of); f != nil && op == formula.Size && s.IsWord(f) {
		op = formula.Length
	}
	return formula.Apply(op, of)
}

// resolve puts fields in place of names. An index such as i gets its meaning from the names that it is among.
func (s scope) resolve(e *formula.Expr, among []*formula.Expr) *formula.Expr {
	switch e.Op {
	case formula.Number, formula.Text:
		return e
	case formula.Name:
		return s.resolveName(e, among)
	case formula.Dots, formula.Tuple, formula.Set, formula.Call:
		return nil
	}
	if total := s.spelledSum(e); total != nil {
		return total
	}
	resolved := &formula.Expr{Op: e.Op, Text: e.Text}
	for _, arg := range e.Args {
		resolved.Args = append(resolved.Args, s.resolve(arg, among))
	}
	switch {
	case slices.Contains(resolved.Args, nil):
		return nil
	case e.Op == formula.Size:
		return s.measure(e.Op, resolved.Args[0])
	}
	return resolved
}

// spelledSum reads a_1 + … + a_n.
func (s scope) spelledSum(e *formula.Expr) *formula.Expr {
	if e.Op != "+" || e.Args[0].Op != "+" || e.Args[0].Args[1].Op != formula.Dots {
		return nil
	}
	if last := s.resolve(bare(e.Args[1]), nil); last != nil {
		return formula.Apply(formula.Sum, last)
	}
	return nil
}

// bare returns an expression with no subscripts.
func bare(e *formula.Expr) *formula.Expr {
	stripped := &formula.Expr{Op: e.Op, Text: e.Text}
	for _, arg := range e.Args {
		if e.Op != formula.Name {
			stripped.Args = append(stripped.Args, bare(arg))
		}
	}
	return stripped
}

func (s scope) resolveName(name *formula.Expr, among []*formula.Expr) *formula.Expr {
	fields, picks := s.fields(name)
	switch {
	case s.lengths[name.Text] != nil:
		return s.lengths[name.Text]
	case len(fields) == 0:
		if position := s.position(name, among); position != nil {
			return position
		}
		if product := name.Factors(); product != nil {
			return s.resolve(product, among)
		}
		return nil
	case len(fields) > 1:
		return nil
	}
	f := fields[0]
	if len(picks) == 1 && len(f.Dimensions()) == 0 && !s.IsWord(f) {
		return nil
	}
	var indexes []*formula.Expr
	for _, pick := range picks {
		index := s.resolve(pick, nil)
		if index == nil {
			return nil
		}
		indexes = append(indexes, index.Plus(-f.First))
	}
	return f.Expr(indexes...)
}

// position returns the place in a list that a subscript of another name runs through.
func (s scope) position(index *formula.Expr, among []*formula.Expr) (found *formula.Expr) {
	for _, e := range among {
		e.Has(func(e *formula.Expr) bool {
			at := slices.IndexFunc(e.Args, func(sub *formula.Expr) bool { return sub.String() == index.String() })
			if e.Op != formula.Name || at < 0 {
				return false
			}
			if fields, _ := s.fields(e); len(fields) == 1 && len(fields[0].Dimensions()) >= len(e.Args) {
				f := fields[0]
				found = f.Position(len(f.Dimensions()) - len(e.Args) + at).Plus(f.First)
			}
			return found != nil
		})
	}
	return found
}
