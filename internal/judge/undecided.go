package judge

import (
	"bytes"
	"slices"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// An UndecidedError stands in for WA where a problem allows several answers and has no checker.
type UndecidedError struct{ *Trial }

// Message shows the input and both outputs, for a person to rule on.
func (e *UndecidedError) Message() msg.Message {
	why := msg.New("coverage:needs-checker", e.Case.Name)
	if e.isDenied() {
		why = msg.New("coverage:denied", e.Case.Name)
	}
	return msg.Join("\n", why,
		msg.New("helper:input"), display.Excerpt(e.ShownInput()),
		msg.New("coverage:one-answer"), display.Excerpt(e.Case.Answer),
		msg.New("coverage:your-answer"), display.Excerpt(e.Run.Stdout))
}

func (e *UndecidedError) Error() string { return e.Message().String() }

// isDenied reports whether just one of the two outputs seems to say that there is no answer.
// Of all the differences, that is the one most worth a person's time.
func (t *Trial) isDenied() bool {
	denies := func(output []byte) bool {
		return slices.ContainsFunc([]string{"-1", "no", "impossible"}, func(word string) bool {
			return bytes.EqualFold(bytes.TrimSpace(output), []byte(word))
		})
	}
	return denies(t.Case.Answer) != denies(t.Run.Stdout)
}
