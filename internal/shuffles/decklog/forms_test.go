package decklog_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding/unicode"

	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text"
)

func shuffled(decks, cards, dealt int) (log [][]int) {
	r := rand.New(rand.NewPCG(uint64(decks), uint64(cards)))
	for range decks {
		log = append(log, r.Perm(cards)[:dealt])
	}
	return log
}

// A form writes a log. In its patterns, @ is what they hold and § a count from 1.
type form struct {
	name                  string
	whole, deck, between  string
	card                  func(int) string
	separator, columnName string
}

func (f form) write(log [][]int) string {
	var decks, header []string
	for i, deck := range log {
		var cards []string
		for _, card := range deck {
			cards = append(cards, f.card(card))
		}
		pattern := strings.ReplaceAll(f.deck, "§", fmt.Sprint(i+1))
		decks = append(decks, strings.Replace(pattern, "@", strings.Join(cards, f.separator), 1))
	}
	for i := range log[0] {
		header = append(header, strings.ReplaceAll(f.columnName, "§", fmt.Sprint(i+1)))
	}
	return strings.NewReplacer("@", strings.Join(decks, f.between), "¶", strings.Join(header, f.separator)).Replace(f.whole)
}

func numbers(format string, from int) func(int) string {
	return func(card int) string { return fmt.Sprintf(format, card+from) }
}

// spelled names the cards in the order that the reader assumes.
func spelled(format, ranks, suits string) func(int) string {
	return func(card int) string {
		return fmt.Sprintf(format, strings.Fields(ranks)[card%13], strings.Fields(suits)[card/13])
	}
}

const (
	ranks     = "A 2 3 4 5 6 7 8 9 10 J Q K"
	rankWords = "Ace Two Three Four Five Six Seven Eight Nine Ten Jack Queen King"
	rankCodes = "1 2 3 4 5 6 7 8 9 10 11 12 13"
	suits     = "C D H S"
	suitWords = "Clubs Diamonds Hearts Spades"
)

// layouts suit any way of writing a card.
func layouts(card func(int) string) []form {
	return []form{
		{"lines", "@\n", "@", "\n", card, " ", ""},
		{"CRLF and Ctrl-Z", "\ufeff@\r\n\x1a", "@", "\r\n", card, " ", ""},
		{"lone CR", "@", "@", "\r", card, "\u00a0", ""},
		{"comments", "# seed 12\n@", "@ # deck §", "\n// next\n", card, ", ", ""},
		{"titles", "Bob's shuffle log (2024)\nSeed: 7\n\n@\nDone.\n", "@", "\n\n", card, " ", ""},
		{"labels", "@", "Deck #§: @", "\n", card, " ", ""},
		{"hyphens", "@", "@", "\n", card, "-", ""},
		{"sentences", "@", "@.", "\n", card, ", ", ""},
		{"numbered", "@", "§. @", "\n", card, " ", ""},
		{"bare labels", "@", "deck § @", "\n", card, " ", ""},
		{"row numbers", "@", "§\t@", "\n", card, "\t", ""},
		{"card a line", "@", ":Riffle §\n@", "\n", card, "\n", ""},
		{"card a line, bare headings", "@", "Shuffle §\n@", "\n", card, "\n", ""},
		{"card a line, blank lines", "@", "@", "\n\n", card, "\n", ""},
		{"card a line, comments", "@", "# deck §\n@", "\n", card, "\n", ""},
		{"CSV", "¶\n@\n", "@", "\n", card, ",", "card§"},
		{"CSV with more columns", "Results,,\nid,time,¶,cards,note\n@\n,,,\n", "§,2024-03-01 12:30:0§,@,52,ok then", "\n", card, ",", "Pos §"},
		{"CSV from pandas", ",¶\n@\n", "§,@", "\n", card, ",", "§"},
		{"semicolons", "sep=;\nDeck;¶\n@\n", "§;@;", "\n", card, ";", "c§"},
		{"deck in a quoted cell", "id,deck,seed\n@\n", `§,"@",99`, "\n", card, ", ", ""},
		{"deck in a bare cell", "id,deck,seed\n@\n", `§,@,99`, "\n", card, " ", ""},
		{"Markdown", "| ¶ |\n|---|---|\n@\n", "| @ |", "\n", card, " | ", "p§"},
		{"lists", "@", "[@]", "\n", card, ", ", ""},
		{"logged lists", "@", "[12:00:0§] INFO dealer.go:§ deck=[@] ok", "\n", card, " ", ""},
		{"tuples", "[@]", "(@)", ", ", card, ", ", ""},
		{"one line of JSON", "[@]", "[@]", ",", card, ",", ""},
		{"indented JSON", `{"cards": 52, "meta": {"n": 1, "seed": 2},` + "\n" + `"decks": [` + "\n@\n]}", "  [\n    @\n  ]", ",\n", card, ",\n    ", ""},
		{"JSON lines", "@", `{"id": §, "deck": [@], "at": "12:00"}`, "\n", card, ", ", ""},
	}
}

