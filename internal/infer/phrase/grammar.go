// Package phrase finds the stock phrases of problem statements in a sentence.
// The phrases are data, in a file for each language, and each has a meaning
// that is the same in all of them. phrases/README.md has the notation.
package phrase

import (
	"embed"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"sync"

	"example.com/simpan/internal/infer/formula"
)

//go:embed phrases/*.txt
var files embed.FS

type patternKind uint8

const (
	literal  patternKind = iota
	stem                 // the rest of a word
	slot                 // a value of the statement, or a named pattern
	sequence             // of parts
	choice               // among parts
)

type pattern struct {
	kind  patternKind
	text  string
	parts []*pattern
}

// rule gives a pattern a meaning, such as "letters" with the detail "a-z".
type rule struct {
	meaning, detail string
	*pattern
}

type grammar struct {
	named map[string]*pattern
	rules map[Group][]rule
	// starting holds the alternatives of the rules, in their order, by the word that they start with.
	starting map[opening][]rule
}

// opening is the first token of a phrase. Its text is empty for a token that no pattern spells.
type opening struct {
	Group
	text string
}

// A Group is the rules for one purpose.
type Group string

// The groups, as the files name them.
const (
	Headings Group = "headings" // whole lines that part a page
	Judging  Group = "judging"  // limits, tolerance and kinds of problem
	Input    Group = "input"    // the layout and the promises
	Alarms   Group = "alarms"   // words that show a promise, even one that is not understood
	Endings  Group = "endings"  // what a noun's stem may carry
	Fillers  Group = "fillers"  // words that say nothing
	Parts    Group = "parts"    // names that stand in a format for a test case or a query
	numbers  Group = "numbers"
	ordinals Group = "ordinals"
)

var loaded = sync.OnceValue(func() *grammar {
	g := &grammar{named: map[string]*pattern{}, rules: map[Group][]rule{}, starting: map[opening][]rule{}}
	names, _ := fs.Glob(files, "phrases/*.txt")
	for _, name := range names {
		source, _ := files.ReadFile(name)
		g.load(string(source))
	}
	for group := range g.rules {
		g.index(group)
	}
	return g
})

func (g *grammar) index(group Group) {
	known, other := map[string]bool{}, opening{group, ""}
	for _, r := range g.rules[group] {
		for _, option := range r.parts {
			one, words := rule{r.meaning, r.detail, option}, map[string]bool{}
			g.noteFirst(option, words)
			for word := range words {
				if !known[word] {
					known[word], g.starting[opening{group, word}] = true, slices.Clone(g.starting[other])
				}
			}
			if words[""] {
				words = known
			}
			for word := range words {
				g.starting[opening{group, word}] = append(g.starting[opening{group, word}], one)
			}
		}
	}
}

// noteFirst notes the words that a pattern may start with, and "" for a slot. It reports whether the pattern may match nothing.
func (g *grammar) noteFirst(p *pattern, words map[string]bool) (empty bool) {
	switch {
	case p.kind == literal:
		words[p.text] = true
	case p.kind == sequence:
		return !slices.ContainsFunc(p.parts, func(part *pattern) bool { return !g.noteFirst(part, words) })
	case p.kind == choice:
		for _, option := range p.parts {
			empty = g.noteFirst(option, words) || empty
		}
	case g.named[p.text] != nil:
		return g.noteFirst(g.named[p.text], words)
	default:
		words[""] = true
	}
	return empty
}

func (g *grammar) load(source string) {
	pieces := regexp.MustCompile(`<[\pL-]+>|'[^' ]+'|[()\[\]|*]|[^\s()\[\]|*<]+`)
	var group Group
	for line := range strings.Lines(strings.ReplaceAll(source, "\n  ", " ")) {
		head, body, isRule := strings.Cut(line, ": ")
		if name, isGroup := strings.CutPrefix(line, "== "); isGroup {
			group = Group(strings.TrimSpace(name))
		}
		if !isRule || line[0] == '#' {
			continue
		}
		rest := pieces.FindAllString(body, -1)
		p := parseChoice(&rest)
		if len(rest) > 0 {
			panic(fmt.Sprintf("phrase: %q in %s", rest[0], line))
		}
		meaning, detail, _ := strings.Cut(head, " ")
		if head[0] == '<' {
			g.named[head] = p
			continue
		}
		g.rules[group] = append(g.rules[group], rule{meaning, detail, p})
	}
}

func parseChoice(rest *[]string) *pattern {
	current := &pattern{kind: sequence}
	whole := &pattern{kind: choice, parts: []*pattern{current}}
	for len(*rest) > 0 && (*rest)[0] != ")" && (*rest)[0] != "]" {
		piece := (*rest)[0]
		*rest = (*rest)[1:]
		switch {
		case piece == "|":
			current = &pattern{kind: sequence}
			whole.parts = append(whole.parts, current)
		case piece == "(" || piece == "[":
			inner := parseChoice(rest)
			*rest = (*rest)[1:]
			if piece == "[" {
				inner.parts = append(inner.parts, &pattern{kind: sequence})
			}
			current.parts = append(current.parts, inner)
		case piece == "*":
			current.parts = append(current.parts, &pattern{kind: stem})
		case piece[0] == '<':
			current.parts = append(current.parts, &pattern{kind: slot, text: piece})
		default:
			if piece[0] == '\'' {
				piece = piece[1 : len(piece)-1]
			}
			for _, t := range formula.Split(piece) {
				current.parts = append(current.parts, &pattern{text: t.Text})
			}
		}
	}
	return whole
}
