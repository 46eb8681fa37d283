package icpc_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/simpan/internal/games"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/scan"
)

// validateAll runs a validator on each of a list of inputs, in one Python.
const validateAll = `
import io, json, sys
validator = compile(open(sys.argv[1]).read(), sys.argv[1], "exec")
for text in json.load(sys.stdin):
    sys.stdin = io.TextIOWrapper(io.BytesIO(text.encode()))
    try:
        exec(validator, {})
    except SystemExit as end:
        print(end.code)
`

// damage makes one small change, after which an input may or may not be legal.
func damage(random *rand.Rand, input string, limits []int) string {
	words := regexp.MustCompile(`\S+`).FindAllStringIndex(input, -1)
	word, at := words[random.IntN(len(words))], random.IntN(len(input))
	lines := slices.Collect(strings.Lines(input))
	line := random.IntN(len(lines))
	switch random.IntN(7) {
	case 0:
		return input[:at] + input[at+1:]
	case 1:
		extras := []string{" ", "\n", "\r", "\t", "0", "-", "+", "1", " 1", "R", "r", "１", "99999999999999999999"}
		at = random.IntN(len(input) + 1)
		return input[:at] + extras[random.IntN(len(extras))] + input[at:]
	case 2:
		return strings.Join(slices.Insert(lines, line, lines[line]), "")
	case 3:
		return strings.Join(slices.Delete(lines, line, line+1), "")
	case 4:
		n, _ := strconv.Atoi(input[word[0]:word[1]])
		limits = []int{n}
	}
	return fmt.Sprint(input[:word[0]], limits[random.IntN(len(limits))]+random.IntN(3)-1, input[word[1]:])
}

// sized makes an input that is legal but for its counts.
func sized(game string, n int) []string {
	ones := func(count int) string { return fmt.Sprintf("%d\n1%s\n", count, strings.Repeat(" 1", max(count-1, 0))) }
	switch game {
	case "overhand":
		return []string{strings.Repeat("1 1\n", n), ones(n)[len(fmt.Sprintln(n)):], fmt.Sprintln(n, n)}
	case "tournament":
		return []string{"1\n" + ones(n), fmt.Sprintln(n) + strings.Repeat(ones(4), n)}
	case "plates":
		return []string{fmt.Sprintf("%d here\n%s\n", n, strings.Repeat("R", n))}
	}
	return []string{ones(n)}
}

func TestInputValidatorsAgreeWithGo(t *testing.T) {
	if testing.Short() {
		t.Skip("it validates thousands of inputs")
	}
	python := testenv.Need(t, "python3")
	for _, g := range games.All() {
		t.Run(g.Name, func(t *testing.T) {
			t.Parallel()
			dir, random := exported(t, g.Name), problem.NewRandom(1)
			var inputs []string
			for name, text := range contents(t, os.DirFS(dir)) {
				if strings.HasSuffix(name, ".in") {
					inputs = append(inputs, text)
				}
			}
			tests, limits := len(inputs), []int{1, 3}
			for _, limit := range g.Contest().Export.Values {
				limits = append(limits, limit)
				for _, n := range []int{limit - 1, limit, limit + 1, limit + 4} {
					inputs = append(inputs, sized(g.Name, n)...)
				}
			}
			slices.Sort(limits)
			for range 1500 {
				inputs = append(inputs, damage(random, string(g.Contest().Random(random, 1+random.IntN(8))), limits))
			}

			list, _ := json.Marshal(inputs)
			command := exec.Command(python, "-c", validateAll, filepath.Join(dir, "input_validators", "validate.py"))
			command.Stdin = bytes.NewReader(list)
			output, err := command.Output()
			statuses := strings.Fields(string(output))
			if err != nil || len(statuses) != len(inputs) {
				t.Fatalf("%v, after %d of %d inputs", err, len(statuses), len(inputs))
			}

			legal, err := shape.Parse(g.Contest().Shape, g.Name)
			must(t, err)
			count := map[string]int{}
			for i, input := range inputs {
				start := input
				if i < tests {
					start, _, _ = strings.Cut(input, "opponent") // the interactor's own line
				}
				want := "43"
				if exact, err := legal.Read(scan.New(strings.NewReader(start), "input")); err == nil && string(exact) == start {
					want = "42"
				}
				if count[want]++; statuses[i] != want || i < tests && want != "42" {
					t.Fatalf("Python says %s and Go %s of %.200q", statuses[i], want, input)
				}
			}
			if count["42"] < tests+20 || count["43"] < 500 {
				t.Errorf("too one-sided a comparison: %v", count)
			}
		})
	}
}
