package icpc

// What a user's own problem needs in a package, beside its tests.

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/formats/icpc/validator"
	"example.com/simpan/internal/infer/page"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// A Statement is a problem's own words.
type Statement struct {
	// Title may be empty if the Text begins with one. Name stands in for it otherwise.
	Title, Name string
	// Text is plain, Markdown or HTML, or empty for none.
	Text string
	URL  string
}

// Publish returns all of a package but its tests and submissions.
func Publish(ctx context.Context, s *problem.Spec, statement Statement) (*problem.Publication, error) {
	p := &problem.Publication{Credit: statement.URL}
	addStatement(p, s, statement)
	if s.Shape != nil && !s.Shape.Derived {
		legal, err := s.Shape.Parse()
		if err != nil {
			return nil, err
		}
		source, err := validator.Python(legal.Tree)
		if err != nil {
			return nil, msg.About(s.Shape.Name, err).Err()
		}
		p.Files = append(p.Files, problem.File{Name: "input_validators/validate.py", Data: source})
	} else if s.Validator == nil {
		return nil, msg.Errorf("export:no-validator")
	}
	if s.Validator != nil {
		own := scripted{dir: "input_validators/own/"}
		own.run = own.add(ctx, s, s.Validator, "validator") + " && exit 42\nexit 43\n"
		if err := own.finish(p); err != nil {
			return nil, err
		}
	}
	return p, addOutputValidator(ctx, p, s)
}

func addStatement(p *problem.Publication, s *problem.Spec, statement Statement) {
	text := strings.TrimSpace(page.Markdown(statement.Text))
	if text == "" && s.Shape != nil {
		text = "```\n" + s.Shape.Source + "\n```"
	}
	first, rest, _ := strings.Cut(text, "\n")
	heading := strings.Trim(first, "# \t")
	const longestTitle = 40 // columns
	isTitle := statement.Text != "" && heading != "" && display.Width(heading) <= longestTitle && !strings.ContainsAny(heading, ":$`") && !strings.HasSuffix(heading, ".") && !page.IsHeading(heading)
	p.Title = cmp.Or(statement.Title, statement.Name)
	if isTitle {
		p.Title, text = cmp.Or(statement.Title, heading), rest
	}
	p.Title = strings.Join(strings.Fields(display.Escape(p.Title)), " ")
	p.Statement = statementTeX(text)
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Hangul, r) }) {
		p.Language = "ko"
	}
	// DOMjudge reads no LaTeX, and serves a text with no encoding named.
	p.Files = append(p.Files, problem.File{Name: "problem_statement/problem.txt", Data: []byte("\ufeff" + p.Title + "\n\n" + strings.TrimSpace(text) + "\n")})
}

// addOutputValidator puts a script between the format's protocol and testlib's.
func addOutputValidator(ctx context.Context, p *problem.Publication, s *problem.Spec) error {
	if s.Checker == nil && s.Interactor == nil {
		return nil
	}
	own := scripted{dir: validatorsDir + "/own/"}
	const output, said = `"$3/output.txt"`, `"$3/judgemessage.txt"`
	own.run = `# 1 and 2 reject. So do a failed assertion, 134, and a program that stopped listening, 141.
rule() {
	case $1 in
	0) ;;
	1 | 2 | 134 | 141) exit 43 ;;
	*) exit 1 ;;
	esac
}
`
	if s.Interactor != nil {
		own.run += fmt.Sprintf("%s \"$1\" %s \"$2\" 2>%s\nrule $?\n", own.add(ctx, s, &s.Interactor.Program, "interactor"), output, said)
	} else {
		own.run += "cat >" + output + "\n"
	}
	switch checker := s.Checker; {
	case checker == nil:
	case checker.Protocol == problem.CPH:
		own.run += fmt.Sprintf("%s \"$1\" %s >%s 2>&1 || exit 43\n", own.add(ctx, s, &checker.Program, "checker"), output, said)
	default:
		own.run += fmt.Sprintf("%s \"$1\" %s \"$2\" >%s 2>&1\nrule $?\n", own.add(ctx, s, &checker.Program, "checker"), output, said)
	}
	own.run += "exit 42\n"
	return own.finish(p)
}

// scripted is a program of the package's that is the scripts build and run, and their sources.
type scripted struct {
	dir, build, run string
	files           []problem.File
	err             error
}

