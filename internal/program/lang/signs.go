package lang

import (
	"slices"
	"strings"

	"example.com/simpan/internal/program/run"
)

// memorySigns are what runtimes say when an allocation fails or the stack is
// used up. Python's RecursionError is not here: its limit is a count that the
// program chooses.
var memorySigns = []string{
	"std::bad_alloc",
	"MemoryError", // Python's, and Java's OutOfMemoryError
	"java.lang.StackOverflowError",
	"System.OutOfMemoryException", "StackOverflowException",
	"JavaScript heap out of memory", "Array buffer allocation failed", "Maximum call stack size exceeded",
	"runtime: out of memory", "runtime: cannot allocate memory", "goroutine stack exceeds",
	"memory allocation of ", "has overflowed its stack",
}

// OutOfMemory reports whether a program that ended by itself did so for want of memory.
func OutOfMemory(result run.Result) bool {
	stderr := string(result.Stderr)
	// A Java or Python program whose worker thread dies still exits with 0.
	return (result.ExitCode != 0 || strings.Contains(stderr, "Exception in thread")) && containsAny(stderr, memorySigns...)
}

// Uncaught spots the runtimes whose crash exits with the same status as a
// checker's rejection: Python, Java, Go, Node and Mono.
func Uncaught(stderr []byte) bool {
	return containsAny(string(stderr), "Traceback (most recent call last):", `Exception in thread "`, "\ngoroutine ", "\nNode.js v", "Unhandled Exception:")
}

// DiskFull knows how compilers report a full disk. A linker that maps its
// output into memory dies of a bus error.
func DiskFull(output string) bool {
	return containsAny(strings.ToLower(output), "no space left on device", "disk quota exceeded", "not enough space on the disk", "terminated with signal 7")
}

// MissingHeader returns the header that GCC or Clang did not find, without its folder, or "".
func MissingHeader(output string) string {
	if match := pattern(`error: (?:.*[/\\'])?(.+)(?:: No such file|' file not found)`).FindStringSubmatch(output); match != nil {
		return match[1]
	}
	return ""
}

// LacksModule reports whether a script died for want of a module, or of a name that Python's site module defines.
func LacksModule(stderr []byte) bool {
	return containsAny(string(stderr), "ModuleNotFoundError", "ImportError", "MODULE_NOT_FOUND") ||
		pattern(`(Name|Attribute|Key)Error: .*'(exit|quit|help|copyright|credits|license|os|site)'`).Match(stderr)
}

// UnopenedFile returns the file that Python, Java, Node or Go says it could not open, or "".
func UnopenedFile(stderr []byte) string {
	match := pattern(`(?:FileNotFound|Permission)Error: .*?: '(.+)'|FileNotFoundException: (.+) \(|(?:NoSuchFile|AccessDenied)Exception: (.*\S)` +
		`|(?:ENOENT|EACCES): .*, open '(.+)'|\bopen (.+): (?:no such file|permission denied|The system cannot)`).FindSubmatch(stderr)
	if match == nil {
		return ""
	}
	return string(slices.Concat(match[1:]...))
}

// MissingNames lists the classes, packages and functions that a compiler or a linker did not find.
func MissingNames(output string) (names []string) {
	missing := pattern(`symbol: +(?:class|variable) ([\pL\w$]+)|package ([\pL\w.]+) does not exist` + // javac
		`|undefined: ([\pL\w]+)|has no field or method ([\pL\w]+)` + // Go
		`|undefined reference to .(?:\w+::)*(\w+)|"_?(?:\w+::)*(\w+).*", referenced from`) // GNU's linker and Apple's
	for _, match := range missing.FindAllStringSubmatch(output, -1) {
		names = append(names, strings.Join(match[1:], ""))
	}
	return slices.Compact(slices.Sorted(slices.Values(names)))
}

// TrimHeading drops the line with which Go names a package that the user never wrote.
func TrimHeading(output string) string {
	return strings.TrimPrefix(output, "# command-line-arguments\n")
}

func containsAny(text string, signs ...string) bool {
	return slices.ContainsFunc(signs, func(sign string) bool { return strings.Contains(text, sign) })
}
