package audit

import (
	"slices"
	"strings"

	"example.com/simpan/internal/text/msg"
)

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
