package display

import (
	"fmt"
	"runtime"
	"slices"
	"testing"
)

func TestFormatting(t *testing.T) {
	for _, c := range []struct{ got, want string }{
		{Escape("심판\tok\n"), "심판\tok\n"},
		{Escape("\x1b[2J\r\xff\u202e"), `\x1b[2J\r\xff\u202e`},
		{Clip("가나다", 3), "가나다"},
		{Clip("가나다", 2), "가나…"},
		{Quote("a\x00"), `"a\x00"`},
		{fmt.Sprint(Width("a한\u1112\u1161\u11ab")), "5"},
	} {
		if c.got != c.want {
			t.Errorf("got %q, want %q", c.got, c.want)
		}
	}
}

func TestColumnsAllowForWideCharacters(t *testing.T) {
	if got, want := Table([][]string{{"검정", "p", "", "a"}, {"abc", "0.5", "", "b"}}, nil), "검정  p      a\nabc   0.5    b\n"; got != want {
		t.Errorf("got\n%swant\n%s", got, want)
	}
}

func TestFill(t *testing.T) {
	for _, c := range []struct{ pieces, want []string }{
		{nil, nil},
		{[]string{"ab ", "cd ", "e"}, []string{"ab cd", "e"}},
		{[]string{"longer ", "a"}, []string{"longer", "a"}},
		{[]string{"심판 ", "a"}, []string{"심판", "a"}},
	} {
		if got := Fill(c.pieces, 5); !slices.Equal(got, c.want) {
			t.Errorf("Fill(%q) = %q, want %q", c.pieces, got, c.want)
		}
	}
	if got, want := Hang("예: ", []string{"ab ", "cd"}, 8), "예: ab\n    cd\n"; got != want {
		t.Errorf("Hang = %q, want %q", got, want)
	}
}

func TestACommandLineSpellsOutWhatAScreenCannotShow(t *testing.T) {
	if got, want := CommandLine([]string{"\xb0\xa1'.py", "가\n.py"}), `$'\xb0\xa1\'.py' $'가\x0a.py'`; got != want && runtime.GOOS != "windows" {
		t.Errorf("got %s", got)
	}
}
