package lang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
)

// A Hazard is something that a program did which its language gives no meaning
// to, or in Rust an overflow. It may pass on one machine and fail on another.
type Hazard struct {
	// Kind is out-of-bounds, overflow, shift, division-by-zero, empty-container,
	// null-pointer, dangling-pointer, bad-access, bad-free, bad-argument or missing-return.
	Kind string
	// Location is in the user's own code, even for a fault within a library. It may be zero.
	Location
	// Message is such as "line 9 writes element 100000 of an array of 100000".
	Message msg.Message
}

// A report is one of a sanitizer's, with whatever the program printed after it.
type report struct {
	text   string
	frames []Location
}

// A hazardFormat words the reports that match its expression, whose groups are the entry's arguments.
type hazardFormat struct {
	kind, expression string
	entry            msg.ID
}

var hazardFormats = []hazardFormat{
	// The checks that the compiler adds
	{"out-of-bounds", `\Aruntime error: index (\S+) out of bounds for type '[^\[\n]*\[(\d+)\]`, "hazard:element"},
	{"out-of-bounds", `\Aruntime error: index (\S+) out of bounds`, "hazard:element-outside"},
	{"overflow", `\Aruntime error: signed integer overflow: (.+) cannot be represented in type '(.+?)'`, "hazard:overflow"},
	{"overflow", `\Aruntime error: negation of (\S+) cannot be represented in type '(.+?)'`, "hazard:negation"},
	{"overflow", `\Aruntime error: division of (\S+) by -1 cannot be represented in type '(.+?)'`, "hazard:negation"},
	{"shift", `\Aruntime error: shift exponent (\S+) is too large for (\d+)-bit`, "hazard:shift"},
	{"shift", `\Aruntime error: shift exponent (\S+) is negative`, "hazard:negative-shift"},
	{"division-by-zero", `\Aruntime error: division by zero`, "hazard:division"},
	{"missing-return", `\Aruntime error: execution reached the end of a value-returning function`, "hazard:no-return"},
	{"bad-argument", `\Aruntime error: passing zero to \W*(?:builtin_)?(\w+)`, "hazard:zero-bits"},
	// The C++ library's
	{"out-of-bounds", `\Asimpan: element (\S+) of (\d+)\n.*?/(?:stl_)?(vector|deque|array)`, "hazard:container-element"},
	{"out-of-bounds", `\A.*?/(?:stl_|basic_|std_)?b?(vector|deque|array|string|span|valarray)\b.*Assertion '__\w+ <=? (?:this->)?size\(\)' failed`, "hazard:past-container"},
	{"empty-container", `\A.*std::(?:__cxx11::)?(?:basic_)?(\w+)<[^()]*>::(\w+)\(\).*Assertion '!(?:this->)?empty\(\)' failed`, "hazard:empty"},
	{"bad-argument", `\A.*Assertion '(.+)' failed`, "hazard:precondition"},
	// The watch on memory
	{"out-of-bounds", `\AERROR: AddressSanitizer: global-buffer-overflow(?s:.*?) bytes (?:to the right of|after) global variable '(.+?)'`, "hazard:past-named"},
	{"out-of-bounds", `\AERROR: AddressSanitizer: stack-buffer-overflow(?s:.*?)'(\w+)'[^'\n]*<== Memory access at offset \d+ (?:partially )?overflows`, "hazard:past-named"},
	{"out-of-bounds", `\AERROR: AddressSanitizer: [\w-]+-buffer-(?:over|under)flow`, "hazard:outside"},
	{"dangling-pointer", `\AERROR: AddressSanitizer: (?:heap|stack)-use-after-`, "hazard:dangling"},
	{"bad-free", `\AERROR: AddressSanitizer: attempting (?:double-free|free on address)`, "hazard:bad-free"},
	{"bad-argument", `\AERROR: AddressSanitizer: (\w+)-param-overlap`, "hazard:overlap"},
	{"bad-argument", `\AERROR: AddressSanitizer: negative-size-param`, "hazard:negative-size"},
	{"null-pointer", `\AERROR: AddressSanitizer: SEGV on unknown address 0x0{9}[[:xdigit:]]{3} `, "hazard:null-pointer"},
	{"bad-access", `\AERROR: AddressSanitizer: (?:SEGV|BUS|unknown-crash)`, "hazard:bad-access"},
	// Rust's
	{"overflow", `\Apanicked at (?:.*\n|')attempt to (?:add|subtract|multiply|negate) with overflow`, "hazard:wraps"},
	{"shift", `\Apanicked at (?:.*\n|')attempt to shift \w+ with overflow`, "hazard:wide-shift"},
}

