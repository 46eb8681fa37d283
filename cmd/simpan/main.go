// Simpan solves, explains, plays and judges four contest games, stress-tests
// solutions to any problem, and audits shuffles. Run "simpan --help".
package main

import (
	"os"

	"example.com/simpan/internal/cli"
)

func main() {
	os.Exit(cli.Main())
}
