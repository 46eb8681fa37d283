package lang

import (
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.com/simpan/internal/text/display"
)

// Tool is an installed compiler or interpreter.
type Tool struct {
	Path string
	// Identity changes when the tool does.
	Identity string
}

// MissingToolError says that a compiler, an interpreter or a command is not installed.
type MissingToolError struct {
	Language string // or whatever else needs the tool
	Tool     string
	// Detail says how a tool that was found failed to work.
	Detail string
}

func (e *MissingToolError) Error() string {
	if e.Detail != "" {
		return fmt.Sprintf("%s needs %s, but %s", e.Language, e.Tool, e.Detail)
	}
	return fmt.Sprintf("%s needs %s, which is not installed or not on PATH", e.Language, e.Tool)
}

// Tools finds the row's compiler and interpreter. One that it lacks is zero.
func (r *Row) Tools(ctx context.Context) (compiler, interpreter Tool, err error) {
	probe := r.Probe
	if len(r.Interpreter) > 0 {
		probe = nil
	}
	if len(r.Compiler) > 0 {
		compiler, err = Find(ctx, r.Name, r.Compiler, probe)
	}
	if err == nil && len(r.Interpreter) > 0 {
		interpreter, err = Find(ctx, r.Name, r.Interpreter, r.Probe)
	}
	return compiler, interpreter, err
}

// Find returns the first of names that is on PATH and succeeds when run with
// probe, if there is one. A probe that prints a file's path says where the real
// tool is, behind a version manager's launcher that would slow every case.
func Find(ctx context.Context, neededBy string, names, probe []string) (Tool, error) {
	missing := &MissingToolError{Language: neededBy, Tool: names[0]}
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err != nil {
			continue
		}
		said, err := tryOut(ctx, path, probe)
		if ctx.Err() != nil {
			return Tool{}, ctx.Err()
		}
		if err != nil {
			if missing.Detail == "" {
				missing.Detail = strings.TrimSpace(fmt.Sprintf("%s does not work (%v)\n%s", path, err, display.Clip(said, 500)))
			}
			continue
		}
		if first, _, _ := strings.Cut(said, "\n"); filepath.IsAbs(first) && stamp(strings.TrimSpace(first)) != "" {
			path = strings.TrimSpace(first)
		}
		return Tool{path, path + stamp(path) + said}, nil
	}
	return Tool{}, missing
}

// probes remembers what each successful probe printed.
var probes sync.Map

func tryOut(ctx context.Context, path string, probe []string) (string, error) {
	if len(probe) == 0 {
		return "", nil
	}
	key := fmt.Sprintf("%q %s %q", path, stamp(path), probe)
	if said, ok := probes.Load(key); ok {
		return said.(string), nil
	}
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, path, probe...)
	command.Stdout, command.Stderr, command.WaitDelay = &stdout, &stderr, 2*time.Second
	err := command.Run()
	said := strings.TrimSpace(stdout.String() + "\n" + stderr.String())
	if err == nil {
		probes.Store(key, said)
	}
	return said, err
}

// stamp is empty unless path is a file.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return ""
	}
	return fmt.Sprintf(" %d %d ", info.Size(), info.ModTime().UnixNano())
}
