package phrase

import (
	"slices"
	"testing"

	"example.com/simpan/internal/infer/formula"
)

func TestEverySlotIsDefined(t *testing.T) {
	var check func(*pattern)
	check = func(p *pattern) {
		builtIn := slices.Contains([]string{"<n>", "<digits>", "<name>", "<value>", "<quoted>", "<shown>", "<bare>", "<ordinal>", "<chain>", "<word>", "<end>"}, p.text)
		if p.kind == slot && !builtIn && loaded().named[p.text] == nil {
			t.Errorf("nothing defines %s", p.text)
		}
		for _, part := range p.parts {
			check(part)
		}
	}
	for _, p := range loaded().named {
		check(p)
	}
	for _, rules := range loaded().rules {
		for _, r := range rules {
			check(r.pattern)
		}
	}
}

func TestLanguagesShareMeanings(t *testing.T) {
	for _, text := range []string{"does not exceed $10^5$", "$10^5$보다 작거나 같은", "$10^5$ 이하이다", "최대 100,000개"} {
		m := Whole(Input, formula.Split(text))
		if !m.Is("at-most") {
			t.Fatalf("%s: %+v", text, m)
		}
		if v, _ := m.Numbers[0].Constant(); v != 1e5 {
			t.Errorf("%s: %v", text, v)
		}
	}
}
