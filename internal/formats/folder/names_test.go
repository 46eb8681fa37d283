package folder

import (
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestTheUsualNamesPairUp(t *testing.T) {
	for _, form := range []string{
		"#.in|#.out", "#.in|#.ans", "#.IN|#.OUT", "#.inp|#.oup", "#.in|#.sol", "#.in|#.ok", "#.in|#.expected",
		"#.in.txt|#.out.txt", "#|#.a", "#.txt|#.ans", "#.dat|#.ans", "sample-#.in|sample-#.out", "sum.in.#|sum.out.#",
		"sum.in#|sum.out#", "sum.i0#|sum.o0#", "I.#|O.#", "input-#.txt|output-#.txt", "input#.txt|output#.txt",
		"input_#.txt|expected_#.txt", "in#.txt|ans#.txt", "in#|out#", "input.#|output.#", "#_input.txt|#_output.txt",
		"test#Input.txt|test#Output.txt", "input#.txt|expected_output#.txt", "input (#).txt|output (#).txt",
		"in/#.txt|out/#.txt", "input/input#.txt|output/output#.txt", "in/#.in|out/#.out", "#/input.txt|#/output.txt",
		"case#/in|case#/out", "in_range#.in|in_range#.out", "out_of_range#.in|out_of_range#.ans", "입력#.txt|출력#.txt",
		"예제 입력 #.txt|예제 출력 #.txt",
	} {
		names := []string{"README.md", "notes.txt", "input_gen.py", "main.cpp", "Makefile"}
		var want []Pair
		for _, n := range []int{1, 2, 10} {
			in, out, _ := strings.Cut(strings.ReplaceAll(form, "#", fmt.Sprint(n)), "|")
			want, names = append(want, Pair{in, out}), append(names, out, in)
		}
		slices.SortFunc(names, Natural)
		if p := pair(names); !slices.Equal(p.tests, want) || p.strays != nil || p.spares != nil {
			t.Errorf("got %q, want %q", p, want)
		}
	}
}

func TestWhatDoesNotPairIsKnown(t *testing.T) {
	got := pair([]string{"1.ans", "1.in", "1.out", "2.in", "3.out", "a/4.in", "b/4.out"})
	want := pairing{[]Pair{{"1.in", "1.ans"}, {"2.in", ""}, {"a/4.in", ""}}, []string{"3.out", "b/4.out"}, []string{"1.out"}}
	if fmt.Sprint(got) != fmt.Sprint(want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestAnAnswerOutranksTheUsersOwnOutput(t *testing.T) {
	for _, form := range []string{
		"input.txt|expected_output.txt|output.txt", "in1.txt|correct_out1.txt|out1.txt", "1.in|1.expected.out|1.out",
		"1/input.txt|1/output_expected.txt|1/output.txt", "1.in|answers/1.txt|1.out", "입력.txt|예상 출력.txt|출력.txt",
	} {
		names := strings.Split(form, "|")
		want := pairing{tests: []Pair{{names[0], names[1]}}, spares: []string{names[2]}}
		if slices.SortFunc(names, Natural); fmt.Sprint(pair(names)) != fmt.Sprint(want) {
			t.Errorf("got %q, want %q", pair(names), want)
		}
	}
}

func TestNaturalOrder(t *testing.T) {
	want := []string{"01.in", "1.in", "2.in", "10.in", "99999999999999999999999.in", "a2/9.in", "a10/1.in", "B1.in", "c1.in"}
	got := slices.Clone(want)
	slices.Reverse(got)
	if slices.SortFunc(got, Natural); !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func FuzzPair(f *testing.F) {
	f.Add("1.in|1.out|1.ans|in/2.txt|out/2.txt|03|03.a|I.1|O.1|.txt|입력.dat")
	f.Fuzz(func(t *testing.T, list string) {
		names := strings.FieldsFunc(list, func(c rune) bool { return c == '|' })
		slices.SortFunc(names, Natural)
		names = slices.Compact(names)
		p := pair(names)
		used := slices.Concat(p.strays, p.spares)
		for _, one := range p.tests {
			used = append(used, one.Input, one.Answer)
		}
		for _, name := range used {
			if name != "" && !slices.Contains(names, name) {
				t.Fatalf("%q is used twice, or was made up: %q", name, p)
			}
			names = slices.DeleteFunc(names, func(other string) bool { return other == name })
		}
	})
}

func FuzzLooksLikeTest(f *testing.F) {
	f.Add("a/2.in.bak")
	f.Fuzz(func(t *testing.T, name string) {
		if data, isData := classify(name); isData && data.role == input && !looksLikeTest(name) && !strings.Contains(strings.ToLower(name), "readme") && !strings.Contains(strings.ToLower(name), "make") {
			t.Errorf("%q is an input, and yet would not be named", name)
		}
	})
}
