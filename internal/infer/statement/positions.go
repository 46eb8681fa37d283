package statement

// Comparisons between different elements of a list.

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
)

// positionsDiffer reports whether two sides speak of different elements, as a_i and a_j do.
func (s scope) positionsDiffer(left, right *formula.Expr) bool {
	var seen []string
	return formula.Apply(draft.And, left, right).Has(func(e *formula.Expr) bool {
		if e.Op != formula.Name || s.withKey(e.String()) != nil {
			return false
		}
		for i, sub := range e.Args {
			if !sub.Has(s.runs) {
				continue
			}
			if seen = append(seen, make([]string, max(0, i+1-len(seen)))...); seen[i] != "" && seen[i] != sub.String() {
				return true
			}
			seen[i] = sub.String()
		}
		return false
	})
}

// acrossPositions reads a_i ≠ a_j, (u_i, v_i) ≠ (u_j, v_j), a_i < a_{i+1} and a_{i,j} = a_{j,i}.
func (s scope) acrossPositions(left *formula.Expr, relation string, right *formula.Expr) []*formula.Expr {
	parts := []*formula.Expr{left}
	if left.Op == formula.Tuple || left.Op == formula.Set {
		parts = left.Args
	}
	var lists []*formula.Expr
	for _, part := range parts {
		list := s.resolve(bare(part), nil)
		if list == nil || part.Op != formula.Name {
			return nil
		}
		lists = append(lists, list)
	}
	if bare(left).String() != bare(right).String() {
		if relation == "≠" && len(parts) == 2 && len(right.Args) == 2 && parts[0].Text == right.Args[1].Text && parts[1].Text == right.Args[0].Text {
			return []*formula.Expr{formula.Apply("simple", lists...)}
		}
		return nil
	}
	other := right
	if len(parts) > 1 {
		other = right.Args[0]
	}
	at := varying(parts[0], other)
	if at < 0 {
		return nil
	}
	a, stepA := parts[0].Args[at].Offset()
	b, stepB := other.Args[at].Offset()
	neighbours := a != nil && b != nil && a.String() == b.String()
	switch {
	case relation == "≠" && left.Op == formula.Set:
		return []*formula.Expr{formula.Apply("simple", lists...)}
	case relation == "≠" && !neighbours:
		return []*formula.Expr{{Op: "distinct", Text: reachOf(parts[0], other), Args: lists}}
	case relation == "=" && len(left.Args) == 2 && len(parts) == 1 && left.Args[0].String() == right.Args[1].String():
		return []*formula.Expr{{Op: "symmetric", Text: draft.OverCase, Args: lists}}
	case !neighbours || len(parts) > 1 || relation == "≠" || relation == "=":
	case stepB-stepA == 1:
		return []*formula.Expr{ordered(lists[0], relation)}
	case stepA-stepB == 1:
		return []*formula.Expr{ordered(lists[0], map[string]string{"<": ">", ">": "<", "≤": "≥", "≥": "≤"}[relation])}
	}
	return nil
}

// neighbours reads any other comparison of elements that lie a fixed way apart, such as a_{i+1} - a_i ≤ d.
func (s scope) neighbours(left *formula.Expr, relation string, right *formula.Expr) []*formula.Expr {
	var owner *draft.Field
	var place func(*formula.Expr) *formula.Expr
	place = func(e *formula.Expr) *formula.Expr {
		if e.Op == formula.Name && len(e.Args) == 1 && e.Args[0].Has(isIndex) {
			index, offset := e.Args[0].Offset()
			f := s.withKey(e.Text)
			if f == nil || index.Text != "i" || len(f.Dimensions()) != 1 {
				return nil
			}
			owner = cmp.Or(owner, f)
			return f.Expr(owner.Position(0).Plus(offset + owner.First - f.First))
		}
		if !e.Has(isIndex) {
			return s.resolve(e, nil)
		}
		placed := &formula.Expr{Op: e.Op}
		for _, arg := range e.Args {
			placed.Args = append(placed.Args, place(arg))
		}
		if e.Op == formula.Name || e.Op == formula.Tuple || slices.Contains(placed.Args, nil) {
			return nil
		}
		return placed
	}
	if a, b := place(left), place(right); a != nil && b != nil && relation != "∈" && relation != "≡" {
		return []*formula.Expr{relate(a, relation, b)}
	}
	return nil
}

// reachOf tells elements of one row from those of a whole grid.
func reachOf(a, b *formula.Expr) string {
	if a.Args[0].String() != b.Args[0].String() {
		return draft.OverCase
	}
	return ""
}

// order says that each element of a list has a relation to the next.
func (s scope) order(name *formula.Expr, relation string) *formula.Expr {
	list := s.resolve(name, nil)
	if list == nil {
		return nil
	}
	return ordered(list, relation)
}

func ordered(list *formula.Expr, relation string) *formula.Expr {
	if relation == ">" || relation == "≥" {
		list = formula.Apply("-", formula.Int(0), list)
	}
	if op := map[string]formula.Op{"<": "increasing", ">": "increasing", "≤": "sorted", "≥": "sorted"}[relation]; op != "" {
		return formula.Apply(op, list)
	}
	return nil
}
