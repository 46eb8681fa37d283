package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/text/msg"
)

// A describer words a command's help.
type describer func(id msg.ID, args ...any) string

// undescribed spares the catalogue to a run that shows no help.
func undescribed(msg.ID, ...any) string { return "" }

// newCommand takes its help from the entries that have its name. args are for the long one.
func newCommand(help describer, use string, args ...any) *cobra.Command {
	name, _, _ := strings.Cut(use, " ")
	id := "help:command." + msg.ID(name)
	return &cobra.Command{Use: use, Short: help(id), Long: help(id+".long", args...), Example: help(id + ".example")}
}

// describeBuiltins words what cobra adds by itself: two commands, two flags and the headings.
func describeBuiltins(root *cobra.Command, help describer) {
	root.InitDefaultHelpCmd()
	root.InitDefaultCompletionCmd()
	root.InitDefaultVersionFlag()
	root.Flags().Lookup("version").Usage = help("builtin:flag.version")
	var describe func(*cobra.Command)
	describe = func(command *cobra.Command) {
		switch {
		case command.Name() == "help":
			command.Short, command.Long = help("builtin:help"), ""
		case command.Name() == "completion":
			command.Short, command.Long = help("builtin:completion"), help("builtin:completion.long")
		case command.HasParent() && command.Parent().Name() == "completion":
			command.Short, command.Long = help("builtin:completion.shell", command.Name()), help("builtin:completion.long")
			command.Flags().Lookup("no-descriptions").Usage = help("builtin:flag.no-descriptions")
		}
		command.InitDefaultHelpFlag()
		command.Flags().Lookup("help").Usage = help("builtin:flag.help")
		for _, child := range command.Commands() {
			describe(child)
		}
	}
	describe(root)
	root.SetUsageFunc(func(command *cobra.Command) error {
		command.Print(usage(command, help))
		return nil
	})
}

// usage is the part of a command's help that follows its description.
func usage(command *cobra.Command, help describer) string {
	var sections []string
	add := func(heading, body string) {
		if body != "" {
			sections = append(sections, heading+"\n"+strings.TrimRight(body, "\n")+"\n")
		}
	}
	line, children := command.UseLine(), ""
	for _, child := range command.Commands() {
		if child.IsAvailableCommand() || child.Name() == "help" {
			line = command.CommandPath() + " [command]"
			children += "  " + child.Name() + strings.Repeat(" ", child.NamePadding()+1-len(child.Name())) + child.Short + "\n"
		}
	}
	add(help("builtin:usage"), "  "+line)
	add(help("builtin:examples"), command.Example)
	add(help("builtin:commands"), children)
	flags := command.LocalFlags().FlagUsages()
	add(help("builtin:flags"), strings.ReplaceAll(flags, " (default ", " ("+help("builtin:default")+" "))
	add(help("builtin:global-flags"), command.InheritedFlags().FlagUsages())
	if children != "" {
		sections = append(sections, help("builtin:more", command.CommandPath())+"\n")
	}
	return strings.Join(sections, "\n")
}
