// Package folder reads the problem folders and zips that people already have
// as a [judge.Problem]: pairs of files, testcase.ac problems and legacy ICPC
// packages. It tells the layout by itself, and refuses by name what it cannot do.
package folder

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/run"
)

// The limits where a problem states none.
const (
	assumedTime   = 2 * time.Second
	assumedMemory = 1 << 30
)

// An empty C++ program is resident in over 3 MB, more than some problems allow.
const (
	tightMemory   = 8 << 20
	libraryMemory = 2 << 20
)

const statesNoTime = "the problem states no time limit"

// Options are the user's additions to what a folder holds.
type Options struct {
	// Include lists folders to search for testlib.h.
	Include []string
	// Any one of these takes the place of the problem's own way of ruling.
	Checker    judge.Checker
	Interactor judge.Interactor
	Tolerance  float64
	// TimeLimitGiven silences the warning that a time limit was assumed.
	TimeLimitGiven bool
}

// Folder is an open problem. Its cases read their files as they run, so it is
// closed only when all judging is over.
type Folder struct {
	Problem *judge.Problem
	scratch string // where a zip was unpacked
}

// Open reads the folder or zip at name, and builds the programs that come with it.
func Open(ctx context.Context, name string, options Options) (_ *Folder, err error) {
	f := new(Folder)
	defer func() {
		if err != nil {
			err = errors.Join(err, f.Close())
		}
	}()
	r := &reader{Options: options, shown: name, dir: name, problem: new(judge.Problem)}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		if f.scratch, err = os.MkdirTemp("", "simpan-zip-"); err != nil {
			return nil, judge.RefereeError{Err: err}
		}
		if err := unzip(ctx, name, f.scratch); err != nil {
			return nil, fmt.Errorf("%s: %w", name, withoutPath(err))
		}
		r.dir = f.scratch
	}
	if err := r.list(ctx); err != nil {
		return nil, err
	}
	r.enterWrapper()
	if found := cmp.Or(FindTestlib(r.dir), FindTestlib(name)); len(r.Include) == 0 && found != "" {
		r.Include = []string{found}
	}
	if err := r.read(ctx); err != nil {
		return nil, err
	}
	f.Problem = r.problem
	return f, nil
}

// Close removes what was unpacked.
func (f *Folder) Close() error { return run.RemoveAll(f.scratch) }

// reader turns one folder into a problem.
type reader struct {
	Options
	dir   string   // on disk
	shown string   // dir, as the user knows it
	files []string // below dir, with slashes, in natural order

	problem *judge.Problem
}

func (r *reader) read(ctx context.Context) error {
	switch {
	case r.isPackage():
		return r.readPackage(ctx)
	case r.isTestcaseAC():
		return r.readTestcaseAC(ctx)
	}
	var inner []string
	for _, file := range r.files {
		if base := path.Base(file); base != file && (base == packageFile || base == metadataFile) {
			inner = append(inner, path.Dir(file))
		}
	}
	if len(inner) > 0 {
		return fmt.Errorf("%s is no problem itself, but holds %s: name one, such as %s",
			r.shown, plain.Count(len(inner), "problem"), r.show(inner[0]))
	}
	return r.readPairs()
}

// enterWrapper descends through folders that hold nothing but one folder.
func (r *reader) enterWrapper() {
	for len(r.files) > 0 && !r.isPackage() {
		top, _, nested := strings.Cut(r.files[0], "/")
		if !nested || len(r.under(top)) < len(r.files) || roleOfWord(strings.ToLower(top)) != unmarked {
			return
		}
		for i, file := range r.files {
			r.files[i] = file[len(top)+1:]
		}
		r.dir, r.shown = r.onDisk(top), r.show(top)
	}
}

func (r *reader) onDisk(file string) string { return filepath.Join(r.dir, file) }

func (r *reader) show(file string) string { return filepath.Join(r.shown, file) }

func (r *reader) has(file string) bool { return slices.Contains(r.files, file) }

// matching returns the files that wanted accepts.
func (r *reader) matching(wanted func(file string) bool) []string {
	return slices.DeleteFunc(slices.Clone(r.files), func(file string) bool { return !wanted(file) })
}

func (r *reader) under(dir string) []string {
	return r.matching(func(file string) bool { return strings.HasPrefix(file, dir+"/") })
}

func (r *reader) errorf(file, format string, args ...any) error {
	return fmt.Errorf("%s: %w", r.show(file), fmt.Errorf(format, args...))
}

func (r *reader) warnf(format string, args ...any) {
	r.problem.Warnings = append(r.problem.Warnings, fmt.Sprintf(format, args...))
}

// setLimits fills in those that the problem does not state. A warning about the
// time limit begins with noTime.
func (r *reader) setLimits(stated run.Limits, noTime string) {
	if stated.Memory == 0 {
		stated.Memory = assumedMemory
	}
	if stated.Memory < tightMemory {
		r.warnf("the memory limit of %s is raised by %s, for the shared libraries that are counted here", plain.Bytes(stated.Memory), plain.Bytes(libraryMemory))
		stated.Memory += libraryMemory
	}
	if stated.CPU == 0 {
		if stated.CPU = assumedTime; !r.TimeLimitGiven {
			r.warnf("%s, so %s is assumed; --time-limit sets another", noTime, plain.Duration(assumedTime))
		}
	}
	r.problem.Limits = stated
}

// usersChecker returns nil unless the user asked for a checker, or for a
// tolerance on top of the layout's rules.
func (r *reader) usersChecker(rules judge.TokenRules) judge.Checker {
	if r.Tolerance == 0 {
		return r.Checker
	}
	rules.Numbers, rules.Absolute, rules.Relative = true, r.Tolerance, r.Tolerance
	return rules.Checker()
}

// build builds a program that comes with the problem.
func (r *reader) build(ctx context.Context, file string) (*judge.Program, error) {
	program, err := judge.BuildHelper(ctx, build.Source{Path: r.onDisk(file)}, build.Profile{Include: r.Include})
	if err != nil {
		// Whatever the cause, it lies with the problem and not the command line.
		return nil, judge.RefereeError{Err: errors.New(strings.ReplaceAll(err.Error(), r.onDisk(file), r.show(file)))}
	}
	program.Name = file
	return program, nil
}

// FindTestlib returns the nearest folder with testlib.h in a problem or the
// repository around it, or "".
func FindTestlib(problem string) string {
	dir, err := filepath.EvalSymlinks(problem)
	if err == nil {
		dir, err = filepath.Abs(dir)
	}
	// The temporary folder is everybody's, so what lies in it is not the problem's.
	shared, _ := filepath.EvalSymlinks(os.TempDir())
	for below := ""; err == nil && dir != below && dir != shared; dir, below = filepath.Dir(dir), dir {
		for _, place := range []string{".", "third_party/testlib", "testlib", "files", "include", "common"} {
			if found, err := judge.TestlibFolder(filepath.Join(dir, place)); err == nil {
				return found
			}
		}
	}
	return ""
}

// named lists files in a sentence, and counts those past a screenful.
func named(files []string) string {
	const most = 30
	if len(files) > most {
		files = append(files[:most:most], fmt.Sprint(len(files)-most, " more"))
	}
	return plain.List(files, "and")
}
