package compat_test

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"testing"

	"example.com/simpan/internal/cli"
)

// A question is a game, or "shape" and a shape, then "=>" and SEED or SEED/SIZE for each run.
func TestASeedGivesTheSameBytes(t *testing.T) {
	eachRelease(t, "gen*.txt", func(t *testing.T, path string) {
		if strings.HasSuffix(path, "-slow.txt") && testing.Short() {
			t.Skip("skipped: the inputs are large")
		}
		t.Parallel()
		hold(t, path, func(question string) (facts []string) {
			subject, runs, _ := strings.Cut(question, " => ")
			if shape, isShape := strings.CutPrefix(subject, "shape "); isShape {
				subject = "--input=" + shape
			}
			for run := range strings.FieldsSeq(runs) {
				seed, size, sized := strings.Cut(run, "/")
				args := []string{"gen", subject, "--seed", seed}
				if sized {
					args = append(args, "--size", size)
				}
				hash := sha256.New()
				if err := generate(hash, args); err != nil {
					t.Errorf("%q: %v", args, err)
				}
				facts = append(facts, fmt.Sprintf("%s %x", run, hash.Sum(nil)[:8]))
			}
			return facts
		})
	})
}

// generate stays in this process, since starting one costs more than most inputs do.
func generate(stdout io.Writer, args []string) error {
	if *record != "" {
		command := exec.Command(*record, args...)
		command.Stdout = stdout
		return command.Run()
	}
	root := cli.NewRoot()
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(io.Discard)
	return root.Execute()
}
