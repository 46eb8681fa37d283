package lang

// A Crash is what stays the same when a program fails in one way on different inputs.
type Crash struct {
	Exception string
	File      string
	Line      int
}

// ReadCrash reads a program's standard error. It returns the zero Crash where nothing is known.
func ReadCrash([]byte) Crash { return Crash{} }
