// Package lang holds all that simpan knows of programming languages: the table
// of them and their tools, what a source shows of its needs, what a runtime
// must be told, and how to read what compilers and crashes print.
package lang

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const megabyte = 1 << 20

// Language is what a judge needs to know of a program's language. The zero
// Language, which an executable has, gives no allowance.
type Language struct {
	ID, Name string
	// Flush says how to flush standard output, such as "fflush(stdout)". It may be zero.
	Flush msg.Message

	Allowance Allowance
	// UsersAllowance is set if the user's own table has changed it.
	UsersAllowance bool
}

// An Allowance turns a limit for compiled languages into factor × limit + extra.
type Allowance struct {
	TimeFactor, ExtraSeconds float64
	MemoryFactor, ExtraMB    float64
	// LeastMB is a floor under the memory limit.
	LeastMB float64
}

// Allow adds the language's allowance to limits meant for compiled languages.
// A limit that is zero stays so.
func (l Language) Allow(limits run.Limits) run.Limits {
	a := l.Allowance
	if a == (Allowance{}) {
		return limits
	}
	for _, limit := range []*time.Duration{&limits.CPU, &limits.Wall} {
		if *limit > 0 {
			*limit = time.Duration(float64(*limit)*a.TimeFactor + a.ExtraSeconds*float64(time.Second))
		}
	}
	if limits.Memory > 0 {
		limits.Memory = int64(max(float64(limits.Memory)*a.MemoryFactor+a.ExtraMB*megabyte, a.LeastMB*megabyte))
	}
	return limits
}

// Row says how to build and run one language.
type Row struct {
	Language
	Extensions []string
	// Compiler and Interpreter list names for one tool, in order of preference.
	Compiler, Interpreter []string
	// Probe holds the arguments that try out the interpreter, or else the compiler.
	Probe      []string
	Build, Run Template
	// Fallbacks are further tries at a Build that failed, each as the flags to add.
	Fallbacks [][]string
	// Checked holds the flags to add for a checked build. Without them there is none.
	Checked []string

	builtIn    bool
	usersBuild bool // the user has changed a built-in Build
	usersRun   bool // the user has changed a built-in Run
}

// Table lists the languages. Where two claim an extension, the later has it.
type Table []*Row

// ForFile returns the language of a file by its extension, or nil.
func (t Table) ForFile(path string) *Row {
	ext := filepath.Ext(path)
	for _, spelling := range []string{ext, strings.ToLower(ext)} {
		for _, row := range slices.Backward(t) {
			if slices.Contains(row.Extensions, spelling) {
				return row
			}
		}
	}
	return nil
}

// ByName returns the language with this ID, name or extension, in any case.
func (t Table) ByName(name string) (*Row, error) {
	var ids []string
	for _, row := range t {
		ids = append(ids, row.ID)
	}
	is := func(other string) bool { return strings.EqualFold(name, other) }
	for _, matches := range []func(*Row) bool{
		func(r *Row) bool { return is(r.ID) },
		func(r *Row) bool { return is(r.Name) },
		func(r *Row) bool { return r == t.ForFile("."+name) },
		func(r *Row) bool { return r == t.ForInterpreter(name) },
	} {
		if at := slices.IndexFunc(t, matches); at >= 0 {
			return t[at], nil
		}
	}
	return nil, msg.Errorf("language:unknown", display.Quote(name), msg.Or(slices.Sorted(slices.Values(ids))))
}

// Extensions lists each language's usual extension.
func (t Table) Extensions() []string {
	var extensions []string
	for _, row := range t {
		if !slices.Contains(extensions, row.Extensions[0]) {
			extensions = append(extensions, row.Extensions[0])
		}
	}
	return extensions
}

// ForInterpreter returns the language that a command such as python3 runs, or nil.
func (t Table) ForInterpreter(name string) *Row {
	for _, row := range t {
		if slices.Contains(row.Interpreter, name) {
			return row
		}
	}
	return nil
}

// IsHeader reports whether a file is code that only other files include.
func IsHeader(path string) bool { return filepath.Ext(path) == ".h" || filepath.Ext(path) == ".hpp" }

// IsLeftover reports whether a file or folder is one that running a program leaves.
func IsLeftover(path string) bool { return filepath.Base(path) == "__pycache__" }

// IsMain reports whether a source is named as the one to start.
func IsMain(path string) bool {
	stem := strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
	return strings.EqualFold(stem, "main") || stem == "__main__"
}

// syntax is the ID of the language that the row's sources are written in.
func (r *Row) syntax() string {
	if r.ID == "pypy" {
		return "python"
	}
	return r.ID
}

// AlsoBuilds reports whether the row's compiler takes another language's files.
func (r *Row) AlsoBuilds(other *Row) bool {
	return r.ID == "cpp" && other.ID == "c" || r.ID == "pypy" && other.ID == "python"
}

// Caveat says why the row's compiler may refuse a source that a site takes. It is most often zero.
func (r *Row) Caveat() msg.Message {
	if r.ID == "csharp" && r.builtIn && !r.usersBuild {
		return msg.New("language:older-csharp")
	}
	return msg.Message{}
}

// NeedsMain reports whether one of several sources must be the main one.
func (r *Row) NeedsMain() bool { return r.uses("main") }

// RunsSource reports whether the main source is itself what runs.
func (r *Row) RunsSource() bool { return r.Run.uses("main") }

// MayRunWarm reports whether programs are started in the way that the warm runners imitate.
func (r *Row) MayRunWarm() bool { return r.builtIn && !r.usersRun }

// RunsClass reports whether a program is started by the name of a class.
func (r *Row) RunsClass() bool { return r.Run.uses("class") }

// TakesIncludes reports whether the compiler can be told where to find headers.
func (r *Row) TakesIncludes() bool { return r.Build.uses("includes") }

// SpeedRank orders source files from the fastest language, and is -1 for any other file.
func SpeedRank(file string) int {
	return slices.Index([]string{".cpp", ".cc", ".c", ".rs", ".go", ".java", ".js", ".py", ".kt", ".cs"}, path.Ext(file))
}

var patterns sync.Map

// Pattern is for other packages that read sources and statements.
func Pattern(expression string) *regexp.Regexp { return pattern(expression) }

// pattern compiles each expression on first use, not when the binary starts.
func pattern(expression string) *regexp.Regexp {
	compiled, ok := patterns.Load(expression)
	if !ok {
		compiled, _ = patterns.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return compiled.(*regexp.Regexp)
}
