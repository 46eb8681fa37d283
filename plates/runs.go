package plates

// Pressed buttons cut the circle into runs: some unpressed buttons in a row,
// and the plates beside them. With red as +1 and blue as −1, nothing changes a
// run's sum mod 4 until a move splits it, and that sum and the run's length are
// all that matter about it.

type run struct {
	first   int // plate
	buttons int // one fewer than its plates
	oddBlue bool
}

// sum returns red minus blue, mod 4.
func (r run) sum() int {
	if r.oddBlue {
		return (r.buttons + 3) % 4
	}
	return (r.buttons + 1) % 4
}

// A class holds runs that offer the same moves.
type class int

const (
	signed     class = iota // an even number of buttons, so the sum is ±1
	swing                   // sum 2
	longLevel               // sum 0, with three buttons or more
	shortLevel              // sum 0, with one button
	classes
)

func (r run) class() class {
	switch {
	case r.buttons%2 == 0:
		return signed
	case r.sum() == 2:
		return swing
	case r.buttons > 1:
		return longLevel
	default:
		return shortLevel
	}
}

// A cut is what a move does to the runs. The first move opens the circle into
// one run; every later one splits a run in two.
type cut struct {
	splits bool
	whole  run
	made   [2]run
}

func (c *cut) parts() []run {
	if c.splits {
		return c.made[:]
	}
	return c.made[:1]
}

// cutAt takes a legal move.
func (p *Position) cutAt(m Move) cut {
	if p.summary.untouched() {
		return cut{made: [2]run{p.circle(p.wrap(m.Button + 1))}}
	}
	before, ok := p.pressed.previous(m.Button)
	if !ok {
		before, _ = p.pressed.previous(len(p.colors) - 1)
	}
	after, ok := p.pressed.next(m.Button)
	if !ok {
		after, _ = p.pressed.next(0)
	}
	left, right := p.span(p.wrap(before+1), m.Button), p.span(p.wrap(m.Button+1), after)
	whole := run{left.first, left.buttons + 1 + right.buttons, left.oddBlue != right.oddBlue}
	if m.Flip {
		left.oddBlue, right.oddBlue = !left.oddBlue, !right.oddBlue
	}
	return cut{true, whole, [2]run{left, right}}
}

// circle returns all the plates as one run. Flips come in pairs, so they
// never change its parity.
func (p *Position) circle(first int) run {
	n := len(p.colors)
	return run{first, n - 1, p.oddBlue[n]}
}

// span returns the plates first to last, going round if need be. No button
// between them is pressed, so only those two can have flipped.
func (p *Position) span(first, last int) run {
	odd := p.oddBlue[last+1] != p.oddBlue[first]
	if last < first {
		odd = odd != p.oddBlue[len(p.colors)]
	}
	odd = odd != p.hasFlipped(first)
	if last != first {
		odd = odd != p.hasFlipped(last)
	}
	return run{first, p.wrap(last - first), odd}
}

func (p *Position) hasFlipped(plate int) bool {
	beganBlue := p.oddBlue[plate+1] != p.oddBlue[plate]
	return beganBlue != (p.colors[plate] == Blue)
}
