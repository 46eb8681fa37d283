package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/cli"
)

func TestWritesWhatThePackagesInstall(t *testing.T) {
	dir := t.TempDir()
	if err := write(dir); err != nil {
		t.Fatal(err)
	}
	for file, want := range map[string]string{
		"completions/simpan.bash": "__start_simpan", "completions/simpan.zsh": "#compdef simpan",
		"completions/simpan.fish": "complete -c simpan", "completions/simpan.ps1": "Register-ArgumentCompleter",
		"man/simpan.1": "simpan-judge(1)", "man/simpan-stress.1": "--against",
	} {
		if text, err := os.ReadFile(filepath.Join(dir, file)); !strings.Contains(string(text), want) {
			t.Errorf("%s lacks %q (%v)", file, want, err)
		}
	}
}

func TestSnapshotsCarryTheSourcesVersion(t *testing.T) {
	want := "version_template: " + cli.NewRoot().Version + "-snapshot\n"
	if config, err := os.ReadFile("../../.goreleaser.yaml"); !strings.Contains(string(config), want) {
		t.Errorf(".goreleaser.yaml lacks %q (%v)", want, err)
	}
}
