package main

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"time"
)

// usualProgram is of the size and kind that a contest's easier problems get.
const usualProgram = `#include <bits/stdc++.h>
using namespace std;
int main() {
  int n;
  cin >> n;
  vector<long long> a(n);
  map<long long, int> seen;
  for (auto &x : a) cin >> x, seen[x]++;
  sort(a.begin(), a.end());
  cout << a[0] + seen.size() << "\n";
}
`

func buildBenchmarks() []benchmark {
	return []benchmark{{name: "build-changed", baseline: "the same, with no header precompiled", target: 0.5, prepare: prepareBuilds}}
}

// prepareBuilds times a C++ source that has just been changed to its first verdict, on
// one test. The baseline's source begins with a macro, which rules precompiled headers out.
func prepareBuilds(w *workshop) (ours, theirs side, err error) {
	tests, cache := filepath.Join(w.dir, "one-test"), filepath.Join(w.dir, "cache")
	err = errors.Join(os.Mkdir(tests, 0o700),
		os.WriteFile(filepath.Join(tests, "1.in"), []byte("2\n4 3\n"), 0o600), os.WriteFile(filepath.Join(tests, "1.out"), []byte("5\n"), 0o600))
	edits := 0
	judging := func(head string) side {
		return func() error {
			edits++
			source, err := w.write("changed.cpp", func(out *bufio.Writer) { fmt.Fprintf(out, "%s%s// %d\n", head, usualProgram, edits) })
			if err == nil {
				_, err = output("env", "SIMPAN_CACHE="+cache, w.simpan, "judge", tests, source)
			}
			return err
		}
	}
	ours, theirs = judging(""), judging("#define CHANGED\n")
	if err == nil {
		err = ours()
	}
	// GCC's temporary file lasts as long as it works on a header.
	for busy := []string{""}; len(busy) > 0 && err == nil; time.Sleep(time.Second) {
		busy, err = filepath.Glob(filepath.Join(cache, "build-*", "*.s"))
	}
	return ours, theirs, err
}
