package report

// Programs that fail on the same input most likely share a mistake.

import (
	"slices"

	"example.com/simpan/internal/text/msg"
)

// A group is the entries, by their places in the class, that have one smallest failing input.
type group struct {
	input   []byte
	members []int
}

// groups come largest first.
func (c Class) groups() (groups []group) {
	places := map[string]int{}
	for i, e := range c.Entries {
		if e.Report == nil || e.Failure == nil {
			continue
		}
		input := e.Failure.ShownInput()
		if _, found := places[string(input)]; !found {
			places[string(input)], groups = len(groups), append(groups, group{input: input})
		}
		g := &groups[places[string(input)]]
		g.members = append(g.members, i)
	}
	slices.SortStableFunc(groups, func(a, b group) int { return len(b.members) - len(a.members) })
	return groups
}

func (c Class) namesOf(g group) (names []string) {
	for _, i := range g.members {
		names = append(names, c.Entries[i].Name)
	}
	return names
}

// sharedFailures leaves out a program that fails alone, as its row says enough.
func (c Class) sharedFailures(p *page) {
	for _, g := range c.groups() {
		if len(g.members) > 1 {
			p.excerpt(msg.New("class:fail-on", len(g.members), msg.And(c.namesOf(g))), g.input, -1)
		}
	}
}
