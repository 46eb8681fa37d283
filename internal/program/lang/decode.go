package lang

import (
	"bytes"
	"context"
	"unicode/utf8"

	"example.com/simpan/internal/text"
)

// Decode returns a source file as UTF-8, with no mark at either end.
func Decode(saved []byte, encoding text.Encoding) []byte {
	return bytes.TrimRight(text.DecodeBytes(saved, encoding), string(text.EndMark))
}

// Read decodes and parses a source file. One that declares its encoding is left
// to Python, if Python can read it so. Otherwise the declaration is out of
// date, and the copy that is built declares UTF-8.
func (r *Row) Read(ctx context.Context, saved []byte, encoding text.Encoding) *Code {
	if r.builtIn && r.ID != "python" {
		return parse(r.ID, Decode(saved, encoding))
	}
	// A language that the user added may have such a line too, as Ruby does.
	declaration := pattern(`\A((?:[ \t\f]*(?:#.*)?\r?\n)??[ \t\f]*#.*?coding[:=][ \t]*)([-\w.]+)`)
	redeclared := func(text []byte) *Code { return parse(r.ID, declaration.ReplaceAll(text, []byte("${1}utf-8"))) }
	declared := declaration.FindSubmatch(saved)
	if declared == nil || r.ID != "python" || !utf8.Valid(declared[1]) {
		return redeclared(Decode(saved, encoding))
	}
	saved = bytes.TrimRight(saved, string(text.EndMark))
	switch isUTF8 := utf8.Valid(saved); {
	case isUTF8 && pattern(`^(?i)utf[-_]?8$`).Match(declared[2]):
		return parse(r.ID, saved)
	case isUTF8 && utf8.RuneCount(saved) < len(saved): // no other encoding looks so by chance
		return redeclared(saved)
	}
	const decode = "import sys; b = sys.stdin.buffer.read(); compile(b, '', 'exec'); sys.stdout.buffer.write(b.decode(sys.argv[1]).encode())"
	if python, err := find(ctx, r.Name, r.Interpreter, r.Probe); err == nil {
		if decoded, _, err := ask(ctx, python.path, []string{"-I", "-c", decode, string(declared[2])}, saved); err == nil {
			code := redeclared([]byte(decoded))
			code.Bytes = saved
			return code
		}
	}
	return redeclared(Decode(saved, encoding))
}
