package judge

import (
	"errors"
	"math"
)

var errTooLarge = errors.New("larger than the reference manages")

// Size is what makes an input hard for a brute force.
type Size struct {
	Lines, Tokens, Bytes int
	// Largest is the magnitude of its largest whole number, at most MaxInt64.
	Largest int64
	// length counts a number as 1 and a word by its letters.
	length int
}

func measure(input []byte) Size {
	size := Size{Bytes: len(input)}
	c := cursor{text: input, line: 1}
	for c.advance(); len(c.token) > 0; c.advance() {
		size.Lines = c.line
		size.Tokens++
		if value, isNumber := magnitude(c.token); isNumber {
			size.Largest = max(size.Largest, value)
			size.length++
		} else {
			size.length += len(c.token)
		}
	}
	return size
}

// magnitude takes more than 19 digits for a word, such as a string of bits.
func magnitude(token []byte) (int64, bool) {
	var value uint64
	for i, c := range token {
		if i == 0 && c == '-' {
			continue
		}
		if c < '0' || c > '9' || i >= 19 {
			return 0, false
		}
		value = value*10 + uint64(c-'0')
	}
	return int64(min(value, math.MaxInt64)), true
}

// reach learns which inputs a slow reference can manage.
type reach struct {
	managed    Size // the largest of each measure so far
	maxLength  int
	maxLargest int64
}

func newReach() reach { return reach{maxLength: math.MaxInt, maxLargest: math.MaxInt64} }

func (r *reach) allows(s Size) bool { return s.length <= r.maxLength && s.Largest <= r.maxLargest }

func (r *reach) noteManaged(s Size) {
	m := r.managed
	r.managed = Size{max(m.Lines, s.Lines), max(m.Tokens, s.Tokens), max(m.Bytes, s.Bytes), max(m.Largest, s.Largest), max(m.length, s.length)}
}

// noteTooSlow blames the input's values if they are far beyond any that were
// managed, and otherwise its length. Each miss costs a whole time limit, so the
// bound moves boldly.
func (r *reach) noteTooSlow(s Size) {
	known := max(r.managed.Largest, 1)
	if noLonger := s.length <= r.managed.length; s.Largest/4 > known || noLonger && s.length <= 3 {
		r.maxLargest = min(s.Largest/2, int64(math.Sqrt(float64(known))*math.Sqrt(float64(s.Largest))))
	} else {
		r.maxLength = min(s.length*3/4, max(r.managed.length, s.length/4))
	}
}
