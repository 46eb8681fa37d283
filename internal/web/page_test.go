package web_test

import (
	"strings"
	"testing"

	"example.com/simpan/internal/testenv/browser"
)

const (
	focused  = `document.activeElement.dataset.key`
	typed    = `document.getElementById("input").value`
	selected = `(e => e.value.slice(e.selectionStart, e.selectionEnd))(document.activeElement)`
	// An image that is malformed or blocked has no width.
	pictureWidth = `document.querySelector(".picture").naturalWidth`
)

func TestPage(t *testing.T) {
	for _, engine := range []browser.Engine{browser.Chromium, browser.Firefox} {
		t.Run(engine.Name, func(t *testing.T) { walkMainPaths(t, startSite(t, engine)) })
	}
}

func walkMainPaths(t *testing.T, s site) {
	for name, test := range map[string]func(*testing.T, site){
		"cardgame":   playCardgame,
		"plates":     playPlatesByKeyboard,
		"overhand":   pasteOverhand,
		"tournament": buildTournament,
		"audit":      auditLogs,
		"bad input":  typeBadInput,
		"korean":     readKoreanOnAPhone,
		"old links":  followOldLinks,
	} {
		t.Run(name, func(t *testing.T) { test(t, s) })
	}
}

func playCardgame(t *testing.T, s site) {
	p := s.open(t, "#cardgame", browser.Visitor{})
	p.paste("5\n1 2 2 3 3")
	p.Shows(".leading", "koosaga")
	p.Click(key("card-3"))
	p.Shows(".review", "Move 1, “pick 3”, threw away the win for koosaga. “pick 1” would have kept it.")
	p.Click(key("undo"))
	p.Click(key("hint"))
	p.Shows(".hinted", "1")
	p.Click(".hinted")
	p.Expect("location.hash", "#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=1,2")
	p.Eval("history.back()")
	p.Count(".pile", 3)
	for _, card := range []string{"1", "2", "3"} {
		p.Click(key("card-" + card))
	}
	p.Shows(".review", "You win.")
	p.Click(key("swap"))
	p.Shows(".caption", "koosaga picked 1.")
	p.Click(key("shortcut-0"))
	p.Expect(typed+`.split(/\s/).length`, "9")
}

func playPlatesByKeyboard(t *testing.T, s site) {
	p := s.open(t, "#plates?in=4+everyone%0ARRBB", browser.Visitor{})
	p.Shows(".caption", "everyone pressed button 0 and left its plates.")
	p.Focus("#language")
	p.Press(browser.Tab)
	p.Expect(focused, "button-1")
	p.Press(browser.ArrowRight, browser.Enter, browser.Escape)
	p.Expect(focused, "button-2")
	p.Press(browser.Enter, browser.Tab)
	p.Expect(focused, "flip")
	p.Press(browser.Enter)
	p.Shows(".leading", "here")
	p.Press(browser.ArrowRight)
	p.Expect(focused, "button-3")
	p.Press(browser.Enter, browser.ArrowLeft, browser.Enter)
	p.Shows(".review", "You win.")
	p.Count(".knob.pressed", 4)
}

func pasteOverhand(t *testing.T, s site) {
	p := s.open(t, "", browser.Visitor{Motion: true})
	p.Shows(".caution", "not well mixed")
	p.Shows("#mixing .verdict", "At least ")
	p.Expect(pictureWidth+" > 0", "true")
	p.Eval(`window.setInterval = (callback) => (window.tick = callback, -1)`) // so that it cannot finish unseen
	p.paste("26 13\n26 13\n26 13\n26 13")
	p.Shows(".verdict", "trick")
	p.Shows(key("watch"), "Pause")
	p.Eval("tick()")
	p.Shows(".caption", "of 4 ·") // it plays by itself
	p.Focus(`[type="range"]`)
	p.Press(browser.End, browser.Home, browser.ArrowRight, browser.ArrowRight)
	p.Shows(".caption", "Round 1 of 4 · Drop 13, with 13 still in the hand")
	p.Count(".held", 13)
	p.Count(".joins-next", 49)
	p.Expect(`location.hash.endsWith("&step=2")`, "true")
}

func buildTournament(t *testing.T, s site) {
	p := s.open(t, "#tournament", browser.Visitor{})
	p.paste("2\n4\n1 3 2 1\n5\n1 1 1 3 2")
	p.Shows(".output", "#1 3\n#2 1")
	p.Click(key("next-case"))
	p.Click(key("player-4"))
	p.Expect(focused, "player-4")
	p.Shows(".verdict", "Player 5, with rock")
	p.Click(key("more"))
	p.Expect(typed, "2\n4\n1 3 2 1\n6\n1 1 1 1 2 1")
	p.Click(key("previous"))
	p.Count(".waiting", 1)

	// Too long for a link, and too large to draw whole.
	p.paste("1 40000 2" + strings.Repeat(" 1", 39999))
	p.Shows(".verdict", "Player 1, with rock")
	p.Count(".seat", 31)
	p.Expect("location.hash", "#tournament?omitted=1")
}

