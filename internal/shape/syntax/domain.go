package syntax

import (
	"slices"
	"strings"
)

// domain parses the values of a field: ranges and patterns, parted by "|".
func (p *parser) domain(n *Node) {
	from := p.start()
	if p.peek() == '{' {
		p.failHere("syntax:set")
	}
	for more := true; more; more = p.take("|") {
		p.skipLines()
		if p.atPattern() {
			n.Patterns = append(n.Patterns, p.pattern(n))
			continue
		}
		r := p.numberRange()
		p.refuseInequality()
		n.Ranges = append(n.Ranges, r)
		n.Places = max(n.Places, r.Lo.Places, r.Hi.Places)
	}
	for i, r := range n.Ranges {
		n.Ranges[i] = Range{p.settle(p.scaled(r.Lo, n.Places)), p.settle(p.scaled(r.Hi, n.Places))}
	}
	n.Domain, n.Alphabet = p.since(from), alphabetOf(n.Patterns)
	if p.token() == "or" {
		p.failHere("syntax:set")
	}
}

func (p *parser) numberRange() Range {
	from := p.start()
	lo := p.bound()
	if p.ahead(1) == '0' { // {1,100} is a regular expression's range
		p.refuseThousands()
	}
	p.refuseRangeSign(from)
	if !p.take("..") {
		p.refuseDash(from, lo)
		return Range{lo, lo}
	}
	hi := p.bound()
	p.refuseThousands()
	p.refuseSign()
	places := max(lo.Places, hi.Places)
	if a, b := p.scaled(lo, places), p.scaled(hi, places); a.Op == Number && b.Op == Number && a.Number > b.Number {
		p.fail(from.at, "syntax:empty-range", p.since(from))
	}
	return Range{lo, hi}
}

func (p *parser) bound() *Expr {
	e := p.settle(p.sum())
	p.require(e, numbers|truths)
	p.requireSingle(e)
	return e
}

func (p *parser) wholeRange() *Range {
	r := p.numberRange()
	p.requireWhole(r.Lo)
	p.requireWhole(r.Hi)
	if r.Lo.Op == Number && r.Lo.Number < 0 {
		p.fail(r.Lo.At, "syntax:negative-count", r.Lo.Number)
	}
	return &r
}

// atPattern looks past opening parentheses, which arithmetic has too.
func (p *parser) atPattern() bool {
	before := p.mark
	defer func() { p.mark = before }()
	for p.peek() == '(' {
		p.next()
	}
	return p.peek() == '[' || isQuote(p.peek())
}

func (p *parser) pattern(n *Node) Pattern {
	defer p.nest()()
	var pattern Pattern
	for p.atPattern() {
		var piece Piece
		switch {
		case p.peek() == '[':
			piece.Letters = p.alphabet()
		case p.take("("):
			for more := true; more; more = p.take("|") {
				piece.Options = append(piece.Options, p.pattern(n))
			}
			p.need(")", "expected:close-group", p.found())
		default:
			piece.Options = []Pattern{spell(p.quotation())}
		}
		if p.take("{") {
			piece.Count = p.wholeRange()
			if p.take("as") {
				n.LetterName = p.newName("expected:position-name", p.found())
			}
			p.need("}", "expected:close-repeats", p.found())
		}
		if strings.ContainsRune("+*?", p.peek()) {
			p.failHere("expected:repeats", p.found())
		}
		pattern = append(pattern, piece)
	}
	if len(pattern) == 0 {
		p.failHere("expected:pattern", p.found())
	}
	return pattern
}

func (p *parser) alphabet() string {
	start := p.mark
	p.next()
	var letters []byte
	for p.err == nil && p.ahead(0) != ']' {
		from := p.at
		first := p.letter(']')
		last := first
		if p.ahead(0) == '-' && p.ahead(1) != ']' {
			p.next()
			last = p.letter(']')
		}
		if last < first {
			p.fail(from, "syntax:empty-letter-range", first, last)
		}
		for c := int(first); c <= int(last); c++ {
			letters = append(letters, byte(c))
		}
	}
	p.next()
	if len(letters) == 0 {
		p.fail(start.at, "syntax:empty-alphabet")
	}
	p.refuseInterval(start)
	p.warnOfAlphabet(start)
	return ascending(letters)
}

func ascending(letters []byte) string {
	slices.Sort(letters)
	return string(slices.Compact(letters))
}

func spell(text string) Pattern {
	pattern := make(Pattern, len(text))
	for i := range pattern {
		pattern[i].Letters = text[i : i+1]
	}
	return pattern
}

func eachPiece(patterns []Pattern, visit func(Piece)) {
	for _, pattern := range patterns {
		for _, piece := range pattern {
			visit(piece)
			eachPiece(piece.Options, visit)
		}
	}
}

func alphabetOf(patterns []Pattern) string {
	var letters []byte
	eachPiece(patterns, func(piece Piece) { letters = append(letters, piece.Letters...) })
	return ascending(letters)
}

// Spaced reports whether the field's words may hold spaces, and so fill the
// rest of their line.
func (n *Node) Spaced() bool { return strings.HasPrefix(n.Alphabet, " ") }

// Indented reports whether the field's words may start with a space, which is
// so only where a pattern spells one out as its first piece.
func (n *Node) Indented() bool {
	return n.Spaced() && slices.ContainsFunc(n.Patterns, spaceAt(firstPiece))
}

// Padded is Indented for the end of a word.
func (n *Node) Padded() bool {
	return n.Spaced() && slices.ContainsFunc(n.Patterns, spaceAt(lastPiece))
}

func firstPiece(pattern Pattern) Piece { return pattern[0] }
func lastPiece(pattern Pattern) Piece  { return pattern[len(pattern)-1] }

// spaceAt returns a test of whether one end of a pattern is a space and nothing else.
func spaceAt(end func(Pattern) Piece) func(Pattern) bool {
	return func(pattern Pattern) bool {
		piece := end(pattern)
		if piece.Options == nil {
			return piece.Letters == " "
		}
		// A group that is repeated, as in ([a-z] " "){1..9}, only parts words.
		alone := piece.Count == nil || alphabetOf(piece.Options) == " "
		return alone && !slices.ContainsFunc(piece.Options, func(option Pattern) bool { return !spaceAt(end)(option) })
	}
}

// AllCounts returns n's own count and those in its patterns.
func (n *Node) AllCounts() []Range {
	var counts []Range
	if n.Count != nil {
		counts = append(counts, *n.Count)
	}
	eachPiece(n.Patterns, func(piece Piece) {
		if piece.Count != nil {
			counts = append(counts, *piece.Count)
		}
	})
	return counts
}
