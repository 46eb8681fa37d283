package lang

import (
	"fmt"
	"path"
	"slices"
	"strings"
)

const (
	// AllHeaders is GCC's header that includes every other. Apple's compiler has none.
	AllHeaders = "bits/stdc++.h"
	// Testlib is the header that most checkers, validators and generators begin with.
	Testlib = "testlib.h"
)

func standardHeaders() []string { return strings.Fields(string(supportFile("headers.txt"))) }

// AllHeadersStandIn returns a text to use in the place of AllHeaders.
func AllHeadersStandIn() (text []byte) {
	for _, header := range standardHeaders() {
		text = fmt.Appendf(text, "#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", header)
	}
	return append(text, supportFile("builtins.h")...)
}

// Prelude lists those of AllHeaders and Testlib that a C++ source includes before
// anything that could change them, such as a macro or a pragma. To compile them
// ahead, in this order, leaves its meaning as it is. Testlib may have a folder.
func (c *Code) Prelude() (headers []string) {
	if c.language != "cpp" || pattern(`\\\s*\n`).Match(c.text[:c.preludeEnd()]) { // it may carry a comment on
		return nil
	}
	afterStandard := false
	for _, match := range pattern(`#[ \t]*include[ \t]*[<"]([^>"]+)`).FindAllSubmatchIndex(c.bare[:c.preludeEnd()], -1) {
		switch name := string(c.text[match[2]:match[3]]); {
		case slices.Contains(headers, name):
		case name == AllHeaders:
			headers, afterStandard = append(headers, name), false
		case path.Base(name) == Testlib && !afterStandard: // it defines macros around what it includes
			headers = append(headers, name)
		case c.text[match[2]-1] == '<' && isStandard(name):
			afterStandard = !slices.Contains(headers, AllHeaders)
		default:
			return headers
		}
	}
	return headers
}

// preludeEnd is where the source first has more than includes, and lines that only Microsoft's compiler heeds.
func (c *Code) preludeEnd() int {
	return len(pattern(`\A(\s*#[ \t]*(include[ \t]*(<[^>\n]+>|"[^"\n]+")|define[ \t]+_CRT_SECURE_NO_WARNINGS\b.*|pragma[ \t]+warning\b.*))*`).Find(c.bare))
}

func isStandard(header string) bool {
	name, isC := strings.CutSuffix(header, ".h")
	if isC {
		name = "c" + name
	}
	return slices.Contains(standardHeaders(), name)
}

// IsGuardedTestlib reports whether including this testlib.h twice is the same as once, and needs no other file.
func IsGuardedTestlib(text []byte) bool {
	code := parse("cpp", text)
	return pattern(`\A\s*#ifndef _TESTLIB_H_\s+#define _TESTLIB_H_\s`).Match(code.bare) && len(code.Imports()) == 0
}
