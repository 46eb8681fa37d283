package run

// Command is what to start. Any number of Runners may use one at once.
type Command struct {
	// Argv begins with an absolute path. It is given the run's limits, which
	// some runtimes must be told.
	Argv func(Limits) []string
	// Env adds to the few variables that every program gets.
	Env []string
	// Inputs name files that hold the standard input too. Outputs name those
	// that stand in for an empty standard output.
	Inputs, Outputs []string
	// Files are placed in the scratch folder for every run.
	Files map[string][]byte
	// OutOfMemory, if set, tells whether a program that ended by itself did so for want of memory.
	OutOfMemory func(Result) bool
	// Rename, if set, puts the user's names for files into the standard error.
	Rename func(string) string
}

// Request is what one run of a Command is given.
type Request struct {
	// Args follow the Command's own.
	Args []string
	// Stdin is the input. Start ignores it.
	Stdin []byte
	// Files are placed in the scratch folder. Names use slashes, and one that
	// ends in a slash is an empty folder.
	Files map[string][]byte
	// Collect names the files to read back from the scratch folder.
	Collect []string
	Limits  Limits
}
