package walk

import (
	"fmt"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// RuleError is a rule of the shape that an input breaks. It is the usual
// outcome of a walk, so its Cause is worked out only on demand, which must be
// before the Walker moves on.
type RuleError struct {
	At      scan.Pos     // in the shape
	Rule    msg.Message  // what was broken; zero for the limit on steps
	Field   *syntax.Node // holds the value to blame, if one is known
	Element int          // of Field's column
	Surplus bool         // the blame lies on what comes next
	Cause   func() msg.Message
}

// Message says what was found and what was expected.
func (e *RuleError) Message() msg.Message { return e.Cause() }

func (e *RuleError) Error() string { return e.Cause().String() }

// Broken returns a RuleError whose cause costs nothing to work out.
func Broken(at scan.Pos, rule, cause msg.Message) *RuleError {
	return &RuleError{At: at, Rule: rule, Cause: func() msg.Message { return cause }}
}

// NoValue is the error for a Chooser that finds nothing to give for n.
func (w *Walker) NoValue(n *syntax.Node) error { return w.domainError(n, Value{}) }

func (w *Walker) domainError(n *syntax.Node, v Value) *RuleError {
	if w.undefined != nil {
		return w.undefined
	}
	return &RuleError{At: n.At, Rule: msg.About(n.Name, n.Domain), Cause: func() msg.Message {
		return msg.New("scan:unexpected", v.describe(n.Places), w.Expectation(n))
	}}
}

func (w *Walker) guardError(n *syntax.Node, v Value, guard *syntax.Condition) *RuleError {
	if guard.Over != nil {
		return w.previewError(n, v, guard)
	}
	return w.conditionError(guard, func() msg.Message {
		others := slices.DeleteFunc(slices.Clone(guard.Uses), func(use *syntax.Expr) bool { return use.Node == n })
		return w.withValues(msg.New("shape:condition", equation(n.Name, v, n.Places), guard.Source), others)
	})
}

// conditionError blames a condition for being false, or else for an expression in it that has no value.
func (w *Walker) conditionError(c *syntax.Condition, cause func() msg.Message) *RuleError {
	if w.undefined != nil {
		cause = w.undefined.Cause
	}
	return &RuleError{At: c.At, Rule: msg.Verbatim(c.Source), Cause: cause}
}

func (w *Walker) stepsError(at scan.Pos) *RuleError {
	return Broken(at, msg.Message{}, msg.New("shape:steps", w.MaxSteps))
}

func countError(n *syntax.Node, found msg.Message, allowed Span) *RuleError {
	return Broken(n.At, msg.New("shape:rule.count"), msg.New("shape:count", found, allowed.describe(0)))
}

func elementsOf(n *syntax.Node, count any) msg.Message {
	if n.Kind == syntax.Field {
		return msg.New("shape:values", count, n.Name)
	}
	return msg.New("shape:rounds", count)
}

// falsehood says why a condition does not hold, given the position to blame or -1.
func (w *Walker) falsehood(c *syntax.Condition, culprit int) msg.Message {
	if culprit < 0 {
		for _, arg := range c.Args {
			if arg.Aggregate() && arg.Op < syntax.Distinct {
				return msg.New("shape:condition", w.eval(arg, latest).describe(arg.Places), c.Source)
			}
		}
		return msg.New("shape:false", c.Source)
	}
	if tally := c.Tally(); tally != nil {
		return msg.New("shape:condition", w.describeTally(tally, culprit), c.Source)
	}
	var found []msg.Message
	var last *syntax.Node
	for _, use := range c.Uses {
		if use.List && culprit < len(w.List(use)) && use.Node != last {
			found = append(found, equation(fmt.Sprintf("%s[%d]", use.Node.Name, culprit+1), w.List(use)[culprit], use.Places))
			last = use.Node
		}
	}
	if len(found) == 0 {
		return msg.New("shape:letter", culprit+1, c.Source)
	}
	return msg.New("shape:condition", msg.Join(", ", found...), c.Source)
}

// Expectation says what n's next value may be, as in "a[3] (1 to 100)".
func (w *Walker) Expectation(n *syntax.Node) msg.Message {
	if n.Literal != "" {
		return msg.Verbatim(n.Domain)
	}
	name := n.Name
	if n.Count != nil {
		name = fmt.Sprintf("%s[%d]", name, w.Progress[n.ID].Done+1)
	}
	if len(n.Patterns) > 0 {
		var uses []*syntax.Expr
		for _, count := range n.AllCounts() {
			uses = append(uses, count.Hi.Uses...)
		}
		return w.withValues(msg.New("shape:field", name, n.Domain), uses)
	}
	var ranges []msg.Message
	for _, r := range n.Ranges {
		ranges = append(ranges, w.Range(r).describe(n.Places))
	}
	return msg.New("shape:field", name, msg.Or(ranges))
}

// withValues adds the single values among uses, as in ", with n = 3".
func (w *Walker) withValues(m msg.Message, uses []*syntax.Expr) msg.Message {
	var values []msg.Message
	for i, use := range uses {
		earlier := slices.ContainsFunc(uses[:i], func(other *syntax.Expr) bool { return other.Op == syntax.Name && other.Node == use.Node })
		if use.Op == syntax.Name && !use.List && !earlier {
			values = append(values, equation(use.Node.Name, w.eval(use, latest), use.Places))
		}
	}
	if len(values) == 0 {
		return m
	}
	return msg.New("shape:with", m, msg.Join(", ", values...))
}

func equation(name string, v Value, places int) msg.Message {
	return msg.Join[any](" = ", name, v.describe(places))
}

func (s Span) describe(places int) msg.Message {
	if s.Lo == s.Hi {
		return Value{Number: s.Lo}.describe(places)
	}
	return msg.New("shape:range", Value{Number: s.Lo}.describe(places), Value{Number: s.Hi}.describe(places))
}

func (v Value) describe(places int) msg.Message {
	switch {
	case v.Word == "":
		return msg.Verbatim(string(v.Append(nil, places)))
	case len(v.Word) > 20:
		return msg.New("shape:long-word", display.Quote(v.Word), len(v.Word))
	}
	return msg.Verbatim(display.Quote(v.Word))
}