// ReadHazards reads the run of a checked build, whatever its outcome. It gives one
// hazard for each kind and line, in the order that they came. Running out of time,
// memory or stack is none, nor is a failed assert or an uncaught exception.
func ReadHazards(result run.Result) (hazards []Hazard) {
	reports := readReports(result.Stderr)
	for i, r := range reports {
		hazard, ok := r.hazard(reports[i:min(i+2, len(reports))])
		repeats := func(old Hazard) bool {
			// An index that is far out of bounds goes on to fail in any way.
			follows := old.Kind == "out-of-bounds" && strings.HasPrefix(r.text, "ERROR")
			return old.Location == hazard.Location && (old.Kind == hazard.Kind || follows)
		}
		if ok && !slices.ContainsFunc(hazards, repeats) {
			hazards = append(hazards, hazard)
		}
	}
	return hazards
}

// hazard learns from the nearby reports whether the line reads or writes.
func (r report) hazard(nearby []report) (Hazard, bool) {
	place, where, verb := first(r.frames), msg.New("hazard:the-program"), msg.New("hazard:uses")
	if place.Line > 0 {
		where = msg.New("hazard:line", place.Line)
	}
	for _, other := range slices.Backward(nearby) {
		access := pattern(`(READ|WRITE) (?:of size|memory access)`).FindStringSubmatch(other.text)
		if access != nil && first(other.frames) == place {
			verb = msg.New("hazard:access." + msg.ID(strings.ToLower(access[1])))
		}
	}
	for _, format := range hazardFormats {
		if match := pattern(format.expression).FindStringSubmatch(r.text); match != nil {
			args := []any{where}
			if slices.Contains([]string{"out-of-bounds", "null-pointer", "dangling-pointer", "bad-access"}, format.kind) {
				args = append(args, verb)
			}
			for _, value := range match[1:] {
				args = append(args, value)
			}
			return Hazard{format.kind, place, msg.New(format.entry, args...)}, true
		}
	}
	return Hazard{}, false
}

func readReports(stderr []byte) (reports []report) {
	if len(stderr) == 0 {
		return nil
	}
	// After this warning, which comes of an exception deep in a recursion, reports may be false.
	text, _, _ := strings.Cut(string(stderr), "ASan is ignoring requested __asan_handle_no_return")
	const assertion = `/\S*c\+\+/\S+:\d+: .*Assertion '.*' failed(?s:.*?)`
	starts := pattern(`runtime error: |(?:simpan: element .*\n.*?)?`+assertion+`ERROR: AddressSanitizer: |ERROR: AddressSanitizer: |panicked at `).FindAllStringIndex(text, -1)
	for i, start := range starts {
		r := report{text: text[start[0]:]}
		if i+1 < len(starts) {
			r.text = text[start[0]:starts[i+1][0]]
		}
		// A second stack says where the memory came from.
		stack, _, _ := strings.Cut(r.text, " is located ")
		for _, frame := range pattern(`(?m)(?:^#\d+ |^ +at |^panicked at )(.+?):(\d+)(?::\d+)?:?$`).FindAllStringSubmatch(stack, -1) {
			if line, _ := strconv.Atoi(frame[2]); line > 0 && !isLibrary(frame[1]) {
				r.frames = append(r.frames, Location{frame[1], line})
			}
		}
		reports = append(reports, r)
	}
	return reports
}

// DiagnoseChecked reads where the run of a checked build died. Failing that, it
// gives the first access out of bounds, which is enough to end another build.
func DiagnoseChecked(result run.Result) Diagnosis {
	reports := readReports(result.Stderr)
	if len(reports) > 0 && result.ExitCode != 0 {
		last := reports[len(reports)-1]
		if place, times := commonest(last.frames); times > 10 && strings.HasPrefix(last.text, "ERROR: AddressSanitizer: stack-overflow") {
			return Diagnosis{place, true}
		}
		if strings.HasPrefix(last.text, "panicked") && len(ReadHazards(result)) > 0 {
			return Diagnosis{} // the usual build goes on past an overflow
		}
		if len(last.frames) > 0 && (result.Outcome == run.Exited || !strings.HasPrefix(last.text, "runtime error")) {
			return Diagnosis{Location: last.frames[0]}
		}
	}
	var place Location
	for _, hazard := range ReadHazards(result) {
		if hazard.Kind == "out-of-bounds" {
			place = cmp.Or(place, hazard.Location)
		}
	}
	return Diagnosis{Location: place}
}
