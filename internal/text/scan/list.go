package scan

import "example.com/simpan/internal/text/msg"

// Element is a type that a List can fill.
type Element interface{ ~uint8 | ~int64 }

// A List reads a known count of numbers, a batch at a time.
type List[T Element] struct {
	r           *Reader
	field       Field
	done, total int64
}

// NewList prepares to read total numbers. The field's name is followed in
// errors by "3 of 5", and its range must fit T.
func NewList[T Element](r *Reader, field Field, total int64) List[T] {
	return List[T]{r: r, field: field, total: total}
}

// Read fills batch with the next numbers.
func (l *List[T]) Read(batch []T) error {
	name := func() msg.Message { return msg.New("scan:element", l.field.Name, l.done+1, l.total) }
	// Each time the fast path gets nowhere it is left alone for twice as long,
	// so that input which does not suit it pays almost nothing for the tries.
	for pause := 1; len(batch) > 0; pause *= 2 {
		if n := readFast(l.r, batch, l.field); n > 0 {
			batch, l.done, pause = batch[n:], l.done+int64(n), 1
		}
		for range min(pause, len(batch)) {
			value, err := l.r.number(l.field, name)
			if err != nil {
				return err
			}
			batch[0] = T(value)
			batch, l.done = batch[1:], l.done+1
		}
	}
	return nil
}
