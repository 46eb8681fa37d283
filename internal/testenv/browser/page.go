package browser

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

// A Key is a character, or one of the keys below, in WebDriver's code.
type Key rune

// The keys that have no character.
const (
	Tab        Key = '\ue004'
	Enter      Key = '\ue006'
	Escape     Key = '\ue00c'
	End        Key = '\ue010'
	Home       Key = '\ue011'
	ArrowLeft  Key = '\ue012'
	ArrowRight Key = '\ue014'
)

// A Page is one tab. A method that fails, or waits in vain, ends the test.
type Page struct {
	t    *testing.T
	tab  tab
	idle string

	mu                 sync.Mutex
	console, tolerated []string
}

func (p *Page) hear(message string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.console = append(p.console, message)
}

// Tolerate lets the console hold messages with these words, as when a test
// makes a request fail.
func (p *Page) Tolerate(words string) { p.tolerated = append(p.tolerated, words) }

func (p *Page) close() {
	if p.t.Failed() {
		p.Screenshot("failed")
	}
	p.tab.close()
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, message := range p.console {
		if !slices.ContainsFunc(p.tolerated, func(words string) bool { return strings.Contains(message, words) }) {
			p.t.Errorf("console: %s", message)
		}
	}
}

func (p *Page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// settle follows an action: it waits for any answer that the page has asked for.
func (p *Page) settle(err error) {
	p.t.Helper()
	p.check(err)
	if p.idle != "" {
		p.Expect(p.idle, "true")
	}
}

// Navigate loads url afresh, even if only its fragment is new.
func (p *Page) Navigate(url string) {
	p.t.Helper()
	p.check(p.tab.navigate("about:blank"))
	p.settle(p.tab.navigate(url))
}

// Reload loads the page again.
func (p *Page) Reload() {
	p.t.Helper()
	p.settle(p.tab.reload())
}

// Eval returns the value of a JavaScript expression, as a string.
func (p *Page) Eval(expression string) string {
	p.t.Helper()
	value, err := p.tab.eval("String(" + expression + ")")
	p.check(err)
	return value
}

// Await waits until an expression's value matches want.
func (p *Page) Await(expression, want string, matches func(got, want string) bool) {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if got := p.Eval(expression); matches(got, want) {
			return
		} else if time.Now().After(deadline) {
			p.t.Fatalf("%s is %q, want %q", expression, got, want)
		}
	}
}

// Expect waits for an expression to have a value.
func (p *Page) Expect(expression, want string) {
	p.t.Helper()
	p.Await(expression, want, func(got, want string) bool { return got == want })
}

// Shows waits for some element that matches selector to hold a text.
func (p *Page) Shows(selector, want string) {
	p.t.Helper()
	p.Await(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent)`, selector), want, strings.Contains)
}

// Count waits for so many elements to match selector.
func (p *Page) Count(selector string, want int) {
	p.t.Helper()
	p.Expect(fmt.Sprintf(`document.querySelectorAll(%q).length`, selector), fmt.Sprint(want))
}

// Click waits for an element to be visible, and clicks its middle.
func (p *Page) Click(selector string) {
	p.t.Helper()
	p.click(selector, 1)
}

// DoubleClick clicks twice at an element's middle, whatever the first click puts there.
func (p *Page) DoubleClick(selector string) {
	p.t.Helper()
	p.click(selector, 2)
}

func (p *Page) click(selector string, times int) {
	p.t.Helper()
	const middle = `(element => {
		element?.scrollIntoView({block: "nearest", inline: "nearest", behavior: "instant"});
		const box = element?.getClientRects()[0];
		return box ? [box.x + box.width / 2, box.y + box.height / 2].join(" ") : "hidden";
	})(document.querySelector(%q))`
	var x, y float64
	p.Await(fmt.Sprintf(middle, selector), "a place", func(got, _ string) bool {
		_, err := fmt.Sscan(got, &x, &y)
		return err == nil
	})
	p.settle(p.tab.click(x, y, times))
}

// Focus waits for an element, and gives it the focus.
func (p *Page) Focus(selector string) {
	p.t.Helper()
	p.Expect(fmt.Sprintf(`(e => (e?.focus(), e === document.activeElement))(document.querySelector(%q))`, selector), "true")
}

// Press presses each key in turn.
func (p *Page) Press(keys ...Key) {
	p.t.Helper()
	for _, key := range keys {
		p.settle(p.tab.press(key))
	}
}

// Fill replaces a field's text, as pasting would.
func (p *Page) Fill(selector, text string) {
	p.t.Helper()
	p.Focus(selector)
	p.Eval(fmt.Sprintf(`(e => {
		e.value = %q;
		e.dispatchEvent(new InputEvent("input", {bubbles: true, inputType: "insertFromPaste"}));
	})(document.activeElement)`, text))
}

// Screenshot writes the whole page as a PNG file in the folder that
// SIMPAN_SCREENSHOTS names. Without that variable it does nothing.
func (p *Page) Screenshot(name string) {
	p.t.Helper()
	folder := os.Getenv("SIMPAN_SCREENSHOTS")
	if folder == "" {
		return
	}
	picture, err := p.tab.screenshot()
	if err == nil {
		err = os.WriteFile(filepath.Join(folder, strings.ReplaceAll(p.t.Name(), "/", "-")+"-"+name+".png"), picture, 0o644)
	}
	if err != nil {
		p.t.Error(err)
	}
}
