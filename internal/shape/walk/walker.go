// Package walk holds the meaning of a shape. A Walker goes through the shape,
// asks a Chooser for each count and value, checks them, and writes the input.
// Reading, generating, enumerating and replaying differ only in their Chooser,
// so none of them can give an input that another would refuse.
package walk

import (
	"bytes"
	"errors"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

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

	chooser    Chooser
	undefined  *RuleError // from the expression being evaluated
	aggregates []aggregate
	estimates  []estimate // by node ID
	epoch      int64      // counts the Lookaheads
	spans      []Span
	lifetimes  []Span
	joint      int // the length of Text just after a mark, where no space goes
	positions  positions
	supposed   supposedTally
}

// New returns a Walker of tree that may take the given number of steps.
func New(tree *syntax.Tree, maxSteps int64) *Walker {
	return &Walker{
		Input: Input{Columns: make([]Column, len(tree.Nodes))},
		Tree:  tree, MaxSteps: maxSteps,
		Progress:   make([]Progress, len(tree.Nodes)),
		aggregates: make([]aggregate, tree.Aggregates),
		estimates:  make([]estimate, len(tree.Nodes)),
		positions:  positions{at: make([]int64, len(tree.Nodes))},
	}
}

// Walk builds an input in w.Input. Its error is a *RuleError or one of chooser's.
func (w *Walker) Walk(chooser Chooser) error {
	w.chooser, w.Text, w.Size, w.joint = chooser, w.Text[:0], token.Size{}, 0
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
			return w.stepsError(n.At)
		}
		if repairer, ok := w.chooser.(Repairer); ok {
			repairer.Repair(n.Condition)
		}
		return w.check(n.Condition)
	}
	w.begin(n)
	err := w.open(n)
	switch {
	case err != nil:
	case n.Count == nil:
		err = w.element(n)
	default:
		err = w.elements(n)
	}
	if err == nil && n.Marks.Close != "" {
		err = w.mark(n.Marks.Close)
		w.joint = 0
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
	progress.Count, err = w.chooser.Count(n, allowed)
	if err != nil {
		return err
	}
	for ; progress.Done != progress.Count; progress.Done++ {
		if progress.Count == Unknown {
			if more, err := w.chooser.(Streamer).More(n); err != nil {
				return err
			} else if !more {
				break
			}
		}
		if progress.Done == allowed.Hi {
			broken := countError(n, msg.New("shape:more-than", elementsOf(n, allowed.Hi)), allowed)
			broken.Surplus = true
			return broken
		}
		if progress.Done > 0 && n.Marks.Between != "" {
			if err := w.mark(n.Marks.Between); err != nil {
				return err
			}
		}
		if err := w.element(n); err != nil {
			return err
		}
	}
	if progress.Done < allowed.Lo {
		return countError(n, elementsOf(n, progress.Done), allowed)
	}
	return nil
}

func (w *Walker) element(n *syntax.Node) error {
	w.Touch(n)
	if w.Spent() {
		return w.stepsError(n.At)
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
	text, size, joint := len(w.Text), w.Size, w.joint
	for failures := 1; ; failures++ {
		err := w.round(n)
		if err == nil {
			return nil
		}
		broken, illegal := errors.AsType[*RuleError](err)
		if repairer, ok := w.chooser.(Repairer); !ok || !illegal || w.Spent() || !repairer.Retry(n, broken, failures) {
			return err
		}
		w.Text, w.Size, w.joint = w.Text[:text], size, joint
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
	if len(first) == 0 || string(bytes.Trim(first, " ")) == n.Until {
		return Broken(n.At, msg.New("shape:rule.like-end"), msg.New("shape:like-end"))
	}
	return nil
}

func (w *Walker) branch(n *syntax.Node) error {
	chosen, err := w.chooser.Branch(n)
	if err != nil {
		return err
	}
	for _, block := range n.Body {
		w.begin(block)
	}
	return w.element(n.Body[chosen])
}

func (w *Walker) value(n *syntax.Node) error {
	v, err := w.chooser.Value(n)
	if err != nil {
		return err
	}
	if v.Word != "" && len(n.Ranges) > 0 {
		v = w.preferNumber(n, v)
	}
	if !w.inDomain(n, v) {
		return w.domainError(n, v)
	}
	if broken := w.Breaks(n, v); broken != nil {
		return w.guardError(n, v, broken)
	}
	if w.Observe != nil {
		w.Observe(n, v)
	}
	w.push(n, v)
	w.Text = w.Extended(n, v)
	w.Size.Tokens++
	w.Size.Letters += int64(len(v.Word))
	w.Steps += int64(len(v.Word))
	return nil
}

func (w *Walker) push(n *syntax.Node, v Value) {
	c := &w.Columns[n.ID]
	c.Values = append(c.Values, v)
	c.Len++
	w.Touch(n)
}
