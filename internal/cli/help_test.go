package cli

import (
	"strings"
	"testing"
)

// The IDs of help are put together at run time, so the catalogue's own test cannot check them.
func TestEveryCommandHasItsHelp(t *testing.T) {
	root := NewRoot()
	for _, command := range append(root.Commands(), root) {
		for _, text := range []string{command.Short, command.Long, command.Example} {
			if text == "" || strings.Contains(text, "%!") || strings.Contains(text, "help:command") {
				t.Errorf("%s: %q", command.Name(), text)
			}
		}
	}
}
