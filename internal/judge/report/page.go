package report

import (
	"cmp"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Style says how text is worded, and whether it may be decorated.
type Style struct {
	Locale msg.Locale
	Colour bool
}

// page is a text for a terminal. It escapes whatever may hold the user's text.
type page struct {
	strings.Builder
	Style
	// asHTML makes it part of a web page instead.
	asHTML bool
}

func (p *page) paint(code, text string) string {
	if !p.Colour {
		return text
	}
	return "\x1b[" + code + "m" + text + "\x1b[0m"
}

func (p *page) verdict(v judge.Verdict) string {
	if v == judge.AC {
		return p.paint("1;32", string(v))
	}
	return p.paint("1;31", string(v))
}

func (p *page) line(text string) {
	if p.asHTML {
		p.WriteString(inHTML(text) + "<br>\n")
		return
	}
	p.WriteString(display.Escape(text) + "\n")
}

func (p *page) linef(id msg.ID, args ...any) { p.line(p.Locale.Sprintf(id, args...)) }

// section takes a body that is indented and escaped already.
func (p *page) section(title msg.Message, body string) {
	body = cmp.Or(body, indented(p.Locale.Sprintf("report:nothing")))
	if p.asHTML {
		p.htmlSection(title, body)
		return
	}
	p.WriteString("\n" + p.paint("1", display.Escape(title.In(p.Locale))) + "\n" + body)
}

// excerpt is a section that shows somebody's text, with a caret at mark unless that is -1.
func (p *page) excerpt(title msg.Message, text []byte, mark int) {
	body := ""
	if len(text) > 0 {
		body = display.MarkedExcerpt(text, mark).In(p.Locale) + "\n"
	}
	p.section(title, body)
}

func indented(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		out.WriteString(strings.TrimRight("    "+display.Escape(strings.TrimRight(line, "\r\n")), " ") + "\n")
	}
	return out.String()
}

// sentence ends a clause. Its first word may be a file name, so only those
// that simpan itself begins with get a capital.
func (p *page) sentence(m msg.Message) string {
	clause := m.In(p.Locale)
	for _, opening := range []string{"the ", "line ", "move ", "it ", "not ", "these "} {
		if strings.HasPrefix(clause, opening) {
			clause = strings.ToUpper(clause[:1]) + clause[1:]
		}
	}
	return strings.TrimSuffix(clause, ".") + "."
}
