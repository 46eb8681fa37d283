// Package programmers reads a statement in the style of the site Programmers,
// which asks for a function. Its table of examples names the parameters and
// shows their types, and the list of limits (제한사항) bounds them.
//
// Each sentence of that list gives some facts. A fact is kept only if the shape
// still accepts the examples with it.
package programmers

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/msg"
)

var pattern = lang.Pattern

// Reading is all that such a statement tells.
type Reading struct {
	// Function has the table's parameters, each named as its field in Shape.
	Function *harness.Function
	Shape    string
	// Samples are JSON, one value a line.
	Samples []page.Sample
	// Guessed names the fields whose bounds were not stated, and Unread holds the limits that Shape may not keep to.
	Guessed, Unread []string
	// SeveralAnswers holds the words which say that more than one result is right.
	SeveralAnswers string
}

// These bound the work on a statement.
const (
	maxFacts        = 200
	maxExampleBytes = 256 << 10
)

// Read returns nil for a statement of any other style. More samples may come with it.
func Read(source string, more []page.Sample) (*Reading, error) {
	lines := plainLines(source)
	table, at := findExamples(lines)
	if table == nil {
		return nil, nil
	}
	if len(strings.Join(lines[:at], "")) > page.MaxText {
		return nil, msg.Errorf("statement:too-long", msg.Bytes(page.MaxText))
	}
	if err := table.add(more); err != nil {
		return nil, err
	}
	p := newProblem(table)
	r := &Reading{Function: p.function(), Samples: table.samples()}
	size := 0
	for _, sample := range r.Samples {
		size += len(sample.Input)
	}
	if size > maxExampleBytes {
		return nil, msg.Errorf("statement:samples-too-large", msg.Bytes(maxExampleBytes))
	}
	story, limits := partAtLimits(lines[:at])
	facts, unread := p.read(story, limits)
	kept := p.keepTrue(facts[:min(len(facts), maxFacts)], r)
	for _, f := range facts {
		if !f.isImplied && !slices.Contains(kept, f) {
			unread[f.sentence] = true
		}
	}
	r.Shape, r.Guessed = p.write(kept)
	r.Unread = slices.DeleteFunc(limits, func(sentence string) bool { return !unread[sentence] })
	r.SeveralAnswers = pattern(`[^.\n]*(여러|여럿)[^.\n]*(아무|어느 것|어떤 것)[^.\n]*(return|리턴|반환)[^.\n]*`).FindString(strings.Join(lines[:at], "\n"))
	_, err := shape.Parse(r.Shape, "simpan shape")
	return r, err
}

// keepTrue takes each fact in turn, unless the shape would then refuse an example that it had accepted.
func (p *problem) keepTrue(facts []*fact, r *Reading) (kept []*fact) {
	accepted := p.accepts(nil, r)
	for _, f := range facts {
		if f.kind == condition && f.about.owner.hasOwnForm(facts) { // the few words of the examples would soon run out
			continue
		}
		if now := p.accepts(append(kept, f), r); now >= accepted {
			kept, accepted = append(kept, f), now
		}
	}
	return kept
}

// accepts counts the examples that are legal under some facts. It is -1 if those give no shape.
func (p *problem) accepts(facts []*fact, r *Reading) (accepted int) {
	source, _ := p.write(facts)
	legal, err := shape.Parse(source, "")
	if err != nil {
		return -1
	}
	form, err := call.NewForm(legal, []call.Signature{{Function: r.Function}}, true)
	if err != nil {
		return -1
	}
	for _, sample := range r.Samples {
		if _, err := form.Hold([]byte(sample.Input), ""); err == nil {
			accepted++
		}
	}
	return accepted
}
