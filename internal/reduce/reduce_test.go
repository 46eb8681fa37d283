package reduce_test

import (
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/reduce"
)

func TestShrinkAdjustsACount(t *testing.T) {
	current := "6\n5 80 3 41 9 7\n"
	reduce.Shrink(t.Context(), []byte(current), func(candidate []byte) bool {
		tokens := strings.Fields(string(candidate))
		fails := len(tokens) > 1 && tokens[0] == strconv.Itoa(len(tokens)-1) && strings.Contains(string(candidate), "41")
		if fails {
			current = string(candidate)
		}
		return fails
	})
	if current != "1\n41\n" {
		t.Errorf("got %q", current)
	}
}
