package harness

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

func cppTypes() grammar {
	return grammar{
		lists: []string{`^vector ?<(.*)>$`},
		scalar: func(name string) (Type, bool) {
			if !pattern(`^((un)?signed|short|long|int|u?int(16|32|64)_t|size_t| )+$`).MatchString(name) {
				return among(map[string]Type{
					"double|float|long double": {Kind: Real}, "bool": {Kind: Boolean}, "char": {Kind: Letter, Bits: 8}, "string": {Kind: String},
				})(name)
			}
			t := Type{Kind: Integer, Bits: 32, Unsigned: pattern(`unsigned|uint|size_t`).MatchString(name)}
			if pattern(`long|64|size_t`).MatchString(name) {
				t.Bits = 64
			} else if pattern(`short|16`).MatchString(name) {
				t.Bits = 16
			}
			return t, true
		},
	}
}

func findCPlusPlus(code *lang.Code) *Function {
	whole := string(code.Bare())
	bare := pattern(`(?m)^[ \t]*#(?:.*\\\r?\n)*.*`).ReplaceAllString(whole, ";")
	f := &Function{wrap: wrapCPlusPlus}
	var free, methods []definition
	for _, b := range blocks(bare) {
		if class := pattern(`\b(class|struct)\s+Solution\s*(final\s*)?(:[^()]*)?\z`).FindStringSubmatch(b.head); class != nil {
			methods = cppMethods(b.body, class[1] == "struct")
		} else if d, ok := definitionOf(b.head, b.body); ok {
			free = append(free, d)
		}
	}
	d := named(free, usualName)
	if d == nil {
		f.Class = "Solution"
		d, f.Refusal = chooseMethod(methods)
	}
	if d == nil {
		return nil
	}
	f.Name = d.name
	aliases := cppAliases(whole)
	if f.Result = cppType(d.result, aliases); f.Result.Written == "auto" {
		f.Result = Type{}
	}
	for _, parameter := range splitAtCommas(d.parameters) {
		match := pattern(`(?s)\A([^=]*?[\s>&*])(` + identifier + `)\s*((?:\[[^=]*\])?)\s*(=.*)?\z`).FindStringSubmatch(parameter)
		switch {
		case parameter == "void":
		case match == nil:
			f.Parameters = append(f.Parameters, Parameter{fmt.Sprint("#", len(f.Parameters)+1), cppType(parameter, aliases)})
		case match[4] == "":
			f.Parameters = append(f.Parameters, Parameter{match[2], cppType(match[1]+match[3], aliases)})
		}
	}
	f.Runs = pattern(`\bmain\s*\(`).MatchString(whole)
	f.StandsAlone = f.Runs && pattern(`\b(w?cin|\w*scanf\w*|\w*getc\w*|f?gets\w*|f?read\w*|stdin|i?fstream|mmap|syscall|argv)\b`).MatchString(whole)
	return f
}

func cppMethods(class string, isPublic bool) (methods []definition) {
	label := pattern(`\b(public|private|protected)\s*:`)
	for _, b := range blocks(class) {
		for _, access := range label.FindAllStringSubmatch(b.before, -1) {
			isPublic = access[1] == "public"
		}
		if d, ok := definitionOf(strings.TrimSpace(label.ReplaceAllString(b.head, "")), b.body); ok && d.name != "Solution" {
			d.isPublic = isPublic
			methods = append(methods, d)
		}
	}
	return methods
}

// cppAliases returns the names that typedef, using and #define give to types.
func cppAliases(source string) map[string]string {
	aliases := map[string]string{}
	for _, expression := range []string{
		`\btypedef\s+(?P<type>[^;{}]*[\s>])(?P<name>\w+)\s*;`,
		`\busing\s+(?P<name>\w+)\s*=(?P<type>[^;{}]*);`,
		`#[ \t]*define[ \t]+(?P<name>\w+)[ \t]+(?P<type>.*)`,
	} {
		re := pattern(expression)
		for _, match := range re.FindAllStringSubmatch(source, -1) {
			aliases[match[re.SubexpIndex("name")]] = match[re.SubexpIndex("type")]
		}
	}
	return aliases
}

func cppType(written string, aliases map[string]string) Type {
	const longest = 1000 // an alias may name itself
	for range maxDepth {
		written = pattern(`\w+`).ReplaceAllStringFunc(written, func(word string) string {
			if meaning, isAlias := aliases[word]; isAlias && len(written)+len(meaning) < longest && !slices.Contains(words(meaning), word) {
				return meaning
			}
			return word
		})
	}
	return cppTypes().parse(pattern(`\b(const|static|inline|constexpr|virtual)\b|\bstd\s*::\s*|&|\[\[.*\]\]`).ReplaceAllString(written, ""))
}

// wrapCPlusPlus names the parameters' types, in case of overloads or defaults, before any macro of the user's can change them.
func wrapCPlusPlus(f *Function, code *lang.Code, name string) Wrapping {
	var opening, fields, arguments []string
	if f.leansOnSite() {
		opening = []string{"#include <" + lang.AllHeaders + ">", "using namespace std;"}
	}
	for i, p := range f.Parameters {
		written := pattern(`\b(vector|string|size_t)\b`).ReplaceAllString(strings.ReplaceAll(p.Written, "long long long long", "long long"), "std::$1")
		fields = append(fields, fmt.Sprintf("%[1]s simpan_%[2]d = simpan::next<%[1]s>();", written, i))
		arguments = append(arguments, fmt.Sprint("simpan_given.simpan_", i))
	}
	callee := f.Name
	if f.Class != "" {
		callee = "(new " + f.Class + "())->" + f.Name
	}
	caller := supportFile("call.cpp.txt", "OPENING", strings.Join(opening, "\n"), "FIELDS", strings.Join(fields, " "),
		"SOURCE", name, "CALL", callee+"("+strings.Join(arguments, ", ")+")")
	w := Wrapping{Source: code.Text(), CallerName: "simpan_call.cpp", Caller: caller, Includes: true}
	w.uncalled = new(w)
	const idle = "%s\nint main() {}\n#define main simpan_users_main\n#include %q\n"
	w.uncalled.Caller = fmt.Appendf(nil, idle, strings.Join(opening, "\n"), name)
	return w
}
