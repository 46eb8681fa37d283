package decklog_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/testenv"
)

// These are logs that a reader could take for something else.

// fields writes a card as its suit and rank, of which there are so many.
func fields(format string, ranks int, suits ...string) func(int) string {
	return func(card int) string {
		if suits == nil {
			return fmt.Sprintf(format, card/ranks, card%ranks)
		}
		return fmt.Sprintf(format, suits[card/ranks], card%ranks)
	}
}

var colours = []string{"blue", "green", "red", "yellow"}

func lines(log [][]int, pattern, separator string, card func(int) string) string {
	return form{whole: "@\n", deck: pattern, between: "\n", card: card, separator: separator}.write(log)
}

func TestCardsOfSeveralWords(t *testing.T) {
	for name, card := range map[string]func(int) string{
		"Rust":            spelled("Card { rank: %s, suit: %s }", rankWords, suitWords),
		"Rust paths":      spelled("Card(Rank::%s, Suit::%s)", rankWords, suitWords),
		"Rust numbers":    fields("Card { suit: %d, rank: %d }", 13),
		"Java":            spelled("Card[rank=%s, suit=%s]", ranks, suits),
		"Java numbers":    fields("Card{s=%d, r=%d}", 13),
		"Java of one":     numbers("Card[id=%d]", 0),
		"C#":              spelled("Card { Rank = %s, Suit = %s }", rankWords, suitWords),
		"Haskell":         spelled("Card %s %s", rankWords, suitWords),
		"Haskell numbers": fields("Card %d %d", 13),
		"Go":              fields("{%d %d}", 13),
		"Go with fields":  fields("main.Card{Suit:%d, Rank:%d}", 13),
		"Ruby":            spelled(`#<struct Card rank="%s", suit="%s">`, ranks, suits),
		"Ruby symbols":    spelled("[:%s, :%s]", rankWords, suitWords),
		"Python repr":     spelled("<Card %s%s>", ranks, suits),
		"Python enums":    fields("Card(suit=<Suit.X: %d>, rank=<Rank.Y: %d>)", 13),
		"with points": func(c int) string {
			return spelled(`{"rank": "%s", "suit": "%s", `, ranks, suits)(c) + fmt.Sprintf(`"points": %d}`, min(10, c%13+1))
		},
		"colours":        fields("('%s', %d)", 13, colours...),
		"colour objects": fields(`{"colour": "%s", "n": %d, "up": false}`, 13, colours...),
		"bare colours":   fields("%s %d", 13, colours...),
		"bare numbers":   fields("%d %d", 13),
		"two names":      spelled("('%[2]s', '%[1]s')", "aa bb cc dd ee ff gg hh ii jj kk ll mm", "blue green red yellow"),
	} {
		for _, log := range [][][]int{shuffled(12, 52, 52), shuffled(300, 52, 2), shuffled(150, 52, 5)} {
			t.Run(fmt.Sprint(name, "/", len(log[0])), func(t *testing.T) {
				wantLog(t, read(t, lines(log, "[@]", ", ", card), decklog.Options{}), log)
			})
		}
	}
	log := shuffled(12, 52, 52)
	wantLog(t, read(t, lines(log, "@", " ", fields("%s %d", 13, colours...)), decklog.Options{}), log)
	wantLog(t, read(t, lines(log, "@\n", "\n", fields("%s %d", 13, colours...)), decklog.Options{}), log)
}

func TestWrappedDecks(t *testing.T) {
	for name, c := range map[string]struct {
		width      int
		deck, line string
	}{
		"R":        {25, "", " [%d]"},
		"R halves": {26, "", " [%d]"},
		"R list":   {18, "\n[[%d]]\n", " [%d]"},
		"MATLAB":   {13, "ans =%.0s\n", "\n  Columns %d through 99\n\n"},
	} {
		for _, log := range [][][]int{shuffled(20, 52, 52), shuffled(60, 52, 30)}[:1+strings.Count(name, "R")] {
			var text strings.Builder
			for i, deck := range log {
				if c.deck != "" {
					fmt.Fprintf(&text, strings.Replace(c.deck, "%d", "%s", 1), fmt.Sprint(i+1))
				}
				for from := 0; from < len(deck); from += c.width {
					fmt.Fprintf(&text, c.line+" %s", from+1, lines([][]int{deck[from:min(from+c.width, len(deck))]}, "@", " ", numbers("%d", 1)))
				}
			}
			t.Run(fmt.Sprint(name, "/", len(log[0])), func(t *testing.T) { wantLog(t, read(t, text.String(), decklog.Options{}), log) })
		}
	}
}

