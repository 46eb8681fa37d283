package layout

import (
	"cmp"
	"math"
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/text/token"
)

// input is the lines of an input that are not blank.
type input struct {
	rows       []token.Row
	afterBlank []bool
}

func newInput(text []byte) *input {
	in, blank := new(input), false
	for _, row := range token.Rows(text) {
		if len(row) > 0 {
			in.rows, in.afterBlank = append(in.rows, row), append(in.afterBlank, blank)
		}
		blank = len(row) == 0
	}
	return in
}

// binding is the value of a field, and those that came before it.
type binding struct {
	key, value string
	before     *binding
}

// of returns the latest value of a field, or "".
func (b *binding) of(key string) string {
	for ; b != nil; b = b.before {
		if b.key == key {
			return b.value
		}
	}
	return ""
}

// cursor is a place in an input. A copy goes on by itself.
type cursor struct {
	*input
	at     int
	round  int
	values *binding
	seen   *Seen // nil while searching
	work   *int
}

func (c *cursor) rest() []token.Row { return c.rows[c.at:] }

// valueOf finds K_i under K if no field has the whole name.
func (c *cursor) valueOf(name *formula.Expr) float64 {
	if name.Text == Round {
		return float64(c.round)
	}
	text := ""
	if len(name.Args) > 0 {
		text = c.values.of(name.String())
	}
	if text = cmp.Or(text, c.values.of(name.Text)); text != "" && text[0] <= '9' {
		if v, ok := token.Int(text); ok {
			return float64(v)
		}
	}
	return math.NaN()
}

// count returns the value of a count, or -1 if it has none.
func (c *cursor) count(e *formula.Expr) int {
	if v := e.Value(c.valueOf); 0 <= v && v < 1<<30 {
		return int(v)
	}
	return -1
}

func (c *cursor) read(n *Node) bool {
	*c.work++
	switch {
	case n.Body != nil:
		return c.repeat(n)
	case n.Kinds != nil:
		i := slices.IndexFunc(n.Kinds, func(kind *Node) bool { return len(c.rest()) > 0 && kind.Fields[0].Literal == c.rest()[0][0] })
		return i >= 0 && c.line(n.Kinds[i])
	}
	return c.line(n)
}

func (c *cursor) atClosingLine(n *Node) bool {
	return len(c.rest()) == 0 || n.Until != "" && strings.Join(c.rest()[0], " ") == n.Until
}

func (c *cursor) repeat(n *Node) bool {
	rounds, outer, total := 0, c.values, math.MaxInt
	if n.Count != nil {
		total = c.count(n.Count)
	}
	for ; rounds < total && (n.Count != nil || !c.atClosingLine(n)); rounds++ {
		before := c.at
		c.round = rounds + 1
		for _, inner := range n.Body {
			if !c.read(inner) {
				return false
			}
		}
		if c.values = outer; c.at == before {
			return n.Count != nil && total < 1000
		}
	}
	if c.seen != nil {
		c.seen.Rounds[n] = max(c.seen.Rounds[n], rounds)
	}
	if n.Until != "" {
		c.at++
	}
	return total >= 0 && c.at <= len(c.rows)
}

func (c *cursor) line(n *Node) bool {
	if first := n.Fields[0]; len(n.Fields) == 1 && (first.Count != nil && c.count(first.Count) == 0 || first.Letters != nil && c.count(first.Letters) == 0) {
		return true
	}
	if len(c.rest()) == 0 {
		return false
	}
	row := c.rest()[0]
	for _, f := range n.Fields {
		size := c.size(f, row)
		if size < 0 || size > len(row) || !c.take(f, row[:size]) {
			return false
		}
		row = row[size:]
	}
	if c.seen != nil {
		always, met := c.seen.Blank[n]
		c.seen.Blank[n] = c.afterBlank[c.at] && (always || !met)
	}
	c.at++
	return len(row) == 0
}

// size returns how many tokens of a row a field takes.
func (c *cursor) size(f *Field, row token.Row) int {
	switch {
	case f.Count != nil:
		return c.count(f.Count)
	case f.Open || f.Type == Line:
		return max(1, len(row))
	}
	return 1
}

func (c *cursor) take(f *Field, tokens []string) bool {
	switch {
	case f.Type == Line:
		tokens = []string{strings.Join(tokens, " ")}
	case f.Literal != "" && tokens[0] != f.Literal, f.Letters != nil && len(tokens[0]) != c.count(f.Letters):
		return false
	}
	if c.seen != nil && len(tokens) > 0 {
		c.note(f, tokens)
	}
	if !f.IsList() {
		c.values = &binding{f.Key, tokens[0], c.values}
	}
	return true
}

func (c *cursor) note(f *Field, tokens []string) {
	c.seen.Values[f] = append(c.seen.Values[f], tokens...)
	c.seen.Widest[f] = max(c.seen.Widest[f], len(tokens))
	if c.seen.Slack[f] == nil {
		c.seen.Slack[f], c.seen.Measures[f] = map[string]float64{}, map[string]bool{}
	}
	largest := math.Inf(-1)
	for _, text := range tokens {
		v, _ := token.Int(text)
		largest = max(largest, float64(v))
	}
	for b := c.values; b != nil; b = b.before {
		v, _ := token.Int(b.value)
		if slack, met := c.seen.Slack[f][b.key]; !met || float64(v)-largest < slack {
			c.seen.Slack[f][b.key] = float64(v) - largest
		}
		always, met := c.seen.Measures[f][b.key]
		c.seen.Measures[f][b.key] = (always || !met) && !slices.ContainsFunc(tokens, func(text string) bool { return int64(len(text)) != v })
	}
}
