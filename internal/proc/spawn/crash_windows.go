package spawn

import (
	"fmt"

	"golang.org/x/sys/windows"
)

// DescribeCrash names an Exit's Crash and says what it means. If the crash is
// the system's way of enforcing a limit, it returns that too.
func DescribeCrash(crash uint32) (string, Stop) {
	meaning, stop := "an unhandled exception", NotStopped
	switch windows.NTStatus(crash) {
	case windows.STATUS_ACCESS_VIOLATION:
		meaning = "a bad memory access, such as an index out of range or a null pointer"
	case windows.STATUS_INTEGER_DIVIDE_BY_ZERO:
		meaning = "an integer division or remainder by zero"
	case windows.STATUS_STACK_BUFFER_OVERRUN, windows.STATUS_HEAP_CORRUPTION:
		meaning = "aborted by a failed assertion, an uncaught exception or corrupted memory"
	case windows.STATUS_ILLEGAL_INSTRUCTION:
		meaning = "an illegal instruction, often from a function that does not return its value"
	case windows.STATUS_DLL_NOT_FOUND:
		meaning = "a DLL that it needs is missing"
	case windows.STATUS_STACK_OVERFLOW:
		meaning, stop = "the stack overflowed", StoppedForMemory
	case windows.STATUS_NO_MEMORY:
		meaning, stop = "out of memory", StoppedForMemory
	}
	return fmt.Sprintf("exception 0x%X (%s)", crash, meaning), stop
}
