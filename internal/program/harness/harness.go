// Package harness lets a source with no main be judged. It finds the function
// that a site such as Programmers or LeetCode would call, and gives the code
// that calls it.
//
// That code reads one JSON value a line from standard input, and writes the
// result as JSON to the file [ResultFile]. So the standard output stays the
// function's own, for debugging. It trusts its input: the caller checks that
// each argument fits its parameter's [Type].
package harness

import (
	"bytes"
	"embed"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/msg"
)

const (
	// ResultFile is in the scratch folder.
	ResultFile = "simpan_result"
	// TypeKey is that of an object which stands, in a result, for a value that JSON lacks.
	TypeKey = "simpan_type"
)

// Function is one that a source offers to be called.
type Function struct {
	// Class is empty unless the function is a method.
	Class, Name string
	// Parameters are those that must be given. An Open function takes more too.
	Parameters []Parameter
	Open       bool
	Result     Type
	// Refusal says why it cannot be called, and is zero if it can.
	Refusal msg.Message
	// StandsAlone is set if the source may be a whole program too, which reads its own input.
	StandsAlone bool
	// Runs is set if the source has a main, or calls the function itself.
	Runs bool

	wrap func(f *Function, code *lang.Code, name string) Wrapping
}

// Parameter is one of a function's.
type Parameter struct {
	Name string
	Type
}

// Wrapping is a source made into a whole program.
type Wrapping struct {
	// Source takes the place of the user's, whose lines it has Shift lines later.
	Source []byte
	Shift  int
	// Caller is a file of that name to go beside it, if any. The compiler is given
	// both, unless the Caller Includes the Source.
	CallerName string
	Caller     []byte
	Includes   bool
	// Class is the one to start, in Java.
	Class string

	uncalled *Wrapping
}

// Uncalled has what the site adds to a source, but does not call it. Any failure to build it is the source's own.
func (w Wrapping) Uncalled() Wrapping { return *w.uncalled }

// Find returns the function of a source, or nil.
func Find(code *lang.Code) *Function {
	var f *Function
	switch code.Language() {
	case "python":
		f = findPython(code)
	case "javascript":
		f = findJavaScript(code)
	case "java":
		f = findJava(code)
	case "cpp":
		f = findCPlusPlus(code)
	default:
		if code.OnlyDefinesSolution() && !pattern(`\b[mM]ain\s*\(`).Match(code.Bare()) {
			return &Function{Name: usualName, Refusal: msg.New("function:language")}
		}
	}
	if f == nil || f.Refusal.IsZero() && len(f.Parameters) == 0 && !f.Open {
		return nil
	}
	f.refuseUnsupported()
	if f.Runs && !f.Refusal.IsZero() {
		f.StandsAlone = true
	}
	return f
}

func (f *Function) refuseUnsupported() {
	for _, p := range f.Parameters {
		if !p.isSupported() && f.Refusal.IsZero() {
			f.Refusal = msg.New("function:parameter-type", p.Name, f.Name, p.Written)
		}
	}
	if !f.Result.isSupported() && f.Refusal.IsZero() {
		f.Refusal = msg.New("function:result-type", f.Name, f.Result.Written)
	}
}

// Takes reports whether the function can be given so many arguments.
func (f *Function) Takes(arguments int) bool {
	return arguments == len(f.Parameters) || f.Open && arguments > len(f.Parameters)
}

// Wrap makes a program of the source that f was found in, whose copy has this name.
func (f *Function) Wrap(code *lang.Code, name string) Wrapping { return f.wrap(f, code, name) }

// usualName is that of every function on Programmers.
const usualName = "solution"

// leansOnSite is set for a function in LeetCode's style, which is given the usual imports unasked.
func (f *Function) leansOnSite() bool { return f.Name != usualName }

//go:embed support
var support embed.FS

// supportFile replaces each of some words with the one after it.
func supportFile(name string, replacements ...string) []byte {
	data, _ := support.ReadFile("support/" + name) // it is embedded
	for i := 0; i < len(replacements); i += 2 {
		data = bytes.ReplaceAll(data, []byte(replacements[i]), []byte(replacements[i+1]))
	}
	return data
}
