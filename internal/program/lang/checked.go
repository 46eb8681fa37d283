package lang

import (
	"embed"
	"runtime"

	"example.com/simpan/internal/program/run"
)

//go:embed support
var support embed.FS

func supportFile(name string) []byte {
	data, _ := support.ReadFile("support/" + name) // it is embedded
	return data
}

// UsesSanitizers reports whether the row's checked build needs libraries that a system may lack.
func (r *Row) UsesSanitizers() bool { return r.ID == "c" || r.ID == "cpp" }

// EmptyProgram is one in C or C++, with which to try the sanitizers.
func EmptyProgram() []byte { return supportFile("empty.c.txt") }

// CheckedHeaders returns, by name, the headers that come before the C++ library's own in a checked build.
func CheckedHeaders() map[string][]byte {
	return map[string][]byte{"debug/assertions.h": supportFile("assertions.h")}
}

// LeavesAddresses is set where a checked run names its frames by their addresses.
// Looking up their lines would cost each failing run twenty times a run's time.
const LeavesAddresses = runtime.GOOS == "linux"

// CheckedEnv stands for RunEnv in a checked build. It turns off what is no fault
// in a contest program, such as leaks, and what only slows a run.
func CheckedEnv() []string {
	common := `stack_trace_format="#%n %L":print_summary=0:color=never`
	if LeavesAddresses {
		common += ":symbolize=0"
	}
	return []string{
		"ASAN_OPTIONS=" + common + ":detect_leaks=0:alloc_dealloc_mismatch=0:new_delete_type_mismatch=0:detect_odr_violation=0" +
			":detect_container_overflow=0:detect_stack_use_after_return=0:allocator_may_return_null=1" +
			":handle_abort=1:handle_sigill=1:abort_on_error=0:print_legend=0:malloc_context_size=0:quarantine_size_mb=32",
		"UBSAN_OPTIONS=" + common + ":print_stacktrace=1",
		"RUST_BACKTRACE=1",
	}
}

// CheckedLimits allows for the memory that the checks take.
func CheckedLimits(limits run.Limits) run.Limits {
	memory := limits.WithDefaults().Memory
	limits.Memory = memory + min(2*memory, 1024*megabyte) + 128*megabyte
	return limits
}

// StackGuard returns a file that holds a program to the bytes of stack named in
// StackVariable, for the runtimes that no limit or flag can tell. Others get none.
func (r *Row) StackGuard() (name string, text []byte) {
	switch r.ID {
	case "python":
		return "sitecustomize.py", supportFile("stack.py")
	case "go":
		return "simpan_stack.go", supportFile("stack.go.txt")
	}
	return "", nil
}

// StackVariable is the environment variable that a StackGuard reads.
const StackVariable = "SIMPAN_STACK"

// MayRecurse is false for a Rust source in which no function is called from two places.
// Its stack can then overflow only with a large array.
func (c *Code) MayRecurse() bool {
	if c.language != "rust" {
		return true
	}
	calls := map[string]int{}
	for _, name := range c.captures(`(\w+)\s*\(`) {
		calls[name]++
	}
	for _, name := range c.captures(`\bfn\s+(\w+)`) {
		if calls[name] > 2 || calls[name] == 2 && pattern(`\bfn\s+`+name+`\s*<`).Match(c.bare) {
			return true
		}
	}
	return false
}
