package validator

import (
	"regexp"
	"slices"
	"strings"
)

// guessGraph takes a check that was not understood for a promise about the
// edges before it, by the words in it. It reports whether that leaves nothing unread.
func (r *reader) guessGraph(c check, wording string) bool {
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(strings.ToLower(wording)) }
	ends := r.edgesBefore(c)
	if ends == nil {
		return false
	}
	u, v, loop := ends[0], ends[1], ends[0].home()
	vertices := shifted(u.hi, 1-min(spanOf(u.lo).Lo, spanOf(v.lo).Lo))
	guess := func(name string, args ...*term) bool {
		return place(&condition{term: promised(name, loop.parent, args...), source: c.source, guessed: true})
	}
	extra := typical(minus(loop.count, vertices), nil, nil)
	switch last := ends[len(ends)-1]; {
	case same(last.lo, number(-1)) && same(loop.count, last.hi) && says(`tree|root|parent|child|reach`):
		var lists []*term
		for _, f := range ends[max(0, len(ends)-3):] {
			lists = append(lists, f.value())
		}
		guess("binary", lists...)
	case same(extra, number(-1)) && says(`tree|cycl|connect|reach|unite|union|component`):
		return guess("tree", u.value(), v.value())
	case says(`forest|cycl`) && (says(`forest`) || regexp.MustCompile(`(?i)dsu|unite|union`).MatchString(r.source)):
		place(&condition{term: compare(less, loop.count, vertices), source: c.source, guessed: true})
		guess("tree", u.value(), v.value())
	case says(`cycl|\bdag\b`):
		guess("acyclic", u.value(), v.value())
	case says(`connect|reach|component|path|route`):
		place(&condition{term: compare(atMost, shifted(vertices, -1), loop.count), source: c.source, guessed: true})
		guess("connected", u.value(), v.value(), vertices)
	}
	return false
}

// edgesBefore returns the fields with one upper bound in the first loop that has
// two such, before a check.
func (r *reader) edgesBefore(c check) []*field {
	for _, u := range r.fields[:c.fields] {
		loop := u.home()
		if loop.count == nil || loop.count.isTruth() || u.pattern != nil || u.hi == nil || u.hi.fixed() || u.lo == nil || !u.lo.fixed() || !loop.parent.real().holds(c.block) {
			continue
		}
		ends := slices.DeleteFunc(loop.fields(), func(v *field) bool { return v.hi == nil || v.lo == nil || !same(v.hi, u.hi) })
		if len(ends) >= 2 && visible(u.hi, loop.parent) {
			return ends
		}
	}
	return nil
}
