package lang

import (
	"strings"
	"testing"
)

// Package build has real crashes read. These are in the form of other systems
// and versions, or cut at an awkward place.
var crashes = map[string]Crash{
	"":                                {},
	"wrong answer: expected 3\n":      {},
	"panic: only a line in the log\n": {},
	"Caused by: the moon\nError: 5\n": {},
	"thread 'main' has overflowed its stack\nfatal runtime error: stack overflow\n":       {Exception: "stack overflow"},
	"FATAL ERROR: Reached heap limit Allocation failed - JavaScript heap out of memory\n": {Exception: "JavaScript heap out of memory"},

	"Traceback (most recent call last):\r\n  File \"C:\\a.py\", line 2, in <module>\r\n    f()\r\n" +
		"  File \"C:\\Python312\\Lib\\random.py\", line 9, in f\r\nValueError: empty\r\n": {"ValueError", `C:\a.py`, 2},
	"Traceback (most recent call last):\n  File \"a.py\", line 2, in f\nRuntimeError: maximum recursion depth exceeded\n": {Exception: "RuntimeError"},
	"  File \"a.py\", line 2, in f\n  Fi\n[9 bytes cut]\n 7, in g\n  File \"<string>\", line 1\nKeyError: 1\n":            {Exception: "KeyError"},
	"  File \"a.py\", line 2, in f\nInde\n[9 bytes cut]\nnoise\n":                                                         {},
	"  File \"풀이.py\", line 2, in f\n오류\n":                                                                                {"오류", "풀이.py", 2},

	"Exception in thread \"main\" java.lang.Error\n\tat java.util.A.b(A.java:1)\n\tat M.f(M.java:1\n[9 bytes cut]\n2)\n\tat M.main(M.java:3)\n": {Exception: "java.lang.Error"},
	"Exception in thread \"main\" java.lang.ExceptionInInitializerError\nCaused by: M$Oops\n\tat M.<clinit>(M.java:4)\n":                        {"M$Oops", "M.java", 4},

	"runtime: goroutine stack exceeds 1000000000-byte limit\nfatal error: stack overflow\n\ngoroutine 1 [running]:\nmain.f()\n\ta.go:4 +0x1\n": {Exception: "stack overflow"},
	"panic: -5\n\ngoroutine 1 [running]:\nmain.main()\n\ta b.go:4 +0x1\n":                                                                      {"", "a b.go", 4},

	"thread 'main' panicked at 'index out of bounds: the len is 3 but the index is 7', a.rs:2:5\n":  {"index out of bounds", "a.rs", 2},
	"thread 'main' panicked at library/alloc/src/raw_vec.rs:5:1:\ncapacity overflow\n":              {Exception: "capacity overflow"},
	"thread 'main' panicked at a.rs:2:5:\nrange end index 5 out of range for slice of length 3\n":   {"range end index out of range for slice of length", "a.rs", 2},
	"Assertion failed: (f(a, b)), function main, file a.c, line 3.\n":                               {"Assertion failed: (f(a, b))", "a.c", 3},
	"Assertion failed: n < 0, file a.c, line 3\r\n":                                                 {"Assertion failed: n < 0", "a.c", 3},
	"/usr/include/c++/12/bits/stl_vector.h:1123: T& at(): Assertion '__n < this->size()' failed.\n": {Exception: "Assertion '__n < this->size()' failed"},
	"libc++abi: terminating due to uncaught exception of type std::out_of_range: vector\n":          {Exception: "std::out_of_range"},
}

func TestReadCrash(t *testing.T) {
	for stderr, want := range crashes {
		if got := ReadCrash([]byte(stderr)); got != want {
			t.Errorf("%q\n got %+v\nwant %+v", stderr, got, want)
		}
	}
}

func FuzzReadCrash(f *testing.F) {
	for stderr := range crashes {
		f.Add(stderr)
	}
	f.Add("a.js:3\nx.y\n  ^\n\nTypeError: no\n    at f (a.js:3:3)\n    at async file://a.js:4:1 {\n")
	f.Add("a.js:3\nthrow 1\n^\n1\n(Use `node --trace-uncaught ...`")
	f.Fuzz(func(t *testing.T, stderr string) {
		crash := ReadCrash([]byte(stderr))
		if crash.Line < 0 || (crash.File == "") != (crash.Line == 0) || strings.ContainsAny(crash.Exception+crash.File, "\n\x00") {
			t.Fatalf("%q gives %#v", stderr, crash)
		}
	})
}
