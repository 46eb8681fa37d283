// Package browser drives a page in headless Chromium or Firefox, for tests.
package browser

import (
	"context"
	"testing"
	"time"
)

// An Engine starts a browser, which ends with the test.
type Engine struct {
	Name  string
	start func(t *testing.T) opener
}

// The browsers that the pages are tested in.
var (
	Chromium = Engine{"chromium", startChromium}
	Firefox  = Engine{"firefox", startFirefox}
)

// A Visitor is who opens a page. The zero value reads English on a desktop, and asks for no motion.
type Visitor struct {
	Language string
	Phone    bool
	Motion   bool
}

func (v Visitor) viewport() (width, height int64) {
	if v.Phone {
		return 360, 740
	}
	return 1280, 800
}

// An opener makes a blank tab, which lasts as long as ctx and tells console of
// each error and message.
type opener func(ctx context.Context, v Visitor, console func(string)) (tab, error)

// A tab is the little that each browser's protocol must do. Clicks and keys are
// the browser's own events, not a script's.
type tab interface {
	navigate(url string) error
	reload() error
	eval(expression string) (string, error) // of an expression that gives a string
	click(x, y float64, times int) error
	press(key Key) error
	screenshot() ([]byte, error)
	close()
}

// A Browser is one running browser, shared by the tests of a page.
type Browser struct {
	open opener
	// Idle is an expression that is true when the page awaits no answer. If it
	// is set, every action waits for it.
	Idle string
}

// Start starts the browser. It skips the test under -short, or as testenv.Need does.
func (e Engine) Start(t *testing.T) Browser {
	t.Helper()
	if testing.Short() {
		t.Skip("skipped: a browser is slow to start")
	}
	return Browser{open: e.start(t)}
}

// Open shows url in a new tab. Anything in its console fails the test.
func (b Browser) Open(t *testing.T, url string, v Visitor) *Page {
	t.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	p := &Page{t: t, idle: b.Idle}
	var err error
	p.tab, err = b.open(ctx, v, p.hear)
	p.check(err)
	t.Cleanup(p.close)
	p.Navigate(url)
	return p
}
