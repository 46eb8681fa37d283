package report

import (
	"bytes"
	"encoding/csv"
	"fmt"
	"strconv"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// maxCell is how many letters of an input go in a cell. Excel takes 32767.
const maxCell = 1000

// sheet is a CSV for Excel, which takes it for UTF-8 only after a byte-order mark.
func (c Class) sheet(all []student, l msg.Locale) []byte {
	columns, groupOf := c.columns(), map[int]string{}
	for number, g := range c.groups() {
		for _, i := range g.members {
			groupOf[i] = strconv.Itoa(number + 1)
		}
	}
	head := strings.Split(l.Sprintf("class:sheet-columns"), "|")
	if len(columns) > 0 {
		head = append(head, l.Sprintf("class:sheet-passed"))
	}
	for _, k := range columns {
		head = append(head, asText(k.name.In(l)))
	}
	rows := [][]string{head}
	for i, e := range c.Entries {
		var verdict, score, cases, time, memory, input, passed string
		if e.Report != nil {
			verdict, passed = string(e.Verdict), strconv.Itoa(e.testsPassed())
			if e.Score != nil {
				score = fmt.Sprint(e.Score.Points)
			}
			if e.Verdict != judge.CE {
				cases, time, memory = strconv.Itoa(e.Cases), fmt.Sprint(e.MaxTime.Milliseconds()), fmt.Sprintf("%.1f", float64(e.MaxMemory)/(1<<20))
			}
			if e.Failure != nil {
				shown := e.Failure.ShownInput()
				input = string(bytes.TrimRight(shown[:min(len(shown), 4*maxCell+4)], "\n"))
			}
		}
		row := []string{asText(all[i].name), asText(e.Name), verdict, score, cases, time, memory, groupOf[i], asText(input), asText(e.summary(l))}
		if len(columns) > 0 {
			row = append(row, passed)
		}
		for _, k := range columns {
			row = append(row, strings.TrimPrefix(mark(k.results[i]), "-"))
		}
		rows = append(rows, row)
	}
	out := bytes.NewBufferString("\ufeff")
	w := csv.NewWriter(out)
	w.UseCRLF = true
	_ = w.WriteAll(rows) // to memory
	return out.Bytes()
}

// asText puts an apostrophe before whatever a spreadsheet would take for a
// formula, or change as it reads it: =1+1, 007, the date 3-12.
func asText(cell string) string {
	cell = norm.NFC.String(display.Escape(display.Clip(cell, maxCell)))
	plain := strings.TrimSpace(norm.NFKC.String(cell))
	if plain == "" {
		return cell
	}
	const exactDigits = 11 // a longer number is shown as 1.2E+11
	n, err := strconv.ParseUint(cell, 10, 64)
	isPlainNumber := err == nil && len(cell) <= exactDigits && strconv.FormatUint(n, 10) == cell
	hasWord := strings.ContainsFunc(plain, func(r rune) bool { return unicode.IsLetter(r) && r != 'e' && r != 'E' })
	// A line break keeps numbers from being read as one.
	looksNumeric := !hasWord && strings.ContainsAny(plain, "0123456789") && !strings.Contains(plain, "\n")
	if strings.ContainsAny(plain[:1], "=+-@'") || looksNumeric && !isPlainNumber {
		return "'" + cell
	}
	return cell
}
