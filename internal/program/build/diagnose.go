package build

import (
	"bytes"
	"context"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

// Diagnose tells where a failed run died, in the user's own file, and whether of
// recursion. It gives the zero Diagnosis where it cannot tell.
//
// Most crashes say so themselves. Otherwise it runs the request again: with a
// small stack for a run that went over its memory, and in the checked build for
// a crash in C or C++. That can take a build, so ask about the failure that is
// to be reported, and not about each case.
func (p *Program) Diagnose(ctx context.Context, runner *run.Runner, request run.Request, result run.Result) lang.Diagnosis {
	request.Warm = false
	found := lang.Diagnose(result)
	found.Location = p.resolve(found.Location)
	switch {
	case p.sources == nil || found.Line > 0:
	case result.Outcome == run.OverMemory:
		found = p.findRecursion(ctx, runner, request, result)
	case result.Outcome == run.Exited && (result.Signal != "" || lang.ReadCrash(result.Stderr).Exception != ""):
		found = p.diagnoseChecked(ctx, runner, request)
	}
	found.Location = p.resolve(found.Location)
	return found
}

// findRecursion gives the program more memory and less stack, so that its runtime says if the stack ran out.
func (p *Program) findRecursion(ctx context.Context, runner *run.Runner, request run.Request, first run.Result) lang.Diagnosis {
	const mostStack, spare = 128 << 20, 256 << 20
	limits := request.Limits.WithDefaults()
	limits.Stack = min(limits.Memory/2, mostStack)
	limits.Memory = max(limits.Memory, 4*limits.Stack+spare)
	limits.CPU, limits.Wall = 4*limits.CPU, 4*limits.Wall // a long stack is slow to unwind
	request.Limits = limits

	shallow := p.currentSetup()
	shallow.fullStart, shallow.guardsStack = true, true
	if !p.prepare(ctx, &shallow) {
		return lang.Diagnosis{}
	}
	shallow.command.Env = append(slices.Clip(shallow.command.Env), fmt.Sprint(lang.StackVariable, "=", limits.Stack))
	result, _ := runner.Run(ctx, shallow.command, request) // no result tells nothing
	found := lang.Diagnose(result)
	if result.Signal == "SIGSEGV" && !found.Recursion {
		found = p.diagnoseChecked(ctx, runner, request) // a large array overflows the stack too
	}
	if !found.Recursion || !p.mayRecurse {
		return lang.Diagnosis{Recursion: first.OverflowedStack() && p.mayRecurse}
	}
	return found
}

func (p *Program) diagnoseChecked(ctx context.Context, runner *run.Runner, request run.Request) lang.Diagnosis {
	if !p.hasChecks {
		return lang.Diagnosis{}
	}
	profile := p.profile
	profile.Checked = true
	checked, err := p.checked.get(ctx, func() (*Program, error) { return Build(ctx, p.source, profile) })
	if err != nil {
		return lang.Diagnosis{}
	}
	limits := request.Limits.WithDefaults()
	limits.CPU, limits.Wall = CheckedSlowdown*limits.CPU, CheckedSlowdown*limits.Wall
	request.Limits = limits
	result, _ := checked.Run(ctx, runner, request) // no result tells nothing
	return lang.DiagnoseChecked(result)
}

// CheckedSlowdown is about how many times longer a checked build takes over a large input.
const CheckedSlowdown = 6

// A sourceFile is one that a Program was built from.
type sourceFile struct {
	shown string // as the user would name it
	built string // its path in the copy
	text  []byte
}

// keepSources records the bundle's files, of which the main one is called shown.
func (b *builder) keepSources(files *bundle, shown string) {
	b.sources = []sourceFile{{shown, files.Main, files.files[files.main]}}
	if files.asWritten != nil {
		b.sources[0].text = files.asWritten
	}
	root := files.root()
	mainDir := filepath.Dir(files.main)
	for _, group := range []map[string][]byte{files.files, files.borrowed} {
		for path, text := range group {
			if path != files.main && path != files.caller {
				b.sources = append(b.sources, sourceFile{filepath.Join(filepath.Dir(shown), relative(mainDir, path)), relative(root, path), text})
			}
		}
	}
}

// sourceAt finds the file that a runtime has named, which Java does without its folder.
func (p *Program) sourceAt(name string) (sourceFile, bool) {
	for _, matches := range []func(sourceFile) bool{
		func(f sourceFile) bool { return name == f.shown },
		func(f sourceFile) bool { return filepath.Clean(name) == f.built || name == absolute(f.shown) },
		func(f sourceFile) bool { return name == filepath.Base(f.built) },
	} {
		if at := slices.IndexFunc(p.sources, matches); at >= 0 {
			return p.sources[at], true
		}
	}
	if name == "" || !isFile(name) { // a script that was not copied is still where it ran
		return sourceFile{}, false
	}
	text, _ := readSource(name) // then no line is shown
	if near := relative(absolute("."), name); filepath.IsLocal(near) {
		name = near
	}
	return sourceFile{shown: name, text: text}, true
}

// resolve gives the zero Location for one that is in none of the user's files.
// Kotlin numbers the lines of inlined code from beyond a file's end.
func (p *Program) resolve(place lang.Location) lang.Location {
	file, ok := p.sourceAt(place.File)
	if !ok || p.Language.ID == "kotlin" && place.Line > bytes.Count(file.text, []byte("\n"))+1 {
		return lang.Location{}
	}
	return lang.Location{File: file.shown, Line: place.Line}
}

// SourceLine returns the text of a line as it was built, without its indentation, or "".
func (p *Program) SourceLine(place lang.Location) string {
	file, _ := p.sourceAt(place.File)
	text := lang.Decode(file.text, p.profile.Encoding)
	if !bytes.Contains(text, []byte("\n")) {
		text = bytes.ReplaceAll(text, []byte("\r"), []byte("\n"))
	}
	lines := strings.Split(string(text), "\n")
	if place.Line < 1 || place.Line > len(lines) {
		return ""
	}
	return strings.TrimSpace(lines[place.Line-1])
}
