// Release writes the shell completions and manual pages that a release
// carries, into the folder that it is given.
package main

import (
	"errors"
	"log"
	"os"
	"path/filepath"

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
	script := filepath.Join(completions, root.Name())
	return errors.Join(
		root.GenBashCompletionFileV2(script+".bash", true),
		root.GenZshCompletionFile(script+".zsh"),
		root.GenFishCompletionFile(script+".fish", true),
		root.GenPowerShellCompletionFileWithDesc(script+".ps1"),
		doc.GenManTree(root, &doc.GenManHeader{Source: "simpan " + root.Version, Manual: "simpan manual"}, manual),
	)
}
