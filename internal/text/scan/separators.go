package scan

import (
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const maxBracketDepth = 100

type bracket struct {
	opener rune
	at     Pos
}

// More reports whether another token follows.
func (r *Reader) More() (bool, error) {
	return r.skip(true)
}

// MoreOnLine reports whether another token follows before the line ends.
func (r *Reader) MoreOnLine() (bool, error) {
	return r.skip(false)
}

// End requires that nothing is left. after names what came last: "3 cards".
func (r *Reader) End(after msg.Message) error {
	if more, err := r.More(); !more {
		return err
	}
	if _, err := r.readToken(maxNumberLength); err != nil {
		return err
	}
	return r.Errorf("scan:surplus", display.Quote(string(r.token)), after)
}

// skip steps over separators and reports whether it stopped at a token.
func (r *Reader) skip(acrossLines bool) (bool, error) {
	if r.inToken {
		r.end, r.inToken = r.Here(), false
	}
	for {
		c, size := r.Peek()
		switch {
		case c == ' ':
			r.Advance(size, 1)
		case c == '\n' || c == '\r':
			if !acrossLines {
				return false, nil
			}
			r.breakLine(c, size)
		case c == EndOfInput:
			return false, r.finish()
		case c == text.EndMark:
			if err := r.skipEndMark(); err != nil {
				return false, err
			}
		case r.punctuate && isPunctuation(c):
			if err := r.balance(c); err != nil {
				return false, err
			}
			r.Advance(size, 1)
		default:
			return true, nil
		}
	}
}

func (r *Reader) breakLine(c rune, size int) {
	if completesCRLF := c == '\n' && r.afterCR && r.next == r.lineStart; completesCRLF {
		r.line--
	}
	r.afterCR = c == '\r'
	r.NextLine(size)
}

func (r *Reader) skipEndMark() error {
	at := r.Here()
	for {
		c, size := r.Peek()
		if c == EndOfInput {
			return nil
		}
		if !isBlank(c) {
			return r.ErrorAt(at, "scan:early-ctrl-z")
		}
		r.Advance(size, 1)
	}
}

func (r *Reader) balance(c rune) error {
	depth := len(r.brackets)
	switch {
	case c == ',' || c == ';':
	case closerOf(c) != 0 && depth == maxBracketDepth:
		return r.ErrorAt(r.Here(), "scan:too-deep", maxBracketDepth)
	case closerOf(c) != 0:
		r.brackets = append(r.brackets, bracket{c, r.Here()})
	case depth > 0 && closerOf(r.brackets[depth-1].opener) == c:
		r.brackets = r.brackets[:depth-1]
	default:
		return r.ErrorAt(r.Here(), "scan:unopened", c)
	}
	return nil
}

// finish checks the end of the input. A list left open was probably cut short.
func (r *Reader) finish() error {
	if err := r.Failure(); err != nil || len(r.brackets) == 0 {
		return err
	}
	open := r.brackets[len(r.brackets)-1]
	return r.ErrorAt(open.at, "scan:unclosed", open.opener, closerOf(open.opener))
}

// isBlank and isPunctuation take folded characters.
func isBlank(c rune) bool {
	return c == ' ' || c == '\n' || c == '\r' || c == text.EndMark
}

func isPunctuation(c rune) bool {
	switch c {
	case ',', ';', '[', ']', '(', ')', '{', '}':
		return true
	}
	return false
}

// closerOf returns the bracket that closes c, or 0 if c opens none.
func closerOf(c rune) rune {
	switch c {
	case '[':
		return ']'
	case '(':
		return ')'
	case '{':
		return '}'
	}
	return 0
}
