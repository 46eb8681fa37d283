// Package reduce shrinks an input that has no shape. It guesses shapes that the
// text could have and lets package shape shrink it under each; what they miss
// is edited as plain text. Guesses can be wrong, so the caller's try must ask a
// validator.
package reduce

import (
	"bytes"
	"cmp"
	"context"
	"strings"

	"example.com/simpan/internal/reduce/search"
	"example.com/simpan/internal/shape"
)

// Compare orders texts by their lines, tokens and letters, and then token by
// token, nearest to zero first. Only equal texts compare equal.
func Compare(a, b []byte) int {
	x, y := measure(a), measure(b)
	return cmp.Or(cmp.Compare(x.lines, y.lines), cmp.Compare(x.tokens, y.tokens), cmp.Compare(x.letters, y.letters),
		search.CompareTokens(a, b), cmp.Compare(x.blanks, y.blanks), bytes.Compare(a, b))
}

type size struct{ lines, tokens, letters, blanks int }

func measure(text []byte) size {
	var s size
	for line := range bytes.Lines(text) {
		s.lines++
		s.blanks += len(bytes.TrimSuffix(line, []byte("\n")))
		for token := range bytes.FieldsFuncSeq(line, func(c rune) bool { return c <= ' ' }) {
			s.tokens++
			s.blanks -= len(token)
			if digits := bytes.TrimPrefix(token, []byte("-")); len(digits) == 0 || len(bytes.Trim(digits, "0123456789")) > 0 {
				s.letters += len(token)
			}
		}
	}
	return s
}

// Shrink calls try with texts, each smaller than the last one that try
// accepted, until it runs out of ideas or ctx ends. It proposes none twice. try
// may keep the slice.
func Shrink(ctx context.Context, input []byte, try func(candidate []byte) bool) {
	r := &reducer{Gate: search.NewGate(ctx, try), ctx: ctx, current: input}
	r.Settle(func() int { return r.accepted },
		r.tidy,
		r.dropCases,
		func() { r.followGuesses(20) },
		r.dropLines,
		r.dropTokens,
		func() { r.followGuesses(300) },
		r.lowerNumbers,
		r.dropLetters,
	)
}

type reducer struct {
	*search.Gate
	ctx      context.Context
	current  []byte
	accepted int
}

func (r *reducer) offer(candidate []byte) bool {
	if r.Closed() || Compare(candidate, r.current) >= 0 || !r.Try(candidate) {
		return false
	}
	r.current = candidate
	r.accepted++
	return true
}

// row is the tokens of a line.
type row []string

func (r *reducer) rows() []row {
	var rows []row
	for line := range strings.Lines(string(r.current)) {
		rows = append(rows, strings.Fields(line))
	}
	return rows
}

func join(rows []row) []byte {
	var text []byte
	for _, tokens := range rows {
		text = append(append(text, strings.Join(tokens, " ")...), '\n')
	}
	return text
}

// tidy drops the spare blanks that a generator's loop leaves at the ends of lines.
func (r *reducer) tidy() { r.offer(join(r.rows())) }

// followGuesses shrinks under each guess in turn, until one helps. It leaves a
// guess after so many misses in a row.
func (r *reducer) followGuesses(patience int) {
	before := r.accepted
	for source := range guesses(r.rows()) {
		if guess, err := shape.Parse(source, "guess"); err == nil {
			r.follow(guess, patience)
		}
		if r.accepted != before || r.Closed() {
			return
		}
	}
}

func (r *reducer) follow(guess *shape.Shape, patience int) {
	ctx, leave := context.WithCancel(r.ctx)
	defer leave()
	misses := 0
	guess.Shrink(ctx, r.current, func(candidate []byte) bool {
		if r.offer(candidate) {
			misses = 0
			return true
		}
		if misses++; misses == patience {
			leave()
		}
		return false
	})
}
