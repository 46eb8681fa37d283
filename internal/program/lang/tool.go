package lang

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// A tool is an installed compiler or interpreter. Its identity changes when it does.
type tool struct{ path, identity string }

// ToolError is the machine's fault and not a source's: a tool is missing or
// broken, or builds have nowhere to go.
type ToolError struct{ msg.Cause }

// find returns the first of names that is on PATH and succeeds when run with
// probe, if there is one. A probe that prints a file's path says where the real
// tool is, behind a version manager's launcher that would slow every case.
// With no names it returns the zero tool.
func find(ctx context.Context, neededBy any, names, probe []string) (tool, error) {
	if len(names) == 0 {
		return tool{}, nil
	}
	var broken *ToolError
	for _, name := range names {
		path, err := exec.LookPath(name)
		if err == nil {
			path, err = filepath.Abs(path)
		}
		if err != nil {
			continue
		}
		printed, err := tryOut(ctx, path, probe)
		if ctx.Err() != nil {
			return tool{}, ctx.Err()
		}
		if err != nil {
			details := strings.TrimSpace("(" + err.Error() + ")\n" + display.Clip(printed, 500))
			broken = cmp.Or(broken, &ToolError{msg.Because("lang:broken-tool", neededBy, names[0], path, details)})
			continue
		}
		if first, _, _ := strings.Cut(printed, "\n"); filepath.IsAbs(first) && stamp(strings.TrimSpace(first)) != "" {
			path = strings.TrimSpace(first)
		}
		return tool{path, path + stamp(path) + printed}, nil
	}
	return tool{}, cmp.Or(broken, &ToolError{msg.Because("lang:missing-tool", neededBy, names[0])})
}

// probes remembers what each successful probe printed.
var probes sync.Map

func tryOut(ctx context.Context, path string, probe []string) (string, error) {
	if len(probe) == 0 {
		return "", nil
	}
	key := fmt.Sprintf("%q %s %q", path, stamp(path), probe)
	if printed, ok := probes.Load(key); ok {
		return printed.(string), nil
	}
	stdout, stderr, err := ask(ctx, path, probe, nil)
	printed := strings.TrimSpace(stdout + "\n" + stderr)
	if err == nil {
		probes.Store(key, printed)
	}
	return printed, err
}

// ask runs a tool for a quick answer.
func ask(ctx context.Context, path string, args []string, input []byte) (string, string, error) {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	var stdout, stderr strings.Builder
	command := exec.CommandContext(ctx, path, args...)
	command.Stdin, command.Stdout, command.Stderr = bytes.NewReader(input), &stdout, &stderr
	command.WaitDelay = 2 * time.Second
	err := command.Run()
	return stdout.String(), stderr.String(), err
}

// stamp is empty unless path is a file.
func stamp(path string) string {
	info, err := os.Stat(path)
	if err != nil || info.IsDir() {
		return ""
	}
	return fmt.Sprintf(" %d %d ", info.Size(), info.ModTime().UnixNano())
}
