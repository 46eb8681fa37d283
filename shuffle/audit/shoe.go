package audit

import (
	"fmt"
	"math"
	"slices"
	"strconv"

	"example.com/simpan/internal/text/msg"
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
		return nil, msg.Errorf("damage:deal-too-long", options.Dealt, len(start))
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
		return nil, msg.Errorf("damage:all-alike")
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