// long writes a row for each card. In its format, [1] is the deck, [2] the card and [3] its place.
func long(log [][]int, header, format string, byCard bool, card func(int) string) string {
	rows := []string{header}
	for i, deck := range log {
		order := deck
		if byCard {
			order = slices.Sorted(slices.Values(deck))
		}
		for _, c := range order {
			rows = append(rows, fmt.Sprintf(format, i+1, card(c), slices.Index(deck, c)+1))
		}
	}
	return strings.Join(rows, "\n")
}

func TestARowForEachCard(t *testing.T) {
	cards := map[string]func(int) string{
		"playing": spelled("%s%s", ranks, suits), "numbers": numbers("%d", 1), "names": numbers("tarot%d", 0),
		"rank and suit": spelled("%s,%s", ranks, suits), "colours": fields("%s,%d", 13, colours...),
	}
	for name, card := range cards {
		for _, table := range [][2]string{
			{"deck,card,position", "%d,%s,%d"},
			{"slot;card;trial", "%[3]d;%[2]s;%[1]d"},
			{"run\t자리\tcard\ttime", "t%[1]d\t%[3]d\t%[2]s\t12:30:%[1]d"},
			{"session,deck,where,card", "7,%[1]d,%[3]d,%[2]s"},
			{"card,position", "%[2]s,%[3]d"},
		} {
			for _, byCard := range []bool{false, true} {
				log := shuffled(12, 52, 52)
				t.Run(fmt.Sprint(name, "/", table[0], "/", byCard), func(t *testing.T) {
					wantLog(t, read(t, long(log, table[0], table[1], byCard, card), decklog.Options{}), log)
				})
			}
		}
	}
	log, hands := shuffled(12, 52, 52), shuffled(200, 52, 5)
	table := long(log, "deck,card,position", "%d,%s,%d", true, cards["playing"])
	for name, c := range map[string]struct {
		text string
		log  [][]int
	}{
		"a blank row":  {strings.Replace(table, "\n5,KH", "\n\n5,KH", 1), log},
		"an empty row": {strings.Replace(table, "\n5,KH", "\n,,\n5,KH", 1), log},
		"joined files": {table + "\n" + table, slices.Concat(log, log)},
		"one deck":     {long(log[:1], "card,position", "%[2]s,%[3]d", true, cards["playing"]), log[:1]},
		"hands":        {long(hands, "deal,card,position", "%d,%s,%d", true, cards["numbers"]), hands},
		"JSON lines":   {long(log, "", `{"deck": %d, "card": "%s", "pos": %d}`, true, cards["playing"]), log},
		"an ID":        {long(log, "deck,id,name", "%d,%[2]s", false, func(c int) string { return fmt.Sprint(c, ",", cards["playing"](c)) }), log},
	} {
		t.Run(name, func(t *testing.T) { wantLog(t, read(t, c.text, decklog.Options{}), c.log) })
	}
}

func TestWordsBesideTheCards(t *testing.T) {
	random, card := rand.New(rand.NewPCG(1, 1)), numbers("%d", 1)
	for name, beside := range map[string]func(i int) string{
		"the size": func(int) string { return "52 @" },
		"a word":   func(int) string { return "dealt @ ok" },
		"a seed":   func(int) string { return fmt.Sprint(random.IntN(100_000), " @") },
		"a player": func(i int) string { return fmt.Sprint(i%4+1, " @") },
		"a name":   func(int) string { return fmt.Sprint(colours[random.IntN(4)], " @") },
		"a score":  func(int) string { return fmt.Sprint("@ ", random.IntN(3)+1) },
		"a game":   func(i int) string { return fmt.Sprint("game ", 65500+i, " @") },
	} {
		for _, log := range [][][]int{shuffled(40, 52, 52), shuffled(300, 52, 5)} {
			var text strings.Builder
			for i := range log {
				text.WriteString(lines(log[i:i+1], beside(i), " ", card))
			}
			t.Run(fmt.Sprint(name, "/", len(log[0])), func(t *testing.T) { wantLog(t, read(t, text.String(), decklog.Options{}), log) })
		}
	}
}

