package search

import "math/bits"

// lower searches for the least distance at which try succeeds, starting from
// one that is known to. It looks just below the start before it bisects, so a
// value that is already least costs a few tries, not thirty.
func (v *Values) lower(effort Effort, distance uint64, try func(distance uint64) bool) {
	strides, divisors := uint64(2), []uint64{2}
	if effort == Thorough {
		strides, divisors = 10, []uint64{2, 3, 5, 7, 10}
	}
	for stride := uint64(1); stride <= strides && stride < distance; stride++ {
		if try(distance - stride) {
			offset := distance % stride
			v.bisect(distance/stride-1, func(steps uint64) bool { return try(offset + steps*stride) })
			return
		}
	}
	for _, divisor := range divisors {
		if try(distance / divisor) {
			v.lower(effort, distance/divisor, try)
			return
		}
	}
	for modulus := uint64(10); effort == Thorough && modulus < distance && modulus < 1e19; modulus *= 10 {
		if try(distance % modulus) {
			return
		}
	}
}

// bisect finds the number of binary digits first, since most thresholds are small.
func (v *Values) bisect(good uint64, try func(uint64) bool) {
	var bad uint64
	for low, high := 0, bits.Len64(good); low < high; {
		if middle := (low + high) / 2; 1<<middle < good && try(1<<middle) {
			good, high = 1<<middle, middle
		} else {
			bad, low = min(1<<middle, good-1), middle+1
		}
	}
	if good&(good-1) == 0 && good-bad > 2 {
		if !try(good - 1) {
			return // an overflow starts at a power of two
		}
		good--
	}
	for good > bad+1 && !v.closed() {
		if middle := bad + (good-bad)/2; try(middle) {
			good = middle
		} else {
			bad = middle
		}
	}
}
