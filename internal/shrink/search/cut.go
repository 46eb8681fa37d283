// Package search holds the thrifty searches that passes share: for the parts
// of a list that matter, and for the lowest values that still fail.
package search

import (
	"context"
	"slices"
)

// Effort is how long a search goes on without success.
type Effort bool

// The efforts.
const (
	Quick    Effort = false
	Thorough Effort = true
)

// maxMisses is how many misses in a row end a search through a list.
func (e Effort) maxMisses() int {
	if e == Thorough {
		return 400
	}
	return 24
}

// Cut takes as much as it can out of a list: first all but its ends, then
// halves, quarters and so on. It needs about 2k log n tries to find the k
// elements of n that matter. drop tries the list without from..to.
func Cut(ctx context.Context, effort Effort, length func() int, drop func(from, to int) bool) {
	for keep := 0; keep < length()/2 && ctx.Err() == nil; keep = max(keep+1, keep*keep) {
		if drop(keep, length()) || keep > 0 && drop(keep, length()-keep) {
			break
		}
	}
	misses := 0
	for size := length(); size > 1; {
		size = (min(size, length()) + 1) / 2
		for to := length(); to > 0; to = min(to-size, length()) {
			misses++
			if misses > effort.maxMisses() || ctx.Err() != nil {
				trim(ctx, size, length, drop)
				return
			}
			if drop(max(0, to-size), to) {
				misses = 0
			}
		}
	}
	if effort == Thorough {
		cutWindows(ctx, length, drop)
	}
}

// trim takes ever smaller pieces off the ends of a list. Where a failure needs
// only a length, as an array's bound or a stack's does, this finds that length.
func trim(ctx context.Context, size int, length func() int, drop func(from, to int) bool) {
	for size > 0 && ctx.Err() == nil {
		// The first place stays, since it may be a root or a start.
		if size >= length() || !drop(length()-size, length()) && !drop(1, 1+size) {
			size /= 2
		}
	}
}

// cutWindows drops neighbours that can only go together, such as "()".
func cutWindows(ctx context.Context, length func() int, drop func(from, to int) bool) {
	const longest = 32
	for size := 2; size <= 4 && length() <= longest; size++ {
		for from := length() - size; from >= 0 && ctx.Err() == nil; from = min(from-1, length()-size) {
			drop(from, from+size)
		}
	}
}

// CutSlice is a quick Cut of a slice. keep tries what would be left of it.
func CutSlice[T any](ctx context.Context, list []T, keep func(rest []T) bool) {
	Cut(ctx, Quick, func() int { return len(list) }, func(from, to int) bool {
		rest := slices.Concat(list[:from], list[to:])
		kept := keep(rest)
		if kept {
			list = rest
		}
		return kept
	})
}
