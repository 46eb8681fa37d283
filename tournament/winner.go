package tournament

// The halves of a group are consecutive, so the bracket can be played as the
// cards arrive, keeping one winner for each level. Who wins a match is as good
// as random, and a mispredicted branch costs more than the match, so matches
// are played without branching and small groups are written out.

// batchSize is how many cards WinnerFrom holds at once.
const batchSize = 4096

// Winner returns the number, from 1, of the player who wins. It costs O(n).
func Winner(cards []Card) (int, error) {
	if len(cards) == 0 {
		return 0, ErrNoPlayers
	}
	if err := checkCards(cards, 1); err != nil {
		return 0, err
	}
	return playGroup(cards, 1).player(), nil
}

// WinnerFrom is Winner for cards that need not fit in memory. It calls next
// for them in order, a batch at a time; next must fill the batch or return an
// error, which ends the tournament.
func WinnerFrom(players int, next func(batch []Card) error) (int, error) {
	if players < 1 {
		return 0, ErrNoPlayers
	}
	winner, err := playStream(players, 1, make([]Card, min(players, batchSize)), next)
	return winner.player(), err
}

func playStream(players, first int, batch []Card, next func([]Card) error) (entrant, error) {
	if players <= len(batch) {
		batch = batch[:players]
		if err := next(batch); err != nil {
			return 0, err
		}
		if err := checkCards(batch, first); err != nil {
			return 0, err
		}
		return playGroup(batch, first), nil
	}
	half := players - players/2
	left, err := playStream(half, first, batch, next)
	if err != nil {
		return 0, err
	}
	right, err := playStream(players-half, first+half, batch, next)
	if err != nil {
		return 0, err
	}
	return meet(left, right), nil
}

// playGroup plays the players from first on, who hold the cards c.
func playGroup(c []Card, first int) entrant {
	at := func(i int) entrant { return enter(i, c[i]) }
	offset := enter(first, 0)
	switch len(c) {
	case 1:
		return offset + at(0)
	case 4:
		return offset + meet(meet(at(0), at(1)), meet(at(2), at(3)))
	case 5:
		return offset + meet(meet(meet(at(0), at(1)), at(2)), meet(at(3), at(4)))
	case 6:
		return offset + meet(meet(meet(at(0), at(1)), at(2)), meet(meet(at(3), at(4)), at(5)))
	case 7:
		return offset + meet(meet(meet(at(0), at(1)), meet(at(2), at(3))), meet(meet(at(4), at(5)), at(6)))
	}
	half := len(c) - len(c)/2
	return meet(playGroup(c[:half], first), playGroup(c[half:], first+half))
}

// An entrant is a player's number with their card in the two low bits.
type entrant uint64

func enter(player int, card Card) entrant { return entrant(player)<<2 | entrant(card) }

func (e entrant) player() int { return int(e >> 2) }

// meet plays one match. The right-hand player needs the better card.
func meet(left, right entrant) entrant {
	// Bit 4·left + right is set where the right-hand card wins.
	const rightWins uint32 = 1<<(4*Scissors+Rock) | 1<<(4*Rock+Paper) | 1<<(4*Paper+Scissors)
	if rightWins&(1<<(left&3*4+right&3)) != 0 {
		return right
	}
	return left
}
