package svg

import (
	"fmt"
	"strings"
)

// An Ink is a colour by its purpose, with a light and a dark shade.
type Ink int

// The inks. The zero Ink paints nothing.
const (
	None       Ink = iota
	Paper          // the background, and text on a solid shape
	Panel          // a card or box lying on the paper
	Foreground     // text
	Muted          // lesser text
	Faint          // borders and grid lines
	Accent         // what the picture is about
	Gold           // what deserves a second look
	Red
	Blue
	inks
)

var shades = [inks]struct{ light, dark string }{
	None:       {"none", "none"},
	Paper:      {"#fffdf8", "#1d2222"},
	Panel:      {"#f3eee3", "#2a3030"},
	Foreground: {"#23211d", "#ece8df"},
	Muted:      {"#6a655b", "#a2a8a3"},
	Faint:      {"#d8d1c1", "#434b4a"},
	Accent:     {"#1d6b58", "#67c7aa"},
	Gold:       {"#96650a", "#e6b655"},
	Red:        {"#bb3b2b", "#f08572"},
	Blue:       {"#2a5ca5", "#82b0f0"},
}

// paint returns the attributes for two inks. The light shades are attributes,
// which every viewer understands; the classes let a browser darken them.
func paint(fill, stroke Ink) string {
	if stroke == None {
		return fmt.Sprintf(` class="f%d" fill="%s"`, fill, shades[fill].light)
	}
	return fmt.Sprintf(` class="f%d s%d" fill="%s" stroke="%s"`, fill, stroke, shades[fill].light, shades[stroke].light)
}

func darkStyle() string {
	var css strings.Builder
	for ink := Paper; ink < inks; ink++ {
		fmt.Fprintf(&css, ".f%[1]d{fill:%[2]s}.s%[1]d{stroke:%[2]s}", ink, shades[ink].dark)
	}
	return "<style>@media (prefers-color-scheme:dark){" + css.String() + "}</style>"
}
