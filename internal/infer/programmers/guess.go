package programmers

// What no sentence says outright. The reading calls each such field guessed.

import (
	"cmp"
	"regexp"
	"slices"
	"strings"

	"example.com/simpan/internal/program/harness"
)

// guessOwner gives a sentence's unnamed bounds to a quantity that has no upper one yet, and whose examples
// keep to them. Of several, it takes those of the parameters which the story describes in the most of its words.
func (r *reader) guessOwner(known []*fact, story []string) (guessed []*fact) {
	if strings.Contains(r.text, "경우") { // of something that follows from the input
		return nil
	}
	isCount := pattern(`(^|\s)(수|개수|대수|갯수|길이|크기)(는|가|은)|(개|명|글자|문제)(로|이상| 이상| 이하)`).MatchString(r.text)
	var best []*quantity
	bestScore := 1
	for _, a := range r.parameters {
		for _, q := range append(slices.Clone(a.lengths), a.value) {
			isOpen := q.isSeen && !slices.ContainsFunc(known, func(f *fact) bool { return f.about == q && f.kind != atLeast && f.kind != condition })
			if isRow := q.level == 1 && a.depth == 2 && q.least == q.most; !isOpen || isRow || !q.isLength && a.depth == 2 && q.most < 2 || slices.ContainsFunc(r.unnamed, func(f *fact) bool { return f.refutedBy(q) }) {
				continue
			}
			score := 2 * r.sharedWords(a, story)
			if isCount == q.isLength || q.isSingle() && !q.isLength {
				score += 3
			}
			if score > bestScore {
				best, bestScore = nil, score
			}
			if score == bestScore && (best == nil || best[0].isLength == q.isLength && best[0].level == q.level) {
				best = append(best, q)
			}
		}
	}
	for _, f := range r.unnamed {
		for _, q := range best {
			guessed = append(guessed, &fact{about: q, kind: f.kind, term: f.term, sentence: f.sentence, isGuessed: true})
		}
	}
	return guessed
}

func (f *fact) refutedBy(q *quantity) bool {
	bound, isConstant := constant(f.text)
	return isConstant && (f.kind != atMost && q.least < bound || f.kind != atLeast && q.most > bound)
}

// sharedWords counts those of the sentence that the story has just before a parameter's name.
func (r *reader) sharedWords(a *parameter, story []string) (shared int) {
	phrases := strings.Join(regexp.MustCompile(`[^,.A-Za-z]*\b`+a.name+`\b`).FindAllString(strings.Join(story, "."), -1), " ")
	for _, word := range pattern(`\p{Hangul}{2,}`).FindAllString(r.text, -1) {
		if stem := string([]rune(word)[:2]); stem != "이상" && stem != "이하" && strings.Contains(phrases, stem) {
			shared++
		}
	}
	return shared
}

// habits gathers what the examples may all keep to, as statements often leave it to the story.
// A shape that is too narrow is better than one that makes illegal inputs.
type habits struct{ known, proposed []*fact }

func (p *problem) habits(known []*fact, story []string) []*fact {
	h := &habits{known: known}
	isTold := slices.ContainsFunc(story, pattern(`(길이|크기)가 (서로 )?같|같은 (길이|크기)`).MatchString)
	for i, a := range p.parameters {
		for _, earlier := range p.parameters[:i] {
			h.equallyLong(a, earlier, isTold)
		}
		if n := cmp.Or(p.names["n"], p.names["N"]); n != nil && n.isSingle() && n.owner != a && a.depth > 0 {
			h.countedBy(a, n)
		}
		h.rising(a)
	}
	return h.proposed
}

func (h *habits) has(q *quantity, kinds ...factKind) bool {
	return slices.ContainsFunc(h.known, func(f *fact) bool { return f.about == q && slices.Contains(kinds, f.kind) })
}

func (h *habits) propose(q *quantity, kind factKind, other *quantity, gap int64) {
	isRelated := func(f *fact) bool {
		return f.about == q && slices.Contains(f.uses, other) || f.about == other && slices.Contains(f.uses, q)
	}
	if !h.has(q, equals) && !slices.ContainsFunc(h.known, isRelated) {
		t := term{other.field, []*quantity{other}}
		h.proposed = append(h.proposed, &fact{about: q, kind: kind, term: t.plus(gap), isImplied: true, isGuessed: true})
	}
}

func (h *habits) equallyLong(a, earlier *parameter, isTold bool) {
	for level := range min(len(a.lengths), len(earlier.lengths), max(a.depth, 1)) {
		q, other := a.lengths[level], earlier.lengths[level]
		if q.isSingle() && other.isSingle() && (isTold || a.depth == 1 && earlier.depth == 1 && q.least < q.most) {
			h.propose(q, equals, other, 0)
		}
	}
}

// countedBy takes n for the length of a list that has no stated one, or for how many things its values number.
func (h *habits) countedBy(a *parameter, n *quantity) {
	for _, q := range a.lengths[:min(a.depth, 2)] {
		if !h.has(q, atMost) && !h.has(a.lengths[0], atMost, equals) {
			h.propose(q, equals, n, 0)
		}
	}
	if a.kind != harness.Integer || a.value.most < 2 || h.has(a.value, atMost, oneOf) {
		return
	}
	for _, q := range append(slices.Clone(a.columns), a.value) {
		if !h.has(q, atMost, oneOf) {
			h.propose(q, atMost, n, 0)
		}
	}
}

// rising takes a row to begin with the two ends of a range.
func (h *habits) rising(a *parameter) {
	const fewestRows = 3
	isBounded := func(q *quantity) bool { return h.has(q, atLeast, atMost, equals, oneOf) }
	if len(a.columns) > 1 && a.columns[0].times >= fewestRows && !slices.ContainsFunc(a.columns, isBounded) {
		h.propose(a.columns[1], atLeast, a.columns[0], 0)
		h.propose(a.columns[1], atLeast, a.columns[0], 1)
	}
}
