package call

// From an input of a shape to arguments.

import (
	"strings"

	"example.com/simpan/internal/shape/syntax"
	"example.com/simpan/internal/shape/walk"
)

// value gives what one instance of a node stands for, or only one column of that.
func value(in *walk.Input, n *syntax.Node, instance int, column *syntax.Node) Value {
	c := &in.Columns[n.ID]
	from, to := c.Elements(instance)
	parts, isTruth := partsOf(n), isBoolean(n)
	if column != nil {
		parts = []*syntax.Node{column}
	}
	elements := make([]Value, 0, to-from)
	for at := from; at < to; at++ {
		switch n.Kind {
		case syntax.Field:
			elements = append(elements, scalar(n, c.Values[at], isTruth))
		case syntax.Either:
			for _, block := range n.Body {
				if first, end := in.Columns[block.ID].Elements(at); first < end {
					elements = append(elements, row(in, partsOf(block), first))
				}
			}
		default:
			if values := row(in, parts, at); len(values) == 1 {
				elements = append(elements, values[0])
			} else {
				elements = append(elements, values)
			}
		}
	}
	if n.Count == nil {
		return elements[0]
	}
	return elements
}

func row(in *walk.Input, parts []*syntax.Node, round int) []Value {
	values := make([]Value, len(parts))
	for i, part := range parts {
		values[i] = value(in, part, round, nil)
	}
	return values
}

func scalar(n *syntax.Node, v walk.Value, isTruth bool) Value {
	switch {
	case isTruth:
		return v.Word == "true"
	case v.Word == "":
		return Number(v.Append(nil, n.Places))
	case n.Literal != "" && isNumber(v.Word):
		return Number(v.Word)
	}
	return v.Word
}

// isBoolean reports whether a field is "true" | "false".
func isBoolean(n *syntax.Node) bool {
	if len(n.Patterns) != 2 {
		return false
	}
	words := strings.NewReplacer(`"`, "", "'", "", " ", "").Replace(n.Domain)
	return words == "true|false" || words == "false|true"
}
