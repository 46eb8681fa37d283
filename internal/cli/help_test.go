package cli

import (
	"regexp"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/text/msg"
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

func TestNoHelpIsLeftInEnglish(t *testing.T) {
	korean := msg.Korean.Sprintf
	root := newRoot(korean, false)
	describeBuiltins(root, korean)
	prose, hangul := regexp.MustCompile(`(?i)(^| )[a-z]+ [a-z]+ [a-z]+|^[a-z ]+:$|\(default`), regexp.MustCompile(`\p{Hangul}`)
	for commands := []*cobra.Command{root}; len(commands) > 0; commands = append(commands[1:], commands[0].Commands()...) {
		command := commands[0]
		for line := range strings.SplitSeq(command.Short+"\n"+command.Long+"\n"+usage(command, korean), "\n") {
			isCommand := strings.HasPrefix(line, "  ") && strings.Contains(line, "simpan")
			if !isCommand && prose.MatchString(line) && (!hangul.MatchString(line) || strings.Contains(line, "(default")) {
				t.Errorf("%s: %q", command.CommandPath(), line)
			}
		}
	}
}
