package msg

import "slices"

// Reword returns m with some entries in place of others, however deep. Each takes the arguments of the one that it replaces.
func (m Message) Reword(replacements map[ID]ID) Message {
	m.Args = slices.Clone(m.Args)
	for i, arg := range m.Args {
		if inner, ok := asMessage(arg); ok {
			m.Args[i] = inner.Reword(replacements)
		}
	}
	if other, found := replacements[m.ID]; found {
		m.ID = other
	}
	return m
}
