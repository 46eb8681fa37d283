package lang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/run"
)

// A Crash is what stays the same when a program fails in one way on different inputs.
type Crash struct {
	// Exception is the kind of failure in its runtime's words, without what varies.
	Exception string
	// File and Line are the innermost place in the user's own code. Runaway
	// recursion and lack of memory have none, as they strike anywhere.
	File string
	Line int
}

// A Location is a line of a source. The zero Location is an unknown one.
type Location struct {
	File string
	Line int
}

// A Diagnosis is what can be told of how a run died.
type Diagnosis struct {
	// Location is the innermost in the user's own code, or with Recursion the call that repeats.
	Location
	// Recursion is set if calls went deeper than the stack, the memory or Python's own limit allows.
	Recursion bool
}

// A crashFormat is how one runtime reports a crash. Its expressions name the
// groups file, line, and either kind or words, which is a panic's free text.
type crashFormat struct {
	sign    string // is in every such report, and quick to look for
	heading string
	frame   string // matches each frame of the stack, if the heading has no place
	// first is set where a later report only follows from the first.
	first bool
	// inverted is set where the frames are within the heading, the innermost last.
	inverted bool
}

var crashFormats = []crashFormat{
	{ // Python. Of chained exceptions, the last ended the program.
		sign: `  File "`, inverted: true,
		heading: `(?m)^  File ".*", line \d+.*\n(?:  .*\n)*(?P<kind>[\pL_][\pL\w.<>]*)(?::.*)?$`,
		frame:   `(?m)^  File "(?P<file>.+)", line (?P<line>\d+)`,
	},
	{ // Java. The last cause is the one that the others wrap.
		sign:    `Exception in thread "`,
		heading: `(?m)(?:Exception in thread ".*?" |^Caused by: )(?P<kind>[\pL\w.$]+)(?::|$)`,
		frame:   `(?m)^\tat (?:(?:javax?|jdk|sun|kotlin)\..*|[^(\n]+\((?P<file>.+):(?P<line>\d+)\))$`,
	},
	{ // Mono, which says it all twice
		sign: "Unhandled Exception:\n", first: true,
		heading: `(?m)^Unhandled Exception:\n(?:.* ---> )?(?P<kind>[\pL\w.+]+)(?::|$)`,
		frame:   `(?m)^  at .* in (?P<file>.+):(?P<line>\d+) *$`,
	},
	{ // Node, which first quotes the line that threw
		sign:    "\n    at ",
		heading: `(?m):\d+\n.*\n(?:[ \t^]*\n)?\n+(?P<kind>[\pL\w$]+)(?:[: ].*)?$`,
		frame:   `(?m)^    at (?:[^(\n]* \((?P<file>.+):(?P<line>\d+):\d+\)|(?:async )?(?P<file>.+):(?P<line>\d+):\d+)(?: \{)?$`,
	},
	{sign: "--trace-uncaught", heading: `(?m)^(?P<file>.+):(?P<line>\d+)\n.*\n[ \t]*\^+$`}, // Node, given a plain value
	{ // Go
		sign:    "\ngoroutine ",
		heading: `(?:panic|fatal error): (?:runtime(?: error)?: )?(?P<words>.*)\n`,
		frame:   `(?m)^main\..*\n\t(?P<file>.+):(?P<line>\d+)(?: |$)`,
	},
	{ // Rust, since 1.73 and before it
		sign: " panicked at ", first: true,
		heading: ` panicked at (?:(?P<file>.+):(?P<line>\d+):\d+:\n(?P<words>.*)|'(?P<words>(?s:.*?))', (?P<file>.+):(?P<line>\d+):\d+)\n`,
	},
	// C and C++: glibc's assert, that of macOS and Windows, and GCC's and Clang's exceptions
	{sign: "Assertion ", heading: `(?m)(?:^|: )(?P<file>[^:\n]+):(?P<line>\d+): .*(?P<kind>Assertion [^\n\x00]* failed)\.$`},
	{sign: "Assertion ", heading: `(?P<kind>Assertion failed: [^\n\x00]*?),(?: function .*,)? file (?P<file>.+), line (?P<line>\d+)\.?\n`},
	{sign: "terminat", heading: `(?:throwing an instance of '|uncaught exception of type )(?P<kind>[^\n\x00]+?)(?:'?\n|: )`},
	{heading: `(?P<words>stack overflow|memory allocation of \d+ bytes failed|JavaScript heap out of memory)`},
}

