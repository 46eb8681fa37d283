package scan

import (
	"errors"
	"fmt"
	"io"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/msg"
)

var anyCard = Field{Name: msg.Verbatim("card"), Min: 1, Max: math.MaxInt64, Limit: true}

// readCounted reads a count, that many numbers, and the end.
func readCounted(source io.Reader, field Field) ([]int64, error) {
	r := New(source, "f")
	count, err := r.Int(Field{Name: msg.Verbatim("the count"), Min: 1, Max: 100000, Limit: true})
	if err != nil {
		return nil, err
	}
	numbers := make([]int64, count)
	list := NewList[int64](r, field, count)
	if err := list.Read(numbers); err != nil {
		return nil, err
	}
	return numbers, r.End(msg.Verbatim("the list"))
}

func TestEveryWayOfSaving(t *testing.T) {
	const clean = "3\r\n4 15 7\r\n"
	encode := func(e encoding.Encoding) string {
		encoded, _ := e.NewEncoder().String(clean)
		return encoded
	}
	for name, saved := range map[string]string{
		"LF":               "3\n4 15 7\n",
		"CRLF":             clean,
		"CR":               "3\r4 15 7\r",
		"mixed":            "3\r\n4\r15\n7",
		"BOM":              "\ufeff" + clean,
		"UTF-16LE":         encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":         encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"UTF-16LE, no BOM": encode(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)),
		"UTF-16BE, no BOM": encode(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"UTF-32":           encode(utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)),
		"blanks":           "\n\n 3 \t\n\n4\t15  7 \n\n",
		"web spaces":       "\u200b3\u00a0\n4\u300015\u200b7\u2060\u2028",
		"Western spaces":   "3\xa04\xa0\xa015 7",
		"Korean spaces":    "3\xa1\xa14\xa1\xa115 7",
		"full width":       "３\n４　１５，７\n",
		"spreadsheet":      "3,,\n4,15,7\n,,\n",
		"semicolons":       "3;4; 15;7",
		"brackets":         "3\n[4, (15), {7}]\n",
		"Ctrl-Z":           "3 4 15 7\x1a",
		"Ctrl-Z on a line": clean + "\x1a\r\n",
	} {
		for _, source := range []io.Reader{strings.NewReader(saved), iotest.OneByteReader(strings.NewReader(saved))} {
			if got, err := readCounted(text.Decode(source, ""), anyCard); err != nil || !slices.Equal(got, []int64{4, 15, 7}) {
				t.Errorf("%s: got %v, %v", name, got, err)
			}
		}
	}
}

func TestErrorsNameThePlaceAndCause(t *testing.T) {
	for saved, want := range map[string]string{
		"":                              "f:1:1: the input is empty, expected the count (1 to 100000)",
		" \n\n":                         "f:1:1: the input is empty",
		"Input\n1 1":                    `f:1:1: found "Input", expected a whole number`,
		"2\n1\n\n":                      "f:2:2: found the end of the input, expected card 2 of 2",
		"1\r\n1 2":                      `f:2:3: found "2", expected the input to end after the list`,
		"1\r\r\n\n1.5":                  `f:4:1: found "1.5", expected a whole number`,
		"\ufeff1 0":                     "f:1:3: found 0, expected card 1 of 1 (1 to",
		"2\n１２　-3":                      "f:2:4: found -3, expected card 2 of 2",
		"1 +3":                          `f:1:3: found "+3"`,
		"1 9223372036854775808":         "f:1:3: found 9223372036854775808, past the limit of 9223372036854775807",
		"100001":                        "f:1:1: found 100001, past the limit of 100000 for the count",
		"2 [1, 2":                       `f:1:3: found "[", expected a "]"`,
		"2 [1, 2)":                      `f:1:8: found ")", which closes no bracket`,
		"2 1\x1a 2":                     "f:1:4: found Ctrl-Z with more input after it",
		"1 1\xb0\xa1":                   "f:1:4: found the byte 0xB0, expected text saved as UTF-8 or UTF-16",
		"2 1\xa1":                       "f:1:4: found the byte 0xA1",
		"1 \x1b[2J":                     `f:1:3: found "\x1b", expected a whole number`,
		strings.Repeat("[", 101):        "f:1:101: found brackets nested past the limit of 100",
		"1 " + strings.Repeat("0", 200): "f:1:3: found 0000000000000000000000000000000000000000…, expected card",
	} {
		if _, err := readCounted(text.Decode(strings.NewReader(saved), "utf-8"), anyCard); err == nil || !strings.HasPrefix(err.Error(), want) {
			t.Errorf("%q:\n got %v\nwant %s", saved, err, want)
		}
	}
}

