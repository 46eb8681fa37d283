package web_test

import (
	"fmt"
	"net/http/httptest"
	"testing"

	"example.com/simpan/internal/testenv/browser"
	"example.com/simpan/internal/web"
)

// A site is one browser and one server, shared by the tests of the page.
type site struct {
	browser browser.Browser
	url     string
}

func startSite(t *testing.T, engine browser.Engine) site {
	b := engine.Start(t)
	b.Idle = `document.querySelector(".stage")?.ariaBusy === "false"`
	server := httptest.NewServer(web.Handler())
	t.Cleanup(server.Close)
	return site{b, server.URL + "/"}
}

type page struct{ *browser.Page }

func (s site) open(t *testing.T, fragment string, v browser.Visitor) page {
	t.Helper()
	return page{s.browser.Open(t, s.url+fragment, v)}
}

// paste replaces the field's text and submits it.
func (p page) paste(text string) {
	p.Fill("#input", text)
	p.Click(`[type="submit"]`)
}

func key(name string) string { return fmt.Sprintf(`[data-key="%s"]`, name) }
