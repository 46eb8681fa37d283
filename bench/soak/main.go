// Soak plays many right interactive games at once on a machine that it keeps
// busy, and counts the IDLE verdicts. From the repository's root:
//
//	go run ./bench/soak [-games N] [-jobs N] [-load N]
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"time"
)

// A pairing is a right player, the problem that it plays, and its share of the games.
type pairing struct {
	problem, player string
	percent         int
}

// In plates the interactor is built in. In the other problem it is a program too.
var pairings = []pairing{
	{"plates", "examples/plates/accepted/mirror.cpp", 60},
	{"plates", "examples/plates/accepted/mirror.py", 10},
	{"", "bench/soak/players/echo.c", 15},
	{"", "bench/soak/players/go/echo.go", 10},
	{"", "bench/soak/players/Echo.java", 5},
}

func main() {
	log.SetFlags(0)
	games := flag.Int("games", 10000, "how many games to play")
	jobs := flag.Int("jobs", 64, "how many to play at once")
	load := flag.Int("load", runtime.NumCPU(), "how many threads to keep busy meanwhile")
	flag.Parse()
	if err := soak(*games, *jobs, *load); err != nil {
		log.Fatal("soak: ", err)
	}
}

func soak(games, jobs, load int) error {
	dir, err := os.MkdirTemp("", "simpan-soak-")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	simpan := filepath.Join(dir, "simpan.exe")
	if said, err := exec.Command("go", "build", "-o", simpan, "./cmd/simpan").CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, said)
	}
	for range load {
		go spin()
	}
	played, idle := 0, 0
	for _, p := range pairings {
		began, wanted := time.Now(), games*p.percent/100
		// A verdict ends a run, so the next takes up the games that are left.
		for seed, left := 1, wanted; left > 0; seed++ {
			got, err := p.play(simpan, dir, left, jobs, seed)
			if err != nil {
				return fmt.Errorf("%s: %w", p.player, err)
			}
			left, played = left-got.Cases, played+got.Cases
			if got.Verdict == "IDLE" {
				idle++
			}
		}
		fmt.Printf("%-38s %5d games in %v\n", p.player, wanted, time.Since(began).Round(time.Second))
	}
	fmt.Printf("%d IDLE in %d games\n", idle, played)
	if idle > 0 {
		return errors.New("a right program was called idle")
	}
	return nil
}

// spin keeps a processor busy until the command ends.
func spin() {
	for {
		runtime.Gosched()
	}
}

type report struct {
	Verdict string `json:"verdict"`
	Cases   int    `json:"cases"`
}

func (p pairing) play(simpan, dir string, games, jobs, seed int) (got report, err error) {
	args := []string{"judge", p.problem, p.player, "--cases", strconv.Itoa(games), "--seed", strconv.Itoa(seed), "--deadline", "1h"}
	if p.problem == "" {
		folder, err := writeTests(dir, games)
		if err != nil {
			return got, err
		}
		args = []string{"judge", folder, p.player, "--interactor", "bench/soak/players/interactor.c"}
	}
	// The limit is long, so that no game is cut short and played again alone.
	command := exec.Command(simpan, append(args, "--json", "--time-limit", "1m", "--jobs", strconv.Itoa(jobs))...)
	command.Stderr = os.Stderr
	printed, err := command.Output()
	if json.Unmarshal(printed, &got) != nil || got.Cases == 0 || got.Verdict != "AC" && got.Verdict != "IDLE" {
		return got, errors.Join(err, fmt.Errorf("the report begins %.2000s", printed))
	}
	return got, nil
}

// writeTests makes a folder of tests, each of which holds the number that its game starts from.
func writeTests(parent string, count int) (string, error) {
	dir, err := os.MkdirTemp(parent, "")
	for i := 1; i <= count && err == nil; i++ {
		name := filepath.Join(dir, strconv.Itoa(i))
		err = errors.Join(os.WriteFile(name+".in", fmt.Appendln(nil, i), 0o600), os.WriteFile(name+".out", []byte("0\n"), 0o600))
	}
	return dir, err
}
