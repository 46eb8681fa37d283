package harness

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

// javaScriptTypes are those of the comment that LeetCode puts above a function.
func javaScriptTypes() grammar {
	return grammar{
		lists: []string{`^(.*)\[\]$`, `^Array\.?<(.*)>$`},
		scalar: among(map[string]Type{
			"|*|any|Array|array": {}, "number|Number": {Kind: Real}, "boolean|Boolean": {Kind: Boolean},
			"character": {Kind: Letter}, "string|String": {Kind: String},
		}),
	}
}

func findJavaScript(code *lang.Code) *Function {
	bare := string(code.Bare())
	f := &Function{wrap: wrapJavaScript}
	var d *definition
	definitions := javaScriptDefinitions(bare)
	for _, own := range definitions {
		if own.name == usualName { // the last stands
			d = &own
		}
	}
	class := pattern(`\bclass\s+Solution\s*\{`).FindStringIndex(bare)
	switch {
	case d != nil:
	case pattern(`(?m)^(const|let|var)\s+solution\s*=`).MatchString(bare):
		d, f.Open = &definition{name: usualName}, true
	case class != nil:
		f.Class = "Solution"
		d, f.Refusal = chooseMethod(javaScriptMethods(bare[class[1]-1:]))
	default:
		// LeetCode's function may have any name, but it is one that nothing calls.
		d, f.Refusal = chooseMethod(slices.DeleteFunc(definitions, func(d definition) bool {
			return mentions(bare, d.name) > 1+mentions(d.body, d.name) && !isDocumented(code, d.name)
		}))
		if d != nil && !isDocumented(code, d.name) && pattern(`\b(require|import|process)\b|(?m)^console\b`).MatchString(bare) {
			return nil
		}
	}
	if d == nil {
		return nil
	}
	f.Name = d.name
	f.takeJavaScriptParameters(splitAtCommas(d.parameters), documentation(code, d.name))
	f.script(code, d, `\breadFile(Sync)?\b|\breadSync\b|\bcreateInterface\b|\bprocess\.stdin\b`, `\b(require|import|process|readline|prompt)\b`)
	return f
}

// javaScriptDefinitions lists the functions that begin a line.
func javaScriptDefinitions(bare string) (found []definition) {
	head := pattern(`(?m)^[ \t]?(?:export\s+(?:default\s+)?)?(?:(?:async\s+)?function\s+(` + identifier + `)\s*\(` +
		`|(?:(?:const|let|var)\s+)?(` + identifier + `)\s*=\s*(?:async\s+)?(?:(function\b[^(]*)?\(|(` + identifier + `)\s*=>))|\bfunction\s+(solution)\s*\(`)
	for _, at := range head.FindAllStringSubmatchIndex(bare, -1) {
		group := func(name string) string { return string(head.ExpandString(nil, name, bare, at)) }
		d, rest := definition{name: group("$1$2$5"), parameters: group("$4"), isPublic: true}, bare[at[1]:]
		if d.parameters == "" {
			d.parameters, rest = enclosed(bare[at[1]-1:])
		}
		rest, isArrow := strings.CutPrefix(strings.TrimSpace(rest), "=>")
		if !isArrow && group("$1$3$4$5") == "" { // a value in brackets
			continue
		}
		if rest = strings.TrimSpace(rest); strings.HasPrefix(rest, "{") {
			d.body, _ = enclosed(rest)
		} else {
			d.body, _, _ = strings.Cut(rest, ";")
		}
		found = append(found, d)
	}
	return found
}

func javaScriptMethods(class string) (found []definition) {
	body, _ := enclosed(class)
	for _, b := range blocks(body) {
		if match := pattern(`(?s)(#?` + identifier + `)\s*\((.*)\)\z`).FindStringSubmatch(b.head); match != nil {
			isPublic := match[1] != "constructor" && !strings.ContainsAny(match[1][:1], "#_")
			found = append(found, definition{name: match[1], parameters: match[2], body: b.body, isPublic: isPublic})
		}
	}
	return found
}

// documentation returns the comment just above a function.
func documentation(code *lang.Code, name string) string {
	for _, match := range pattern(`/\*\*((?:[^*]|\*[^/])*)\*+/\s*(?:(?:var|let|const|function)\s+)?(`+identifier+`)`).FindAllSubmatch(code.Text(), -1) {
		if string(match[2]) == name {
			return string(match[1])
		}
	}
	return ""
}

func isDocumented(code *lang.Code, name string) bool {
	return strings.Contains(documentation(code, name), "@param")
}

func (f *Function) takeJavaScriptParameters(written []string, documentation string) {
	types := map[string]Type{}
	for _, tag := range pattern(`@param\s*\{([^{}]*)\}\s*(`+identifier+`)`).FindAllStringSubmatch(documentation, -1) {
		types[tag[2]] = javaScriptTypes().parse(tag[1])
	}
	if tag := pattern(`@returns?\s*\{(void|[^{}]*Node[^{}]*)\}`).FindStringSubmatch(documentation); tag != nil {
		f.Result = javaScriptTypes().parse(tag[1]) // any other is seen when it is returned
	}
	for _, parameter := range written {
		if strings.HasPrefix(parameter, "...") || pattern(`^`+identifier+`\s*=`).MatchString(parameter) {
			f.Open = true
		} else {
			f.Parameters = append(f.Parameters, Parameter{parameter, types[parameter]})
		}
	}
}

func wrapJavaScript(f *Function, code *lang.Code, name string) Wrapping {
	callee, opening, fs := f.Name, "", `require("fs")`
	if f.Class != "" {
		callee = fmt.Sprintf("(%[1]s.prototype.%[2]s ? new %[1]s() : %[1]s).%[2]s", f.Class, f.Name)
	}
	if strings.HasSuffix(name, ".mjs") {
		opening, fs = `import simpanFiles from "fs";`, "simpanFiles"
	}
	const call = "%s\n;%s\n%s(%s, (simpanArguments) => %s(...simpanArguments));\n"
	return Wrapping{Source: fmt.Appendf(nil, call, code.Text(), opening, supportFile("call.cjs"), fs, callee), uncalled: &Wrapping{Source: code.Text()}}
}
