package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"slices"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	cdplog "github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"example.com/simpan/internal/testenv"
)

func startChromium(t *testing.T) opener {
	path := testenv.Need(t, "chromium", "chromium-browser", "google-chrome")
	browser, stop := chromedp.NewExecAllocator(context.Background(), slices.Concat(chromedp.DefaultExecAllocatorOptions[:], []chromedp.ExecAllocatorOption{
		chromedp.ExecPath(path), chromedp.DisableGPU, chromedp.NoFirstRun,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-background-networking", true),
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-sync", true),
		chromedp.Flag("no-sandbox", os.Getuid() == 0),
	})...)
	t.Cleanup(stop)
	browser, quit := chromedp.NewContext(browser)
	t.Cleanup(quit)
	if err := chromedp.Do(browser); err != nil {
		t.Fatalf("starting %s: %v", path, err)
	}
	return func(ctx context.Context, v Visitor, console func(string)) (tab, error) {
		tabCtx, closeTab := chromedp.NewContext(browser, chromedp.WithListener(func(event any) {
			switch event := event.(type) {
			case *runtime.EventExceptionThrown:
				console(fmt.Sprint(event.ExceptionDetails))
			case *runtime.EventConsoleAPICalled:
				console(fmt.Sprintf("console.%s was called", event.Type))
			case *cdplog.EventEntryAdded:
				console(event.Entry.Text + " " + event.Entry.URL)
			}
		}))
		context.AfterFunc(ctx, closeTab)
		c := chromiumTab{tabCtx, closeTab}
		return c, c.emulate(v)
	}
}

// A chromiumTab speaks the DevTools protocol.
type chromiumTab struct {
	ctx    context.Context
	cancel func()
}

func (c chromiumTab) emulate(v Visitor) error {
	agent := emulation.SetUserAgentOverrideParams{UserAgent: "test", AcceptLanguage: v.Language + ",en"}
	if _, err := chromedp.Call(c.ctx, emulation.SetUserAgentOverride, agent); err != nil {
		return err
	}
	motion := &emulation.MediaFeature{Name: "prefers-reduced-motion", Value: "reduce"}
	if v.Motion {
		motion.Value = "no-preference"
	}
	media := emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{motion}}
	if _, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, media); err != nil {
		return err
	}
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(v.viewport()))
}

func (c chromiumTab) navigate(url string) error { return chromedp.Do(c.ctx, chromedp.Navigate(url)) }

func (c chromiumTab) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c chromiumTab) eval(expression string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](expression))
}

func (c chromiumTab) click(x, y float64, times int) error {
	var clicks []chromedp.Action[chromedp.Void]
	for i := range times {
		clicks = append(clicks, chromedp.MouseClickXY(x, y, chromedp.ClickCount(i+1)))
	}
	return chromedp.Do(c.ctx, clicks...)
}

func (c chromiumTab) press(key Key) error {
	named := map[Key]string{Tab: kb.Tab, Enter: kb.Enter, Escape: kb.Escape, End: kb.End, Home: kb.Home, ArrowLeft: kb.ArrowLeft, ArrowRight: kb.ArrowRight}
	return chromedp.Do(c.ctx, chromedp.KeyEvent(cmp.Or(named[key], string(key))))
}

func (c chromiumTab) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.FullScreenshot(100))
}

func (c chromiumTab) close() { c.cancel() }
