package statement

// The story tells of much besides the input, so little is taken from it.

import (
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// telling is a sentence from outside the input's own sections.
type telling struct {
	*sentence
	promises bool // it has words such as "it is guaranteed"
	sets     bool // it sets the task
}

// overhear keeps the story's sentences, and those of the output that promise something of the input.
func (st *Statement) overhear(s page.Sentence) {
	const most = 150
	var told telling
	for _, m := range phrase.Find(phrase.Alarms, s.Tokens) {
		st.directed = st.directed || m.Is("directed")
		told.promises, told.sets = told.promises || m.Detail == "promise", told.sets || m.Is("task")
	}
	if s.Section == page.Story && len(st.story) < most || s.Section == page.Output && told.promises {
		told.sentence = &sentence{Sentence: s, clause: parse(s.Tokens, 0)}
		st.story = append(st.story, &told)
	}
}

// readStory takes what the story guarantees, the kind of graph that it gives, and bounds that stand nowhere else.
func (r *reading) readStory() {
	// A list of constraints beside a picture of the format says all that the story does.
	listed := r.pictured && slices.ContainsFunc(r.sentences, func(s *sentence) bool { return s.Section == page.Constraints })
	for _, told := range r.story {
		s := told.sentence
		if slices.ContainsFunc(r.sentences, func(other *sentence) bool { return slices.Equal(other.Tokens, s.Tokens) }) {
			continue // some saved pages have the input's section twice
		}
		sp := r.hear(s)
		promised := told.promises && !listed && !s.has("harmless", "elsewhere")
		// What is true of every sample and is not the task may be a promise too.
		states := !listed && !told.sets
		promised = promised || states && (sp.missed || s.at(len(s.marks)-2).Is("distinct", "order")) && r.mayHold(s)
		r.told, r.unread[s] = append(r.told, s), promised && !sp.understood()
		// With a bound comes the other end of its range.
		bounds := slices.ContainsFunc(sp.claims, func(c claim) bool { return isBound(c) && r.isTaken(c, s) })
		for _, c := range sp.claims {
			switch {
			case c.optional != nil:
				r.later = append(r.later, c)
			case promised || r.isTaken(c, s) || bounds && isBound(c) && !c.plain:
				r.unread[s] = r.try(c, s) != nil && promised || r.unread[s]
			case states && (sp.named || s.has("graph") && s.has("given", "type", "names")) && !s.has("numbered", "between") && r.WouldNarrow(c.Claim):
				r.unread[s] = true
			}
		}
	}
}

// mayHold reports whether a sentence speaks of distinct or sorted values, and some list in the samples is so though the shape does not say it.
func (r *reading) mayHold(s *sentence) bool {
	for _, f := range r.Fields {
		for meaning, op := range map[string]formula.Op{"distinct": "distinct", "permutation": "distinct", "order": "sorted"} {
			if s.has(meaning) && !s.has("numbered", "between") && len(f.Dimensions()) > 0 && len(f.Values) > 2 && !r.Has("distinct", f) && !r.Has("increasing", f) && !r.Has(op, f) &&
				len(f.Line.Fields) == 1 && r.WouldNarrow(draft.Claim{Facts: []*formula.Expr{formula.Apply(op, f.Expr())}}) {
				return true
			}
		}
	}
	return false
}

func (r *reading) isTaken(c claim, s *sentence) bool {
	for _, fact := range c.Facts {
		switch fact.Op {
		case "tree", "connected", "simple":
			return len(r.Values) > 0 && (fact.Op == "tree" || s.has("given"))
		case draft.Less, draft.AtMost:
			subject := fact.Args[0]
			if subject.Op == formula.Length || subject.Op == formula.Size {
				subject = subject.Args[0]
			}
			if f := r.FieldOf(subject); f != nil && !r.IsBounded(f) && (c.plain || !r.pictured && s.has("at-most", "below", "between")) {
				return true
			}
		}
	}
	return false
}

func isBound(c claim) bool { return len(c.Facts) > 0 && isOrder(c.Facts[0]) }
