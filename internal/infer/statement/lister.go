package statement

// How the words of a sentence are parted into items.

import (
	"slices"
	"strings"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// lister gathers the items of the lines that one sentence speaks of.
type lister struct {
	*prose
	*sentence
	step    *step
	current *item
	listed  []*item
	glossed bool // the words now say what the items are for
	starts  bool
	waiting []*mark
}

// move ends the items of one line. Words before the first line of a sentence belong to it.
func (l *lister) move(next *step) {
	if l.step == nil && next != nil && l.has("gives") && !l.glossed {
		l.step = next
		return
	}
	listed := l.listed
	if slices.ContainsFunc(listed, func(it *item) bool { return it.names != nil || it.amount != nil || it.countsCases }) {
		listed = slices.DeleteFunc(slices.Clone(listed), func(it *item) bool {
			return it.names == nil && it.amount == nil && !it.countsCases && (it.kind == "" || it.isPlural() || it.kind == "number")
		})
	}
	if l.step != nil && len(listed) > 0 {
		for _, it := range l.step.items {
			it.dropped = true
			listed[0].label = slices.Concat(it.label, listed[0].label)
		}
		l.step.items, l.sentence.items = listed, append(l.sentence.items, listed...)
	}
	for _, it := range l.listed {
		it.dropped = l.step == nil || !slices.Contains(listed, it)
	}
	l.step, l.current, l.listed, l.glossed, l.waiting = next, nil, nil, false, nil
}

// attach makes a phrase speak of an item.
func (l *lister) attach(m *mark, it *item) {
	if m.item = it; it != nil && m.Is("equals", "values") && m.Detail == "letters" && len(m.Numbers) > 0 && (m.Is("equals") || m.Numbers[0].Op != formula.Number) {
		it.length = m.Numbers[0]
	}
}

func (l *lister) read(i int) {
	m := l.marks[i]
	switch {
	case m.Is("gives"):
		if l.step != nil {
			l.step.given = true
		}
		l.starts = l.starts || m.Detail == "start"
		// In Korean the verb comes last, and what follows it is a comment.
		if l.glossed = l.glossed || m.Detail == "after" && len(l.listed) > 0; m.Detail != "after" && !l.glossed {
			l.forgetWords()
		}
	case m.Is("gloss", "if"):
		l.glossed = l.glossed || len(l.listed) > 0
	case m.Is("then") && l.at(i-1).Is("gives", "comma") && !l.at(i+1).Is("case", "case-count"):
		l.glossed, l.current = false, nil
	case m.Is("case-number"):
		m.item = l.item()
	case m.Is("cases"):
		m.used = true
		if l.current == nil && len(l.listed) > 0 && (l.glossed || !l.at(i+1).Is("names")) {
			l.current = l.listed[len(l.listed)-1]
		}
		l.item().countsCases = !l.inCase && len(l.steps) == 1
	case m.Is("names") && l.isBounded(i):
		l.name(m, true)
	case m.Is("and") && l.glossed && l.resumes(i):
		l.glossed, l.current = false, nil
	case l.glossed:
		l.comment(m)
	case m.Is("chain") && l.at(i-1).Is("type") && (l.current == nil || l.current.names == nil):
		names := slices.DeleteFunc(slices.Concat(m.Chain.Groups...), func(e *formula.Expr) bool { return !l.isFresh(e) })
		if len(names) > 0 {
			l.item().names = names
		}
	case m.Is("comma", "and"):
		if it := l.current; it != nil && (it.names != nil || !l.at(i+1).Is("names") && (it.amount == nil || m.Is("and"))) && l.waiting == nil {
			l.current = nil
		}
	default:
		l.describe(i)
	}
}

// forgetWords drops the words before a verb, which tell of the line and not of its values.
func (l *lister) forgetWords() {
	if slices.ContainsFunc(l.listed, func(it *item) bool { return it.amount != nil || it.kind != "" }) {
		return
	}
	for _, it := range l.listed {
		it.dropped = true
	}
	l.listed, l.current = nil, nil
}

func (l *lister) comment(m *mark) {
	if m.Is("names") && len(l.listed) > 0 {
		l.christen(l.listed[len(l.listed)-1], m)
	}
	if m.Is(plainWord) && !l.isFiller(m) {
		for _, it := range l.listed {
			it.label = slices.Insert(it.label, 0, m.stem)
		}
	}
}

// resumes reports whether another item follows a comment, as in "n, the size, and an integer k".
func (l *lister) resumes(i int) bool {
	for at, m := range l.marks[i+1:] {
		if m.Is("names") {
			return l.isFresh(m.Names[0]) && (l.at(i-1).Is("comma") || l.at(i+at).Is("type"))
		}
		if !m.Is("type", "number", "positive", "non-negative") && !(m.Is(plainWord) && l.isFiller(m)) {
			break
		}
	}
	return false
}

// isBounded reports whether a new name is followed by its own bounds, which shows that it is given.
func (l *lister) isBounded(i int) bool {
	name, next := l.marks[i].Names[0], l.at(i+1)
	if !l.glossed || !next.Is(aside) || name.Op != formula.Name || isIndex(name) || l.isDeclared(name) || next.aside.at(0).Chain == nil {
		return false
	}
	return slices.ContainsFunc(slices.Concat(next.aside.at(0).Chain.Groups...), func(e *formula.Expr) bool { return e.String() == name.String() })
}

func (l *lister) describe(i int) {
	m, it := l.marks[i], l.current
	head := l.headAfter(i)
	ofWord := it != nil && it.valueType() == layout.Word
	switch {
	case m.Is("amount") && m.Detail == "after" && it != nil:
		if m.used = true; it.amount == nil && it.names == nil {
			it.amount = m.Numbers[0]
		}
	case m.Is("amount") || m.number() != nil && head != nil && (head.isLetters() || m.Is("number", "equals") || l.isDeclared(m.number()) || strings.HasSuffix(head.Detail, "s")):
		if ofWord && head != nil && head.isLetters() {
			m.item, it.length = it, m.number()
			return
		}
		l.startItem()
		if m.used, l.item().amount = true, m.number(); head != nil && head.isLetters() {
			l.current.kind = "letters"
		}
	case m.Is("letters") && len(l.listed) == 0 && head == nil:
		l.item().kind, m.item = "word", l.current
	case m.Is("type"):
		if ofWord && strings.HasPrefix(m.Detail, "letter") {
			return
		}
		if it != nil && (it.names != nil && it.kind != "list" || it.kind != "" && l.waiting != nil) {
			l.startItem()
		}
		l.item().kind, m.used, m.item = m.Detail, true, l.current
		l.current.label = append(l.current.label, stemOf(l.tokens[m.From:m.To]))
	case m.Is("names"):
		l.name(m, l.at(i-1).Is("type") && l.at(i-1).Detail != "list")
	case m.isPredicate() && head != nil && (it == nil || it.names == nil):
		l.waiting = append(l.waiting, m)
	case m.isPredicate() || m.Is(aside):
		l.attach(m, it)
	case m.Is(plainWord) && !l.isFiller(m) && (it != nil || !l.at(i-1).Is("names", aside)):
		l.item().label = append(l.item().label, m.stem)
	}
}

// startItem begins another item, unless the words so far only lead up to this one, as "an array of" does.
func (l *lister) startItem() {
	if it := l.current; it != nil && (it.amount != nil && it.kind != "list" || it.names != nil && it.kind != "list" && it.kind != "") {
		l.current = nil
	}
}

func (l *lister) name(m *mark, sure bool) {
	var names []*formula.Expr
	for _, e := range m.Names {
		if e.Op == formula.Tuple {
			names = append(names, e.Args...)
		} else if !slices.ContainsFunc(names, func(other *formula.Expr) bool { return other.String() == e.String() && !isDots(e) }) {
			names = append(names, e)
		}
	}
	isOld := func(e *formula.Expr) bool {
		return !l.isFresh(e)
	}
	run := slices.ContainsFunc(names, func(e *formula.Expr) bool { return e.Op == formula.Dots })
	if slices.ContainsFunc(names, func(e *formula.Expr) bool { return e.Op != formula.Name && e.Op != formula.Dots }) ||
		!sure && !run && !slices.ContainsFunc(names, func(e *formula.Expr) bool { return !isOld(e) }) || len(names) == 1 && run {
		return
	}
	if it := l.current; it != nil && it.names != nil && slices.ContainsFunc(it.names, func(e *formula.Expr) bool { return e.String() == names[0].String() }) {
		return
	}
	kind := ""
	if it := l.current; it != nil && it.names != nil && !(len(names[0].Args) > 0 && len(it.names) == 1 && len(it.names[0].Args) == 0 && it.names[0].Text == names[0].Text) {
		l.current = nil
	}
	if l.current == nil && len(l.listed) > 0 {
		// "Two integers n (n > 1) and m" is one item.
		before := l.listed[len(l.listed)-1]
		if base, few := offsetOf(before.amount); base == nil && few > len(before.names) && before.names != nil && !before.isRun() {
			before.names, l.current, m.used, m.item = append(before.names, names...), before, true, before
			return
		}
		if before.names != nil && before.isPlural() && before.amount == nil {
			kind = strings.TrimSuffix(before.kind, "s")
		}
	}
	it := l.item()
	if it.names, m.used, m.item = names, true, it; it.kind == "" {
		it.kind = kind
	}
}
