package shrink

import (
	"slices"
	"strconv"

	"example.com/simpan/internal/shrink/search"
	"example.com/simpan/internal/text/token"
)

// caseRule gives the length of a test case from its first line: a fixed number
// of lines, plus the numbers in some columns of that line.
type caseRule struct {
	lines   int
	columns []int
}

func caseRules() []caseRule {
	var rules []caseRule
	for _, columns := range [][]int{nil, {0}, {1}, {2}, {0, 1}, {0, 0}, {1, 2}, {0, 2}} {
		for lines := range 7 {
			rules = append(rules, caseRule{lines, columns})
		}
	}
	return rules
}

// split returns the cases that rows fall into, or nil if they do not.
func (rule caseRule) split(rows []token.Row) [][]token.Row {
	var cases [][]token.Row
	for width := len(rows[0]); len(rows) > 0; {
		length := rule.lines
		for _, column := range rule.columns {
			if column >= len(rows[0]) {
				return nil
			}
			count, ok := token.Int(rows[0][column])
			if !ok || count < 0 || count > int64(len(rows)) {
				return nil
			}
			length += int(count)
		}
		if length < 1 || length > len(rows) || length > 1 && len(rows[0]) != width {
			return nil
		}
		cases, rows = append(cases, rows[:length]), rows[length:]
	}
	return cases
}

// dropCases finds test cases after their count, before a closing line, or
// running to the end, and drops whole ones.
func dropCases(g *Gate) {
	rows := token.Rows(g.Current())
	if len(rows) < 3 {
		return
	}
	count, counted := int64(0), false
	if len(rows[0]) == 1 {
		count, counted = token.Int(rows[0][0])
	}
	before := g.gains
	for _, rule := range caseRules() {
		if cases := rule.split(rows[1:]); counted && int64(len(cases)) == count && len(cases) < len(rows)-1 {
			cutCases(g, cases, func(left int) []token.Row { return []token.Row{{strconv.Itoa(left)}} }, nil)
		}
		for end := len(rows); end >= len(rows)-1 && g.gains == before; end-- {
			if cases := rule.split(rows[:end]); len(cases) < end && (rule.columns != nil || rule.lines <= 3 && !counted) {
				cutCases(g, cases, func(int) []token.Row { return nil }, rows[end:])
			}
		}
		if g.gains != before {
			return
		}
	}
}

func cutCases(g *Gate, cases [][]token.Row, header func(left int) []token.Row, footer []token.Row) {
	search.CutSlice(g.ctx, cases, func(rest [][]token.Row) bool {
		return len(rest) > 0 && g.Offer(token.Join(slices.Concat(header(len(rest)), slices.Concat(rest...), footer)))
	})
}