// ReadCrash reads a program's standard error, whatever its language. It returns
// the zero Crash where nothing is known.
func ReadCrash(stderr []byte) Crash {
	exception, heading, frames := readCrash(stderr)
	if containsAny(heading, memorySigns...) || containsAny(heading, recursionSigns...) || strings.Contains(heading, "out of memory") {
		return Crash{Exception: exception}
	}
	return Crash{exception, first(frames).File, first(frames).Line}
}

var recursionSigns = []string{"RecursionError", "maximum recursion depth", "StackOverflowError", "StackOverflowException", "Maximum call stack size exceeded", "stack overflow"}

// Diagnose reads a run's standard error, whatever its language.
func Diagnose(result run.Result) Diagnosis {
	_, heading, frames := readCrash(result.Stderr)
	if containsAny(heading, recursionSigns...) {
		place, _ := commonest(frames)
		return Diagnosis{place, true}
	}
	return Diagnosis{Location: first(frames)}
}

func first(frames []Location) Location {
	if len(frames) == 0 {
		return Location{}
	}
	return frames[0]
}

func commonest(frames []Location) (place Location, times int) {
	seen := map[Location]int{}
	for _, frame := range frames {
		seen[frame]++
		if seen[frame] > times {
			place, times = frame, seen[frame]
		}
	}
	return place, times
}

// readCrash returns the frames in the user's own code, the innermost first.
func readCrash(stderr []byte) (exception, heading string, frames []Location) {
	// A zero byte stands for the middle that package run cut.
	text := pattern(`\n\[\d+ bytes cut\]\n`).ReplaceAllString(strings.ReplaceAll(string(stderr), "\r\n", "\n"), "\x00")
	for _, format := range crashFormats {
		if !strings.Contains(text, format.sign) {
			continue
		}
		headings := pattern(format.heading).FindAllStringSubmatchIndex(text, -1)
		if !format.first {
			slices.Reverse(headings)
		}
		if len(headings) > 0 {
			return format.read(text, headings[0])
		}
	}
	return "", "", nil
}

func (f crashFormat) read(text string, heading []int) (exception, whole string, own []Location) {
	group := func(expression, name, text string, match []int) string {
		return string(pattern(expression).ExpandString(nil, name, text, match))
	}
	exception = cmp.Or(group(f.heading, "$kind", text, heading), steadyWords(group(f.heading, "$words", text, heading)))
	whole = text[heading[0]:heading[1]]
	expression, stack, frames := f.heading, text, [][]int{heading}
	if f.frame != "" {
		// A frame beyond the cut may not be the innermost, unless only the message was cut.
		_, stack, _ = strings.Cut(text[heading[1]-1:], "\n")
		stack, _, _ = strings.Cut(stack, "\x00")
		if f.inverted {
			stack = whole[strings.LastIndex(whole[:strings.LastIndex(whole, "\n")], "\x00")+1:]
		}
		expression, frames = f.frame, pattern(f.frame).FindAllStringSubmatchIndex(stack, -1)
	}
	if f.inverted {
		slices.Reverse(frames)
	}
	for _, frame := range frames {
		file := group(expression, "$file", stack, frame)
		// Each Runner has a scratch folder of its own, where a script's copy may run.
		file = pattern(`^(.*simpan-\d+[/\\]scratch[/\\]|file://)`).ReplaceAllString(file, "")
		if line, _ := strconv.Atoi(group(expression, "$line", stack, frame)); line > 0 && !isLibrary(file) {
			own = append(own, Location{file, line})
		}
	}
	return exception, whole, own
}

func isLibrary(file string) bool {
	return pattern(`\x00|^($|<|/usr/(include|lib)/|node:|internal/|eval at |/rustc/|library/\w+/src/)|[/\\](lib(64)?/(python|pypy)[\d.]*|Lib|site-packages|node_modules|include/c\+\+|lib/gcc|lib/rustlib)[/\\]`).MatchString(file)
}

// steadyWords keeps the words of a panic up to where values begin, without numbers.
func steadyWords(words string) string {
	words = pattern(`(?s)(: |[;\["{\n\x00]|(^| )'| of \x60).*|-?\b(0x[[:xdigit:]]+|\d[\d.]*(e[-+]?\d+)?)|\d+`).ReplaceAllString(words, "")
	return strings.Join(strings.Fields(words), " ")
}