func auditLogs(t *testing.T, s site) {
	p := s.open(t, "#audit", browser.Visitor{})
	p.Shows(".suspect", "naive swap")
	p.Expect(pictureWidth+" > 0", "true")
	p.paste(strings.Repeat("3 1 2 4 5\n2 5 4 1 3\n", 20) + "1 2 2 4 5")
	p.Shows(".fault", "Line 41")
	p.Click("#skip")
	p.Click(`[type="submit"]`)
	p.Shows(".stage", "Left out 1 damaged deck")
	p.Shows(".verdict", "Biased")
}

func typeBadInput(t *testing.T, s site) {
	const input = "1\n4\n1 2 <img/src=x> 3"
	p := s.open(t, "#tournament", browser.Visitor{})
	p.paste(input)
	p.Shows(".fault", `Line 3, column 5In case 1 of 1, found "<img/src=x>", expected a whole number`)
	p.Count(".fault img", 0)
	p.Click(key("place"))
	p.Expect(selected, "<img/src=x>")
	p.Click(key("plates"))
	p.Click(key("tournament"))
	p.Expect(typed, input)
	p.paste("1 1 1")
	p.Count(".fault *", 0)
}

func readKoreanOnAPhone(t *testing.T, s site) {
	p := s.open(t, "#audit", browser.Visitor{Language: "ko-KR", Phone: true})
	defer p.Eval("localStorage.clear()")
	// This fails when the server leaves any of its words in English.
	noEnglish := func(shown string) {
		t.Helper()
		p.Shows(".verdict", shown)
		p.Expect(`[...document.querySelectorAll(".stage *")].map(e => e.textContent).join().match(/[a-z]{3,}.{0,40}/)`, "null")
		p.Expect(`decodeURIComponent(document.querySelector(".picture").currentSrc).match(/[a-z]{3,}[^>]*<\/text>/)`, "null")
	}
	noEnglish("편향이 있습니다")
	p.Click(key("shortcut-2"))
	noEnglish("편향을 찾지 못했습니다")
	for _, c := range []struct{ tab, input, want string }{
		{"overhand", "5 3 3", "손에 남은 카드는 2장인데 3장을"},
		{"cardgame", "1001", "카드 수의 상한은 1000인데"},
		{"tournament", "1 4 1 2", "1번째 케이스: 입력이 일찍 끝났습니다. 4장 중 3번째 카드(1~3)"},
		{"audit", "2 1 3\n3 1 2\n1 3 2\n1 1 2", "손상된 덱입니다. 겹친 카드: 1. 빠진 카드: 3."},
		{"plates", "4 here RRXB", `4개 중 3번째 접시(R 또는 B) 자리에 올 수 없는 값입니다: "X"`},
	} {
		p.Click(key(c.tab))
		p.Expect("document.documentElement.scrollWidth <= innerWidth", "true")
		p.paste(c.input)
		p.Shows(".fault", c.want)
		p.Expect(`document.querySelector(".fault p").textContent.endsWith("..")`, "false")
		p.Expect(`(box => box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(".fault").getBoundingClientRect())`, "true")
	}
	p.Click("#language")
	p.Shows("h1", "Flip the plates")
	p.Expect(typed, "4 here RRXB")
	p.Shows(".fault", `Found "X", expected plate 3 of 4 (R or B).`)
	p.Reload()
	p.Expect("document.documentElement.lang", "en")
}

// These links stand for those that people have kept. Never change them.
func followOldLinks(t *testing.T, s site) {
	p := s.open(t, "", browser.Visitor{})
	for _, c := range []struct{ link, selector, want string }{
		{"#overhand?in=5+3+1%0A4+2+2&cards=10&step=4", ".deck", "9856701234"},
		{"#cardgame?in=5%0A1+2+2+3+3&side=koosaga&moves=2,2", ".list", "koosaga pick 2mistakecubelover pick 2"},
		{"#tournament?in=2%0A1%0A3%0A4%0A1+3+2+1&case=2&step=2", ".caption", "Match 2 of 3 · Player 3 beats 4"},
		{"#plates?in=4+everyone%0ARRBB&side=here&moves=0+0,1+2,0+3", ".ring", "R0R1R2R34red0blue"},
		{"#audit?in=2+1+3%0A3+3+1%0A1+3+2%0A3+1+2&start=3+2+1&skip=1", ".stage", "3 decks of 3 cards, start order as given: 3 2 1"},
		{"#audit?example=sattolo", ".suspect", "Sattolo"},
		{"#plates?in=4+here%0ARRBB&moves=0+9", ".fault", "In move 1, found 9"},
	} {
		p.Eval(`location.hash = "` + c.link + `"`)
		p.Shows(c.selector, c.want)
	}
}
