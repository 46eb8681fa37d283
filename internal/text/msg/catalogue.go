package msg

// The libraries for this do not fit: x/text/message groups digits, which would
// change released sentences, and the page could not run go-i18n's templates.

import (
	"cmp"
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

// files holds what has been parsed. A run that says nothing, as solve does, parses nothing.
var files sync.Map

// File returns the entries of one file of the catalogue, which must not be changed.
func File(name string) map[string]Entry {
	entries, parsed := files.Load(name)
	if !parsed {
		var fresh map[string]Entry
		source, _ := catalogue.ReadFile("catalogue/" + name + ".yaml")
		_ = yaml.Unmarshal(source, &fresh) // a test parses every file
		entries, _ = files.LoadOrStore(name, fresh)
	}
	return entries.(map[string]Entry)
}

// lookUp lets an unknown ID speak for itself, so that no report is lost over one.
func lookUp(id ID) Entry {
	file, name, _ := strings.Cut(string(id), ":")
	return cmp.Or(File(file)[name], Entry{English: string(id)})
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
