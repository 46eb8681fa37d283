package main

import (
	"bufio"
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"golang.org/x/sync/errgroup"
)

// A workshop is a temporary folder with a fresh build of simpan in it.
type workshop struct {
	dir    string
	simpan string
}

func newWorkshop() (*workshop, error) {
	dir, err := os.MkdirTemp("", "simpan-bench-")
	if err != nil {
		return nil, err
	}
	w := &workshop{dir: dir}
	if w.simpan, err = w.buildGo("./cmd/simpan"); err != nil {
		os.RemoveAll(dir)
		return nil, err
	}
	return w, nil
}

func (w *workshop) buildGo(source string) (string, error) {
	binary := filepath.Join(w.dir, filepath.Base(source)+".exe")
	_, err := output("go", "build", "-o", binary, source)
	return binary, err
}

func (w *workshop) buildC(source string) (string, error) {
	binary := filepath.Join(w.dir, filepath.Base(source)+".exe")
	_, err := output("cc", "-O2", "-o", binary, source)
	return binary, err
}

// write makes an input file and returns its path.
func (w *workshop) write(name string, fill func(*bufio.Writer)) (string, error) {
	file, err := os.Create(filepath.Join(w.dir, name))
	if err != nil {
		return "", err
	}
	defer file.Close()
	buffered := bufio.NewWriter(file)
	fill(buffered)
	return file.Name(), buffered.Flush()
}

// output runs a command that must succeed and returns what it printed.
func output(argv ...string) (string, error) {
	var stderr bytes.Buffer
	command := exec.Command(argv[0], argv[1:]...)
	command.Stderr = &stderr
	stdout, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s%s", command, err, stdout, &stderr)
	}
	return string(stdout), nil
}

// running is the side that runs a command.
func running(argv ...string) side {
	return func() error {
		_, err := output(argv...)
		return err
	}
}

// starting is the side that only starts a command many times, on one input.
func starting(argv []string, input string, times, jobs int) side {
	return func() error {
		var workers errgroup.Group
		workers.SetLimit(jobs)
		for range times {
			workers.Go(func() error {
				command := exec.Command(argv[0], argv[1:]...)
				// As under simpan, the user's settings cannot slow its start.
				command.Env, command.Stdin = []string{"LANG=C.UTF-8"}, strings.NewReader(input)
				_, err := command.Output()
				return err
			})
		}
		return workers.Wait()
	}
}
