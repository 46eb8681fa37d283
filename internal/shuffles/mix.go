package shuffles

import (
	"context"
	"fmt"
	"iter"
	"math"
	"strings"

	"example.com/simpan/internal/games/overhand"
	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/scan"
	"example.com/simpan/shuffle/mix"
)

// The limits and defaults of a MixRequest.
const (
	MaxPasses     = 10_000
	DefaultPacket = 4.0
	// Mixed is the distance at which a deck is by custom called mixed.
	Mixed = 0.25
)

// Models names the shuffles that NewMixing knows.
func Models() []string { return []string{"riffle", "overhand", "faro-in", "faro-out", "monge"} }

// A MixRequest asks how far from mixed a deck is after each pass.
type MixRequest struct {
	Model  string
	Cards  int
	Passes int // 0 is until the deck is nearly mixed, or back in order

	// For overhand: a player's habits, or else the mean packet size.
	Like   *Player
	Packet float64
	Seed   uint64

	Progress func(passes int) // may be nil
}

// A Player is the habits seen in the rounds of an overhand game.
type Player struct {
	habits mix.Habits
	rounds int
}

// ReadPlayer reads an overhand game's input. What is left in the hand after a
// round's last packet was not chosen, so it is not counted as a habit.
func ReadPlayer(in *scan.Reader, cards int) (*Player, error) {
	p := &Player{habits: mix.Habits{Takes: make([]float64, cards+1), Packets: make([]float64, cards+1)}}
	return p, overhand.ReadRounds(in, cards, func(take int, packets ...int) error {
		p.rounds++
		p.habits.Takes[take]++
		for _, size := range packets {
			p.habits.Packets[size]++
		}
		return nil
	})
}

// Mixing is the JSON form of the answer, and all that its text is made from.
type Mixing struct {
	Model   string   `json:"model"`
	Cards   int      `json:"cards"`
	Title   string   `json:"title"`
	Summary string   `json:"summary"`
	AtLeast int      `json:"at_least,omitempty"` // passes needed to come within Mixed
	Period  int      `json:"period,omitempty"`
	Seed    *uint64  `json:"seed,omitempty"`
	Rows    []MixRow `json:"rows"`

	rows []mix.Row
}

// MixRow is a [mix.Row], without the fields that its model does not give.
type MixRow struct {
	Passes     int      `json:"passes"`
	Distance   float64  `json:"distance"`
	Exact      bool     `json:"exact"`
	Separation *float64 `json:"separation,omitempty"`
	OneCard    *float64 `json:"one_card,omitempty"`
	KeptPairs  *float64 `json:"kept_pairs,omitempty"`
}

// NewMixing answers a request, unless ctx ends first.
func NewMixing(ctx context.Context, request MixRequest) (*Mixing, error) {
	if request.Passes < 0 || request.Passes > MaxPasses {
		return nil, fmt.Errorf("cannot follow %d passes, expected 1 to %d", request.Passes, MaxPasses)
	}
	m := &Mixing{Model: request.Model, Cards: request.Cards}
	rows, err := m.start(request)
	if err != nil {
		return nil, err
	}
	for row := range rows {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		if m.add(row); request.Progress != nil {
			request.Progress(row.Passes)
		}
		if row.Passes == request.Passes || request.Passes == 0 && m.shownEnough(row) {
			break
		}
	}
	m.summarise()
	return m, nil
}

