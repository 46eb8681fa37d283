package draft

// What the samples suggest where nothing is claimed.

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/token"
)

// IndexRule is a way to take the numbers that no claim bounds.
type IndexRule int

// The rules. An index is a number that names a position or a vertex.
const (
	LikelyIndexes IndexRule = iota // indexes only where they look like edges, queries or a permutation
	FirstBound                     // indexes into the first single value that is large enough
	TightestBound                  // indexes into the smallest such value
	Unbound                        // plain numbers, which may also be 0
)

// isNumeric reports whether all the field's values are numbers that a shape can hold.
func (f *Field) isNumeric() bool { return f.summary().numeric }

// places returns the most decimal places among the field's numbers.
func (f *Field) places() int { return f.summary().places }

func (f *Field) lengths() (shortest, longest int) { return f.summary().shortest, f.summary().longest }

// summary is what the values of a field have in common.
type summary struct {
	numeric                   bool
	lo, hi                    int64
	places, shortest, longest int
	letters                   [128]bool
}

func (f *Field) summary() *summary {
	if f.summed != nil {
		return f.summed
	}
	s := &summary{numeric: true, lo: math.MaxInt64, hi: math.MinInt64, shortest: math.MaxInt}
	for _, text := range f.Values {
		units, fraction, _ := strings.Cut(text, ".")
		v, ok := token.Int(units)
		s.numeric = s.numeric && (ok || units == "-0" && fraction != "") && strings.Trim(fraction, "0123456789") == "" && !strings.HasSuffix(text, ".")
		lo, hi := v, v
		if fraction != "" && text[0] == '-' {
			lo--
		} else if fraction != "" {
			hi++
		}
		s.lo, s.hi, s.places = min(s.lo, lo), max(s.hi, hi), max(s.places, len(fraction))
		s.shortest, s.longest = min(s.shortest, len(text)), max(s.longest, len(text))
		for i := range len(text) {
			s.letters[text[i]%128] = true
		}
	}
	if s.numeric = s.numeric && (s.places == 0 || s.longest <= 17); !s.numeric {
		s.places = 0
	}
	if len(f.Values) == 0 {
		s.lo, s.hi, s.shortest = 1, 1, 1
	}
	f.summed = s
	return s
}

// roundUp returns the next power of ten, which is where limits usually lie.
func roundUp(v int64) int64 {
	power := int64(10)
	for power < v && power < 1e18 {
		power *= 10
	}
	return max(power, v)
}

func whole(v int64) *formula.Expr {
	return &formula.Expr{Op: formula.Number, Text: strconv.FormatInt(v, 10)}
}

// guessRange fills in the bounds that are nil.
func (w *writer) guessRange(f *Field, least, most *formula.Expr) (_, _ *formula.Expr) {
	s := f.summary()
	lo, hi := min(s.lo, 1), roundUp(s.hi)
	switch {
	case s.lo < 0:
		lo, hi = min(s.lo, -roundUp(-s.lo)), roundUp(max(s.hi, -(s.lo+1)))
	case w.Indexes == Unbound:
		lo = 0
	case w.Indexes == LikelyIndexes && s.lo == 0 && s.hi <= 2 && len(f.Values) > 5 && !f.counts:
		hi = s.hi
	case w.Indexes == LikelyIndexes && f.counts && s.lo > 1 && w.leavesOneOut(f):
		lo = 2
	}
	if least == nil {
		least = whole(lo)
	} else if floor := w.extreme(least, 1, 0); floor >= float64(hi) && floor < 1e17 {
		hi = roundUp(int64(floor))
	}
	if most != nil {
		return least, most
	}
	index := w.IndexInto(f)
	switch {
	case index == nil:
		return least, whole(hi)
	case s.lo == 0 && w.Slack[f.Field][index.Key] > 0:
		return least, index.Expr().Plus(-1)
	}
	return least, index.Expr()
}

// leavesOneOut reports whether a count is used less one, as that of a tree's vertices is.
func (w *writer) leavesOneOut(f *Field) bool {
	return slices.ContainsFunc(w.Fields, func(other *Field) bool {
		return other.Length() != nil && other.Length().String() == formula.Named(f.Key).Plus(-1).String()
	})
}

// IndexInto returns the single value that a field's numbers seem to be indexes into, or nil.
func (d *Draft) IndexInto(f *Field) (best *Field) {
	if d.Indexes == Unbound || !f.isNumeric() || f.places() > 0 || f.summary().lo < 0 || f.counts && len(f.Dimensions()) == 0 {
		return nil
	}
	for _, h := range d.Fields[:f.order] {
		slack, met := d.Slack[f.Field][h.Key]
		switch {
		case !met || slack < 0 || !f.Sees(h) || len(h.Dimensions()) > 0 || !h.isNumeric() || h.places() > 0 || h.summary().hi < 2 || d.CountsCases(h):
		case d.Indexes == LikelyIndexes && !d.looksLikeIndex(f, h, slack):
		case h.Line == f.Line && d.Indexes != LikelyIndexes:
		case best == nil || d.Indexes == TightestBound && slack < d.Slack[f.Field][best.Key]:
			best = h
		}
	}
	return best
}

