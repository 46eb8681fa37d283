package reduce

import (
	"bytes"
	"slices"
	"strconv"

	"example.com/simpan/internal/reduce/search"
)

// The passes here know nothing of counts, and keep the spacing of what stays.

// maxPlainTokens is the most tokens that are edited one by one.
const maxPlainTokens = 2000

// cutPieces drops the pieces that split finds in the current text.
func (r *reducer) cutPieces(split func(text []byte) [][]byte) {
	pieces := split(r.current)
	r.Cut(search.Quick, func() int { return len(pieces) }, func(from, to int) bool {
		rest := slices.Concat(pieces[:from], pieces[to:])
		if !r.offer(bytes.Join(rest, nil)) {
			return false
		}
		pieces = rest
		return true
	})
}

func (r *reducer) dropLines() {
	r.cutPieces(func(text []byte) [][]byte { return slices.Collect(bytes.Lines(text)) })
}

// cutWithin drops the pieces of each part of the text that find reports.
func (r *reducer) cutWithin(find func(text []byte) []span, split func(part []byte) [][]byte, separator string) {
	for i := 0; !r.Closed(); i++ {
		parts := find(r.current)
		if i >= len(parts) || len(parts) > maxPlainTokens {
			return
		}
		before, after := r.current[:parts[i].from], r.current[parts[i].to:]
		pieces := split(r.current[parts[i].from:parts[i].to])
		r.Cut(search.Quick, func() int { return len(pieces) }, func(from, to int) bool {
			rest := slices.Concat(pieces[:from], pieces[to:])
			if len(rest) == 0 || !r.offer(slices.Concat(before, bytes.Join(rest, []byte(separator)), after)) {
				return false
			}
			pieces = rest
			return true
		})
	}
}

func (r *reducer) dropTokens() {
	lines := func(text []byte) []span { return stretches(text, func(c byte) bool { return c != '\n' && c != '\r' }) }
	r.cutWithin(lines, bytes.Fields, " ")
}

func (r *reducer) dropLetters() {
	words := func(text []byte) []span {
		return slices.DeleteFunc(stretches(text, func(c byte) bool { return c > ' ' }), func(s span) bool {
			_, isNumber := number(string(text[s.from:s.to]))
			return isNumber
		})
	}
	r.cutWithin(words, func(word []byte) [][]byte { return bytes.Split(word, nil) }, "")
}

// span is a range of bytes or of lines.
type span struct{ from, to int }

// stretches returns the longest runs of bytes that are inside.
func stretches(text []byte, inside func(c byte) bool) []span {
	var spans []span
	for i, c := range text {
		switch last := len(spans) - 1; {
		case !inside(c):
		case last >= 0 && spans[last].to == i:
			spans[last].to++
		default:
			spans = append(spans, span{i, i + 1})
		}
	}
	return spans
}

// number reads a whole number that is written in the one usual way.
func number(token string) (int64, bool) {
	v, err := strconv.ParseInt(token, 10, 64)
	return v, err == nil && strconv.FormatInt(v, 10) == token
}

// lowerNumbers lowers every run of digits, also inside a token such as 12:30.
func (r *reducer) lowerNumbers() {
	var places []span
	var numbers []search.Number
	look := func() {
		places, numbers = nil, nil
		for _, s := range stretches(r.current, func(c byte) bool { return '0' <= c && c <= '9' }) {
			if v, ok := number(string(r.current[s.from:s.to])); ok {
				places, numbers = append(places, s), append(numbers, search.Number{Value: v, Hi: v})
			}
		}
	}
	change := func(changes ...search.Change) bool {
		text := slices.Clone(r.current)
		slices.SortFunc(changes, func(a, b search.Change) int { return b.Index - a.Index })
		for _, c := range changes {
			text = slices.Replace(text, places[c.Index].from, places[c.Index].to, strconv.AppendInt(nil, c.Value, 10)...)
		}
		accepted := r.offer(text)
		if accepted {
			look()
		}
		return accepted
	}
	if look(); len(numbers) <= maxPlainTokens {
		values := search.Values{Gate: r.Gate, Numbers: func() []search.Number { return numbers }, Change: change}
		values.Each(search.Quick)
	}
}
