package decklog_test

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/audit"
)

func withStart(t *testing.T, text string) (options decklog.Options) {
	t.Helper()
	if text == "" {
		return options
	}
	start, err := decklog.ReadStart(strings.NewReader(text), "start")
	if err != nil {
		t.Fatal(err)
	}
	return decklog.Options{Start: start}
}

func TestWhatIsUnderstood(t *testing.T) {
	for _, c := range []struct{ name, log, start, want string }{
		{"one deck", "3 1 2", "", "1×3 of [1 2 3]"},
		{"one card a line", "3\n1\n2\n", "", "1×3 of [1 2 3]"},
		{"suit by suit, aces low", "KS AS 2c 10h\nAS 2C Th KS", "", "2×4 of [2C 10H AS KS]"},
		{"jokers last", "Joker AS Red Joker 2S\n2S JK AS 🂿", "", "2×4 of [AS 2S Joker Joker1]"},
		{"a joker as a tuple", "[('A','Spades'),('Joker',None),('2','Spades')]", "", "1×3 of [AS 2S Joker]"},
		{"ranks alone", "K A 10 2\n2 10 A K", "", "2×4 of [A 2 10 K]"},
		{"letters", "B A D C J\nJ C A B D\nD B A J C", "", "3×5 of [A B C D J]"},
		{"names under a header", "first,second,third\nfox,owl,cat\ncat,fox,owl\nowl,cat,fox", "", "3×3 of [cat fox owl]"},
		{"names of two words", `["The Fool", "The Sun", "Death"]` + "\n" + `["Death", "The Fool", "The Sun"]`, "", "2×3 of [Death The Fool The Sun]"},
		{"numbered fields", `[{"suit":0,"rank":2},{"suit":1,"rank":0},{"suit":0,"rank":1}]`, "", "1×3 of [(0,1) (0,2) (1,0)]"},
		{"repeated cards", "1 2 2 1\n2 1 2 1", "", "2×4 of [1 2 1 2]"},
		{"deals", "1 2\n3 1\n2 4", "", "3×2 of [1 2 3 4], partial"},
		{"deals in a list", "[[1,2],[3,1],[2,4]]", "", "3×2 of [1 2 3 4], partial"},
		{"deals of any length", "1 2 5\n3 1\n2 4 1 3", "", "3×2 of [1 2 3 4 5], partial"},
		{"deals from a shoe", "1 1\n3 1\n2 2", "", "3×2 of [1 2 3 1 2], partial, copies unknown"},
		{"a header of numbers", "0,1,2,3,4,5,6,7,8,9\n5,1,2,3,4,9,6,7,8,10", "", "1×10 of [1 2 3 4 5 6 7 8 9 10]"},
		{"a count first", "2\n5 1 2 3 4 9 6 7 8 0\n0 5 1 2 3 4 9 6 7 8", "", "2×10 of [0 1 2 3 4 5 6 7 8 9]"},
		{"a start order", "3 1 2\n1 2 3", "3\n2\n1", "2×3 of [3 2 1]"},
		{"a start in other spellings", "Th As\nA♠ 10♥", "[('A','Spades'),('10','Hearts')]", "2×2 of [AS 10H]"},
		{"a start of names", "owl fox cat", "fox\nowl\ncat", "1×3 of [fox owl cat]"},
		{"a start with odd cards", "AS Fool 2S 3S\n2S AS 3S Fool", "order AS 2S 3S 4S 5S Fool", "2×4 of [AS 2S 3S 4S 5S Fool], partial"},
		{"names of several words", "Red 5, Wild, Blue Skip\nBlue Skip, Red 5, Wild", "", "2×3 of [Blue Skip Red 5 Wild]"},
		{"the same in a list", "[Red 5, Wild, Blue Skip]\n[Blue Skip, Red 5, Wild]", "", "2×3 of [Blue Skip Red 5 Wild]"},
		{"digits run together", "012\n201\n120\n021", "", "4×3 of [0 1 2]"},
		{"letters run together", "CAB\nBCA\nBAC", "CBA", "3×3 of [C B A]"},
		{"a card to a line, of three digits", "102\n101\n103", "", "1×3 of [101 102 103]"},
		{"top cards alone", "2\n1\n1\n3\n1\n1\n2", "1 2 3", "7×1 of [1 2 3], partial"},
		{"a row for each card dealt", "deal,card\n1,AS\n1,KS\n2,QS\n2,AS\n3,KS\n3,JS", "", "3×2 of [AS JS QS KS], partial"},
		{"shoes with nothing between", "1\n1\n2\n2\n2\n1\n2\n1\n2\n2\n1\n1", "1 2 1 2", "3×4 of [1 2 1 2]"},
		{"Windows-1252", "\xe0 \xe9 \xf1\n\xf1 \xe0 \xe9", "", "2×3 of [à é ñ]"},
		{"CP949", "A\xa2\xbc A\xa2\xbe A\xa1\xdf A\xa2\xc0", "", "1×4 of [AC AD AH AS]"},
		{"deals from a start", "2 3\n2 3\n2 3", "4 3 2 1", "3×2 of [4 3 2 1], partial"},
	} {
		t.Run(c.name, func(t *testing.T) {
			result := read(t, c.log, withStart(t, c.start))
			got := fmt.Sprintf("%d×%d of %v", result.Decks, result.Dealt, result.Start)
			if result.Partial {
				got += ", partial"
			}
			if result.CopiesUnknown {
				got += ", copies unknown"
			}
			if got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		})
	}
}