// add takes one of the problem's programs, and returns the command that starts it.
func (w *scripted) add(ctx context.Context, s *problem.Spec, program *problem.Program, name string) (command string) {
	row, files, err := sources(ctx, s, program)
	if err == nil && !slices.Contains([]string{"c", "cpp", "python"}, row.ID) {
		err = msg.Errorf("export:helper-language", program.Shown, row.Name)
	}
	if err != nil {
		w.err = cmp.Or(w.err, err)
		return ""
	}
	files[0].Name = name + row.Extensions[0]
	w.files = append(w.files, files...)
	if row.ID == "python" {
		return `python3 "$here/` + files[0].Name + `"`
	}
	words := map[string][]string{"c": {"gcc", "-O2"}, "cpp": {"g++", "-O2", "-std=gnu++17"}}[row.ID]
	for _, macro := range s.Defines {
		words = append(words, "-D"+macro)
	}
	w.build += strings.Join(slices.Concat(words, program.CompilerFlags, []string{"-I.", "-o", name, files[0].Name, "-lm"}), " ") + "\n"
	return `"$here/` + name + `"`
}

func (w *scripted) finish(p *problem.Publication) error {
	w.files = append(w.files,
		problem.File{Name: "build", Data: []byte("#!/bin/sh\nset -e\n" + w.build)},
		problem.File{Name: "run", Data: []byte("#!/bin/sh\nhere=$(dirname \"$0\")\n" + w.run)})
	for _, file := range w.files {
		file.Name = w.dir + file.Name
		if !slices.ContainsFunc(p.Files, func(f problem.File) bool { return f.Name == file.Name }) { // two may share testlib.h
			p.Files = append(p.Files, file)
		}
	}
	return w.err
}

// sources returns a program's source in UTF-8, and then the headers of its own that it includes.
func sources(ctx context.Context, s *problem.Spec, program *problem.Program) (*lang.Row, []problem.File, error) {
	table, err := lang.Load()
	if err != nil {
		return nil, nil, err
	}
	row := table.ForFile(program.Path)
	if program.Path == "" || row == nil {
		return nil, nil, msg.Errorf("export:no-source", cmp.Or(program.Shown, program.Path, display.CommandLine(program.Argv)))
	}
	saved, err := problem.File{Name: cmp.Or(program.Shown, program.Path), Path: program.Path}.Read()
	if err != nil {
		return nil, nil, err
	}
	code, stem := row.Read(ctx, saved, s.Encoding), strings.TrimSuffix(filepath.Base(program.Path), filepath.Ext(program.Path))
	files := []problem.File{{Data: code.Bytes}}
	if public, mains := code.Classes(stem); row.ID == "java" && len(mains) > 0 {
		files[0].Name = cmp.Or(public, mains[0]) + ".java" // the name is part of the program
	}
	include := regexp.MustCompile(`(?m)^\s*#\s*include\s*["<](\w[\w.-]*)[">]`)
	for i := 0; i < len(files) && (row.ID == "c" || row.ID == "cpp"); i++ {
		for _, match := range include.FindAllSubmatch(files[i].Data, -1) {
			name := string(match[1])
			for _, dir := range slices.Concat([]string{filepath.Dir(program.Path)}, s.Include, program.Include) {
				header, err := os.ReadFile(filepath.Join(dir, name))
				if err == nil && lang.IsHeader(name) && !slices.ContainsFunc(files, func(f problem.File) bool { return f.Name == name }) {
					files = append(files, problem.File{Name: name, Data: lang.Decode(header, s.Encoding)})
				}
			}
		}
	}
	return row, files, nil
}

// Submission returns a program's files as they lie in a verdict's folder: one
// file that is called name, or a folder of that name.
func Submission(ctx context.Context, s *problem.Spec, program *problem.Program, name string) ([]problem.File, error) {
	row, files, err := sources(ctx, s, program)
	if err != nil {
		return nil, err
	}
	inFolder := len(files) > 1 || files[0].Name != ""
	files[0].Name = cmp.Or(files[0].Name, name+row.Extensions[0])
	for i := range files {
		if inFolder {
			files[i].Name = path.Join(name, files[i].Name)
		}
	}
	return files, nil
}

// PlainName returns the words of a name in the letters that a package allows, or "" if it has none.
func PlainName(name string) string {
	return strings.Join(strings.FieldsFunc(strings.ToLower(name), func(r rune) bool {
		return r > unicode.MaxASCII || !unicode.IsLetter(r) && !unicode.IsDigit(r)
	}), "-")
}
