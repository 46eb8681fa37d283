package companion

import (
	"os"
	"path"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/build"
	"example.com/simpan/internal/text/msg"
)

// IsFile reports whether a name is that of a problem saved as one file.
func IsFile(name string) bool {
	info, err := os.Stat(name)
	ext := strings.ToLower(filepath.Ext(name))
	return err == nil && !info.IsDir() && (ext == ".prob" || ext == ".json")
}

// Load reads a saved problem.
func Load(file problem.File) (*Problem, error) {
	saved, err := file.ReadUpTo(MaxBytes + 1)
	if err != nil {
		return nil, err
	}
	return Parse(file.Name, saved)
}

// Read fills in the Spec of a folder that is one file.
func Read(f *folder.Folder) error {
	file := f.File(".")
	p, err := Load(file)
	if err != nil {
		return err
	}
	if err := p.Fill(f, file); err != nil {
		return err
	}
	if len(f.Spec.Samples) == 0 {
		f.Empty = msg.New("companion:expected")
	}
	layout := msg.New("companion:layout")
	if p.SourcePath != "" {
		layout = msg.New("companion:cph")
	}
	parts := []msg.Message{msg.New("count:test", len(f.Spec.Samples))}
	if p.Name != "" {
		parts = append([]msg.Message{msg.Verbatim(p.Name)}, parts...)
	}
	f.SetTitle(layout, parts...)
	return nil
}

// Fill gives f's Spec all that the problem, saved as file, states.
func (p *Problem) Fill(f *folder.Folder, file problem.File) error {
	s := f.Spec
	f.Name, f.URL = p.Name, p.URL
	s.InputFile, s.OutputFile = p.Input.File(), p.Output.File()
	f.SetLimits(p.Limits, msg.Message{})
	switch {
	case p.Interactive && !f.IsInteractive():
		return msg.Errorf("companion:interactive", file.Name)
	case p.Interactive: // its samples are conversations, and no input for an interactor
		return nil
	}
	s.Samples = p.Samples()
	checker := strings.TrimSpace(p.CheckerPath)
	if checker == "" || f.Flags.Rules() || s.Checker != nil {
		return nil
	}
	found := locate(checker, file.Path)
	if found == "" {
		return msg.Errorf("companion:no-checker", file.Name, checker)
	}
	s.Checker = &problem.Checker{Program: problem.Program{Source: build.Source{Path: found}, Shown: found}, Protocol: problem.CPH}
	for i := range s.Samples {
		s.Samples[i].Answer = nil // cph hides them then, so they may be out of date
	}
	return nil
}

// Source returns the program that cph saved the problem for, or "".
func (p *Problem) Source(savedAs string) string { return locate(p.SourcePath, savedAs) }

// locate finds a file that cph named by its whole path, which goes stale when
// the folder is moved or copied. So the one beside .cph comes first.
func locate(named, savedAs string) string {
	if named == "" {
		return ""
	}
	dir, base := filepath.Dir(savedAs), path.Base(strings.ReplaceAll(named, `\`, "/"))
	places := []string{named, filepath.Join(dir, base)}
	if whole, _ := filepath.Abs(dir); filepath.Base(whole) == ".cph" {
		places = []string{filepath.Join(dir, "..", base), named}
	}
	for _, place := range places {
		if info, err := os.Stat(place); err == nil && !info.IsDir() {
			return place
		}
	}
	return ""
}
