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
	for _, told := range r.story[:min(most, len(r.story))] {
		s := &sentence{Sentence: told, clause: parse(told.Tokens, 0)}
		sp := r.hear(s)
		promised := slices.ContainsFunc(phrase.Find(phrase.Alarms, s.Tokens), func(m phrase.Mark) bool { return m.Detail == "promise" })
		// A list of constraints beside a picture of the format says all that the story does.
		promised = promised && !(r.pictured && slices.ContainsFunc(r.sentences, func(s *sentence) bool { return s.Section == page.Constraints }))
		r.told, r.unread[s] = append(r.told, s), promised && !sp.understood()
		for _, c := range sp.claims {
			if c.optional {
				r.later = append(r.later, c)
			}
			if c.optional || !promised && !r.isTaken(c, s) {
				continue
			}
			if r.try(c, s) != nil && promised {
				r.unread[s] = true
			}
		}
	}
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