func TestDecksBeforeAndAfter(t *testing.T) {
	card := numbers("%d", 0)
	for _, size := range [][2]int{{3, 3}, {5, 5}, {52, 52}, {52, 5}} {
		log := shuffled(200, size[0], size[1])
		start := lines([][]int{slices.Sorted(slices.Values(shuffled(1, size[0], size[0])[0]))}, "[@]", ", ", card)
		var carried strings.Builder
		for i := range log {
			carried.WriteString("Before: " + strings.Repeat(start, 1-min(i, 1)) + strings.Repeat(lines(log[max(0, i-1):][:1], "[@]", ", ", card), min(i, 1)))
			carried.WriteString(lines(log[i:i+1], "After: [@]", ", ", card))
		}
		for name, text := range map[string]string{
			"before":  lines(log, "Original: "+start+"Shuffled: [@]", ", ", card),
			"after":   lines(log, "[@]\n"+start, ", ", card),
			"both":    lines(log, "Original: "+start+"Shuffled: [@]\nSorted: "+start, ", ", card),
			"carried": carried.String(),
		} {
			if name != "carried" || size[0] == size[1] {
				t.Run(fmt.Sprint(name, size), func(t *testing.T) { wantLog(t, read(t, text, decklog.Options{}), log) })
			}
		}
	}
}

func TestTablesOfCounts(t *testing.T) {
	counts := map[string]int{"abc": 8921, "acb": 11148, "bac": 11111, "bca": 11100, "cab": 8851, "cba": 8869}
	spell := func(order, separator string) string {
		return strings.Join(strings.Split(strings.NewReplacer("a", "1", "b", "2", "c", "3").Replace(order), ""), separator)
	}
	for _, c := range []struct{ whole, row, between, separator string }{
		{"@", "%[1]s: %[3]d", "\n", ""},
		{"@", "%7[3]d %[1]s", "\n", ""},
		{"@", "%7[3]d [%[2]s]", "\n", ", "},
		{"@", "%[2]s %[3]d", "\n", ""},
		{"@", "%[2]s -> %[3]d times (16.7%%)", "\n", " "},
		{"Results of 60000 shuffles\n@", "[%[2]s]: %[3]d", "\n", ", "},
		{"order,n\n@", "%[2]s,%[3]d", "\n", " "},
		{"Counter({@})", "(%[2]s): %[3]d", ", ", ", "},
		{"{\n@\n}", `  "%[1]s": %[3]d`, ",\n", ""},
		{"map[@]", "%[2]s:%[3]d", " ", ""},
		{"[@]", `{"order": [%[2]s], "n": %[3]d}`, ",", ","},
	} {
		var rows []string
		for _, order := range slices.Sorted(maps.Keys(counts)) {
			rows = append(rows, fmt.Sprintf(c.row, order, spell(order, c.separator), counts[order]))
		}
		text := strings.Replace(c.whole, "@", strings.Join(rows, c.between), 1)
		t.Run(rows[0], func(t *testing.T) {
			if r := read(t, text, decklog.Options{}); r.Decks != 60000 || r.Cards != 3 || r.Positions[0].Counts[0] != 8921+11148 || !r.Biased {
				t.Errorf("read %d decks of %v: %v", r.Decks, r.Start, r.Report)
			}
		})
	}
}

