package audit

import (
	"math"
	"math/rand/v2"
	"slices"
	"strings"

	"gonum.org/v1/gonum/stat/combin"

	"example.com/simpan/internal/text/msg"
)

// keptCards bounds the first decks that are kept, to be counted again from another start.
const keptCards = 1 << 20

// A guess is a way in which the log may have been made: from some start order,
// and printed from either end. The deck printed last card first is the mirrored
// shuffle of the reversed start, so a guess only ever renumbers the cards.
type guess struct {
	order    []int // the kinds, as the log would show them with no shuffle
	reversed bool
	departure
}

// A departure is how far a guess is from what was given. Of two that fit alike, the nearer wins.
type departure int

const (
	asGiven departure = iota
	otherEnd
	otherStart
	otherStartAndEnd
)

// guesses begin with the start order as it was given.
func (a *Auditor) guesses() []guess {
	given := inOrder(len(a.shoe.cards))
	all := []guess{{order: given}}
	if a.shoe.unknown || !a.shoe.inPacks() {
		return all
	}
	all = append(all, guess{backwards(given), true, otherEnd})
	for _, order := range usualOrders(len(given), a.options.Suits) {
		if !slices.Equal(order, given) {
			all = append(all, guess{order, false, otherStart}, guess{backwards(order), true, otherStartAndEnd})
		}
	}
	return all
}

// inPacks reports whether the shoe is one or more like packs, one after another.
func (s *shoe) inPacks() bool {
	return slices.Equal(s.start, slices.Repeat(inOrder(len(s.cards)), len(s.start)/len(s.cards)))
}

func orderKey(order []int) string {
	key := make([]rune, len(order))
	for i, kind := range order {
		key[i] = rune(kind)
	}
	return string(key)
}

func backwards(order []int) []int {
	order = slices.Clone(order)
	slices.Reverse(order)
	return order
}

// usualOrders lists how programs and makers lay out a pack: the suits in any
// order; suit by suit or rank by rank; with aces low or high; and rising, falling,
// or half each as in a new pack. Jokers stay last.
func usualOrders(cards, suits int) (orders [][]int) {
	if suits < 1 || suits > cards {
		return nil
	}
	suitOrders, rising := [][]int{inOrder(suits)}, inOrder(cards/suits)
	if suits <= 4 {
		suitOrders = combin.Permutations(suits, suits)
	}
	n, seen := len(rising), map[string]bool{}
	rankOrders := [][]int{rising}
	if n > 5 && n <= 13 { // the lowest rank may be an ace, or the highest
		rankOrders = append(rankOrders, slices.Concat(rising[1:], rising[:1]), slices.Concat(rising[n-1:], rising[:n-1]))
	}
	add := func(card func(place int) (suit, rank int)) {
		order := inOrder(cards)
		for place := range suits * n {
			suit, rank := card(place)
			order[place] = suit*n + rank
		}
		if key := orderKey(order); !seen[key] {
			orders, seen[key] = append(orders, order), true
		}
	}
	for _, up := range rankOrders {
		for _, ranks := range [][]int{up, backwards(up)} {
			for _, s := range suitOrders {
				add(func(place int) (int, int) { return s[place/n], ranks[place%n] })
				add(func(place int) (int, int) { return s[place%suits], ranks[place/suits] })
			}
		}
	}
	for _, s := range suitOrders[:len(suitOrders)*count(suits == 4)] {
		add(func(place int) (int, int) { return s[place/n], [...]int{place % n, n - 1 - place%n}[place/n/2] })
	}
	return orders
}

// renumbering gives each kind its place in the guessed order.
func (g guess) renumbering() []int {
	places := make([]int, len(g.order))
	for place, kind := range g.order {
		places[kind] = place
	}
	return places
}

// replay calls each with so many of the kept decks, renumbered.
func (b *battery) replay(g guess, decks int, each func(kinds []int)) {
	places, deck := g.renumbering(), make([]int, b.shoe.dealt)
	for kept := range slices.Chunk(b.kept[:min(len(b.kept), decks*len(deck))], len(deck)) {
		for i, kind := range kept {
			deck[i] = places[kind]
		}
		each(deck)
	}
}

// under returns the evidence as it would be had the guessed order been given.
func (b *battery) under(g *guess) evidence {
	if g.departure == asGiven {
		return b.asDealt
	}
	if _, counted := b.recounted[g]; !counted {
		start := make([]int, len(b.shoe.start))
		for place, kind := range b.shoe.start {
			start[place] = b.shoe.cards[g.order[kind]]
		}
		s := newSample(newShoe(start, b.options), b.options.Seed)
		b.replay(*g, len(b.kept), func(kinds []int) { s.add(kinds) })
		b.recounted[g] = b.newEvidence(s.view, s.shoe, false)
	}
	return b.recounted[g]
}

// screenedDecks is how many decks are measured under every guess.
const screenedDecks = 300

// screen sums the statistics of the first decks under each guess.
func (b *battery) screen() (decks int, sums [][statistics]int64) {
	decks = min(screenedDecks, len(b.kept)/b.shoe.dealt)
	scratch, seen := make([]int, b.shoe.dealt), map[string]bool{}
	for _, g := range b.guesses {
		// Half the guesses differ from another only in the end that is dealt from.
		key, sum := orderKey(g.order), [statistics]int64{}
		if seen[key] {
			continue
		}
		seen[key] = true
		b.replay(g, decks, func(ranks []int) {
			for s, value := range measure(ranks, scratch) {
				sum[s] += int64(value)
			}
		})
		sums = append(sums, sum)
	}
	return decks, sums
}

