package page

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"example.com/simpan/internal/infer/formula"
	"example.com/simpan/internal/infer/phrase"
)

// Sentence is a sentence, an item of a list, or a line of a format.
type Sentence struct {
	Section
	Tokens []formula.Token
	// Block numbers the pictures of a format, from 1. It is 0 for prose.
	Block int
	// Item says that a list's mark stands before it.
	Item bool
}

// longestSentence is how many tokens are read as one sentence, as the work grows faster than they do.
const longestSentence = 400

func (s Sentence) String() string { return formula.Show(s.Tokens) }

var proseMarks = sync.OnceValue(func() (m struct{ bullet, emphasis, unflattened *regexp.Regexp }) {
	m.bullet = regexp.MustCompile(`^\s*([-*+] |[•・※●○] ?|\d{1,2}[.)] )\s*`)
	m.emphasis = regexp.MustCompile(`\*\*|!\[[^\]]*\]\([^)]*\)|\(https?://[^)]*\)`)
	m.unflattened = regexp.MustCompile(`\d ?\^|\w_\{`)
	return m
})

func sentences(parts []part) (all []Sentence) {
	texts := mend(parts)
	var bounds strings.Builder
	for i, p := range parts {
		if p.Section == Input || p.Section == Constraints || len(parts) == 1 {
			bounds.WriteString(copied().tex.ReplaceAllString(texts[i], " "))
		}
	}
	names := &formula.Names{
		Flat:   !proseMarks().unflattened.MatchString(bounds.String()),
		Common: func(word string) bool { return phrase.Whole(phrase.Fillers, formula.Split(word)).To > 0 },
	}
	var lines []Sentence
	blocks := 0
	for i, p := range parts {
		lines = append(lines, paragraphs(p.Section, texts[i], &blocks)...)
	}
	for _, l := range lines {
		names.Learn(l.Tokens)
	}
	for _, l := range lines {
		if l.Block > 0 {
			l.Tokens = names.Mark(l.Tokens[:min(len(l.Tokens), longestSentence)])
			all = append(all, l)
			continue
		}
		for _, tokens := range splitSentences(names.Mark(l.Tokens)) {
			all, l.Item = append(all, Sentence{Section: l.Section, Tokens: tokens, Item: l.Item}), false
		}
	}
	return all
}

// mend returns the text of each part, with what copying did to it undone. A line of code starts with ">".
func mend(parts []part) []string {
	texts := make([]string, len(parts))
	for i, p := range parts {
		var text strings.Builder
		for j, l := range p.lines {
			if l.fence > 0 && j > 0 && p.lines[j-1].fence != l.fence {
				text.WriteString("\n")
			}
			if l.fence > 0 {
				text.WriteString("> ")
			}
			text.WriteString(l.text + "\n")
		}
		texts[i] = text.String()
	}
	whole := strings.Join(texts, "")
	broken := copied().broken.MatchString(whole)
	for i, text := range texts {
		text = strings.NewReplacer(`\(`, "$", `\)`, "$", "$$$", "$").Replace(text)
		if broken {
			text = rejoin(text)
		}
		texts[i] = proseMarks().emphasis.ReplaceAllString(fold(text), "")
	}
	dropDoubles(texts)
	return texts
}

// paragraphs joins the lines that were wrapped, and numbers the blocks that picture a format.
func paragraphs(section Section, text string, blocks *int) (found []Sentence) {
	var last *Sentence // if the next line may go on from it
	for l := range strings.Lines(text) {
		l, quoted := strings.CutPrefix(strings.TrimSpace(l), ">")
		bullet := ""
		if !quoted {
			bullet = proseMarks().bullet.FindString(l)
		}
		tokens := formula.Split(l[len(bullet):])
		pictured := section == Input && bullet == "" && (quoted || isPicture(tokens)) && !slices.ContainsFunc(tokens, isComparison)
		switch {
		case len(tokens) == 0:
			if !quoted {
				last = nil
			}
			continue
		case last != nil && last.Block == 0 && bullet == "" && !quoted && goesOn(last.Tokens, tokens, pictured):
			last.Tokens = append(last.Tokens, tokens...)
			continue
		case pictured && (last == nil || last.Block == 0):
			*blocks++
		}
		found = append(found, Sentence{Section: section, Tokens: tokens, Item: bullet != ""})
		last = &found[len(found)-1]
		if pictured {
			last.Block = *blocks
		}
	}
	return found
}

func isComparison(t formula.Token) bool { return t.Is("≤", "≥", "<", "≠") }

// isPicture reports whether a line holds names and dots, and no prose.
func isPicture(tokens []formula.Token) bool {
	if !slices.ContainsFunc(tokens, func(t formula.Token) bool { return !t.Is(":", ".", "…") }) {
		return true
	}
	words := 0
	for i, t := range tokens {
		next := formula.At(tokens, i+1)
		if t.Kind == formula.Syllable || t.Is(".") && !next.Is(".") || t.Is(":") && len(tokens) > 1 {
			return false
		}
		if t.Kind == formula.Word && t.Formula == 0 && len(t.Text) > 3 && next.Spaced {
			words++
		}
	}
	return words == 0 || words == 1 && len(tokens) == 1
}

// goesOn reports whether a line continues the sentence of the line before.
func goesOn(before, line []formula.Token, pictured bool) bool {
	end, start := before[len(before)-1], line[0]
	if end.Is(".", ":", "!", "?") || pictured && end.Kind != formula.Word {
		return false
	}
	lower := start.Kind == formula.Word && start.Formula == 0 && len(start.Text) > 1 && unicode.IsLower(rune(start.Text[0])) && formula.At(line, 1).Kind != formula.Sign
	return lower && len(before) > 3 || end.Is(",", "(", "—") || end.IsRelation() || start.Is("—", ",", ")") ||
		end.Kind == formula.Word && end.Formula == 0 && len(end.Text) > 1 && len(before) > 8
}

// splitSentences keeps a bracket that follows a full stop with the sentence before it.
func splitSentences(tokens []formula.Token) (all [][]formula.Token) {
	start, depth, stopped := 0, 0, false
	for i, t := range tokens {
		next, last := formula.At(tokens, i+1), formula.At(tokens, i-1)
		switch {
		case t.Is("("):
			depth++
		case t.Is(")"):
			depth = max(0, depth-1)
		case t.Is(".", "?", "!") && depth == 0 && (!t.Spaced || last.Kind != formula.Word && !last.Is(",")):
			abbreviated := last.Kind == formula.Word && (formula.At(tokens, i-2).Is(".") || next.Text == "e" && last.Text == "i") || next.Kind == formula.Word && !next.IsName && unicode.IsLower(rune(next.Text[0]))
			stopped = !abbreviated && (next.Spaced || last.Kind == formula.Syllable)
		}
		if stopped && depth == 0 && (!next.Is("(") || opensPair(tokens[i+1:])) || i+1-start == longestSentence {
			all, start, depth, stopped = append(all, tokens[start:i+1]), i+1, 0, false
		}
	}
	if start < len(tokens) {
		all = append(all, tokens[start:])
	}
	return all
}

// opensPair reports whether some tokens start with such as (x, y), which is no remark.
func opensPair(tokens []formula.Token) bool {
	e, _ := formula.Parse(tokens)
	return e != nil && e.Op == formula.Tuple
}