func spellings() map[string]func(int) string {
	return map[string]func(int) string{
		"from 1":      numbers("%d", 1),
		"padded":      numbers("%02d", 0),
		"floats":      numbers("%d.0", 0),
		"exponents":   func(c int) string { return fmt.Sprintf("%.18e", float64(c)) },
		"colours":     spelled("\x1b[1m%s\x1b[31;47m%s\x1b[0m", ranks, "♣ ♦ ♥ ♠"),
		"numpy":       numbers("np.int64(%d)", 0),
		"quoted":      numbers(`"%d"`, 1),
		"names":       numbers("tarot%d", 0),
		"full width":  func(c int) string { return string([]rune{'０' + rune(c/10), '０' + rune(c%10)}) },
		"Th":          spelled("'%s%s'", "A 2 3 4 5 6 7 8 9 T J Q K", "c d h s"),
		"0h":          spelled("%s%s", "a 2 3 4 5 6 7 8 9 0 j q k", "c d h s"),
		"suit first":  spelled("%[2]s%[1]s", rankCodes, suits),
		"emoji":       spelled("%s%s\ufe0f", ranks, "♣ ♦ ♥ ♠"),
		"escaped":     spelled(`"%s%s"`, ranks, `\u2663 \u2666 \u2665 \u2660`),
		"pictures":    func(c int) string { return string('🃑' - rune(c/13*16) + rune(c%13+c%13/11)) },
		"words":       spelled("%s of %s", rankWords, suitWords),
		"Korean":      spelled("%[2]s %[1]s", ranks, "클로버 다이아 하트 스페이드"),
		"file names":  spelled("%s_of_%s", ranks, suitWords),
		"tuples":      spelled("('%s', '%s')", ranks, suitWords),
		"suit, rank":  spelled("('%[2]s', %[1]s)", rankCodes, suits),
		"named tuple": spelled("Card(rank='%s', suit='%s')", ranks, suitWords),
		"objects":     spelled(`{"suit": "%[2]s", "value": "%[1]s"}`, ranks, suitWords),
		"two numbers": func(c int) string { return fmt.Sprintf("(%d, %d)", c/13, c%13) },
	}
}

func auditOf(text io.Reader, options decklog.Options) (*decklog.Result, error) {
	log := decklog.Log{Options: options}
	if err := log.Read(text, "log"); err != nil {
		return nil, err
	}
	return log.Audit()
}

func read(t *testing.T, saved string, options decklog.Options) *decklog.Result {
	t.Helper()
	result, err := auditOf(text.Decode(strings.NewReader(saved), ""), options)
	if err != nil {
		t.Fatalf("%v in\n%.120q", err, saved)
	}
	return result
}

