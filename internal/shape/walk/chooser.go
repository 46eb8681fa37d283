package walk

import "example.com/simpan/internal/shape/syntax"

// Chooser makes the choices that a shape leaves open. It need not choose well:
// the Walker checks every answer.
type Chooser interface {
	// Count says how many elements a list or a repeat has. A Streamer may say Unknown.
	Count(n *syntax.Node, allowed Span) (int64, error)
	// Branch says which block of an Either comes.
	Branch(n *syntax.Node) (int, error)
	// Value gives a field's next value.
	Value(n *syntax.Node) (Value, error)
}

// Unknown is the count of a Streamer that will see the end when it comes.
const Unknown = -1

// Streamer is a Chooser that learns a count as it goes.
type Streamer interface {
	More(n *syntax.Node) (bool, error)
}

// Repairer is a Chooser that gets a second chance.
type Repairer interface {
	// Repair may change the values that a condition is about to check. Text is
	// then stale, until the columns are replayed.
	Repair(c *syntax.Condition)
	// Retry reports whether to take back a round that failed and do it again.
	Retry(n *syntax.Node, broken *RuleError, failures int) bool
}

// Marker is a Chooser that must see the marks of "like" where they stand.
type Marker interface {
	Mark(mark string) error
}
