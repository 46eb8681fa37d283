package job

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"example.com/simpan/internal/games/overhand"
	"example.com/simpan/internal/shuffles"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/shuffle/mix"
)

// The limit and the default of a [Mix].
const (
	MaxPasses     = 10_000
	DefaultPacket = 4.0
)

// Models names the shuffles that a [Mix] can follow.
func Models() []string { return []string{"riffle", "overhand", "faro-in", "faro-out", "monge"} }

// Mix asks how far from mixed a deck is after each pass of a shuffle.
type Mix struct {
	Model  string
	Cards  int
	Passes *int // nil is until the deck is nearly mixed, or back in order

	// For overhand: an input of the overhand game, whose habits to copy, or else the mean packet size.
	Like   Input
	Packet *float64
	Seed   uint64
}

// Check finds the mistakes in the request itself, as [Run] does.
func (m Mix) Check() error {
	if !slices.Contains(Models(), m.Model) {
		return Usagef("shuffles:unknown-model", m.Model, msg.Or(Models()))
	}
	var misuse error
	if m.Model != "overhand" && (m.Packet != nil || !m.Like.IsZero()) {
		misuse = Usagef("shuffles:overhand-only")
	} else if m.Packet != nil && !m.Like.IsZero() {
		misuse = Usagef("shuffles:packet-and-like")
	}
	return cmp.Or(checkRange("cards", m.Cards, mix.MinCards, mix.MaxCards), checkRange("passes", valueOr(m.Passes, 1), 1, MaxPasses),
		misuse, checkRange("packet", valueOr(m.Packet, DefaultPacket), 1, mix.MaxCards))
}

func valueOr[T any](given *T, otherwise T) T { return *cmp.Or(given, &otherwise) }

func (m Mix) run(ctx context.Context, emit func(Event)) (*shuffles.Mixing, error) {
	if err := m.Check(); err != nil {
		return nil, err
	}
	report := &shuffles.Mixing{Model: m.Model, Cards: m.Cards}
	rows, err := m.rows(report, emit)
	if err != nil {
		return nil, err
	}
	passes := valueOr(m.Passes, 0)
	emit(Preparing{})
	emit(Pass{1, passes})
	for row := range rows {
		emit(Pass{row.Passes, passes})
		if enough := report.Add(row); row.Passes == passes || passes == 0 && enough || ctx.Err() != nil {
			break
		}
	}
	return report, ctx.Err()
}

// rows starts the model, and describes it in the report.
func (m Mix) rows(report *shuffles.Mixing, emit func(Event)) (iter.Seq[mix.Row], error) {
	if m.Model == "overhand" {
		habits, title, err := m.habits(emit)
		if err != nil {
			return nil, err
		}
		report.Title, report.Seed = title, &m.Seed
		return mix.Overhand(m.Cards, habits, m.Seed)
	}
	report.Title = msg.New("mix:title."+msg.ID(m.Model), m.Cards)
	perfect, isPerfect := map[string]mix.Perfect{"faro-in": mix.FaroIn, "faro-out": mix.FaroOut, "monge": mix.Monge}[m.Model]
	if !isPerfect {
		return mix.Riffle(m.Cards)
	}
	report.Period, _ = perfect.Period(m.Cards) // Rows has the same error
	return perfect.Rows(m.Cards)
}

// habits does not count what is left in the hand after a round's last packet, as that was not chosen.
func (m Mix) habits(emit func(Event)) (habits mix.Habits, title msg.Message, err error) {
	if packet := valueOr(m.Packet, DefaultPacket); m.Like.IsZero() {
		habits, err = mix.EvenHabits(m.Cards, packet)
		return habits, msg.New("mix:packets", packet, m.Cards), err
	}
	in, err := m.Like.open(emit, msg.New("shuffles:rounds"))
	if err != nil {
		return habits, title, err
	}
	defer in.Close()
	habits, rounds := mix.Habits{Takes: make([]float64, m.Cards+1), Packets: make([]float64, m.Cards+1)}, 0
	err = overhand.ReadRounds(in.tokens(), m.Cards, func(take int, packets ...int) error {
		rounds++
		habits.Takes[take]++
		for _, size := range packets {
			habits.Packets[size]++
		}
		return nil
	})
	return habits, msg.New("mix:habits", rounds, m.Cards), err
}

// Pass says which pass of a shuffle a [Mix] has come to. Of is 0 when the end is open.
type Pass struct{ Number, Of int }

// Step implements [Event].
func (e Pass) Step() (msg.Message, int64, int64) {
	return msg.New("shuffles:pass", e.Number), int64(e.Number - 1), int64(e.Of)
}
