package cli_test

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"example.com/simpan/internal/cli"
	"example.com/simpan/internal/testenv"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"simpan": func() { os.Exit(cli.Main()) }})
}

// TestScripts runs testdata/script. A script finds the repository in $ROOT.
// UPDATE=1 rewrites the golden files inside the scripts.
func TestScripts(t *testing.T) {
	root, err := filepath.Abs("../..")
	if err != nil {
		t.Fatal(err)
	}
	builds := t.TempDir()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		RequireExplicitExec: true,
		UpdateScripts:       os.Getenv("UPDATE") != "",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){
			"exits":    exits,
			"unescape": unescape,
		},
		// [missing:gcc] skip
		Condition: func(condition string) (bool, error) {
			tool, known := strings.CutPrefix(condition, "missing:")
			if !known {
				return false, fmt.Errorf("unknown condition %q", condition)
			}
			return testenv.Missing(tool)
		},
		Setup: func(env *testscript.Env) error {
			env.Setenv("ROOT", root)
			env.Setenv("SIMPAN_CACHE", builds)
			return nil
		},
	})
}

// exits runs a command that must end with the given status: exits 2 simpan solve.
func exits(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) < 2 {
		ts.Fatalf("usage: exits STATUS COMMAND [ARG...]")
	}
	status := 0
	err := ts.Exec(args[1], args[2:]...)
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		status = exit.ExitCode()
	} else {
		ts.Check(err)
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("exit status %d, want %s", status, args[0])
	}
}

// unescape writes bytes that a script cannot hold: unescape FILE '1\r\n\x1a'.
func unescape(ts *testscript.TestScript, negated bool, args []string) {
	if negated || len(args) != 2 {
		ts.Fatalf("usage: unescape FILE TEXT")
	}
	text, err := strconv.Unquote(`"` + args[1] + `"`)
	ts.Check(err)
	ts.Check(os.WriteFile(ts.MkAbs(args[0]), []byte(text), 0o644))
}
