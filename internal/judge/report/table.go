package report

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// The table's columns that are treated apart.
const (
	verdictColumn = 1
	scoreColumn   = 2
	maxSummary    = 100
)

func (e Entry) row(l msg.Locale) []string {
	row := []string{e.Name, "-", "", "-", "-", "-", display.Clip(e.summary(l), maxSummary)}
	if e.Report == nil {
		return row
	}
	row[verdictColumn] = cmp.Or(string(e.Verdict), "-")
	if e.Score != nil {
		row[scoreColumn] = fmt.Sprintf("%g/%g", e.Score.Points, e.Score.Max)
	}
	if e.Verdict != judge.CE {
		copy(row[scoreColumn+1:], []string{fmt.Sprint(e.Cases), msg.Duration(e.MaxTime).In(l), msg.Bytes(e.MaxMemory).In(l)})
	}
	return row
}

// rows begin with the columns' names.
func (c Class) rows(l msg.Locale) [][]string {
	rows, scored := [][]string{strings.Split(l.Sprintf("report:columns"), "|")}, false
	for _, e := range c.Entries {
		rows, scored = append(rows, e.row(l)), scored || e.Report != nil && e.Score != nil
	}
	if !scored {
		for i, row := range rows {
			rows[i] = slices.Delete(row, scoreColumn, scoreColumn+1)
		}
	}
	return rows
}

// table has a row for each program.
func (c Class) table(style Style) string {
	p, accepted := &page{Style: style}, c.accepted()
	p.WriteString(display.Table(c.rows(p.Locale), func(row, column int, cell string) string {
		switch {
		case row == 0:
			return p.paint("1", cell)
		case column == verdictColumn:
			return p.verdict(judge.Verdict(cell))
		}
		return cell
	}))
	c.grid(p)
	c.sharedFailures(p)
	p.line("")
	p.linef("report:accepted", accepted, len(c.Entries))
	p.linef("report:problem", c.Problem)
	p.linef("report:seed", c.Seed)
	c.sayRemarks(p)
	for _, e := range c.Entries {
		if e.Saved != "" {
			p.linef("report:saved", msg.About(e.Name, e.Saved))
		}
	}
	if accepted < len(c.Entries) && c.Written == "" {
		p.linef("report:note", msg.New("report:judge-alone", c.Seed))
	}
	return p.String()
}

func (c Class) sayRemarks(p *page) {
	for _, warning := range c.remarks(p, Entry.tableWarnings) {
		p.linef("report:warning", warning)
	}
	for _, note := range c.remarks(p, Entry.tableNotes) {
		p.linef("report:note", note)
	}
}

// tableWarnings has the hazards too, which the table has no other place for.
func (e Entry) tableWarnings() []msg.Message {
	warnings := slices.Clone(e.Warnings)
	for _, hazard := range e.Hazards {
		warnings = append(warnings, hazard.Message)
	}
	return warnings
}

// tableNotes leaves out those about a failing input, which the table does not show.
func (e Entry) tableNotes() []msg.Message {
	if e.Failure != nil {
		return nil
	}
	return e.Notes
}

// remarks returns each sentence once, with whom it concerns unless that is everyone.
func (c Class) remarks(p *page, of func(Entry) []msg.Message) (sentences []string) {
	whom, ran := map[string][]string{}, 0
	for _, e := range c.Entries {
		if e.Report == nil || e.Verdict == judge.CE {
			continue
		}
		ran++
		for _, remark := range of(e) {
			sentence := p.sentence(remark)
			if whom[sentence] == nil {
				sentences = append(sentences, sentence)
			}
			whom[sentence] = append(whom[sentence], e.Name)
		}
	}
	for i, sentence := range sentences {
		if names := whom[sentence]; len(names) < ran {
			sentences[i] = msg.About(msg.And(names), sentence).In(p.Locale)
		}
	}
	return sentences
}
