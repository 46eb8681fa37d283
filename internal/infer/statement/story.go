package statement

// The story tells of much besides the input, so little is taken from it.

import (
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// readStory takes what the story guarantees, the kind of graph that it gives, and bounds that stand nowhere else.
func (r *reading) readStory() {
	const most = 150
	// A list of constraints beside a picture of the format says all that the story does.
	listed := r.pictured && slices.ContainsFunc(r.sentences, func(s *sentence) bool { return s.Section == page.Constraints })
	for _, told := range r.story[:min(most, len(r.story))] {
		s := &sentence{Sentence: told, clause: parse(told.Tokens, 0)}
		sp := r.hear(s)
		alarms := phrase.Find(phrase.Alarms, s.Tokens)
		promised := slices.ContainsFunc(alarms, func(m phrase.Mark) bool { return m.Detail == "promise" })
		promised = promised && !listed && !s.has("harmless")
		// What is true of every sample and is not the task may be a promise too.
		telling := !listed && !slices.ContainsFunc(alarms, func(m phrase.Mark) bool { return m.Is("task") })
		promised = promised || telling && sp.missed && r.mayHold(s)
		r.told, r.unread[s] = append(r.told, s), promised && !sp.understood()
		for _, c := range sp.claims {
			if c.optional {
				r.later = append(r.later, c)
			}
			switch {
			case c.optional:
			case promised || r.isTaken(c, s):
				r.unread[s] = r.try(c, s) != nil && promised || r.unread[s]
			case telling && (sp.named || s.has("graph") && s.has("given", "type", "names")) && !s.has("numbered", "between") && r.WouldNarrow(c.Claim):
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
