// Package enumerate lists small inputs of a shape systematically. It walks the
// shape again and again, moving the last choice on as an odometer does, and
// skips every choice after which the input could only be too large.
package enumerate

import (
	"errors"
	"io"
	"math"
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/token"
)

// errExhausted ends a walk whose last choice has no more options. No user sees it.
var errExhausted = io.EOF

// odometer is a walk.Chooser that makes every sequence of choices in turn.
type odometer struct {
	w       *walk.Walker
	dials   []int64 // the option taken at each choice
	next    int
	ceiling token.Size
	text    []byte // if not nil, an input as large as ceiling must not come after this
	// few limits how many values a field takes, as enough says. If 0, it takes all.
	few int64
	// beyond is the least size that was skipped for being over the ceiling.
	beyond *token.Size
}

// each calls visit with every legal input that fits, in o.w, and reports
// whether it got through all of them.
func (o *odometer) each(visit func() bool) bool {
	for o.dials = nil; !o.w.Spent(); {
		o.next = 0
		err := o.w.Walk(o)
		if err == nil && o.fits(o.w.Size, o.w.Text) && !visit() {
			return false
		}
		o.dials = o.dials[:o.next]
		if errors.Is(err, errExhausted) {
			o.dials = o.dials[:o.next-1]
		}
		if len(o.dials) == 0 {
			return !o.w.Spent()
		}
		o.dials[len(o.dials)-1]++
	}
	return false
}

// dial returns the option to take now, and whether it is taken for the first time.
func (o *odometer) dial() (option int64, fresh bool) {
	if o.next == len(o.dials) {
		o.dials = append(o.dials, 0)
	}
	o.next++
	return o.dials[o.next-1], o.next == len(o.dials)
}

// fits reports whether an input of at least this size, starting so, may be wanted.
func (o *odometer) fits(size token.Size, start []byte) bool {
	order := size.Compare(o.ceiling)
	if order > 0 && (o.beyond == nil || size.Compare(*o.beyond) < 0) {
		o.beyond = &size
	}
	return order < 0 || order == 0 && (o.text == nil || token.CompareTokens(start, o.text) <= 0)
}

func (o *odometer) Option(count int) (int, error) {
	if count == 1 {
		return 0, nil
	}
	option, _ := o.dial()
	if option >= int64(count) {
		return 0, errExhausted
	}
	return int(option), nil
}

func (o *odometer) Branch(n *syntax.Node) (int, error) { return o.Option(len(n.Body)) }

// count chooses a number of parts, given the least size of an input with so many.
func (o *odometer) count(allowed walk.Span, size func(count int64) token.Size) (int64, error) {
	option, fresh := o.dial()
	count := walk.Plus(allowed.Lo, option)
	if uint64(option) > allowed.Width() || fresh && !o.fits(size(count), o.w.Text) {
		return 0, errExhausted
	}
	return count, nil
}

func (o *odometer) Count(n *syntax.Node, allowed walk.Span) (int64, error) {
	return o.count(allowed, func(count int64) token.Size {
		return o.w.Forecast(n, walk.Everything()).Plus(o.w.Lookahead(n).Element(n, walk.Least).Times(count))
	})
}

func (o *odometer) Value(n *syntax.Node) (walk.Value, error) {
	if n.Literal != "" {
		return walk.Value{Word: n.Literal}, nil
	}
	option, err := o.Option(len(n.Ranges) + min(1, len(n.Patterns)))
	if err != nil {
		return walk.Value{}, err
	}
	if option == len(n.Ranges) {
		return o.word(n)
	}
	return o.number(n, o.w.Range(n.Ranges[option]))
}

// least bounds the size of the input if n's next value lies in span.
func (o *odometer) least(n *syntax.Node, span walk.Span) token.Size {
	return o.w.Forecast(n, span).Plus(o.w.Later(n)).Plus(token.Size{Tokens: 1})
}

func (o *odometer) number(n *syntax.Node, span walk.Span) (walk.Value, error) {
	for {
		rank, fresh := o.dial()
		v, ok := nth(span, rank)
		if ok && !fresh {
			return walk.Value{Number: v}, nil
		}
		if !ok || !o.anyFitsFrom(n, span, v) || o.few > 0 && o.hadEnough(n, span, rank) {
			return walk.Value{}, errExhausted
		}
		if value := (walk.Value{Number: v}); o.w.Spent() || o.w.Breaks(n, value) == nil {
			return value, nil
		}
		o.next--
		o.dials[o.next]++
	}
}

