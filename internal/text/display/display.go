// Package display makes other people's text safe and easy to read on a terminal.
package display

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"example.com/simpan/internal/text/msg"
)

// Escape spells out whatever could steer a terminal. Line feeds and tabs stay.
func Escape(s string) string {
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		switch {
		case r == utf8.RuneError && size == 1:
			fmt.Fprintf(&out, `\x%02x`, s[0])
		case r != '\n' && r != '\t' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)):
			out.WriteString(strings.Trim(strconv.QuoteRuneToASCII(r), "'"))
		default:
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// Clip cuts s to at most limit characters and marks the cut with an ellipsis.
func Clip(s string, limit int) string {
	count := 0
	for i := range s {
		if count == limit {
			return s[:i] + "…"
		}
		count++
	}
	return s
}

// Fit cuts s to so many columns of a terminal, the ellipsis included.
func Fit(s string, columns int) string {
	for limit := columns - 1; Width(s) > columns && limit >= 0; limit-- {
		s = Clip(s, limit)
	}
	return s
}

// Quote shows a token inside a message: quoted, escaped and short.
func Quote(s string) string {
	return strconv.Quote(Clip(s, 40))
}

// WithoutPath drops the "open NAME:" that the os package puts before a cause.
func WithoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	if linkErr, ok := errors.AsType[*os.LinkError](err); ok {
		return linkErr.Err
	}
	return err
}

// InFile puts the user's name for a file in place of that. It returns nil for a nil error.
func InFile(name string, err error) error {
	if err == nil {
		return nil
	}
	return msg.About(name, WithoutPath(err)).Err()
}

// Table lines up rows of cells, each on one line. It pads by hand, as tabwriter
// counts a Korean letter as one column. paint, unless nil, decorates a cell.
func Table(rows [][]string, paint func(row, column int, cell string) string) string {
	widths := map[int]int{}
	for _, row := range rows {
		for i, cell := range row {
			row[i] = strings.NewReplacer("\n", `\n`, "\t", " ").Replace(Escape(cell))
			widths[i] = max(widths[i], Width(row[i]))
		}
	}
	var text strings.Builder
	for n, row := range rows {
		var line strings.Builder
		for i, cell := range row {
			padding := strings.Repeat(" ", widths[i]+2-Width(cell))
			if paint != nil {
				cell = paint(n, i, cell)
			}
			line.WriteString(cell + padding)
		}
		text.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	return text.String()
}

// Fill packs pieces, which bring their own separators, into lines.
func Fill(pieces []string, width int) (lines []string) {
	for len(pieces) > 0 {
		line := pieces[0]
		for pieces = pieces[1:]; len(pieces) > 0 && Width(line+strings.TrimRight(pieces[0], " ")) <= width; pieces = pieces[1:] {
			line += pieces[0]
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	return lines
}

// Hang fills whole lines beside a label.
func Hang(label string, pieces []string, width int) string {
	indent := strings.Repeat(" ", Width(label))
	return label + strings.Join(Fill(pieces, width-len(indent)), "\n"+indent) + "\n"
}
