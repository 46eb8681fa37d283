package syntax

import (
	"regexp"
	"slices"
	"strings"
)

// marks parses the example after "like". It shows two elements of the list
// before it, or else one number for each of the single fields before it.
func (p *parser) marks() {
	at := p.start().at
	if !isQuote(p.peek()) {
		p.failHere("expected:example", p.found())
		return
	}
	example, digits := p.quotation(), regexp.MustCompile(`[0-9]+`)
	numbers, signs := digits.FindAllString(example, -1), digits.Split(example, -1)
	if p.err != nil {
		return
	}
	line, final := p.block.Body, len(signs)-1
	if n := line[len(line)-1]; n.Count != nil {
		if len(numbers) != 2 {
			p.fail(at, "syntax:list-example")
			return
		}
		n.Marks = Marks{Open: signs[0], Between: signs[1], Close: signs[2], Width: width(numbers[0])}
	} else {
		fields := line[max(0, len(line)-len(numbers)):]
		unfit := func(n *Node) bool { return n.Kind != Field || n.Count != nil || n.EndsLine || n.Marks != Marks{} }
		if len(numbers) == 0 || len(fields) < len(numbers) || slices.ContainsFunc(fields, unfit) {
			p.fail(at, "syntax:fields-example")
			return
		}
		for i, field := range fields {
			field.Marks = Marks{Open: signs[i], Joined: i > 0, Width: width(numbers[i])}
		}
		n.Marks.Close = signs[final]
	}
	if strings.HasPrefix(signs[0], " ") || strings.HasSuffix(signs[final], " ") {
		p.fail(at, "syntax:example-spaces")
	}
	p.tree.Marked = true
}

// width takes 007 to ask for three digits.
func width(number string) int {
	if number[0] != '0' {
		return 0
	}
	return len(number)
}

// findStops tells the fields of a line which signs end their values, and
// refuses a field whose values could hold one.
func (p *parser) findStops(line []*Node) {
	var stops []byte
	for _, n := range line {
		after := []string{n.Marks.Between, n.Marks.Close}
		if n.Marks.Joined {
			after = append(after, n.Marks.Open)
		}
		for _, mark := range after {
			if mark != "" && mark[0] != ' ' {
				stops = append(stops, mark[0])
			}
		}
	}
	signs := ascending(stops)
	for _, n := range line {
		n.Marks.Stops = signs
		letters := n.Alphabet
		if n.Places > 0 {
			letters += "."
		}
		if i := strings.IndexAny(letters, signs); i >= 0 {
			p.fail(n.At, "syntax:mark-in-value", letters[i])
		}
	}
}
