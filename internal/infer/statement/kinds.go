package statement

// Lines of several kinds, as prose tells them: by showing each, as in "1 x y", or by cases, as in "if t = 1, then x and y follow".

import (
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// readKinds takes what a sentence says of the kinds of the last lines, and reports whether that is all that it lays out.
func (p *prose) readKinds(s *sentence) bool {
	last := p.last()
	if last == nil || !last.repeats() || slices.ContainsFunc(s.marks, func(m *mark) bool { return m.Is("line", "lines") && m.Detail != "one" }) && !s.has("if") {
		return false
	}
	found := p.readShown(s, last) || p.readByCases(s, last)
	if found {
		s.laysOut = true
		for _, m := range s.marks {
			m.used = m.used || !m.Is("chain", aside, "not", "promise") && !m.isPredicate()
		}
	}
	return found
}

// readStoryKinds takes the kinds of the last lines from a list in the story, if the input's section only calls them queries.
func (p *prose) readStoryKinds(story []*telling) {
	last := p.last()
	if last == nil || !last.repeats() || last.Kinds != nil || !slices.ContainsFunc(last.items, func(it *item) bool { return it.isA("query") }) {
		return
	}
	shown, before := &step{}, len(p.items)
	for _, told := range story {
		if told.Item || told.Tokens[0].Kind == formula.Digits || told.Tokens[0].Kind == formula.Quoted {
			p.readShown(told.sentence, shown)
		}
	}
	if len(shown.Kinds) > 1 {
		for _, it := range last.items {
			it.dropped = true
		}
		last.Kinds, last.items, last.sentence.items = shown.Kinds, shown.items, slices.Clone(p.items[before:])
	}
}

func (p *prose) addKind(s *sentence, to *step, literal string) {
	if slices.ContainsFunc(to.Kinds, func(kind *layout.Node) bool { return kind.Fields[0].Literal == literal }) {
		return
	}
	if to.Kinds == nil && len(to.items) > 0 && len(to.items[0].names) > 0 {
		p.selectors = append(p.selectors, to.items[0].names[0].Text)
	}
	to.Kinds, to.items = append(to.Kinds, &layout.Node{Fields: []*layout.Field{{Literal: literal}}}), []*item{p.newItem()}
	s.items = append(s.items, to.items...)
}

func (s *step) addToKind(cells pictureLine) {
	kind, it := s.Kinds[len(s.Kinds)-1], s.items[0]
	for _, c := range cells {
		if key := keyOf(c.Expr); !slices.ContainsFunc(kind.Fields, func(f *layout.Field) bool { return f.Key == key }) {
			kind.Fields, it.names = append(kind.Fields, &layout.Field{Key: key, Count: c.count(), Origins: []int{it.id}}), append(it.names, c.Expr)
		}
	}
}

func (p *prose) readShown(s *sentence, to *step) bool {
	if len(s.Tokens) == 1 && s.has("or", "and") {
		return to.Kinds != nil // it stands between two kinds
	}
	before := len(to.Kinds)
	for at := 0; at < len(s.Tokens); at++ {
		lead := formula.At(s.Tokens, at-1)
		opens := at == 0 && (s.Item || s.Block > 0 || s.Tokens[0].Kind != formula.Word || formula.At(s.Tokens, 1).Is(":") || formula.At(s.Tokens, 2).Is(":"))
		if t := s.Tokens[at]; !opens && t.Kind != formula.Quoted && (t.Kind != formula.Digits || !lead.Is(":") && t.Formula == lead.Formula) {
			continue
		}
		line, size := shown(s.Tokens[at:])
		if len(line) > 1 || len(line) == 1 && opens && formula.At(s.Tokens, size).Is(":", "—", "–", "-", "") {
			kinds := len(to.Kinds)
			if p.addKind(s, to, line[0].Text); len(to.Kinds) > kinds {
				to.addToKind(line[1:])
			}
			at += size - 1
		}
	}
	return len(to.Kinds) > before
}

// shown returns the line that some tokens start with, if that is fixed text and then names.
func shown(tokens []formula.Token) (line pictureLine, size int) {
	first, rest := tokens[0], []formula.Token(nil)
	switch {
	case first.Kind == formula.Quoted:
		if rest = formula.Split(first.Text); len(rest) == 0 || slices.ContainsFunc(rest[1:], func(t formula.Token) bool { return t.Kind == formula.Word && len(t.Text) > 3 }) {
			return nil, 0
		}
		first, rest = rest[0], rest[1:]
	case first.Kind == formula.Syllable || first.IsName && first.Formula > 0 || first.Kind == formula.Sign && !first.Is("+", "-", "?", "!", "*", "#") || len(first.Text) > 1 && first.Kind == formula.Digits:
		return nil, 0
	}
	for size = 1; formula.At(tokens, size).Spaced; {
		name, length := formula.ParseName(tokens[size:])
		if name == nil {
			break
		}
		rest, size = append(rest, tokens[size:size+length]...), size+length
	}
	names, after := parseLine(rest), formula.At(tokens, size)
	if after.IsRelation() || after.Is("+", "×", "^") || after.Kind == formula.Word && tokens[0].Kind != formula.Quoted && len(names) < 2 ||
		len(rest) > 0 && !rest[0].Spaced || slices.ContainsFunc(names, func(c cell) bool { return c.Op != formula.Name }) {
		return nil, 0
	}
	return append(pictureLine{{Expr: &formula.Expr{Op: formula.Text, Text: first.Text}}}, names...), size
}

func (p *prose) readByCases(s *sentence, to *step) (found bool) {
	for i, m := range s.marks {
		if test := m.Chain; test != nil && s.at(i-1).Is("if") && slices.Equal(test.Relations, []string{"="}) && test.Groups[1][0].Op == formula.Number && p.selects(to, test.Groups[0][0]) {
			p.addKind(s, to, test.Groups[1][0].Text)
			m.used, found = true, true
		}
		if m.Is("names") && p.selectors != nil && to.Kinds != nil && s.at(i-1).Is("type") && s.has("gives", "then") && !slices.ContainsFunc(m.Names, isDots) {
			var cells pictureLine
			for _, name := range m.Names {
				cells = append(cells, cell{Expr: name})
			}
			to.addToKind(cells)
			s.items, found = to.items, true
		}
	}
	return found
}

// selects reports whether a name is the one value that some lines are said to start with.
func (p *prose) selects(s *step, name *formula.Expr) bool {
	return slices.Contains(p.selectors, name.Text) && s.Kinds != nil ||
		len(s.items) == 1 && len(s.items[0].names) == 1 && s.items[0].names[0].Text == name.Text && s.items[0].starts
}
