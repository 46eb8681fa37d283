// Package msg holds all that simpan says to people. A [Message] is an ID and
// its arguments, and becomes words only at the edge, in the reader's locale.
//
// The ID "judge:silent" names the entry silent in catalogue/judge.yaml:
//
//	silent:
//	  en: "%v programs printed nothing on case %v"
//	  one: "%v program printed nothing on case %v"
//	  ko: "케이스 %[2]v에서 프로그램 %[1]v개가 아무것도 출력하지 않았습니다"
//
// Each text is a format for package fmt; "one" stands in for "en" when the
// first argument is 1. An argument may be a Message or an error, which is put
// in the same locale. In a call, an ID is followed by exactly its arguments,
// which lets a test hold every call to the catalogue.
package msg

import (
	"fmt"
	"slices"
	"strings"
)

// A Locale is a language that the catalogue is written in.
type Locale string

// The locales.
const (
	English Locale = "en"
	Korean  Locale = "ko"
)

// An ID names an entry of the catalogue, as "file:entry".
type ID string

// joined is the ID of a separator and the parts that it stands between. It needs no entry.
const joined ID = "joined"

// A Message is something to say. The zero Message says nothing.
type Message struct {
	ID   ID
	Args []any
}

// New returns a message. It costs no look-up.
func New(id ID, args ...any) Message { return Message{id, args} }

// Verbatim is for text that is the same in every locale, such as a file's name.
func Verbatim(text string) Message { return Join("", text) }

// Join puts a separator between messages, errors or verbatim strings.
func Join[Part any](separator string, parts ...Part) Message {
	args := []any{separator}
	for _, part := range parts {
		args = append(args, part)
	}
	return Message{joined, args}
}

// IsZero reports whether m is the zero Message.
func (m Message) IsZero() bool { return m.ID == "" }

// Replace returns m with a name replaced in every argument, however deep.
func (m Message) Replace(name, with string) Message {
	args := slices.Clone(m.Args)
	for i, arg := range args {
		if inner, ok := asMessage(arg); ok {
			args[i] = inner.Replace(name, with)
		} else if text, ok := arg.(string); ok {
			args[i] = strings.ReplaceAll(text, name, with)
		}
	}
	return Message{m.ID, args}
}

func asMessage(arg any) (Message, bool) {
	switch arg := arg.(type) {
	case worded:
		return arg.Message(), true
	case error:
		return Of(arg), true
	}
	m, ok := arg.(Message)
	return m, ok
}

// String returns m in English.
func (m Message) String() string { return m.In(English) }

// In returns m in a locale's words.
func (m Message) In(l Locale) string {
	args := slices.Clone(m.Args)
	for i, arg := range args {
		if inner, ok := asMessage(arg); ok {
			args[i] = inner.In(l)
		}
	}
	switch m.ID {
	case "":
		return ""
	case joined:
		parts := make([]string, len(args))
		for i, arg := range args {
			parts[i] = fmt.Sprint(arg)
		}
		return strings.Join(parts[1:], parts[0])
	}
	return fmt.Sprintf(lookUp(m.ID).format(l, args), args...)
}

// Sprintf is New and In together, for code that is already at the edge.
func (l Locale) Sprintf(id ID, args ...any) string { return New(id, args...).In(l) }

// Strings puts each message into words. It never returns nil, which JSON would write as null.
func (l Locale) Strings(messages []Message) []string {
	texts := make([]string, len(messages))
	for i, m := range messages {
		texts[i] = m.In(l)
	}
	return texts
}

// worded is a value, most often an error, that has a Message of its own.
type worded interface{ Message() Message }

// Errorf returns an error that says a message, and wraps the errors among its arguments.
func Errorf(id ID, args ...any) error { return New(id, args...).Err() }

// Err returns an error that says m, and wraps the errors among its arguments.
func (m Message) Err() error { return (*Cause)(&m) }

// Cause is a Message as an error. An error type that only marks a kind embeds it.
type Cause Message //nolint:errname // it is what an error type embeds

// Because returns a Cause.
func Because(id ID, args ...any) Cause { return Cause{id, args} }

// Message returns what the error says.
func (c *Cause) Message() Message { return Message(*c) }

func (c *Cause) Error() string { return c.Message().String() }

func (c *Cause) Unwrap() (causes []error) {
	for _, arg := range c.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Of returns what an error says. An error type of ours gives it by a method
// Message() Message; the libraries' words stay as they are.
func Of(err error) Message {
	switch err := err.(type) { //nolint:errorlint // a wrapped error says only a part
	case worded:
		return err.Message()
	case interface{ Unwrap() []error }: // from errors.Join
		return Join("\n", err.Unwrap()...)
	}
	return ofSystem(err)
}

// WithHint adds a line to an error, if there is a hint.
func WithHint(err error, hint Message) error {
	if hint.IsZero() {
		return err
	}
	return Join[any]("\n", err, hint).Err()
}
