package layout

// The ways in which a step of a plan may be meant.

import (
	"slices"
)

const (
	costOtherType = 3 // numbers that turn out to be the letters of a word
	costSpread    = 4 // values that turn out to have a line each
	costWider     = 6 // a value that turns out to be several
)

// option is some nodes that may come next.
type option struct {
	nodes []*Node
	cost  int
}

// content is what a line may hold.
type content struct {
	*Node
	cost int
}

func line(cost int, fields ...*Field) content { return content{&Node{Fields: fields}, cost} }

func (s *search) lineOptions(st *state, step Step) (options []option) {
	if step.Count == nil && !step.Many {
		for _, c := range contents(st, step, st.linesAhead(nil)) {
			options = append(options, option{[]*Node{c.Node}, c.cost})
		}
		return append(options, spread(step)...)
	}
	if step.Many && len(step.Fields) > 0 && st.block != nil {
		options = s.lineOptions(st, Step{Fields: step.Fields})
		for i := range options {
			options[i].cost += costSpread
		}
	}
	for _, r := range s.repeats(st, step) {
		lines := st.linesAhead(r.Node)
		s.work += len(lines.rows) + 3*len(st.headers) // each could count something
		if len(lines.rows) == 0 && len(st.cursors) > 0 && step.Count == nil {
			continue
		}
		inner := *st
		inner.noteCounts(r.Node)
		for _, c := range contents(&inner, step, lines) {
			repeat := *r.Node
			repeat.Body = []*Node{c.Node}
			options = append(options, option{[]*Node{&repeat}, r.cost + c.cost + lines.cut})
		}
	}
	return options
}

// spread puts what was taken for one line on several.
func spread(step Step) []option {
	var options []option
	for i := 1; i < len(step.Fields) && !slices.ContainsFunc(step.Fields, func(f *Field) bool { return f.Vague }); i++ {
		options = append(options, option{[]*Node{{Fields: step.Fields[:i]}, {Fields: step.Fields[i:]}}, 2 * costSpread})
	}
	var nodes []*Node
	for _, f := range step.Fields {
		n := &Node{Fields: []*Field{f.single()}}
		if f.Count != nil {
			n = &Node{Count: f.Count, Body: []*Node{n}}
		}
		nodes = append(nodes, n)
	}
	if len(nodes) == 0 || len(nodes) == 1 && nodes[0].Body == nil {
		return nil
	}
	return append(options, option{nodes, costSpread * len(nodes)})
}

// single returns one element of a list.
func (f *Field) single() *Field {
	one := *f
	one.Count = nil
	return &one
}

func contents(st *state, step Step, lines ahead) []content {
	if step.Kinds != nil {
		return []content{{&Node{Kinds: step.Kinds}, 0}}
	}
	if len(step.Fields) == 0 {
		return lines.guesses(st, nil, nil)
	}
	fields := step.Fields
	last := fields[len(fields)-1]
	vague := slices.IndexFunc(fields, func(f *Field) bool { return f.Vague })
	var found []content
	for i, f := range fields {
		if f.Count == nil {
			continue
		}
		word, cost := *f, costOtherType
		word.Count, word.Letters, word.Type = nil, f.Count, Word
		if f.Type == Letter {
			cost = -1
		}
		if f.Type != Word && (len(lines.rows) > 0 || f.Type == Letter) {
			found = append(found, line(cost+1, slices.Replace(slices.Clone(fields), i, i+1, &word)...))
		}
		if step.Count != nil && step.Count.String() == f.Count.String() {
			found = append(found, line(costSpread, slices.Replace(slices.Clone(fields), i, i+1, f.single())...))
		}
	}
	if vague < 0 {
		found = append(found, line(1, fields...))
	}
	if last.Type == Word && last.Count == nil {
		text := *last
		text.Type = Line
		found = append(found, line(costWider, append(slices.Clone(fields[:len(fields)-1]), &text)...))
	}
	switch {
	case vague >= 0:
		found = append(found, lines.guesses(st, fields[:vague], fields[vague:])...)
	case !step.Firm:
		for _, c := range lines.guesses(st, fields[:len(fields)-1], fields[len(fields)-1:]) {
			found = append(found, content{c.Node, c.cost + costWider})
		}
	}
	return found
}

// adopt makes guessed fields stand for those of the plan: one for one if they are as many.
func adopt(guessed, planned []*Field) {
	for i, f := range guessed {
		from := planned
		if len(guessed) == len(planned) {
			from = planned[i : i+1]
			f.Key, f.First = from[0].Key, from[0].First
			if f.Type == Unknown && from[0].Type != Line {
				f.Type = from[0].Type
			}
		}
		for _, origin := range from {
			f.Origins = append(f.Origins, origin.Origins...)
		}
	}
}
