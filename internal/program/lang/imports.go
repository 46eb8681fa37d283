package lang

import (
	"path"
	"slices"
	"strings"
)

// Imports lists the files that the source may be asking for, as paths with
// slashes from its own folder. Most, such as system headers, will not be there.
func (c *Code) Imports() []string {
	switch c.language {
	case "c", "cpp":
		return c.literalsAfter(`#\s*include\s*"$`)
	case "python":
		return c.pythonImports()
	case "rust":
		var files []string
		for _, name := range c.captures(`\bmod\s+(\w+)\s*;`) {
			files = append(files, name+".rs", name+"/mod.rs")
		}
		return files
	case "javascript":
		var files []string
		for _, name := range c.literalsAfter(`\b(require\s*\(|from|import\s*\(?)\s*['"]$`) {
			if strings.HasPrefix(name, ".") {
				files = append(files, name, name+".js", name+"/index.js")
			}
		}
		return files
	}
	return nil
}

// Imports is [Code.Imports] for a file as it was saved. It runs nothing.
func (t Table) Imports(name string, saved []byte) []string {
	row := t.ForFile(name)
	if row == nil {
		return nil
	}
	return parse(row.ID, Decode(saved, "")).Imports()
}

// SystemImports lists the headers in #include <...>, which only an include
// folder can supply.
func (c *Code) SystemImports() []string { return c.captures(`#\s*include\s*<([^>\n]+)>`) }

func (c *Code) pythonImports() []string {
	var files []string
	for _, module := range c.pythonModules() {
		dir := ""
		for part := range strings.SplitSeq(module, ".") {
			dir = path.Join(dir, part)
			files = append(files, dir+".py", path.Join(dir, "__init__.py"))
		}
	}
	return files
}

// pythonModules lists what is imported by its dotted name, as a.b for "from a import b".
func (c *Code) pythonModules() []string {
	var modules []string
	statement := pattern(`(?:\bfrom[\s\\]+([\pL\w.]+)[\s\\]+)?\bimport\b[ \t(]*([^\n\r;]*)`)
	for _, match := range statement.FindAllSubmatch(c.bare, -1) {
		for item := range strings.SplitSeq(string(match[2]), ",") {
			name, _, _ := strings.Cut(strings.Trim(item, " \t()"), " ")
			modules = append(modules, strings.Trim(string(match[1])+"."+name, "."))
		}
	}
	return modules
}

// ModuleFolders reports whether a Python source adds to the folders in which
// modules are sought, and lists those that it names outright.
func (c *Code) ModuleFolders() (folders []string, adds bool) {
	return c.literalsAfter(`\bpath(\.append\(|\.insert\(\s*\w+\s*,|\.extend\(\[|\s*\+=\s*\[)\s*r?['"]$`), pattern(`\bsys\.path\b`).Match(c.bare)
}

// StartsQuickly reports whether a Python source can do without the site module,
// which defines exit and finds installed packages. It also runs those packages'
// start-up hooks, which can take several times as long as Python itself.
func (c *Code) StartsQuickly() bool {
	standard := pattern(`^(__future__|array|atexit|bisect|cmath|collections|copy|dataclasses|datetime|decimal|enum|fractions|` +
		`functools|gc|heapq|io|itertools|json|math|operator|os|queue|random|re|statistics|string|struct|sys|threading|time|typing)(\.|$)`)
	needsSite := pattern(`(^|[^.\w])(exit|quit|help|copyright|credits|license|__import__|__builtins__|eval|exec)\b|\bsys\.(modules|path)\b`)
	return !slices.ContainsFunc(c.pythonModules(), func(module string) bool { return !standard.MatchString(module) }) && !needsSite.Match(c.bare) &&
		!slices.ContainsFunc(c.literals, func(l span) bool { return needsSite.MatchString(c.value(l)) }) // an f-string holds code
}

func (c *Code) captures(expression string) []string {
	var found []string
	for _, match := range pattern(expression).FindAllSubmatch(c.bare, -1) {
		found = append(found, string(match[1]))
	}
	return found
}

func (c *Code) literalsAfter(expression string) []string {
	var found []string
	for _, l := range c.literals {
		if pattern(expression).Match(c.before(l)) {
			found = append(found, c.value(l))
		}
	}
	return found
}
