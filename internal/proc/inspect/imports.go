package inspect

import (
	"path"
	"strings"
)

// Imports lists the files that the source may be asking for, as paths with
// slashes from its own folder. Most, such as system headers, will not be there.
func (s *Source) Imports() []string {
	switch s.language {
	case "c", "cpp":
		return s.literalsAfter(`#\s*include\s*"$`)
	case "python":
		return s.pythonImports()
	case "rust":
		var files []string
		for _, name := range s.captures(`\bmod\s+(\w+)\s*;`) {
			files = append(files, name+".rs", name+"/mod.rs")
		}
		return files
	case "javascript":
		var files []string
		for _, name := range s.literalsAfter(`\b(require\s*\(|from|import\s*\(?)\s*['"]$`) {
			if strings.HasPrefix(name, ".") {
				files = append(files, name, name+".js", name+"/index.js")
			}
		}
		return files
	}
	return nil
}

// SystemImports lists the headers in #include <...>, which only an include
// folder can supply.
func (s *Source) SystemImports() []string { return s.captures(`#\s*include\s*<([^>\n]+)>`) }

func (s *Source) pythonImports() []string {
	var files []string
	add := func(module string) {
		dir := ""
		for part := range strings.SplitSeq(strings.Trim(module, "."), ".") {
			dir = path.Join(dir, part)
			files = append(files, dir+".py", path.Join(dir, "__init__.py"))
		}
	}
	statement := pattern(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\pL\w.]+)[ \t]+)?import[ \t(]+([^\n;]*)`)
	for _, match := range statement.FindAllSubmatch(s.code, -1) {
		for item := range strings.SplitSeq(string(match[2]), ",") {
			name, _, _ := strings.Cut(strings.Trim(item, " \t\r()"), " ")
			add(string(match[1]) + "." + name)
		}
	}
	return files
}

func (s *Source) captures(expression string) []string {
	var found []string
	for _, match := range pattern(expression).FindAllSubmatch(s.code, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

func (s *Source) literalsAfter(expression string) []string {
	var found []string
	for _, l := range s.literals {
		if pattern(expression).Match(s.before(l)) {
			found = append(found, s.value(l))
		}
	}
	return found
}
