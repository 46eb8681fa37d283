package workbench_test

import (
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/testenv"
)

func TestASavedFileIsHuntedAgainWithEarlierFailuresFirst(t *testing.T) {
	t.Parallel()
	files := largest()
	files["largest/programs/main.py"], files["largest/programs/parts.py"] = "import parts\n", fromZero
	s, at := start(t, files), object{"problem": "largest"}
	s.ask("run", at)
	first := s.await("largest", "hunt", `"verdict":"WA"`, `"after":"1\n-1\n"`, `"mark":"-1"`, "--save")

	s.write(tree{"largest/programs/other.py": right})
	if again := s.await("largest", "hunt"); again != first {
		t.Error("a file that is no part of it began a new hunt")
	}
	s.write(tree{"largest/programs/parts.py": "input()\nprint(max(7, *map(int, input().split())))\n"})
	s.await("largest", "hunt", `"mark":"7"`, `"cases":1,`, "from an earlier run")
	s.expect("input", object{"problem": "largest", "run": first}, "replaced")

	s.ask("choose", object{"problem": "largest", "choices": object{"program": "largest/programs/other.py"}})
	if state := s.ask("state", at); strings.Contains(state, `"hunt"`) {
		t.Errorf("a program that was only chosen has a result: %s", state)
	}
	s.ask("forget", at)
	s.expect("state", at, `"failures":0`)
}

func TestAFileIsSavedOnlyOverTheVersionThatWasSeen(t *testing.T) {
	t.Parallel()
	s := start(t, tree{"a.txt": "\xb0\xa1\r\n"})
	var seen struct{ File object }
	must(t, json.Unmarshal([]byte(s.expect("save", object{"name": "a.txt", "text": "x"}, `"changed":true`, `"text":"가\n"`)), &seen))
	seen.File["text"] = "나\n"
	s.expect("save", seen.File, `"changed":false`)
	s.holds("a.txt", "나\r\n")
	seen.File["text"] = "다\n"
	s.expect("save", seen.File, `"changed":true`)
	s.expect("remove", object{"problem": ".", "files": []object{seen.File}}, "has changed")
	must(t, os.Chmod(filepath.Join(s.dir, "a.txt"), 0o444))
	must(t, json.Unmarshal([]byte(s.ask("save", seen.File)), &seen))
	s.expect("save", seen.File, "read-only")
	s.ask("remove", object{"problem": ".", "files": []object{seen.File}})
	s.holds(".removed/a.txt", "나\r\n")
}

func TestNoLanguageIsOfferedThatWouldRunAsAnother(t *testing.T) {
	t.Parallel()
	if listing := start(t, nil).expect("listing", object{}, `"Python"`); strings.Contains(listing, "PyPy") {
		t.Errorf("a .py file runs as Python, but PyPy is offered: %s", listing)
	}
}

func TestSamplesAloneMakeAProblem(t *testing.T) {
	t.Parallel()
	testenv.Need(t, "python3")
	s, at := start(t, nil), object{"problem": "problem"}
	s.expect("create", object{"samples": []object{{"input": "3\n4 -9 2", "answer": "4"}, {"input": "2\n5 7", "answer": "7"}, {}}}, `"problem"`)
	s.expect("state", at, `"draft":true`, "Guessed")
	s.ask("paste", object{"problem": "problem", "text": fromZero})
	s.expect("paste", object{"problem": "problem", "text": "?", "is_reference": true}, "language")
	s.ask("paste", object{"problem": "problem", "text": right, "is_reference": true})
	s.expect("state", at, `"draft":false`)
	s.ask("run", at)
	s.await("problem", "hunt", `"verdict":"WA"`, `"doubts":["Guessed`)
}

func TestWhatCannotBeReadIsSaidWithoutFlags(t *testing.T) {
	t.Parallel()
	s := start(t, tree{"prose/statement.txt": "Print something.\n", "odd/statement.txt": strings.Replace(statement, "4 9 2", "4 9 two 7", 1), "empty/notes": ""})
	for problem, want := range map[string]string{"prose": "no input format", "odd": `"draft":true`, "empty": "no test"} {
		if state := s.expect("state", object{"problem": problem}, want); strings.Contains(state, "--") || strings.Contains(state, s.dir) {
			t.Error(state)
		}
	}
}

