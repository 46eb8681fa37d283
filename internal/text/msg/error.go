package msg

// worded is an error that has a Message of its own.
type worded interface{ Message() Message }

// Errorf returns an error that says a message, and wraps the errors among its arguments.
func Errorf(id ID, args ...any) error { return New(id, args...).Err() }

// Err returns an error that says m, and wraps the errors among its arguments.
func (m Message) Err() error { return &messageError{m} }

type messageError struct{ message Message }

func (e *messageError) Message() Message { return e.message }

func (e *messageError) Error() string { return e.message.String() }

func (e *messageError) Unwrap() (causes []error) {
	for _, arg := range e.message.Args {
		if cause, ok := arg.(error); ok {
			causes = append(causes, cause)
		}
	}
	return causes
}

// Of returns what an error says. An error type of ours gives it by a method
// Message() Message; the system's and the libraries' words stay as they are.
func Of(err error) Message {
	switch err := err.(type) { //nolint:errorlint // a wrapped error says only a part
	case worded:
		return err.Message()
	case interface{ Unwrap() []error }: // from errors.Join
		return Join("\n", err.Unwrap()...)
	}
	return Verbatim(err.Error())
}

// WithHint adds a line to an error, if there is a hint.
func WithHint(err error, hint Message) error {
	if hint.IsZero() {
		return err
	}
	return Join[any]("\n", err, hint).Err()
}