func TestErrors(t *testing.T) {
	const good = "1 2 3 4\n4 3 1 2\n2 1 4 3\n"
	hands := layouts(numbers("%d", 0))[0].write(shuffled(400, 52, 5))
	for _, c := range []struct {
		log, start, want string
		skippable        bool
	}{
		{good + "1 3 3 4\n", "", "log:4:5: damaged deck: card 3 is doubled; card 2 is missing", true},
		{"1 2 4\n" + good, "", "log:1:1: damaged deck: card 3 is missing; the count is 3, not 4", true},
		{good + "1 2 3 4 5\n", "", `log:4:9: damaged deck: card "5" is not in the deck; the count is 5, not 4`, true},
		{"A♠ K♠ Q♠\r\nK♠ A♠ Q♠\r\nQ♠ KX A♠", "", `log:3:4: damaged deck: card "KX" is not in the deck; card KS is missing`, true},
		{"1 1 2\n1 2 1\n1 2 2\n", "", "log:3:5: damaged deck: card 2 is there too often; card 1 is missing", true},
		{":a\n1\n2\n:b\n2\n1\n:c\n2\n2\n", "", "log:9:1: damaged deck: card 2 is doubled; card 1 is missing", true},
		{hands + "7 8 7 9 10\n", "", "log:401:5: damaged deck: card 7 is doubled", true},
		{hands + "7 8\n", "", "log:401:1: damaged deck: the count is 2, not 5", true},
		{good + "1,#REF!,3,4", "", `log:4:3: damaged deck: card "#REF!" is not in the deck; card 2 is missing`, true},
		{"id,card1,card2,card3", "", `log:1:1: found "id" and no cards`, false},
		{"[[1,2,3],[3,2,1],[2,1", "", `log:1:18: found "[", expected a bracket to close it`, true},
		{good, "1 2 3 5", `log:1:7: the decks do not hold the start order's cards: card "4" is not in the deck; card 5 is missing`, false},
		{"", "", "log:1:1: found no cards", false},
		{"Dear Sir,\nI write to ask about your shuffle.\nYours truly", "", `log:1:1: found "Dear" and no cards`, false},
		{"AS KS QX 2S", "", `log:1:7: found "QX", expected a card`, false},
		{"7\n", "", "log:1:1: found a deck of 1 card, expected 2 to 1000", false},
		{"7 7\n7 7", "", "log:1:1: all the cards are alike", false},
		{"PK\x03\x04\x00\x00", "", "log:1:5: found a zero byte", false},
		{strings.Repeat("1 2 ", 600), "", "log:1:1: found a deck of 1200 cards, expected 2 to 1000", false},
		{strings.Repeat("1 2 ", 6000), "", "log:1:1: found over 4000 words in a row", false},
		{strings.Repeat("[", 200), "", "log:1:101: found brackets nested past the limit of 100", false},
	} {
		options := withStart(t, c.start)
		_, err := auditOf(strings.NewReader(c.log), options)
		if err == nil || !strings.HasPrefix(err.Error(), c.want) {
			t.Errorf("%.40q: got %v, want %s", c.log, err, c.want)
		}
		options.SkipBad = true
		result, err := auditOf(strings.NewReader(c.log), options)
		if skipped := err == nil && result.Damaged == 1; skipped != c.skippable {
			t.Errorf("%.40q, skipping: got %v", c.log, err)
		}
	}
}

func TestTheDeckBeforeShufflingIsTheStartOrder(t *testing.T) {
	log, card := shuffled(40, 52, 52), spelled("%s%s", "2 3 4 5 6 7 8 9 10 J Q K A", "S H D C")
	var cards []string
	for c := range 52 {
		cards = append(cards, card(c))
	}
	before := "Original: " + strings.Join(cards, " ") + "\n"
	for _, f := range []form{
		{"once", before + "@", "Shuffled: @", "\n", card, " ", ""},
		{"each time", "@", before + "Shuffled: @", "\n", card, " ", ""},
	} {
		result := read(t, f.write(log), decklog.Options{})
		if wantLog(t, result, log); result.Biased || !result.StartGiven || len(result.Notes) != 1 {
			t.Errorf("%s: %v, with notes %q", f.name, result.Report, result.Notes)
		}
	}
}

