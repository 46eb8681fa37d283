// Bench runs each of simpan's benchmarks in turn with its baseline and prints
// the ratios. From the repository's root:
//
//	go run ./bench [-rounds N] [-time D] [NAME-PREFIX...]
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"
	"time"
)

// A benchmark compares simpan with a baseline that does the same job.
type benchmark struct {
	name     string
	baseline string
	// target bounds simpan's time over the baseline's from above. With rate
	// set, it bounds the baseline's time over simpan's from below. 0 is none.
	target float64
	rate   bool
	// scale, if set, says that the baseline does only that fraction of the job: 20 for a twentieth.
	scale int
	// prepare builds and writes whatever the two sides need, untimed.
	prepare func(w *workshop) (ours, theirs side, err error)
}

// A side does the job once.
type side func() error

func benchmarks() []benchmark {
	return slices.Concat(
		solveBenchmarks(),
		shuffleBenchmarks(),
		judgeBenchmarks(),
		stressBenchmarks(),
		classBenchmarks(),
		buildBenchmarks(),
	)
}

func main() {
	log.SetFlags(0)
	rounds := flag.Int("rounds", 7, "how many times each side runs, at least")
	leastTime := flag.Duration("time", 10*time.Second, "how long each benchmark runs, at least")
	flag.Parse()
	if err := run(flag.Args(), max(*rounds, 1), *leastTime); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(prefixes []string, rounds int, leastTime time.Duration) error {
	chosen := slices.DeleteFunc(benchmarks(), func(b benchmark) bool {
		return len(prefixes) > 0 && !slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(b.name, p) })
	})
	if len(chosen) == 0 {
		return fmt.Errorf("no benchmark's name begins with %q", prefixes)
	}
	w, err := newWorkshop()
	if err != nil {
		return err
	}
	defer os.RemoveAll(w.dir)

	const row = "%-22s %9v %9v %6s  %-18s %s\n"
	fmt.Printf(row, "benchmark", "simpan", "baseline", "ratio", "target", "baseline is")
	for _, b := range chosen {
		ours, theirs, err := measure(w, b, rounds, leastTime)
		if err != nil {
			return fmt.Errorf("%s: %w", b.name, err)
		}
		ratio, target := b.compare(ours, theirs)
		fmt.Printf(row, b.name, rounded(ours), rounded(theirs), ratio, target, b.baseline)
	}
	return nil
}

// measure alternates the two sides, so that a busy machine slows both, and
// returns their median times. The first round only warms caches.
func measure(w *workshop, b benchmark, rounds int, leastTime time.Duration) (ours, theirs time.Duration, err error) {
	var sides [2]side
	if sides[0], sides[1], err = b.prepare(w); err != nil {
		return 0, 0, err
	}
	var times [2][]time.Duration
	for began := time.Now(); len(times[0]) <= rounds || time.Since(began) < leastTime; {
		for i, do := range sides {
			start := time.Now()
			if err := do(); err != nil {
				return 0, 0, err
			}
			times[i] = append(times[i], time.Since(start))
		}
	}
	return median(times[0][1:]), median(times[1][1:]) * time.Duration(max(b.scale, 1)), nil
}

func rounded(d time.Duration) time.Duration {
	if d < 10*time.Millisecond {
		return d.Round(10 * time.Microsecond)
	}
	return d.Round(time.Millisecond)
}

func median(times []time.Duration) time.Duration {
	slices.Sort(times)
	return times[len(times)/2]
}

func (b benchmark) compare(ours, theirs time.Duration) (ratio, target string) {
	value, bound := ours.Seconds()/theirs.Seconds(), "time <="
	met := value <= b.target
	if b.rate {
		value, bound = 1/value, "rate >="
		met = value >= b.target
	}
	if b.target > 0 {
		target = fmt.Sprintf("%s %g", bound, b.target)
		if !met {
			target += " MISS"
		}
	}
	return fmt.Sprintf("%.2f", value), target
}