func TestTheReaderTakesSpacesSavedAsANSI(t *testing.T) {
	in := New(text.Decode(iotest.OneByteReader(strings.NewReader("1\xa02\xa1\xa13\xa1")), ""), "f")
	digit := Field{Name: msg.Verbatim("a digit"), Max: 9}
	for _, want := range []int64{1, 2} {
		if got, err := in.Int(digit); got != want || err != nil {
			t.Fatalf("got %d, %v", got, err)
		}
	}
	if _, err := in.Int(digit); err == nil || !strings.HasPrefix(err.Error(), `f:1:5: found "3¡"`) {
		t.Errorf("half a space gave %v", err)
	}
}

func TestAFailedReadIsNotAnEnd(t *testing.T) {
	source := io.MultiReader(strings.NewReader("1\n12"), iotest.ErrReader(errors.New("disk fault")))
	if _, err := readCounted(source, anyCard); err == nil || err.Error() != "f:2:3: disk fault" {
		t.Errorf("got %v", err)
	}
}

func TestReadsNoFurtherThanTheToken(t *testing.T) {
	// Reading on would block an interactive game; here it fails.
	r := New(text.Decode(io.MultiReader(strings.NewReader("4\r"), iotest.ErrReader(errors.New("read too far"))), ""), "f")
	if got, err := r.Int(anyCard); got != 4 || err != nil || r.err != nil {
		t.Errorf("got %d, %v, %v", got, err, r.err)
	}
}

// agreeWithoutFastPath compares a read with one fed a byte at a time, which
// never has enough buffered for a fast path.
func agreeWithoutFastPath(t *testing.T, text string) {
	t.Helper()
	for _, field := range []Field{anyCard, {Name: msg.Verbatim("card"), Min: 1, Max: 3}, {Name: msg.Verbatim("card"), Max: 9}, {Name: msg.Verbatim("card"), Min: -5, Max: 99999}} {
		fast, fastErr := readCounted(strings.NewReader(text), field)
		slow, slowErr := readCounted(iotest.OneByteReader(strings.NewReader(text)), field)
		if !slices.Equal(fast, slow) || fmt.Sprint(fastErr) != fmt.Sprint(slowErr) {
			t.Fatalf("%q as %v:\nfast %v, %v\nslow %v, %v", text, field, fast, fastErr, slow, slowErr)
		}
		if _, placed := errors.AsType[*Error](fastErr); fastErr != nil && !placed {
			t.Fatalf("%q: an error with no place: %v", text, fastErr)
		}
	}
}

func TestFastPathChangesNothing(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for range 400 {
		count, largest := 1+random.IntN(1500), []int64{3, 9, 99999, 1e9, math.MaxInt64}[random.IntN(5)]
		text, want := fmt.Appendln(nil, count), make([]int64, count)
		for i := range want {
			want[i] = 1 + random.Int64N(largest)>>random.IntN(3)
			text = fmt.Append(text, want[i], " ")
		}
		if got, err := readCounted(strings.NewReader(string(text)), anyCard); err != nil || !slices.Equal(got, want) {
			t.Fatalf("%s: got %v, %v", text, got, err)
		}
		for range random.IntN(3) {
			const damage = " \n\r\t,0049!/:)\x10\x1a\xb0x"
			text[random.IntN(len(text))] = damage[random.IntN(len(damage))]
		}
		agreeWithoutFastPath(t, string(text))
	}
}

func FuzzReader(f *testing.F) {
	f.Add("3\r\n[4, ５; 7]\x1a")
	f.Add("\xff\xfe1\x00 \x002\x00")
	f.Add("200\n" + strings.Repeat("12345 1 ", 100))
	f.Add("200\n" + strings.Repeat("1 3 ", 100))
	f.Fuzz(agreeWithoutFastPath)
}

func TestACursorWaitsOnlyForWhatIsAsked(t *testing.T) {
	c := NewCursor(iotest.OneByteReader(strings.NewReader("가a\r\nb")), "f")
	if ahead := string(c.Ahead(4)); ahead != "가a" {
		t.Errorf("%q is ahead", ahead)
	}
	c.Advance(4, 2)
	if char, _ := c.Peek(); char != '\r' || c.Here() != (Pos{1, 3}) || string(c.Ahead(99)) != "\r\nb" {
		t.Errorf("%q at %v", char, c.Here())
	}
	c.NextLine(2)
	c.Advance(1, 1)
	if char, _ := c.Peek(); char != EndOfInput || c.Here() != (Pos{2, 2}) || c.Failure() != nil {
		t.Errorf("%q at %v, with %v", char, c.Here(), c.Failure())
	}
}
