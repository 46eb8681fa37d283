package explain

import (
	"strconv"

	"example.com/simpan/internal/svg"
	"example.com/simpan/internal/text/msg"
)

const (
	deckRow        = 52
	deckCardHeight = 28.0
)

// SVG draws each deck as a row of cards, with the kept pairs joined.
func (o *Overhand) SVG(l msg.Locale) []byte {
	step := 4 + 7.0*float64(max(2, len(strconv.Itoa(len(o.Deck)-1))))
	s := newSheet(l, step*float64(min(len(o.Deck), deckRow)), o.headline())
	s.paragraphs(svg.Foreground, o.reasons()...)
	s.paragraphs(svg.Muted, msg.New("explain:band-legend"))
	for _, entry := range o.shown() {
		s.y += 12
		s.paragraphs(svg.Muted, entry.label)
		for from := 0; from < min(len(entry.deck), shownCards); from += deckRow {
			s.deckRow(entry.deck, from, step)
		}
		if hidden := len(entry.deck) - shownCards; hidden > 0 {
			s.paragraphs(svg.Muted, msg.New("explain:more-cards", hidden))
		}
	}
	return s.finish()
}

func (s *sheet) deckRow(deck []int, from int, step float64) {
	top, end := s.y-6, min(len(deck), from+deckRow)
	for first := from; first < end; {
		last := first
		for last+1 < end && keptAfter(deck, last) {
			last++
		}
		x, width := margin+float64(first-from)*step, float64(last-first+1)*step-2
		edge := svg.Faint
		if keptAfter(deck, first-1) || keptAfter(deck, first) {
			edge = svg.Gold
			s.Rect(x, top, width, deckCardHeight, svg.Style{Fill: svg.Gold, Opacity: 0.22, Radius: 3})
		}
		s.Rect(x, top, width, deckCardHeight, svg.Style{Stroke: edge, Radius: 3})
		first = last + 1
	}
	for i := from; i < end; i++ {
		s.Text(margin+(float64(i-from)+0.5)*step-1, top+deckCardHeight/2, strconv.Itoa(deck[i]), svg.Font{Size: 10, Anchor: svg.Middle})
	}
	s.y += deckCardHeight + 6
}
