package page

import (
	"html"
	"regexp"
	"slices"
	"strings"
	"sync"
)

// The tags are scanned here because golang.org/x/net/html and goldmark each
// work at import time, which would slow every start by a fifth. Markdown also
// holds a bare "a<b", so only the names of HTML count as tags.
var tagPattern = sync.OnceValue(func() *regexp.Regexp {
	const names = `a|annotation|article|aside|b|blockquote|body|br|button|center|code|col|d[dlt]|del|details|div|em|font|footer|form|h[1-6r]|head|header|html|i|` +
		`iframe|img|input|kbd|label|li|link|main|math|meta|mjx-[a-z-]+|m[a-z]{1,9}|nav|nobr|noscript|[ou]l|option|p|path|pre|s|samp|script|section|select|semantics|` +
		`small|span|strong|style|su[bp]|summary|svg|t[dhrt]|table|tbody|textarea|thead|title|u|var|!doctype`
	return regexp.MustCompile(`(?is)^<(/?)(` + names + `)((?:\s+[a-z][\w:.-]*(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s"'<>]+))?)*)\s*(/?)>`)
})

// element is an open tag, with what it does to the text inside.
type element struct {
	name    string
	closing string
	hides   bool
	shows   bool // TeX, kept inside the hidden form of a formula
	maths   bool
}

// converter turns HTML into the Markdown that the rest of the package reads.
type converter struct {
	out        strings.Builder
	open       []element
	keepBreaks bool
}

func fromHTML(source string, keepBreaks bool) string {
	c := &converter{keepBreaks: keepBreaks}
	for source != "" {
		text, _, _ := strings.Cut(source, "<")
		c.text(html.UnescapeString(text))
		source = source[len(text):]
		if source != "" {
			source = c.tag(source)
		}
	}
	return c.out.String()
}

func (c *converter) within(test func(element) bool) bool { return slices.ContainsFunc(c.open, test) }

func (c *converter) inPre() bool { return c.within(func(e element) bool { return e.name == "pre" }) }

func (c *converter) write(text string) {
	if !c.within(func(e element) bool { return e.hides }) || c.within(func(e element) bool { return e.shows }) {
		c.out.WriteString(text)
	}
}

func (c *converter) text(text string) {
	if !c.keepBreaks && !c.inPre() {
		text = strings.ReplaceAll(text, "\n", " ")
	}
	c.write(text)
}

// tag takes the tag that source starts with, or else its "<".
func (c *converter) tag(source string) (rest string) {
	if strings.HasPrefix(source, "<!--") {
		_, rest, _ = strings.Cut(source, "-->")
		return rest
	}
	const longest, deepest = 4000, 200
	end := strings.IndexByte(source[:min(len(source), longest)], '>')
	if quotes := strings.Count(source[:end+1], `"`); quotes%2 == 1 {
		end = min(len(source), longest) - 1
	}
	match := tagPattern().FindStringSubmatch(source[:end+1])
	if match == nil {
		c.write("<")
		return source[1:]
	}
	name, attributes := strings.ToLower(match[2]), match[3]
	rest = source[len(match[0]):]
	switch {
	case match[1] != "":
		c.close(name)
	case name == "script" || name == "style":
		var body string
		body, rest, _ = strings.Cut(rest, "</"+match[2]+">")
		if strings.Contains(attributes, "math/tex") {
			c.write("$" + body + "$")
		}
	case name == "br" || name == "hr":
		c.write("\n")
	case match[4] == "" && len(c.open) < deepest && !slices.Contains([]string{"img", "input", "link", "meta", "col", "!doctype"}, name):
		c.start(name, attributes)
	}
	return rest
}

func (c *converter) start(name, attributes string) {
	has := func(marks ...string) bool {
		return slices.ContainsFunc(marks, func(mark string) bool { return strings.Contains(attributes, mark) })
	}
	e, opening := element{name: name}, ""
	switch {
	case name == "annotation":
		e.shows, opening, e.closing = !c.within(func(e element) bool { return e.name == "span" && e.closing == japanese }), "$", "$"
	case has("lang-ja"):
		e.hides, e.closing = true, japanese
	case slices.Contains([]string{"head", "nav", "footer", "button", "select", "textarea", "s", "del", "svg", "math", "mjx-math"}, name),
		name != "mjx-container" && has(`class="MathJax`, "katex-html", "btn-copy", "-copier", "display: none", `"display:none`):
		e.hides = true
	case name == "var" || has("tex-span"):
		e.maths = true
		if !c.within(func(e element) bool { return e.maths }) {
			opening, e.closing = "$", "$"
		}
	case name == "sub":
		opening, e.closing = "_{", "}"
	case name == "sup":
		opening, e.closing = "^{", "}"
	case name == "pre":
		opening, e.closing = "\n```\n", "\n```\n"
	case c.inPre():
		if name == "div" || name == "li" {
			e.closing = "\n"
		}
	case slices.Contains([]string{"code", "tt", "kbd", "samp"}, name) || has("tex-font-style-tt"):
		if !c.within(func(e element) bool { return e.closing == "`" }) {
			opening, e.closing = "`", "`"
		}
	case name == "li":
		opening, e.closing = "\n- ", "\n"
	case name == "td" || name == "th":
		e.closing = "\t"
	case name == "p" && c.within(func(e element) bool { return e.name == "li" }):
		e.closing = " "
	case slices.Contains([]string{"p", "div", "ul", "ol", "tr", "section", "blockquote", "center", "dd", "dt", "h1", "h2", "h3", "h4", "h5", "h6"}, name):
		opening, e.closing = "\n\n", "\n\n"
	}
	c.open = append(c.open, e)
	c.write(opening)
}

// japanese closes the half of an AtCoder page that is not read. Being hidden, it is never written.
const japanese = "ja"

func (c *converter) close(name string) {
	for i, e := range slices.Backward(c.open) {
		if e.name != name {
			continue
		}
		for len(c.open) > i {
			c.write(c.open[len(c.open)-1].closing)
			c.open = c.open[:len(c.open)-1]
		}
		return
	}
}
