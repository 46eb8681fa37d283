package companion_test

import (
	"errors"
	"testing"
	"time"

	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"

	"example.com/simpan/internal/formats/companion"
	"example.com/simpan/internal/testenv"
)

const posted = `{"name": "가위", "timeLimit": 1500, "memoryLimit": 64, "testType": "single",
 "tests": [{"input": "1 2", "output": "3\n"}, {"input": "", "output": ""}, {"input": "4\n", "output": " "}],
 "input": {"type": "regex", "pattern": ".*"}, "output": {"type": "file", "fileName": "out.txt"}, "batch": {"id": "x", "size": 2}}`

func TestAnySavingGivesTheSameProblem(t *testing.T) {
	cp949, _ := korean.EUCKR.NewEncoder().String(posted)
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(posted)
	for _, saved := range []string{posted, "\ufeff" + posted + "\r\n\x1a", cp949, utf16} {
		p, err := companion.Parse("p.json", []byte(saved))
		if err != nil {
			t.Fatal(err)
		}
		if p.Name != "가위" || p.Limits.CPU != 1500*time.Millisecond || p.Limits.Memory != 64<<20 || p.Input.File() != "" || p.Output.File() != "out.txt" || p.Batch.Size != 2 {
			t.Errorf("got %+v", p)
		}
		s := p.Samples()
		if len(s) != 2 || string(s[0].Input.Data) != "1 2\n" || string(s[0].Answer.Data) != "3\n" || s[1].Answer != nil {
			t.Errorf("got %+v", s)
		}
	}
}

func TestWhatIsNoProblemIsRefusedByName(t *testing.T) {
	for saved, words := range map[string]string{
		``:                                   "p.json:1:1: this is not whole JSON",
		"{\n\"tests\": [":                    "p.json:2:10: this is not whole JSON",
		`{"tests": [{"input": 5}]}`:          "input has the wrong kind",
		`{"timeLimit": "1s"}`:                "timeLimit has the wrong kind",
		`{"timeLimit": -1}`:                  "p.json: timeLimit is -1",
		`{"tests": [], "memoryLimit": 1e30}`: "p.json: memoryLimit is",
		`{"tests": [], "input": {"type": "file", "fileName": "../x"}}`: `p.json: fileName is "../x"`,
	} {
		_, err := companion.Parse("p.json", []byte(saved))
		testenv.WantError(t, err, words)
	}
	for _, saved := range []string{`{"title": "x"}`, `[]`, `null`, `7`} {
		if _, err := companion.Parse("p.json", []byte(saved)); !errors.As(err, new(*companion.ForeignError)) {
			t.Errorf("%s: got %v", saved, err)
		}
	}
}

func FuzzParse(f *testing.F) {
	f.Add([]byte(posted))
	f.Fuzz(func(t *testing.T, saved []byte) {
		p, err := companion.Parse("p.json", saved)
		if err != nil {
			testenv.WantError(t, err, "p.json:")
			return
		}
		for _, sample := range p.Samples() {
			if input := sample.Input.Data; len(input) > 0 && input[len(input)-1] != '\n' {
				t.Errorf("%q has no last line feed", input)
			}
		}
	})
}
