package shuffles

import (
	"fmt"
	"math"
	"strings"

	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/mix"
)

// mixed is the distance at which a deck is by custom called mixed.
const mixed = 0.25

// A Mixing is the report on how far from mixed a deck is after each pass.
type Mixing struct {
	Model  string
	Cards  int
	Title  msg.Message
	Seed   *uint64 // of a simulation
	Period int     // of a perfect shuffle

	rows []mix.Row
}

// Add takes the next row, and reports whether it ends a table whose length was left open.
func (m *Mixing) Add(row mix.Row) (enough bool) {
	const longest = 300
	m.rows = append(m.rows, row)
	switch {
	case m.Period > 0:
		return row.Passes == m.Period
	case row.Exact:
		return row.Distance < 0.02
	default:
		return row.Distance <= mixed || row.Passes == longest
	}
}

// summary also returns the passes needed to come within mixed, or 0 if it never does.
func (m *Mixing) summary() (summary msg.Message, atLeast int) {
	if m.Period > 0 {
		return msg.New("mix:never", m.Period), 0
	}
	// The true distance never grows, so the last row that is too far rules out all before it.
	atLeast = 1
	for _, row := range m.rows {
		if row.Distance > mixed {
			atLeast = row.Passes + 1
		}
	}
	switch {
	case atLeast > len(m.rows):
		return msg.New("mix:cut-short", len(m.rows), mixed), atLeast
	case m.rows[0].Exact:
		return msg.New("mix:exactly", atLeast, mixed), atLeast
	default:
		return msg.New("mix:lower-bound", atLeast, mixed), atLeast
	}
}

// MixingJSON is a [Mixing] in words.
type MixingJSON struct {
	Model   string   `json:"model"`
	Cards   int      `json:"cards"`
	Title   string   `json:"title"`
	Summary string   `json:"summary"`
	AtLeast int      `json:"at_least,omitempty"`
	Period  int      `json:"period,omitempty"`
	Seed    *uint64  `json:"seed,omitempty"`
	Rows    []mixRow `json:"rows"`
}

// mixRow is a [mix.Row], without the fields that its model does not give.
type mixRow struct {
	Passes     int      `json:"passes"`
	Distance   float64  `json:"distance"`
	Exact      bool     `json:"exact"`
	Separation *float64 `json:"separation,omitempty"`
	OneCard    *float64 `json:"one_card,omitempty"`
	KeptPairs  *float64 `json:"kept_pairs,omitempty"`
}

// JSON returns the value to encode.
func (m *Mixing) JSON(l msg.Locale) MixingJSON {
	summary, atLeast := m.summary()
	j := MixingJSON{Model: m.Model, Cards: m.Cards, Title: m.Title.In(l), Summary: summary.In(l), AtLeast: atLeast, Period: m.Period, Seed: m.Seed}
	for _, row := range m.rows {
		shown := mixRow{Passes: row.Passes, Distance: row.Distance, Exact: row.Exact}
		if row.Exact {
			shown.Separation = &row.Separation
		} else {
			shown.OneCard, shown.KeptPairs = &row.OneCard, &row.KeptPairs
		}
		j.Rows = append(j.Rows, shown)
	}
	return j
}

// Text is the table, with the summary after it.
func (m *Mixing) Text(l msg.Locale) string {
	w := new(strings.Builder)
	if m.Seed == nil {
		fmt.Fprintln(w, l.Sprintf("mix:exact-table", m.Title))
	} else {
		fmt.Fprintln(w, l.Sprintf("mix:bound-table", m.Title, *m.Seed))
	}
	// A lower bound is rounded down, so that it stays one.
	down := func(bound float64) float64 { return math.Floor(bound*1000) / 1000 }
	for _, row := range m.rows {
		if row.Exact {
			fmt.Fprintf(w, "%6d  %15s  %10s\n", row.Passes, decimals(row.Distance, 3), decimals(row.Separation, 4))
		} else {
			fmt.Fprintf(w, "%6d  %17.3f  %8.3f  %10.3f\n", row.Passes, down(row.Distance), down(row.OneCard), down(row.KeptPairs))
		}
	}
	summary, _ := m.summary()
	fmt.Fprintf(w, "\n%s\n", summary.In(l))
	return w.String()
}

// decimals gives an exponent to a distance that would round to 0.
func decimals(distance float64, places int) string {
	if distance > 0 && distance < 0.001 {
		return fmt.Sprintf("%.1e", distance)
	}
	return fmt.Sprintf("%.*f", places, distance)
}
