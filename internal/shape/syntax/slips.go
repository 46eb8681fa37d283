package syntax

// Statements write limits in ways that are legal here but mean something else.
// Each is refused, since testing on the wrong inputs would go unnoticed.

import (
	"regexp"
	"slices"
	"strings"

	"example.com/simpan/internal/text/display"
)

// atThousands reports whether a sign that groups digits comes next, as in 200,000.
func (p *parser) atThousands() bool {
	grouped := strings.ContainsRune(",'", p.peek()) && p.offset > 0 && isDigit(p.text[p.offset-1]) && !isDigit(p.ahead(4))
	return grouped && isDigit(p.ahead(1)) && isDigit(p.ahead(2)) && isDigit(p.ahead(3))
}

// refuseThousands looks at what follows a number, as in 1..200,000 or 1..200 000.
func (p *parser) refuseThousands() {
	if p.atThousands() {
		p.fail(p.at, "syntax:thousands")
	}
	if next := p.token(); len(next) == 3 && strings.Trim(next, "0123456789") == "" && p.offset > 1 && isDigit(p.text[p.offset-2]) {
		p.fail(p.at, "syntax:spaced-number")
	}
}

// refuseRangeSign looks at what follows a range's first end, as in 2~1000, and
// shows the range as it should be.
func (p *parser) refuseRangeSign(from mark) {
	sign, at := p.token(), p.mark
	if sign == ".." && p.ahead(2) == '.' {
		sign = "..."
	}
	if !slices.Contains([]string{"~", "∼", "〜", "…", "⋯", "...", ".", ":", "to"}, sign) {
		return
	}
	lo := p.since(from)
	for range sign {
		p.next()
	}
	second := p.start()
	p.sum()
	hi := p.since(second)
	if sign == ":" && (p.err != nil || p.token() == "..") { // a count whose bracket is missing
		p.mark, p.err = at, nil
		return
	}
	if p.err != nil {
		p.err, lo, hi = nil, "1", "100"
	}
	p.fail(at.at, "syntax:range-sign", display.Quote(sign), lo+".."+hi)
}

// refuseSign looks for the signs of print and of other languages, as in 2×10⁵.
func (p *parser) refuseSign() {
	for _, pair := range [][2]string{{"×·⋅∙", "*"}, {"÷", "/"}, {"⁰¹²³⁴⁵⁶⁷⁸⁹*", "^"}, {"≤≦", "<="}, {"≥≧", ">="}, {"≠", "!="}} {
		if strings.ContainsRune(pair[0], p.peek()) {
			p.failHere("syntax:sign", p.found(), pair[1])
		}
	}
}

// refuseInequality looks at what follows a name or a value, as in n <= 100.
func (p *parser) refuseInequality() {
	if strings.ContainsRune("<>≤≦≥≧", p.peek()) {
		p.failHere("syntax:inequality")
	}
}

// refuseInterval looks at an alphabet that has just ended, as in [1, 100].
func (p *parser) refuseInterval(from mark) {
	text := string(p.text[from.offset:p.offset])
	if strings.ContainsAny(text, ",.-") && len(text) > len("[0-9]") && text[1] <= '9' &&
		regexp.MustCompile(`^\[-?\d[\de^]*( *\.\. *-?[\w^]+|, +-?[\w^]+|[,-]\d[\de^]*\d)\]$`).MatchString(text) {
		p.fail(from.at, "syntax:interval", text)
	}
}

// refuseDash looks at a single value that has just ended, as in 1-100.
func (p *parser) refuseDash(from mark, value *Expr) {
	if value.Op == Number && value.Number < 0 && isDigit(p.text[from.offset]) && strings.Count(p.since(from), "-") == 1 {
		p.fail(from.at, "syntax:dash", p.since(from))
	}
	if value.Op == Subtract && value.Args[1].Op == Name && strings.HasPrefix(p.since(from), "1-") && passesOne(value.Args[1].Node) {
		p.warn(from.at, "syntax:dash", p.since(from))
	}
}

// passesOne tells a count, for which 1-n is a slip, from a bit.
func passesOne(n *Node) bool {
	return slices.ContainsFunc(n.Ranges, func(r Range) bool { return r.Hi.Op != Number || r.Hi.Number > 1 })
}