func TestATestIsKeptWhereItsLayoutLooks(t *testing.T) {
	t.Parallel()
	s := start(t, tree{
		"right.py": right, "pairs/1.in": "1\n5\n", "pairs/1.out": "5\n", "site/correct.py": right, "site/1.in": "1\n5\n",
		"icpc/problem.yaml": "name: Largest\n", "icpc/data/secret/1.in": "1\n5\n", "icpc/data/secret/1.ans": "5\n",
	})
	for problem, name := range map[string]string{"pairs": "tests/sample.in", "site": "sample.in", "icpc": "data/secret/sample.in"} {
		test := object{"problem": problem, "input": "1\n6", "answer": "7"}
		s.expect("sample", test, problem+"/"+name)
		s.expect("sample", test, "already")
		s.ask("choose", object{"problem": problem, "choices": object{"program": "right.py"}})
		s.ask("run", object{"problem": problem})
		s.await(problem, "hunt", `"verdict":"WA"`, `"mark":"7"`)
	}
}

func TestAGameHasAFolderOfItsOwn(t *testing.T) {
	t.Parallel()
	s, at := start(t, tree{"cardgame/notes": "", "win.py": `input(); input(); print("koosaga")`}), object{"problem": "cardgame-2"}
	s.expect("create", object{"game": "cardgame"}, "cardgame-2")
	s.ask("choose", object{"problem": "cardgame-2", "choices": object{"program": "win.py"}})
	s.ask("run", object{"problem": "cardgame-2", "input": "4\n7 7 9 9\n"})
	trial := s.await("cardgame-2", "trial", `"verdict":"WA"`, `"after":"4\n7 7 9 9\n"`, `"explanation"`)
	s.expect("keep", object{"problem": "cardgame-2", "run": trial}, "cardgame-2/tests/kept.in")
	s.expect("state", at, `"name":"tests/kept.in"`)

	s.write(tree{"win.py": "n, a = input(), input().split()\nprint('koosaga' if a == list('7799') or any(a.count(x) % 2 for x in set(a[:999])) else 'cubelover')\n"})
	s.ask("run", at)
	s.await("cardgame-2", "hunt", `"verdict":"WA"`, "tests/kept.in")
}

func TestAFunctionIsShownItsArguments(t *testing.T) {
	t.Parallel()
	s, at := start(t, tree{
		"f/input.shape": "n: 1..9; a[n]: -9..9", "f/tests/1.in": "[1, 2]\n", "f/tests/1.out": "2\n",
		"f/correct.py":       "def solution(a):\n    return max(a)\n",
		"f/programs/main.py": "def solution(a):\n    print('here')\n    return max(a + [0])\n",
	}), object{"problem": "f"}
	s.expect("preview", object{"problem": "f", "shape": "n: 1..1; a[n]: 7..7"}, `"after":"[7]\n"`, "refuses")
	s.expect("preview", object{"problem": "f", "shape": "n: 1..2; a[n]: 1..7"}, `"warnings":[]`)
	s.ask("run", at)
	s.await("f", "hunt", `"after":"[-1]\n"`, `"printed"`)
	s.ask("run", object{"problem": "f", "input": "[-3, -4]"})
	s.expect("keep", object{"problem": "f", "run": s.await("f", "trial", `"mark":"-3"`)}, "kept.in")
	s.holds("f/tests/kept.in", "[-3, -4]\n")
}

func TestEarlierFailuresNeverStandInTheWay(t *testing.T) {
	t.Parallel()
	s, at := start(t, tree{
		"p/input.shape": "n: 1 | 9000", "p/.workbench.json": `{"program": "main.py", "seconds": 0.3}`, "p/statement.txt": "Time limit: 0.3 seconds\n",
		"p/correct.py": "n = int(input())\nsum(range(n ** 2 * 9))\nprint(n)\n", "p/main.py": "n = int(input())\nsum(range(n ** 2 * 9))\nprint(n)\n",
	}), object{"problem": "p"}
	s.ask("run", at)
	s.expect("keep", object{"problem": "p", "run": s.await("p", "hunt", `"verdict":"TLE"`)}, "kept.in")
	// The reference is too slow for that input, as a failure and as a test.
	s.write(tree{"p/main.py": "print(input())\n"})
	s.await("p", "hunt", `"verdict":"AC"`, "too slow")
	must(t, os.RemoveAll(filepath.Join(s.dir, "p/tests")))
	s.write(tree{"p/input.shape": "n: 1..2"})
	s.await("p", "hunt", `"verdict":"AC"`, "1 earlier counterexample does not fit")
}
