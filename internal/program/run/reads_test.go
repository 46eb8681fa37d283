//go:build linux

package run

import (
	"strings"
	"testing"
)

func TestInputUnread(t *testing.T) {
	runner, program := newRunner(t), actor(t).Argv(Limits{})[0]
	for script, want := range map[string]bool{
		"true":                     true,
		"exec </dev/null; cat":     true,
		"test -s /dev/stdin":       true,
		"read line":                false,
		"cat /dev/stdin":           false,
		"cat /proc/self/fd/0":      false,
		program + " map":           false,
		"cat in.txt":               false,
		"rm in.txt":                false,
		"rm in.txt; mkfifo in.txt": false,
	} {
		command := shell(script)
		if strings.Contains(script, "in.txt") {
			command.Inputs = []string{"in.txt"}
		}
		if got := must(runner.Run(t.Context(), command, Request{Stdin: []byte("1 2\n")})); got.InputUnread != want {
			t.Errorf("%s: InputUnread is %v", script, got.InputUnread)
		}
	}
	if run(t, shell("true"), Request{}).InputUnread {
		t.Error("an empty input counts as unread")
	}
}
