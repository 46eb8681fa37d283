package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/testenv/browser"
)

// The pinned data names parts of the page, so that new markup changes only this table.
var partsOfThePage = map[string]string{
	"answers": ".output", "caption": ".caption", "deck": ".deck", "fault": ".fault", "input": "#input", "leader": ".leading",
	"moves": ".list", "ring": ".ring", "stage": ".stage", "suspect": ".suspect", "verdict": ".verdict",
}

func TestLinksOfEveryReleaseOpen(t *testing.T) {
	paths, _ := filepath.Glob("../compat/testdata/*/urls.txt")
	if len(paths) == 0 {
		t.Fatal("no release has urls.txt")
	}
	s := startSite(t, browser.Chromium)
	p := s.open(t, "", browser.Visitor{})
	for _, path := range paths {
		text, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(text)) {
			switch part, want, _ := strings.Cut(strings.TrimSpace(line), " "); line[0] {
			case '/':
				t.Log(part)
				p.Navigate(s.url + part[1:])
			case '\t':
				shown := fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.value ?? e.textContent).join().replace(/\s+/g, " ")`, partsOfThePage[part])
				p.Await(shown, want, strings.Contains)
			}
		}
	}
}
