// Package pairs reads a folder that holds nothing but inputs and answers.
package pairs

import (
	"path"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// Read fills in f's Spec.
func Read(f *folder.Folder) error {
	files := f.Matching(func(file string) bool { return !isToolTest(file) })
	pairs := withoutCopies(f, f.Answered(f.Pairs(files)))
	if err := f.AddTests(pairs); err != nil {
		return err
	}
	if len(f.Spec.Tests) == 0 {
		return f.NoTests(msg.New("pairs:expected"))
	}
	f.SetTitle(msg.New("pairs:layout"), msg.New("count:test", len(f.Spec.Tests)))
	f.SetLimits(run.Limits{}, msg.Message{})
	warnOfSeveralProblems(f, pairs)
	warnOfSettings(f)
	return nil
}

// warnOfSettings names the files that suggest more than a comparison of tokens.
func warnOfSettings(f *folder.Folder) {
	for _, file := range f.Files {
		base := strings.ToLower(path.Base(file))
		switch stem, _, _ := strings.Cut(base, "."); {
		case slices.Contains([]string{"problem.xml", "init.yml", "task.yaml", "info.toml", "config.yaml", "config.yml", "problem.json"}, base):
			f.Warnf("pairs:other-format", file)
		case !f.IsSource(file) || f.Flags.Interactor != nil:
		case stem == "interactor":
			f.Warnf("pairs:unused", file, "--interactor")
		case f.Flags.Checker == nil && slices.Contains([]string{"checker", "check", "chk", "spj"}, stem):
			f.Warnf("pairs:unused", file, "--checker")
		}
	}
}
