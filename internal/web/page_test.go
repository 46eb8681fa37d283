package web_test

import (
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const (
	focused = `document.activeElement.dataset.key`
	typed   = `document.getElementById("input").value`
	// An image that is malformed or blocked has no width.
	pictureWidth = `document.querySelector(".picture").naturalWidth`
)

func TestPage(t *testing.T) {
	b := startBrowser(t)
	for name, test := range map[string]func(*testing.T, browser){
		"cardgame":   playCardgame,
		"plates":     playPlatesByKeyboard,
		"overhand":   pasteOverhand,
		"tournament": buildTournament,
		"audit":      auditLogs,
		"bad input":  typeBadInput,
		"korean":     readKoreanOnAPhone,
		"old links":  followOldLinks,
	} {
		t.Run(name, func(t *testing.T) { test(t, b) })
	}
}

func playCardgame(t *testing.T, b browser) {
	p := b.open(t, "#cardgame", visitor{})
	p.paste("5\n1 2 2 3 3")
	p.shows(".leading", "koosaga")
	p.click(key("card-3"))
	p.shows(".review", "Move 1, “pick 3”, threw away the win for koosaga. “pick 1” would have kept it.")
	p.expect(focused, "restart")
	p.click(key("undo"))
	p.click(key("hint"))
	p.shows(".hinted", "1")
	p.click(".hinted")
	p.expect("location.hash", "#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=1,2")
	p.eval("history.back()")
	p.count(".pile", 3)
	for _, card := range []string{"1", "2", "3"} {
		p.click(key("card-" + card))
	}
	p.shows(".review", "You win.")
	p.click(key("swap"))
	p.shows(".caption", "koosaga: pick 1.")
	p.click(key("shortcut-0"))
	p.expect(typed+`.split(/\s/).length`, "9")
}

func playPlatesByKeyboard(t *testing.T, b browser) {
	p := b.open(t, "#plates?in=4+everyone%0ARRBB", visitor{})
	p.shows(".caption", "everyone: press 0 without flipping.")
	p.do(chromedp.Focus(chromedp.CSS("#language")))
	p.press(kb.Tab)
	p.expect(focused, "button-1")
	p.press(kb.ArrowRight, kb.Enter, kb.Escape)
	p.expect(focused, "button-2")
	p.press(kb.Enter)
	p.expect(focused, "flip")
	p.press(kb.Enter)
	p.shows(".leading", "here")
	p.expect(focused, "button-3")
	p.press(kb.Enter, kb.Tab, kb.Enter)
	p.shows(".review", "You win.")
	p.count(".knob.pressed", 4)
}

func pasteOverhand(t *testing.T, b browser) {
	p := b.open(t, "", visitor{motion: true})
	p.shows(".caution", "not well mixed")
	p.shows("#mixing .verdict", "At least ")
	p.expect(pictureWidth+" > 0", "true")
	p.eval(`window.setInterval = (callback) => (window.tick = callback, -1)`) // so that it cannot finish unseen
	p.paste("26 13\n26 13\n26 13\n26 13")
	p.shows(".verdict", "trick")
	p.shows(key("watch"), "Pause")
	p.eval("tick()")
	p.shows(".caption", "of 4 ·") // it plays by itself
	p.do(chromedp.Focus(chromedp.CSS(`[type="range"]`)))
	p.press(kb.End, kb.Home, kb.ArrowRight, kb.ArrowRight)
	p.shows(".caption", "Round 1 of 4 · Drop 13, with 13 still in the hand")
	p.count(".held", 13)
	p.count(".joins-next", 49)
	p.expect(`location.hash.endsWith("&step=2")`, "true")
}

func buildTournament(t *testing.T, b browser) {
	p := b.open(t, "#tournament", visitor{})
	p.paste("2\n4\n1 3 2 1\n5\n1 1 1 3 2")
	p.shows(".output", "#1 3\n#2 1")
	p.click(key("next-case"))
	p.click(key("player-4"))
	p.expect(focused, "player-4")
	p.shows(".verdict", "Player 5, with rock")
	p.click(key("more"))
	p.expect(typed, "2\n4\n1 3 2 1\n6\n1 1 1 1 2 1")
	p.click(key("previous"))
	p.count(".waiting", 1)

	// Too long for a link, and too large to draw whole.
	p.paste("1 40000 2" + strings.Repeat(" 1", 39999))
	p.shows(".verdict", "Player 1, with rock")
	p.count(".seat", 31)
	p.expect("location.hash", "#tournament")
}

func auditLogs(t *testing.T, b browser) {
	p := b.open(t, "#audit", visitor{})
	p.shows(".suspect", "naive swap")
	p.expect(pictureWidth+" > 0", "true")
	p.paste(strings.Repeat("3 1 2 4 5\n2 5 4 1 3\n", 20) + "1 2 2 4 5")
	p.shows(".fault", "Line 41")
	p.click("#skip")
	p.click(`[type="submit"]`)
	p.shows(".stage", "Left out 1 damaged deck")
	p.shows(".verdict", "Biased")
}

func typeBadInput(t *testing.T, b browser) {
	const input = "1\n4\n1 2 <img/src=x> 3"
	p := b.open(t, "#tournament", visitor{})
	p.paste(input)
	p.shows(".fault", `Line 3, column 5In case 1 of 1, found "<img/src=x>", expected a whole number`)
	p.count(".fault img", 0)
	p.click(key("place"))
	p.expect("getSelection()", "<img/src=x>")
	p.click(key("plates"))
	p.click(key("tournament"))
	p.expect(typed, input)
	p.paste("1 1 1")
	p.count(".fault *", 0)
}

func readKoreanOnAPhone(t *testing.T, b browser) {
	p := b.open(t, "#audit", visitor{language: "ko-KR", phone: true})
	defer p.eval("localStorage.clear()")
	// This fails when the server leaves any of its words in English.
	noEnglish := func(shown string) {
		t.Helper()
		p.shows(".verdict", shown)
		p.expect(`[...document.querySelectorAll(".stage *")].map(e => e.textContent).join().match(/[a-z]{3,}.{0,40}/)`, "null")
		p.expect(`decodeURIComponent(document.querySelector(".picture").src).match(/[a-z]{3,}[^>]*<\/text>/)`, "null")
	}
	noEnglish("편향이 있습니다")
	p.click(key("shortcut-2"))
	noEnglish("편향을 찾지 못했습니다")
	for _, c := range []struct{ tab, input, want string }{
		{"overhand", "5 3 3", "손에 남은 카드는 2장인데 3장을"},
		{"cardgame", "1001", "카드 수의 상한은 1000인데"},
		{"tournament", "1 4 1 2", "1번째 케이스: 입력이 일찍 끝났습니다. 4장 중 3번째 카드(1~3)"},
		{"audit", "2 1 3\n3 1 2\n1 3 2\n1 1 2", "손상된 덱입니다. 겹친 카드: 1. 빠진 카드: 3."},
		{"plates", "4 here RRXB", `4개 중 3번째 접시(R 또는 B) 자리에 올 수 없는 값입니다: "X"`},
	} {
		p.click(key(c.tab))
		p.expect("document.documentElement.scrollWidth <= innerWidth", "true")
		p.paste(c.input)
		p.shows(".fault", c.want)
		p.expect(`document.querySelector(".fault p").textContent.endsWith("..")`, "false")
		p.expect(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(".fault").getBoundingClientRect())`, "true")
	}
	p.click("#language")
	p.shows("h1", "Flip the plates")
	p.expect(typed, "4 here RRXB")
	p.shows(".fault", `Found "X", expected plate 3 of 4 (R or B).`)
	p.do(chromedp.Reload())
	p.expect("document.documentElement.lang", "en")
}

// These links stand for those that people have kept. Never change them.
func followOldLinks(t *testing.T, b browser) {
	p := b.open(t, "", visitor{})
	for _, c := range []struct{ link, selector, want string }{
		{"#overhand?in=5+3+1%0A4+2+2&cards=10&step=4", ".deck", "9856701234"},
		{"#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=2,2", ".list", "koosaga pick 2mistakecubelover pick 2"},
		{"#tournament?in=2%0A1%0A3%0A4%0A1+3+2+1&case=2&step=2", ".caption", "Match 2 of 3 · Player 3 beats 4"},
		{"#plates?in=4+everyone%0ARRBB&side=here&moves=0+0,1+2,0+3", ".ring", "R0R1R2R34red0blue"},
		{"#audit?in=2+1+3%0A3+3+1%0A1+3+2%0A3+1+2&start=3+2+1&skip=1", ".stage", "3 decks of 3 cards, start order as given: 3 2 1"},
		{"#audit?example=sattolo", ".suspect", "Sattolo"},
		{"#plates?in=4+here%0ARRBB&moves=0+9", ".fault", "In move 1, found 9"},
	} {
		p.eval(`location.hash = "` + c.link + `"`)
		p.shows(c.selector, c.want)
	}
}
