package web_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"example.com/simpan/internal/testenv/browser"
	"example.com/simpan/internal/web"
)

// These are the ways in which a page can mislead, lose work or be hard to reach.
func TestThePageCanBeTrusted(t *testing.T) {
	s := startSite(t, browser.Chromium)
	for name, test := range map[string]func(*testing.T, site){
		"a link with no input":  followALinkWithNoInput,
		"a stopped server":      loseTheServer,
		"this deck's figures":   readThisDecksFigures,
		"a damaged move":        followADamagedMove,
		"buttons that stay":     pressWhilePlaying,
		"typing that stays":     leaveTypingBehind,
		"one move for a press":  pressTooOften,
		"plates":                readPlates,
		"the place of an error": goToAnError,
		"a phone":               useAPhone,
		"a large bracket":       followAPlayer,
	} {
		t.Run(name, func(t *testing.T) { test(t, s) })
	}
}

func visible(selector string) string {
	return fmt.Sprintf(`document.querySelector(%q).checkVisibility()`, selector)
}

func onScreen(selector string) string {
	return fmt.Sprintf(`(box => box.height > 0 && box.top >= 0 && box.bottom <= innerHeight + 1)(document.querySelector(%q).getBoundingClientRect())`, selector)
}

func followALinkWithNoInput(t *testing.T, s site) {
	p := s.open(t, "#audit", browser.Visitor{})
	p.Shows(".notice", "built-in example")
	p.Screenshot("example")
	p.paste(strings.Repeat("3 1 2 4 5\n2 5 4 1 3\n5 4 1 3 2\n1 4 5 3 2\n4 2 1 3 5\n", 1500))
	p.Shows(".start-unknown", "A wrong start order hides faults")
	p.Expect(visible(".notice"), "false")
	p.Navigate(p.Eval("location.href"))
	p.Shows(".fault", "This link holds no input")
	p.Expect(visible(".stage")+"+"+typed, "false")
}

func loseTheServer(t *testing.T, s site) {
	var stopped atomic.Bool
	handler := web.Handler()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if stopped.Load() {
			panic(http.ErrAbortHandler)
		}
		handler.ServeHTTP(w, r)
	}))
	defer server.Close()
	s.url = server.URL + "/"
	p := s.open(t, "#cardgame?in=3+1+2+2", browser.Visitor{})
	p.Tolerate("net::ERR")
	stopped.Store(true)
	p.Click(key("card-1"))
	p.Shows(".fault", "The server did not answer")
	p.Expect(visible(".stage"), "true") // the game is still this input's
	p.paste("2 7 7")
	p.Expect(visible(".stage"), "false")
	p.Shows(".fault", "The server did not answer")
}

func readThisDecksFigures(t *testing.T, s site) {
	p := s.open(t, "#overhand?in=5+5&cards=10", browser.Visitor{})
	p.Shows(".rules", "With 10 cards, weak starts at 4.")
	p.Expect(`document.querySelector(".rules").textContent.includes("25")`, "false")
	p.Shows("#mixing .verdict", "More than 300 rounds")
	p.Shows("#mixing ul", "Total variation is the distance from mixed")
	p.Screenshot("overhand")
}

func followADamagedMove(t *testing.T, s site) {
	p := s.open(t, "#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=1,2,x,3", browser.Visitor{})
	p.Shows(".fault", "In move 3")
	p.Screenshot("fault")
	p.Click(key("before"))
	p.Expect("location.hash", "#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=1,2")
	p.Click(key("swap"))
	p.Shows(".stage", "Undo brings back the last one")
	p.Click(key("undo"))
	p.Expect("location.hash", "#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=1,2")
}

func pressWhilePlaying(t *testing.T, s site) {
	p := s.open(t, "#tournament", browser.Visitor{Motion: true})
	p.Eval(`window.setInterval = (callback) => (window.tick = callback, -1)`)
	p.Click(key("watch"))
	// A step comes between the press and its release.
	p.Eval(`addEventListener("mousedown", () => tick(), {once: true})`)
	p.Click(key("watch"))
	p.Shows(key("watch"), "Watch")
	p.Expect(`location.hash.endsWith("&step=1")`, "true")
}

func leaveTypingBehind(t *testing.T, s site) {
	p := s.open(t, "#audit?in=2+1+3%0A1+3+2", browser.Visitor{})
	defer p.Eval("localStorage.clear()")
	p.Fill("#input", "not yet")
	p.Fill("#start", "3 2 1")
	p.Click("#skip")
	p.Shows(".notice", "You have changed the input")
	p.Click(key("overhand"))
	p.Fill("#cards", "30")
	p.Click("#language")
	p.Expect("cards.value", "30")
	p.Click(key("audit"))
	p.Expect("[input.value, start.value, skip.checked]", "not yet,3 2 1,true")
	p.Shows(".notice", "입력을 바꿨습니다")
}

