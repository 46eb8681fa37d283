// Release writes the shell completions and manual pages that a release
// carries, into the folder that it is given.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra/doc"

	"example.com/simpan/internal/cli"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 2 {
		log.Fatal("usage: release DIR")
	}
	if err := write(os.Args[1]); err != nil {
		log.Fatal("release: ", err)
	}
}

func write(dir string) error {
	completions, manual := filepath.Join(dir, "completions"), filepath.Join(dir, "man")
	if err := errors.Join(os.MkdirAll(completions, 0o777), os.MkdirAll(manual, 0o777)); err != nil {
		return err
	}
	root := cli.NewRoot()
	root.DisableAutoGenTag = true
	for _, command := range root.Commands() {
		command.Long = fenced(command.Long)
	}
	script := filepath.Join(completions, root.Name())
	return errors.Join(
		root.GenBashCompletionFileV2(script+".bash", true),
		root.GenZshCompletionFile(script+".zsh"),
		root.GenFishCompletionFile(script+".fish", true),
		root.GenPowerShellCompletionFileWithDesc(script+".ps1"),
		doc.GenManTree(root, &doc.GenManHeader{Source: "simpan " + root.Version, Manual: "simpan manual"}, manual),
	)
}

// fenced keeps the layout of help's indented paragraphs, which the manual's
// writer would take for Markdown and fill.
func fenced(help string) string {
	paragraphs := strings.Split(help, "\n\n")
	for i, paragraph := range paragraphs {
		if strings.Contains("\n"+paragraph, "\n  ") {
			paragraphs[i] = "```\n" + paragraph + "\n```"
		}
	}
	return strings.Join(paragraphs, "\n\n")
}
