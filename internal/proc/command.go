package proc

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/proc/inspect"
	"example.com/simpan/internal/proc/lang"
)

// command makes a Program of a command line.
func (b builder) command(ctx context.Context, argv []string) (*Program, error) {
	var program *Program
	var err error
	if name := argv[0]; name != filepath.Base(name) || exists(name) && !isOnPath(name) {
		program, err = b.path(ctx, name)
	} else {
		program, err = b.installed(ctx, name)
	}
	if err != nil {
		return nil, err
	}
	program.Name = strings.Join(argv, " ")
	if built := program.userNames != nil; !built {
		b.inspectScript(program, argv[1:])
	}
	// These two look for code in the current folder, which will be another.
	program.env = append(program.env, "CLASSPATH="+absolute("."))
	if slices.Contains(argv, "-m") {
		program.env = append(program.env, "PYTHONPATH="+absolute("."))
	}
	supplied := slices.Concat(program.inputs, []string{b.source.InputFile})
	return program.withArgs(anchor(argv, supplied)[1:]...), nil
}

func (p *Program) withArgs(args ...string) *Program {
	argv := p.argv
	p.argv = func(limits Limits) []string { return slices.Concat(argv(limits), args) }
	return p
}

func fixed(argv ...string) func(Limits) []string { return func(Limits) []string { return argv } }

// installed finds a command on PATH.
func (b builder) installed(ctx context.Context, name string) (*Program, error) {
	program := &Program{Name: name}
	var probe []string
	row := b.table.ForInterpreter(name)
	if strings.HasPrefix(name, "pypy") || strings.HasPrefix(name, "python3") {
		row = b.table.ForFile(".py")
	}
	if row != nil {
		program.Language, probe = languageOf(row), row.Probe
	}
	if strings.HasPrefix(name, "python2") {
		program.Language, probe = languageOf(b.table.ForFile(".py")), []string{"-c", "import sys; print(sys.executable)"}
	}
	tool, err := lang.Find(ctx, "the command", []string{name}, probe)
	program.argv = fixed(tool.Path)
	return program, err
}

// inspectScript learns what it can from a source among an interpreter's arguments.
func (b builder) inspectScript(program *Program, args []string) {
	for _, arg := range args {
		row := b.table.ForFile(arg)
		if row == nil || row.Name != program.Language.Name || !isFile(arg) {
			continue
		}
		if raw, err := readSource(arg); err == nil {
			source := inspect.Parse(row.ID, inspect.Decode(raw))
			opened, _ := source.Opens(true)
			program.supply(opened)
			program.OnlyDefinesSolution = source.OnlyDefinesSolution()
		}
		return
	}
}

// executable makes a Program of machine code, or of a script that begins "#!".
func (b builder) executable(ctx context.Context, file string) (*Program, error) {
	head, err := readHead(file)
	if err != nil {
		return nil, unreadable(file, err)
	}
	if line, isScript := bytes.CutPrefix(head, []byte("#!")); isScript {
		line, _, _ = bytes.Cut(line, []byte("\n"))
		return b.script(ctx, file, strings.Fields(string(line)))
	}
	_, err = exec.LookPath(absolute(file))
	switch {
	case !isMachineCode(head) && (runtime.GOOS != "windows" || err != nil):
		return nil, fmt.Errorf("%s is neither a source file (%s) nor an executable for this system; name any other command after --",
			file, plain.List(b.table.Extensions(), "or"))
	case err != nil:
		return nil, fmt.Errorf("%s is not marked as executable: run chmod +x on it", file)
	}
	return &Program{Name: file, argv: fixed(absolute(file))}, nil
}

// script starts the interpreter itself, so that a script need not be marked
// executable, which it seldom is after a trip through a zip.
func (b builder) script(ctx context.Context, file string, words []string) (*Program, error) {
	if len(words) > 1 && path.Base(words[0]) == "env" {
		words = words[1:]
		if words[0] == "-S" {
			words = words[1:]
		}
	}
	if len(words) == 0 {
		return nil, fmt.Errorf("%s:1:3: expected the name of an interpreter", file)
	}
	if !exists(words[0]) {
		words[0] = path.Base(words[0])
	}
	program, err := b.installed(ctx, words[0])
	if err != nil {
		return nil, err
	}
	if row := b.table.ForInterpreter(path.Base(words[0])); row != nil {
		program.Language = languageOf(row)
	}
	program.Name = file
	return program.withArgs(append(words[1:], absolute(file))...), nil
}

func readHead(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, 256))
}

func isMachineCode(head []byte) bool {
	magic := []string{"\x7fELF"}
	switch runtime.GOOS {
	case "darwin":
		magic = []string{"\xcf\xfa\xed\xfe", "\xca\xfe\xba\xbe"}
	case "windows":
		magic = []string{"MZ"}
	}
	return slices.ContainsFunc(magic, func(m string) bool { return bytes.HasPrefix(head, []byte(m)) })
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
		case previous == "-cp" || previous == "-classpath" || previous == "--class-path":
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
			isWord := strings.Trim(arg, "0123456789") != "" && previous != "-m" && !exists(arg+".class")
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
