package programmers

// What no sentence says outright. The reading calls each such field guessed.

import (
	"slices"
	"strings"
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
			if isRow := q.level == 1 && a.depth == 2 && q.least == q.most; !isOpen || isRow || slices.ContainsFunc(r.unnamed, func(f *fact) bool { return f.refutedBy(q) }) {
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
	phrases := strings.Join(pattern(`[^,.A-Za-z]*\b`+a.name+`\b`).FindAllString(strings.Join(story, "."), -1), " ")
	for _, word := range pattern(`\p{Hangul}{2,}`).FindAllString(r.text, -1) {
		if stem := string([]rune(word)[:2]); stem != "이상" && stem != "이하" && strings.Contains(phrases, stem) {
			shared++
		}
	}
	return shared
}

// habits proposes what the examples may all keep to, as statements often leave it to the story: two
// lists are equally long, or a row rises. A shape that is too narrow is better than one that makes illegal inputs.
func (p *problem) habits(known []*fact, story []string) (proposed []*fact) {
	propose := func(q *quantity, kind factKind, t term) {
		isRelated := func(f *fact) bool {
			return f.about == q && (f.kind == equals || slices.Contains(f.uses, t.uses[0])) || f.about == t.uses[0] && slices.Contains(f.uses, q)
		}
		if !slices.ContainsFunc(slices.Concat(known, proposed), isRelated) {
			proposed = append(proposed, &fact{about: q, kind: kind, term: t, isImplied: true, isGuessed: true})
		}
	}
	isTold := slices.ContainsFunc(story, pattern(`(길이|크기)가 (서로 )?같|같은 (길이|크기)`).MatchString)
	for i, a := range p.parameters {
		for _, earlier := range p.parameters[:i] {
			for level := range min(len(a.lengths), len(earlier.lengths), max(a.depth, 1)) {
				if q, other := a.lengths[level], earlier.lengths[level]; q.isSingle() && other.isSingle() && (isTold || a.depth == 1 && earlier.depth == 1 && q.least < q.most) {
					propose(q, equals, term{other.field, []*quantity{other}})
				}
			}
		}
		isBounded := func(q *quantity) bool { return slices.ContainsFunc(known, func(f *fact) bool { return f.about == q }) }
		const fewestRows = 3
		if len(a.columns) > 1 && a.columns[0].times >= fewestRows && !slices.ContainsFunc(a.columns, isBounded) {
			first := term{a.columns[0].field, a.columns[:1]}
			for _, t := range []term{first, first.plus(1)} {
				proposed = append(proposed, &fact{about: a.columns[1], kind: atLeast, term: t, isImplied: true, isGuessed: true})
			}
		}
	}
	return proposed
}
