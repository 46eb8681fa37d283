//go:build linux

package warm_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/program/run"
)

// An input that is not meant for a program serves too: it must fail in the same way.
func TestEveryExampleAgrees(t *testing.T) {
	const root = "../../../examples"
	found := 0
	must(0, fs.WalkDir(os.DirFS(root), ".", func(name string, _ fs.DirEntry, err error) error {
		isBroken := strings.Contains(name, "compile_error") || strings.Contains(name, "unfinished")
		if !slices.Contains([]string{".py", ".java", ".js"}, filepath.Ext(name)) || isBroken {
			return err
		}
		found++
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			game, _, _ := strings.Cut(name, "/")
			sample, _ := os.ReadFile(filepath.Join(root, game, "sample.in")) // only a game has one
			var requests []run.Request
			for _, input := range []string{string(sample), "3\n5 -2 5\n", "1 2\n"} {
				requests = append(requests, run.Request{Stdin: []byte(input), Args: []string{"7"}, Limits: roomy})
			}
			if warm := fromFile(t, filepath.Join(root, name)).agree(requests...); warm == 0 {
				t.Error("no run was warm")
			}
		})
		return err
	}))
	if found == 0 {
		t.Error("there are no examples")
	}
}
