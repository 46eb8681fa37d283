package workbench_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/testenv/browser"
)

func startBrowser(t *testing.T, engine browser.Engine) browser.Browser {
	testenv.Need(t, "python3")
	b := engine.Start(t)
	b.Idle = `document.querySelector('.home, .bench[aria-busy="false"], #notice .error') !== null`
	return b
}

func key(name string) string { return fmt.Sprintf(`[data-key=%q]`, name) }

func value(id string) string { return fmt.Sprintf(`document.getElementById(%q)?.value`, id) }

func choose(p *browser.Page, id, option string) {
	p.Count(fmt.Sprintf(`#%s option[value=%q]`, id, option), 1)
	p.Eval(fmt.Sprintf(`(e => (e.value = %q, e.dispatchEvent(new Event("change"))))(document.getElementById(%q))`, option, id))
}

// copied returns what a button would put on the clipboard, which a headless browser may not have.
func copied(p *browser.Page, button string) string {
	p.Eval(`window.copied = "", navigator.clipboard.writeText = async (text) => { window.copied = text }`)
	p.Click(key(button))
	p.Expect(`window.copied !== ""`, "true")
	return p.Eval(`window.copied`)
}

// fromStatementToFix is the main path.
func fromStatementToFix(t *testing.T, b browser.Browser) {
	s := start(t, nil)
	p := b.Open(t, s.url, browser.Visitor{})
	// With so few inputs, a right program is soon accepted.
	unsampled, _, _ := strings.Cut(strings.Replace(statement, "n ≤ 100", "n ≤ 1", 1), "Example")
	p.Fill("#statement", unsampled)
	p.Click(key("add-sample"))
	p.Fill("#input-1", "1\n9")
	p.Fill("#answer-1", "9")
	p.DoubleClick(key("start"))
	p.Await(value("shape"), "-50..50", strings.Contains)
	p.Count(".example", 2)
	p.Shows(".next", "step 2")
	p.Fill("#program", fromZero)
	p.Shows(".next", "step 3")
	p.Fill("#reference", right)
	p.Click(key("hunt"))
	p.Shows("#result .verdict", "wrong answer")
	p.Expect(`[".input", ".expected mark", ".got mark"].map(s => document.querySelector(s).textContent)`, "1\n-1\n,-1,0")
	p.Screenshot("wrong")
	if input, command := copied(p, "copy-input"), copied(p, "copy-command"); input != "1\n-1\n" || !strings.HasPrefix(command, "simpan judge ") {
		t.Errorf("copied %q and %q", input, command)
	}

	p.Click(key("edit-input"))
	p.Expect(value("input"), "1\n-1\n")
	p.Fill("#input", "1\n51\n")
	p.Click(key("run"))
	p.Shows("#trial .fault", "Line 2, column 1")
	p.Fill("#input", "1\n-7\n")
	p.Count("#trial .fault", 0)
	p.Click(key("run"))
	p.Shows("#trial .expected mark", "-7")
	p.Click("#trial " + key("keep"))
	p.Shows(".news", "Largest/tests/kept.in")
	s.holds("Largest/tests/kept.out", "-7\n")

	s.write(tree{"Largest/programs/main.py": right})
	p.Shows("#result .verdict", "accepted")
	p.Expect(value("program"), right)
	p.Click(key("home"))
	p.Count(".choices a", 1)
}

func TestInFirefox(t *testing.T) {
	t.Parallel()
	fromStatementToFix(t, startBrowser(t, browser.Firefox))
}

