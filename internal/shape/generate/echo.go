package generate

import (
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// Independent draws from a wide range never agree, yet many bugs need a query
// that is in the list, or a word that occurs in the text. So some inputs echo:
// their later values often repeat earlier ones.

// memory holds what an input that echoes has drawn so far.
type memory struct {
	fields  []*syntax.Node // of numbers, in the order that they first came
	numbers map[*syntax.Node][]int64
	words   []string
}

func (m *memory) note(n *syntax.Node, v walk.Value) {
	switch {
	case m == nil || n.Is(syntax.Sizes):
	case v.Word != "":
		m.words = append(m.words, v.Word)
	default:
		if m.numbers[n] == nil {
			m.fields = append(m.fields, n)
		}
		m.numbers[n] = append(m.numbers[n], v.Number)
	}
}

// echoNumber often returns an earlier number of another field, or its
// neighbour, in place of fresh.
func (d *drawing) echoNumber(n *syntax.Node, s walk.Span, fresh int64) int64 {
	if d.memory == nil || len(d.memory.fields) == 0 || d.oneIn(4) {
		return fresh
	}
	source := pick(d, d.memory.fields)
	echoed := walk.Plus(pick(d, d.memory.numbers[source]), pick(d, []int64{0, 0, 0, 0, 0, 0, -1, 1}))
	if source == n || s.Clamp(echoed) != echoed {
		return fresh
	}
	return echoed
}

func (d *drawing) echoesWords() bool { return d.memory != nil && len(d.memory.words) > 0 }

// echoWord often overwrites the start of a fresh word with the start, the end
// or a stretch of an earlier one, as far as the word's runs allow those letters.
func (d *drawing) echoWord(fresh []byte, runs []walk.Run) {
	if !d.echoesWords() || d.oneIn(4) {
		return
	}
	source := pick(d, d.memory.words)
	last := max(0, len(source)-len(fresh))
	overwrite(fresh, runs, 0, source[pick(d, []int{0, last, d.random.IntN(last + 1)}):])
}

// overwrite copies source into a word from an offset on, as far as the word's runs allow its letters.
func overwrite(word []byte, runs []walk.Run, offset int, source string) {
	at := 0
	for _, run := range runs {
		for range run.Length {
			if i := at - offset; 0 <= i && i < len(source) && strings.IndexByte(run.Letters, source[i]) >= 0 {
				word[at] = source[i]
			}
			at++
		}
	}
}

func pick[T any](d *drawing, from []T) T { return from[d.random.IntN(len(from))] }
