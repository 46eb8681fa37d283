package web_test

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// The pinned data names parts of the page, so that new markup changes only this table.
var partsOfThePage = map[string]string{
	"answers": ".output", "caption": ".caption", "deck": ".deck", "fault": ".fault", "input": "#input", "leader": ".leading",
	"moves": ".list", "ring": ".ring", "stage": ".stage", "suspect": ".suspect", "verdict": ".verdict",
}

func TestLinksOfEveryReleaseOpen(t *testing.T) {
	if testing.Short() {
		t.Skip("skipped: it drives a browser")
	}
	paths, _ := filepath.Glob("../compat/testdata/*/urls.txt")
	if len(paths) == 0 {
		t.Fatal("no release has urls.txt")
	}
	b := startBrowser(t)
	p := b.open(t, "", visitor{})
	for _, path := range paths {
		text, err := os.ReadFile(path)
		p.check(err)
		for line := range strings.Lines(string(text)) {
			switch part, want, _ := strings.Cut(strings.TrimSpace(line), " "); line[0] {
			case '/':
				t.Log(part)
				// Each link gets a fresh page, so that the last one's cannot pass for it.
				p.check(chromedp.Do(p.ctx, chromedp.Navigate("about:blank")))
				p.do(chromedp.Navigate(b.url + part[1:]))
			case '\t':
				shown := fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.value ?? e.textContent).join().replace(/\s+/g, " ")`, partsOfThePage[part])
				p.await(shown, want, strings.Contains)
			}
		}
	}
}
