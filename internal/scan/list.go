package scan

// Long lists are where the time goes, so they have a fast path that parses
// eight bytes at once. It takes only what is plainly right: ASCII digits, in
// range, after one blank. At anything else it stops, one number is read the
// ordinary way, and it starts again. So it adds no rule and words no error.

import (
	"encoding/binary"
	"fmt"
	"math/bits"
)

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
	for i := 0; i < len(batch); i++ {
		if 0 <= l.field.Min && l.field.Max <= 9 {
			i += readDigits(l.r, batch[i:], l.field)
		}
		if i += readShortNumbers(l.r, batch[i:], l.field); i == len(batch) {
			break
		}
		value, err := l.r.number(l.field, func() string {
			return fmt.Sprintf("%s %d of %d", l.field.Name, l.done+int64(i)+1, l.total)
		})
		if err != nil {
			return err
		}
		batch[i] = T(value)
	}
	l.done += int64(len(batch))
	return nil
}

const (
	eachByte = 0x0101010101010101
	eachPair = 0x0001000100010001
)

// isPlainBlank is a space, tab, line feed or carriage return.
func isPlainBlank(c byte) bool {
	return c <= ' ' && uint64(1<<' '|1<<'\t'|1<<'\n'|1<<'\r')>>c&1 != 0
}

// readDigits reads one-digit numbers four at a time, as " 1 2 3 1".
func readDigits[T Element](r *Reader, batch []T, f Field) int {
	belowMin := uint64(0x8000-f.Min) * eachPair
	aboveMax := uint64(0x7fff-f.Max) * eachPair
	text, rest := r.buf[r.next:], batch
	for len(rest) >= 4 && len(text) > 8 {
		word := binary.LittleEndian.Uint64(text) ^ ('0'<<8|' ')*eachPair
		digits := word >> 8
		outOfRange := (^(digits + belowMin) | (digits + aboveMax)) & (0x8000 * eachPair)
		if word&(0xff*eachPair)|outOfRange != 0 || text[8] != ' ' && !isPlainBlank(text[8]) {
			break
		}
		rest[0], rest[1], rest[2], rest[3] = T(uint8(digits)), T(uint8(digits>>16)), T(uint8(digits>>32)), T(uint8(digits>>48))
		text, rest = text[8:], rest[4:]
	}
	n := len(batch) - len(rest)
	r.next += 2 * n
	r.inToken = r.inToken || n > 0
	return n
}

// readShortNumbers reads numbers of up to seven digits that follow a space, or
// a line feed right after the number before.
func readShortNumbers[T Element](r *Reader, batch []T, f Field) int {
	buf, at, n := r.buf, r.next, 0
	for ; n < len(batch) && at+9 <= len(buf); n++ {
		text := buf[at : at+9 : at+9]
		word := binary.LittleEndian.Uint64(text[1:])
		digits := word ^ '0'*eachByte
		others := (digits + 0x76*eachByte | digits) & (0x80 * eachByte)
		width := uint(bits.TrailingZeros64(others)) &^ 7
		value := int64(joinDigits(digits << ((64 - width) & 63)))
		after := byte(word >> (width & 63))
		if width&63 == 0 || after != ' ' && !isPlainBlank(after) || value < f.Min || value > f.Max {
			break
		}
		if text[0] != ' ' {
			if text[0] != '\n' || at == r.lineStart {
				break
			}
			r.line, r.lineStart = r.line+1, at+1
		}
		batch[n] = T(value)
		at += 1 + int(width/8)
	}
	r.next = at
	r.inToken = r.inToken || n > 0
	return n
}

// joinDigits turns eight digit values, the most significant in the low byte,
// into their number: pairs first, then fours, then all.
func joinDigits(digits uint64) uint64 {
	digits = digits * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
	digits = digits * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
	return digits * (10000<<32 + 1) >> 32
}
