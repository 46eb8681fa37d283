package lang

import (
	"strings"
	"testing"
)

func TestPrelude(t *testing.T) {
	const all, testlib = "#include <bits/stdc++.h>\n", "#include \"testlib.h\"\n"
	for text, want := range map[string]string{
		"// 주석\r\n/* x */ #include<bits/stdc++.h> // y\r\n#define int long": AllHeaders,
		"#define _CRT_SECURE_NO_WARNINGS\n#include <stdio.h>\n" + all:       AllHeaders,
		testlib + "#include <vector>\n" + all:                               Testlib + " " + AllHeaders,
		all + testlib + all:                                                 AllHeaders + " " + Testlib,
		all + "using namespace std;\n" + testlib:                            AllHeaders,
		"#include <algorithm>\n" + testlib:                                  "",
		"#define int long long\n" + all:                                     "",
		"#pragma GCC optimize(\"O3\")\n" + all:                              "",
		"#include \"mine.h\"\n" + all:                                       "",
		"#ifdef LOCAL\n" + all + "#endif":                                   "",
		"// a comment that goes on \\\n" + all:                              "",
		"namespace a {\n" + all + "}":                                       "",
	} {
		if got := strings.Join(parse("cpp", []byte(text)).Prelude(), " "); got != want {
			t.Errorf("%s gives %q, want %q", text, got, want)
		}
	}
}
