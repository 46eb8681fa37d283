package judge

import (
	"testing"

	"example.com/simpan/internal/text"
)

func TestTidy(t *testing.T) {
	for _, saved := range []string{"a\xa0b\r\r1", "a b\n\n1\n", "\ufeffa\u00a0b \r\n\r\n１\r\n\r\n\x1a", "\xff\xfea\x00\t\x00b\x00\r\x00\r\x001\x00"} {
		if got := tidy(text.Restore([]byte(saved), "")); string(got) != "a b\n\n1\n" {
			t.Errorf("%q: got %q", saved, got)
		}
	}
}
