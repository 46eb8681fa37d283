// Package plain words numbers in English.
package plain

import (
	"fmt"
	"strings"
)

// Count writes a number with its noun: "1 card", "2 cards".
func Count[N int | int64](n N, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return fmt.Sprintf("%d %s", n, noun)
}

// List joins items as a sentence would: "a, b or c" for the conjunction "or".
func List(items []string, conjunction string) string {
	if len(items) < 2 {
		return strings.Join(items, "")
	}
	last := len(items) - 1
	return strings.Join(items[:last], ", ") + " " + conjunction + " " + items[last]
}
