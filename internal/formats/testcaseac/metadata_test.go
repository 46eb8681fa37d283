package testcaseac

import (
	"strings"
	"testing"

	"example.com/simpan/internal/formats/folder"
)

func FuzzMetadata(f *testing.F) {
	f.Add("timeLimitMs: 1000\ncodes:\n  correct.c: c99\n")
	f.Fuzz(func(t *testing.T, text string) {
		if err := folder.ParseYAML("x.yaml", []byte(text), new(metadata), true); err != nil && !strings.HasPrefix(err.Error(), "x.yaml:") {
			t.Error(err)
		}
	})
}
