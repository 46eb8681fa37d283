package walk

import (
	"slices"
	"strings"

	"example.com/simpan/internal/shape/syntax"
)

// AtLineStart reports whether the line under way has nothing on it yet.
func (w *Walker) AtLineStart() bool { return len(w.Text) == 0 || w.Text[len(w.Text)-1] == '\n' }

// spaced returns the text with the space that goes before another value.
func (w *Walker) spaced() []byte {
	if w.AtLineStart() || len(w.Text) == w.joint {
		return w.Text
	}
	return append(w.Text, ' ')
}

// Extended returns the text with a value of n added, perhaps in the same memory.
func (w *Walker) Extended(n *syntax.Node, v Value) []byte {
	text := w.spaced()
	start := len(text)
	text = v.Append(text, n.Places)
	if n.Marks.Width == 0 || v.Word != "" {
		return text
	}
	if v.Number < 0 {
		start++
	}
	return slices.Insert(text, start, []byte(strings.Repeat("0", max(0, n.Marks.Width+start-len(text))))...)
}

// open writes the mark that n starts with.
func (w *Walker) open(n *syntax.Node) error {
	if n.Marks.Open == "" {
		return nil
	}
	if !n.Marks.Joined {
		w.Text = w.spaced()
	}
	return w.mark(n.Marks.Open)
}

func (w *Walker) mark(mark string) error {
	if marker, ok := w.chooser.(Marker); ok {
		if err := marker.Mark(mark); err != nil {
			return err
		}
	}
	w.Text = append(w.Text, mark...)
	w.joint = len(w.Text)
	w.Steps += int64(len(mark))
	return nil
}
