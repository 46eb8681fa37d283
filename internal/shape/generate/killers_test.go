package generate

import (
	"testing"

	"example.com/simpan/internal/shape/walk"
)

func list(choose picker, span walk.Span, count int64) (values []int64) {
	for i := range count {
		values = append(values, choose(span, walk.Progress{Done: i, Count: count}))
	}
	return values
}

func TestKeysShareABucket(t *testing.T) {
	for hi, buckets := range map[int64]int64{1e9: 20753, 1e18: 172933} {
		distinct := map[int64]bool{}
		for _, key := range list(againstUnorderedMap, walk.Span{Lo: 1, Hi: hi}, 200_000) {
			if distinct[key] = true; key%buckets != 0 || key > hi {
				t.Fatalf("up to %d: the key %d", hi, key)
			}
		}
		if got := int64(len(distinct)); got <= buckets/2 || got > buckets {
			t.Errorf("up to %d: %d keys do not make %d buckets", hi, got, buckets)
		}
	}
}

func TestTheLastKeyPassesAllOthersInADict(t *testing.T) {
	const size = 1 << 17
	table, longest := map[int64]int64{}, 0
	for _, key := range list(againstPython(dictProbes), walk.Span{Lo: 1, Hi: 1e9}, 200_000)[:45_001] {
		slot, perturb, probes := key%size, key, 0
		for ; table[slot] != 0 && table[slot] != key; probes++ {
			perturb >>= 5
			slot = (5*slot + perturb + 1) % size
		}
		table[slot], longest = key, max(longest, probes)
	}
	if longest < 40_000 {
		t.Errorf("at most %d probes", longest)
	}
}

func TestEachMiddleIsTheLargestLeft(t *testing.T) {
	values := list(againstQuicksort(), walk.Span{Lo: 1, Hi: 1e9}, 100)
	for last := len(values) - 1; last > 0; last-- {
		if values[last/2] != int64(last+1) {
			t.Fatalf("the middle of %d values is %d", last+1, values[last/2])
		}
		values[last/2] = values[last]
	}
}
