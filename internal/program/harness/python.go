package harness

import (
	"bytes"
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

func pythonTypes() grammar {
	return grammar{
		lists: []string{`^(?:typing\.)?(?:[lL]ist|Sequence|Iterable) ?\[(.*)\]$`, `^\[(.*)\]$`},
		scalar: func(name string) (Type, bool) {
			// Python heeds no annotation, so one that JSON might meet is no reason to refuse.
			isLoose := pattern(`^((typing\.)?(Optional|Union|Any|[tT]uple|[lL]ist$)|object$|["'(]|.*\|)`).MatchString(name)
			if name == "" || isLoose && !strings.Contains(name, "Node") {
				return Type{}, true
			}
			return among(map[string]Type{"int": {Kind: Integer}, "float": {Kind: Real}, "bool": {Kind: Boolean}, "str": {Kind: String}})(name)
		},
	}
}

func findPython(code *lang.Code) *Function {
	bare := strings.ReplaceAll(string(code.Bare()), "\r", "\n")
	f := &Function{wrap: wrapPython}
	var d *definition
	for _, own := range pythonDefinitions(bare, "") {
		if own.name == usualName { // the last stands
			d = &own
		}
	}
	if match := pattern(`(?m)^solution\s*=\s*lambda\b([^:]*):(.*)`).FindStringSubmatch(bare); match != nil && d == nil {
		d = &definition{name: usualName, parameters: match[1], body: match[2]}
	}
	if class := pattern(`(?m)^class\s+Solution\b.*\n(?:[ \t]*\n)*(([ \t]+).*(?:\n[ \t].*|\n)*)`).FindStringSubmatch(bare); class != nil && d == nil {
		f.Class = "Solution"
		d, f.Refusal = chooseMethod(pythonDefinitions(class[1], class[2]))
	}
	if d == nil {
		return nil
	}
	f.Name = d.name
	f.takePythonParameters(splitAtCommas(d.parameters))
	if result := pythonTypes().parse(d.result); result.Written == "None" || strings.Contains(result.Written, "Node") {
		f.Result = result // any other is seen when it is returned
	}
	f.script(code, d, `\b(input|open|stdin\.[\w.]+|os\.read)\s*\(|\bin\s+(sys\.)?stdin\b`, `\b(input|stdin|fileinput|argv)\b`)
	return f
}

// pythonDefinitions lists those with the given indentation.
func pythonDefinitions(text, indent string) (found []definition) {
	for _, at := range pattern(`(?m)^([ \t]*)def\s+(`+identifier+`)\s*\(`).FindAllStringSubmatchIndex(text, -1) {
		if text[at[2]:at[3]] != indent {
			continue
		}
		d := definition{name: text[at[4]:at[5]], isPublic: text[at[4]] != '_'}
		var rest string
		d.parameters, rest = enclosed(text[at[1]-1:])
		d.result, rest, _ = strings.Cut(rest, ":")
		d.result = strings.TrimPrefix(strings.TrimSpace(d.result), "->")
		end := 0
		for line := range strings.Lines(rest) {
			if end > 0 && strings.TrimSpace(line) != "" && len(line)-len(strings.TrimLeft(line, " \t")) <= len(indent) {
				break
			}
			end += len(line)
		}
		d.body = rest[:end]
		found = append(found, d)
	}
	return found
}

func (f *Function) takePythonParameters(written []string) {
	if f.Class != "" && len(written) > 0 && slices.Contains([]string{"self", "cls"}, strings.TrimSpace(strings.Split(written[0], ":")[0])) {
		written = written[1:]
	}
	for _, parameter := range written {
		name, annotation, _ := strings.Cut(parameter, ":")
		switch {
		case strings.Contains(parameter, "=") || strings.HasPrefix(parameter, "*"):
			f.Open = true
		case parameter != "/":
			f.Parameters = append(f.Parameters, Parameter{strings.TrimSpace(name), pythonTypes().parse(annotation)})
		}
	}
}

// The first line keeps code under `if __name__ == "__main__"` from running, as a site's import of the source does.
const (
	pythonOpening = `import json as simpan_json, sys as simpan_sys%s; __name__ = "solution"; simpan_sys.modules[__name__] = simpan_sys.modules["__main__"]`
	// These are imported whole in this order, so that the built-in pow and open have the last word.
	siteModules = "typing, string, collections, heapq, bisect, copy, math, itertools, functools, operator, builtins"
)

func wrapPython(f *Function, code *lang.Code, _ string) Wrapping {
	imports, callee := "", f.Name
	if f.leansOnSite() {
		imports = ", random, re, sys, " + siteModules + "; sys.setrecursionlimit(550000)"
		for module := range strings.SplitSeq(siteModules, ", ") {
			imports += "; from " + module + " import *"
		}
	}
	if f.Class != "" {
		callee = f.Class + "()." + f.Name
	}
	opening, text := fmt.Appendf(nil, pythonOpening, imports), code.Text()
	uncalled := &Wrapping{Source: text}
	call := fmt.Appendf(supportFile("call.py"), "\n\nsimpan_call(%s)\n", callee)
	if futures := pattern(`(?m)^from __future__ import [\w, ]*\w`).FindAllIndex(code.Bare(), -1); futures != nil { // which must come first
		at := futures[len(futures)-1][1]
		return Wrapping{Source: slices.Concat(text[:at], []byte("; "), opening, text[at:], []byte("\n\n"), call), uncalled: uncalled}
	}
	return Wrapping{Source: bytes.Join([][]byte{opening, text, nil, call}, []byte("\n")), Shift: 1, uncalled: uncalled}
}
