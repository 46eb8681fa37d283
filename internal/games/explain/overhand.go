package explain

import (
	"slices"
	"strconv"

	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/overhand"
	"example.com/simpan/shuffle"
)

const (
	// maxListedCards bounds the decks in Rounds, all together.
	maxListedCards = 100_000
	// Below tinyChance a fair verdict needs a warning beside it.
	tinyChance = 0.001

	shownRounds = 12
	shownCards  = 104
)

// Overhand explains the verdict on an overhand shuffle.
type Overhand struct {
	Verdict   overhand.Verdict `json:"verdict"`
	KeptPairs int              `json:"kept_pairs"`
	WeakPairs int              `json:"weak_pairs"`
	Deck      []int            `json:"deck"`
	// Chance is that of a uniform shuffle keeping as many pairs. It underflows
	// to 0 for a large deck, which ChanceText does not.
	Chance     float64 `json:"chance"`
	ChanceText string  `json:"chance_text"`
	// FairButUnmixed says that the verdict is fair although Chance is tiny.
	FairButUnmixed bool    `json:"fair_but_unmixed"`
	RoundCount     int     `json:"round_count"`
	Rounds         []Round `json:"rounds"` // the first of them
}

// Round is one round and the deck after it.
type Round struct {
	Take      int   `json:"take"`
	Packets   []int `json:"packets"` // with what was left in the hand last
	KeptPairs int   `json:"kept_pairs"`
	Deck      []int `json:"deck"`
}

// NewOverhand explains a shuffle of a deck of the given size. rounds must call
// each for every round.
func NewOverhand(cards int, rounds func(each func(take int, packets ...int) error) error) (*Overhand, error) {
	deck, err := overhand.NewDeck(cards)
	if err != nil {
		return nil, err
	}
	o := &Overhand{WeakPairs: overhand.WeakPairs(cards), Rounds: []Round{}}
	err = rounds(func(take int, packets ...int) error {
		if err := deck.Shuffle(take, packets...); err != nil {
			return err
		}
		o.RoundCount++
		if o.RoundCount <= maxListedCards/cards {
			o.Rounds = append(o.Rounds, Round{take, withRemainder(take, packets), deck.KeptPairs(), deck.Cards()})
		}
		return nil
	})
	if err != nil {
		return nil, err
	}
	o.Verdict, o.KeptPairs, o.Deck = deck.Verdict(), deck.KeptPairs(), deck.Cards()
	chance := shuffle.KeptPairsChance(cards, o.KeptPairs)
	o.Chance, _ = chance.Float64()
	o.ChanceText = chance.Text('g', 3)
	o.FairButUnmixed = o.Verdict == overhand.Fair && o.Chance < tinyChance
	return o, nil
}

func withRemainder(held int, packets []int) []int {
	all := slices.Clone(packets)
	for _, size := range packets {
		held -= size
	}
	if held > 0 {
		all = append(all, held)
	}
	return all
}

// A labelledDeck is one entry of the text or picture. A gap has no deck.
type labelledDeck struct {
	label msg.Message
	deck  []int
}

// shown returns every round, or the first few and the end.
func (o *Overhand) shown() []labelledDeck {
	rounds := o.Rounds
	if o.RoundCount > min(shownRounds, len(rounds)) {
		rounds = rounds[:min(shownRounds/2, len(rounds)-1)]
	}
	var decks []labelledDeck
	for i, round := range rounds {
		label := msg.New("explain:round", round.KeptPairs, i+1, round.Take, packetList(round.Packets))
		decks = append(decks, labelledDeck{label, round.Deck})
	}
	if hidden := o.RoundCount - len(rounds) - 1; hidden > 0 {
		decks = append(decks,
			labelledDeck{label: msg.New("explain:not-shown", msg.New("count:round", hidden))},
			labelledDeck{msg.New("explain:last-round", o.KeptPairs, o.RoundCount), o.Deck})
	}
	return decks
}

func packetList(packets []int) msg.Message {
	const shownPackets = 12
	if len(packets) > shownPackets {
		return msg.New("count:packet", len(packets))
	}
	return msg.Join(" ", packets...)
}

// keptAfter reports whether the card at i still lies on the card it began on.
func keptAfter(deck []int, i int) bool {
	return 0 <= i && i+1 < len(deck) && deck[i+1] == deck[i]+1
}

func (o *Overhand) headline() msg.Message {
	return msg.New("explain:pairs-kept", len(o.Deck)-1, o.KeptPairs, o.Verdict)
}

func (o *Overhand) reasons() []msg.Message {
	reasons := []msg.Message{msg.New("explain:weak-from", o.WeakPairs), msg.New("explain:chance", o.ChanceText)}
	if o.Verdict == overhand.Trick {
		reasons[0] = msg.New("explain:unchanged")
	}
	if o.FairButUnmixed {
		reasons = append(reasons, msg.New("explain:unmixed"))
	}
	return reasons
}

// Text lists the decks and gives the verdict.
func (o *Overhand) Text(l msg.Locale) string {
	p := page{locale: l}
	p.line(msg.New("explain:dash-legend", len(o.Deck)-1))
	for _, entry := range o.shown() {
		p.line(entry.label)
		for _, line := range display.Fill(deckPieces(l, entry.deck), lineWidth-2) {
			p.line("  ", line)
		}
	}
	return p.conclusion(o.headline(), o.reasons()...)
}

func deckPieces(l msg.Locale, deck []int) []string {
	var pieces []string
	for i, card := range deck[:min(len(deck), shownCards)] {
		joint := " "
		if keptAfter(deck, i) {
			joint = "-"
		}
		pieces = append(pieces, strconv.Itoa(card)+joint)
	}
	if hidden := len(deck) - shownCards; hidden > 0 {
		pieces = append(pieces, l.Sprintf("explain:more-cards", hidden))
	}
	return pieces
}
