package statement

// A statement's claims, tried on one layout of its samples.

import (
	"cmp"
	"errors"
	"log/slog"
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
)

// Result is a draft, and how much of the statement it holds.
type Result struct {
	*draft.Draft
	Unread []string
	// Refuted counts the plain formulas that the samples break. The draft keeps them.
	Refuted int
}

// Apply adds to a draft all that the statement claims of its fields.
func (st *Statement) Apply(d *draft.Draft) Result {
	r := &reading{Statement: st, Result: Result{Draft: d}, unread: map[*sentence]bool{}, sources: map[string]*sentence{}}
	r.lengths, r.explained = map[string]*formula.Expr{}, map[*mark]bool{}
	r.readGroundwork()
	r.trustWidths()
	r.readLegends()
	refuted := r.readSentences()
	r.readStory()
	r.readIndexes()
	r.readOptional()
	r.readStoryLegend()
	d.GuessConditions()
	if len(refuted) == 0 && len(d.Skipped) == 0 {
		for _, c := range d.DropUnreachable() {
			r.unread[r.sources[c.Words]] = true
		}
	}
	for _, c := range refuted {
		d.Add(c.Claim)
	}
	for _, i := range d.Skipped {
		if !st.pictured && st.prose.steps[i].isSpelt() {
			r.unread[st.prose.steps[i].sentence] = true
		}
	}
	for _, s := range slices.Concat(r.told, st.sentences) {
		if r.unread[s] && !slices.Contains(r.Unread, s.String()) {
			r.Unread = append(r.Unread, s.String())
		}
	}
	r.Refuted = len(refuted)
	return r.Result
}

// readGroundwork takes what other claims rest on, wherever it stands: alphabets settle
// what |s| means, and "is a tree" needs the bounds that formulas give.
func (r *reading) readGroundwork() {
	s := scope{Draft: r.Draft, lengths: r.lengths}
	for _, l := range r.prose.lengths {
		if fields := s.of(l.of); len(fields) == 1 && (fields[0].Open || r.IsWord(fields[0])) {
			s.define(l.Expr, fields[0].Expr())
		}
	}
	for _, early := range []func(claim) bool{claim.isAlphabet, func(c claim) bool { return c.plain }} {
		for _, s := range r.sentences {
			for _, c := range r.hear(s).claims {
				if early(c) && c.optional == nil {
					_ = r.Try(c.Claim) // it is tried again with its sentence
				}
			}
		}
	}
}

// readSentences tries every claim of the input's sections, and returns the plain formulas that the samples break.
func (r *reading) readSentences() (refuted []claim) {
	for i, s := range r.sentences {
		sp := r.hear(s)
		if s.at(0).Is("restate") && i > 0 && !r.unread[r.sentences[i-1]] && !r.sentences[i-1].laysOut && !sp.understood() {
			continue
		}
		r.unread[s] = !sp.understood()
		for _, c := range sp.claims {
			if c.optional != nil {
				r.later = append(r.later, c)
				continue
			}
			err := r.try(c, s)
			slog.Debug("claim", "words", c.Words, "refused", err)
			if err != nil && c.plain && !r.unread[s] && !errors.Is(err, draft.ErrUnsayable) {
				refuted = append(refuted, c)
			} else if err != nil || c.unsure {
				r.unread[s] = true
			}
		}
	}
	return refuted
}

// readOptional takes the claims that were kept for fields which nothing else settles.
func (r *reading) readOptional() {
	open := slices.DeleteFunc(r.later, func(c claim) bool {
		return c.isAlphabet() && r.Has(draft.Letters, c.optional) || !c.isAlphabet() && r.IsBounded(c.optional)
	})
	for _, c := range open {
		_ = r.Try(c.Claim) // the field stays guessed
	}
}

// trustWidths takes a grid's width as sure where the words call it a size, though the samples are square.
func (r *reading) trustWidths() {
	for _, f := range r.Fields {
		width, rows := cmp.Or(f.Letters, f.Count), f.Repeats()
		if !f.Doubted || width == nil || len(rows) == 0 || rows[len(rows)-1].Count == nil || rows[len(rows)-1].Count.String() == width.String() {
			continue
		}
		if h := r.FieldOf(r.Resolve(width, f)); h != nil && len(h.Origins) == 1 {
			f.Doubted = !r.prose.items[h.Origins[0]].isA("extent")
		}
	}
}

// reading is the work of applying a statement to one layout.
type reading struct {
	*Statement
	Result
	later     []claim // optional ones, for what nothing else bounds
	explained map[*mark]bool
	lengths   map[string]*formula.Expr
	told      []*sentence // the sentences of the story that say something of the input
	unread    map[*sentence]bool
	sources   map[string]*sentence // of the claims, by their words
}

func (r *reading) speaker(s *sentence) *speaker {
	sp := &speaker{explained: r.explained, scope: scope{Draft: r.Draft, lengths: r.lengths}, clause: &s.clause, sentence: s, all: r.prose.items, selectors: r.prose.selectors}
	sp.home, sp.aliases = sp.of(s.items...), map[string]*item{}
	for _, it := range s.items {
		sp.aliases[it.alias] = it
	}
	return sp
}

func (r *reading) hear(s *sentence) *speaker {
	// Either side of "that is" says all. After "different", a formula says best from what.
	if cut := slices.IndexFunc(s.marks, func(m *mark) bool { return m.Is("restate") }); cut > 0 && !s.laysOut {
		sp := r.speaker(s)
		sp.clause = &clause{s.tokens[:s.marks[cut].From], s.marks[:cut]}
		if sp.has("distinct") && s.at(cut+1).Is("chain") {
			sp.clause = &clause{s.tokens, s.marks[cut+1:]}
		}
		if sp.speak(); len(sp.claims) > 0 && sp.understood() {
			return sp
		}
	}
	sp := r.speaker(s)
	sp.speak()
	return sp
}

func (r *reading) try(c claim, s *sentence) error {
	r.sources[c.Words] = s
	if slices.ContainsFunc(c.Facts, func(e *formula.Expr) bool { return e.Op == "simple" }) {
		if c.weaker = asArrows(c.Facts); r.directed && s.has("graph") {
			c.Facts = c.weaker
		}
	}
	err := r.Try(c.Claim)
	if err != nil && c.weaker != nil {
		return r.Try(draft.Claim{Words: c.Words, Facts: c.weaker})
	}
	return err
}
