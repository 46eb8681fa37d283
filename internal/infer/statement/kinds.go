package statement

import (
	"slices"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/layout"
)

// readKind takes an item of a list such as "1 x y: adds...", which shows one kind of line.
func (p *prose) readKind(s *sentence) bool {
	last, tokens := p.last(), s.Tokens
	if last == nil || !last.repeats() || !s.Item && s.Block == 0 && !slices.ContainsFunc(tokens, func(t formula.Token) bool { return t.Is(":") }) {
		return false
	}
	var shown []formula.Token
	for i, t := range tokens {
		if t.Kind == formula.Quoted {
			shown = append(shown, formula.Split(t.Text)...)
			continue
		}
		if t.Kind == formula.Syllable || t.Is(":", "—", "–", "(", ",", ";", ".") && i > 0 && !t.Implied || t.Is("-") && i > 0 || t.Kind == formula.Word && !t.IsName && len(t.Text) > 1 && i > 0 {
			break
		}
		if !t.Is(`"`, "“", "”", "«", "»") {
			shown = append(shown, t)
		}
	}
	line, ok := parseLine(shown).withLists()
	literal := len(shown) > 0 && (!shown[0].IsName || tokens[0].Kind == formula.Quoted || len(line) > 1 && shown[0].Formula == 0)
	if !ok || len(line) == 0 || !literal || len(line[0].Args) > 0 || slices.ContainsFunc(shown, formula.Token.IsRelation) ||
		tokens[0].Kind == formula.Word && len(line) == 1 && !formula.At(tokens, 1).Is(":", "—") || slices.ContainsFunc(line[1:], func(c cell) bool { return c.Op != formula.Name }) {
		return false
	}
	it := p.newItem()
	fields := []*layout.Field{{Literal: line[0].Text}}
	for _, c := range line[1:] {
		fields, it.names = append(fields, &layout.Field{Key: keyOf(c.Expr), Count: c.count(), Origins: []int{it.id}}), append(it.names, c.Expr)
	}
	if slices.ContainsFunc(last.Kinds, func(kind *layout.Node) bool { return kind.Fields[0].Literal == line[0].Text }) {
		return false
	}
	last.Kinds, last.items = append(last.Kinds, &layout.Node{Fields: fields}), []*item{it}
	s.laysOut, s.items = true, last.items
	for _, m := range s.marks {
		m.used = !m.Is("chain", aside)
	}
	return true
}
