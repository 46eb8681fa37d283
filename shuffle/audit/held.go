package audit

import (
	"math"
	"slices"

	"example.com/simpan/internal/text/msg"
)

// held fits when some cards stay put, and nothing else is wrong with the log.
func (b *battery) held() []diagnosis {
	e, hand := b.asDealt, b.byHand()
	if b.shoe.plain() && b.under(hand).mean(fixed) == float64(e.cards) {
		return []diagnosis{{cause: HeldCard, evidence: msg.New("evidence:unshuffled"), guess: hand}}
	}
	cell, places := e.positions.peak(), e.heldPlaces()
	if len(places) == 0 && e.oftenHeld(cell) {
		places = map[int]int{cell.column: cell.row}
	}
	// A held card is as plain from any start, and is best told in the one given. Other faults show best from the true one.
	if len(places) == 0 || cell.p >= 0.01 || !b.restIsFair(places, &b.guesses[0]) || hand.departure != asGiven && !b.restIsFair(places, hand) {
		return nil
	}
	evidence := msg.New("evidence:held", e.kindName(cell.row), cell.column+1, int(cell.count), e.decks, figure(cell.mean))
	if len(places) > 1 {
		evidence = msg.Join(" ", evidence, msg.New("evidence:held-places", len(places)))
	}
	return diagnose(HeldCard, evidence)
}

// heldPlaces gives the kind at each place that always holds the same.
func (e evidence) heldPlaces() map[int]int {
	places := map[int]int{}
	for cell, times := range e.positions.counts {
		if int(times) == e.decks {
			places[cell%e.cards] = cell / e.cards
		}
	}
	return places
}

// oftenHeld reports whether one card keeps to one place, and that explains the table.
func (e evidence) oftenHeld(cell peak) bool {
	fair, second, _ := e.positions.traces()
	// The rest of the cell's row and column must make up for it.
	rest := float64(len(e.shoe.cards)) / float64(len(e.shoe.cards)-1)
	own := (cell.count - cell.mean) * (cell.count - cell.mean) / cell.mean * rest * rest
	explained := e.positions.pearson() < fair+(1+slack/5)*own+noise*math.Sqrt(2*second)
	// From another start order, or the other end, any card may have begun first or last.
	began := e.shoe.start[cell.column] == cell.row || cell.column == 0 || cell.column == len(e.shoe.start)-1
	stays := began && len(e.shoe.start) >= 10 && cell.count-3*math.Sqrt(cell.count) > 0.12*float64(e.decks)
	return stays && cell.count > 3*cell.mean && explained
}

// restIsFair audits the log anew without the held cards, given as the kind at each
// place. Many a weak shuffle pins one card as well, and freeing that card is no cure for it.
func (b *battery) restIsFair(held map[int]int, g *guess) bool {
	var start []int
	for _, kind := range b.shoe.start {
		start = append(start, g.order[kind])
	}
	for _, kind := range held {
		if at := slices.Index(start, kind); !b.shoe.unknown { // or else more copies may follow
			start = slices.Delete(start, at, at+1)
		}
	}
	dealt := b.shoe.dealt - len(held)
	rest, err := New(start, Options{Dealt: dealt, CopiesUnknown: b.shoe.unknown, Seed: b.options.Seed})
	if err != nil || dealt == 0 || len(start) < 3 { // too little is left to be called shuffled
		return false
	}
	var deck []int
	for whole := range slices.Chunk(b.kept, b.shoe.dealt) {
		deck = deck[:0]
		for place, kind := range whole {
			if heldKind, ok := held[place]; !ok || heldKind != int(kind) {
				deck = append(deck, int(kind))
			}
		}
		if b.shoe.plain() { // a card that is only often held is set aside wherever it lies
			deck = slices.DeleteFunc(deck, func(kind int) bool { return !rest.shoe.holds(kind) })
		}
		_ = rest.Add(deck) // refuses a deck in which the held copy cannot be told
	}
	return rest.asDealt.decks > 0 && !runBattery(rest).failed()
}
