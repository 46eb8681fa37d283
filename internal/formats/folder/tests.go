package folder

import (
	"path"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/msg"
)

// Pairs finds the tests among files, and names the answers that it has no use for.
func (f *Folder) Pairs(files []string) []Pair {
	p := pair(slices.DeleteFunc(slices.Clone(files), f.IsCompiled))
	f.WarnOfStrays(p.strays)
	if len(p.spares) > 0 {
		f.Use(p.spares...)
		f.Warnf("folder:spare-answers", Named(p.spares))
	}
	return p.tests
}

// WarnOfStrays names the answers that have no input.
func (f *Folder) WarnOfStrays(answers []string) {
	if len(answers) > 0 {
		f.Use(answers...)
		f.Warnf("folder:stray-answers", msg.New("count:answer", len(answers)), Named(answers))
	}
}

// IsCompiled spots a.out and its like, which people build beside their tests.
func (f *Folder) IsCompiled(file string) bool {
	if ext := path.Ext(file); ext != "" && ext != ".out" {
		return false
	}
	head, _ := f.File(file).ReadUpTo(4) // a file that cannot be read is reported later
	return slices.Contains([]string{"\x7fELF", "\xcf\xfa\xed\xfe", "MZ\x90\x00"}, string(head))
}

// Answered leaves out, by name, the tests that nothing can rule on. A reference or
// an interactor needs no answers, nor does the user's checker where there are none at all.
func (f *Folder) Answered(pairs []Pair) (kept []Pair) {
	var lone []string
	for _, p := range pairs {
		if p.Answer == "" {
			lone = append(lone, p.Input)
		} else {
			kept = append(kept, p)
		}
	}
	if f.IsInteractive() || f.HasReference() || f.Flags.Checker != nil && len(kept) == 0 {
		return pairs
	}
	if len(lone) > 0 {
		f.Use(lone...)
		f.Warnf("folder:lone-inputs", msg.New("count:input", len(lone)), Named(lone))
	}
	return kept
}

// AddTests adds a test for each pair. It opens every file now, so that one that
// cannot be read stops nothing half way.
func (f *Folder) AddTests(pairs []Pair) error {
	for _, p := range pairs {
		f.Use(p.Input, p.Answer)
		test := problem.Test{Name: p.Input, Input: f.File(p.Input)}
		files := []problem.File{test.Input}
		if p.Answer != "" {
			test.Answer = new(f.File(p.Answer))
			files = append(files, *test.Answer)
		}
		for _, file := range files {
			if _, err := file.ReadUpTo(0); err != nil {
				return err
			}
		}
		f.Spec.Tests = append(f.Spec.Tests, test)
	}
	return nil
}

// NoTests is the error for a folder that has none. The warnings may say why.
func (f *Folder) NoTests(expected msg.Message) error {
	f.WarnOfUnused()
	return f.ErrorIn(".", msg.Join("; ", slices.Insert(f.Spec.Warnings, 0, msg.New("folder:no-tests", expected))...).Err())
}
