package scan

import (
	"errors"
	"fmt"

	"example.com/simpan/internal/text/msg"
)

// Pos is a place in a text. Both count from 1, and a column is one character.
type Pos struct{ Line, Column int }

// Error is a mistake in somebody's input, with its place.
type Error struct {
	File string
	Pos
	Cause msg.Message
}

// Message begins with the place.
func (e *Error) Message() msg.Message {
	return msg.About(fmt.Sprintf("%s:%d:%d", e.File, e.Line, e.Column), e.Cause)
}

func (e *Error) Error() string { return e.Message().String() }

// Within adds to an *Error the part of the input it arose in, such as "case 2".
func Within(err error, part msg.Message) error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return &Error{placed.File, placed.Pos, msg.New("scan:within", part, placed.Cause)}
	}
	return err
}