func (d *Draft) looksLikeIndex(f, h *Field, slack float64) bool {
	if h.summary().hi > 200 && !h.counts || f.summary().hi < 2 {
		return false
	}
	column := slices.Index(f.Line.Fields, f.Field)
	return len(f.Dimensions()) > 0 && (len(f.Line.Fields) > 1 && (column < 2 || f.Line.Fields[0].Literal != "") || slack == 0 && h.counts) || h.Line == f.Line && len(h.Line.Fields) > 2 && h == d.Fields[0]
}

// lengthOf returns the earlier number that is the length of each of a field's words in the samples, or nil.
func (d *Draft) lengthOf(f *Field) *Field {
	for _, h := range d.Fields[:f.order] {
		if _, longest := f.lengths(); d.Measures[f.Field][h.Key] && f.Sees(h) && longest > 1 && !d.CountsCases(h) {
			return h
		}
	}
	return nil
}

// guessLetters returns the letters of the field's words, and more of their kinds where they are many.
func (w *writer) guessLetters(f *Field) string {
	seen := f.summary().letters
	for _, kind := range []string{"az", "AZ", "09"} {
		run, found := seen[kind[0]:kind[1]+1], 0
		for _, has := range run {
			if has {
				found++
			}
		}
		for i := range run {
			many := found > 4 || found > 2 && kind == "az" || len(f.Values) == 0 && kind == "az"
			run[i] = run[i] || w.Indexes == LikelyIndexes && many || w.Indexes != LikelyIndexes && found > 0 && i < 2
		}
	}
	var letters []byte
	for c, has := range seen {
		if has {
			letters = append(letters, byte(c))
		}
	}
	return string(letters)
}

// GuessConditions takes indexes that no claim bounds for a permutation or for
// the edges of a graph, where the samples are such.
func (d *Draft) GuessConditions() {
	try := func(op formula.Op, args ...*formula.Expr) bool {
		return d.Try(Claim{msg.New("statement:guessed").String(), []*formula.Expr{formula.Apply(op, args...)}}) == nil
	}
	for i, f := range d.Fields {
		size := d.IndexInto(f)
		if d.mayBeDistances(f) {
			zero := formula.Apply(Equal, f.Expr(), formula.Int(0))
			f.Doubted = try(Or, formula.Apply(Unequal, f.Position(0), f.Position(1)), zero) || f.Doubted
		}
		if d.IsBounded(f) && i > 0 && d.mayBeTree(d.Fields[i-1], f) {
			f.Doubted = try("tree", d.Fields[i-1].Expr(), f.Expr()) || f.Doubted
		}
		if size == nil || d.IsBounded(f) || f.Length() == nil || f.Line.Fields[0].Literal != "" || d.Has("tree", f) {
			continue
		}
		if len(f.Line.Fields) == 1 && d.Resolve(f.Length(), f).String() == size.Expr().String() {
			try("distinct", f.Expr())
		}
		if f.IsList() || len(f.Line.Fields) < 2 || f.Line.Fields[1] != f.Field || d.IndexInto(d.Fields[i-1]) != size {
			continue
		}
		u, v := d.Fields[i-1].Expr(), f.Expr()
		isTree := d.Indexes == LikelyIndexes && d.Resolve(f.Length(), f).String() == size.Expr().Plus(-1).String() && try("tree", u, v)
		if !isTree && (d.Indexes != LikelyIndexes || len(f.Values) > 3 && try("simple", u, v)) {
			try("connected", u, v, size.Expr())
		}
	}
}

// mayBeTree reports whether two fields are the ends of n-1 edges over n vertices, of which nothing more is claimed.
func (d *Draft) mayBeTree(u, v *Field) bool {
	size := d.CountOver(v)
	return u.Line == v.Line && u.Field == u.Line.Fields[0] && !v.IsList() && len(v.Values) > 2 && size != nil && size == d.CountOver(u) && v.Length() != nil &&
		d.Resolve(v.Length(), v).String() == size.Expr().Plus(-1).String() && !d.Has("tree", v) && !d.Has("connected", v)
}

// mayBeDistances reports whether a field is a square of numbers, few of them 0, of whose diagonal nothing is claimed.
func (d *Draft) mayBeDistances(f *Field) bool {
	rows := f.Dimensions()
	zeros := len(slices.DeleteFunc(slices.Clone(f.Values), func(v string) bool { return v != "0" }))
	return d.Indexes == LikelyIndexes && len(rows) == 2 && f.Count != nil && rows[0].Count != nil && rows[0].Count.Equal(f.Count) && d.IsBounded(f) && !d.IsWord(f) &&
		len(f.Values) > 8 && 2*zeros < len(f.Values) && !d.Has(Index, f)
}
