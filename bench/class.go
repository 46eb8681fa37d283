package main

import (
	"bufio"
	"fmt"
	"os"
	"slices"
)

// bruteSum is as slow as a brute force is: its time grows with the square of n.
const bruteSum = `n = int(input())
a = list(map(int, input().split()))
print(max(sum(a[:i]) for i in range(n + 1)))
`

func classBenchmarks() []benchmark {
	quick, _ := os.ReadFile("bench/sum/sum.py") // without it, the reference prints nothing and the hunt fails
	return []benchmark{
		oneByOne("class-quick", string(quick), "n: 1..1000; a[n]: 1..1e9"),
		oneByOne("class-brute", bruteSum, "n: 1..3000; a[n]: 1..1e9"),
	}
}

// oneByOne pits a class of right programs, each with a constant of its own to
// steer the hunt, against a command for each. The baseline judges a tenth of them.
func oneByOne(name, reference, shape string) benchmark {
	const students, scale = 30, 10
	prepare := func(w *workshop) (side, side, error) {
		against, err := w.write(name+".py", func(b *bufio.Writer) { fmt.Fprint(b, reference) })
		programs := make([]string, students)
		for i := 0; i < students && err == nil; i++ {
			programs[i], err = w.write(fmt.Sprintf("student%d.py", i), func(b *bufio.Writer) {
				fmt.Fprintf(b, "room = %d\ninput()\nprint(sum(map(int, input().split()[:room])))\n", 5000+i)
			})
		}
		stress := func(programs ...string) side {
			return running(slices.Concat([]string{w.simpan, "stress", "--against", against, "--input", shape, "--seed=1", "--cases=500"}, programs)...)
		}
		alone := func() error {
			for _, program := range programs[:students/scale] {
				if err := stress(program)(); err != nil {
					return err
				}
			}
			return nil
		}
		return stress(programs...), alone, err
	}
	return benchmark{name: name, baseline: "thirty commands, one for each program", rate: true, scale: scale, prepare: prepare}
}