// testOtherStarts makes one test of the most extreme of three statistics under
// any guess. Its p is multiplied by the number of tries, so the false alarm rate holds.
func (b *battery) testOtherStarts() {
	decks, sums := b.screen()
	tried := []statistic{rising, inversions, cycles}
	least, finding := math.Inf(1), msg.Message{}
	for _, s := range tried {
		lowest := 0
		for i := range sums {
			if sums[i][s] < sums[lowest][s] {
				lowest = i
			}
		}
		if p := b.laws[s].twoSided(decks, sums[lowest][s]); p < least {
			least, finding = p, msg.New("battery:from-start", figure(float64(sums[lowest][s])/float64(decks)), s.name(), figure(b.asDealt.fair[s]))
		}
	}
	b.tests = append(b.tests, outcome{name: otherStartsTest, p: min(1, least*float64(len(tried)*len(sums))), finding: finding})
}

// byHand returns the guess under which most of the start order survives, as it
// does a shuffle by hand: where a card lies tells most about where the next one does.
func (b *battery) byHand() *guess {
	if b.hand != nil {
		return b.hand
	}
	var decks [][]int // the place of each kind, from 1
	b.replay(b.guesses[0], screenedDecks*count(!b.shoe.repeated()), func(kinds []int) {
		decks = append(decks, make([]int, len(b.shoe.cards)))
		for place, kind := range kinds {
			decks[len(decks)-1][kind] = place + 1
		}
	})
	most := math.Inf(-1)
	for i, g := range b.guesses {
		if score := survival(decks, g.order, b.shoe.dealt) - 10*float64(g.departure); score > most {
			b.hand, most = &b.guesses[i], score
		}
	}
	return b.hand
}

// survival is Pearson's statistic of the distances between cards that an order has
// side by side, with a bonus for their still lying the same way round.
func survival(decks [][]int, order []int, dealt int) (score float64) {
	distances, pairs := make([]float64, 2*dealt), 1e-9
	for _, places := range decks {
		for i, kind := range order[1:] {
			if above, below := places[order[i]], places[kind]; above > 0 && below > 0 {
				distances[dealt+below-above]++
				pairs++
			}
		}
	}
	var forwards float64
	for d := 1; d < dealt; d++ {
		mean := pairs * float64(dealt-d) / float64(dealt*(dealt-1))
		ahead, behind := distances[dealt+d]-mean, distances[dealt-d]-mean
		score, forwards = score+(ahead*ahead+behind*behind)/mean, forwards+(ahead-behind)*float64(1+3*count(d == 1))
	}
	return score + 3*forwards*math.Abs(forwards)/pairs
}

// likeliest returns the guess from each end under which the cards' places are
// likeliest for a shuffler.
func (b *battery) likeliest(shuffle shuffler) (top, bottom *guess) {
	if len(b.guesses) == 2 {
		return &b.guesses[0], &b.guesses[1]
	}
	kinds, size, random := len(b.shoe.cards), len(b.shoe.start), rand.New(rand.NewPCG(b.options.Seed, 0x57a27))
	weights, deck := make([]float64, kinds*size), make([]int, size)
	for range simulatedCards / 2 / size {
		copy(deck, b.shoe.start)
		shuffle(deck, random)
		for place, kind := range deck {
			weights[kind*size+place]++
		}
	}
	for cell, hits := range weights {
		weights[cell] = math.Log(hits + 1)
	}
	from := func(reversed bool) (best *guess) {
		most := math.Inf(-1)
		for i, g := range b.guesses {
			if g.reversed != reversed {
				continue
			}
			score := -float64(g.departure)
			for row, kind := range g.order {
				for place, hits := range b.asDealt.positions.counts[kind*b.shoe.dealt:][:b.shoe.dealt] {
					score += float64(hits) * weights[row*size+place]
				}
			}
			if score > most {
				best, most = &b.guesses[i], score
			}
		}
		return best
	}
	top = from(false)
	slices.Reverse(weights) // the mirrored shuffle's
	return top, from(true)
}

// start names the cards of the guessed order, top first.
func (b *battery) start(g *guess) (names []string) {
	for _, kind := range b.shoe.start {
		names = append(names, b.shoe.name(b.shoe.cards[g.order[kind]]))
	}
	if g.reversed {
		slices.Reverse(names)
	}
	return names
}

// proviso says what a diagnosis assumes besides the start order given.
func (b *battery) proviso(g *guess) msg.Message {
	names := b.start(g)[:len(g.order)]
	if n := len(names); n > 16 {
		names = slices.Concat(names[:5], []string{"…", names[n/4], "…", names[n/2], "…", names[3*n/4], "…", names[n-1]})
	}
	switch g.departure {
	case otherEnd:
		return msg.New("evidence:reversed")
	case otherStart:
		return msg.New("evidence:other-start", strings.Join(names, " "))
	default:
		return msg.New("evidence:other-start-reversed", strings.Join(names, " "))
	}
}
