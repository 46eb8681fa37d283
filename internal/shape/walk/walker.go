// Package walk holds the meaning of a shape. A Walker goes through the shape,
// asks a Source for each count and value, checks them, and writes the input.
// Reading, generating, enumerating and shrinking differ only in their Source,
// so none of them can give an input that another would refuse.
package walk

import (
	"bytes"
	"errors"
	"fmt"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/internal/text/token"
)

// Source makes the choices that a shape leaves open. It need not choose well:
// the Walker checks every answer.
type Source interface {
	// Count says how many elements a list or a repeat has. A Streamer may say Unknown.
	Count(n *syntax.Node, allowed Span) (int64, error)
	// Branch says which block of an Either comes.
	Branch(n *syntax.Node) (int, error)
	// Value gives a field's next value.
	Value(n *syntax.Node) (Value, error)
}

// Unknown is the count of a Streamer that will see the end when it comes.
const Unknown = -1

// Streamer is a Source that learns a count as it goes.
type Streamer interface {
	More(n *syntax.Node) (bool, error)
}

// Mender is a Source that gets a second chance.
type Mender interface {
	// Mend may change the values that a condition is about to check. Text is
	// then stale, until the columns are replayed.
	Mend(c *syntax.Condition)
	// Retry reports whether to take back a round that failed and do it again.
	Retry(n *syntax.Node, fault *Fault, failures int) bool
}

// Fault is a way in which an input is not legal.
type Fault struct { //nolint:errname // a fault is the usual outcome of a walk, and seldom an error
	At      scan.Pos     // in the shape
	Rule    string       // the source of what was broken; empty for the limit on steps
	Field   *syntax.Node // holds the value to blame, if one is known
	Element int          // of Field's column
	Surplus bool         // the blame lies on what comes next
	Cause   func() string
}

func (f *Fault) Error() string { return f.Cause() }

func faultf(at scan.Pos, rule, format string, args ...any) *Fault {
	return &Fault{At: at, Rule: rule, Cause: func() string { return fmt.Sprintf(format, args...) }}
}

// Progress is how far the latest instance of a node has come.
type Progress struct {
	Done, Count int64
	changed     int64 // Steps when it last moved
}

// Walker builds one input at a time, reusing its memory.
type Walker struct {
	Input
	Tree     *syntax.Tree
	Progress []Progress // by node ID
	// Steps counts the work done by all walks, which fail once it passes MaxSteps.
	Steps, MaxSteps int64
	// Observe, if set, sees each legal value just before it is added.
	Observe func(n *syntax.Node, v Value)

	source     Source
	trouble    *Fault // from the expression being evaluated
	aggregates []aggregate
	estimates  estimates
	spans      []Span
	lifetimes  []Span
}

// New returns a Walker of tree that may take the given number of steps.
func New(tree *syntax.Tree, maxSteps int64) *Walker {
	return &Walker{
		Input: Input{Columns: make([]Column, len(tree.Nodes))},
		Tree:  tree, MaxSteps: maxSteps,
		Progress:   make([]Progress, len(tree.Nodes)),
		aggregates: make([]aggregate, tree.Aggregates),
		estimates:  estimates{known: make([]estimate, len(tree.Nodes))},
	}
}

// Walk builds an input in w.Input. Its error is a *Fault or one of source's.
func (w *Walker) Walk(source Source) error {
	w.source, w.Text, w.Size = source, w.Text[:0], token.Size{}
	w.truncate(w.Tree.Root, 0)
	return w.node(w.Tree.Root)
}

// Take returns the input that was built, which later walks leave alone.
func (w *Walker) Take() *Input {
	taken := w.Input
	w.Input = Input{Columns: make([]Column, len(w.Tree.Nodes))}
	return &taken
}

// Spent reports whether the Walker has used up its steps.
func (w *Walker) Spent() bool { return w.Steps > w.MaxSteps }

// Touch notes that n's values have changed.
func (w *Walker) Touch(n *syntax.Node) {
	w.Steps++
	w.Progress[n.ID].changed = w.Steps
}

// truncate keeps only the first instances of n, and what lies in them.
func (w *Walker) truncate(n *syntax.Node, instances int) {
	c := &w.Columns[n.ID]
	c.Len = c.Start(instances)
	c.Starts = c.Starts[:min(instances, len(c.Starts))]
	c.Values = c.Values[:min(c.Len, len(c.Values))]
	for _, child := range n.Body {
		w.truncate(child, c.Len)
	}
}

