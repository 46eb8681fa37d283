// Package tournament plays a rock-paper-scissors bracket.
//
// Players 1..n each hold one card throughout. The group i..j splits into
// i..(i+j)/2 and the rest, and the winners of the two halves meet. On equal
// cards the lower number wins.
package tournament

import (
	"errors"
	"fmt"
)

// Errors from this package, to be tested with errors.Is.
var (
	ErrNoPlayers = errors.New("a tournament needs a player")
	ErrCard      = errors.New("a card is 1, 2 or 3")
)

// Card is what a player shows in every match.
type Card uint8

// The cards, numbered as in the contest.
const (
	Scissors Card = 1
	Rock     Card = 2
	Paper    Card = 3
)

// Beats reports whether c wins against other. Equal cards do not.
func (c Card) Beats(other Card) bool {
	return c == Rock && other == Scissors || c == Paper && other == Rock || c == Scissors && other == Paper
}

// String returns "scissors", "rock" or "paper".
func (c Card) String() string {
	if c < Scissors || c > Paper {
		return fmt.Sprintf("Card(%d)", uint8(c))
	}
	return [...]string{Scissors: "scissors", Rock: "rock", Paper: "paper"}[c]
}

// Match decides one group of players. All are numbered from 1.
type Match struct {
	First, Last int // the group
	Left, Right int // the winners of its halves
	Winner      int
}

// Matches returns every match, each after the two that lead to it, so that the
// final comes last. One player has none. It costs O(n).
func Matches(cards []Card) ([]Match, error) {
	if len(cards) == 0 {
		return nil, ErrNoPlayers
	}
	if err := checkCards(cards, 1); err != nil {
		return nil, err
	}
	matches := make([]Match, 0, len(cards)-1)
	var play func(first, last int) int
	play = func(first, last int) int {
		if first == last {
			return first
		}
		middle := (first + last) / 2
		left, right := play(first, middle), play(middle+1, last)
		winner := meet(enter(left, cards[left-1]), enter(right, cards[right-1])).player()
		matches = append(matches, Match{first, last, left, right, winner})
		return winner
	}
	play(1, len(cards))
	return matches, nil
}

// checkCards is given the number of the player who holds cards[0].
func checkCards(cards []Card, first int) error {
	for len(cards) >= 8 && allValid((*[8]Card)(cards)) {
		cards, first = cards[8:], first+8
	}
	for i, card := range cards {
		if card < Scissors || card > Paper {
			return fmt.Errorf("%w: player %d holds %d", ErrCard, first+i, uint8(card))
		}
	}
	return nil
}

// allValid checks eight cards as one word, which the compiler loads at once.
func allValid(c *[8]Card) bool {
	const eachByte = 0x0101010101010101
	word := uint64(c[0]) | uint64(c[1])<<8 | uint64(c[2])<<16 | uint64(c[3])<<24 |
		uint64(c[4])<<32 | uint64(c[5])<<40 | uint64(c[6])<<48 | uint64(c[7])<<56
	return word&^(3*eachByte) == 0 && (word|word>>1)&eachByte == eachByte
}
