package judge

import (
	"math"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

var errTooLarge = msg.Errorf("judge:too-large")

// sizeCap learns which inputs a slow reference can manage.
type sizeCap struct {
	managed               token.Measurement // the largest of each measure so far
	maxLength, maxLargest int64
}

func noSizeCap() sizeCap { return sizeCap{maxLength: math.MaxInt64, maxLargest: math.MaxInt64} }

func (c *sizeCap) allows(s token.Measurement) bool {
	return s.Length <= c.maxLength && s.Largest <= c.maxLargest
}

func (c *sizeCap) noteManaged(s token.Measurement) {
	m := &c.managed
	m.Lines, m.Tokens, m.Bytes = max(m.Lines, s.Lines), max(m.Tokens, s.Tokens), max(m.Bytes, s.Bytes)
	m.Largest, m.Length = max(m.Largest, s.Largest), max(m.Length, s.Length)
}

// noteTooSlow blames the input's values if they are far beyond any that were
// managed, and otherwise its length. Each miss costs a whole time limit, so the
// cap moves in large steps.
func (c *sizeCap) noteTooSlow(s token.Measurement) {
	known := max(c.managed.Largest, 1)
	if noLonger := s.Length <= c.managed.Length; s.Largest/4 > known || noLonger && s.Length <= 3 {
		c.maxLargest = min(s.Largest/2, int64(math.Sqrt(float64(known))*math.Sqrt(float64(s.Largest))))
	} else {
		c.maxLength = min(s.Length*3/4, max(c.managed.Length, s.Length/4))
	}
}

// DescribeSize words a size as it reads after "had".
func DescribeSize(s token.Measurement) msg.Message {
	size := msg.New("judge:size", msg.New("count:token", s.Tokens), msg.New("count:line", s.Lines), msg.Bytes(s.Bytes))
	if s.Largest > 0 {
		return msg.New("judge:size-and-numbers", size, s.Largest)
	}
	return size
}
