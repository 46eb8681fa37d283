package build

import (
	"bytes"
	"context"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// command makes a Program of a command line.
func (b *builder) command(ctx context.Context, source Source) (err error) {
	argv := source.Argv
	if name := argv[0]; name != filepath.Base(name) || exists(name) && !isOnPath(name) {
		err = b.path(ctx, name)
	} else {
		err = b.installed(ctx, name)
	}
	if err != nil {
		return err
	}
	b.Name = strings.Join(argv, " ")
	if built := b.Command.Rename != nil; !built {
		b.inspectScript(ctx, argv[1:])
	}
	b.Command.Env = append(b.Command.Env, lang.SearchEnv(argv, absolute("."))...)
	supplied := []string{source.InputFile, source.OutputFile}
	for _, file := range b.fileNames {
		supplied = append(supplied, file.Name)
	}
	own, args := b.Command.Argv, anchor(argv, supplied)[1:]
	b.Command.Argv = func(limits run.Limits) []string { return slices.Concat(own(limits), args) }
	return nil
}

func fixed(argv ...string) func(run.Limits) []string {
	return func(run.Limits) []string { return argv }
}

// installed finds a command on PATH.
func (b *builder) installed(ctx context.Context, name string, args ...string) error {
	path, language, err := b.table.FindCommand(ctx, name)
	b.Language, b.Command.Argv = language, fixed(append([]string{path}, args...)...)
	return err
}

// inspectScript learns what it can from a source among an interpreter's arguments.
func (b *builder) inspectScript(ctx context.Context, args []string) {
	for _, arg := range args {
		if row := b.table.ForFile(arg); row != nil && b.runs(row) && isFile(arg) {
			saved, _ := readSource(arg) // the interpreter will say what is wrong
			b.learn(row.Read(ctx, saved, b.profile.Encoding))
			return
		}
	}
}

// runs reports whether the command's interpreter takes a language's sources.
func (b *builder) runs(row *lang.Row) bool {
	own, err := b.table.ByName(b.Language.ID)
	return err == nil && (own == row || own.AlsoBuilds(row))
}

// executable makes a Program of machine code, or of a script that begins "#!".
func (b *builder) executable(ctx context.Context, file string) error {
	head, err := readUpTo(file, headBytes)
	if err != nil {
		return err
	}
	if line, isScript := bytes.CutPrefix(head, []byte("#!")); isScript {
		line, _, _ = bytes.Cut(line, []byte("\n"))
		return b.script(ctx, file, strings.Fields(string(line)))
	}
	switch marked := isOnPath(absolute(file)); {
	case !isMachineCode(head) && (runtime.GOOS != "windows" || !marked):
		return msg.Errorf("build:not-a-program", file, msg.Or(b.table.Extensions()))
	case !marked:
		return msg.Errorf("build:not-executable", file)
	}
	b.Command.Argv = fixed(absolute(file))
	return nil
}

// script starts the interpreter itself, so that a script need not be marked
// executable, which it seldom is after a trip through a zip.
func (b *builder) script(ctx context.Context, file string, words []string) error {
	if len(words) > 1 && path.Base(words[0]) == "env" {
		words = words[1:]
		if words[0] == "-S" {
			words = words[1:]
		}
	}
	if len(words) == 0 {
		return msg.Errorf("build:no-interpreter", file)
	}
	if !exists(words[0]) {
		words[0] = path.Base(words[0])
	}
	err := b.installed(ctx, words[0], append(words[1:], absolute(file))...)
	if row := b.table.ForInterpreter(path.Base(words[0])); row != nil {
		b.Language = row.Language
	}
	return err
}

func isMachineCode(head []byte) bool {
	begins := func(magic string) bool { return bytes.HasPrefix(head, []byte(magic)) }
	switch runtime.GOOS {
	case "darwin":
		return begins("\xcf\xfa\xed\xfe") || begins("\xca\xfe\xba\xbe")
	case "windows":
		return begins("MZ")
	}
	return begins("\x7fELF")
}

// anchor makes absolute the arguments that name files, except the supplied ones,
// since the command will run in another folder.
func anchor(argv, supplied []string) []string {
	// A bare word such as "10" or "test" is more likely a value than a file.
	anchored := func(word string, surelyPath bool) string {
		looksLikePath := surelyPath || strings.ContainsAny(word, `./\`)
		if !looksLikePath || !exists(word) || slices.Contains(supplied, path.Clean(word)) {
			return word
		}
		return absolute(word)
	}
	result := slices.Clone(argv)
	for i := 1; i < len(argv); i++ {
		switch arg, previous := argv[i], argv[i-1]; {
		case lang.TakesPaths(previous):
			parts := filepath.SplitList(arg)
			for j, part := range parts {
				parts[j] = anchored(part, true)
			}
			result[i] = strings.Join(parts, string(filepath.ListSeparator))
		case previous == "-c" && strings.HasSuffix(filepath.Base(argv[max(0, i-2)]), "sh"):
			result[i] = anchorScript(arg, func(word string) string { return anchored(word, false) })
		case strings.HasPrefix(arg, "-"):
			if flag, value, ok := strings.Cut(arg, "="); ok {
				result[i] = flag + "=" + anchored(value, false)
			}
		default:
			isWord := strings.Trim(arg, "0123456789") != "" && !lang.NamesModule(previous, arg)
			result[i] = anchored(arg, isWord && isFile(arg))
		}
	}
	return result
}

// anchorScript does the same for the words of a shell command, but not for
// those that it redirects output to.
func anchorScript(script string, anchored func(string) string) string {
	words := regexp.MustCompile(`(>\s*)?('[^']*'|"[^"]*"|[^\s'"|&;<>()]+)`)
	return words.ReplaceAllStringFunc(script, func(word string) string {
		name := strings.Trim(word, `'"`)
		if path := anchored(name); path != name && isFile(name) {
			return "'" + strings.ReplaceAll(path, "'", `'\''`) + "'"
		}
		return word
	})
}
