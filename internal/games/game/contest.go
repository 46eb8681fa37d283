package game

import (
	"errors"
	"io/fs"
	"math/rand/v2"
	"path"
	"slices"
	"strconv"
	"strings"

	"example.com/simpan/examples"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Contest is a game's limits and test cases.
type Contest struct {
	Limits run.Limits
	// Shape is the one statement of which inputs are legal. Validating and
	// shrinking follow from it, and a test holds the generators to it.
	Shape   string
	Samples []string
	// Each generator runs at each of Sizes, and then at random sizes between
	// the first and the last.
	Generators []Generator
	Sizes      []int
	// Builtin holds any series of cases or shrinking passes of the game's own, and
	// all that an interactive one needs. The rest is filled in for it.
	Builtin judge.Builtin

	// Interactive is nil for a game with one input and one answer.
	Interactive *Interactive
	Export      Export
}

// Interactive is what an interactive game brings in place of an answer.
type Interactive struct {
	// ReadStart reads the part of the conversation that the Shape describes, and
	// returns it as a judge would send it.
	ReadStart func(in *scan.Reader) ([]byte, error)
	// Samples are whole cases, which hold an opponent's moves too.
	Samples  []string
	Subtasks []problem.Subtask
}

// A Generator makes legal inputs aimed at one kind of mistake.
type Generator struct {
	Name msg.Message // with no arguments
	Make func(random *rand.Rand, size int) []byte
}

// Random returns a random legal input. A size of 0 is a random one; any other
// is brought within the contest's limits.
func (c Contest) Random(random *rand.Rand, size int) []byte {
	if size == 0 {
		size = problem.RandomSize(random, c.Sizes)
	}
	size = min(max(size, c.Sizes[0]), c.Sizes[len(c.Sizes)-1])
	return c.Generators[random.IntN(len(c.Generators))].Make(random, size)
}

// AppendLine appends numbers as one line of an input.
func AppendLine[N ~int | ~int64 | ~uint8](text []byte, numbers ...N) []byte {
	text = slices.Grow(text, 4*len(numbers))
	for i, number := range numbers {
		if i > 0 {
			text = append(text, ' ')
		}
		text = strconv.AppendInt(text, int64(number), 10)
	}
	return append(text, '\n')
}

// Export is what it takes to make a package for a contest system.
type Export struct {
	Title  string
	Credit string // where the problem came from
	// Files holds export/statement.tex and export/validate.py, and for an
	// interactive game export/interactor.cpp and export/sample.interaction.
	Files fs.FS
	// Values replace each @NAME@ in Files, so that no limit is written twice.
	Values map[string]int
	// Submissions name programs under examples/GAME. They keep to C, C++ and
	// Python, which every contest system has.
	Submissions []string
}

// publication reads a game's files, with its limits filled in.
func (e Export) publication(game string, interactive bool) (*problem.Publication, error) {
	var values []string
	for name, value := range e.Values {
		values = append(values, "@"+name+"@", strconv.Itoa(value))
	}
	var errs []error
	read := func(name string) string {
		text, err := fs.ReadFile(e.Files, "export/"+name)
		errs = append(errs, err)
		return strings.NewReplacer(values...).Replace(string(text))
	}
	p := &problem.Publication{Title: e.Title, Credit: e.Credit, Statement: read("statement.tex"), Validator: read("validate.py")}
	if interactive {
		p.Interactor, p.Conversation = read("interactor.cpp"), read("sample.interaction")
	}
	for _, name := range e.Submissions {
		source, err := examples.Programs.ReadFile(path.Join(game, name))
		p.Submissions, errs = append(p.Submissions, problem.File{Name: name, Data: source}), append(errs, err)
	}
	return p, errors.Join(errs...)
}