// hadEnough reports whether enough of the values before a rank were legal.
func (o *odometer) hadEnough(n *syntax.Node, span walk.Span, rank int64) bool {
	const maxRank = 1000
	wanted := o.enough(n)
	for earlier := int64(0); earlier < rank && wanted > 0 && wanted <= rank; earlier++ {
		if v, _ := nth(span, earlier); o.w.Breaks(n, walk.Value{Number: v}) == nil {
			wanted--
		}
	}
	return wanted == 0 || rank > maxRank && !n.Is(syntax.Counts)
}

// anyFitsFrom reports whether v or any later number of span may fit.
func (o *odometer) anyFitsFrom(n *syntax.Node, span walk.Span, v int64) bool {
	magnitude := int64(min(token.Magnitude(v), math.MaxInt64))
	for _, side := range [...]walk.Span{{Lo: max(span.Lo, magnitude), Hi: span.Hi}, {Lo: span.Lo, Hi: min(span.Hi, -magnitude)}} {
		if !side.Empty() && o.fits(o.least(n, side), o.w.Extended(n, walk.Value{Number: v})) {
			return true
		}
	}
	return false
}

// nth returns the number of span with that rank in the order 0, 1, -1, 2, -2.
func nth(span walk.Span, rank int64) (int64, bool) {
	if span.Empty() || uint64(rank) > span.Width() {
		return 0, false
	}
	switch paired := min(span.Hi, walk.Minus(0, span.Lo)); {
	case span.Lo >= 0:
		return span.Lo + rank, true
	case span.Hi <= 0:
		return span.Hi - rank, true
	case (rank+1)/2 <= paired:
		return (rank + 1) / 2 * (rank%2*2 - 1), true
	case span.Hi > paired:
		return rank - paired, true
	default:
		return paired - rank, true
	}
}

// speller plans a word, counting the letters that it has committed to.
type speller struct {
	*odometer
	size token.Size
}

func (s *speller) Repeats(piece syntax.Piece, allowed walk.Span, unit int64) (int64, error) {
	with := func(count int64) token.Size { return s.size.Plus(token.Size{Letters: walk.Times(count, unit)}) }
	count, err := s.count(allowed, with)
	if piece.Options == nil { // a group's letters are counted as its own pieces come
		s.size = with(count)
	}
	return count, err
}

func (o *odometer) word(n *syntax.Node) (walk.Value, error) {
	plan := speller{o, o.least(n, walk.Everything())}
	runs, err := o.w.Plan(nil, n, n.Patterns, &plan)
	if err != nil {
		return walk.Value{}, err
	}
	var word []byte
	for _, run := range runs {
		o.w.Steps = walk.Plus(o.w.Steps, min(run.Length, o.w.MaxSteps))
		if o.w.Spent() {
			return walk.Value{}, o.w.NoValue(n)
		}
		word = append(word, strings.Repeat(run.Letters[:1], int(run.Length))...)
	}
	if len(word) == 0 {
		return walk.Value{}, o.w.NoValue(n)
	}
	// A dash or a space changes how a word is compared, so its start tells nothing.
	ordered, at := !strings.ContainsAny(n.Alphabet, " -"), 0
	for _, run := range runs {
		letters := o.letters(n, run.Letters)
		for range run.Length {
			option, err := o.Option(len(letters))
			if err != nil {
				return walk.Value{}, err
			}
			word[at] = letters[option]
			at++
			if option > 0 && ordered && o.next == len(o.dials) && !o.fits(plan.size, o.w.Extended(n, walk.Value{Word: string(word)})) {
				return walk.Value{}, errExhausted
			}
		}
	}
	return walk.Value{Word: string(word)}, nil
}

// letters returns those of an alphabet to try: a short one is all meaningful.
func (o *odometer) letters(n *syntax.Node, alphabet string) string {
	const short = 6
	if o.few == 0 || len(alphabet) <= short {
		return alphabet
	}
	return alphabet[:min(o.enough(n), int64(len(alphabet)))]
}