func TestVerdictsThatAMisreadingWouldChange(t *testing.T) {
	random, playing := rand.New(rand.NewPCG(2, 2)), spelled("%s%s", ranks, suits)
	draw := func(decks, cards int, card func() int) (log [][]int) {
		for range decks {
			log = append(log, make([]int, cards))
			for i := range cards {
				log[len(log)-1][i] = card()
			}
		}
		return log
	}
	die, anyCard := func() int { return min(5, random.IntN(8)) }, func() int { return random.IntN(52) }
	inOrder, held, sixPacks, few := shuffled(100, 40, 40), shuffled(100, 5, 5), shuffled(500, 312, 10), shuffled(30, 52, 52)
	for _, deck := range inOrder { // each number comes in the same order of colours
		var seen [10]int
		for i, c := range deck {
			deck[i] = seen[c%10]*10 + c%10
			seen[c%10]++
		}
	}
	for i := range 20 {
		sixPacks[400+i] = sixPacks[i]
	}
	sorted := strings.SplitAfter(lines(shuffled(300, 52, 52), "      1 @", " ", playing), "\n")
	slices.Sort(sorted)
	byCard := strings.Split(long(few, "", "%d,%s,%d", true, playing), "\n")
	slices.SortStableFunc(byCard[1:], func(a, b string) int { return strings.Compare(strings.Split(a, ",")[1], strings.Split(b, ",")[1]) })
	names, one := func(c int) string { return []string{"cat", "dog", "fox", "hen", "owl"}[c] }, numbers("%d", 1)
	for _, c := range []struct{ name, log, form, columns, want string }{
		{"colours in order", lines(inOrder, "[@]", ", ", fields("('%s', %d)", 10, colours...)), "", "", "100×40 biased"},
		{"a loaded die", lines(draw(600, 1, die), "@", "", one), "", "", "600×1 biased"},
		{"numbered rolls", lines(draw(200, 1, die), "Roll §: @", "", one), "", "", "200×1 biased"},
		{"fair draws", lines(draw(500, 1, anyCard), "@", "", playing), "", "", "500×1 fair"},
		{"numbered draws", lines(draw(500, 1, anyCard), "§ @", "", one), "", "", "500×1 fair"},
		{"rolls on one line", lines(draw(1, 600, die), "@", " ", one), "", "", "no second deck"},
		{"the same, as draws", lines(draw(1, 600, die), "@", " ", one), "draws", "", "600×1 biased"},
		{"ten rolls a line", lines(draw(60, 10, die), "@", " ", one), "", "", "far more often than others"},
		{"the same, as deals", lines(draw(60, 10, die), "@", " ", one), "deals", "", "60×10 fair"},
		{"blackjack values", lines(shuffled(500, 52, 4), "@", " ", func(c int) string { return fmt.Sprint(min(10, c%13+1)) }), "", "", "500×4 fair"},
		{"counts of a die", "1: 100\n2: 91\n3: 109\n4: 95\n5: 105\n6: 300", "", "", "800×1 biased"},
		{"counts with no round total", "1: 100\n2: 91\n3: 109\n4: 95\n5: 105\n6: 301", "", "", "no second deck"},
		{"the same, named", "1: 100\n2: 91\n3: 109\n4: 95\n5: 105\n6: 301", "", "card,count", "801×1 biased"},
		{"no column for the counts", "102\n103", "", "cards,count", "no table of counts"},
		{"none for their cards", "102\n103", "", "count,cards", "no table of counts"},
		{"fair counts", "abc 10012\nacb 9950\nbac 10101\nbca 9899\ncab 10038\ncba 10003", "", "", "60003×3 fair"},
		{"counts with a card held", "1 2 3: 30012\n1 3 2: 29988", "", "", "60000×3 biased"},
		{"counts with commas", "abc: 8,921\nacb: 11,148\nbac: 11,111\nbca: 11,100\ncab: 8,851\ncba: 8,869", "", "", "may count"},
		{"a count lost", "order,count\nabc,\nacb,1114\nbac,1111\nbca,1110\ncab,885\ncba,887", "", "", "log:2:1: this row"},
		{"some counts with commas", "order,count\nabc,892\nacb,\"1,114\"\nbac,\"1,111\"\nbca,\"1,110\"\ncab,885\ncba,887", "", "", "unlike the others"},
		{"a first row of other words", "deck,card,position\n1,no card,1" + strings.SplitN(long(few, "", "%d,%s,%d", false, playing), ",1", 2)[1], "", "", "damaged deck"},
		{"too many counts", "abc 30000000\nacb 99\nbac 10\nbca 98\ncab 10\ncba 10", "", "", "limit of 20000000"},
		{"sorted for uniq", strings.Join(sorted, ""), "", "", "300×52 fair"},
		{"with replacement", lines(draw(100, 52, anyCard), "@", " ", playing), "", "", "with replacement"},
		{"the same, of five", lines(draw(100, 5, func() int { return random.IntN(5) }), "[@]", ", ", one), "", "", "with replacement"},
		{"six packs, few seeds", lines(sixPacks, "@", " ", func(c int) string { return playing(c % 52) }), "", "", "500×10 biased"},
		{"the top card held", lines(held, "0 @", " ", one), "", "", "100×6 biased"},
		{"the last card held", lines(held, "@ 6", " ", one), "", "", "100×6 biased"},
		{"a word before names", lines(held, "dealt @", " ", names), "", "", "a label or a card"},
		{"the same, skipped", lines(held, "dealt @", " ", names), "", "skip,cards", "100×5 fair"},
		{"the same, a card", lines(held, "ant @", " ", names), "", "cards", "100×6 biased"},
		{"a name held in a list", lines(held, "[ant, @]", ", ", names), "", "", "100×6 biased"},
		{"draws of two words", lines(draw(500, 1, anyCard), "@", "", fields("%s %d", 13, colours...)), "", "", "one card, several"},
		{"the same, joined", lines(draw(500, 1, anyCard), "@", "", fields("%s %d", 13, colours...)), "", "card card", "500×1 fair"},
		{"rows by card", strings.Join(byCard, "\n"), "", "", "deck by deck"},
		{"named columns", long(few, "a,b,c", "%d,%s,%d", true, one), "", "deck,card,position", "30×52 fair"},
		{"positions left out", long(few, "a,b,c", "%d,%s,%d", true, one), "", "deck,card,skip", "30×52 biased"},
		{"a coin", lines(draw(500, 1, anyCard), "@", "", func(c int) string { return []string{"heads", "tails"}[c%2] }), "", "", "500×1 fair"},
		{"before and after on a line", lines(held, "1 2 3 4 5 -> @", " ", one), "", "", "100×5 fair"},
		{"the same in two cells", "before,after\n" + lines(held, "1 2 3 4 5,@", " ", one), "", "", "100×5 fair"},
		{"shares for counts", "1 2 3 0.14\n1 3 2 0.19\n2 1 3 0.18\n2 3 1 0.19\n3 1 2 0.15\n3 2 1 0.15", "", "", "may count"},
		{"each card at each place", "333 370 297\n334 296 370\n333 334 333", "", "", "the same sum"},
		{"one uneven deck", "1 2 3 10 10 10 10", "decks", "", "1×7 fair"},
	} {
		t.Run(c.name, func(t *testing.T) {
			columns, _ := decklog.ParseColumns(c.columns)
			result, err := auditOf(strings.NewReader(c.log), decklog.Options{Form: decklog.Form(c.form), Columns: columns})
			if !strings.Contains(c.want, "×") || err != nil {
				testenv.WantError(t, err, c.want)
			} else if got := fmt.Sprintf("%d×%d %s", result.Decks, result.Dealt, map[bool]string{true: "biased", false: "fair"}[result.Biased]); got != c.want {
				t.Errorf("got %s, want %s; notes %q", got, c.want, result.Notes)
			}
		})
	}
}

func TestEachFileHasItsOwnForm(t *testing.T) {
	decks, card := shuffled(9, 52, 52), spelled("%s%s", ranks, suits)
	var log decklog.Log
	for _, text := range []string{
		lines(decks[:1], "@", "\n", card), long(decks[1:5], "deck,card,position", "%d,%s,%d", true, card), lines(decks[5:], "[@]", ", ", card),
	} {
		if err := log.Read(strings.NewReader(text), "sound"); err != nil {
			t.Fatal(err)
		}
	}
	damaged := log
	result, err := log.Audit()
	if err != nil {
		t.Fatal(err)
	}
	wantLog(t, result, decks)
	if err = damaged.Read(strings.NewReader("\n"+lines(shuffled(1, 52, 51), "@", " ", card)), "short"); err == nil {
		_, err = damaged.Audit()
	}
	testenv.WantError(t, err, "short:2:1: damaged deck")
}
