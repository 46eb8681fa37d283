//go:build unix

package build

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/testenv"
)

// A mark is a comment in testdata/hazards.txtar.
type mark struct {
	lang.Location
	text, kind, words string
}

// marked writes out the programs, and returns their marks by extension and mode.
func marked(t *testing.T) map[[2]string]mark {
	t.Helper()
	skipIfShort(t)
	archive := must(txtar.ParseFile("testdata/hazards.txtar"))
	t.Chdir(t.TempDir())
	must(0, txtar.Write(archive, "."))
	marks := map[[2]string]mark{}
	for _, file := range archive.Files {
		ext := strings.Replace(filepath.Ext(file.Name), ".h", ".cpp", 1)
		for i, line := range strings.Split(string(file.Data), "\n") {
			if _, comment, ok := strings.Cut(strings.Replace(line, " # ", " // ", 1), " // "); ok {
				mode, rest, _ := strings.Cut(comment, ": ")
				kind, words, _ := strings.Cut(rest, " ")
				marks[[2]string{ext, mode}] = mark{lang.Location{File: file.Name, Line: i + 1}, strings.TrimSpace(line), kind, words}
			}
		}
	}
	return marks
}

func TestHazards(t *testing.T) {
	marks := marked(t)
	for _, ext := range []string{".cpp", ".c", ".rs"} {
		t.Run(ext, func(t *testing.T) {
			needToolFor(t, ext)
			program, runner := must(Build(t.Context(), Source{Path: "my code/a" + ext}, Profile{Checked: true})), newRunner(t)
			try := func(mode string) run.Result {
				return must(program.Run(t.Context(), runner, args(mode+" 3", run.Limits{Memory: 256 * megabyte})))
			}
			for key, m := range marks {
				if key[0] != ext || key[1] == "late" || m.kind == "recursion" {
					continue
				}
				var got, want []string
				if m.kind != "crash" {
					want = []string{fmt.Sprint(m.Location, m.kind, " line ", m.Line, " ", m.words)}
				}
				result := try(key[1])
				for _, hazard := range program.Hazards(result) {
					got = append(got, fmt.Sprint(hazard.Location, hazard.Kind, " ", hazard.Message))
				}
				if !slices.Equal(got, want) {
					t.Errorf("%s: got %q, want %q\n%.2000s", key[1], got, want, result.Stderr)
				}
			}
			if result := try("harmless"); !result.OK() || len(program.Hazards(result)) > 0 {
				t.Errorf("a harmless run is %v, with %v\n%.2000s", result.Outcome, program.Hazards(result), result.Stderr)
			}
		})
	}
}

func TestDiagnose(t *testing.T) {
	marks := marked(t)
	for name, modes := range map[string]string{
		"a.cpp": "null divide part assert at late recursion wide hoard", "a.c": "null", "a.rs": "index capacity recursion",
		"a.py": "part recursion hoard", "Main.java": "part recursion", "a.js": "null recursion", "a.go": "index recursion",
	} {
		t.Run(name, func(t *testing.T) {
			program, runner := build(t, Source{Path: "my code/" + name}), newRunner(t)
			for mode := range strings.FieldsSeq(modes) {
				request, m := args(mode+" 3", run.Limits{Memory: 96 * megabyte}), marks[[2]string{filepath.Ext(name), mode}]
				if mode == "wide" {
					request.Limits.Memory = 280 * megabyte
				}
				result := must(program.Run(t.Context(), runner, request))
				got, want := program.Diagnose(t.Context(), runner, request, result), lang.Diagnosis{Location: m.Location, Recursion: mode == "recursion"}
				if result.OK() || got != want || program.SourceLine(got.Location) != m.text {
					t.Errorf("%s: %v with %+v at %q, want %+v\n%.1000s", mode, result.Outcome, got, program.SourceLine(got.Location), want, result.Stderr)
				}
			}
		})
	}
}

func TestWhatHasNoCheckedBuild(t *testing.T) {
	testenv.Need(t, "gcc")
	needToolFor(t, ".py")
	inFolder(t, map[string]string{"a.py": "", "a.c": "int main() {}", "table.yaml": "c:\n  checked: -fsanitize=no-such-check"})
	for _, source := range []Source{{Path: "a.py"}, {Argv: []string{"cat"}}} {
		if _, err := Build(t.Context(), source, Profile{Checked: true}); !errors.As(err, new(*NoChecksError)) {
			t.Errorf("%v: got %v", source, err)
		}
	}
	t.Setenv("SIMPAN_LANGUAGES", "table.yaml")
	if _, err := Build(t.Context(), Source{Path: "a.c"}, Profile{Checked: true}); !errors.As(err, new(*NoSanitizersError)) {
		t.Errorf("got %v", err)
	}
}
