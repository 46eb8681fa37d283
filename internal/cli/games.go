package cli

import (
	"github.com/spf13/cobra"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/job"
	"example.com/simpan/internal/text/msg"
)

// gamesHelp lists the games for a command's help.
func gamesHelp(help describer) string {
	list := help("game:list")
	if list == "" {
		return ""
	}
	for _, g := range games.All() {
		summary := g.Summary
		for _, alias := range g.Aliases {
			summary = msg.New("game:alias", summary, alias)
		}
		list += "\n" + help("builtin:game", g.Name, summary)
	}
	return list
}

var completeGame = completeFrom(games.Names)

// completeFrom offers names for the first argument and files after it.
func completeFrom(names func() []string) cobra.CompletionFunc {
	return func(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
		if len(args) > 0 {
			return nil, cobra.ShellCompDirectiveDefault
		}
		return names(), cobra.ShellCompDirectiveNoFileComp
	}
}

// addGameFlags adds --encoding and a flag for every game's options. The function
// it returns puts them together with the arguments GAME [FILE].
func addGameFlags(command *cobra.Command, help describer) func(args []string) job.GameInput {
	flags, values := command.Flags(), map[string]*int{}
	for _, g := range games.All() {
		for _, option := range g.Options {
			if values[option.Name] == nil {
				values[option.Name] = new(int)
				flags.Var(number(values[option.Name], option.Default), option.Name, help("game:option-usage", g.Name, option.Usage))
			}
		}
	}
	encoding := addEncodingFlag(command, help)
	return func(args []string) job.GameInput {
		settings := game.Settings{}
		for name, value := range values {
			if flags.Changed(name) {
				settings[name] = *value
			}
		}
		return job.GameInput{Game: args[0], Settings: settings, Input: encoding.argument(args[1:])}
	}
}
