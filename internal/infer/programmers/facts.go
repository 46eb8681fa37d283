package programmers

// What the sentences say.

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/internal/program/harness"
	"example.com/simpan/internal/shape/syntax"
)

// A fact is one thing that a sentence says of a quantity.
type fact struct {
	about *quantity
	kind  factKind
	term
	sentence string
	// An implied fact is no loss if it is dropped. Of a guessed one, the sentence does not name its quantity.
	isImplied, isGuessed bool
}

type factKind int

const (
	atLeast factKind = iota
	atMost
	equals
	oneOf     // the term is the values, as a shape lists them
	madeOf    // the term is some letters
	condition // the term is a function of the shape language, such as distinct
)

// A term is an expression of the shape language, and the quantities whose fields it names.
type term struct {
	text string
	uses []*quantity
}

func (t term) plus(n int64) term {
	switch value, isConstant := constant(t.text); {
	case isConstant:
		t.text = strconv.FormatInt(value+n, 10)
	case n != 0:
		t.text += fmt.Sprintf("%+d", n)
	}
	return t
}

// A reader gathers the facts of one sentence.
type reader struct {
	*problem
	*sentence
	topic *parameter
	facts []*fact
	// unnamed are bounds of something that the sentence calls by no name of the table's.
	unnamed []*fact
	missed  bool
}

func (r *reader) add(kind factKind, t term, about ...*quantity) {
	for _, q := range about {
		r.facts = append(r.facts, &fact{about: q, kind: kind, term: t, sentence: r.source})
	}
}

// read returns the facts in the limits, and the sentences that may say more.
func (p *problem) read(story, limits []string) (facts []*fact, unread map[string]bool) {
	var topic *parameter
	for _, source := range slices.Concat(limits, story) {
		s := p.scan(source)
		topic = s.topic(topic)
		p.learnNames(s, topic)
	}
	p.hasGrid = slices.ContainsFunc(slices.Concat(limits, story), pattern(`사각|격자|길이.*(같|동일)`).MatchString)
	unread, topic = map[string]bool{}, nil
	var nameless []*reader
	for _, source := range limits {
		r := &reader{problem: p, sentence: p.scan(source)}
		topic = r.sentence.topic(topic)
		if r.topic = topic; pattern(`return|리턴|반환|예를 들|^\(?예\)`).MatchString(r.text) && !pattern(`[≤<]`).MatchString(r.text) {
			continue
		}
		r.readChains()
		r.readRanges()
		r.readKinds()
		if facts = append(facts, r.facts...); len(r.unnamed) > 0 {
			nameless = append(nameless, r)
		}
		unread[source] = r.mayHoldMore()
	}
	// Letters that are given for no string by name go to the others only if those have none.
	facts = slices.DeleteFunc(slices.Clone(facts), func(f *fact) bool {
		return f.kind == madeOf && f.isImplied && slices.ContainsFunc(facts, func(own *fact) bool { return own.about == f.about && own.kind == madeOf && !own.isImplied })
	})
	for _, r := range nameless {
		guessed := r.guessOwner(facts, story)
		facts, unread[r.source] = append(facts, guessed...), unread[r.source] || guessed == nil
	}
	return append(facts, p.habits(facts, story)...), unread
}

// mayHoldMore is false for a sentence that was understood, or that only explains.
func (r *reader) mayHoldMore() bool {
	text := r.text
	if slices.ContainsFunc(r.facts, func(f *fact) bool { return f.kind == condition }) {
		text = pattern(`않|없`).ReplaceAllString(text, "")
	}
	restricts := pattern(`배수|약수|제곱|짝수|홀수|소수|적어도|항상|반드시|경우|않|없|제외|하나만|한 ?번|유일|존재|≠`).MatchString(strings.ReplaceAll(text, "넘지 않", ""))
	explains := pattern(`의미|나타[냅낸내]|뜻|담겨|담고|간주|취급|구분합|수도? 있|정수(입니다|이다)|형태|^\S{1,12} ?: |^[^"'\d]*입니다\.?$`).MatchString(text)
	return r.missed || restricts || len(r.facts)+len(r.unnamed) == 0 && !explains
}

// subjects returns what a sentence that names nothing is taken to be about.
func (r *reader) subjects(kind harness.Kind) (found []*quantity) {
	for _, m := range r.mentions[:min(1, len(r.mentions))] {
		found = slices.DeleteFunc(m.bounded(false), func(q *quantity) bool { return q.owner.kind != kind })
	}
	if len(r.mentions) > 0 {
		return found
	}
	if r.topic != nil && r.topic.kind == kind {
		found = append(found, r.topic.value)
	}
	for _, a := range r.parameters {
		if a.kind == kind && (r.topic == nil || kind == harness.String && a != r.topic) {
			found = append(found, a.value)
		}
	}
	return found
}

