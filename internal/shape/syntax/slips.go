package syntax

// Statements write limits in ways that are legal here but mean something else.
// Each is refused, since testing on the wrong inputs would go unnoticed.

import (
	"regexp"
	"strings"
)

// refuseThousands looks at the comma after a field, as in 1..200,000.
func (p *parser) refuseThousands() {
	grouped := p.peek() == ',' && p.offset > 0 && isDigit(p.text[p.offset-1]) && !isDigit(p.ahead(4))
	if grouped && isDigit(p.ahead(1)) && isDigit(p.ahead(2)) && isDigit(p.ahead(3)) {
		p.fail(p.at, "syntax:thousands")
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
}
