package statement

// A format that is shown as a picture, with dots for what repeats, as AtCoder's are.

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/phrase"
)

// fields returns the fields of a line. In a repeat, last is the same line of the last round.
func (l pictureLine) fields(last pictureLine) (fields []*layout.Field) {
	for i, c := range l {
		f := &layout.Field{Key: c.String(), Count: c.count()}
		kept := slices.Clone(c.Args)
		drop := func(at int) {
			if at >= 0 {
				_, start := c.Args[at].Offset()
				kept[at], f.First = nil, start-1
			}
		}
		if len(last) == len(l) {
			other := last[i]
			at := varying(c.Expr, other.Expr)
			if drop(at); at > 0 {
				drop(0)
			}
			if n := cmp.Or(other.count(), formula.Int(1)); f.Count != nil && n.String() != f.Count.String() && !n.Has(isSubscripted) {
				f.Count = triangle(f.Count, n)
			} else if f.Count == nil && other.count() != nil {
				f.Count, kept = triangle(formula.Int(1), n), nil
			}
		}
		if c.last != nil {
			drop(varying(c.Expr, c.last))
		}
		f.Key = keyOf(&formula.Expr{Op: formula.Name, Text: c.Text, Args: slices.DeleteFunc(kept, func(e *formula.Expr) bool { return e == nil })})
		if c.Op != formula.Name {
			f = &layout.Field{Literal: c.Text}
		}
		fields = append(fields, f)
	}
	return fields
}

func isSubscripted(e *formula.Expr) bool { return e.Op == formula.Name && len(e.Args) > 0 }

// triangle returns the length of rows that grow or shrink by one, from the first to the last.
func triangle(first, last *formula.Expr) *formula.Expr {
	round := formula.Named(layout.Round)
	if base, start := first.Offset(); base == nil {
		return round.Plus(start - 1)
	} else if base, _ := last.Offset(); base != nil && base.Op != formula.Name {
		return first
	}
	return formula.Apply("-", first.Plus(1), round)
}

// picture reads the blocks of a format. The first may hold a name such as
// query_i, which the others spell out.
type picture struct {
	blocks [][]pictureLine
	broken bool
}

func (p *picture) plan() layout.Plan {
	for at, lines := range p.blocks {
		lines = slices.CompactFunc(lines, func(a, b pictureLine) bool { return a == nil && b == nil })
		p.blocks[at] = lines
		unfuse(lines)
		for i, l := range lines {
			whole, ok := l.withLists()
			if lines[i] = whole; !ok {
				lines[i], p.broken = pictureLine{{Expr: &formula.Expr{Op: formula.Dots}}}, true
			}
		}
	}
	steps := p.steps(p.take())
	if len(p.blocks) > 0 {
		steps = append(steps, p.spelt(layout.Step{Many: true, Cases: len(steps) == 1})...)
	}
	var known []string
	for i, s := range steps {
		// A count that the input does not give is left to the samples.
		if s.Count != nil && counted(s.Count, known) == nil {
			steps[i].Count, steps[i].Many, steps[i].Firm = nil, true, false
		}
		for _, f := range s.Fields {
			known = append(known, f.Key)
		}
	}
	return layout.Plan{Steps: steps, Complete: !p.broken}
}

func (p *picture) take() (lines []pictureLine) {
	lines, p.blocks = p.blocks[0], p.blocks[1:]
	return lines
}

func (p *picture) steps(lines []pictureLine) (steps []layout.Step) {
	dots := slices.IndexFunc(lines, func(l pictureLine) bool { return l == nil })
	if dots < 0 {
		for _, l := range lines {
			steps = append(steps, lineStep(l, nil))
		}
		return steps
	}
	for period := 1; period <= 4; period++ {
		same := func(a, b int) bool {
			return min(a, b) >= 0 && max(a, b)+period <= len(lines) && slices.EqualFunc(lines[a:a+period], lines[b:b+period], func(x, y pictureLine) bool {
				return x.signature() != "" && x.signature() == y.signature()
			})
		}
		from, to := dots-period, dots+1
		if !same(from, to) {
			continue
		}
		for same(from-period, from) {
			from -= period
		}
		for same(to, to+period) {
			to += period
		}
		return slices.Concat(p.steps(lines[:from]), p.repeat(lines[from:from+period], lines[to:to+period]), p.steps(lines[to+period:]))
	}
	p.broken = true
	return p.steps(lines[:max(0, dots-2)])
}

func lineStep(l, last pictureLine) layout.Step {
	if l[0].Op == formula.Dots {
		return layout.Step{}
	}
	fields := l.fields(last)
	if last == nil && len(l) > 1 && l[0].Op == formula.Name && l[0].last == nil && fields[0].Key == fields[1].Key {
		fields[0].Key, fields[1].Key = l[0].String(), l[1].String() // S_i and S_j are a row and a column
	}
	return layout.Step{Fields: fields, Firm: true}
}

// repeat returns the steps for the rounds from a first to a last.
func (p *picture) repeat(first, last []pictureLine) []layout.Step {
	a, b := first[0].first(), last[0].first()
	step := layout.Step{Many: true}
	for i := range a.Args {
		if i < len(b.Args) && a.Args[i].String() != b.Args[i].String() && step.Many {
			step = layout.Step{Count: formula.Span(a.Args[i], b.Args[i]), Firm: true}
		}
	}
	if meaning := phrase.Whole(phrase.Parts, formula.Split(a.Text)).Meaning; len(first) == 1 && len(first[0]) == 1 && first[0][0].last == nil &&
		(meaning == "case" || meaning == "query" || len(p.blocks) > 0 && len(a.Text) > 2) {
		step.Cases = meaning == "case"
		return p.spelt(step)
	}
	if len(first) == 1 {
		step.Fields = lineStep(first[0], last[0]).Fields
		return []layout.Step{step}
	}
	step.Kind = layout.Begin
	steps := []layout.Step{step}
	for i := range first {
		steps = append(steps, lineStep(first[i], last[i]))
	}
	return append(steps, layout.Step{Kind: layout.End})
}

// spelt returns a repeat of what the next blocks show: kinds of line, or else one round.
func (p *picture) spelt(repeat layout.Step) []layout.Step {
	if len(p.blocks) == 0 {
		p.broken = p.broken || repeat.Cases
		return []layout.Step{repeat}
	}
	if lines := slices.Concat(p.blocks...); !slices.ContainsFunc(lines, func(l pictureLine) bool { return !l.isKind(len(lines)) }) {
		for _, l := range lines {
			fields := l.fields(nil)
			fields[0] = &layout.Field{Literal: l[0].Text}
			repeat.Kinds = append(repeat.Kinds, &layout.Node{Fields: fields})
		}
		p.blocks, repeat.Cases = nil, false
		return []layout.Step{repeat}
	}
	repeat.Kind = layout.Begin
	return slices.Concat([]layout.Step{repeat}, p.steps(p.take()), []layout.Step{{Kind: layout.End}})
}

// isKind reports whether a line starts with fixed text, which may be a word.
func (l pictureLine) isKind(rivals int) bool {
	return l != nil && rivals > 1 && (l[0].Op == formula.Text || len(l[0].Text) > 2 && len(l[0].Args) == 0)
}
