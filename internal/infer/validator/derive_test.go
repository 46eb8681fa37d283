package validator_test

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"example.com/simpan/internal/infer"
	"example.com/simpan/internal/infer/validator"
	"example.com/simpan/internal/shape"
	"example.com/simpan/internal/text/scan"
)

// example is a file of testdata/validators.txtar: a validator, and then lines that say what it gives.
type example struct {
	name, source string
	want         map[string][]string
}

func examples(t testing.TB) (all []example) {
	t.Helper()
	archive, err := txtar.ParseFile("testdata/validators.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, file := range archive.Files {
		e := example{name: file.Name, want: map[string][]string{}}
		for line := range strings.Lines(string(file.Data)) {
			if key, value, found := strings.Cut(strings.TrimSpace(line), ": "); found && strings.HasPrefix(key, "@") {
				e.want[key] = append(e.want[key], value)
			} else {
				e.source += line
			}
		}
		if !strings.Contains(e.source, "main(") {
			e.source = inMain(e.source)
		}
		all = append(all, e)
	}
	return all
}

func inMain(body string) string {
	return "#include \"testlib.h\"\nusing namespace std;\nint main(int argc, char* argv[]) {\nregisterValidation(argc, argv);\n" + body + "inf.readEof();\n}\n"
}

func TestValidatorsGiveTheirShapes(t *testing.T) {
	for _, e := range examples(t) {
		t.Run(e.name, func(t *testing.T) {
			var samples []infer.Sample
			for _, sample := range e.want["@sample"] {
				samples = append(samples, infer.Sample{Input: strings.ReplaceAll(sample, " / ", "\n") + "\n"})
			}
			reading, err := validator.Derive(e.source, "v.cpp", samples)
			if err != nil {
				t.Fatal(err)
			}
			legal, err := shape.Parse(reading.Shape, "shape")
			if err != nil {
				t.Fatal(err)
			}
			if got := strings.NewReplacer("; where", " where", "; }", " }").Replace(legal.String()); got != strings.Join(e.want["@shape"], " ") {
				t.Errorf("got\n@shape: %s", got)
			}
			if !slices.Equal(reading.Guessed, e.want["@guessed"]) || !slices.Equal(reading.Unread, e.want["@unread"]) {
				t.Errorf("guessed %q, and left %q unread", reading.Guessed, reading.Unread)
			}
			input, err := legal.Sized(1, 30)
			if err == nil {
				_, err = legal.Read(scan.Bytes(input.Text, "input"))
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
}

func TestACommentQuotesWhereEachBoundCameFrom(t *testing.T) {
	reading, err := validator.Derive(inMain(`
		int n = inf.readInt(1, 200000, "n"); inf.readEoln();
		string s = inf.readToken("[a-z]+",
		                         "word"); inf.readEoln();
		ensuref(n >= 2, "too few");`), "v.cpp", nil)
	want := `n: 2..2e5           # inf.readInt(1, 200000, "n"); ensuref(n >= 2, "too few")
word: [a-z]{1..10}  # guessed: inf.readToken("[a-z]+", "word")
`
	if err != nil || reading.Shape != want {
		t.Errorf("got %v, %v", reading, err)
	}
}

func TestAValidatorIsReadHoweverItWasSaved(t *testing.T) {
	clean := "#define MOST \\\n 9\n" + inMain("// 개수\ninf.readInt(1, MOST, \"n\"); inf.readEoln();\n")
	want, err := validator.Derive(clean, "v.cpp", nil)
	if err != nil || !strings.HasPrefix(want.Shape, "n: 1..9") {
		t.Fatal(want, err)
	}
	for _, pair := range [][2]string{{"\n", "\r\n"}, {"\n", "\r"}, {" ", "\u00a0"}, {" ", "\t"}} {
		got, err := validator.Derive(strings.ReplaceAll(clean, pair[0], pair[1])+"\x1a", "v.cpp", nil)
		if err != nil || got.Shape != want.Shape {
			t.Errorf("with %q: got %v, %v", pair[1], got, err)
		}
	}
}

func TestAFailureSaysHowFarItGot(t *testing.T) {
	const start = "int n = inf.readInt(1, 9, \"n\"); inf.readEoln();\n"
	for _, c := range []struct{ rest, sample, want string }{
		{"", "10\n", `the best draft does not accept sample 1: sample:1:1: found 10, expected n (1 to 9)`},
		{"for (int i = 1; i < n; i *= 2) { inf.readInt(1, 2); inf.readEoln(); }", "", `v.cpp:6: followed the validator as far as for (int i = 1; i < n; i *= 2), but cannot tell how often`},
		{"char c = inf.readChar();", "", `v.cpp:6: followed the validator as far as inf.readChar(), but cannot tell what this reads`},
		{"inf.readInt(1, 2); while (n--) { inf.readInt(1, 2); inf.readEoln(); }", "", `but no shape has lines such as these`},
	} {
		var samples []infer.Sample
		if c.sample != "" {
			samples = []infer.Sample{{Input: c.sample}}
		}
		_, err := validator.Derive(inMain(start+c.rest), "v.cpp", samples)
		failure, ok := errors.AsType[*infer.SampleError](err)
		if !ok || !strings.Contains(err.Error(), c.want) || !strings.HasPrefix(failure.Draft.Shape, "n: 1..9") {
			t.Errorf("%s: got %v", c.rest, err)
		}
	}
}

func TestWhatIsNoValidatorIsRefused(t *testing.T) {
	doubling := bytes.NewBufferString("void f0() {}\n")
	for i := range 40 {
		fmt.Fprintf(doubling, "void f%d() { f%d(); f%[2]d(); }\n", i+1, i)
	}
	for source, want := range map[string]string{
		"n = int(input())\nassert n > 0\n":                      "v is not the C\\+\\+ source of a testlib validator",
		`int main() { int n; scanf("%d", &n); }`:                "v is not the C\\+\\+ source",
		strings.Repeat(" ", validator.MaxBytes+1):               "v is past the limit of 256 KB",
		inMain(strings.Repeat("(", 100000)):                     "v is not the C\\+\\+ source",
		doubling.String() + inMain("inf.readInt(1, 2); f40();"): "past the limit of \\d+ steps",
	} {
		if _, err := validator.Derive(source, "v", nil); err == nil || !regexp.MustCompile(want).MatchString(err.Error()) {
			t.Errorf("%.40q: got %v", source, err)
		}
	}
}

func FuzzDerive(f *testing.F) {
	for _, e := range examples(f) {
		f.Add(e.source)
	}
	f.Fuzz(func(t *testing.T, source string) {
		reading, err := validator.Derive(source, "v.cpp", nil)
		if err != nil {
			return
		}
		if _, err := shape.Parse(reading.Shape, "shape"); err != nil {
			t.Fatalf("%v in\n%s", err, reading.Shape)
		}
	})
}
