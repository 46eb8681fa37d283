// Package icpc reads and writes the legacy version of the ICPC problem package
// format, which Kattis and DOMjudge take.
package icpc

import (
	"slices"
	"strings"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

const validatorsDir = "output_validators"

// Holds reports whether f has this layout.
func Holds(f *folder.Folder) bool {
	return f.Has(SettingsFile) || f.Has(domjudgeFile) || slices.ContainsFunc(f.Files, func(file string) bool {
		return strings.HasPrefix(file, "data/secret/") && strings.HasSuffix(file, ".ans")
	})
}

// reader reads one package.
type reader struct {
	*folder.Folder
	settings
	style
	domjudge map[string]string // its settings
	// tests are those found so far, and details the rest of each, by its input's name.
	tests   []folder.Pair
	details map[string]testDetails
}

// Read fills in f's Spec.
func Read(f *folder.Folder) (err error) {
	r := &reader{Folder: f, details: map[string]testDetails{}}
	if r.settings, err = readSettings(f); err != nil {
		return err
	}
	if r.style, err = r.settings.style(); err != nil {
		return f.ErrorIn(SettingsFile, err)
	}
	if err := r.readDOMjudge(); err != nil {
		return err
	}
	for _, dir := range []string{validatorsDir, "input_validators", "input_format_validators", "submissions", "attachments", "problem_statement"} {
		f.Use(f.Under(dir)...)
	}
	validatorLimits, err := r.readLimits()
	if err != nil {
		return err
	}
	root, err := r.readGroup("data", defaultGroupSettings())
	if err != nil {
		return err
	}
	checker, err := r.chooseChecker(validatorLimits)
	if err != nil {
		return err
	}
	if err := r.addTests(root); err != nil {
		return err
	}
	parts := []msg.Message{msg.New("count:test", len(f.Spec.Tests)), checker}
	if r.scored {
		f.Spec.Groups, parts = root, append(parts, msg.New("icpc:scored"))
	}
	f.SetTitle(msg.New("icpc:layout"), parts...)
	return nil
}

// chooseChecker gives the Spec the package's own checker or interactor, if that
// is what will rule, and says what will.
func (r *reader) chooseChecker(limits run.Limits) (msg.Message, error) {
	switch {
	case r.Flags.Interactor != nil:
		return msg.New("icpc:your-interactor"), nil
	case r.Flags.Rules() && r.interactive:
		return msg.Message{}, r.Errorf(".", "icpc:interactive")
	case r.Flags.Checker != nil:
		return msg.New("icpc:your-checker"), nil
	case !r.custom && len(r.Under(validatorsDir)) > 0:
		r.Warnf("icpc:validators-unused", validatorsDir, SettingsFile)
	}
	if !r.custom || r.Flags.Rules() {
		return msg.New("icpc:default-validator"), nil
	}
	file, err := r.findValidator()
	own := &problem.Checker{Program: *r.Program(file), Protocol: problem.ICPC, Scores: r.customScore, Limits: limits}
	if r.interactive {
		r.Spec.Interactor = own
		return msg.New("icpc:own-interactor"), err
	}
	r.Spec.Checker = own
	return msg.New("icpc:own-validator"), err
}

// findValidator passes over notes, licences and headers, unless they are all there is:
// a script needs no extension.
func (r *reader) findValidator() (string, error) {
	var programs, others []string
	for _, file := range r.Under(validatorsDir) {
		name, rest, nested := strings.Cut(file[len(validatorsDir)+1:], "/")
		switch {
		case r.IsSource(file) || rest == "build" || rest == "run":
			programs = append(programs, name)
		case nested || r.isScript(file):
			others = append(others, name)
		}
	}
	if len(programs) == 0 {
		programs = others
	}
	for _, key := range []string{"special_compare", "special_run"} {
		if slices.Contains(programs, r.domjudge[key]) {
			programs = []string{r.domjudge[key]}
		}
	}
	switch programs = slices.Compact(programs); len(programs) {
	case 0:
		return "", r.Errorf(SettingsFile, "icpc:no-validator", validatorsDir)
	case 1:
		return validatorsDir + "/" + programs[0], nil
	default:
		return "", r.Errorf(validatorsDir, "icpc:many-validators", folder.Named(programs))
	}
}

// isScript also takes a program that is already built.
func (r *reader) isScript(file string) bool {
	head, _ := r.File(file).ReadUpTo(2) // a file that cannot be read is no program
	return string(head) == "#!" || r.IsCompiled(file)
}
