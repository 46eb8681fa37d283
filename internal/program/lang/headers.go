package lang

import (
	_ "embed"
	"fmt"
	"strings"
)

// AllHeaders is GCC's header that includes every other. Apple's compiler has none.
const AllHeaders = "bits/stdc++.h"

//go:embed headers.txt
var standardHeaders string

// AllHeadersStandIn returns a text to use in the place of AllHeaders.
func AllHeadersStandIn() []byte {
	var text []byte
	for header := range strings.FieldsSeq(standardHeaders) {
		text = fmt.Appendf(text, "#if __has_include(<%s>)\n#include <%[1]s>\n#endif\n", header)
	}
	return text
}
