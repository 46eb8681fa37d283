package inspect

import (
	"bytes"

	"example.com/simpan/internal/text"
)

// Decode returns a source file as UTF-8 with no byte-order mark. Bytes that are
// no kind of Unicode are read as CP949, or failing that as Windows-1252.
func Decode(raw []byte) []byte {
	decoded := bytes.TrimRight(text.DecodeBytes(raw, ""), "\x1a")
	// Python would believe a line that names the old encoding.
	declaration := pattern(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	return declaration.ReplaceAll(decoded, []byte("${1}utf-8"))
}
