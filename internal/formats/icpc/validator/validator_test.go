package validator_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"example.com/simpan/internal/formats/icpc/validator"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/testenv"
	"example.com/simpan/internal/text/scan"
)

// driver runs each validator on its inputs, all in one process.
const driver = `
import base64, json, sys
faults = []
for trial in json.load(sys.stdin):
    names = {"__name__": "validator"}
    exec(trial["Source"], names)
    faults.append([names["fault_in"](base64.b64decode(data or "")) for data in trial["Inputs"]])
json.dump(faults, sys.stdout)
`

// These have what the documented shapes leave out.
var moreShapes = []string{
	"a[3]: -9..9; q: 1..3; repeat q { x: min(a)..max(a) + sum(a) % 3 where x / -2 != 1 }",
	"x: -3..3, y: -3..3 where x ^ y < 5 or not x % y == 1 and abs(x) > 1",
	"x: 2^62..2^63-1, y: 0..2 where x * y > 0 or y == 0",
	"n: 0..3; a[n]: 0..3; b[n]: 0..3 where a <= b; k: 0..3 where a != k",
	"n: 1..4; p[n]: 1..n; i: 1..5 where p[i] > 1; where p[p] >= 1",
	"t: 1..3; repeat t { n: 0..2; repeat n as i { w: [ab]{1..i} | 1..3 } where sorted(w) } where sum(n) != 2",
	"x: -0.50..0.50, y: 0..1 where x < y",
	`d: -20..20, m: 1..12 like "01/02"`,
	`s: ("a" | "ab" | [bc]{0..2}){1..4} "!"{0..1} where count(s, "ab") < 2`,
	`repeat 0..3 { either { "a", k[0..2]: 1..2 } or { "b"; ""; w: [a ]{1..3} } } until "end"`,
	"n: 1..3; repeat n { row: [01]{n} } where symmetric(row)",
	"x: -5..2000 where prime(x); y: 1e18..2e18 where prime(y)",
}

func damage(random *rand.Rand, input []byte) []byte {
	tokens := regexp.MustCompile(`-?\d+|\pL|\n|.`).FindAll(input, -1)
	if len(tokens) == 0 {
		return []byte("\n")
	}
	at, other := random.IntN(len(tokens)), random.IntN(len(tokens))
	n, err := strconv.Atoi(string(tokens[at]))
	switch kind := random.IntN(10); {
	case kind < 4 && err == nil:
		tokens[at] = strconv.AppendInt(nil, int64(n+[]int{-1, 1, -2, 2}[kind]), 10)
	case kind < 5:
		tokens[at] = tokens[other]
	case kind < 7:
		tokens[at], tokens[other] = tokens[other], tokens[at]
	case kind == 7:
		tokens = slices.Delete(tokens, at, min(len(tokens), at+1+random.IntN(2)))
	default:
		junk := []string{" ", "\n", "\r", "0", "-", "+", ".", "\xff", " 1", "1\n", ","}
		tokens = slices.Insert(tokens, at+random.IntN(2), []byte(junk[random.IntN(len(junk))]))
	}
	return bytes.Join(tokens, nil)
}

func TestItAcceptsExactlyWhatTheShapeDoes(t *testing.T) {
	type trial struct {
		Source string
		Inputs [][]byte
		shape  *shape.Shape
	}
	var trials []trial
	random := rand.New(rand.NewPCG(1, 2))
	for _, source := range slices.Concat(testenv.DocumentedShapes(t), moreShapes) {
		legal, err := shape.Parse(source, source)
		if err != nil {
			t.Fatal(err)
		}
		python, err := validator.Python(legal.Tree)
		if err != nil {
			t.Fatal(source, err)
		}
		one := trial{string(python), [][]byte{{}}, legal}
		for seed := range 25 {
			input, err := legal.Generate(uint64(seed), 1+seed%5)
			if err != nil {
				t.Fatal(err)
			}
			one.Inputs = append(one.Inputs, input.Text)
			for range 12 {
				one.Inputs = append(one.Inputs, damage(random, input.Text))
			}
		}
		trials = append(trials, one)
	}
	asked, _ := json.Marshal(trials)
	var stderr bytes.Buffer
	command := exec.Command(testenv.Need(t, "python3"), "-c", driver)
	command.Stdin, command.Stderr = bytes.NewReader(asked), &stderr
	answer, err := command.Output()
	var faults [][]string
	if err != nil || json.Unmarshal(answer, &faults) != nil {
		t.Fatal(err, stderr.String())
	}
	counts := map[bool]int{}
	for i, trial := range trials {
		for j, input := range trial.Inputs {
			exact, err := trial.shape.Read(scan.Bytes(input, "input"))
			isLegal := err == nil && bytes.Equal(exact, input)
			counts[isLegal]++
			if isLegal != (faults[i][j] == "") {
				t.Errorf("%s\non %q: the shape says %v, and Python %q", trial.shape.Name, input, err, faults[i][j])
				break
			}
		}
	}
	t.Logf("%d shapes, %d legal inputs and %d illegal ones", len(trials), counts[true], counts[false])
	if min(counts[true], counts[false]) < 5000 {
		t.Error("too few of one kind:", counts)
	}
}
