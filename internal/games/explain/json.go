package explain

import (
	"bufio"
	"bytes"
	"encoding/json"
	"io"
	"reflect"
	"strings"
)

// WriteJSON writes what an indenting json.Encoder would, but a piece at a time.
// The Encoder holds the whole text twice, and that can be hundreds of megabytes.
func WriteJSON(w io.Writer, e Explanation) error {
	s := &stream{out: bufio.NewWriterSize(w, 64<<10)}
	s.encoder = json.NewEncoder(&s.piece)
	s.encoder.SetEscapeHTML(false)
	s.value(reflect.Indirect(reflect.ValueOf(e)), "")
	s.write("\n")
	if s.err != nil {
		return s.err
	}
	return s.out.Flush()
}

const (
	step = "  "
	// batch is how many items of a list are encoded at once.
	batch = 1024
)

// stream does nothing more after an error.
type stream struct {
	out     *bufio.Writer
	piece   bytes.Buffer
	encoder *json.Encoder // into piece
	err     error
}

func (s *stream) write(texts ...string) {
	for _, text := range texts {
		if s.err == nil {
			_, s.err = s.out.WriteString(text)
		}
	}
}

func (s *stream) value(v reflect.Value, indent string) {
	switch {
	case length(v, batch) <= batch:
		s.write(s.encode(v, indent))
	case v.Kind() == reflect.Slice:
		s.list(v, indent)
	default:
		s.object(v, indent)
	}
}

// length counts the items of all the lists in v, and stops soon after most.
func length(v reflect.Value, most int) (count int) {
	switch v.Kind() {
	case reflect.Slice:
		for i := 0; i < v.Len() && count <= most; i++ {
			count += 1 + length(v.Index(i), most)
		}
	case reflect.Struct:
		for i := range v.NumField() { //nolint:modernize // Fields also describes each one, which is several times slower
			count += length(v.Field(i), most)
		}
	}
	return count
}

func (s *stream) encode(v reflect.Value, indent string) string {
	s.piece.Reset()
	s.encoder.SetIndent(indent, step)
	if err := s.encoder.Encode(v.Interface()); err != nil {
		s.err = err
	}
	return string(bytes.TrimSuffix(s.piece.Bytes(), []byte("\n")))
}

// object takes a struct whose exported fields have plain names in their tags.
func (s *stream) object(v reflect.Value, indent string) {
	separator := "{"
	for field, value := range v.Fields() {
		if field.IsExported() {
			s.write(separator, "\n", indent, step, `"`, field.Tag.Get("json"), `": `)
			s.value(value, indent+step)
			separator = ","
		}
	}
	s.write("\n", indent, "}")
}

// list encodes small items in batches, and each large one by itself.
func (s *stream) list(v reflect.Value, indent string) {
	separator, end := "[", "\n"+indent+"]"
	for from := 0; from < v.Len() && s.err == nil; separator = "," {
		to := from + 1
		for size := length(v.Index(from), batch); to < v.Len(); to++ {
			if size += 1 + length(v.Index(to), batch); size > batch {
				break
			}
		}
		if to == from+1 {
			s.write(separator, "\n", indent, step)
			s.value(v.Index(from), indent+step)
		} else {
			s.write(separator, strings.TrimSuffix(strings.TrimPrefix(s.encode(v.Slice(from, to), indent), "["), end))
		}
		from = to
	}
	s.write(end)
}
