package build

import (
	"context"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// An attempt is a setup, and what came of a case with it.
type attempt struct {
	setup
	result run.Result
}

// A search looks for what a program lacks, by running one case with more and
// more supplied. It keeps a change only if the program gets further with it.
type search struct {
	*Program
	runner  *run.Runner
	request run.Request

	best     attempt
	warnings []msg.Message // about best
}

const (
	maxSupplied = 16 // files and folders
	maxRounds   = 3
)

// missedFiles is a variable so that tests can stand for a system that shows none.
var missedFiles = (*run.Runner).MissedFiles

func (s *search) run(ctx context.Context) {
	// One lack may hide another.
	for round, before := 0, (*run.Command)(nil); round < maxRounds && before != s.best.command; round++ {
		before = s.best.command
		s.findModules(ctx)
		next := s.best.setup
		next.beside = s.looksBesideItself && !next.inPlace
		for _, step := range []func(context.Context, setup) setup{s.supplyOwnData, s.supplyCase, s.moveUnopened, s.moveAll} {
			if symptomOf(s.request, s.best.result) != healthy {
				next = step(ctx, next)
			}
		}
	}
	s.warnOfInputs()
}

// findModules gives up the shortcuts of a script: the quick start, and then the copy.
func (s *search) findModules(ctx context.Context) {
	if !s.isScript || s.best.inPlace || !lang.LacksModule(s.best.result.Stderr) {
		return
	}
	for _, inPlace := range []bool{false, s.Function == nil} { // the user's own file has no harness
		next := s.best.setup
		next.fullStart, next.inPlace, next.beside = true, inPlace, next.beside && !inPlace
		if tried, ok := s.try(ctx, next); ok && !lang.LacksModule(tried.result.Stderr) {
			s.best = tried
			if inPlace {
				s.warnings = append(s.warnings, msg.New("build:in-place", s.Name))
			}
			return
		}
	}
}

// supplyOwnData copies in the files that the program finds beside it when run by hand.
func (s *search) supplyOwnData(ctx context.Context, next setup) setup {
	next = s.grow(ctx, next, func(next *setup, name string) {
		for _, dir := range []string{".", filepath.Dir(s.source.Path)} {
			if own := filepath.Join(dir, name); isFile(own) && !lang.IsInputName(name) && len(next.inputs) == 0 {
				next.files[name], _ = readSource(own) // the program will say that it is empty
				return
			}
		}
	})
	s.keepIfFurther(ctx, next)
	return next
}

// supplyCase puts the case under each name that the program wants.
func (s *search) supplyCase(ctx context.Context, next setup) setup {
	if s.lacksInput() { // so what seemed to be data was the user's own test
		next.files = maps.Clone(next.files)
		maps.DeleteFunc(next.files, func(name string, _ []byte) bool {
			isData := !strings.HasSuffix(name, "/")
			if isData {
				next.inputs = append(slices.Clip(next.inputs), name)
			}
			return isData
		})
	}
	next = s.grow(ctx, next, func(next *setup, name string) {
		if s.lacksInput() || name == s.unopened() {
			next.inputs = append(next.inputs, name)
		}
	})
	s.keepIfFurther(ctx, next)
	return next
}

// grow offers to add each file that the program may want, and makes each such folder.
func (s *search) grow(ctx context.Context, next setup, add func(next *setup, name string)) setup {
	files := map[string][]byte{}
	maps.Copy(files, next.files)
	next.inputs, next.files = slices.Clip(next.inputs), files
	offer := func(names []string) {
		for _, name := range names {
			switch {
			case !next.hasRoomFor(name) || lang.IsRuntimeFile(name) || slices.Contains(s.Command.Inputs, name):
			case strings.HasSuffix(name, "/"):
				next.files[name] = nil
			default:
				add(&next, name)
			}
		}
	}
	offer(s.suspects())
	// A program stops at the first file that it misses, so the next shows only once that is there.
	for size := -1; size < next.size() && s.prepare(ctx, &next); {
		size = next.size()
		missed, _ := missedFiles(s.runner, ctx, next.command, s.request) // the suspects remain
		offer(missed)
	}
	return next
}

// suspects lists the names that can be had on any system: from the crash, from
// the file that the program wrote, and from its source.
func (s *search) suspects() (names []string) {
	if name := s.unopened(); filepath.IsLocal(name) {
		names = append(names, lang.FileName{Name: name}.Need())
	}
	if stem, ok := strings.CutSuffix(s.best.result.OutputFile, ".out"); ok {
		names = append(names, stem+".in", stem+".inp")
	}
	for _, file := range s.fileNames {
		if !file.Elsewhere {
			names = append(names, file.Need())
		}
	}
	return names
}

func (s *search) unopened() string { return path.Clean(lang.UnopenedFile(s.best.result.Stderr)) }

// lacksInput reports whether the best run so far may have sought its input elsewhere.
func (s *search) lacksInput() bool { return s.best.result.InputUnread || len(s.request.Stdin) == 0 }

func (s *search) keepIfFurther(ctx context.Context, next setup) bool {
	if next.size() == s.best.size() && len(next.inputs) == len(s.best.inputs) {
		return false
	}
	tried, ok := s.try(ctx, next)
	if ok = ok && getsFurther(tried.result, s.best.result); ok {
		s.best = tried
	}
	return ok
}

func getsFurther(now, before run.Result) bool {
	unopened := lang.UnopenedFile(before.Stderr)
	return before.InputUnread && !now.InputUnread || !before.OK() && now.OK() || isSilent(before) && !isSilent(now) ||
		unopened != "" && unopened != lang.UnopenedFile(now.Stderr)
}

// try is not ok for a setup that cannot be built or laid out, which is then no way to run the program.
func (s *search) try(ctx context.Context, next setup) (_ attempt, ok bool) {
	if !s.prepare(ctx, &next) {
		return attempt{}, false
	}
	result, err := s.runner.Run(ctx, next.command, s.request)
	return attempt{next, result}, err == nil
}

func (s *search) warnOfInputs() {
	// Such a program chooses by the system, and reads standard input on a real judge.
	if s.namesDevStdin {
		return
	}
	for _, name := range s.best.inputs {
		if len(s.best.result.InputFiles) > 0 && !slices.Contains(s.best.result.InputFiles, name) {
			continue
		}
		if at := slices.IndexFunc(s.fileNames, func(file lang.FileName) bool { return file.Name == name }); at >= 0 {
			name = s.fileNames[at].Written
		}
		s.warnings = append(s.warnings, msg.New("build:reads-file", s.Name, name))
	}
	for _, name := range slices.Sorted(maps.Keys(s.best.files)) {
		if !strings.HasSuffix(name, "/") {
			s.warnings = append(s.warnings, msg.New("build:own-data", s.Name, name))
		}
	}
}
