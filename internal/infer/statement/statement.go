// Package statement reads the sentences of a problem statement into a draft of its shape.
//
// First the input section becomes a plan of the layout, from a picture of the
// format (picture.go) or from prose (prose.go, lines.go, item.go). The samples choose
// among the layouts that the plan allows. Then each sentence's phrases become claims
// (claims.go) about the fields that they are said of (subject.go), and each claim is
// tried on the samples (apply.go). A sentence is unread unless all that could be a
// promise in it has ended up in the shape (unread.go).
package statement

import (
	"slices"

	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/page"
)

// Statement is a page whose phrases have been found.
type Statement struct {
	Judging
	Plan layout.Plan

	sentences []*sentence // of the input section and the constraints
	story     []*telling
	prose     prose
	pictured  bool
	directed  bool
}

// Read finds what a page says before any sample is looked at.
func Read(p *page.Page) *Statement {
	st := &Statement{Judging: readJudging(p.Sentences)}
	var pic picture
	block := 0
	for _, s := range p.Sentences {
		if s.Section != page.Notes {
			st.overhear(s)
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
		st.prose.selectors = selectorsOf(st.Plan, st.sentences)
	} else {
		st.prose.readStoryKinds(st.story)
		st.Plan = st.prose.plan(st.sentences)
	}
	return st
}

// Loosen lets the samples overrule any step, unless the words leave no room for doubt. It reports whether it did.
func (st *Statement) Loosen() (loosened bool) {
	for i, s := range st.Plan.Steps {
		if s.Firm && !st.Plan.Complete {
			st.Plan.Steps[i].Firm, loosened = false, true
		}
	}
	return loosened
}
