package compat_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/spf13/pflag"

	"example.com/simpan/internal/cli"
)

func TestCommandsAndFlags(t *testing.T) {
	eachRelease(t, "flags.txt", func(t *testing.T, path string) {
		hold(t, path, func(question string) (facts []string) {
			root := cli.NewRoot()
			root.InitDefaultHelpCmd()
			root.InitDefaultCompletionCmd()
			root.InitDefaultVersionFlag()
			command, rest, err := root.Find(strings.Fields(question)[1:])
			if err != nil || len(rest) > 0 {
				return []string{"no such command"}
			}
			command.InitDefaultHelpFlag()
			command.Flags().VisitAll(func(flag *pflag.Flag) {
				facts = append(facts, fmt.Sprintf("--%s %s, default %q", flag.Name, flag.Value.Type(), flag.DefValue))
				if flag.Shorthand != "" {
					facts = append(facts, fmt.Sprintf("-%s is --%s", flag.Shorthand, flag.Name))
				}
			})
			return facts
		})
	})
}
