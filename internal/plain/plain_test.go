package plain

import "testing"

func TestFormatting(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Text("심판\tok\n"), "심판\tok\n"},
		{Text("\x1b[2J\r\xff\u202e"), `\x1b[2J\r\xff\u202e`},
		{Clip("가나다", 3), "가나다"},
		{Clip("가나다", 2), "가나…"},
		{Quote("a\x00"), `"a\x00"`},
		{Count(1, "card"), "1 card"},
		{Count(0, "card"), "0 cards"},
		{List([]string{"a"}, "or"), "a"},
		{List([]string{"a", "b", "c"}, "or"), "a, b or c"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}
