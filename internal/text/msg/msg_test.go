package msg

import (
	"errors"
	"io"
	"testing"
	"time"
)

func TestWording(t *testing.T) {
	cards := []Message{New("count:card", 1), New("count:card", int64(0))}
	nested := Errorf("text:cannot-write", "100%d", errors.Join(Errorf("text:is-folder"), io.EOF))
	for _, c := range []struct {
		message         Message
		english, korean string
	}{
		{Message{}, "", ""},
		{And(cards), "1 card and 0 cards", "카드 1장, 카드 0장"},
		{Or([]string{"a"}), "a", "a"},
		{Or([]string{"a", "b", "c"}), "a, b or c", "a, b 또는 c"},
		{New("count:card", 1000000), "1000000 cards", "카드 1000000장"},
		{Of(nested), "cannot write 100%d: it is a folder\nEOF", "100%d에 쓸 수 없습니다: 폴더입니다\nEOF"},
		{Duration(1500 * time.Millisecond), "1.5 s", "1.5 s"},
		{Bytes(1), "1 byte", "1바이트"},
		{Bytes(3 << 19), "1.5 MB", "1.5 MB"},
	} {
		if english, korean := c.message.String(), c.message.In(Korean); english != c.english || korean != c.korean {
			t.Errorf("got %q and %q, want %q and %q", english, korean, c.english, c.korean)
		}
	}
	if !errors.Is(nested, io.EOF) {
		t.Error("an error among the arguments is not wrapped")
	}
}
