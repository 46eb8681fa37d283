package audit

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/text/msg"
)

// A shoe is the deck before the shuffle. Equal cards are of one kind, and kinds
// are numbered in the order in which they first appear.
type shoe struct {
	start   []int // the kind at each place
	cards   []int // the caller's number for each kind
	kindOf  []int // the reverse, or -1
	name    func(card int) string
	dealt   int
	unknown bool // Options.CopiesUnknown, where it matters

	copies, left []int
}

// newShoe takes cards and options that [New] has checked.
func newShoe(start []int, options Options) *shoe {
	s := &shoe{dealt: options.Dealt, name: options.Name, unknown: options.CopiesUnknown, kindOf: slices.Repeat([]int{-1}, MaxCards+1)}
	if s.name == nil {
		s.name = strconv.Itoa
	}
	for _, card := range start {
		if s.kindOf[card] < 0 {
			s.kindOf[card] = len(s.cards)
			s.cards, s.copies = append(s.cards, card), append(s.copies, 0)
		}
		s.start = append(s.start, s.kindOf[card])
		s.copies[s.kindOf[card]]++
	}
	s.left = make([]int, len(s.cards))
	return s
}

func (s *shoe) partial() bool  { return s.dealt < len(s.start) || s.unknown }
func (s *shoe) repeated() bool { return len(s.cards) < len(s.start) }

// plain reports whether each deck is a whole one of distinct cards.
func (s *shoe) plain() bool { return !s.partial() && !s.repeated() }

// identify writes the kind of each card, and reports whether the shoe could
// have dealt them.
func (s *shoe) identify(deck, kinds []int) bool {
	if len(deck) != s.dealt {
		return false
	}
	copy(s.left, s.copies)
	for place, card := range deck {
		if !s.holds(card) {
			return false
		}
		kind := s.kindOf[card]
		if !s.take(kind) {
			return false
		}
		kinds[place] = kind
	}
	return true
}

func (s *shoe) holds(card int) bool { return 0 <= card && card <= MaxCards && s.kindOf[card] >= 0 }

// take reports whether a copy of the kind was left.
func (s *shoe) take(kind int) bool {
	s.left[kind]--
	return s.left[kind] >= 0 || s.unknown
}

// sameDealChance bounds from above the chance of any one deal: it is that of
// always drawing a card of which the most copies are left.
func (s *shoe) sameDealChance() float64 {
	var draws []int
	for _, copies := range s.copies {
		for left := range copies {
			draws = append(draws, left+1)
		}
	}
	slices.Sort(draws)
	logChance := 0.0
	for i := range s.dealt {
		logChance += math.Log(float64(draws[len(draws)-1-i]) / float64(len(draws)-i))
	}
	return math.Exp(logChance)
}

// A DeckError says how a deck's cards differ from those of the start order.
type DeckError struct {
	// Place is the index of the first card too many, or -1 if there is none.
	Place int

	// These are plain values, so that equal errors compare equal.
	lists       [3]cardList
	size, dealt int
}

// A cardList is the cards that are wrong in one way.
type cardList struct {
	state msg.ID // the end of an ID
	names string // of the first few
	cards int
}

const namesShown = 5

func (e *DeckError) Error() string { return e.Unwrap().Error() }

// Unwrap returns the same words, without the Place.
func (e *DeckError) Unwrap() error {
	var all msg.Message
	add := func(next msg.Message) {
		if !all.IsZero() {
			next = msg.New("damage:both", all, next)
		}
		all = next
	}
	for _, list := range e.lists {
		switch {
		case list.cards > namesShown:
			add(msg.New("damage:cards."+list.state, msg.New("damage:more", list.names, list.cards-namesShown)))
		case list.cards > 1:
			add(msg.New("damage:cards."+list.state, list.names))
		case list.cards == 1:
			add(msg.New("damage:card."+list.state, list.names))
		}
	}
	if e.size != e.dealt {
		add(msg.New("damage:count", e.size, e.dealt))
	}
	return all.Err()
}

func (s *shoe) deckError(deck []int) *DeckError {
	e := &DeckError{Place: -1, size: len(deck), dealt: s.dealt}
	var doubled, foreign, missing []int
	copy(s.left, s.copies)
	for place, card := range deck {
		if !s.holds(card) {
			foreign = append(foreign, card)
		} else if !s.take(s.kindOf[card]) {
			doubled = append(doubled, card)
		}
		if e.Place < 0 && len(foreign)+len(doubled) > 0 {
			e.Place = place
		}
	}
	for kind, left := range s.left {
		if left > 0 && !s.partial() {
			missing = append(missing, s.cards[kind])
		}
	}
	e.lists = [...]cardList{s.list("foreign", foreign), s.list("doubled", doubled), s.list("missing", missing)}
	if s.repeated() {
		e.lists[1].state = "too-often"
	}
	return e
}

func (s *shoe) list(state msg.ID, cards []int) cardList {
	slices.Sort(cards)
	cards = slices.Compact(cards)
	var names []string
	for _, card := range cards[:min(len(cards), namesShown)] {
		names = append(names, s.name(card))
	}
	return cardList{state, strings.Join(names, ", "), len(cards)}
}
