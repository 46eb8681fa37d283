package search

import (
	"context"
	"slices"

	"example.com/simpan/internal/text/token"
)

// Number is a value that a search may change: a number, or a letter's place in
// its alphabet.
type Number struct {
	Value, Lo, Hi int64
	Group         int // the same for numbers of one meaning, such as a list's
}

// simplest is the value of n's range that is nearest to zero.
func (n Number) simplest() int64 { return max(n.Lo, min(0, n.Hi)) }

func (n Number) distance() uint64 { return token.Magnitude(n.Value) - token.Magnitude(n.simplest()) }

// at returns the value at a distance from the simplest, on n's side of it.
func (n Number) at(distance uint64) int64 {
	if n.Value < 0 {
		return n.simplest() - int64(distance)
	}
	return n.simplest() + int64(distance)
}

// Farthest returns the end of n's range on its side of zero.
func (n Number) Farthest() int64 {
	if n.Value < 0 {
		return n.Lo
	}
	return n.Hi
}

// Change gives the number at Index another value.
type Change struct {
	Index int
	Value int64
}

// Values makes the numbers of an input smaller.
type Values struct {
	// Context ends the search.
	Context context.Context
	// Numbers returns those of the current input, in the order of its text.
	Numbers func() []Number
	// Change tries the current input with other values, and reports whether
	// that became the current input.
	Change func(changes ...Change) bool

	threshold int64 // the last large value at which a long search stopped
}

func (v *Values) closed() bool { return v.Context.Err() != nil }

func simpler(a, b int64) bool { return token.CompareInts(a, b) < 0 }

// try drops the changes to numbers that an earlier change has done away with.
func (v *Values) try(changes ...Change) bool {
	count := len(v.Numbers())
	return !v.closed() && v.Change(slices.DeleteFunc(changes, func(c Change) bool { return c.Index >= count })...)
}

// classes returns the indexes of the numbers that share a key, in order of appearance.
func classes[K comparable](numbers []Number, key func(Number) K) [][]int {
	var all [][]int
	places := map[K]int{}
	for i, n := range numbers {
		place, seen := places[key(n)]
		if !seen {
			place = len(all)
			places[key(n)], all = place, append(all, nil)
		}
		all[place] = append(all[place], i)
	}
	return all
}

