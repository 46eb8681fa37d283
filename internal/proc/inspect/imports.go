package inspect

import (
	"path"
	"slices"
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
	for _, module := range s.pythonModules() {
		dir := ""
		for part := range strings.SplitSeq(module, ".") {
			dir = path.Join(dir, part)
			files = append(files, dir+".py", path.Join(dir, "__init__.py"))
		}
	}
	return files
}

// pythonModules lists what is imported by its dotted name, as a.b for "from a import b".
func (s *Source) pythonModules() []string {
	var modules []string
	statement := pattern(`(?:\bfrom[\s\\]+([\pL\w.]+)[\s\\]+)?\bimport\b[ \t(]*([^\n\r;]*)`)
	for _, match := range statement.FindAllSubmatch(s.code, -1) {
		for item := range strings.SplitSeq(string(match[2]), ",") {
			name, _, _ := strings.Cut(strings.Trim(item, " \t()"), " ")
			modules = append(modules, strings.Trim(string(match[1])+"."+name, "."))
		}
	}
	return modules
}

// NeedsSite reports whether a Python source may need the site module, which
// defines exit and finds installed packages. It also runs those packages'
// start-up hooks, which can take several times as long as Python itself.
func (s *Source) NeedsSite() bool {
	standard := pattern(`^(__future__|array|atexit|bisect|cmath|collections|copy|dataclasses|datetime|decimal|enum|fractions|` +
		`functools|gc|heapq|io|itertools|json|math|operator|os|queue|random|re|statistics|string|struct|sys|threading|time|typing)(\.|$)`)
	return slices.ContainsFunc(s.pythonModules(), func(module string) bool { return !standard.MatchString(module) }) ||
		pattern(`(^|[^.\w])(exit|quit|help|copyright|credits|license|__import__|__builtins__|eval|exec)\b`).Match(s.code)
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
