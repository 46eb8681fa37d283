// Package audit tests shuffled decks for bias and names its likely cause.
//
// [Shuffler] audits a function. For decks that come from elsewhere, make an
// [Auditor] and add them one by one.
//
// A fair shuffler is called biased with a chance of at most [Options.Alpha],
// whatever the number of decks and whatever start order is given. The true
// start order finds bias sooner, and is needed to name most causes, unless
// [Options.Suits] lets the audit find it. Decks may be dealt from either end.
package audit

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// The sizes that a deck can have, counting every copy of a repeated card.
const (
	MinCards = 2
	MaxCards = 1000
)

// DefaultAlpha is the chance of a false alarm when [Options] sets none.
const DefaultAlpha = 0.01

// Options adjust an audit. The zero value tests whole decks at DefaultAlpha.
type Options struct {
	// Alpha is the chance that any test at all calls a fair shuffler biased.
	Alpha float64
	// Dealt is how many cards from the top of each deck are seen; 0 is all.
	Dealt int
	// CopiesUnknown says that partial deals come from a deck that may hold more
	// copies of a card than the start order does. How often each card is dealt
	// then goes untested.
	CopiesUnknown bool
	// Suits, if not 0, says that the true start order is not known, and that the
	// one given is that many suits, each from its lowest rank up, and then any
	// jokers. The usual other orders of such a pack are then tried as well.
	Suits int
	// Name says what reports and errors call a card. The default is its number.
	Name func(card int) string
	// Seed fixes the random choices: which copy of a repeated card is which,
	// and the simulations that name a cause.
	Seed uint64
}

// An Auditor keeps running counts of the decks added to it. Its memory is
// O(cards²), 8 bytes for each of the first two million decks, and 2 for each of
// the first million cards.
type Auditor struct {
	options  Options
	shoe     *shoe
	asDealt  *sample
	relative *view
	repeats  repeats
	kept     []uint16      // the kinds of the first decks
	counted  []countedDeck // not yet added
	pending  int           // the sum of their times

	lastPlaces []int // where each rank lay in the last deck
	nextDeal   []int // for each start place, the number of the deal after the last that held it
	shared     int64 // cards that a partial deal shared with the one before
	scratch    []int
}

// New returns an Auditor of shuffles of the deck start, top first. Cards are
// numbers from 0 to MaxCards, and may repeat.
func New(start []int, options Options) (*Auditor, error) {
	options.Alpha = cmp.Or(options.Alpha, DefaultAlpha)
	options.Dealt = cmp.Or(options.Dealt, len(start))
	if valid := 0 < options.Alpha && options.Alpha < 1; !valid {
		return nil, fmt.Errorf("alpha is %v, expected a chance between 0 and 1", options.Alpha)
	}
	outside := slices.IndexFunc(start, func(card int) bool { return card < 0 || card > MaxCards })
	switch {
	case len(start) < MinCards || len(start) > MaxCards:
		return nil, fmt.Errorf("the deck's size is %d, expected %d to %d cards", len(start), MinCards, MaxCards)
	case options.Dealt < 1 || options.Dealt > len(start):
		return nil, msg.Errorf("damage:deal-too-long", options.Dealt, len(start))
	case outside >= 0:
		return nil, fmt.Errorf("the start order holds %d, expected cards from 0 to %d", start[outside], MaxCards)
	case slices.Min(start) == slices.Max(start):
		return nil, msg.Errorf("damage:all-alike")
	}
	s := newShoe(start, options)
	return &Auditor{
		options:    options,
		shoe:       s,
		asDealt:    newSample(s, options.Seed),
		relative:   newView(s.dealt, s.dealt),
		lastPlaces: make([]int, s.dealt),
		nextDeal:   make([]int, len(start)),
		scratch:    make([]int, s.dealt),
	}, nil
}

// Add counts one deck, top first, in O(cards). It keeps no reference to it. A
// deck with the wrong cards gives a [*DeckError] and is not counted.
func (a *Auditor) Add(deck []int) error {
	kinds := a.scratch
	if !a.shoe.identify(deck, kinds) {
		return a.shoe.deckError(deck)
	}
	a.add(kinds)
	return nil
}

// MaxCounted is the most decks that [Auditor.AddCounted] takes before a report.
const MaxCounted = 20_000_000

type countedDeck struct {
	kinds []int
	times int
}

// AddCounted is Add for a deck that came so many times, in a table that has lost
// the order in which the decks came. They are counted in a random order.
func (a *Auditor) AddCounted(deck []int, times int) error {
	kinds := make([]int, a.shoe.dealt)
	switch {
	case !a.shoe.identify(deck, kinds):
		return a.shoe.deckError(deck)
	case times < 0 || times > MaxCounted-a.pending:
		return msg.Errorf("damage:too-many-counted", MaxCounted)
	}
	a.counted, a.pending = append(a.counted, countedDeck{kinds, times}), a.pending+times
	return nil
}

func (a *Auditor) addCounted() {
	order := make([]int32, 0, a.pending)
	for i, deck := range a.counted {
		for range deck.times {
			order = append(order, int32(i))
		}
	}
	rand.New(rand.NewPCG(a.options.Seed, 0xc0027)).Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
	for _, i := range order {
		a.add(a.counted[i].kinds)
	}
	a.counted, a.pending = nil, 0
}

func (a *Auditor) add(kinds []int) {
	a.repeats.add(kinds)
	if len(a.kept)+len(kinds) <= keptCards {
		for _, kind := range kinds {
			a.kept = append(a.kept, uint16(kind))
		}
	}
	steps := a.scratch
	for place, rank := range a.asDealt.add(kinds) {
		steps[place], a.lastPlaces[rank] = a.lastPlaces[rank], place
	}
	if a.asDealt.decks > 1 {
		a.relative.add(steps, steps)
	}
	if a.shoe.partial() {
		for _, origin := range a.asDealt.origins {
			a.shared += int64(count(a.nextDeal[origin] == a.asDealt.decks))
			a.nextDeal[origin] = a.asDealt.decks + 1
		}
	}
}

// Shuffler audits a function that shuffles a deck in place, by calling it on
// the given number of fresh copies of start. A few thousand decks find the
// common mistakes in a deck of 52.
func Shuffler[Card comparable](start []Card, decks int, shuffle func([]Card), options Options) (Report, error) {
	if decks < 1 {
		return Report{}, errors.New("an audit needs at least one deck")
	}
	numbers := map[Card]int{}
	var names []string
	options.Name = func(card int) string { return names[card] }
	number := func(cards []Card) []int {
		numbered := make([]int, len(cards))
		for i, card := range cards {
			if _, known := numbers[card]; !known {
				numbers[card] = len(names)
				names = append(names, fmt.Sprint(card))
			}
			numbered[i] = numbers[card]
		}
		return numbered
	}
	auditor, err := New(number(start), options)
	if err != nil {
		return Report{}, err
	}
	for i := range decks {
		deck := slices.Clone(start)
		shuffle(deck)
		if err := auditor.Add(number(deck[:auditor.shoe.dealt])); err != nil {
			return Report{}, fmt.Errorf("shuffle %d gave %v: %w", i+1, deck, err)
		}
	}
	return auditor.Report(), nil
}
