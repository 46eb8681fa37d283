package search

import "slices"

// pairBudget keeps the number of pairs about level as inputs grow.
const pairBudget = 60

// Together lowers numbers that cannot fall alone: one falls while another
// falls too, rises or changes places with it.
func (v *Values) Together() {
	v.negate()
	v.shiftGroups()
	for i := 0; i < len(v.Numbers()) && !v.closed(); i++ {
		window := max(2, pairBudget/len(v.Numbers()))
		for j := i + 1; j <= i+window && j < len(v.Numbers()) && v.Numbers()[i].distance() > 0; j++ {
			v.pair(i, j)
		}
	}
	v.relabel()
}

// negate turns every sign. Two's complement reaches one further below zero than above.
func (v *Values) negate() {
	numbers := v.Numbers()
	signed := slices.DeleteFunc(raised(numbers, len(numbers)), func(i int) bool { return numbers[i].Lo >= 0 || numbers[i].Hi <= 0 })
	if len(signed) == 0 {
		return
	}
	changes := changing(signed, func(i int) int64 { return -numbers[i].Value })
	if first := numbers[signed[0]]; !v.try(changes...) {
		changes[0].Value = -first.at(first.distance() - 1)
		v.try(changes...)
	}
}

// Exhaust tries every way to lower a few small numbers at once, the lowest first.
func (v *Values) Exhaust() {
	const mostWays = 128
	numbers := v.Numbers()
	indexes, ways := raised(numbers, 8), uint64(1)
	for _, i := range indexes {
		ways *= min(numbers[i].distance(), mostWays) + 1
		if ways > mostWays {
			return
		}
	}
	for way := range ways {
		changes := make([]Change, len(indexes))
		for k, i := range slices.Backward(indexes) {
			choices := numbers[i].distance() + 1
			changes[k], way = Change{i, numbers[i].at(way % choices)}, way/choices
		}
		if v.try(changes...) {
			return
		}
	}
}

// slide lowers the number i as far as it can, with the changes that each step asks for.
func (v *Values) slide(i int, others func(fall int64) []Change) bool {
	n := v.Numbers()[i]
	try := func(d uint64) bool {
		return v.holdsAt(i, n.at(d)) || v.try(append(others(n.Value-n.at(d)), Change{i, n.at(d)})...)
	}
	if !try(n.distance() - 1) {
		return false
	}
	if n.distance() > 1 && !try(0) {
		v.bisect(n.distance()-1, try)
	}
	return true
}

func (v *Values) pair(i, j int) {
	a, b := v.Numbers()[i], v.Numbers()[j]
	if a.Group == b.Group && simpler(b.Value, a.Value) && v.try(Change{i, b.Value}, Change{j, a.Value}) {
		return
	}
	for _, partner := range []func(fall int64) int64{
		func(fall int64) int64 { return b.Value + fall },
		func(fall int64) int64 { return b.Value - fall },
		func(int64) int64 { return b.Farthest() },
	} {
		if v.slide(i, func(fall int64) []Change { return []Change{{j, partner(fall)}} }) {
			return
		}
	}
	// A product stays, or both signs turn.
	if product := a.Value * b.Value; a.Value != 0 && product/a.Value == b.Value {
		for _, factor := range []int64{1, 2} {
			if simpler(factor, a.Value) && product%factor == 0 && v.try(Change{i, factor}, Change{j, product / factor}) {
				return
			}
		}
	}
	if a.Value < 0 {
		v.try(Change{i, -a.Value}, Change{j, -b.Value})
	}
}

// shiftGroups moves a group, or all numbers, by one amount, keeping their differences.
func (v *Values) shiftGroups() {
	numbers := v.Numbers()
	for _, group := range append(groups(numbers), classes(numbers, func(Number) bool { return true })...) {
		numbers = v.Numbers()
		if group[len(group)-1] >= len(numbers) {
			continue
		}
		group = slices.DeleteFunc(group, func(i int) bool { return numbers[i].distance() == 0 })
		if len(group) > 1 {
			v.slide(group[0], func(fall int64) []Change {
				return changing(group[1:], func(i int) int64 { return numbers[i].Value - fall })
			})
		}
	}
}

// relabel swaps two values throughout a group, as for the names of vertices.
func (v *Values) relabel() {
	const most = 6
	for i := 0; i < min(pairBudget, len(v.Numbers())) && !v.closed(); i++ {
		numbers := v.Numbers()
		n := numbers[i]
		for d := range min(most, n.distance()) {
			var changes []Change
			for j, other := range numbers {
				if other.Group == n.Group && (other.Value == n.Value || other.Value == n.at(d)) {
					changes = append(changes, Change{j, n.Value + n.at(d) - other.Value})
				}
			}
			if v.try(changes...) {
				break
			}
		}
	}
}
