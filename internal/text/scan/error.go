package scan

import (
	"errors"
	"fmt"
)

// Pos is a place in a text. Both count from 1, and a column is one character.
type Pos struct{ Line, Column int }

// Error is a fault in somebody's input, with its place.
type Error struct {
	File string
	Pos
	Cause string
}

func (e *Error) Error() string {
	return fmt.Sprintf("%s:%d:%d: %s", e.File, e.Line, e.Column, e.Cause)
}

// Within adds to an *Error the part of the input it arose in, such as "case 2".
func Within(err error, part string) error {
	if placed, ok := errors.AsType[*Error](err); ok {
		return &Error{placed.File, placed.Pos, "in " + part + ", " + placed.Cause}
	}
	return err
}
