package icpc

// A user's statement, as the LaTeX that the format wants. It must compile
// whatever it holds, so only what is sure to be sound is kept as mathematics.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/infer/page"
)

// mathCommands take no argument.
const mathCommands = `le leq ge geq ne neq lt gt leqq geqq times cdot div pm dots ldots cdots vdots infty in notin to sum prod min max log gcd
	bmod oplus lfloor rfloor lceil rceil mid sim approx equiv pi alpha beta ell quad`

func escapeTeX(text string) string {
	var out strings.Builder
	for _, r := range text {
		switch {
		case strings.ContainsRune("#$%&_{}", r):
			out.WriteString(`\` + string(r))
		case strings.ContainsRune(`\^~`, r):
			out.WriteString(map[rune]string{'\\': `\textbackslash{}`, '^': `\textasciicircum{}`, '~': `\textasciitilde{}`}[r])
		case unicode.IsControl(r):
			out.WriteByte(' ')
		case strings.ContainsRune("-<>`'[]", r): // which could join into one sign, or pass for an option
			out.WriteString("{" + string(r) + "}")
		default:
			out.WriteRune(r)
		}
	}
	return out.String()
}

// mathParser knows a small part of TeX's mathematics.
type mathParser struct{ tokens []string }

func (p *mathParser) take(wanted ...string) bool {
	found := len(p.tokens) > 0 && slices.Contains(wanted, p.tokens[0])
	if found {
		p.tokens = p.tokens[1:]
	}
	return found
}

// sequence reads atoms, each with at most one script of either kind.
func (p *mathParser) sequence() bool {
	for len(p.tokens) > 0 && p.tokens[0] != "}" {
		if !p.atom() {
			return false
		}
		for _, pair := range [][2]string{{"_", "^"}, {"^", "_"}} {
			if p.take(pair[0]) {
				if !p.script() || p.take(pair[1]) && !p.script() {
					return false
				}
				break
			}
		}
	}
	return true
}

func (p *mathParser) script() bool { return len(p.tokens) > 0 && p.tokens[0][0] != '\\' && p.atom() }

func (p *mathParser) group() bool { return p.take("{") && p.sequence() && p.take("}") }

func (p *mathParser) atom() bool {
	switch token := p.tokens[0]; {
	case token == "{":
		return p.group()
	case p.take(`\frac`):
		return p.group() && p.group() //nolint:staticcheck // each call reads one
	case p.take(`\sqrt`, `\mathrm`, `\mathit`, `\mathtt`, `\mathbf`):
		return p.group()
	case token[0] == '\\':
		return p.take(`\,`, `\;`, `\{`, `\}`, `\%`) || slices.Contains(strings.Fields(mathCommands), token[1:]) && p.take(token)
	default:
		return len(token) == 1 && !strings.ContainsAny(token, "#$%&_^}~'") && token[0] > ' ' && token[0] < 0x7f && p.take(token)
	}
}

// asMath returns a formula for LaTeX, or "" if it cannot be vouched for.
func asMath(formula string) string {
	formula = strings.NewReplacer("≤", `\le `, "≥", `\ge `, "≠", `\ne `, "×", `\times `, "⋅", `\cdot `, "·", `\cdot `, "…", `\ldots `, "−", "-", `\ `, `\;`).Replace(formula)
	p := mathParser{regexp.MustCompile(`\\[a-zA-Z]+|\\.|[^ ]`).FindAllString(formula, -1)}
	if len(p.tokens) == 0 || !p.sequence() || len(p.tokens) > 0 {
		return ""
	}
	// LaTeX lacks these two of MathJax's.
	signs := map[string]string{`\lt`: "<", `\gt`: ">"}
	return "$" + regexp.MustCompile(`\\[a-zA-Z]+`).ReplaceAllStringFunc(formula, func(command string) string {
		if sign, found := signs[command]; found {
			return sign
		}
		return command
	}) + "$"
}

// inlineTeX converts one line of Markdown or plain text.
func inlineTeX(line string, spans *regexp.Regexp) string {
	var out strings.Builder
	at := 0
	for _, span := range spans.FindAllStringIndex(line, -1) {
		whole := line[span[0]:span[1]]
		converted := escapeTeX(whole)
		switch {
		case whole[0] == '`':
			converted = `\texttt{` + escapeTeX(strings.Trim(whole, "`")) + "}"
		case whole[0] == '*':
			converted = `\textbf{` + inlineTeX(strings.Trim(whole, "*"), spans) + "}"
		case whole[0] != '$': // a script outside a formula, as from <sup>
			converted = cmp.Or(asMath("{}"+whole), converted)
		case asMath(strings.Trim(whole, "$")) != "":
			converted = asMath(strings.Trim(whole, "$")) + "{}"
		}
		out.WriteString(escapeTeX(line[at:span[0]]) + converted)
		at = span[1]
	}
	return out.String() + escapeTeX(line[at:])
}

// statementTeX keeps the lines of a statement as they are.
func statementTeX(statement string) string {
	// A price, as in "$5 and $6", is no formula: that has no digit or letter after its end.
	spans := regexp.MustCompile("`[^`]+`" + `|\B\*\*[^*\s](?:[^*]*[^*\s])?\*\*|\$+[^$]+\$+\B|[_^]\{[^{}]+\}`)
	var out strings.Builder
	inCode, inParagraph := false, false
	for line := range strings.Lines(statement) {
		line = strings.TrimSpace(line)
		heading := strings.TrimLeft(line, "#")
		converted := inlineTeX(line, spans)
		switch {
		case strings.HasPrefix(line, "```"):
			inCode = !inCode
			fallthrough
		case line == "":
			out.WriteString("\n\n")
			inParagraph = false
			continue
		case inCode && !strings.Contains(line, "$"):
			converted = `\texttt{` + escapeTeX(line) + "}"
		case !inCode && (heading != line && strings.HasPrefix(heading, " ") || !strings.ContainsAny(line, ":$") && page.IsHeading(line)):
			out.WriteString("\n\n\\section*{" + escapeTeX(strings.Trim(heading, " *")) + "}\n\n")
			inParagraph = false
			continue
		}
		if inParagraph {
			out.WriteString(" \\\\\n")
		}
		out.WriteString(`\mbox{}` + converted) // a line break needs a line, even if nothing on it prints
		inParagraph = true
	}
	return regexp.MustCompile(`\n{3,}`).ReplaceAllString(strings.TrimSpace(out.String()), "\n\n") + "\n"
}
