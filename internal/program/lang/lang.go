// Package lang holds all that simpan knows of programming languages: the table
// of them and their tools, what a source shows of its needs, what a runtime
// must be told, and how to read what compilers and crashes print.
package lang

import (
	"path"
	"regexp"
	"slices"
	"sync"
	"time"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

const megabyte = 1 << 20

// Language is what a judge needs to know of a program's language. The zero
// Language, which an executable has, gives no allowance.
type Language struct {
	Name string
	// Flush says how to flush standard output, such as "fflush(stdout)". It may be zero.
	Flush msg.Message

	allowance allowance
}

// allowance turns a limit for compiled languages into factor × limit + extra.
type allowance struct {
	timeFactor, extraSeconds float64
	memoryFactor, extraMB    float64
}

// Allow adds the language's allowance to limits meant for compiled languages.
// A limit that is zero stays so.
func (l Language) Allow(limits run.Limits) run.Limits {
	a := l.allowance
	if a == (allowance{}) {
		return limits
	}
	for _, limit := range []*time.Duration{&limits.CPU, &limits.Wall} {
		if *limit > 0 {
			*limit = time.Duration(float64(*limit)*a.timeFactor + a.extraSeconds*float64(time.Second))
		}
	}
	if limits.Memory > 0 {
		limits.Memory = int64(float64(limits.Memory)*a.memoryFactor + a.extraMB*megabyte)
	}
	return limits
}

// SpeedRank orders source files from the fastest language, and is -1 for any other file.
func SpeedRank(file string) int {
	return slices.Index([]string{".cpp", ".cc", ".c", ".rs", ".go", ".java", ".js", ".py", ".kt", ".cs"}, path.Ext(file))
}

var patterns sync.Map

// pattern compiles each expression on first use, not when the binary starts.
func pattern(expression string) *regexp.Regexp {
	compiled, ok := patterns.Load(expression)
	if !ok {
		compiled, _ = patterns.LoadOrStore(expression, regexp.MustCompile(expression))
	}
	return compiled.(*regexp.Regexp)
}
