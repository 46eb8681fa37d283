package report

// The pages of a coach's folder. Each is one file with no script, and loads nothing.

import (
	_ "embed" // for the style sheet
	"encoding/base64"
	"fmt"
	"html"
	"net/url"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

//go:embed pages.css
var styleSheet string

// maxAttached is the longest input that a page holds whole.
const maxAttached = 16 << 20

func inHTML(text string) string { return html.EscapeString(display.Escape(text)) }

// newHTML begins a page. mark goes beside simpan's own.
func newHTML(title, mark string, l msg.Locale) *page {
	p := &page{Style: Style{Locale: l}, asHTML: true}
	fmt.Fprintf(p, `<!doctype html>
%s%s
<html lang="%s">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>%s</title>
<style>
%s</style>
<h1>%[4]s</h1>
`, outfile.Mark, mark, l, inHTML(title), styleSheet)
	return p
}

func (p *page) htmlSection(title msg.Message, body string) {
	fmt.Fprintf(p, "<h2>%s</h2>\n<pre>\n", inHTML(title.In(p.Locale)))
	for line := range strings.Lines(body) {
		p.WriteString(html.EscapeString(strings.TrimPrefix(line, "    ")))
	}
	p.WriteString("</pre>\n")
}

func markClass(mark string) string {
	switch mark {
	case string(judge.AC):
		return "passed"
	case "-", unchecked:
		return "unknown"
	}
	return "failed"
}

// studentPage names no other student.
func (e Entry) studentPage(s student, problem msg.Message, l msg.Locale) []byte {
	p := newHTML(s.name, "", l)
	if e.Report == nil {
		p.line(p.sentence(msg.Verbatim(e.summary(l))))
		p.linef("report:problem", problem)
		return []byte(p.String())
	}
	fmt.Fprintf(p, "<main class=%q>\n", markClass(string(e.Verdict)))
	p.findings(e)
	p.WriteString("</main>\n")
	if f := e.Failure; f != nil && display.Cuts(f.ShownInput()) && len(f.ShownInput()) <= maxAttached {
		fmt.Fprintf(p, "<p><a download=\"input.txt\" href=\"data:text/plain;base64,%s\">%s</a></p>\n",
			base64.StdEncoding.EncodeToString(f.ShownInput()), inHTML(l.Sprintf("class:whole-input")))
	}
	p.WriteString("<footer>\n")
	p.facts(e)
	p.WriteString("</footer>\n")
	return []byte(p.String())
}

func (c Class) indexPage(all []student, sheetMark string, l msg.Locale) []byte {
	p := newHTML(c.Problem.In(l), sheetMark, l)
	link := func(i int) string {
		return fmt.Sprintf(`<a href="%s">%s</a>`, html.EscapeString((&url.URL{Path: all[i].page}).EscapedPath()), inHTML(all[i].name))
	}
	p.linef("report:accepted", c.accepted(), len(c.Entries))
	p.linef("report:seed", c.Seed)
	fmt.Fprintf(p, "<a href=%q>%[1]s</a>\n", sheetFile)

	rows, columns := c.rows(l), c.columns()
	columns, remarks := worthShowing(columns)
	why := len(rows[0]) - 1
	p.WriteString("<div class=\"wide\"><table>\n<tr>")
	for _, k := range columns {
		rows[0] = append(rows[0], k.name.In(l))
	}
	for _, cell := range rows[0] {
		fmt.Fprintf(p, "<th>%s</th>", inHTML(cell))
	}
	for i, row := range rows[1:] {
		fmt.Fprintf(p, "</tr>\n<tr><td>%s</td>", link(i))
		for _, k := range columns {
			row = append(row, mark(k.results[i]))
		}
		for column, cell := range row {
			switch {
			case column == verdictColumn || column > why:
				fmt.Fprintf(p, "<td class=%q>%s</td>", markClass(cell), inHTML(cell))
			case column == why:
				fmt.Fprintf(p, "<td class=\"why\">%s</td>", inHTML(cell))
			case column > 0:
				fmt.Fprintf(p, "<td>%s</td>", inHTML(cell))
			}
		}
	}
	p.WriteString("</tr>\n</table></div>\n")
	for _, remark := range remarks {
		p.line(remark.In(l))
	}

	for number, g := range c.groups() {
		p.excerpt(msg.New("class:group", number+1, msg.New("class:students", len(g.members))), g.input, -1)
		p.WriteString("<ul>\n")
		for _, i := range g.members {
			f := c.Entries[i].Failure
			fmt.Fprintf(p, "<li>%s: %s, %s</li>\n", link(i), f.Verdict, inHTML(display.Clip(f.Reason.In(l), maxSummary)))
		}
		p.WriteString("</ul>\n")
	}
	p.WriteString("<footer>\n")
	c.sayRemarks(p)
	p.WriteString("</footer>\n")
	return []byte(p.String())
}
