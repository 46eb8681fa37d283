package judge

import (
	"errors"
	"math"

	"example.com/simpan/internal/text/token"
)

var errTooLarge = errors.New("larger than the reference manages")

// Size is what makes an input hard for a brute force.
type Size token.Measurement

func measure(input []byte) Size { return Size(token.Measure(input)) }

// reach learns which inputs a slow reference can manage.
type reach struct {
	managed    Size // the largest of each measure so far
	maxLength  int64
	maxLargest int64
}

func newReach() reach { return reach{maxLength: math.MaxInt64, maxLargest: math.MaxInt64} }

func (r *reach) allows(s Size) bool { return s.Length <= r.maxLength && s.Largest <= r.maxLargest }

func (r *reach) noteManaged(s Size) {
	m := r.managed
	r.managed = Size{token.Size{Lines: max(m.Lines, s.Lines), Tokens: max(m.Tokens, s.Tokens)}, max(m.Bytes, s.Bytes), max(m.Largest, s.Largest), max(m.Length, s.Length)}
}

// noteTooSlow blames the input's values if they are far beyond any that were
// managed, and otherwise its length. Each miss costs a whole time limit, so the
// bound moves boldly.
func (r *reach) noteTooSlow(s Size) {
	known := max(r.managed.Largest, 1)
	if noLonger := s.Length <= r.managed.Length; s.Largest/4 > known || noLonger && s.Length <= 3 {
		r.maxLargest = min(s.Largest/2, int64(math.Sqrt(float64(known))*math.Sqrt(float64(s.Largest))))
	} else {
		r.maxLength = min(s.Length*3/4, max(r.managed.Length, s.Length/4))
	}
}
