package lang

import "slices"

// telltales are in the order in which they are tried: a sign of C is often in C++ too.
var telltales = []struct{ id, sign string }{
	{"csharp", `(?m)^\s*using\s+System\b|\bConsole\.(Read|Write)`},
	{"kotlin", `(?m)^\s*fun\s+(main|solution)\s*\(`},
	{"java", `\bstatic\s+void\s+main\s*\(|(?m)^\s*import\s+java\.|\bclass\s+Solution\s*\{\s*public\s`},
	{"go", `(?m)^package\s+main\s*$`},
	{"rust", `(?m)^\s*(pub\s+)?fn\s+main\s*\(`},
	{"cpp", `#\s*include\s*<(bits/stdc\+\+\.h|[a-z_/]+)>|\busing\s+namespace\b|\bstd::`},
	{"c", `#\s*include\s*<\w+\.h>`},
	{"javascript", `\brequire\s*\(\s*['"]|\bconsole\.log\s*\(|\bfunction\s+solution\s*\(`},
	{"python", `(?m)^\s*(def\s+\w+\s*\(|import\s+\w|from\s+\w+\s+import\b)|\b(print|input)\s*\(`},
}

// ForText guesses the language of a source that has no file name. It returns nil if it sees no sign of one.
func (t Table) ForText(source string) *Row {
	for _, telltale := range telltales {
		i := slices.IndexFunc(t, func(row *Row) bool { return row.ID == telltale.id })
		if i >= 0 && pattern(telltale.sign).MatchString(source) {
			return t[i]
		}
	}
	return nil
}
