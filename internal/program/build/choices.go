package build

// What the user has said of a Source: its language, its files and its compiler's flags.

import (
	"errors"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Check refuses a language or a file's name that no build would take.
func (s Source) Check() error {
	table, err := lang.Load()
	if err != nil {
		return err
	}
	b := newBuilder(table, Profile{})
	b.source = s
	return b.takeChoices()
}

func (b *builder) takeChoices() (err error) {
	leavesScratch := func(name string) bool {
		return name != "" && (!filepath.IsLocal(name) || filepath.Clean(name) == "." || strings.HasSuffix(name, "/"))
	}
	switch s := b.source; {
	case leavesScratch(s.InputFile):
		return msg.Errorf("build:bad-input-file", display.Quote(s.InputFile))
	case leavesScratch(s.OutputFile):
		return msg.Errorf("language:bad-output-file", display.Quote(s.OutputFile))
	case s.OutputFile != "" && filepath.Clean(s.OutputFile) == filepath.Clean(s.InputFile):
		return msg.Errorf("language:same-file", display.Quote(s.OutputFile))
	case s.Language != "":
		b.chosen, err = b.table.ByName(s.Language)
	}
	return err
}

// rowFor returns the language of a file that is named as the program, or nil for an executable.
func (b *builder) rowFor(file string) *lang.Row {
	if b.chosen == nil {
		return b.table.ForFile(file)
	}
	if head, _ := readUpTo(file, headBytes); isMachineCode(head) { // the build will meet a failure again
		return nil
	}
	return b.chosen
}

func (b *builder) nameFiles() {
	if input := b.source.InputFile; input != "" {
		b.Command.Inputs = append(b.Command.Inputs, filepath.ToSlash(filepath.Clean(input)))
	}
	if output := b.source.OutputFile; output != "" {
		b.Command.Output = filepath.ToSlash(filepath.Clean(output))
	}
	if b.Function != nil {
		b.Command.Output = harness.ResultFile
	}
	if folder := path.Dir(b.Command.Output); folder != "." {
		if b.Command.Files == nil {
			b.Command.Files = map[string][]byte{}
		}
		b.Command.Files[folder+"/"] = nil
	}
}

// includeFolders takes the folders of headers out of the user's flags. They are
// named from the current folder, and a change to a header there calls for a new build.
func includeFolders(flags []string) (folders, rest []string) {
	for i := 0; i < len(flags); i++ {
		switch folder, found := strings.CutPrefix(flags[i], "-I"); {
		case found && folder != "":
			folders = append(folders, folder)
		case found && i+1 < len(flags):
			folders = append(folders, flags[i+1])
			i++
		default:
			rest = append(rest, flags[i])
		}
	}
	return folders, rest
}

// newBundle is for the program's own sources.
func (b *builder) newBundle(dir string) *bundle {
	folders, _ := includeFolders(b.source.CompileFlags)
	profile := b.profile
	profile.Include = slices.Concat(folders, profile.Include)
	return newBundle(dir, profile)
}

// usersFlags returns those that the compiler is given.
func (b *builder) usersFlags(files *bundle) []string {
	switch {
	case files.RunsSource():
		return nil
	case files.TakesIncludes():
		_, rest := includeFolders(b.source.CompileFlags)
		return rest
	}
	return b.source.CompileFlags
}

// overrules reports whether a fallback would set anew an option that the user has set, such as -std.
func overrules(fallback, usersFlags []string) bool {
	return slices.ContainsFunc(fallback, func(flag string) bool {
		option, _, _ := strings.Cut(flag, "=")
		return slices.ContainsFunc(usersFlags, func(users string) bool { return users == option || strings.HasPrefix(users, option+"=") })
	})
}

// explainChoices tells a flag that the compiler refuses from a fault in the source, which alone is CE.
func (b *builder) explainChoices(err error, files *bundle, shown string) error {
	failure, failed := errors.AsType[*CompileError](err)
	if !failed {
		return err
	}
	isQuoted := func(flag string) bool {
		option, value, _ := strings.Cut(strings.TrimLeft(flag, "-"), "=")
		return len(option) > 1 && strings.Contains(failure.printed, option) || len(value) > 1 && strings.Contains(failure.printed, value)
	}
	if slices.ContainsFunc(b.usersFlags(files), isQuoted) && !strings.Contains(failure.printed, stem(files.Main)) {
		return msg.Errorf("language:flags-refused", shown, failure.printed)
	}
	if usual := b.table.ForFile(shown); b.chosen != nil && usual != nil && usual != b.chosen {
		return b.compileError(failure.printed, msg.New("language:as-chosen", b.chosen.Name, usual.Name))
	}
	if caveat := files.Caveat(); !caveat.IsZero() {
		return b.compileError(failure.printed, caveat)
	}
	return err
}
