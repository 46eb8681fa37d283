package build

import (
	"cmp"
	"context"
	"path/filepath"
	"runtime"
	"slices"
	"sync"

	"example.com/simpan/internal/program/lang"
)

// hints are what the sources show of the needs that a run may turn out to have.
type hints struct {
	fileNames         []lang.FileName
	moduleFolders     []string
	isScript          bool
	looksBesideItself bool
	findsOwnModules   bool
	namesDevStdin     bool
	hasChecks         bool
	mayRecurse        bool
	isConverted       bool // its strings held other bytes as saved, which its compiler would have kept
}

// A variant is a departure from the usual build, for a program that has shown a need for it.
type variant struct {
	moved       []string // names of files, as written, to be changed into ones in the scratch folder
	beside      bool     // the script runs from the scratch folder, beside its input
	fullStart   bool     // the interpreter takes no shortcut
	inPlace     bool     // the script that runs is the user's own file
	unconverted bool     // the source keeps its old encoding
	guardsStack bool     // the language's StackGuard goes with it
}

func (v variant) isUsual() bool {
	return len(v.moved) == 0 && !v.beside && !v.fullStart && !v.inPlace && !v.unconverted && !v.guardsStack
}

// learn takes the hints from a source, and returns it as it is to be built.
func (b *builder) learn(code *lang.Code) []byte {
	b.OnlyDefinesSolution = code.OnlyDefinesSolution()
	b.HasWideStrings = b.HasWideStrings || code.HasWideStrings()
	constants := code.Constants()
	b.Constants.Numbers, b.Constants.Words = append(b.Constants.Numbers, constants.Numbers...), append(b.Constants.Words, constants.Words...)
	b.Declared = cmp.Or(b.Declared, code.Declared)
	b.mayRecurse = b.mayRecurse || code.MayRecurse()
	folders, findsOwn := code.ModuleFolders()
	for _, folder := range folders {
		b.moduleFolders = append(b.moduleFolders, absolute(folder), absolute(filepath.Join(filepath.Dir(b.Name), folder)))
	}
	b.findsOwnModules = b.findsOwnModules || findsOwn
	moved := slices.Clip(b.moved)
	for _, file := range code.FileNames() {
		b.namesDevStdin = b.namesDevStdin || file.Written == lang.DevStdin
		if file.Written != lang.DevStdin || runtime.GOOS == "windows" {
			b.fileNames = append(b.fileNames, file)
		}
		if file.IsOutput() && filepath.IsAbs(file.Written) && isFile(file.Written) {
			moved = append(moved, file.Written) // not even a first run may write over it
		}
	}
	if code.Unconverted != nil && code.HasWideStrings() {
		b.isConverted = true
		if b.unconverted {
			return code.Unconverted
		}
	}
	return code.Moved(moved)
}

// AsSaved builds, once, a C or C++ source whose strings were converted to UTF-8,
// with the bytes that they were saved in. It returns nil for any other program.
func (p *Program) AsSaved(ctx context.Context) *Program {
	if !p.isConverted {
		return nil
	}
	// One that does not build so has no other meaning.
	built, _ := p.asSaved.get(ctx, func() (*Program, error) { return buildVariant(ctx, p.source, p.profile, variant{unconverted: true}) })
	return built
}

// A lazyBuild keeps what came of a build, unless that was cancelled.
type lazyBuild struct {
	mu      sync.Mutex
	program *Program
	err     error
}

func (l *lazyBuild) get(ctx context.Context, build func() (*Program, error)) (*Program, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.program == nil && l.err == nil {
		program, err := build()
		if ctx.Err() != nil {
			return nil, ctx.Err()
		}
		l.program, l.err = program, err
	}
	return l.program, l.err
}
