package validator

import (
	"strconv"
	"strings"
)

// pattern is the alternatives of a word, each a run of pieces.
type pattern [][]*piece

// piece is one of some letters, or else a group, a number of times.
type piece struct {
	letters string // ascending
	group   pattern
	bounds
}

// firstHole is the first of the runes that stand for numbers in a pattern's text.
const firstHole = '\U000F0000'

// patternReader reads testlib's patterns, which are simple regular expressions
// in which a space means nothing unless it has a backslash.
type patternReader struct {
	rest   []rune
	holes  []*term
	spaces bool // a word may hold them
	failed bool
}

// parsePattern returns nil for what is no pattern, or is not known.
func parsePattern(source *term, spaces bool) pattern {
	r := patternReader{spaces: spaces}
	for _, part := range source.parts(joined) {
		switch part.op {
		case quoted:
			r.rest = append(r.rest, []rune(part.text)...)
		case constant:
			r.rest = append(r.rest, []rune(strconv.FormatInt(part.number, 10))...)
		default:
			r.rest, r.holes = append(r.rest, firstHole+rune(len(r.holes))), append(r.holes, part)
		}
	}
	if p := r.options(0); !r.failed && len(r.rest) == 0 {
		return p
	}
	return nil
}

func (r *patternReader) peek() rune {
	for len(r.rest) > 0 && r.rest[0] == ' ' {
		r.rest = r.rest[1:]
	}
	if len(r.rest) == 0 || r.failed {
		return 0
	}
	return r.rest[0]
}

func (r *patternReader) take(sign rune) bool {
	found := r.peek() == sign
	if found {
		r.rest = r.rest[1:]
	}
	return found
}

func (r *patternReader) letter() rune {
	r.take('\\')
	return r.next()
}

func (r *patternReader) next() rune {
	if len(r.rest) == 0 || r.rest[0] > '~' {
		r.failed = true
		return 0
	}
	next := r.rest[0]
	r.rest = r.rest[1:]
	return next
}

func (r *patternReader) options(depth int) (p pattern) {
	for more := true; more; more = r.take('|') {
		var run []*piece
		for !strings.ContainsRune("|)\x00", r.peek()) {
			run = append(run, r.piece(depth))
		}
		r.failed = r.failed || len(run) == 0
		p = append(p, run)
	}
	return p
}

func (r *patternReader) piece(depth int) *piece {
	const maxDepth = 10
	p := &piece{bounds: bounds{lo: number(1), hi: number(1)}}
	switch {
	case depth < maxDepth && r.take('('):
		p.group = r.options(depth + 1)
		r.failed = !r.take(')')
	case r.take('['):
		p.letters = r.alphabet()
	default:
		p.letters = string(r.letter())
	}
	r.failed = r.failed || p.group == nil && (p.letters == "" || p.letters[0] < ' ')
	switch {
	case r.take('?'):
		p.lo = number(0)
	case r.take('*'):
		p.lo, p.hi = number(0), nil
	case r.take('+'):
		p.hi = nil
	case r.take('{'):
		p.lo = r.count()
		p.hi = p.lo
		if r.take(',') {
			p.hi = r.count()
		}
		r.failed = !r.take('}') || p.lo == nil
	}
	return p
}

func (r *patternReader) count() *term {
	if hole := r.peek(); hole >= firstHole && int(hole-firstHole) < len(r.holes) {
		r.take(hole)
		return r.holes[hole-firstHole]
	}
	var count *term
	for ; '0' <= r.peek() && r.peek() <= '9'; r.next() {
		if count == nil {
			count = number(0)
		}
		count = shifted(scaled(count, 10), int64(r.peek()-'0'))
	}
	return count
}

func (r *patternReader) alphabet() string {
	var listed [128]bool
	others := r.take('^')
	for !r.take(']') && !r.failed {
		first := r.letter()
		last := first
		if r.peek() == '-' && len(r.rest) > 1 && r.rest[1] != ']' {
			r.take('-')
			last = r.letter()
		}
		for c := first; c <= last; c++ {
			listed[c] = true
		}
	}
	return printable(func(c byte) bool { return listed[c] != others && (r.spaces || c != ' ') })
}

// printable returns the letters that a shape allows and that pass a test, ascending.
func printable(wanted func(byte) bool) string {
	var letters []byte
	for c := byte(' '); c <= '~'; c++ {
		if wanted(c) {
			letters = append(letters, c)
		}
	}
	return string(letters)
}

// run returns the pattern's piece, if it is only some letters of one alphabet.
func (p pattern) run() *piece {
	if len(p) == 1 && len(p[0]) == 1 && p[0][0].group == nil {
		return p[0][0]
	}
	return nil
}

func (p pattern) each(visit func(*piece)) {
	for _, run := range p {
		for _, piece := range run {
			visit(piece)
			piece.group.each(visit)
		}
	}
}

func (p *piece) once() bool { return p.hi != nil && same(p.lo, number(1)) && same(p.hi, number(1)) }

// spellings returns the words of a pattern that only lists some, or else nil.
func (p pattern) spellings() (all []string) {
	for _, run := range p {
		var word []byte
		for _, piece := range run {
			switch {
			case !piece.once():
				return nil
			case len(p) == 1 && len(run) == 1 && piece.group != nil:
				return piece.group.spellings()
			case len(p) == 1 && len(run) == 1:
				return strings.Split(piece.letters, "")
			case len(piece.letters) != 1:
				return nil
			}
			word = append(word, piece.letters...)
		}
		all = append(all, string(word))
	}
	return all
}
