package browser

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"example.com/simpan/internal/testenv"
)

// Firefox sets the rest of what a test wants, such as no updates, when it is
// started with a port for remote control.
const firefoxPreferences = `
user_pref("ui.prefersReducedMotion", 1);
user_pref("fission.autostart", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("network.dns.disabled", true);
`

// Firefox has one setting of motion for all its tabs, so this tells scripts otherwise.
const allowMotion = `() => {
	const real = matchMedia;
	window.matchMedia = (query) => real(query.includes("reduced-motion") ? "not all" : query);
}`

func startFirefox(t *testing.T) opener {
	path, profile := testenv.Need(t, "firefox-esr", "firefox"), t.TempDir()
	check := func(err error) {
		if err != nil {
			t.Fatalf("starting %s: %v", path, err)
		}
	}
	check(os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxPreferences), 0o600))
	firefox := exec.CommandContext(t.Context(), path, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0")
	firefox.Env = append(os.Environ(), "HOME="+profile)
	firefox.Cancel = func() error { return firefox.Process.Signal(os.Interrupt) }
	firefox.WaitDelay = 10 * time.Second
	check(firefox.Start())
	t.Cleanup(func() { _ = firefox.Wait() }) // it ends by our signal

	var server struct {
		Host string `json:"ws_host"`
		Port int    `json:"ws_port"`
	}
	testenv.Eventually(t, "Firefox names its port", func() bool {
		data, err := os.ReadFile(filepath.Join(profile, "WebDriverBiDiServer.json"))
		return err == nil && json.Unmarshal(data, &server) == nil
	})
	ctx, cancel := context.WithTimeout(t.Context(), 2*time.Minute)
	defer cancel()
	conn, err := dialBiDi(ctx, fmt.Sprintf("ws://%s:%d/session", server.Host, server.Port))
	check(err)
	check(conn.call(ctx, "session.new", object{"capabilities": object{}}, nil))
	check(conn.call(ctx, "session.subscribe", object{"events": []string{"log.entryAdded"}}, nil))

	return func(ctx context.Context, v Visitor, console func(string)) (tab, error) {
		var created struct{ Context string }
		if err := conn.call(ctx, "browsingContext.create", object{"type": "tab"}, &created); err != nil {
			return nil, err
		}
		conn.consoles.Store(created.Context, console)
		f := firefoxTab{ctx, conn, created.Context}
		return f, f.emulate(v)
	}
}

type firefoxTab struct {
	ctx  context.Context
	conn *bidi
	id   string
}

func (f firefoxTab) call(method string, params object, result any) error {
	params["context"] = f.id
	return f.conn.call(f.ctx, method, params, result)
}

func (f firefoxTab) emulate(v Visitor) error {
	width, height := v.viewport()
	err := errors.Join(
		f.call("browsingContext.setViewport", object{"viewport": object{"width": width, "height": height}}, nil),
		f.call("emulation.setLocaleOverride", object{"contexts": []string{f.id}, "locale": cmp.Or(v.Language, "en")}, nil))
	if err != nil || !v.Motion {
		return err
	}
	return f.call("script.addPreloadScript", object{"contexts": []string{f.id}, "functionDeclaration": allowMotion}, nil)
}

func (f firefoxTab) navigate(url string) error {
	return f.call("browsingContext.navigate", object{"url": url, "wait": "complete"}, nil)
}

func (f firefoxTab) reload() error {
	return f.call("browsingContext.reload", object{"wait": "complete"}, nil)
}

func (f firefoxTab) eval(expression string) (string, error) {
	var reply struct {
		Result           struct{ Value string }
		ExceptionDetails *struct{ Text string }
	}
	err := f.call("script.evaluate", object{"expression": expression, "target": object{"context": f.id}, "awaitPromise": false}, &reply)
	if reply.ExceptionDetails != nil {
		return "", fmt.Errorf("%s: %s", expression, reply.ExceptionDetails.Text)
	}
	return reply.Result.Value, err
}

func (f firefoxTab) perform(device string, actions ...object) error {
	return f.call("input.performActions", object{"actions": []object{{"type": device, "id": device, "actions": actions}}}, nil)
}

func (f firefoxTab) click(x, y float64, times int) error {
	// Without this, two calls that click one place would make a double click.
	if err := f.call("input.releaseActions", object{}, nil); err != nil {
		return err
	}
	actions := []object{{"type": "pointerMove", "x": x, "y": y}}
	for range times {
		actions = append(actions, object{"type": "pointerDown", "button": 0}, object{"type": "pointerUp", "button": 0})
	}
	return f.perform("pointer", actions...)
}

func (f firefoxTab) press(key Key) error {
	return f.perform("key", object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
}

func (f firefoxTab) screenshot() ([]byte, error) {
	var reply struct{ Data []byte }
	err := f.call("browsingContext.captureScreenshot", object{"origin": "document"}, &reply)
	return reply.Data, err
}

func (f firefoxTab) close() {
	_ = f.call("browsingContext.close", object{}, nil) // the tab ends with the browser anyway
}
