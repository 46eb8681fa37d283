package generate

import (
	"math"
	"math/bits"
	"slices"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

// style is a way to draw the values of a field.
type style int

const (
	uniform style = iota
	small
	magnitudes
	extremes
	largest
	smallest
	allEqual
	fewValues
	mostlyEqual
	ascending
	descending
	periodic
	twoValues
	styleCount
)

func (s style) name() msg.Message {
	return msg.New("style:values." + [styleCount]msg.ID{
		"random", "small", "magnitudes", "extremes", "largest", "smallest",
		"equal", "few", "mostly-equal", "sorted", "reversed", "periodic", "two",
	}[s])
}

// sampler draws one field's values in a style.
type sampler struct {
	style     style
	favourite []int64 // the values that it keeps coming back to
}

// chooseStyles gives the input a style, from which some fields stray: a bug may
// need a sorted list together with a small k.
func (d *drawing) chooseStyles() {
	main, echoes := d.anyStyle(), d.oneIn(3)
	hasWords := slices.ContainsFunc(d.tree.Nodes, func(n *syntax.Node) bool { return len(n.Patterns) > 0 })
	if echoes && hasWords && d.oneIn(2) {
		main = twoValues // words over two letters overlap in the most ways
	}
	d.name, d.samplers = main.name(), make([]sampler, len(d.tree.Nodes))
	mixed := d.oneIn(2)
	for id, n := range d.tree.Nodes {
		d.samplers[id].style = main
		if mixed && n.Kind == syntax.Field && n.Count == nil && d.oneIn(2) {
			d.samplers[id].style = d.anyStyle()
		}
	}
	if echoes {
		d.name, d.memory = msg.New("style:echoes", d.name), &memory{numbers: map[*syntax.Node][]int64{}}
	}
}

func (d *drawing) anyStyle() style {
	if i := style(d.random.IntN(int(styleCount) + 6)); i < styleCount {
		return i
	}
	return pick(d, []style{uniform, uniform, small, extremes, twoValues})
}

func (d *drawing) upTo(limit uint64) uint64 {
	if limit == math.MaxUint64 {
		return d.random.Uint64()
	}
	return d.random.Uint64N(limit + 1)
}

func (d *drawing) within(s walk.Span) int64 { return s.Lo + int64(d.upTo(s.Width())) }

// anyMagnitude makes every number of binary digits equally likely.
func (d *drawing) anyMagnitude(limit uint64) uint64 {
	top := limit >> d.random.IntN(bits.Len64(limit)+1)
	return top - d.upTo(top/2)
}

// nearZero returns the part of s within radius of its simplest number.
func nearZero(s walk.Span, radius uint64) walk.Span {
	centre, distance := s.Clamp(0), int64(min(radius, math.MaxInt64))
	return walk.Span{Lo: s.Clamp(walk.Minus(centre, distance)), Hi: s.Clamp(walk.Plus(centre, distance))}
}

// number draws the value at a position of a list. A lone value has no count.
func (d *drawing) number(p *sampler, s walk.Span, at walk.Progress) int64 {
	switch p.style {
	case small:
		return d.within(nearZero(s, uint64(min(max(at.Count, 5), 20))))
	case twoValues:
		return s.Clamp(walk.Plus(min(s.Clamp(0), walk.Minus(s.Hi, 1)), d.random.Int64N(2)))
	case magnitudes:
		return d.within(nearZero(s, d.anyMagnitude(s.Width())))
	case extremes:
		return s.Clamp(pick(d, []int64{s.Lo, s.Lo, s.Hi, s.Hi, s.Hi, walk.Plus(s.Lo, 1), walk.Minus(s.Hi, 1), 0}))
	case largest:
		return s.Hi - int64(d.slip(s))
	case smallest:
		return s.Lo + int64(d.slip(s))
	case ascending, descending:
		if at.Count > 1 {
			return d.graded(s, at, p.style == descending)
		}
	case allEqual, fewValues, mostlyEqual, periodic:
		return d.repeated(p, s, at)
	}
	return d.within(s)
}

// slip keeps a short list at its bound most of the time, and a long one near it.
// The Highest tactic never slips, so that a word of one letter throughout is tried.
func (d *drawing) slip(s walk.Span) uint64 {
	if s.Width() < 10 || d.aim != nil && d.aim.Tactic == Highest || !d.oneIn(8) {
		return 0
	}
	return d.upTo(3)
}

// graded draws from the slice of s that belongs to a position.
func (d *drawing) graded(s walk.Span, at walk.Progress, down bool) int64 {
	if down {
		at.Done = at.Count - 1 - at.Done
	}
	edge := func(i int64) int64 {
		hi, lo := bits.Mul64(min(s.Width(), math.MaxUint64-1)+1, uint64(i))
		offset, _ := bits.Div64(hi, lo, uint64(at.Count))
		return s.Lo + int64(offset)
	}
	from := edge(at.Done)
	if to := edge(at.Done + 1); to != from {
		return d.within(walk.Span{Lo: from, Hi: to - 1})
	}
	return from
}

func (d *drawing) repeated(p *sampler, s walk.Span, at walk.Progress) int64 {
	if at.Done == 0 && d.oneIn(2) || p.favourite == nil {
		p.favourite = make([]int64, 2+d.random.IntN(3))
		source := sampler{style: pick(d, []style{uniform, uniform, small, extremes})}
		for i := range p.favourite {
			p.favourite[i] = d.number(&source, s, walk.Progress{})
		}
	}
	v := p.favourite[0]
	switch p.style {
	case fewValues:
		v = pick(d, p.favourite)
	case periodic:
		v = p.favourite[at.Done%int64(len(p.favourite))]
	case mostlyEqual:
		if d.oneIn(2 + 2*len(p.favourite)) {
			return d.within(s)
		}
	}
	return s.Clamp(v)
}

// option draws one of count alternatives or letters. They have no magnitude,
// so only the styles of order and repetition apply.
func (d *drawing) option(p *sampler, count int, at walk.Progress) int {
	switch {
	case count == 1:
		return 0
	case p.style == magnitudes || p.style == small && count < 10:
		return d.random.IntN(count)
	case p.style == small:
		return d.random.IntN(3)
	}
	return int(d.number(p, walk.Span{Hi: int64(count - 1)}, at))
}

// speller plans one word within a number of spare letters.
type speller struct {
	*drawing
	spare int64
}

func (s *speller) Option(count int) (int, error) {
	if count == 1 {
		return 0, nil
	}
	return s.random.IntN(count), nil
}

func (s *speller) Repeats(_ syntax.Piece, allowed walk.Span, unit int64) (int64, error) {
	unit = max(unit, 1)
	if walk.Times(allowed.Lo, unit) > MaxWeight {
		return 0, tooLarge(s.tree.Root)
	}
	if allowed.Lo == allowed.Hi {
		return allowed.Lo, nil
	}
	allowed.Hi = min(s.ceiling(allowed, false), allowed.Lo+s.spare/unit)
	count := s.size(allowed, false)
	if extra := count - allowed.Lo; s.echoesWords() && !s.sized && !s.oneIn(4) {
		count = allowed.Lo + s.within(walk.Span{Lo: extra / 3, Hi: extra * 2 / 3}) // to fit inside another word
	}
	s.spare -= (count - allowed.Lo) * unit
	return count, nil
}

func (d *drawing) word(n *syntax.Node, p *sampler) (walk.Value, error) {
	own := d.w.Lookahead(n).Element(n, walk.Least)
	least := d.w.Forecast(n, walk.Everything()).Plus(own).Plus(d.w.Later(n)).Weight()
	plan := speller{drawing: d, spare: min(d.spare(n, least), max(0, d.lettersLeftInSums(n)-own.Letters))}
	if p.style == uniform {
		plan.spare = max(plan.spare, 1) // room to differ from the other words
	}
	plan.spare = max(0, d.steerCount(n, walk.Span{Hi: walk.Plus(own.Letters, plan.spare)}).Hi-own.Letters)
	chosen := d.option(p, len(n.Patterns), d.position(n))
	runs, err := d.w.Plan(nil, n, n.Patterns[chosen:chosen+1], &plan)
	var word []byte
	for _, run := range runs {
		for i := range run.Length {
			word = append(word, run.Letters[d.option(p, len(run.Letters), walk.Progress{Done: i, Count: run.Length})])
		}
	}
	if len(runs) == 1 && p.style == magnitudes {
		for i := range len(word) / 2 { // letters have no magnitudes; give a palindrome
			word[len(word)-1-i] = word[i]
		}
	}
	d.echoWord(word, runs)
	d.quote(word, runs)
	if n.LetterName != "" && len(n.Previews) > 0 {
		d.respell(n, word, runs)
	}
	if err == nil && len(word) == 0 {
		return walk.Value{Word: " "}, nil // never legal, so it is drawn again
	}
	return walk.Value{Word: string(word)}, err
}
