package programmers

// The table of examples.

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/problem/call"
	"example.com/simpan/internal/text/msg"
)

// A table has a column for each parameter.
type table struct {
	names   []string
	rows    [][]call.Value
	results []string // as JSON, or empty
}

// findExamples returns the first table under a heading of examples, or else the
// last one of results in a statement that speaks of solution. at is its first line.
func findExamples(lines []string) (found *table, at int) {
	namesFunction := slices.ContainsFunc(lines, pattern(`\bsolution\b`).MatchString)
	for i, line := range lines {
		isHeaded := i > 0 && pattern(`^(입출력 ?예(제|시)?|예제 ?입출력)$`).MatchString(title(lines[i-1]))
		endsInResult := pattern(`(?i)[\t |](result|return|answer)[\s|]*$`).MatchString(line)
		if pairs := readPairs(lines[i:]); isHeaded && pairs != nil {
			return pairs, i
		}
		if !isHeaded && (!endsInResult || !namesFunction) {
			continue
		}
		// A copy may have lost its tabs.
		if t := readTable(lines[i:]); t != nil && (endsInResult || strings.ContainsAny(line, "\t|")) {
			if found, at = t, i; isHeaded {
				break
			}
		}
	}
	return found, at
}

// readPairs takes examples such as "입력: [1, 2]" and "출력: 3", which a few statements have in place of a table.
func readPairs(lines []string) (t *table) {
	for ; len(lines) > 1 && pattern(`^입력 ?: ?\[`).MatchString(lines[0]); lines = lines[2:] {
		_, input, _ := strings.Cut(lines[0], ":")
		_, output, _ := strings.Cut(lines[1], ":")
		row, ok := values([]string{strings.TrimSpace(input), strings.TrimSpace(output)}, false)
		if !ok {
			break
		}
		t = cmp.Or(t, &table{names: []string{"argument1"}})
		t.addRow(row)
	}
	return t
}

func (t *table) addRow(row []call.Value) {
	t.rows, t.results = append(t.rows, row[:len(t.names)]), append(t.results, string(call.Lines(row[len(t.names)])))
}

func readTable(lines []string) *table {
	header, first := cells(lines[0]), 0
	if len(header) > 2 && pattern(`^(?i:no\.?|#|번호|예제?|예시)$`).MatchString(header[0]) { // it numbers the examples
		header, first = header[1:], 1
	}
	if len(header) < 2 || !pattern(`[A-Za-z]`).MatchString(header[0]) || pattern(`(?i)^output`).MatchString(header[1]) {
		return nil
	}
	t := new(table)
	for i, cell := range header[:len(header)-1] {
		name := pattern(`[A-Za-z]\w*`).FindString(strings.ReplaceAll(cell, `\`, ""))
		if name == "" || slices.Contains(t.names, name) {
			name = fmt.Sprint("argument", i+1)
		}
		t.names = append(t.names, name)
	}
	for _, line := range lines[1:] {
		if strings.Trim(line, "|-: \t") == "" {
			continue
		}
		all := cells(line)
		row, ok := values(all[min(first, len(all)):], strings.ContainsAny(line, "\t|"))
		if !ok || len(row) != len(header) {
			break
		}
		t.addRow(row)
	}
	if len(t.rows) == 0 {
		return nil
	}
	return t
}

// cells parts a row at its tabs, or else its bars, or else its spaces, but not within quotes or brackets.
func cells(line string) (found []string) {
	parts := unicode.IsSpace
	if strings.Contains(line, "\t") {
		return pattern(` *\t *`).Split(line, -1)
	}
	if strings.HasPrefix(line, "|") || pattern(`^[^"]*\|`).MatchString(line) || strings.Contains(line, `" |`) {
		parts = func(r rune) bool { return r == '|' }
	}
	depth, quoted, from := 0, false, 0
	for i, r := range line + "\n" {
		switch {
		case i == len(line) || parts(r) && depth == 0 && !quoted:
			if cell := strings.TrimSpace(line[from:i]); cell != "" {
				found = append(found, strings.ReplaceAll(cell, `\|`, "|"))
			}
			from = i + len(string(r))
		case strings.ContainsRune(`"“”`, r):
			quoted = !quoted
		case r == '[' && !quoted:
			depth++
		case r == ']' && !quoted:
			depth--
		}
	}
	return found
}

// values reads a row. In one that is surely a table's, a word may lack its quotes.
func values(cells []string, isSure bool) (row []call.Value, ok bool) {
	for _, cell := range cells {
		if pattern(`^-?\d{1,3}(,\d{3})+$`).MatchString(cell) {
			cell = strings.ReplaceAll(cell, ",", "")
		}
		v, ok := call.ParseOne([]byte(cell))
		switch {
		case ok:
		case !isSure:
			return nil, false
		case len(cell) > 1 && cell[0] == '"' && cell[len(cell)-1] == '"':
			v = cell[1 : len(cell)-1]
		case !strings.HasPrefix(cell, "["):
			v = cell
		default:
			if v, ok = call.ParseOne(pattern(`[^\s,\[\]]([^,\[\]]*[^\s,\[\]])?`).ReplaceAll([]byte(cell), []byte(`"$0"`))); !ok {
				return nil, false
			}
		}
		row = append(row, v)
	}
	return row, true
}

// add takes the user's own samples, which are JSON.
func (t *table) add(samples []page.Sample) error {
	for i, sample := range samples {
		name := fmt.Sprint("--sample ", i+1)
		row, err := call.Parse([]byte(sample.Input), name)
		if err != nil {
			return err
		}
		if len(row) != len(t.names) {
			return msg.About(name, msg.New("function:arguments", len(row), "solution("+strings.Join(t.names, ", ")+")")).Err()
		}
		t.rows, t.results = append(t.rows, row), append(t.results, sample.Output)
	}
	return nil
}

func (t *table) samples() (samples []page.Sample) {
	for i, row := range t.rows {
		samples = append(samples, page.Sample{Input: string(call.Lines(row...)), Output: t.results[i]})
	}
	return samples
}
