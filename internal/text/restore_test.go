package text

import (
	"bytes"
	"cmp"
	"testing"
)

// An empty result stands for the text as it was saved.
var restored = map[string]string{
	"1\xa02\xa1\xa13\r\n":        "1 2 3\n",
	"\ufeff\xb0\xa1":             "가",
	"\ufeffd\xe9j\xe0":           "d\xe9j\xe0",
	"\xa3\xb1\xa3\xb2":           "", // full-width digits in CP949
	"a\xadb":                     "",
	"1\u00a02\u200b\n\ufeff3\t4": "1 2\n3\t4",
	"1\xa02\xa0\xa0R\r\n":        "1 2  R\n",
	"2\xa1\xa13\r\n":             "2 3\n",
	"−１２":                        "-12",
	"\xb0\xa1\r\n":               "가\n",
	"\xff\xfe1\x00\r\x00":        "1\n",
	"é\u00a0é":                   "",
	"（１）":                        "",
	"a\rb\n":                     "",
	"d\xe9j\xe0 caf\xe9s\n":      "", // Latin-1
	"\xc4\xe3\xba\xc3\xca\xc0":   "", // GBK
}

func TestRestoreKeepsWhatMayBeMeant(t *testing.T) {
	for saved, want := range restored {
		if got := Restore([]byte(saved), ""); string(got) != cmp.Or(want, saved) {
			t.Errorf("%q gave %q", saved, got)
		}
	}
}

func FuzzRestore(f *testing.F) {
	for saved := range restored {
		f.Add([]byte(saved))
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		text := Restore(saved, "")
		clean := !bytes.ContainsFunc(saved, func(c rune) bool { return c > '~' || c < ' ' && c != '\n' && c != '\t' })
		if text == nil || clean && !bytes.Equal(text, saved) {
			t.Errorf("got %q", text)
		}
	})
}
