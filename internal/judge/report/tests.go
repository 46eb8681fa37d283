package report

// The table of programs by tests.

import (
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	testsPerTable = 16
	// Of more than manyTests, those that every program passed are only counted.
	manyTests = 2 * testsPerTable
)

// A column is one test, and how each entry did on it. A result is nil where it did not run.
type column struct {
	number  int
	name    msg.Message
	results []*judge.TestResult
}

// columns tells tests of one name apart by their order.
func (c Class) columns() (columns []column) {
	places := map[string][]int{}
	for i, e := range c.Entries {
		if e.Report == nil {
			continue
		}
		met := map[string]int{}
		for j, test := range e.Tests {
			name := test.Name.String()
			if met[name] == len(places[name]) {
				places[name] = append(places[name], len(columns))
				columns = append(columns, column{len(columns) + 1, test.Name, make([]*judge.TestResult, len(c.Entries))})
			}
			columns[places[name][met[name]]].results[i] = &e.Tests[j]
			met[name]++
		}
	}
	return columns
}

func (k column) failures() (n int) {
	for _, result := range k.results {
		if result != nil && result.Verdict != judge.AC {
			n++
		}
	}
	return n
}

// mark is a cell of the table.
func mark(result *judge.TestResult) string {
	switch {
	case result == nil:
		return "-"
	case result.Verdict == judge.AC && !result.Checked:
		return unchecked
	}
	return string(result.Verdict)
}

const unchecked = "?"

func (e Entry) testsPassed() (n int) {
	for _, test := range e.Tests {
		if mark(&test) == string(judge.AC) {
			n++
		}
	}
	return n
}

func (p *page) paintMark(cell string) string {
	if cell == "-" || cell == unchecked {
		return cell
	}
	return p.verdict(judge.Verdict(cell))
}

// worthShowing also says what was left out, and what a mark means.
func worthShowing(columns []column) (shown []column, remarks []msg.Message) {
	has := func(k column, wanted string) bool {
		return slices.ContainsFunc(k.results, func(result *judge.TestResult) bool { return mark(result) == wanted })
	}
	shown = slices.DeleteFunc(slices.Clone(columns), func(k column) bool {
		return len(columns) > manyTests && k.failures() == 0 && !has(k, unchecked)
	})
	if len(shown) < len(columns) {
		remarks = append(remarks, msg.New("class:not-listed", len(columns)-len(shown)))
	}
	if slices.ContainsFunc(shown, func(k column) bool { return has(k, unchecked) }) {
		remarks = append(remarks, msg.New("class:unchecked", unchecked))
	}
	return shown, remarks
}

// grid has a row for each program, and beneath it the tests' names.
func (c Class) grid(p *page) {
	columns := c.columns()
	if len(columns) == 0 {
		return
	}
	shown, remarks := worthShowing(columns)
	var body strings.Builder
	names := [][]string{strings.Split(p.Locale.Sprintf("class:legend-columns"), "|")}
	for part := range slices.Chunk(shown, testsPerTable) {
		rows := [][]string{strings.Split(p.Locale.Sprintf("class:grid-columns"), "|")}
		for _, k := range part {
			rows[0] = append(rows[0], strconv.Itoa(k.number))
			names = append(names, []string{strconv.Itoa(k.number), strconv.Itoa(k.failures()), k.name.In(p.Locale)})
		}
		for i, e := range c.Entries {
			row := []string{e.Name, "-"}
			if e.Report != nil {
				row[1] = strconv.Itoa(e.testsPassed()) + "/" + strconv.Itoa(len(columns))
			}
			for _, k := range part {
				row = append(row, mark(k.results[i]))
			}
			rows = append(rows, row)
		}
		body.WriteString(p.indentedTable(rows, func(column int) bool { return column > 1 }) + "\n")
	}
	if len(shown) > 0 {
		body.WriteString(p.indentedTable(names, func(int) bool { return false }))
	}
	p.section(msg.New("class:tests"), body.String()+indented(msg.Join("\n", remarks...).In(p.Locale)))
}

// tests is the table for one program, with a row for each test.
func (p *page) tests(e Entry) {
	if len(e.Tests) == 0 {
		return
	}
	shown, remarks := worthShowing(Class{Entries: []Entry{e}}.columns())
	rows := [][]string{strings.Split(p.Locale.Sprintf("class:test-columns"), "|")}
	for _, k := range shown {
		result := k.results[0]
		rows = append(rows, []string{strconv.Itoa(k.number), mark(result), msg.Duration(result.Time).In(p.Locale), k.name.In(p.Locale)})
	}
	body := indented(msg.Join("\n", remarks...).In(p.Locale))
	if len(shown) > 0 {
		body = p.indentedTable(rows, func(column int) bool { return column == 1 }) + body
	}
	p.section(msg.New("class:tests-passed", e.testsPassed(), len(e.Tests)), body)
}

func (p *page) indentedTable(rows [][]string, holdsMarks func(column int) bool) string {
	for _, row := range rows {
		row[0] = "    " + row[0]
	}
	return display.Table(rows, func(row, column int, cell string) string {
		if row > 0 && holdsMarks(column) {
			return p.paintMark(cell)
		}
		return cell
	})
}