func (m *Mixing) start(request MixRequest) (rows iter.Seq[mix.Row], err error) {
	deck := plain.Count(m.Cards, "card")
	switch m.Model {
	case "riffle":
		m.Title = "Riffle shuffle of " + deck
		return mix.Riffle(m.Cards)
	case "overhand":
		m.Seed = &request.Seed
		if request.Like != nil {
			m.Title = fmt.Sprintf("Overhand shuffle of %s, with the habits of %s", deck, plain.Count(request.Like.rounds, "round"))
			return mix.Overhand(m.Cards, request.Like.habits, request.Seed)
		}
		m.Title = fmt.Sprintf("Overhand shuffle of %s, in packets of %g on average", deck, request.Packet)
		habits, err := mix.EvenHabits(m.Cards, request.Packet)
		if err != nil {
			return nil, err
		}
		return mix.Overhand(m.Cards, habits, request.Seed)
	case "faro-in":
		return m.startPerfect(mix.FaroIn, "In-faro shuffle of "+deck)
	case "faro-out":
		return m.startPerfect(mix.FaroOut, "Out-faro shuffle of "+deck)
	case "monge":
		return m.startPerfect(mix.Monge, "Mongean shuffle of "+deck)
	}
	return nil, fmt.Errorf("unknown model %s, expected %s", display.Quote(m.Model), plain.List(Models(), "or"))
}

func (m *Mixing) startPerfect(shuffle mix.Perfect, title string) (rows iter.Seq[mix.Row], err error) {
	m.Title = title
	if m.Period, err = shuffle.Period(m.Cards); err != nil {
		return nil, err
	}
	return shuffle.Rows(m.Cards)
}

func (m *Mixing) add(row mix.Row) {
	shown := MixRow{Passes: row.Passes, Distance: row.Distance, Exact: row.Exact}
	if row.Exact {
		shown.Separation = &row.Separation
	} else {
		shown.OneCard, shown.KeptPairs = &row.OneCard, &row.KeptPairs
	}
	m.rows, m.Rows = append(m.rows, row), append(m.Rows, shown)
}

// shownEnough ends a table whose length was left open.
func (m *Mixing) shownEnough(row mix.Row) bool {
	const longest = 300
	switch {
	case m.Period > 0:
		return row.Passes == m.Period
	case row.Exact:
		return row.Distance < 0.02
	default:
		return row.Distance <= Mixed || row.Passes == longest
	}
}

func (m *Mixing) summarise() {
	if m.Period > 0 {
		m.Summary = fmt.Sprintf("This shuffle never mixes: the deck is back in its first order after %s.", plain.Count(m.Period, "repeat"))
		return
	}
	// The true distance never grows, so the last row that is too far rules out all before it.
	m.AtLeast = 1
	for _, row := range m.rows {
		if row.Distance > Mixed {
			m.AtLeast = row.Passes + 1
		}
	}
	passes := fmt.Sprintf("%d passes", m.AtLeast)
	if m.AtLeast == 1 {
		passes = "1 pass"
	}
	m.Summary = fmt.Sprintf("It takes at least %s to come within %g of mixed.", passes, Mixed)
	switch {
	case m.AtLeast > len(m.rows):
		m.Summary += " The table ends before that; ask for more passes to learn more."
	case m.rows[0].Exact:
		m.Summary = fmt.Sprintf("It takes %s to come within %g of mixed.", passes, Mixed)
	default:
		m.Summary += " This is a lower bound: the true number may be far higher."
	}
}

// Text is the table, with the summary after it.
func (m *Mixing) Text() string {
	w := new(strings.Builder)
	if m.Seed == nil {
		fmt.Fprintf(w, "%s\n\npasses  total variation  separation\n", m.Title)
	} else {
		fmt.Fprintf(w, "%s (seed %d)\n\npasses  distance at least  one card  kept pairs\n", m.Title, *m.Seed)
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
	fmt.Fprintln(w)
	fmt.Fprintln(w, m.Summary)
	return w.String()
}

// decimals gives an exponent to a distance that would round to 0.
func decimals(distance float64, places int) string {
	if distance > 0 && distance < 0.001 {
		return fmt.Sprintf("%.1e", distance)
	}
	return fmt.Sprintf("%.*f", places, distance)
}

// SVG draws the curve.
func (m *Mixing) SVG() []byte { return svg.Curve(m.Title, m.rows, Mixed) }
