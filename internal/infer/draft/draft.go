// Package draft writes a layout down as a shape. Claims about its fields become
// bounds and conditions, each only if the samples bear it out. What no claim
// settles is guessed from the samples, and marked so.
package draft

import (
	"errors"
	"maps"
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/scan"
)

// A fact is a [formula.Expr] whose names come from [Field.Expr]. Besides
// arithmetic it may hold these operations, and a shape's functions by their names.
const (
	Less    formula.Op = "<"
	AtMost  formula.Op = "<="
	Equal   formula.Op = "=="
	Unequal formula.Op = "!="
	Or      formula.Op = "or"
	And     formula.Op = "and"
	In      formula.Op = "in"      // the first argument is one of the others, each a value or a Range
	Range   formula.Op = "range"   // from one argument to the other
	Letters formula.Op = "letters" // the argument is a word of the letters in Text
	Real    formula.Op = "real"    // the argument is a real number, with as many places as a second one says
	Index   formula.Op = "index"   // comes from [Field.Position]
	rounds  formula.Op = "rounds"  // comes from [Draft.Tally]
)

// The Text of a function over lists says how far they reach. With none, it is the nearest list.
const (
	OverLine = "line" // those on one line, or the letters of one word
	OverCase = "case" // all the field's values in one test case
	OverAll  = "all"  // and in all of them
)

// Claim is what some words of a statement say.
type Claim struct {
	Words string
	Facts []*formula.Expr
}

// Draft is a shape in the making.
type Draft struct {
	*layout.Layout
	Fields []*Field
	// Indexes is how numbers that no claim bounds are guessed.
	Indexes IndexRule

	samples [][]byte
	claims  []Claim
	sorted  *writer // of claims, until they change
}

// New starts a draft with no claims.
func New(l *layout.Layout, samples [][]byte) *Draft {
	d := &Draft{Layout: l, samples: samples}
	for line, path := range layout.Walk(l.Nodes) {
		for _, f := range line.Fields {
			if f.Literal == "" {
				d.Fields = append(d.Fields, &Field{Field: f, Line: line, Path: path, Values: l.Values[f], order: len(d.Fields)})
			}
		}
	}
	for _, f := range d.Fields {
		f.counts = d.isCount(f)
	}
	d.nameFields()
	return d
}

// ErrUnsayable is how [Draft.Try] refuses a claim that no shape can hold.
var ErrUnsayable = errors.New("unsayable")

// Try adds a claim if the shape then still accepts every sample.
func (d *Draft) Try(c Claim) error {
	if slices.ContainsFunc(d.claims, func(made Claim) bool { return slices.EqualFunc(made.Facts, c.Facts, (*formula.Expr).Equal) }) {
		return nil
	}
	d.Add(c)
	legal, err := d.Parse()
	if err != nil {
		err = ErrUnsayable
	} else if _, err = Check(legal, d.samples); err == nil {
		return nil
	}
	d.undo()
	return err
}

// WouldNarrow reports whether a claim holds in the samples, and would change the shape.
func (d *Draft) WouldNarrow(c Claim) bool {
	before, err := d.Parse()
	made := len(d.claims)
	if err != nil || len(d.samples) == 0 || d.Try(c) != nil || len(d.claims) == made {
		return false
	}
	after, _ := d.Parse()
	d.undo()
	return after.String() != before.String()
}

// Add adds a claim, whatever the samples say.
func (d *Draft) Add(c Claim) { d.claims, d.sorted = append(d.claims, c), nil }

func (d *Draft) undo() { d.claims, d.sorted = d.claims[:len(d.claims)-1], nil }

// Parse returns the shape so far.
func (d *Draft) Parse() (*shape.Shape, error) { return shape.Parse(d.Write().Source, "shape") }

// Check returns the number of the first sample that a shape does not accept, from 1, and why.
func Check(legal *shape.Shape, samples [][]byte) (int, error) {
	for i, sample := range samples {
		if _, err := legal.Read(scan.Bytes(sample, "sample")); err != nil {
			return i + 1, err
		}
	}
	return 0, nil
}

// DropUnreachable takes out the claims for which no input can be made, and returns them.
func (d *Draft) DropUnreachable() (dropped []Claim) {
	conditions := d.Write().conditioned
	if !slices.Contains(slices.Collect(maps.Values(conditions)), true) || d.generates() {
		return nil
	}
	var doubtful []Claim
	d.claims = slices.DeleteFunc(d.claims, func(c Claim) bool {
		isCondition := slices.ContainsFunc(c.Facts, func(fact *formula.Expr) bool { return conditions[fact] })
		if isCondition {
			doubtful = append(doubtful, c)
		}
		return isCondition
	})
	d.sorted = nil
	hopeless := !d.generates()
	for i, c := range doubtful {
		culprit := i == len(doubtful)-1 && dropped == nil
		if d.Add(c); !hopeless && (culprit || !d.generates()) {
			d.undo()
			dropped = append(dropped, c)
		}
	}
	return dropped
}

func (d *Draft) generates() bool {
	legal, err := d.Parse()
	return err == nil && legal.Probe()
}