func pressTooOften(t *testing.T, s site) {
	const moves = `new URLSearchParams(location.hash).get("moves")`
	p := s.open(t, "#cardgame?in=9+1+2+2+3+3+4+4+5+5", browser.Visitor{})
	// The second click comes after the reply, on the card that is then there.
	p.Click(key("card-1"))
	p.Eval(`document.querySelector(".pile").dispatchEvent(new MouseEvent("click", {bubbles: true, detail: 2}))`)
	p.Press(browser.Enter)
	p.Expect(moves+`.split(",").length`, "2")
	p.Press(browser.ArrowRight, browser.Enter, browser.Enter, browser.Enter)
	p.Expect(moves+`.split(",").length`, "4")
	p.Navigate(s.url + "#plates?in=4+here+RRBB&side=here")
	p.Focus(key("button-0"))
	p.Press(browser.Enter, browser.Enter)
	p.Expect(moves, "null")
	p.DoubleClick(key("flip"))
	p.Expect(moves+`.split(",").length`, "2")
}

func readPlates(t *testing.T, s site) {
	p := s.open(t, "#plates?in=2+here+rb&side=here", browser.Visitor{})
	p.Shows("#format", "“1 3” presses button 3 and flips")
	p.Click(key("button-0"))
	p.Click(key("flip"))
	p.Shows(".caption", "everyone pressed button 1 and ")
	p.Expect(onScreen(".review .verdict"), "true")
	p.Screenshot("over")
	p.paste("20 here " + strings.Repeat("rB", 10))
	p.Shows(".again", "the rows make one circle")
	p.Screenshot("rows")
}

func goToAnError(t *testing.T, s site) {
	p := s.open(t, "#plates?in=4+here+RRXB", browser.Visitor{Phone: true})
	p.Click(key("place"))
	p.Expect(selected, "X")
	p.Click(key("audit"))
	p.paste(strings.Repeat("['AS','KS','QS','JS','9S','8S','7S','6S','5S']\n", 90) + "['AS','KS','QS','JS','9S','8S','7S','6S','AS']\n" + strings.Repeat("\n", 90))
	p.Click(key("place"))
	p.Expect(selected, "AS")
	p.Expect(`Math.abs(input.scrollTop + input.clientHeight / 2 - input.scrollHeight / 2) < 40 && input.scrollLeft > 100`, "true")
	p.Expect(onScreen("#input"), "true")
}

func useAPhone(t *testing.T, s site) {
	// A tick box is pressed by its label.
	const small = `[...document.querySelectorAll("a, button, input, select, textarea, summary")].map(e => e.type === "checkbox" ? e.parentNode : e)
		.filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < 44).map(e => e.outerHTML.slice(0, 80))`
	const shrunk = `(img => img && (img.naturalWidth === 0 || img.width < 0.95 * img.naturalWidth || /font-size="(\d|1[01])"/.test(decodeURIComponent(img.currentSrc))))
		(document.querySelector(".picture"))`
	p := s.open(t, "", browser.Visitor{Phone: true})
	for i, c := range []struct{ link, shrunk string }{
		{"#overhand", "false"}, {"#audit", "false"}, {"#cardgame", "null"}, {"#tournament", "null"},
		{"#plates", "null"}, {"#plates?in=10+here+RBRBRBRBRB", "null"}, {"#plates?in=12+here+RBRBRBRBRBRB", "null"},
	} {
		p.Navigate(s.url + c.link)
		p.Expect(shrunk, c.shrunk)
		p.Expect(small, "")
		p.Expect("document.documentElement.scrollWidth <= innerWidth", "true")
		p.Screenshot(fmt.Sprint(i))
	}
}

func followAPlayer(t *testing.T, s site) {
	for _, phone := range []bool{false, true} {
		p := s.open(t, "#tournament?in=1+100+"+strings.Repeat("1+1+2+3+1+", 20), browser.Visitor{Phone: phone})
		p.Fill("#follow", "73")
		p.Shows(".fate", "Player 73 goes out")
		p.Shows(".panel h2", "The matches of player 73")
		p.Expect(`[...new Set([...document.querySelectorAll(".seat.followed b")].map(e => e.textContent))]`, "73")
		p.Click("#fit")
		p.Reload()
		p.Expect(`(e => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1)(document.querySelector(".scroller"))`, "true")
		p.Shows(".fate", "Player 73")
		p.Screenshot(fmt.Sprint(phone))
	}
}
