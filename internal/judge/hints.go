package judge

import (
	"cmp"
	"slices"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/shape/generate"
)

// hints returns the constants of the program and of the reference.
func (r *referee) hints() generate.Hints {
	own, other := r.program.Constants, lang.Constants{}
	if r.Reference != nil {
		other = r.Reference.Constants
	}
	return generate.Hints{Numbers: weigh(own.Numbers, other.Numbers), Words: weigh(own.Words, other.Words)}
}

// weigh lists once what both programs have, and twice what only one has, since that is where they may differ.
func weigh[T cmp.Ordered](own, other []T) (weighed []T) {
	own, other = slices.Sorted(slices.Values(own)), slices.Sorted(slices.Values(other))
	for _, value := range slices.Compact(slices.Sorted(slices.Values(slices.Concat(own, other)))) {
		_, inOwn := slices.BinarySearch(own, value)
		_, inOther := slices.BinarySearch(other, value)
		if weighed = append(weighed, value); inOwn != inOther {
			weighed = append(weighed, value)
		}
	}
	return weighed
}
