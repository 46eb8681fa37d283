package compat_test

import (
	"bytes"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/testenv"
)

// A workplace is a copy of a release's files, and a home of its own.
type workplace struct {
	dir string
	env []string
}

func newWorkplace(t *testing.T, questions string) workplace {
	testenv.Need(t, "sh")
	dir, home := t.TempDir(), t.TempDir()
	if files := filepath.Join(filepath.Dir(questions), "files"); exists(files) {
		must(t, os.CopyFS(dir, os.DirFS(files)))
	}
	path := os.Getenv("PATH")
	if *record != "" {
		must(t, os.Symlink(*record, filepath.Join(home, "simpan")))
		path = home + string(os.PathListSeparator) + path
	}
	return workplace{dir, slices.Concat(os.Environ(), []string{
		"PATH=" + path, "SIMPAN_LANGUAGES=", "SIMPAN_CACHE=" + filepath.Join(home, "builds"), "XDG_CONFIG_HOME=" + home,
	})}
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func (w workplace) shell(line string) *exec.Cmd {
	command := exec.Command("sh", "-c", line)
	command.Dir, command.Env = w.dir, w.env
	return command
}

// runCommands takes each question as a line for the shell, then "=>" and what to pin of its output.
func runCommands(t *testing.T, path string) {
	t.Parallel()
	w := newWorkplace(t, path)
	hold(t, path, func(question string) []string {
		line, picks, _ := strings.Cut(question, " => ")
		var stdout, stderr bytes.Buffer
		command := w.shell(line)
		command.Stdout, command.Stderr = &stdout, &stderr
		if err := command.Run(); command.ProcessState == nil {
			t.Fatal(err)
		}
		return slices.Concat([]string{"exit " + strconv.Itoa(command.ProcessState.ExitCode())}, pick(picks, stdout.Bytes()), said(stderr.String()))
	})
}

// said passes a diagnostic on to a failure's message. It is never recorded.
func said(text string) []string {
	if text == "" || *record != "" {
		return nil
	}
	return []string{"stderr " + strconv.Quote(text)}
}

func TestExitStatuses(t *testing.T) { eachRelease(t, "exits.txt", runCommands) }

func TestSpellingsAndEnvironment(t *testing.T) { eachRelease(t, "spellings.txt", runCommands) }

func TestJSONFields(t *testing.T) { eachRelease(t, "json.txt", runCommands) }

func TestStoredFilesOpen(t *testing.T) { eachRelease(t, "stored.txt", runCommands) }

func TestWhatNeedsACompiler(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it compiles programs")
	}
	for _, tool := range []string{"gcc", "g++", "python3", "javac"} {
		testenv.Need(t, tool)
	}
	eachRelease(t, "compiled-*.txt", runCommands)
}