// wantLog checks that every card was read at its place.
func wantLog(t *testing.T, result *decklog.Result, log [][]int) {
	t.Helper()
	if result.Decks != len(log) || result.Dealt != len(log[0]) {
		t.Fatalf("read %d decks of %d, want %d of %d; notes %q", result.Decks, result.Dealt, len(log), len(log[0]), result.Notes)
	}
	for card, row := range result.Positions {
		want := make([]int, len(log[0]))
		for _, deck := range log {
			for place := range deck {
				if deck[place] == card {
					want[place]++
				}
			}
		}
		if !slices.Equal(row.Counts, want) {
			t.Fatalf("card %d, read as %s, lies at %v, want %v", card, row.Card, row.Counts, want)
		}
	}
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct {
		log  [][]int
		card func(int) string
	}{
		"numbers":       {shuffled(12, 52, 52), numbers("%d", 0)},
		"three numbers": {shuffled(12, 3, 3), numbers("%d", 1)},
		"cards":         {shuffled(12, 52, 52), spelled("%s%s", ranks, suits)},
		"hands":         {shuffled(120, 52, 5), spelled("%s%s", ranks, suits)},
		"number hands":  {shuffled(120, 52, 5), numbers("%d", 0)},
	} {
		if testing.Short() && strings.HasSuffix(name, "hands") {
			continue
		}
		for _, f := range layouts(c.card) {
			if f.name == "hyphens" && name == "three numbers" {
				continue // reads as a date
			}
			t.Run(name+"/"+f.name, func(t *testing.T) { wantLog(t, read(t, f.write(c.log), decklog.Options{}), c.log) })
		}
	}
}

func TestLayoutsPastTheSample(t *testing.T) {
	log := shuffled(3100, 52, 52)
	for _, f := range layouts(numbers("%d", 0)) {
		if slices.Contains([]string{"lines", "card a line", "CSV with more columns", "one line of JSON"}, f.name) && (!testing.Short() || f.name == "lines") {
			t.Run(f.name, func(t *testing.T) { wantLog(t, read(t, f.write(log), decklog.Options{}), log) })
		}
	}
}

func TestSpellings(t *testing.T) {
	log := shuffled(12, 52, 52)
	for name, card := range spellings() {
		for _, f := range layouts(card) {
			if f.name == "lines" || f.name == "one line of JSON" || f.name == "card a line" && name != "two numbers" {
				t.Run(name+"/"+f.name, func(t *testing.T) { wantLog(t, read(t, f.write(log), decklog.Options{}), log) })
			}
		}
	}
}

func TestDecksOverSeveralLines(t *testing.T) {
	card := spelled("%s%s", ranks, suits)
	for _, decks := range []int{1, 2, 9} {
		log := shuffled(decks, 52, 52)
		var blocks, unbroken, long, split, columns, joined strings.Builder
		long.WriteString("deck,position,card\n")
		for i, deck := range log {
			for place, c := range deck {
				end := " "
				if place%13 == 12 {
					end = "\n"
				}
				blocks.WriteString(card(c) + end)
				unbroken.WriteString(card(c) + end)
				joined.WriteString(card(c))
				fmt.Fprintf(&long, "%d,%d,%d\n", i, place, c)
				fmt.Fprintf(&split, "%d,%s\n", i, spelled("%s,%s", ranks, suits)(c))
			}
			blocks.WriteString("\n")
			joined.WriteString("\n")
		}
		for place := range 52 {
			for _, deck := range log {
				columns.WriteString(card(deck[place]) + ",")
			}
			columns.WriteString("\n")
		}
		for name, written := range map[string]*strings.Builder{"blocks": &blocks, "unbroken": &unbroken, "long": &long, "split": &split, "columns": &columns, "joined": &joined} {
			t.Run(fmt.Sprint(name, decks), func(t *testing.T) { wantLog(t, read(t, written.String(), decklog.Options{}), log) })
		}
	}
}

func TestUTF16ByteByByte(t *testing.T) {
	log := shuffled(5, 52, 52)
	saved, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(layouts(spellings()["emoji"])[0].write(log))
	if err != nil {
		t.Fatal(err)
	}
	result, err := auditOf(iotest.OneByteReader(text.Decode(iotest.OneByteReader(strings.NewReader(saved)), "")), decklog.Options{})
	if err != nil {
		t.Fatal(err)
	}
	wantLog(t, result, log)
}
