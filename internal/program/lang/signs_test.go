package lang

import "testing"

func TestMissingHeader(t *testing.T) {
	for output, want := range map[string]string{
		"a.cpp:1:10: fatal error: testlib.h: No such file or directory\n    1 | #include": "testlib.h",
		"a.cpp:1:10: fatal error: ../lib/testlib.h: No such file or directory":            "testlib.h",
		"a.cpp:1:10: fatal error: 'testlib.h' file not found":                             "testlib.h",
		"a.cpp:1:10: fatal error: 'bits/stdc++.h' file not found":                         "stdc++.h",
		"ld: cannot find -lx: No such file or directory\ncollect2: error: ld returned 1":  "",
	} {
		if got := MissingHeader(output); got != want {
			t.Errorf("%q gives %q, want %q", output, got, want)
		}
	}
}

func TestUncaught(t *testing.T) {
	for stderr, want := range map[string]bool{
		"Traceback (most recent call last):\n": true, `Exception in thread "main"`: true, "panic: x\n\ngoroutine 1": true,
		"Error\n\nNode.js v20": true, "wrong answer: an Exception in line 2": false, "": false,
	} {
		if Uncaught([]byte(stderr)) != want {
			t.Errorf("%q: want %v", stderr, want)
		}
	}
}

func TestSpeedRank(t *testing.T) {
	if SpeedRank("a/b.cpp") != 0 || SpeedRank("b.java") >= SpeedRank("b.py") || SpeedRank("b.txt") != -1 {
		t.Error("the order is wrong")
	}
}