func TestInChromium(t *testing.T) {
	t.Parallel()
	b := startBrowser(t, browser.Chromium)
	for name, test := range map[string]func(*testing.T, browser.Browser){
		"main path": fromStatementToFix, "drafts": nothingTypedIsLost, "clash": editsNeverClashInSilence, "format": theFormatIsMendedInPlace,
		"crash": aCrashShowsItsLine, "slow": aSlowProgramIsPlotted, "class": aFolderGivesTheTable, "keyboard": koreanByKeyboardAlone,
	} {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

func nothingTypedIsLost(t *testing.T, b browser.Browser) {
	s := start(t, largest())
	p := b.Open(t, s.url, browser.Visitor{})
	p.Fill("#statement", "half a statement")
	p.Reload()
	p.Expect(value("statement"), "half a statement")
	p.Click(key("problem largest"))
	p.Click(key("hunt"))
	p.Shows("#result > article", "wrong answer")
	p.Reload()
	p.Shows("#result > article", "wrong answer")

	p.Fill("#program", right)
	p.Count("#result > article", 0)
	p.Shows(".next", "Save your edit")
	p.Reload()
	p.Click("#language")
	p.Expect(value("program"), right)
	p.Click("#language")
	p.Click(key("discard"))
	p.Shows("#result > article", "wrong answer")

	p.Fill("#program", right)
	p.Tolerate("Failed to load resource")
	s.stop()
	p.Shows("#notice", "does not answer")
	p.Count(".verdict", 0)
	s.serve(strings.TrimPrefix(s.origin, "http://"))
	p.Shows("#notice", "not the workbench's current one")
	p.Navigate(s.url + "#problem=largest")
	p.Expect(value("program"), right)
	p.Expect(value("reference"), right)
	s.holds("largest/programs/main.py", fromZero)
}

func editsNeverClashInSilence(t *testing.T, b browser.Browser) {
	s := start(t, largest())
	first := b.Open(t, s.url+"#problem=largest", browser.Visitor{})
	first.Fill("#program", "# first\n")
	second := b.Open(t, s.url+"#problem=largest", browser.Visitor{})
	second.Fill("#program", "# second\n")
	first.Eval(`document.querySelector('[data-key="save"]').click()`)
	second.Shows(".clash", "# first")
	second.Click(key("hunt"))
	s.holds("largest/programs/main.py", "# first\n")
	second.Click(key("keep-mine"))
	s.holds("largest/programs/main.py", "# second\n")
	first.Expect(value("program"), "# second\n")

	second.Fill("#program", "# third\n")
	s.write(tree{"largest/programs/main.py": "# editor\n"})
	second.Click(key("take-theirs"))
	second.Expect(value("program"), "# editor\n")
}

func theFormatIsMendedInPlace(t *testing.T, b browser.Browser) {
	s := start(t, nil)
	p := b.Open(t, s.url, browser.Visitor{})
	if status, _ := s.send(http.MethodPost, s.receiver, posted); status != http.StatusOK {
		t.Fatal(status)
	}
	p.Shows(".bar", "A-b-Largest-b")
	p.Shows("#format .doubt", "Guessed")
	p.Fill("#shape", "n: 1..9\na[m]: 0..9")
	p.Shows("#format .fault", "Line 2, column 3")
	p.Count(".example", 0)
	p.Click(key("place"))
	p.Expect(`document.activeElement.selectionStart`, "10")
	p.Fill("#shape", `n: 1..2; tag: "<img>"`)
	p.Shows(".example", "<img>")
	p.Shows("#shape-mistake", "refuses one of the problem's own tests")
	p.Count("main img", 0)
	p.Click(key("save"))
	s.holds("A-b-Largest-b/input.shape", `n: 1..2; tag: "<img>"`)
	p.Click(key("read-again"))
	p.Shows("#format .doubt", "Guessed")
}

func aCrashShowsItsLine(t *testing.T, b browser.Browser) {
	s := start(t, tree{
		"tree/input.shape": "n: 2..50; repeat n-1 { u: 1..n, v: 1..n } where tree(u, v)",
		"<i>.py":           "n = int(input())\nprint('<script>alert(1)</script>')\nassert n < 4\n",
	})
	p := b.Open(t, s.url+"#problem=tree", browser.Visitor{})
	choose(p, "program-file", "<i>.py")
	p.Click(key("hunt"))
	p.Shows(".verdict", "run-time error")
	p.Shows(".source", "<i>.py, line 3assert n < 4")
	p.Shows(".got", "<script>")
	p.Expect(`document.querySelector("figure img").naturalWidth > 0`, "true")
	p.Count("#result i, #result script", 0)
	p.Screenshot("crash")
	p.Click(key("line 3"))
	p.Expect(`(e => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement)`, "assert n < 4")

	s.write(tree{"array.c": "#include <stdio.h>\nint a[9];\nint main(void) {\n  int n;\n  scanf(\"%d\", &n);\n  printf(\"%d\\n\", a[n]);\n}\n", "tree/input.shape": "n: 1..9"})
	choose(p, "program-file", "array.c")
	p.Click(key("hunt"))
	p.Shows(".verdict", "answers not checked")
	p.Shows(".hazard .source", "array.c, line 6")
}

func aSlowProgramIsPlotted(t *testing.T, b browser.Browser) {
	s := start(t, tree{
		"slow/input.shape":       "n: 1..2e4; a[n]: 1..9",
		"slow/programs/pairs.py": "input()\na = input().split()\nprint(sum(x == y for x in a for y in a))\n",
		"slow/programs/sleep.py": "import time\ntime.sleep(20)\n",
	})
	p := b.Open(t, s.url+"#problem=slow", browser.Visitor{})
	p.Click("#limits summary")
	p.Fill("#seconds", "0.3")
	p.Eval(`document.activeElement.dispatchEvent(new Event("change"))`)
	p.Shows(".bar", "300 ms")
	p.Click(key("hunt"))
	p.Shows(".verdict", "time limit exceeded")
	p.Expect(`document.querySelector(".plot img").naturalWidth > 0`, "true")
	p.Screenshot("slow")
	if input := copied(p, "copy-input"); !strings.HasPrefix(input, fmt.Sprintln(len(strings.Fields(input))-1)) {
		t.Errorf("copied only %d bytes", len(input))
	}

	s.ask("choose", object{"problem": "slow", "choices": object{"program": "slow/programs/sleep.py", "seconds": 30}})
	p.Expect(value("program-file"), "slow/programs/sleep.py")
	p.Click(key("hunt"))
	p.Click(".hunt " + key("stop"))
	p.Await(`document.getElementById("result").textContent.toLowerCase()`, "stopped", strings.Contains)
}

func aFolderGivesTheTable(t *testing.T, b browser.Browser) {
	s := start(t, tree{
		"largest/1.in": "2\n-3 -4\n", "largest/1.out": "-3\n",
		"class/ahn.py": right, "class/bae/main.py": fromZero, "class/cho.py": "print(", "class/do.py": fromZero,
	})
	p := b.Open(t, s.url+"#problem=largest", browser.Visitor{})
	choose(p, "program-file", "class")
	p.Click(key("hunt"))
	p.Shows(".class .verdict", "1 of 4 accepted")
	p.Expect(`[...document.querySelectorAll(".class td:first-of-type")].map(e => e.textContent)`, "accepted,wrong answer,compile error,wrong answer")
	p.Shows(".alike", "bae/main.py, do.py")
	p.Click(key("entry class/bae/main.py"))
	p.Shows(".expected mark", "-3")
	p.Screenshot("class")
}

func koreanByKeyboardAlone(t *testing.T, b browser.Browser) {
	s := start(t, largest())
	p := b.Open(t, s.url, browser.Visitor{Language: "ko-KR", Phone: true})
	tabTo := func(name string) {
		t.Helper()
		p.Count(key(name), 1)
		for presses := 0; p.Eval(`document.activeElement.dataset.key`) != name; presses++ {
			if p.Press(browser.Tab); presses == 40 {
				t.Fatalf("Tab does not reach %s", name)
			}
		}
	}
	tabTo("problem largest")
	p.Press(browser.Enter)
	tabTo("hunt")
	p.Press(browser.Enter)
	p.Shows(".verdict", "틀렸습니다")
	tabTo("edit-input")
	p.Press(browser.Enter)
	tabTo("run")
	p.Press(browser.Enter)
	p.Shows("#trial .verdict", "틀렸습니다")

	p.Fill("#shape", "n: 1..9, m: 24..24; repeat n { row: [.#]{m} }")
	p.Fill("#program", "assert False")
	p.Fill("#reference", "print(1)")
	p.Click("#statement-part summary")
	p.Fill("#statement", "")
	p.Eval(`dispatchEvent(new KeyboardEvent("keydown", {key: "Enter", ctrlKey: true}))`)
	p.Expect(`document.querySelector("figure img")?.naturalWidth > innerWidth`, "true")
	p.Expect(`document.documentElement.scrollWidth <= innerWidth`, "true")
	p.Expect(`/bench:|%!|undefined/.test(document.body.textContent)`, "false")
	p.Screenshot("korean")
}