func (w *Walker) begin(n *syntax.Node) {
	c := &w.Columns[n.ID]
	c.Starts = append(c.Starts, c.Len)
	w.Progress[n.ID] = Progress{Count: 1}
	w.Touch(n)
}

func (w *Walker) node(n *syntax.Node) error {
	if n.Kind == syntax.Where {
		if w.Spent() {
			return w.spentFault(n.At)
		}
		if mender, ok := w.source.(Mender); ok {
			mender.Mend(n.Condition)
		}
		return w.check(n.Condition)
	}
	w.begin(n)
	var err error
	if n.Count == nil {
		err = w.element(n)
	} else {
		err = w.elements(n)
	}
	if err == nil && (n.EndsLine || n.Until != "") {
		w.Text = append(append(w.Text, n.Until...), '\n')
		w.Size = w.Size.Plus(closing(n))
		w.Steps += int64(len(n.Until))
	}
	return err
}

func (w *Walker) elements(n *syntax.Node) error {
	allowed, err := w.counts(n)
	if err != nil {
		return err
	}
	progress := &w.Progress[n.ID]
	if progress.Count, err = w.source.Count(n, allowed); err != nil {
		return err
	}
	for ; progress.Done != progress.Count; progress.Done++ {
		if progress.Count == Unknown {
			if more, err := w.source.(Streamer).More(n); err != nil {
				return err
			} else if !more {
				break
			}
		}
		if progress.Done == allowed.Hi {
			fault := countFault(n, "more than ", allowed.Hi, allowed)
			fault.Surplus = true
			return fault
		}
		if err := w.element(n); err != nil {
			return err
		}
	}
	if progress.Done < allowed.Lo {
		return countFault(n, "", progress.Done, allowed)
	}
	return nil
}

func (w *Walker) element(n *syntax.Node) error {
	if w.Touch(n); w.Spent() {
		return w.spentFault(n.At)
	}
	if n.Kind == syntax.Field {
		return w.value(n)
	}
	w.Columns[n.ID].Len++
	if n.Kind == syntax.Either {
		return w.branch(n)
	}
	if n == w.Tree.Cases {
		w.Size.Cases++
	}
	text, size := len(w.Text), w.Size
	for failures := 1; ; failures++ {
		err := w.round(n)
		if err == nil {
			return nil
		}
		fault, illegal := errors.AsType[*Fault](err)
		if mender, ok := w.source.(Mender); !ok || !illegal || w.Spent() || !mender.Retry(n, fault, failures) {
			return err
		}
		w.Text, w.Size = w.Text[:text], size
		for _, child := range n.Body {
			w.truncate(child, w.Columns[n.ID].Len-1)
		}
	}
}

func (w *Walker) round(n *syntax.Node) error {
	start := len(w.Text)
	for _, child := range n.Body {
		if err := w.node(child); err != nil {
			return err
		}
	}
	if !n.Open() {
		return nil
	}
	// A reader could not count a round that is blank or starts like the end.
	first, _, _ := bytes.Cut(bytes.TrimLeft(w.Text[start:], "\n"), []byte("\n"))
	if len(first) == 0 || string(first) == n.Until {
		return faultf(n.At, "a round that does not look like the end of the repeat", "found a round that looks like the end of its repeat")
	}
	return nil
}

func (w *Walker) branch(n *syntax.Node) error {
	chosen, err := w.source.Branch(n)
	if err != nil {
		return err
	}
	for _, block := range n.Body {
		w.begin(block)
	}
	return w.element(n.Body[chosen])
}

func (w *Walker) value(n *syntax.Node) error {
	v, err := w.source.Value(n)
	if err != nil {
		return err
	}
	if v.Word != "" && len(n.Ranges) > 0 {
		v = w.preferNumber(n, v)
	}
	if !w.inDomain(n, v) {
		return w.domainFault(n, v)
	}
	if broken := w.Breaks(n, v); broken != nil {
		return w.guardFault(n, v, broken)
	}
	if w.Observe != nil {
		w.Observe(n, v)
	}
	w.push(n, v)
	w.Text = Extend(w.Text, n, v)
	w.Size.Tokens++
	w.Size.Letters += int64(len(v.Word))
	w.Steps += int64(len(v.Word))
	return nil
}

// Extend adds a value of n to the text of an input.
func Extend(text []byte, n *syntax.Node, v Value) []byte {
	if len(text) > 0 && text[len(text)-1] != '\n' {
		text = append(text, ' ')
	}
	return v.Append(text, n.Places)
}

func (w *Walker) push(n *syntax.Node, v Value) {
	c := &w.Columns[n.ID]
	c.Values = append(c.Values, v)
	c.Len++
	w.Touch(n)
}
