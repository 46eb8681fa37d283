package harness

import (
	"fmt"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
)

func javaTypes() grammar {
	return grammar{
		lists: []string{`^(.*\S) ?\[ ?\]$`, `^(?:java\.util\.)?(?:List|ArrayList|LinkedList|Collection) ?<(.*)>$`},
		scalar: among(map[string]Type{
			"byte|Byte": {Kind: Integer, Bits: 8}, "short|Short": {Kind: Integer, Bits: 16},
			"int|Integer": {Kind: Integer, Bits: 32}, "long|Long": {Kind: Integer, Bits: 64},
			"double|Double": {Kind: Real, Bits: 64}, "float|Float": {Kind: Real, Bits: 32},
			"boolean|Boolean": {Kind: Boolean}, "char|Character": {Kind: Letter}, "String": {Kind: String},
		}),
	}
}

func findJava(code *lang.Code) *Function {
	bare := pattern(`@[\w.]+(\s*\([^()]*\))?`).ReplaceAllString(string(code.Bare()), " ")
	f := &Function{wrap: wrapJava}
	d := f.searchJava(bare, "", 0)
	if d == nil {
		return nil
	}
	f.Name = d.name
	f.Result = javaTypes().parse(pattern(`\b(public|protected|private|static|final|synchronized|strictfp)\b`).ReplaceAllString(d.result, ""))
	for _, parameter := range splitAtCommas(d.parameters) {
		parameter = strings.ReplaceAll(pattern(`\bfinal\b`).ReplaceAllString(parameter, ""), "...", "[] ")
		match := pattern(`(?s)\A(.*?)(` + identifier + `)([\s\[\]]*)\z`).FindStringSubmatch(parameter)
		if match == nil {
			return nil // the compiler will say what is wrong
		}
		f.Parameters = append(f.Parameters, Parameter{match[2], javaTypes().parse(strings.TrimSpace(match[1]) + match[3])})
	}
	f.Runs = pattern(`\bvoid\s+main\s*\(`).MatchString(bare)
	f.StandsAlone = f.Runs && pattern(`\bSystem\s*\.\s*(in|console|\*)|\bFile\w*\b|\bScanner\b|\bIO\.`).MatchString(bare)
	return f
}

// searchJava looks for a method called solution in any class, and else in the class Solution. It sets f's Class.
func (f *Function) searchJava(text, outer string, depth int) (found *definition) {
	for _, b := range blocks(text) {
		class := pattern(`\bclass\s+(` + identifier + `)`).FindStringSubmatch(b.head)
		if class == nil || depth > 0 && !slices.Contains(words(b.head), "static") || depth == maxDepth {
			continue
		}
		var methods []definition
		for _, member := range blocks(b.body) {
			if method, ok := definitionOf(member.head, member.body); ok && method.name != class[1] {
				method.isPublic = slices.Contains(words(method.result), "public")
				methods = append(methods, method)
			}
		}
		d, refusal := chooseMethod(methods)
		if d != nil && (class[1] == "Solution" || d.name == usualName && found == nil) {
			found, f.Class, f.Refusal = d, outer+class[1], refusal
		}
		if found == nil {
			found = f.searchJava(b.body, outer+class[1]+".", depth+1)
		}
	}
	return found
}

const javaCaller = "SimpanCall"

func wrapJava(f *Function, code *lang.Code, _ string) Wrapping {
	w := Wrapping{Source: code.Text(), CallerName: javaCaller + ".java", Class: javaCaller}
	var readers javaReaders
	var arguments []string
	for _, p := range f.Parameters {
		arguments = append(arguments, readers.read(p.Type))
	}
	call := fmt.Sprintf("new %s().%s(%s)", f.Class, f.Name, strings.Join(arguments, ", "))
	w.Caller = supportFile(w.CallerName, "null /* CALL */", call, "/* READERS */", strings.Join(readers, "\n"))
	if match := pattern(`\bpackage\s+([\pL\pN_$.\s]+);`).FindSubmatch(code.Bare()); match != nil {
		w.Caller, w.Class = slices.Concat(match[0], w.Caller), strings.Join(strings.Fields(string(match[1])), "")+"."+javaCaller
	} else if f.leansOnSite() {
		const imports = "import java.util.*; import java.util.function.*; import java.util.stream.*; import java.math.*;\n"
		w.Source, w.Shift = append([]byte(imports), w.Source...), 1
	}
	w.uncalled = &Wrapping{Source: w.Source, Shift: w.Shift, Class: w.Class}
	return w
}

// javaReaders are methods that each read one type of list. Reflection would keep the program from running warm.
type javaReaders []string

// read returns an expression that reads a value.
func (r *javaReaders) read(t Type) string {
	switch t.Kind {
	case Integer:
		return "(" + map[int]string{8: "byte", 16: "short", 32: "int", 64: "long"}[t.Bits] + ") Long.parseLong(word())"
	case Real:
		return map[int]string{32: "Float.parseFloat", 64: "Double.parseDouble"}[t.Bits] + "(word())"
	case Boolean:
		return `word().equals("true")`
	case Letter:
		return "string().charAt(0)"
	case String:
		return "string()"
	}
	element := r.read(*t.Element)
	body := "%[1]s list = new ArrayList<>(); for (int n = count(); n > 0; n--) list.add(%[2]s);"
	switch {
	case strings.HasSuffix(t.Written, "]"):
		made := pattern(`<.*>`).ReplaceAllString(t.Written, "")
		body = "%[1]s list = new " + strings.Replace(made, "[", "[count()", 1) + "; for (int i = 0; i < list.length; i++) list[i] = %[2]s;"
	case pattern(`^[\w.]*LinkedList`).MatchString(t.Written):
		body = strings.Replace(body, "ArrayList", "LinkedList", 1)
	}
	name := fmt.Sprint("list", len(*r), "()")
	*r = append(*r, fmt.Sprintf("static %[1]s %[3]s { "+body+" return list; }", t.Written, element, name))
	return name
}
