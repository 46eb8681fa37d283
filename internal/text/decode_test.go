package text

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
)

var decodings = []struct{ saved, encoding, want string }{
	{"가 1\n", "", "가 1\n"},
	{"\xef\xbb\xbf가", "", "가"},
	{"\xff\xfe\x00\xac", "", "가"},
	{"\xfe\xff\xac\x00", "", "가"},
	{"\xff\xfe\x00\x00\x00\xac\x00\x00", "", "가"},
	{"1\x00\x00\xac", "", "1가"},
	{"\x001\xac\x00", "", "1가"},
	{"1 \xb0\xa1\n", "", "1 가\n"},
	{"caf\xe9 \xc4a", "", "café Äa"},
	{"A♠ K♦ \xe2\x99", "", "A♠ K♦ â™"},
	{"\xef\xbb\xbf3\xa04", "", "3\u00a04"},
	{"1\xa0\xa0R", "", "1\u00a0\u00a0R"},
	{"\xc4\xe0", "windows-1251", "Да"},
	{"\xc8\xa6", "CP949", "홀"}, // which is UTF-8 too
	{"\x00\xac", "utf-16le", "가"},
	{"\xef\xbb\xbf가", "cp949", "가"},
	{"\xb0\xa1", "utf-8", "\xb0\xa1"},
}

func TestDecode(t *testing.T) {
	for _, c := range decodings {
		named, ok := ParseEncoding(c.encoding)
		if ok == (c.encoding == "") {
			t.Errorf("%q: taken: %t", c.encoding, ok)
		}
		slow, err := io.ReadAll(Decode(iotest.OneByteReader(strings.NewReader(c.saved)), named))
		if got := DecodeBytes([]byte(c.saved), named); string(got) != c.want || string(slow) != c.want || err != nil {
			t.Errorf("%q as %q gave %q, and a byte at a time %q, %v", c.saved, c.encoding, got, slow, err)
		}
	}
	for _, name := range []string{"klingon", "iso-2022-kr"} {
		if _, ok := ParseEncoding(name); ok {
			t.Errorf("%s was taken", name)
		}
	}
}

func TestTheGuessLooksPastTheFirstLine(t *testing.T) {
	ascii := strings.Repeat("1234567\n", 9000)
	if got := DecodeBytes([]byte("\xc8\xa6\n"+ascii+"\xb0\xa1"), ""); string(got) != "홀\n"+ascii+"가" {
		t.Errorf("got %.20q", got)
	}
	if got := DecodeBytes([]byte("a"+strings.Repeat("\xb0\xa1", maxSample)), ""); string(got) != "a"+strings.Repeat("가", maxSample) {
		t.Errorf("unbroken CP949 gave %.20q", got)
	}
	long := strings.Repeat("가", maxSample)
	if got := DecodeBytes([]byte(long), ""); string(got) != long {
		t.Errorf("a sample that ends within a character gave %.20q", got)
	}
}

// watched notes a read that would block a conversation.
type watched struct{ read bool }

func (w *watched) Read([]byte) (int, error) {
	w.read = true
	return 0, io.EOF
}

func TestDecodeWaitsForNoMoreThanALine(t *testing.T) {
	for _, line := range []string{"1\n", "１\n", "\xef\xbb\xbf1\n", "\xb0\xa1\r"} {
		later := new(watched)
		if n, err := Decode(io.MultiReader(strings.NewReader(line), later), "").Read(make([]byte, 64)); n == 0 || err != nil || later.read {
			t.Errorf("%q: got %d bytes, %v; read on: %t", line, n, err, later.read)
		}
	}
}

func TestSizeLimit(t *testing.T) {
	if _, err := io.ReadAll(&capped{r: strings.NewReader("1234"), left: 4}); err != nil {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := io.ReadAll(&capped{r: strings.NewReader("12345"), left: 4}); !errors.Is(err, ErrTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}

func FuzzDecode(f *testing.F) {
	for _, c := range decodings {
		f.Add([]byte(c.saved))
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		DecodeBytes(saved, "")
		clean := append([]byte("a "), bytes.ToValidUTF8(saved, nil)...)
		if got := DecodeBytes(clean, ""); !bytes.Equal(got, clean) {
			t.Errorf("UTF-8 %q became %q", clean, got)
		}
	})
}
