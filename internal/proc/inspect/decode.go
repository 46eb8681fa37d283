package inspect

import (
	"bytes"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/korean"

	"example.com/simpan/internal/text/scan"
)

// Decode returns a source file as UTF-8 with no byte-order mark. Bytes that are
// no kind of Unicode are read as CP949, or failing that as Windows-1252.
func Decode(raw []byte) []byte {
	// Memory can be read, and these decoders replace what they cannot decode.
	text, _ := io.ReadAll(scan.Decode(bytes.NewReader(raw)))
	text = bytes.TrimRight(text, "\x1a")
	if !utf8.Valid(text) {
		legacy := text
		text, _ = korean.EUCKR.NewDecoder().Bytes(legacy)
		if bytes.ContainsRune(text, utf8.RuneError) {
			text, _ = charmap.Windows1252.NewDecoder().Bytes(legacy)
		}
	}
	// Python would believe a line that names the old encoding.
	declaration := pattern(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)
	return declaration.ReplaceAll(text, []byte("${1}utf-8"))
}
