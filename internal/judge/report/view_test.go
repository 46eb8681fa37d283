package report

import (
	"strings"
	"testing"
	"time"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/text/msg"
)

func TestAMessageWithoutFlagsTakesTheSameArguments(t *testing.T) {
	for id := range flagless() {
		m := msg.New(id)
		for strings.Contains(m.String(), "%!") && len(m.Args) < 9 {
			m.Args = append(m.Args, "x")
		}
		for _, l := range []msg.Locale{msg.English, msg.Korean} {
			if text := WithoutFlags(msg.About("inner", m.Err())).In(l); strings.Contains(text, "--") || strings.Contains(text, "%!") {
				t.Errorf("%s: %s", id, text)
			}
		}
	}
}

func TestAnExcerptKeepsItsMarkInView(t *testing.T) {
	lines, line := strings.Repeat("7\n", 9000), strings.Repeat("가 ", 9000)
	for _, test := range []struct {
		text         string
		mark         int
		before, want string
		line         int
	}{
		{"1 22 3\r\n", 2, "1 ", "22", 1},
		{"1\n", 2, "1\n", "", 1},
		{"\x1b[2J <b>", 0, "", `\x1b[2J`, 1},
		{lines + "8\n" + lines, len(lines), "7\n7\n7\n7\n7\n", "8", 8996},
		{line + "나 " + line, len(line), "…" + strings.Repeat("가 ", 50), "나", 1},
	} {
		e := NewExcerpt([]byte(test.text), test.mark)
		if e.Before != test.before || *e.Mark != test.want || e.Line != test.line || e.Cut != (len(test.text) > excerptBytes) || strings.Contains(e.After, `\`) {
			t.Errorf("%.20q: %q, %q from line %d, cut %v", test.text, e.Before, *e.Mark, e.Line, e.Cut)
		}
	}
}

func TestThePlotHoldsEveryPoint(t *testing.T) {
	points := []judge.Point{{Size: 0}, {Size: 1000, Time: 20 * time.Millisecond}, {Size: 4000, Time: time.Minute}}
	r := &judge.Report{Times: points}
	r.Limits.CPU = time.Second
	for _, growth := range []*judge.Growth{nil, {Of: msg.Verbatim("n"), Points: points, At: 1e18, Seconds: 1e300}} {
		r.Failure = &judge.Failure{Growth: growth}
		drawn := string(Entry{Report: r}.plot(msg.English))
		if strings.Count(drawn, `r="3.5"`) != len(points) || strings.Contains(drawn, `="-`) || strings.Contains(drawn, "NaN") || strings.Contains(drawn, "estimate") != (growth != nil) {
			t.Error(drawn)
		}
	}
}
