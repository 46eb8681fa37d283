package web_test

import (
	"context"
	"fmt"
	"net/http/httptest"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"

	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/web"
)

// browser is one Chromium and one server, shared by the tests of the page.
type browser struct {
	ctx context.Context
	url string
}

func startBrowser(t *testing.T) browser {
	if testing.Short() {
		t.Skip("skipped: a browser is slow to start")
	}
	path := testenv.Need(t, "chromium", "chromium-browser", "google-chrome")
	server := httptest.NewServer(web.Handler())
	t.Cleanup(server.Close)
	ctx, stop := chromedp.NewExecAllocator(context.Background(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Getuid() == 0),
	})...)
	t.Cleanup(stop)
	ctx, quit := chromedp.NewContext(ctx)
	t.Cleanup(quit)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatalf("starting %s: %v", path, err)
	}
	return browser{ctx, server.URL + "/"}
}

// page is one tab of the browser. Anything in its console fails the test.
type page struct {
	t   *testing.T
	ctx context.Context
}

// A visitor's zero value reads English on a desktop, and asks for no motion.
type visitor struct {
	language string
	phone    bool
	motion   bool
}

func (b browser) open(t *testing.T, fragment string, v visitor) page {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(b.ctx, chromedp.WithListener(func(event any) {
		switch event := event.(type) {
		case *runtime.EventExceptionThrown:
			t.Errorf("exception: %v", event.ExceptionDetails)
		case *runtime.EventConsoleAPICalled:
			t.Errorf("console.%s was called", event.Type)
		case *cdplog.EventEntryAdded:
			t.Errorf("console: %s %s", event.Entry.Text, event.Entry.URL)
		}
	}))
	ctx, cancel := context.WithTimeout(ctx, 2*time.Minute)
	t.Cleanup(func() { closeTab(); cancel() })
	p := page{t, ctx}
	width, motion := int64(1280), "reduce"
	if v.phone {
		width = 360
	}
	if v.motion {
		motion = "no-preference"
	}
	_, err := chromedp.Call(ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: v.language + ",en"})
	p.check(err)
	_, err = chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-reduced-motion", Value: motion}},
	})
	p.check(err)
	p.do(chromedp.EmulateViewport(width, 900), chromedp.Navigate(b.url+fragment))
	return p
}

func (p page) check(err error) {
	p.t.Helper()
	if err != nil {
		p.t.Fatal(err)
	}
}

// do acts, and waits for any answer that the page has asked for.
func (p page) do(actions ...chromedp.Action[chromedp.Void]) {
	p.t.Helper()
	p.check(chromedp.Do(p.ctx, actions...))
	p.expect(`document.querySelector(".stage")?.ariaBusy`, "false")
}

func (p page) eval(expression string) string {
	p.t.Helper()
	value, err := chromedp.Run(p.ctx, chromedp.Evaluate[string]("String("+expression+")"))
	p.check(err)
	return value
}

func (p page) await(expression, want string, matches func(got, want string) bool) {
	p.t.Helper()
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(10 * time.Millisecond) {
		if got := p.eval(expression); matches(got, want) {
			return
		} else if time.Now().After(deadline) {
			p.t.Fatalf("%s is %q, want %q", expression, got, want)
		}
	}
}

// expect waits for an expression to have a value.
func (p page) expect(expression, want string) {
	p.t.Helper()
	p.await(expression, want, func(got, want string) bool { return got == want })
}

// shows waits for some element that matches selector to hold a text.
func (p page) shows(selector, want string) {
	p.t.Helper()
	p.await(fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent)`, selector), want, strings.Contains)
}

func (p page) count(selector string, want int) {
	p.t.Helper()
	p.expect(fmt.Sprintf(`document.querySelectorAll(%q).length`, selector), fmt.Sprint(want))
}

func (p page) click(selector string) {
	p.t.Helper()
	p.do(chromedp.Click(chromedp.CSS(selector)))
}

func (p page) press(keys ...string) {
	p.t.Helper()
	for _, key := range keys {
		p.do(chromedp.KeyEvent(key))
	}
}

// paste replaces the field's text and submits it.
func (p page) paste(text string) {
	p.t.Helper()
	p.eval(`(field => (field.focus(), field.select()))(document.getElementById("input"))`)
	_, err := chromedp.Call(p.ctx, input.InsertText, input.InsertTextParams{Text: text})
	p.check(err)
	p.click(`[type="submit"]`)
}

func key(name string) string { return fmt.Sprintf(`[data-key="%s"]`, name) }
