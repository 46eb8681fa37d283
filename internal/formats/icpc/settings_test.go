package icpc

import (
	"strings"
	"testing"

	"example.com/simpan/internal/formats/folder"
)

func FuzzSettings(f *testing.F) {
	f.Add("name: {en: A}\ntype: scoring\nvalidation: custom score\nvalidator_flags: float_tolerance 1e-6\nlimits:\n  memory: 5\n")
	f.Add("on_reject: continue\nrange: 0 +inf\naccept_score: &a 3\nreject_score: *a\ngrader_flags: min\n")
	f.Add("timelimit = '1' ; s\n")
	f.Fuzz(func(t *testing.T, text string) {
		var settings settings
		group := defaultGroupSettings()
		for _, into := range []any{&settings, &group} {
			if err := folder.ParseYAML("x.yaml", []byte(text), into, true); err != nil && !strings.HasPrefix(err.Error(), "x.yaml:") {
				t.Error(err)
			}
		}
		style, _ := settings.style()
		if g, err := group.group(style.scored); err == nil && !isFinite(g.AcceptScore) {
			t.Errorf("took %+v", g)
		}
		if rules, err := defaultValidator(strings.Fields(settings.ValidatorFlags)); err == nil && !(rules.Absolute >= 0 && rules.Relative >= 0) {
			t.Errorf("took %+v", rules)
		}
		parseINI([]byte(text))
	})
}
