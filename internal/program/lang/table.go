package lang

import (
	"bytes"
	_ "embed"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

//go:embed languages.yaml
var builtIn []byte

// maxTableBytes bounds the user's file.
const maxTableBytes = 64 << 10

// Row says how to build and run one language.
type Row struct {
	Language
	ID         string
	Extensions []string
	// Compiler and Interpreter list names for one tool, in order of preference.
	Compiler, Interpreter []string
	// Probe holds the arguments that try out the interpreter, or else the compiler.
	Probe      []string
	Build, Run Template
	// Fallback holds flags to add to a Build that failed, for a second try.
	Fallback []string

	builtIn bool
}

// Table lists the languages. Where two claim an extension, the later has it.
type Table []*Row

// Load returns the built-in table with the user's file, if any, laid over it.
func Load() (Table, error) {
	table, err := Table(nil).overlay("languages.yaml", builtIn)
	if err != nil {
		return nil, err
	}
	for _, row := range table {
		row.builtIn = true
		if row.Flush.IsZero() {
			row.Flush = msg.New(msg.ID("lang:flush." + row.ID))
		}
	}
	path := os.Getenv("SIMPAN_LANGUAGES")
	if path == "" {
		config, err := os.UserConfigDir()
		if err != nil {
			return table, nil
		}
		path = filepath.Join(config, "simpan", "languages.yaml")
		if _, err := os.Stat(path); err != nil {
			return table, nil
		}
	}
	text, err := readTable(path)
	if err != nil {
		return nil, msg.Errorf("lang:unreadable-table", path, display.WithoutPath(err))
	}
	return table.overlay(path, text)
}

func readTable(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	table, err := io.ReadAll(io.LimitReader(text.Decode(file, ""), maxTableBytes+1))
	if len(table) > maxTableBytes {
		return nil, msg.Errorf("lang:large-table")
	}
	return bytes.ReplaceAll(bytes.TrimRight(table, "\x1a"), []byte("\r\n"), []byte("\n")), err
}

// ForFile returns the language of a file by its extension, or nil.
func (t Table) ForFile(path string) *Row {
	ext := filepath.Ext(path)
	for _, spelling := range []string{ext, strings.ToLower(ext)} {
		for _, row := range slices.Backward(t) {
			if slices.Contains(row.Extensions, spelling) {
				return row
			}
		}
	}
	return nil
}

// Extensions lists each language's usual extension.
func (t Table) Extensions() []string {
	var extensions []string
	for _, row := range t {
		extensions = append(extensions, row.Extensions[0])
	}
	return extensions
}
