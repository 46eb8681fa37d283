package generate

// Values that are known to be hard: for arithmetic, for hash tables and for sorting.

import (
	"math"
	"math/big"

	"example.com/simpan/internal/shape/walk"
)

// maxNotables is how many an input gets before the last is repeated, as in a long list: seeking a prime is slow.
const maxNotables = 5000

// notable draws a number at which arithmetic tends to slip or to be slow. Half
// of them are near the end of the range, and all of those in the largest input.
func (d *drawing) notable(s walk.Span, at walk.Progress) int64 {
	limit := max(s.Hi, walk.Minus(0, s.Lo))
	if !d.full && d.oneIn(2) {
		limit = int64(d.anyMagnitude(uint64(limit)))
	}
	tooMany := at.Count > 1000 && at.Done > 0 || d.aim.notables >= maxNotables
	if limit < 4 || tooMany && d.aim.notable != 0 {
		return d.aim.notable
	}
	d.aim.notables++
	root := func(v int64) int64 { return new(big.Int).Sqrt(big.NewInt(v)).Int64() }
	slip := pick(d, []int64{0, 0, -1, 1})
	var v int64
	switch kind := d.random.IntN(8); {
	case kind == 0 || d.full && kind < 6:
		v = primeUpTo(limit)
	case kind == 1:
		v = primeUpTo(root(limit)) * primeUpTo(root(limit)-slip*slip)
	case kind == 2:
		side := root(limit) - int64(d.anyMagnitude(uint64(root(limit)/2)))
		v = side*side + slip
	case kind == 3:
		side := int64(math.Cbrt(float64(limit))) - d.random.Int64N(2)
		v = walk.Plus(walk.Times(side*side, side), slip)
	case kind < 6:
		v = smoothUpTo(limit, pick(d, []int64{2, 2, 2, 3, 10, 10})) + slip
	default:
		v = smoothUpTo(limit, 2, 3, 2, 5, 7, 2, 3, 11, 13, 2, 17, 19, 3, 5, 23, 29, 31, 37)
	}
	if v > s.Hi || s.Lo < 0 && d.oneIn(2) {
		v = -v
	}
	d.aim.notable = v
	return v
}

// powers keeps to the powers of one base, whose ratios and logarithms are whole numbers that floating point may miss.
func (d *drawing) powers() picker {
	base := 2 + int64(d.anyMagnitude(pick(d, []uint64{10, 30, 30_000})))
	return func(s walk.Span, _ walk.Progress) int64 {
		power := smoothUpTo(max(base, int64(d.anyMagnitude(uint64(max(s.Hi, 1))))), base)
		return pick(d, []int64{1, base, base, power, power, power, power, walk.Plus(power, pick(d, []int64{-1, 1}))})
	}
}

func primeUpTo(limit int64) int64 {
	for limit > 2 && !big.NewInt(limit).ProbablyPrime(0) {
		limit--
	}
	return limit
}

// smoothUpTo multiplies factors together, in turn and round again, for as long as they fit.
func smoothUpTo(limit int64, factors ...int64) int64 {
	product := int64(1)
	for i := 0; product <= limit/factors[i%len(factors)]; i++ {
		product *= factors[i%len(factors)]
	}
	return product
}

// againstUnorderedMap puts every key in one bucket of GCC's hash tables, which
// hash a number to itself and have one of these numbers of buckets.
func againstUnorderedMap(s walk.Span, at walk.Progress) int64 {
	for _, buckets := range [...]int64{351061, 172933, 85229, 42043, 20753, 10273, 5087} {
		first := max(s.Lo, 0)/buckets + 1
		// The table has this size from just under half full until it is full.
		if keys := min(at.Count, s.Hi/buckets-first+1, buckets); keys > buckets*2/3 {
			return buckets * (first + at.Done%keys)
		}
	}
	return s.Hi
}

// How many slots in a row CPython's tables look at before they jump.
const (
	dictProbes = 1
	setProbes  = 10
)

// againstPython fills the slots that CPython probes for the key 1, and then
// repeats that key, so that each look-up passes them all.
func againstPython(probes int64) picker {
	var keys []int64
	return func(s walk.Span, at walk.Progress) int64 {
		if at.Count < 2 {
			return s.Hi
		}
		if at.Done == 0 {
			keys = probed(probes, min(at.Count/2, s.Hi/3))
		}
		if at.Done < int64(len(keys)) {
			return keys[at.Done]
		}
		return 1
	}
}

// probed returns at most so many keys, enough to grow a table to a size and not past it.
func probed(probes, most int64) []int64 {
	size, count := int64(1<<17), int64(45_000)
	for count > most && size > 1<<11 {
		size, count = size/4, count/4
	}
	keys, taken := []int64{size + 1}, map[int64]bool{0: true, 1: true}
	for slot := int64(1); int64(len(keys)) < min(count, most); slot = (5*slot + 1) % size {
		for key := slot; key < slot+probes && slot+probes <= size; key++ {
			if !taken[key] {
				keys, taken[key] = append(keys, key), true
			}
		}
	}
	return keys
}

// againstQuicksort leaves the largest value in the middle at every step, where
// many a quicksort takes its pivot. Sorted and equal values catch the others.
func againstQuicksort() picker {
	var ranks []int64
	return func(s walk.Span, at walk.Progress) int64 {
		if at.Done == 0 {
			ranks = ranks[:0]
			for i := range min(at.Count, MaxWeight) {
				ranks = append(ranks, i)
				ranks[i], ranks[i/2] = ranks[i/2], ranks[i]
			}
		}
		if at.Count < 2 || at.Done >= int64(len(ranks)) {
			return s.Hi
		}
		return s.Clamp(walk.Plus(s.Lo, ranks[at.Done]))
	}
}
