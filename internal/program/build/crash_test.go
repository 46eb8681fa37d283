//go:build unix

package build

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

// Each program crashes as its first argument says, on the line that ends in a
// comment with that word, if there is one. A large second argument changes the
// message, deepens the stack and writes so much that the middle is cut.
func TestRealCrashesReadTheSameOnAnyInput(t *testing.T) {
	skipIfShort(t)
	archive := must(txtar.ParseFile("testdata/crashes.txtar"))
	t.Chdir(t.TempDir())
	must(0, txtar.Write(archive, "."))
	for name, exceptions := range map[string]map[string]string{
		"crash.py": {
			"index": "IndexError", "deep": "IndexError", "chained": "ZeroDivisionError", "library": "ValueError",
			"dotted": "json.decoder.JSONDecodeError", "eval": "SyntaxError", "assert": "AssertionError", "long": "KeyError",
			"thread": "ValueError", "runaway": "RecursionError", "memory": "MemoryError",
		},
		"crash.java": {
			"index": "java.lang.ArrayIndexOutOfBoundsException", "deep": "java.lang.ArithmeticException",
			"library": "java.lang.NumberFormatException", "chained": "java.lang.IndexOutOfBoundsException",
			"runaway": "java.lang.StackOverflowError", "memory": "java.lang.OutOfMemoryError",
		},
		"crash (1).js": {
			"deep": "TypeError", "library": "Error", "json": "SyntaxError", "assert": "AssertionError", "async": "RangeError",
			"own": "Oops", "value": "", "runaway": "RangeError", "memory": "RangeError",
		},
		"crash.go": {
			"index": "index out of range", "deep": "integer divide by zero", "nil": "invalid memory address or nil pointer dereference",
			"library": "strings", "own": "no way to from", "error": "strconv.Atoi",
			"deadlock": "all goroutines are asleep - deadlock!", "memory": "out of memory",
		},
		"crash.rs": {
			"index": "index out of bounds", "unwrap": "called `Result::unwrap()` on an `Err` value", "text": "*byte index is out of bounds",
			"assert": "*assertion", "thread": "attempt to divide by zero", "memory": "memory allocation of bytes failed",
		},
		"crash.cpp": {"assert": "*n < 0", "at": "std::out_of_range", "value": "int", "memory": "std::bad_alloc", "silent": ""},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			path := filepath.Join("crashes", name)
			program, lines := build(t, Source{Path: path}), strings.Split(string(must(os.ReadFile(path))), "\n")
			for mode, exception := range exceptions {
				program := program
				if mode == "runaway" && filepath.Ext(name) == ".js" { // with our stack, the memory limit would come first
					program = build(t, Source{Argv: []string{"node", path}})
				}
				want := lang.Crash{Exception: exception}
				want.Line = 1 + slices.IndexFunc(lines, func(line string) bool {
					return strings.HasSuffix(line, "# "+mode) || strings.HasSuffix(line, "// "+mode)
				})
				if want.Line > 0 {
					want.File = path
				}
				for _, n := range []string{"3", "5005"} {
					stderr := must(newRunner(t).Run(t.Context(), program.Command, args(mode+" "+n, run.Limits{Memory: 512 * megabyte}))).Stderr
					got := lang.ReadCrash(stderr)
					// After a star come words that the tool's versions share.
					if words, loose := strings.CutPrefix(want.Exception, "*"); loose && strings.Contains(got.Exception, words) {
						want.Exception = got.Exception
					}
					if got != want {
						t.Errorf("%s %s: got %+v, want %+v\n%.1500s", mode, n, got, want, strings.ReplaceAll(string(stderr), "noise: ", ""))
					}
				}
			}
		})
	}
}

func TestACrashInTheScratchFolderHasOnePlace(t *testing.T) {
	for name, text := range map[string]string{
		"a.py":  "import os\nopen(os.path.dirname(__file__) + '/input.txt').x",
		"a.mjs": "import fs from 'fs';\nfs.readFileSync(new URL('input.txt', import.meta.url)).x.y",
	} {
		needToolFor(t, strings.Replace(name, ".mjs", ".js", 1))
		inFolder(t, map[string]string{name: text})
		got := runOnce(t, build(t, Source{Path: name}), run.Request{})
		if crash := lang.ReadCrash(got.Stderr); crash.File != name || crash.Line != 2 {
			t.Errorf("got %+v from\n%s", crash, got.Stderr)
		}
	}
}
