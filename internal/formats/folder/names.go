package folder

// Which files are inputs and answers, and which belong together, going by
// their names alone.

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// A role is what a word in a name says of the file.
type role int

const (
	unmarked role = iota
	input
	// Beside an answer, an output is most likely the user's own.
	output
	expectedOutput // with a word for an answer too
	answer
)

func roleOfWord(word string) role {
	switch norm.NFC.String(word) { // macOS spells Hangul names letter by letter
	case "in", "inp", "input", "inputs", "stdin", "입력":
		return input
	case "out", "oup", "output", "outputs", "stdout", "출력":
		return output
	case "ans", "answer", "answers", "expected", "correct", "정답", "예상", "기대":
		return answer
	}
	return unmarked
}

// roleAt also knows the marks that are too short to count everywhere.
func roleAt(parts []string, i int) role {
	word, before := parts[i], "/"
	if i > 0 {
		before = parts[i-1]
	}
	after := strings.TrimPrefix(strings.Join(parts[i+1:], ""), ".")
	numbered := (before == "/" || before == ".") && after != "" && isDigit(after[0]) && !strings.Contains(after, "/")
	switch {
	case before == "." && (after == "" || after == "txt") && slices.Contains([]string{"a", "sol", "ok", "res", "exp"}, word):
		return answer
	case numbered && word == "i": // I.1, sum.i01
		return input
	case numbered && word == "o":
		return output
	}
	return roleOfWord(word)
}

// dataFile is a file that could be part of a test.
type dataFile struct {
	name string
	role role
	// Two files of a test are alike in one of these: the name without the word
	// that gave the role, or without any such word.
	keys [2]string
}

// classify lets the last telling word decide, so that in_range.out is an answer.
func classify(name string) (_ dataFile, isData bool) {
	parts := runs(name)
	if ext := strings.ToLower(path.Ext(name)); ext == ".txt" || ext == ".dat" || ext == ".data" {
		parts = runs(name[:len(name)-len(ext)])
	}
	f := dataFile{name: name}
	mark := len(parts)
	var loose []string
	expected := false
	for i, part := range parts {
		if role := roleAt(parts, i); role != unmarked {
			f.role, mark, expected = role, i, expected || role == answer
		} else if !isSeparator(part[0]) {
			loose = append(loose, part)
		}
	}
	if f.role == output && expected {
		f.role = expectedOutput
	}
	f.keys = [2]string{strings.TrimSuffix(strings.Join(parts[:mark], ""), "."), strings.Join(loose, "/")}
	if mark < len(parts) {
		f.keys[0] += strings.Join(parts[mark+1:], "")
	}
	// Any other ending, such as that of input_gen.py, means another kind of file.
	ending := runs(strings.TrimPrefix(path.Ext(strings.Join(parts, "")), "."))
	return f, len(ending) == 0 || isDigit(ending[0][0]) || mark >= len(parts)-len(ending) && mark < len(parts) || len(parts) < len(runs(name))
}

// A Pair is the files of one test. It may have no answer.
type Pair struct{ Input, Answer string }

// pairing is what became of a folder's data files.
type pairing struct {
	tests  []Pair   // in the order of the inputs
	strays []string // answers with no input
	spares []string // second answers to an input
}

// pair matches inputs with answers. A file with no telling word is an input
// only if an answer needs one, as 01.a does 01.
func pair(names []string) (p pairing) {
	m := matcher{answerOf: map[string]string{}, taken: map[string]bool{}}
	for _, name := range names {
		if f, isData := classify(name); isData {
			m.files = append(m.files, f)
		}
	}
	for _, inputs := range []role{input, unmarked} {
		p.spares = slices.Concat(p.spares, m.match(inputs, 0), m.match(inputs, 1))
	}
	p.spares = append(p.spares, m.replaceOutputs()...)
	slices.SortFunc(p.spares, Natural)
	for _, f := range m.files {
		if found := m.answerOf[f.name]; found != "" || f.role == input {
			p.tests = append(p.tests, Pair{f.name, found})
		} else if f.role > input && !m.taken[f.name] {
			p.strays = append(p.strays, f.name)
		}
	}
	return p
}

type matcher struct {
	files    []dataFile
	answerOf map[string]string
	taken    map[string]bool
}

// match finds answers for the free files of one role, going by one of their
// keys. It returns the second answers.
func (m *matcher) match(inputs role, key int) (spares []string) {
	alike := map[string][]dataFile{}
	for _, f := range m.files {
		if !m.taken[f.name] && (f.role == inputs || f.role > input) {
			alike[f.keys[key]] = append(alike[f.keys[key]], f)
		}
	}
	for _, group := range alike {
		slices.SortStableFunc(group, func(a, b dataFile) int { return cmp.Compare(b.role, a.role) })
		last := len(group) - 1
		if last == 0 || group[last].role > input || group[last-1].role <= input {
			continue // no answer, no input, or no telling which input
		}
		m.answerOf[group[last].name] = group[0].name
		for i, f := range group {
			m.taken[f.name] = true
			if 0 < i && i < last {
				spares = append(spares, f.name)
			}
		}
	}
	return spares
}

// replaceOutputs gives an input that has only an output the answer that is left
// over with a looser likeness: expected_output.txt for output.txt. It returns those outputs.
func (m *matcher) replaceOutputs() (spares []string) {
	roles, inputs := map[string]role{}, map[string][]string{}
	for _, f := range m.files {
		roles[f.name] = f.role
		if m.answerOf[f.name] != "" {
			inputs[f.keys[1]] = append(inputs[f.keys[1]], f.name)
		}
	}
	for _, f := range m.files {
		alike := inputs[f.keys[1]]
		if !m.taken[f.name] && len(alike) == 1 && roles[m.answerOf[alike[0]]] == output && f.role > output {
			spares = append(spares, m.answerOf[alike[0]])
			m.answerOf[alike[0]], m.taken[f.name] = f.name, true
		}
	}
	return spares
}

// Words returns the words and numbers of a test's name, in lower case, but for
// its extension and those that mark an input.
func Words(name string) []string {
	f, _ := classify(name)
	return strings.Split(norm.NFC.String(f.keys[1]), "/")
}
