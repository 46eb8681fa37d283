package cli_test

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"example.com/simpan/internal/testenv"
)

// TestDocs runs every "$ " line of every console block in the documentation,
// page by page in a folder with a copy of examples/, and compares what it
// prints. "..." stands for any text, or on a line of its own for any lines.
func TestDocs(t *testing.T) {
	if testing.Short() {
		t.Skip("it builds simpan again, and judges many programs")
	}
	bash := testenv.Need(t, "bash")
	top, _ := filepath.Glob("../../*.md")
	manual, _ := filepath.Glob("../../docs/*.md")
	if len(top) == 0 || len(manual) == 0 {
		t.Fatal("found no documentation")
	}
	for _, page := range append(top, manual...) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			markdown, err := os.ReadFile(page)
			dir := t.TempDir()
			if err := errors.Join(err, os.CopyFS(filepath.Join(dir, "examples"), os.DirFS("../../examples"))); err != nil {
				t.Fatal(err)
			}
			steps := consoleSteps(string(markdown))
			needTools(t, steps)
			for _, step := range steps {
				command := exec.Command(bash, "-c", step.command)
				command.Dir = dir
				if strings.HasPrefix(step.command, "go ") {
					command.Dir = "../.."
					command.Env = append(os.Environ(), "GOBIN="+dir)
				}
				got, _ := command.CombinedOutput() // a rejection is a result too
				if !matcher(step.output).Match(got) {
					t.Errorf("$ %s\nprinted:\n%s\nthe page says:\n%s", step.command, got, step.output)
				}
			}
		})
	}
}

type consoleStep struct{ command, output string }

func consoleSteps(markdown string) (steps []consoleStep) {
	inBlock, hereDocument := false, false
	for line := range strings.Lines(markdown) {
		last := len(steps) - 1
		switch command, isCommand := strings.CutPrefix(line, "$ "); {
		case strings.HasPrefix(line, "```"):
			inBlock = line == "```console\n"
		case !inBlock:
		case isCommand:
			steps = append(steps, consoleStep{command: command})
			hereDocument = strings.Contains(command, "<<")
		case hereDocument || strings.HasSuffix(steps[last].command, "\\\n"):
			steps[last].command += line
			hereDocument = hereDocument && line != "EOF\n"
		default:
			steps[last].output += line
		}
	}
	return steps
}

func needTools(t *testing.T, steps []consoleStep) {
	for _, step := range steps {
		for word := range strings.FieldsSeq(step.command) {
			testenv.NeedToolFor(t, word)
		}
	}
}

func matcher(output string) *regexp.Regexp {
	var pattern strings.Builder
	for line := range strings.Lines(output) {
		if line == "...\n" {
			pattern.WriteString(`(.*\n)*`)
		} else {
			pattern.WriteString(strings.ReplaceAll(regexp.QuoteMeta(strings.TrimRight(line, " \n")), `\.\.\.`, `.*`) + ` *\n`)
		}
	}
	return regexp.MustCompile(`\A` + pattern.String() + `\z`)
}
