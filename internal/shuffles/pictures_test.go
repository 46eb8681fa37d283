package shuffles

import (
	"encoding/xml"
	"slices"
	"strings"
	"testing"

	"example.com/simpan/internal/shuffles/decklog"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/audit"
	"example.com/simpan/shuffle/mix"
)

type shapes struct {
	Rects []struct {
		X       float64 `xml:"x,attr"`
		Y       float64 `xml:"y,attr"`
		Fill    string  `xml:"fill,attr"`
		Opacity float64 `xml:"opacity,attr"`
	} `xml:"rect"`
	Circles []struct {
		X float64 `xml:"cx,attr"`
		Y float64 `xml:"cy,attr"`
	} `xml:"circle"`
	Texts []string `xml:"text"`
}

func parseShapes(t *testing.T, svg []byte) (s shapes) {
	t.Helper()
	if err := xml.Unmarshal(svg, &s); err != nil || strings.Contains(string(svg), "NaN") {
		t.Fatalf("%v in %.500s", err, svg)
	}
	return s
}

func heatMap(report audit.Report) []byte {
	return Audit{&decklog.Result{Report: report}}.SVG(msg.English)
}

func curve(title string, rows []mix.Row) []byte {
	return (&Mixing{Title: msg.Verbatim(title), rows: rows}).SVG(msg.English)
}

func evenReport(cards int) audit.Report {
	report := audit.Report{Decks: 100 * cards, Cards: cards, Dealt: cards}
	for range cards {
		report.Positions = append(report.Positions, audit.Row{Card: "<&>", Counts: slices.Repeat([]int{100}, cards), Expected: 100})
	}
	return report
}

func TestHeatMapColoursOnlyWhatIsUnfair(t *testing.T) {
	report := evenReport(4)
	even := parseShapes(t, heatMap(report))
	report.Positions[0].Counts[3], report.Positions[2].Counts[0] = 200, 0
	uneven := parseShapes(t, heatMap(report))
	if added := len(uneven.Rects) - len(even.Rects); added != 2 || !slices.Contains(even.Texts, "<&>") {
		t.Fatalf("%d cells coloured, want 2; texts %q", added, even.Texts)
	}
	if often, never := uneven.Rects[1], uneven.Rects[2]; often.Fill == never.Fill || often.X <= never.X || often.Y >= never.Y || often.Opacity != 1 {
		t.Errorf("cells %+v and %+v, want the first at the top right, in another colour", often, never)
	}
}

func TestHeatMapOfALargeDeckStaysSmall(t *testing.T) {
	report := evenReport(audit.MaxCards)
	for _, row := range report.Positions {
		clear(row.Counts)
	}
	if cells := len(parseShapes(t, heatMap(report)).Rects); cells < 10_000 || cells > 11_000 {
		t.Errorf("%d cells, want about 100 by 100", cells)
	}
}

func TestCurveFallsWithTheDistance(t *testing.T) {
	rows := []mix.Row{{Passes: 1, Distance: 1}, {Passes: 2, Distance: 0.5}, {Passes: 3}}
	s := parseShapes(t, curve("title", rows))
	dots := s.Circles
	if len(dots) != 3 || dots[0].X >= dots[1].X || dots[0].Y >= dots[1].Y || dots[0].Y+dots[2].Y != 2*dots[1].Y {
		t.Errorf("dots at %v, want three that fall evenly", dots)
	}
	if !slices.Contains(s.Texts, "total variation is at least this") {
		t.Errorf("texts %q do not call it a bound", s.Texts)
	}
	parseShapes(t, curve("one row", rows[:1]))
}
