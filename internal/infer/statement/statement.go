// Package statement reads the sentences of a problem statement into a draft of its shape.
//
// First the input section becomes a plan of the layout, from a picture of the
// format (picture.go) or from prose (prose.go, item.go). The samples choose among
// the layouts that the plan allows. Then each sentence's phrases become claims
// about the fields (claims.go), and each claim is tried on the samples. A sentence
// is unread unless all that could be a promise in it has ended up in the shape.
package statement

import (
	"errors"
	"log/slog"
	"slices"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/phrase"
)

// Statement is a page whose phrases have been found.
type Statement struct {
	Judging
	Plan layout.Plan

	sentences []*sentence // of the input section and the constraints
	story     []page.Sentence
	prose     prose
	pictured  bool
	directed  bool
}

// Read finds what a page says before any sample is looked at.
func Read(p *page.Page) *Statement {
	st := &Statement{Judging: readJudging(p.Sentences)}
	headed := slices.ContainsFunc(p.Sentences, func(s page.Sentence) bool { return s.Section == page.Input })
	var pic picture
	block := 0
	for _, s := range p.Sentences {
		if !headed && s.Section == page.Story {
			s.Section = page.Input
		}
		if s.Section == page.Story {
			st.story = append(st.story, s)
		}
		for _, m := range phrase.Find(phrase.Alarms, s.Tokens) {
			st.directed = st.directed || m.Is("directed") && s.Section != page.Notes
		}
		if s.Section != page.Input && s.Section != page.Constraints {
			continue
		}
		if s.Block > 0 && (pic.blocks != nil || !slices.ContainsFunc(st.prose.steps, (*step).isTold)) {
			if s.Block != block {
				pic.blocks, block = append(pic.blocks, nil), s.Block
			}
			pic.blocks[len(pic.blocks)-1] = append(pic.blocks[len(pic.blocks)-1], parseLine(s.Tokens))
			continue
		}
		st.sentences = append(st.sentences, &sentence{Sentence: s, clause: parse(s.Tokens, 0)})
		if s.Section == page.Input && pic.blocks == nil {
			st.prose.read(st.sentences[len(st.sentences)-1])
		}
	}
	if st.pictured = pic.blocks != nil; st.pictured {
		st.Plan, st.prose = pic.plan(), prose{}
		for _, s := range st.sentences {
			*s = sentence{Sentence: s.Sentence, clause: parse(s.Tokens, 0)}
			s.laysOut = s.Section == page.Input && s.has("format")
		}
	} else {
		st.Plan = st.prose.plan(st.sentences)
	}
	return st
}

// Loosen lets the samples overrule any step, unless the words leave no room for doubt. It reports whether it did.
func (st *Statement) Loosen() bool {
	for i := range st.Plan.Steps {
		st.Plan.Steps[i].Firm = st.Plan.Steps[i].Firm && st.Plan.Complete
	}
	return !st.Plan.Complete
}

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
	r.lengths = map[string]*formula.Expr{}
	for _, l := range st.prose.lengths {
		if fields := (scope{Draft: d}).of(l.of); len(fields) == 1 && (fields[0].Open || d.IsWord(fields[0])) {
			scope{Draft: d, lengths: r.lengths}.define(l.Expr, fields[0].Expr())
		}
	}
	// Wherever they stand, alphabets settle what |s| means, and "is a tree" needs the bounds that formulas give.
	for _, early := range []func(claim) bool{claim.isAlphabet, func(c claim) bool { return c.plain }} {
		for _, s := range st.sentences {
			for _, c := range r.hear(s).claims {
				if early(c) {
					_ = d.Try(c.Claim)
				}
			}
		}
	}
	r.explained = map[*mark]bool{}
	r.readLegends()
	var refuted []claim
	for i, s := range st.sentences {
		sp := r.hear(s)
		if s.at(0).Is("restate") && i > 0 && !r.unread[st.sentences[i-1]] && !st.sentences[i-1].laysOut && !sp.understood() {
			continue
		}
		r.unread[s] = !sp.understood()
		for _, c := range sp.claims {
			if c.optional {
				r.later = append(r.later, c)
				continue
			}
			err := r.try(c, s)
			slog.Debug("claim", "words", c.Words, "refused", err)
			if err != nil && c.plain && !r.unread[s] && !errors.Is(err, draft.ErrUnsayable) {
				refuted = append(refuted, c)
			} else if err != nil {
				r.unread[s] = true
			}
		}
	}
	r.readStory()
	for _, c := range r.later {
		if !d.IsBounded(d.FieldOf(c.Facts[1].Args[0])) {
			_ = d.Try(c.Claim)
		}
	}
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
	sp.home = sp.of(s.items...)
	return sp
}

func (r *reading) hear(s *sentence) *speaker {
	// What follows "that is" only says again what was understood before it.
	if cut := slices.IndexFunc(s.marks, func(m *mark) bool { return m.Is("restate") }); cut > 0 && !s.laysOut {
		sp := r.speaker(s)
		sp.clause = &clause{s.tokens[:s.marks[cut].From], s.marks[:cut]}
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
