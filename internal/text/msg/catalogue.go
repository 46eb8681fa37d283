package msg

// The libraries for this do not fit: x/text/message groups digits, which would
// change released sentences, and the page could not run go-i18n's templates.

import (
	"bytes"
	"embed"
	"fmt"
	"strings"
	"sync"

	"github.com/goccy/go-yaml"
)

//go:embed catalogue
var catalogue embed.FS

// An Entry is one message's formats.
type Entry struct {
	English string `yaml:"en"`
	One     string `yaml:"one"`
	Korean  string `yaml:"ko"`
}

func source(file string) []byte {
	text, _ := catalogue.ReadFile("catalogue/" + file + ".yaml")
	return text
}

// File returns the entries of one file of the catalogue.
func File(name string) (entries map[string]Entry) {
	_ = yaml.Unmarshal(source(name), &entries) // a test parses every file
	return entries
}

// parsed holds the entries that have been looked up.
var parsed sync.Map

// lookUp parses only the one entry, as a whole file would cost a short command a
// third of its time. An unknown ID speaks for itself, so that no report is lost over one.
func lookUp(id ID) Entry {
	if entry, known := parsed.Load(id); known {
		return entry.(Entry)
	}
	file, name, _ := strings.Cut(string(id), ":")
	_, rest, _ := bytes.Cut(source(file), []byte("\n"+name+":\n"))
	var indented []byte
	for line := range bytes.Lines(rest) {
		if line[0] != ' ' && line[0] != '\n' {
			break
		}
		indented = append(indented, line...)
	}
	entry := Entry{English: string(id)}
	_ = yaml.Unmarshal(indented, &entry)
	parsed.Store(id, entry)
	return entry
}

func (e Entry) format(l Locale, args []any) string {
	switch {
	case l == Korean && e.Korean != "":
		return e.Korean
	case e.One != "" && fmt.Sprint(args[0]) == "1":
		return e.One
	}
	return e.English
}
