package main

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"strconv"
)

func stressBenchmarks() []benchmark {
	return []benchmark{
		againstFreshStarts("python", "bench/sum/sum.py", 4, func(_ *workshop, source string) ([]string, error) {
			python, err := output("python3", "-c", "import sys; print(sys.executable, end='')") // past any launcher
			return []string{python, "-S", source}, err
		}),
		againstFreshStarts("java", "bench/sum/Sum.java", 5, func(w *workshop, source string) ([]string, error) {
			_, err := output("javac", "-d", w.dir, source)
			return []string{"java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-cp", w.dir, "Sum"}, err
		}),
		againstFreshStarts("javascript", "bench/sum/sum.js", 5, func(_ *workshop, source string) ([]string, error) {
			return []string{"node", source}, nil
		}),
		againstFreshStarts("cpp", "bench/sum/sum.cpp", 1.5, func(w *workshop, source string) ([]string, error) {
			program := filepath.Join(w.dir, "sum.exe")
			_, err := output("c++", "-O2", "-o", program, source)
			return []string{program}, err
		}),
	}
}

// againstFreshStarts pits a whole hunt, with source as both the program and the
// reference, against only starting the command that build returns twice a case.
func againstFreshStarts(language, source string, target float64, build func(w *workshop, source string) ([]string, error)) benchmark {
	const cases, jobs, scale = 2000, 2, 20
	prepare := func(w *workshop) (side, side, error) {
		argv, err := build(w, source)
		hunt := func() error {
			printed, err := output(w.simpan, "stress", source, "--against", source, "--input", "n: 1..20; a[n]: 1..1e9",
				"--seed=1", "--cases", strconv.Itoa(cases), "--jobs", strconv.Itoa(jobs), "--deadline=1h", "--json")
			var report struct{ Cases int }
			if err == nil && (json.Unmarshal([]byte(printed), &report) != nil || report.Cases != cases) {
				return fmt.Errorf("the hunt did not run %d cases: %s", cases, printed)
			}
			return err
		}
		return hunt, starting(argv, "3\n1 2 3\n", 2*cases/scale, jobs), err
	}
	return benchmark{name: "stress-" + language, baseline: "two workers starting both programs, 2000 times", target: target, rate: true, scale: scale, prepare: prepare}
}
