package audit

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
)

// A shoe is the deck before the shuffle. Equal cards are of one kind, and kinds
// are numbered in the order in which they first appear.
type shoe struct {
	start   []int   // the kind at each place
	places  [][]int // where the copies of each kind lie
	cards   []int   // the caller's number for each kind
	kindOf  []int   // the reverse, or -1
	name    func(card int) string
	dealt   int
	unknown bool // Options.CopiesUnknown, where it matters

	copies, left []int
}

func newShoe(start []int, options Options) (*shoe, error) {
	if len(start) < MinCards || len(start) > MaxCards {
		return nil, fmt.Errorf("the deck's size is %d, expected %d to %d cards", len(start), MinCards, MaxCards)
	}
	if options.Dealt < 1 || options.Dealt > len(start) {
		return nil, fmt.Errorf("cannot deal %d cards from a deck of %d", options.Dealt, len(start))
	}
	s := &shoe{dealt: options.Dealt, name: options.Name, kindOf: slices.Repeat([]int{-1}, MaxCards+1)}
	if s.name == nil {
		s.name = strconv.Itoa
	}
	for place, card := range start {
		if card < 0 || card > MaxCards {
			return nil, fmt.Errorf("the start order holds %d, expected cards from 0 to %d", card, MaxCards)
		}
		if s.kindOf[card] < 0 {
			s.kindOf[card] = len(s.cards)
			s.cards, s.places, s.copies = append(s.cards, card), append(s.places, nil), append(s.copies, 0)
		}
		kind := s.kindOf[card]
		s.start, s.places[kind] = append(s.start, kind), append(s.places[kind], place)
		s.copies[kind]++
	}
	if len(s.cards) < 2 {
		return nil, errors.New("all the cards are alike, so no shuffle of them can be biased")
	}
	s.unknown = options.CopiesUnknown
	s.left = make([]int, len(s.cards))
	return s, nil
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
		if card < 0 || card > MaxCards || s.kindOf[card] < 0 {
			return false
		}
		kind := s.kindOf[card]
		if s.left[kind]--; s.left[kind] < 0 && !s.unknown {
			return false
		}
		kinds[place] = kind
	}
	return true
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
	cause string
}

func (e *DeckError) Error() string { return e.cause }

func (s *shoe) fault(deck []int) *DeckError {
	fault := &DeckError{Place: -1}
	var doubled, foreign, missing []int
	copy(s.left, s.copies)
	for place, card := range deck {
		if card < 0 || card > MaxCards || s.kindOf[card] < 0 {
			foreign = append(foreign, card)
		} else if s.left[s.kindOf[card]]--; s.left[s.kindOf[card]] < 0 && !s.unknown {
			doubled = append(doubled, card)
		}
		if fault.Place < 0 && len(foreign)+len(doubled) > 0 {
			fault.Place = place
		}
	}
	for kind, left := range s.left {
		if left > 0 && !s.partial() {
			missing = append(missing, s.cards[kind])
		}
	}
	tooMany := "doubled"
	if s.repeated() {
		tooMany = "there too often"
	}
	causes := slices.Concat(s.describe(foreign, "not in the deck"), s.describe(doubled, tooMany), s.describe(missing, "missing"))
	if len(deck) != s.dealt {
		causes = append(causes, fmt.Sprintf("the count is %d, not %d", len(deck), s.dealt))
	}
	fault.cause = strings.Join(causes, "; ")
	return fault
}

// describe says that the cards, if there are any, are in the given state.
func (s *shoe) describe(cards []int, state string) []string {
	const shown = 5
	slices.Sort(cards)
	cards = slices.Compact(cards)
	var names []string
	for _, card := range cards[:min(len(cards), shown)] {
		names = append(names, s.name(card))
	}
	switch list := strings.Join(names, ", "); {
	case len(cards) == 0:
		return nil
	case len(cards) == 1:
		return []string{fmt.Sprintf("card %s is %s", list, state)}
	case len(cards) <= shown:
		return []string{fmt.Sprintf("cards %s are %s", list, state)}
	default:
		return []string{fmt.Sprintf("cards %s and %d more are %s", list, len(cards)-shown, state)}
	}
}