func valuesOf(quantities []*quantity) (found []*quantity) {
	for _, q := range quantities {
		found = append(found, q.owner.value)
	}
	return found
}

// readKinds takes what a sentence says that is no range.
func (r *reader) readKinds() {
	is := func(expression string) bool { return pattern(expression).MatchString(r.text) }
	numbers, strs := r.subjects(harness.Integer), valuesOf(r.subjects(harness.String))
	if m := pattern(`(?:^|\s)(-?\d+(?:\s*(?:,|또는|혹은|과|와|이나|나)\s*-?\d+)+)\s*(?:둘 )?(?:중|으?로만?\s|입니다|이다|만)`).FindStringSubmatch(r.text); m != nil {
		r.add(oneOf, term{text: strings.Join(pattern(`-?\d+`).FindAllString(m[1], -1), " | ")}, numbers...)
	}
	if is(`자연수|양의 정수`) && !is(`이상|[≤<]`) && len(r.mentions) > 0 {
		r.add(atLeast, term{text: "1"}, numbers...)
	}
	r.readLetters(strs)
	lists := slices.DeleteFunc(slices.Concat(numbers, strs), func(q *quantity) bool { return q.isLength || q.owner.depth == 0 && q.owner.kind != harness.String })
	if len(r.mentions) == 0 {
		lists = slices.DeleteFunc(lists, func(q *quantity) bool { return q.owner != r.topic })
	}
	switch {
	case is(`제외|정렬되어 있지|수도? 있`):
	case is(`중복.*(없|않)|서로 다[르릅른]|모두 다[르릅른]|같은 .*(두 ?번|2개|2번) 이상.*않|한 ?번씩만? 등장`) && !is(`"`):
		r.add(condition, term{text: "distinct"}, lists...)
	case is(`오름차순|비내림차순`):
		r.add(condition, term{text: "sorted"}, lists...)
	}
	if is(`정사각`) && r.topic != nil && len(r.topic.lengths) > 1 {
		r.add(equals, term{r.topic.lengths[0].field, r.topic.lengths[:1]}, r.topic.lengths[1])
	}
}

// readLetters takes the words that a string may be, or the letters that it is made of.
func (r *reader) readLetters(subjects []*quantity) {
	var quoted []string
	for _, m := range pattern(`"([ -!#-~]+)"|'([ -&(-~]+)'`).FindAllStringSubmatch(r.text, -1) {
		quoted = append(quoted, m[1]+m[2])
	}
	letters := strings.Join(quoted, "")
	isMadeOf := pattern(`이루어|이뤄|구성|문자(열)?(입니다|이다)|만 (포함|사용|주어)`).MatchString(r.text)
	if len(quoted) > 1 && pattern(`또는|혹은|중 하나`).MatchString(r.text) && (!isMadeOf || len(letters) > len(quoted)) {
		for i := range quoted {
			quoted[i] = syntax.Quote(quoted[i])
		}
		r.add(oneOf, term{text: strings.Join(quoted, " | ")}, subjects...)
		return
	}
	if !isMadeOf || len(letters) > len(quoted) || pattern(`공백\S* 구분`).MatchString(r.text) { // then it has a form
		return
	}
	text := pattern(`(알파벳|영어|영문)? ?[대소]문자 ?["']`).ReplaceAllString(r.text, `"`) // those that follow are all
	text = pattern(`^.*없는`).ReplaceAllString(text, "")
	for words, class := range map[string]string{
		`소문자`: small, `대문자|대소문자|대/소문자`: capital, `숫자|0 ?(부터|~) ?9`: digits, `1 ?(부터|~|과) ?9`: digits[1:], `공백`: " ", `0 ?(과|또는|,) ?1\D`: "01",
	} {
		if pattern(words).MatchString(text) {
			letters += class
		}
	}
	if pattern(`알파벳|영문자|영어`).MatchString(text) && !pattern(`[대소]문자`).MatchString(text) {
		letters += small + capital
	}
	if letters != "" {
		for _, q := range subjects {
			r.add(madeOf, term{text: letters}, q)
			r.facts[len(r.facts)-1].isImplied = len(r.mentions) == 0 && r.topic != nil && q.owner != r.topic
		}
	}
}
