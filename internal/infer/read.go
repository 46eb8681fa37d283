// Package infer finds a shape for a problem's inputs: from its statement, from
// samples, or from both.
//
// Package page parts a statement into sentences, formula parses their
// mathematics, and phrase finds their stock phrases. Package statement makes a
// plan of those, layout fits the plan to the samples, and draft writes the shape.
package infer

import (
	"cmp"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/infer/statement"
	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Sample is an input with its answer, which is empty if there is none.
type Sample = page.Sample

// Reading is all that a statement and its samples tell.
type Reading struct {
	// Shape is the text of a shape, with comments that say which words each part came from.
	Shape string
	// Samples are those of the statement, and then those that came with it.
	Samples []Sample
	// Guessed names the fields whose bounds were not stated.
	Guessed []string
	// Unread holds the sentences about the input that the shape may not keep to.
	Unread []string
	// Function is set if the statement asks for one. The Samples are then JSON.
	Function *harness.Function
	statement.Judging
}

// An InteractiveError refuses a problem in which the program talks with the judge.
type InteractiveError struct{ msg.Cause }

// A SampleError says how far the best shape gets in a sample that it does not accept.
type SampleError struct {
	msg.Cause
	// Draft is the reading with that shape.
	Draft *Reading
}

// MaxSamples is the most that the inputs of all the samples may hold, in bytes.
const MaxSamples = 256 << 10

// layoutsTried is how many layouts may be tried if the samples break the bounds under each.
const layoutsTried = 4

// Gather returns a reading with no shape: only the samples, and how programs are judged.
func Gather(text string, samples []Sample) (*Reading, error) {
	r, _, err := gather(text, samples)
	return r, err
}

func gather(text string, samples []Sample) (*Reading, *statement.Statement, error) {
	p, err := page.Read(text)
	if err != nil {
		return nil, nil, err
	}
	st := statement.Read(p)
	if st.Interactive != "" {
		return nil, nil, &InteractiveError{msg.Because("statement:interactive", display.Clip(st.Interactive, 80))}
	}
	r, size := &Reading{Judging: st.Judging}, 0
	places := map[string]int{}
	for _, s := range slices.Concat(p.Samples, samples) {
		tokens := strings.Join(strings.Fields(s.Input), " ")
		if i, seen := places[tokens]; seen {
			r.Samples[i].Output = cmp.Or(r.Samples[i].Output, s.Output)
			continue
		}
		places[tokens], r.Samples, size = len(r.Samples), append(r.Samples, s), size+len(s.Input)
	}
	if size > MaxSamples {
		return nil, nil, msg.Errorf("statement:samples-too-large", msg.Bytes(MaxSamples))
	}
	return r, st, nil
}

// Read finds the shape for a statement, which may be empty, and some more samples.
func Read(text string, samples []Sample) (*Reading, error) {
	if r, err := readFunction(text, samples); r != nil || err != nil {
		return r, err
	}
	r, st, err := gather(text, samples)
	if err != nil {
		return nil, err
	}
	var inputs [][]byte
	for _, s := range r.Samples {
		inputs = append(inputs, []byte(s.Input))
	}
	best := bestDraft(st, inputs)
	if best == nil && st.Loosen() {
		best = bestDraft(st, inputs)
	}
	fitted := best != nil
	if !fitted {
		best = bestDraft(st, nil)
	}
	if len(inputs) == 0 && len(st.Plan.Steps) == 0 {
		return nil, msg.Errorf("statement:no-format")
	}
	if best == nil {
		return nil, msg.Errorf("statement:no-layout")
	}
	written := best.Write()
	r.Shape, r.Guessed, r.Unread = written.Source, written.Guessed, best.Unread
	legal, err := best.Parse()
	if err != nil {
		return nil, &SampleError{msg.Because("statement:no-shape", err), r}
	}
	if number, err := draft.Check(legal, inputs); err != nil {
		return nil, &SampleError{msg.Because("statement:sample-refused", number, err), r}
	}
	if !fitted {
		return nil, &SampleError{msg.Because("statement:other-lines"), r}
	}
	return r, nil
}

// bestDraft applies a statement to the likeliest layout of some inputs under which its bounds hold.
func bestDraft(st *statement.Statement, inputs [][]byte) (best *statement.Result) {
	tried := 0
	for l := range layout.Search(st.Plan, inputs) {
		result := st.Apply(draft.New(l, inputs))
		if best == nil || result.Refuted < best.Refuted {
			best = &result
		}
		if tried++; best.Refuted == 0 || tried == layoutsTried {
			break
		}
	}
	return best
}
