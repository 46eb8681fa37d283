package game

import "io/fs"

// Export is what a game adds to its Contest to make a package for a contest system.
type Export struct {
	Title  string
	Source string // where the problem came from
	// Files holds export/statement.tex and export/validate.py, and for an
	// interactive game export/interactor.cpp and export/sample.interaction.
	Files fs.FS
	// Values replace each @NAME@ in Files, so that no limit is written twice.
	Values map[string]int
	// Submissions name programs under examples/GAME. They keep to C, C++ and
	// Python, which every contest system has.
	Submissions []string
}
