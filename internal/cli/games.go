package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/games/game"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/msg"
)

func findGame(name string) (game.Game, error) {
	g, found := games.Find(name)
	if !found {
		return g, usagef("unknown game %q, expected %s", name, plain.List(games.Names(), "or"))
	}
	return g, nil
}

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
		list += fmt.Sprintf("\n  %-11s %s", g.Name, summary.In(locale))
	}
	return list
}

// completeGame offers games for the first argument and files after it.
func completeGame(_ *cobra.Command, args []string, _ string) ([]cobra.Completion, cobra.ShellCompDirective) {
	if len(args) > 0 {
		return nil, cobra.ShellCompDirectiveDefault
	}
	return games.Names(), cobra.ShellCompDirectiveNoFileComp
}

// addGameOptions adds a flag for every game's options. The function it returns
// checks those that were set against the chosen game.
func addGameOptions(command *cobra.Command) func(game.Game) (game.Settings, error) {
	var names []string
	flags := command.Flags()
	for _, g := range games.All() {
		for _, option := range g.Options {
			if !slices.Contains(names, option.Name) {
				names = append(names, option.Name)
				flags.Var(number(new(int), option.Default), option.Name, g.Name+": "+option.Usage)
			}
		}
	}
	return func(g game.Game) (game.Settings, error) {
		settings := game.Settings{}
		for _, name := range names {
			if !flags.Changed(name) {
				continue
			}
			i := slices.IndexFunc(g.Options, func(o game.Option) bool { return o.Name == name })
			if i < 0 {
				return nil, usagef("--%s does not apply to %s", name, g.Name)
			}
			value, _ := flags.GetInt(name) // defined as an int above
			if option := g.Options[i]; value < option.Min || value > option.Max {
				return nil, usagef("--%s %d is outside the limits of %d to %d", name, value, option.Min, option.Max)
			}
			settings[name] = value
		}
		return settings, nil
	}
}