func TestLongDealsAreNotJoined(t *testing.T) {
	for _, dealt := range []int{13, 26, 50, 51} {
		log := shuffled(60, 52, dealt)
		wantLog(t, read(t, layouts(numbers("%d", 0))[0].write(log), decklog.Options{}), log)
	}
}

// A lost card puts every later deck out of step, so none of them can be trusted.
func TestDamageInAnUnbrokenStream(t *testing.T) {
	write := form{whole: "@", deck: "@", between: "\n", card: numbers("%d", 0), separator: "\n"}.write
	doubled, lost := shuffled(6, 52, 52), shuffled(6, 52, 52)
	doubled[0][9], lost[0] = doubled[0][2], lost[0][1:]
	for want, log := range map[string][][]int{"log:10:1: damaged deck: ": doubled, "log:52:1: damaged deck: ": lost} {
		if _, err := auditOf(strings.NewReader(write(log)), decklog.Options{}); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

// No order of the suits or ranks, and no first line, may make a fair log look biased.
func TestFairNamedCardsPass(t *testing.T) {
	for _, card := range []func(int) string{
		spelled("%s%s", ranks, "S H D C"),
		spelled("%s%s", "K Q J 10 9 8 7 6 5 4 3 2 A", suits),
		func(c int) string { return fmt.Sprintf("card%c%c", 'a'+c%7, 'a'+c/7) },
	} {
		for _, decks := range []int{2, 3, 40} {
			if result := read(t, layouts(card)[0].write(shuffled(decks, 52, 52)), decklog.Options{}); result.Biased {
				t.Errorf("%d decks of %s…: %v", decks, card(0), result.Report)
			}
		}
	}
}

// Guessing the deck from a few deals must not make them look biased either.
func TestGuessedDecksKeepTheFalseAlarmRate(t *testing.T) {
	if testing.Short() {
		t.Skip("a rate takes hundreds of logs")
	}
	const logs, alpha = 40, 0.2
	for _, c := range []struct{ decks, cards, dealt, kinds int }{{4, 52, 5, 52}, {30, 52, 2, 52}, {150, 52, 5, 52}, {10, 104, 8, 52}, {200, 52, 4, 10}, {150, 54, 3, 53}} {
		alarms := 0
		for seed := range uint64(logs) {
			var log strings.Builder
			for r, i := rand.New(rand.NewPCG(seed, 3)), 0; i < c.decks; i++ {
				for _, card := range r.Perm(c.cards)[:c.dealt] {
					if c.cards == 54 && card >= 52 {
						log.WriteString("Joker ")
					} else {
						fmt.Fprint(&log, card%c.kinds, " ")
					}
				}
				log.WriteString("\n")
			}
			tests := read(t, log.String(), decklog.Options{Alpha: 0.001, SkipBad: true}).Tests
			if slices.ContainsFunc(tests, func(test audit.Test) bool { return test.P*float64(len(tests)) <= alpha }) {
				alarms++
			}
		}
		if alarms > alpha*logs*1.5 {
			t.Errorf("%+v: %d false alarms in %d logs at alpha %v", c, alarms, logs, alpha)
		}
	}
}

func FuzzAudit(f *testing.F) {
	for _, card := range spellings() {
		f.Add(layouts(card)[0].write(shuffled(2, 3, 3)), "")
	}
	for _, form := range layouts(numbers("%d", 1)) {
		f.Add(form.write(shuffled(3, 3, 3)), form.write(shuffled(1, 3, 3)))
	}
	f.Fuzz(func(t *testing.T, log, start string) {
		options := decklog.Options{SkipBad: len(log)%2 == 0, Alpha: 1e-300}
		placed := func(err error) bool {
			at, ok := errors.AsType[*scan.Error](err)
			return ok && at.Line > 0 && at.Column > 0
		}
		var err error
		if options.Start, err = decklog.ReadStart(strings.NewReader(start), "start"); err != nil && !placed(err) {
			t.Fatalf("the start's error has no place: %v", err)
		}
		result, err := auditOf(strings.NewReader(log), options)
		if err != nil {
			if !placed(err) {
				t.Fatalf("the error has no place: %v", err)
			}
			return
		}
		for _, test := range result.Tests {
			if valid := 0 <= test.P && test.P <= 1; !valid {
				t.Errorf("%+v", test)
			}
		}
	})
}
