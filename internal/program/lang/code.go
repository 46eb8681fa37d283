package lang

import (
	"bytes"
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/simpan/internal/text"
)

// Code is a source file's text, read to learn what running it will need. It
// knows comments and strings but no grammar, so its answers are good guesses.
type Code struct {
	language string // a row's ID in the language table
	text     []byte
	// Bytes is the file to build: text, unless decoding is left to the compiler.
	Bytes []byte
	// Unconverted is the file as saved, if that is in an old encoding whose bytes its compiler would keep.
	Unconverted []byte
	// Declared is the old encoding that a Python source rightly says it is in.
	Declared text.Encoding
	// bare is text with comments and the insides of strings blanked out.
	bare     []byte
	literals []span
}

// span is the inside of a string literal.
type span struct{ from, to int }

// parse reads UTF-8 text in a built-in language: c, cpp, python, java, go, rust
// or javascript. In any other, comments are taken to be like C's.
func parse(language string, text []byte) *Code {
	c := &Code{language: language, text: text, Bytes: text, bare: bytes.Clone(text)}
	for at := 0; at < len(text); {
		at = c.skip(at)
	}
	return c
}

// skip passes over the comment, string or other byte at an offset.
func (c *Code) skip(at int) int {
	rest, python := c.text[at:], c.language == "python"
	begins := func(mark string) bool { return bytes.HasPrefix(rest, []byte(mark)) }
	switch {
	case python && begins("#"), !python && begins("//"):
		return c.comment(at, "\n")
	case !python && begins("/*"):
		return c.comment(at, "*/")
	case begins(`"""`), python && begins("'''"):
		return c.literal(at, rest[:3], true)
	case begins("`"):
		return c.literal(at, rest[:1], true)
	case begins(`"`), begins("'") && (python || c.language == "javascript"):
		return c.literal(at, rest[:1], false)
	case begins("'") && len(rest) > 2 && rest[2] == '\'' && rest[1] != '\\':
		c.blank(at+1, at+2) // a character; a lone ' is a lifetime or parts digits
		return at + 3
	case begins(`\`):
		return at + 2
	}
	return at + 1
}

func (c *Code) comment(at int, end string) int {
	to := len(c.text)
	if i := bytes.Index(c.text[at+1:], []byte(end)); i >= 0 {
		to = at + 1 + i + len(end)
	}
	c.blank(at, to)
	return to
}

func (c *Code) literal(at int, quote []byte, manyLines bool) int {
	from := at + len(quote)
	for to := from; to < len(c.text); to++ {
		switch {
		case bytes.HasPrefix(c.text[to:], quote):
			c.literals = append(c.literals, span{from, to})
			c.blank(from, to)
			return to + len(quote)
		case c.text[to] == '\\':
			to++
		case c.text[to] == '\n' && !manyLines:
			return to // it was no string: a quote in a regular expression, perhaps
		}
	}
	return len(c.text)
}

func (c *Code) blank(from, to int) {
	for i := from; i < to; i++ {
		if c.bare[i] != '\n' {
			c.bare[i] = ' '
		}
	}
}

func (c *Code) value(l span) string { return string(c.text[l.from:l.to]) }

// Language is the ID of the row whose syntax the source has.
func (c *Code) Language() string { return c.language }

// Text is the source in UTF-8.
func (c *Code) Text() []byte { return c.text }

// Bare is Text with comments and the insides of strings blanked out.
func (c *Code) Bare() []byte { return c.bare }

// Strings lists the insides of the source's strings, as they are written.
func (c *Code) Strings() (values []string) {
	for _, l := range c.literals {
		values = append(values, c.value(l))
	}
	return values
}

// nearby is how much of the code around a literal is looked at.
const nearby = 80

// before ends with the literal's opening quote, and after begins with its closing one.
func (c *Code) before(l span) []byte { return c.bare[max(0, l.from-nearby):l.from] }
func (c *Code) after(l span) []byte  { return c.bare[l.to:min(len(c.bare), l.to+nearby)] }

// OnlyDefinesSolution reports whether the source defines solution(...), as some
// sites ask, and shows no sign of reading standard input.
func (c *Code) OnlyDefinesSolution() bool {
	defines := pattern(`\b(def|function|func|fun|fn)\s+solution\s*\(|\bsolution\s*=|[\w>\]*&]\s+solution\s*\([^()]*\)[\w\s,]*\{`)
	reads := pattern(`\binput\s*\(|[sS]tdin|\bopen\s*\(|\bscanf\b|\bcin\b|\bgetchar|System\.in\b|\bfmt\.F?[sS]can|readFile|read[lL]ine|readln|Console\.(Read|In\b|Open)|fileinput`)
	return defines.Match(c.bare) && !reads.Match(c.bare)
}

// Decode returns a source file as UTF-8, with no mark at either end. One in
// UTF-8 stays so: the encoding was named for the data beside it.
func Decode(saved []byte, encoding text.Encoding) []byte {
	if utf8.Valid(saved) && bytes.IndexByte(saved, 0) < 0 {
		encoding = ""
	}
	return bytes.TrimRight(text.DecodeBytes(saved, encoding), string(text.EndMark))
}

// Read decodes and parses a source file. One that declares its encoding is left
// to Python, if Python can read it so. Otherwise the declaration is out of
// date, and the copy that is built declares UTF-8.
func (r *Row) Read(ctx context.Context, saved []byte, encoding text.Encoding) *Code {
	if r.builtIn && r.syntax() != "python" {
		code := parse(r.syntax(), Decode(saved, encoding))
		if (r.syntax() == "c" || r.syntax() == "cpp") && !utf8.Valid(saved) && bytes.IndexByte(saved, 0) < 0 {
			code.Unconverted = saved
		}
		return code
	}
	// A language that the user added may have such a line too, as Ruby does.
	declaration := pattern(`\A((?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)`)
	redeclared := func(text []byte) *Code { return parse(r.syntax(), declaration.ReplaceAll(text, []byte("${1}utf-8"))) }
	declared := declaration.FindSubmatch(saved)
	if declared == nil || r.syntax() != "python" || !utf8.Valid(declared[1]) {
		return redeclared(Decode(saved, encoding))
	}
	saved = bytes.TrimRight(saved, string(text.EndMark))
	switch isUTF8 := utf8.Valid(saved); {
	case isUTF8 && pattern(`^(?i)utf[-_]?8$`).Match(declared[2]):
		return parse(r.syntax(), saved)
	case isUTF8 && utf8.RuneCount(saved) < len(saved): // no other encoding looks so by chance
		return redeclared(saved)
	}
	const decode = "import sys; b = sys.stdin.buffer.read(); compile(b, '', 'exec'); sys.stdout.buffer.write(b.decode(sys.argv[1]).encode())"
	if python, err := find(ctx, r.Name, r.Interpreter, r.Probe); err == nil {
		if decoded, _, err := ask(ctx, python.path, []string{"-I", "-c", decode, string(declared[2])}, saved); err == nil {
			code := redeclared([]byte(decoded))
			code.Bytes = saved
			if named, ok := text.ParseEncoding(strings.ReplaceAll(string(declared[2]), "latin-1", "latin1")); ok && named != "utf-8" {
				code.Declared = named
			}
			return code
		}
	}
	return redeclared(Decode(saved, encoding))
}

// HasWideStrings reports whether a string in the source holds a character beyond ASCII.
func (c *Code) HasWideStrings() bool {
	return slices.ContainsFunc(c.literals, func(l span) bool { return utf8.RuneCountInString(c.value(l)) < l.to-l.from })
}

// Supplies reports whether the source could give another program one of the
// names that it lacks: it has that name, and is no program itself.
func (c *Code) Supplies(names []string) bool {
	words := pattern(`[\pL\w$]+`).FindAllString(string(c.bare), -1)
	return !pattern(`\bmain\s*\(`).Match(c.bare) && slices.ContainsFunc(names, func(name string) bool { return slices.Contains(words, name) })
}
