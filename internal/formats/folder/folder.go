// Package folder is what all layouts have in common: listing a folder or zip,
// pairing its files into tests, reading settings, and filling in a Spec.
package folder

import (
	"cmp"
	"context"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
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

// Folder is an open problem. Its Spec names files in it, so it is closed only
// when all judging is over.
type Folder struct {
	Shown string   // the folder, as the user knows it
	Files []string // below it, with slashes, in natural order
	// Spec is what has been read so far, and Flags what the user will lay over it.
	Spec, Flags *problem.Spec
	// Shapes and Statement are files that describe the inputs, and have yet to be read.
	Shapes    []string
	Statement string
	// MayGuess lets a shape be guessed from the tests, if nothing else makes inputs.
	MayGuess bool
	// Stated are the limits that the problem states, and Name and URL what it says of itself.
	Stated    run.Limits
	Name, URL string
	// Empty is set where there is no test, and says what was sought. Something must then make inputs.
	Empty msg.Message

	dir     string // on disk
	named   string // the folder or zip that was opened
	scratch string // where a zip was unpacked

	languages lang.Table
	used      map[string]bool
	skipped   []string
}

// OfFile is for a problem that is one file, which is then called ".".
func OfFile(name string, flags *problem.Spec) *Folder {
	spec := &problem.Spec{OnlyTests: true, Encoding: flags.Encoding, Include: flags.Include}
	return &Folder{Shown: name, Spec: spec, Flags: flags, dir: name, named: name, used: map[string]bool{}}
}

// Open lists the folder or zip at name. The Folder must be closed, even after an error.
func Open(ctx context.Context, name string, flags *problem.Spec) (f *Folder, err error) {
	f = OfFile(name, flags)
	if f.languages, err = lang.Load(); err != nil {
		return f, err
	}
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		if f.scratch, err = os.MkdirTemp("", "simpan-zip-"); err != nil {
			return f, judge.RefereeError{Err: err}
		}
		if err := unzip(ctx, name, f.scratch); err != nil {
			return f, display.InFile(name, err)
		}
		f.dir = f.scratch
	}
	return f, f.list(ctx)
}

// Close removes what was unpacked.
func (f *Folder) Close() error { return run.RemoveAll(f.scratch) }

// IsWrapper reports whether f holds nothing but one folder, whose name does not
// mark inputs or answers.
func (f *Folder) IsWrapper() bool {
	if len(f.Files) == 0 {
		return false
	}
	top, _, nested := strings.Cut(f.Files[0], "/")
	return nested && len(f.Under(top)) == len(f.Files) && roleOfWord(strings.ToLower(top)) == unmarked
}

// EnterWrapper makes that one folder the problem's.
func (f *Folder) EnterWrapper() {
	top, _, _ := strings.Cut(f.Files[0], "/")
	for i, file := range f.Files {
		f.Files[i] = file[len(top)+1:]
	}
	f.dir, f.Shown = f.onDisk(top), f.Show(top)
}

func (f *Folder) onDisk(file string) string { return filepath.Join(f.dir, file) }

// Path returns the folder's whole path, with slashes.
func (f *Folder) Path() string {
	whole, _ := filepath.Abs(f.dir) // it has been listed
	return filepath.ToSlash(whole)
}

// IsSource reports whether a file is a program's, whether or not its compiler is here.
func (f *Folder) IsSource(file string) bool {
	return f.languages.ForFile(file) != nil || lang.SpeedRank(file) >= 0
}

// SpeedRank orders sources from the fastest language. Those that the user added come last.
func (f *Folder) SpeedRank(file string) int {
	if row := f.languages.ForFile(file); row != nil {
		file = row.Extensions[0]
	}
	if rank := lang.SpeedRank(file); rank >= 0 {
		return rank
	}
	return math.MaxInt32
}

// Show returns a file's path as the user knows it.
func (f *Folder) Show(file string) string { return filepath.Join(f.Shown, file) }

// Has reports whether the folder holds a file.
func (f *Folder) Has(file string) bool { return slices.Contains(f.Files, file) }

// Matching returns the files that wanted accepts.
func (f *Folder) Matching(wanted func(file string) bool) []string {
	return slices.DeleteFunc(slices.Clone(f.Files), func(file string) bool { return !wanted(file) })
}

// Under returns the files below dir.
func (f *Folder) Under(dir string) []string {
	return f.Matching(func(file string) bool { return strings.HasPrefix(file, dir+"/") })
}

// File names a file for a Spec.
func (f *Folder) File(file string) problem.File {
	return problem.File{Name: f.Show(file), Path: f.onDisk(file)}
}

// Program names a program for a Spec.
func (f *Folder) Program(file string) *problem.Program {
	return &problem.Program{Source: build.Source{Path: f.onDisk(file)}, Name: file, Shown: f.Show(file)}
}

// Text returns a file of settings. Their keys are ASCII, so the user's encoding is not applied.
func (f *Folder) Text(file string) ([]byte, error) {
	saved, err := f.File(file).Read()
	return text.Restore(saved, ""), err
}

// ErrorIn puts a file's name before an error.
func (f *Folder) ErrorIn(file string, err error) error { return msg.About(f.Show(file), err).Err() }

// Errorf returns an error in a file.
func (f *Folder) Errorf(file string, id msg.ID, args ...any) error {
	return f.ErrorIn(file, msg.Errorf(id, args...))
}

// Warnf adds a warning to the Spec.
func (f *Folder) Warnf(id msg.ID, args ...any) {
	f.Spec.Warnings = append(f.Spec.Warnings, msg.New(id, args...))
}

// SetTitle calls the problem by its folder, its layout and its parts.
func (f *Folder) SetTitle(layout msg.Message, parts ...msg.Message) {
	f.Spec.Title = msg.New("folder:title", f.Shown, layout, msg.Join(", ", parts...))
}

// SetLimits fills in those that the problem does not state. whyNoTime, unless
// it is zero, says more than that it states no time limit. A second call replaces the first.
func (f *Folder) SetLimits(stated run.Limits, whyNoTime msg.Message) {
	f.Stated = stated
	f.Spec.Warnings = slices.DeleteFunc(f.Spec.Warnings, func(warning msg.Message) bool {
		return warning.ID == "folder:memory-raised" || warning.ID == "folder:time-assumed"
	})
	stated.Memory = cmp.Or(stated.Memory, assumedMemory)
	if stated.Memory < tightMemory {
		f.Warnf("folder:memory-raised", msg.Bytes(stated.Memory), msg.Bytes(libraryMemory))
		stated.Memory += libraryMemory
	}
	if whyNoTime.IsZero() {
		whyNoTime = msg.New("folder:no-time")
	}
	if stated.CPU == 0 && f.Flags.ExactLimits.CPU == 0 {
		f.Warnf("folder:time-assumed", whyNoTime, msg.Duration(assumedTime))
	}
	stated.CPU = cmp.Or(stated.CPU, assumedTime)
	f.Spec.Limits = stated
}

// Named lists files in a sentence, and counts those past a screenful.
func Named[Name any](files []Name) msg.Message {
	const most = 30
	if len(files) <= most {
		return msg.And(files)
	}
	return msg.New("folder:and-more", msg.Join(", ", files[:most]...), len(files)-most)
}
