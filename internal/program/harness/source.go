package harness

// Just enough reading of a source, whose comments and strings have been blanked out.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
)

var pattern = lang.Pattern

const identifier = `[\pL_$][\pL\pN_$]*`

// enclosed returns what stands between the bracket that text begins with and its partner, and what follows.
func enclosed(text string) (inside, rest string) {
	depth := 0
	for i := range len(text) {
		switch text[i] {
		case '(', '[', '{':
			depth++
		case ')', ']', '}':
			if depth--; depth == 0 {
				return text[1:i], text[i+1:]
			}
		}
	}
	return text[min(1, len(text)):], ""
}

// splitAtCommas leaves those within brackets.
func splitAtCommas(text string) (parts []string) {
	depth, from := 0, 0
	for i := range len(text) + 1 {
		switch {
		case i == len(text) || text[i] == ',' && depth <= 0:
			if part := strings.TrimSpace(text[from:i]); part != "" {
				parts = append(parts, part)
			}
			from = i + 1
		case strings.IndexByte("([{<", text[i]) >= 0:
			depth++
		case strings.IndexByte(")]}>", text[i]) >= 0:
			depth--
		}
	}
	return parts
}

// A block is a pair of braces. Its head is what stands before it, since the last statement.
type block struct {
	head, body string
	before     string // all between the last block and this one
}

// blocks lists the outermost ones.
func blocks(text string) (found []block) {
	for rest, from := text, 0; ; {
		at := strings.IndexAny(rest, "({")
		if at < 0 {
			return found
		}
		before, isBlock := text[from:len(text)-len(rest)+at], rest[at] == '{'
		var inside string
		if inside, rest = enclosed(rest[at:]); isBlock {
			found = append(found, block{strings.TrimSpace(before[strings.LastIndexByte(before, ';')+1:]), inside, before})
			from = len(text) - len(rest)
		}
	}
}

// A definition is a function as a source has it.
type definition struct {
	name, parameters, result, body string
	isPublic                       bool
}

// definitionOf reads the head of a block in Java or C++, which is a result, a name and parameters.
func definitionOf(head, body string) (_ definition, isFunction bool) {
	match := pattern(`\A([^()=]*?[\s>\]&*])(` + identifier + `)\s*\(`).FindStringSubmatch(head)
	if match == nil || strings.TrimSpace(match[1]) == "" {
		return definition{}, false
	}
	parameters, _ := enclosed(head[len(match[0])-1:])
	return definition{name: match[2], parameters: parameters, result: match[1], body: body}, true
}

// chooseMethod returns solution, or else the one public method that no other calls.
func chooseMethod(methods []definition) (_ *definition, refusal msg.Message) {
	var roots []string
	for _, method := range methods {
		calls := func(other definition) bool {
			return other.name != method.name && other.name != "main" && slices.Contains(words(other.body), method.name)
		}
		switch {
		case method.name == usualName:
			return named(methods, usualName), refusal
		case method.isPublic && method.name != "main" && !slices.ContainsFunc(methods, calls) && !slices.Contains(roots, method.name):
			roots = append(roots, method.name)
		}
	}
	if len(roots) > 1 {
		refusal = msg.New("function:several-methods", msg.And(roots))
	}
	if len(roots) == 0 {
		return nil, refusal
	}
	return named(methods, roots[0]), refusal
}

// named prefers, of several with one name, a public one with the fewest parameters. The others will be its helpers.
func named(definitions []definition, name string) (found *definition) {
	for i, d := range definitions {
		switch {
		case d.name != name, found != nil && found.isPublic && !d.isPublic:
		case found == nil, d.isPublic && !found.isPublic, len(splitAtCommas(d.parameters)) <= len(splitAtCommas(found.parameters)):
			found = &definitions[i]
		}
	}
	return found
}

func words(text string) []string { return pattern(identifier).FindAllString(text, -1) }

func mentions(text, name string) (times int) {
	for _, word := range words(text) {
		if word == name {
			times++
		}
	}
	return times
}

// script tells from a script's source whether it calls f itself, and whether it reads its own input.
// reading matches code that does so, and readers the mere names of what could.
func (f *Function) script(code *lang.Code, d *definition, reading, readers string) {
	bare := string(code.Bare())
	f.Runs = mentions(bare, f.Name) > 1+mentions(d.body, f.Name)
	f.StandsAlone = pattern(reading).MatchString(bare) || f.Runs && pattern(readers).MatchString(bare) ||
		slices.ContainsFunc(code.Strings(), pattern(`\{.*(`+reading+`)`).MatchString) // as in an f-string
}
