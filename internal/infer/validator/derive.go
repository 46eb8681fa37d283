// Package validator derives a shape from the source of a testlib validator. It
// builds and runs nothing.
//
// Package cpp parses the source. A reader (run.go) then follows it with terms in
// the place of values, and notes the blocks and fields that it reads (model.go)
// and the checks that it makes. Each check becomes a bound (narrow.go) or a
// condition (claims.go, promises.go), or else is reported as unread. What the
// validator leaves open is guessed (complete.go), and the shape is written (write.go).
package validator

import (
	"errors"
	"slices"
	"strings"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/infer/draft"
	"example.com/simpan/internal/infer/validator/cpp"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// MaxBytes is the longest source that is read.
const MaxBytes = 256 << 10

// longestQuote is how much of a call a comment shows.
const longestQuote = 100

// Derive finds the shape that a validator's decoded source describes. Errors
// call the source name. If the validator can be followed only in part, or the
// shape refuses a sample, the error is an [infer.SampleError] with the best draft.
func Derive(source, name string, samples []infer.Sample) (*infer.Reading, error) {
	if len(source) > MaxBytes {
		return nil, msg.Errorf("validator:too-large", name, msg.Bytes(MaxBytes))
	}
	source = strings.Map(text.Fold, strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(source))
	file := cpp.Parse(source)
	if file.Functions["main"] == nil {
		return nil, msg.Errorf("validator:not-testlib", name)
	}
	d := &derivation{reader: read(file, source), samples: samples}
	for _, s := range samples {
		d.inputs = append(d.inputs, []byte(s.Input))
	}
	if d.stuck == nil && !d.root.reads() {
		return nil, msg.Errorf("validator:not-testlib", name)
	}
	d.settleBounds()
	for _, c := range d.understand() {
		if !d.guessGraph(c, source[c.source.Start:c.source.End]) {
			d.unread = append(d.unread, c.source)
		}
	}
	d.unread = append(d.unread, d.unvisited()...)
	d.giveNames()
	d.guessed = d.guessBounds(measure(d.inputs))
	reading, cause := d.fit()
	if d.stuck != nil {
		line := 1 + strings.Count(source[:d.stuck.at.Start], "\n")
		cause = msg.Because("validator:stuck", name, line, d.quote(d.stuck.at), d.stuck.cause)
	}
	if !cause.Message().IsZero() {
		return nil, &infer.SampleError{Cause: cause, Draft: reading}
	}
	return reading, nil
}

// derivation is a validator that has been read, on its way to a shape.
type derivation struct {
	*reader
	samples []infer.Sample
	inputs  [][]byte
	unread  []cpp.Span
	guessed []string
}

// fit writes the shape, less each condition that the language refuses, and each guess that a sample does.
func (d *derivation) fit() (*infer.Reading, msg.Cause) {
	for {
		w := write(d.root)
		if w.stuck != nil {
			d.stop(*w.stuck, "validator:layout")
		}
		reading := d.reading(w)
		legal, err := shape.Parse(reading.Shape, "shape")
		if placed, ok := errors.AsType[*scan.Error](err); ok && placed.Line <= len(w.rows) && w.rows[placed.Line-1].condition != nil {
			d.drop(w.rows[placed.Line-1].condition)
			continue
		}
		if err != nil {
			return reading, msg.Because("validator:no-shape", err)
		}
		number, err := draft.Check(legal, d.inputs)
		if err == nil {
			return reading, msg.Cause{}
		}
		i := slices.IndexFunc(w.rows, func(r row) bool { return r.condition != nil && r.condition.guessed })
		if i < 0 {
			return reading, msg.Because("statement:sample-refused", number, err)
		}
		d.drop(w.rows[i].condition)
	}
}

func (d *derivation) drop(dropped *condition) {
	d.unread = append(d.unread, dropped.source)
	d.root.each(func(it *item) {
		it.conditions = slices.DeleteFunc(it.conditions, func(c *condition) bool { return c == dropped })
	})
}

func (d *derivation) reading(w *writer) *infer.Reading {
	r := &infer.Reading{Samples: d.samples, Guessed: slices.Clone(d.guessed)}
	r.Shape = w.text(func(row row) string {
		var quotes []string
		for _, source := range slices.Compact(slices.Clone(row.sources)) {
			quotes = append(quotes, d.quote(source))
		}
		if row.guessed {
			return msg.New("validator:guessed", strings.Join(quotes, "; ")).String()
		}
		return strings.Join(quotes, "; ")
	})
	for _, row := range w.rows {
		if row.condition != nil && row.condition.guessed {
			r.Guessed = append(r.Guessed, printer{}.print(row.condition.term))
		}
	}
	slices.SortStableFunc(d.unread, func(a, b cpp.Span) int { return a.Start - b.Start })
	for _, source := range d.unread {
		if quote := d.quote(source); !slices.Contains(r.Unread, quote) {
			r.Unread = append(r.Unread, quote)
		}
	}
	return r
}

// quote returns a part of the source on one line.
func (d *derivation) quote(part cpp.Span) string {
	return display.Escape(display.Clip(strings.Join(strings.Fields(d.source[part.Start:part.End]), " "), longestQuote))
}