// raised returns the first few numbers that are not at their simplest.
func raised(numbers []Number, limit int) []int {
	var indexes []int
	for i := 0; i < len(numbers) && len(indexes) < limit; i++ {
		if numbers[i].distance() > 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func groups(numbers []Number) [][]int {
	return classes(numbers, func(n Number) int { return n.Group })
}

func changing(indexes []int, value func(i int) int64) []Change {
	changes := make([]Change, len(indexes))
	for k, i := range indexes {
		changes[k] = Change{i, value(i)}
	}
	return changes
}

// Groups changes all the numbers of a group at once.
func (v *Values) Groups() {
	for g := 0; g < len(groups(v.Numbers())) && !v.closed(); g++ {
		for _, pass := range []func(group []int){v.flatten, v.compress, v.sort} {
			if all := groups(v.Numbers()); g < len(all) {
				pass(all[g])
			}
		}
	}
}

// flatten gives the simplest value to as much of a group as it can.
func (v *Values) flatten(group []int) {
	numbers := v.Numbers()
	left := slices.DeleteFunc(group, func(i int) bool { return numbers[i].distance() == 0 })
	drop := func(from, to int) bool {
		if !v.try(changing(left[from:to], func(i int) int64 { return numbers[i].simplest() })...) {
			return false
		}
		left = slices.Delete(left, from, to)
		return true
	}
	Cut(v.Context, Quick, func() int { return len(left) }, drop)
}

// compress keeps only the order of a group's values, and then their signs too.
func (v *Values) compress(group []int) {
	numbers := v.Numbers()
	var values []int64
	for _, i := range group {
		values = append(values, numbers[i].Value)
	}
	slices.Sort(values)
	values = slices.Compact(values)
	base := numbers[group[0]].simplest()
	negatives, hasZero := slices.BinarySearch(values, 0)
	ranked := func(shift func(rank int) int) []Change {
		return changing(group, func(i int) int64 {
			rank, _ := slices.BinarySearch(values, numbers[i].Value)
			return base + int64(shift(rank))
		})
	}
	_ = len(values) > 1 && v.try(ranked(func(rank int) int { return rank })...) || v.try(ranked(func(rank int) int {
		if rank >= negatives && !hasZero {
			rank++
		}
		return rank - negatives
	})...)
}

func (v *Values) sort(group []int) {
	numbers := v.Numbers()
	sorted := slices.Clone(group)
	slices.SortStableFunc(sorted, func(i, j int) int { return token.CompareInts(numbers[i].Value, numbers[j].Value) })
	changes := make([]Change, len(group))
	for k, i := range group {
		changes[k] = Change{i, numbers[sorted[k]].Value}
	}
	v.try(changes...)
}

// Each lowers equal numbers together, and then every number alone.
func (v *Values) Each(effort Effort) {
	for _, equal := range classes(v.Numbers(), func(n Number) int64 { return n.Value }) {
		if len(equal) > 1 && !v.fallsAlone(equal[0]) {
			v.lowerAll(effort, equal)
		}
	}
	for i := 0; i < len(v.Numbers()) && !v.closed(); i++ {
		v.lowerAll(effort, []int{i})
	}
}

// large is the distance at which a search costs more than a look before it.
const large = 1000

// fallsAlone reports whether a large number can be lowered without its equals.
func (v *Values) fallsAlone(i int) bool {
	if i >= len(v.Numbers()) {
		return true
	}
	n := v.Numbers()[i]
	return n.distance() >= large && v.try(Change{i, n.at(n.distance() - 1)})
}

// lowerAll gives the same lower value to some numbers that are equal.
func (v *Values) lowerAll(effort Effort, equal []int) {
	if equal[len(equal)-1] >= len(v.Numbers()) {
		return
	}
	n := v.Numbers()[equal[0]]
	set := func(value int64) bool {
		return n.Lo <= value && value <= n.Hi && v.try(changing(equal, func(int) int64 { return value })...)
	}
	if v.threshold != 0 && n.distance() >= large && (n.Value == v.threshold || n.Value == n.Farthest()) && !set(n.at(n.distance()-1)) {
		return // as low as it can be, or raised so that another could be
	}
	if n.distance() == 0 || set(n.simplest()) || simpler(1, n.Value) && set(1) || simpler(-1, n.Value) && set(-1) {
		return
	}
	if n.Value < 0 && set(-n.Value) {
		n.Value = -n.Value
	} else if n.Value > 1 && set(1-n.Value) {
		n.Value = 1 - n.Value
	}
	if len(equal) == 1 {
		v.makeRoom(equal[0])
	}
	try := func(d uint64) bool { return v.holdsAt(equal[0], n.at(d)) || set(n.at(d)) }
	// Failures may be scattered, so the first few values are tried one by one.
	first := uint64(3)
	if effort == Thorough {
		first = uint64(max(4, 40/max(1, len(raised(v.Numbers(), 10)))))
	}
	for d := range min(first, n.distance()) {
		if try(d) {
			return
		}
	}
	v.lower(effort, n.distance(), try)
	if numbers := v.Numbers(); equal[0] < len(numbers) {
		if now := numbers[equal[0]]; now.distance() >= large*large && n.distance()-now.distance() >= large {
			v.threshold = now.Value
		}
	}
}

// holdsAt reports whether a number already has that value, or a simpler one
// that a repair gave it.
func (v *Values) holdsAt(i int, value int64) bool {
	return i >= len(v.Numbers()) || !simpler(value, v.Numbers()[i].Value)
}

// makeRoom raises the large numbers after a large one, so that a single search
// finds how low it can go in a sum or a product.
func (v *Values) makeRoom(i int) {
	numbers := v.Numbers()
	if numbers[i].distance() < large {
		return
	}
	changes := []Change{{i, numbers[i].at(numbers[i].distance() - 1)}}
	for j := i + 1; j < len(numbers); j++ {
		if numbers[j].distance() >= large {
			changes = append(changes, Change{j, numbers[j].Farthest()})
		}
	}
	v.try(changes...)
}
