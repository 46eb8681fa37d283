package judge

import (
	"bytes"
	"cmp"
	"slices"

	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// Difference holds the byte offsets at which an answer and an output part ways.
type Difference struct{ Expected, Got int }

// compare reports a wrong token before wrong spacing, as the graver mistake.
func compare(r problem.Comparison, answer, output []byte) Ruling {
	if bytes.Equal(answer, output) {
		return Ruling{Accepted: true}
	}
	p := pairing{token.NewScanner(answer), token.NewScanner(output)}
	want, got := &p.want, &p.got
	gaps := gapCheck{Spacing: r.Spacing}
	for {
		want.Next()
		got.Next()
		switch {
		case r.Spacing == problem.ExactSpacing && !bytes.Equal(want.Gap, got.Gap):
			return p.rejectGap()
		case len(want.Token) == 0 && len(got.Token) == 0:
			return gaps.ruling()
		case len(got.Token) == 0:
			return p.reject("judge:ends-early", want.Line, quoted(want))
		case len(want.Token) == 0:
			return p.reject("judge:goes-on", got.Line, quoted(got))
		}
		if alike, why := alike(r, want.Token, got.Token); !alike {
			ruling := p.reject("judge:differs", got.Line, quoted(got), quoted(want))
			if !why.IsZero() {
				ruling.Reason = msg.New("compare:because", ruling.Reason, why)
			}
			return ruling
		}
		if !bytes.Equal(want.Gap, got.Gap) {
			gaps.differ(&p)
		}
	}
}

// pairing walks an answer and an output side by side.
type pairing struct{ want, got token.Scanner }

func (p *pairing) reject(id msg.ID, args ...any) Ruling {
	return Ruling{Reason: msg.New(id, args...), Difference: &Difference{p.want.Start, p.got.Start}}
}

func (p *pairing) rejectGap() Ruling {
	ruling := p.reject("judge:spacing", p.got.Line, display.Quote(string(p.got.Gap)), display.Quote(string(p.want.Gap)))
	ruling.Kind = "spacing" // so that a wrong value does not shrink into this
	return ruling
}

// alike may say why two tokens are not.
func alike(r problem.Comparison, want, got []byte) (_ bool, why msg.Message) {
	equal := bytes.Equal(want, got) || r.AnyCase && equalFoldASCII(want, got)
	switch {
	case equal || !r.Numbers || !isDecimal(want):
		return equal, why
	case !isDecimal(got):
		return false, msg.New("compare:not-decimal")
	}
	return withinTolerance(r, string(want), string(got))
}

// equalFoldASCII, unlike bytes.EqualFold, tells apart bytes that are not UTF-8.
func equalFoldASCII(a, b []byte) bool {
	return slices.EqualFunc(a, b, func(x, y byte) bool {
		lower := x | ' '
		return x == y || lower == y|' ' && 'a' <= lower && lower <= 'z'
	})
}

func quoted(s *token.Scanner) string { return display.Quote(string(s.Token)) }

// gapCheck rules on the white space before tokens that are alike.
type gapCheck struct {
	problem.Spacing
	// rejection is the first, and caveat the first difference that was let pass.
	rejection *Ruling
	caveat    msg.Message
	// Baekjoon's rule has two readings, and one of them must hold throughout.
	notByBreaks, notByLineEnds bool
}

// differ takes a pair of tokens whose gaps are not the same bytes.
func (g *gapCheck) differ(p *pairing) {
	switch {
	case g.rejection != nil:
	case g.Spacing == problem.SameLines && p.want.Line != p.got.Line:
		g.rejection = new(p.reject("judge:misplaced", quoted(&p.got), p.got.Line, p.want.Line))
	case g.Spacing == problem.SameLines && g.caveat.IsZero():
		g.caveat = spacingCaveat(p)
	case g.Spacing == problem.BaekjoonSpacing:
		same := func(old, replacement string) bool {
			replaced := func(gap []byte) []byte {
				return bytes.ReplaceAll(bytes.ReplaceAll(gap, []byte("\r\n"), []byte("\n")), []byte(old), []byte(replacement))
			}
			return bytes.Equal(replaced(p.want.Gap), replaced(p.got.Gap))
		}
		g.notByBreaks, g.notByLineEnds = g.notByBreaks || !same("\n", " "), g.notByLineEnds || !same(" \n", "\n")
		if g.notByBreaks && g.notByLineEnds {
			g.rejection = new(p.rejectGap())
		}
	}
}

// spacingCaveat is zero if the gaps differ only in how they end a line.
func spacingCaveat(p *pairing) msg.Message {
	onLine := func(s token.Scanner) string { return string(s.Gap[bytes.LastIndexByte(s.Gap, '\n')+1:]) }
	want, got := onLine(p.want), onLine(p.got)
	switch {
	case want == got:
		return msg.Message{}
	case p.got.Start == len(got) || len(got) < len(p.got.Gap):
		return msg.New("compare:leading-spaces", p.got.Line, display.Quote(got), display.Quote(want))
	}
	return msg.New("compare:inner-spaces", p.got.Line, display.Quote(got), display.Quote(want))
}

func (g *gapCheck) ruling() Ruling {
	return *cmp.Or(g.rejection, &Ruling{Accepted: true, Caveat: g.caveat})
}
