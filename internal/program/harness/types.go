package harness

import (
	"strings"
)

// Kind is what a value is, in any language.
type Kind uint8

// The kinds. Any is that of a parameter with no type, and a Letter is a string of one.
const (
	Any Kind = iota
	Integer
	Real
	Boolean
	Letter
	String
	List
	unsupported
)

// Type is that of a parameter or a result. The zero Type takes anything.
type Type struct {
	Kind Kind
	// Bits bounds an Integer, unless it is 0.
	Bits     int
	Unsigned bool
	Element  *Type // of a List
	// Written is the type as the source has it.
	Written string
}

// ListOf returns the type of a list.
func ListOf(element Type) Type { return Type{Kind: List, Element: &element} }

func (t Type) isSupported() bool {
	return t.Kind != unsupported && (t.Kind != List || t.Element.isSupported())
}

// maxDepth bounds the nesting of lists in a type.
const maxDepth = 8

// A grammar reads one language's types.
type grammar struct {
	// lists match a list's type, and their one group is its element's.
	lists  []string
	scalar func(name string) (Type, bool)
}

func (g grammar) parse(written string) Type { return g.parseWithin(written, 0) }

func (g grammar) parseWithin(written string, depth int) Type {
	written = strings.Join(strings.Fields(written), " ")
	t, known := g.scalar(written)
	if !known {
		t = Type{Kind: unsupported}
	}
	for _, list := range g.lists {
		if match := pattern(list).FindStringSubmatch(written); match != nil && !known && depth < maxDepth {
			t, known = ListOf(g.parseWithin(match[1], depth+1)), true
		}
	}
	t.Written = written
	return t
}

// among makes a grammar's scalar of a table, each of whose keys lists some names.
func among(types map[string]Type) func(string) (Type, bool) {
	return func(name string) (Type, bool) {
		for names, t := range types {
			if strings.Contains("|"+names+"|", "|"+name+"|") {
				return t, true
			}
		}
		return Type{}, false
	}
}
