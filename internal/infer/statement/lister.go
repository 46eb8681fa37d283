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
	extends bool // the items go on from those that the line starts with
	waiting []*mark
}

// move ends the items of one line. Words before the first line of a sentence belong to it.
func (l *lister) move(next *step) {
	if l.step == nil && next != nil && l.has("gives") && !l.glossed {
		l.step = next
		return
	}
	listed := l.listed
	if l.isSpelt() {
		for _, it := range slices.Backward(listed) {
			if it.follows != nil {
				it.label = slices.Concat(it.follows.label, it.label)
			}
		}
		listed = slices.DeleteFunc(slices.Clone(listed), func(it *item) bool {
			return it.names == nil && it.amount == nil && !it.countsCases && (it.kind == "" || it.isPlural() || it.kind == "number")
		})
	}
	if l.extends && len(listed) > 0 {
		l.step.items[0].starts = false
		l.step.items, l.sentence.items = slices.Concat(l.step.items, listed), append(l.sentence.items, listed...)
	} else if l.step != nil && len(listed) > 0 {
		for _, it := range l.step.items {
			it.dropped = true
			listed[0].label = slices.Concat(it.label, listed[0].label)
		}
		l.step.items, l.sentence.items = listed, append(l.sentence.items, listed...)
	}
	for _, it := range l.listed {
		it.dropped = l.step == nil || !slices.Contains(listed, it)
	}
	l.step, l.current, l.listed, l.glossed, l.extends, l.waiting = next, nil, nil, false, false, nil
}

// isSpelt reports whether some item so far has a name or an amount.
func (l *lister) isSpelt() bool {
	return slices.ContainsFunc(l.listed, func(it *item) bool { return it.names != nil || it.amount != nil || it.countsCases })
}

// attach makes a phrase speak of an item.
func (l *lister) attach(m *mark, it *item) {
	if m.item = it; it != nil && m.Is("equals", "values") && m.Detail == "letters" && len(m.Numbers) > 0 && (m.Is("equals") || m.Numbers[0].Op != formula.Number) {
		it.length = m.Numbers[0]
	}
	// In "the prices (0 ≤ P ≤ 99)" only the bounds name the item.
	if m.aside != nil && it != nil && it.names == nil && m.aside.at(0).Chain != nil {
		if groups := m.aside.at(0).Chain.Groups; len(groups) == 3 && len(groups[1]) == 1 && len(groups[1][0].Args) == 0 && l.isFresh(groups[1][0]) {
			it.alias = groups[1][0].Text
		}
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
	case m.Is("then") && l.at(i+1).Is("amount") && l.at(i+2).Is("lines"):
		l.move(nil) // the amount is of the lines after it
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
	case m.Detail == owner:
	case m.Is("names") && l.isBounded(i):
		l.name(m, true)
	case m.Is("and") && l.glossed && l.resumes(i):
		l.glossed, l.current = false, nil
	case l.glossed:
		l.comment(m)
	case m.Is("chain") && l.at(i-1).Is("type", "gives", "and", "comma") && (l.current == nil || l.current.names == nil):
		// "Two integers 1 ≤ n ≤ 9 and 1 ≤ k ≤ n" names them in their bounds.
		if names := slices.DeleteFunc(slices.Concat(m.Chain.Groups...), func(e *formula.Expr) bool { return !l.isFresh(e) }); len(names) > 0 {
			l.name(&mark{Mark: withNames(names)}, true)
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
	for _, it := range l.listed {
		if m.Is(plainWord) && !l.isFiller(m) {
			it.label = slices.Insert(it.label, 0, m.stem)
		}
		it.mixed = it.mixed || m.joins || m.Is("and", "comma") && len(it.label) > 1
	}
}

// resumes reports whether another item follows a comment, as in "n, the size, and an integer k".
func (l *lister) resumes(i int) bool {
	for at, m := range l.marks[i+1:] {
		if m.Is("names") {
			return l.isFresh(m.Names[0]) && (l.at(i-1).Is("comma") || l.at(i+at).Is("type"))
		}
		if !m.Is("type", "number", "positive", "non-negative") && !l.isFiller(m) {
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
		l.noteType(m)
	case m.Is("names"):
		// Two indexes just before the verb, as in "a query i, j is given", are values.
		l.name(m, l.at(i-1).Is("type") && l.at(i-1).Detail != "list" || len(m.Names) > 1 && isIndex(m.Names[0]) && l.at(i+1).Is("gives", "per-line"))
	case m.isPredicate() && head != nil && (it == nil || it.names == nil):
		l.waiting = append(l.waiting, m)
	case m.Is("digits"):
		l.attach(m, l.item())
	case m.isPredicate() || m.Is(aside):
		l.attach(m, it)
	case m.Is(plainWord) && !l.isFiller(m) && (it != nil || !l.at(i-1).Is("names", aside)):
		l.label(i)
	}
}

// label adds a word to those that describe the item. An ending that means "and" starts another.
func (l *lister) label(i int) {
	m, it := l.marks[i], l.item()
	it.label = append(it.label, m.stem)
	if m.joins && it.names == nil && it.amount == nil && it.kind == "" && l.waiting == nil && l.at(i+1).Is(plainWord, "number") {
		l.current = nil
		l.item().follows = it
	}
}

func (l *lister) noteType(m *mark) {
	it := l.current
	if it != nil && it.valueType() == layout.Word && strings.HasPrefix(m.Detail, "letter") {
		return
	}
	if it != nil && (it.names != nil && it.kind != "list" || it.kind != "" && l.waiting != nil) {
		l.startItem()
	}
	l.item().kind, m.used, m.item = m.Detail, true, l.current
	l.current.label = append(l.current.label, stemOf(l.tokens[m.From:m.To]))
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
	if it := l.current; it != nil && it.names != nil && !it.isSpeltOutBy(names[0]) {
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
