package validator

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/infer/validator/cpp"
)

// Where a loop with no count ends.

// asksForEnd returns "eof" or "eoln" for a call that looks for that, or else "".
func asksForEnd(n *cpp.Node) string {
	if n.Kind != cpp.Call || n.Parts[0].Kind != cpp.Member {
		return ""
	}
	return map[string]string{"eof": "eof", "seekEof": "eof", "eoln": "eoln", "seekEoln": "eoln"}[n.Parts[0].Text]
}

// endRoundsAsLines is for a loop up to the end of the file, whose test may skip the line breaks.
func (r *reader) endRoundsAsLines(loop *block, end string) {
	if end == "eof" && loop.reads() && r.midLine {
		loop.items, r.midLine = append(loop.items, &item{gap: lineBreak}), false
	}
}

// closes takes a branch that leaves a loop with no count, as on "0 0" or at the
// end of the file, for that loop's end. It reports whether it is.
func (r *reader) closes(leaving arm, exits []exit) bool {
	loop := r.block.real()
	if !loop.open() || loop.until != nil || exits[0].kind == cpp.Continue || !r.path.isTrue() {
		return false
	}
	if leaving.when.op == promise {
		return !leaving.reads()
	}
	fields := slices.Concat(loop.fields(), leaving.fields())
	if len(fields) == 0 || loop.breaksLine() && leaving.reads() {
		return false
	}
	closing, rest := make([]*term, len(fields)), leaving.when
	for i, f := range fields {
		candidates := append(leaving.when.find(constant, quoted), number(0), number(-1), cmp.Or(f.lo, number(0)))
		k := slices.IndexFunc(candidates, func(c *term) bool {
			fits := c.isWord() == f.value().isWord() && (f.lo == nil || f.hi == nil || !apply(and, compare(atMost, f.lo, c), compare(atMost, c, f.hi)).isFalse())
			return c.is(constant, quoted) && fits && !rest.with(f.value(), c).isFalse()
		})
		if k < 0 {
			return false
		}
		closing[i], rest = candidates[k], rest.with(f.value(), candidates[k])
	}
	if !rest.isTrue() {
		return false
	}
	for _, t := range closing {
		loop.until = append(loop.until, spelt(t))
	}
	// What the closing line must be is no condition on the others.
	r.checks = slices.DeleteFunc(r.checks, func(c check) bool { return leaving.holds(c.block) })
	loop.lo = number(0)
	// A shape keeps the closing line itself out of the rounds. A number's bounds may say so better.
	if len(leaving.when.parts(and)) < len(fields) || leaving.when.has(or, less, atMost) || len(fields) == 1 && fields[0].pattern == nil {
		r.require(negated(leaving.when), loop.source)
	}
	return true
}
