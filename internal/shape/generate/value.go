package generate

import (
	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
	"example.com/simpan/internal/text/msg"
)

// Value draws until the value suits n's guards and repeats no row that must differ.
func (d *drawing) Value(n *syntax.Node) (walk.Value, error) {
	if n.Literal != "" {
		return walk.Value{Word: n.Literal}, nil
	}
	d.restyle()
	tries := 12
	if len(d.caps[n.ID]) > 0 {
		tries = 100 // half the values may be full, all along a long list
	}
	for try := 1; ; try++ {
		v, err := d.propose(n, try)
		if err != nil {
			return v, err
		}
		repeated := d.repeatsRow(n, v)
		if repeated == nil {
			repeated = d.passesCap(n, v)
		}
		if try == tries && repeated != nil {
			return v, unmet(repeated.At, msg.Verbatim(repeated.Source))
		}
		if try == tries || repeated == nil && (v.Word == "" && len(n.Guards)+len(n.Previews) == 0 || d.w.Allows(n, v)) {
			d.addToSums(n, v)
			d.addToCaps(n, v)
			d.memory.note(n, v)
			d.relaxed = d.relaxed && !n.EndsLine
			return v, nil
		}
	}
}

func (d *drawing) propose(n *syntax.Node, try int) (walk.Value, error) {
	p := &d.samplers[n.ID]
	if try > 1 || d.relaxed {
		p = &sampler{}
	}
	spans := d.w.Spans(n)
	if len(n.Patterns) > 0 && (len(spans) == 0 || d.oneIn(2)) {
		return d.word(n, p)
	}
	if len(spans) == 0 {
		return walk.Value{}, d.w.NoValue(n)
	}
	span := d.narrowToSums(n, spans[d.option(p, len(spans), d.position(n))])
	span = d.steer(n, span, try == 1 && !d.relaxed)
	var v int64
	if n.Is(syntax.Sizes) || d.indexed[n.ID] && !d.wideIndexes {
		v = d.sizeValue(n, span)
	} else {
		v = d.echoNumber(n, span, d.number(p, span, d.position(n)))
	}
	if len(n.Previews) > 0 {
		v = d.follow(n, p, span, v)
	}
	// A second draw keeps u != v uniform; after that, move to the nearest that fits.
	if len(n.Guards) > 0 && (try > 2 || n.Is(syntax.Sizes) || p.style != uniform) {
		v, _ = d.w.Snap(n, v)
	}
	return walk.Value{Number: v}, nil
}

// position places n's next value in the innermost list or repeat.
func (d *drawing) position(n *syntax.Node) walk.Progress {
	for ; n != nil; n = n.Parent {
		if n.Count != nil && (n != d.tree.Cases || n.LastID-n.ID == len(n.Body)) {
			return d.w.Progress[n.ID]
		}
	}
	return walk.Progress{}
}
