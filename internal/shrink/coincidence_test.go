package shrink_test

import (
	"slices"
	"strings"
	"testing"
)

// These bugs show only where separate fields happen to agree, which independent
// draws from a wide range never do.
func coincidenceBugs() []planted {
	return []planted{
		{name: "a match that restarts from nothing", shape: `text: [a-z]{1..1e6}; word: [a-z]{1..1e6}`, solve: findWord},
		{name: "borders that fall back only once", shape: `s: [a-z]{1..1e6}`, solve: borders},
		{name: "a search that never looks at the last", shape: `n: 3..1e5; a[n]: -1e9..1e9 where distinct(a) and sorted(a); x: -1e9..1e9`, solve: findInner},
		{name: "a key deleted twice", shape: `q: 1..1e5; repeat q { either { "add", x: 1..1e18 } or { "del", y: 1..1e18 } }`, solve: setSize},
		{name: "a name that begins another", shape: `n: 2..1e4; repeat n { name: [a-z]{5..20} } where distinct(name)`, solve: anyPrefix},
	}
}

func TestTheHuntFindsBugsThatNeedACoincidence(t *testing.T) {
	if testing.Short() {
		t.Skip("hunts through large inputs")
	}
	for _, p := range coincidenceBugs() {
		t.Run(p.name, func(t *testing.T) {
			for seed := range seeds(3) {
				if failure, _ := hunt(t, p, seed, nil); len(failure.Case.Input) > 40 {
					t.Errorf("seed %d: shrunk only to %.100q", seed, failure.Case.Input)
				}
			}
		})
	}
}

func findWord(in *tokens, bug bool) any {
	text, word := in.word(), in.word()
	if !bug {
		return strings.Contains(text, word)
	}
	matched := 0
	for i := 0; i < len(text) && matched < len(word); i++ {
		if text[i] != word[matched] {
			matched = 0
		}
		if text[i] == word[matched] {
			matched++
		}
	}
	return matched == len(word)
}

func borders(in *tokens, bug bool) any {
	s := in.word()
	border := make([]int, len(s))
	for i, k := 1, 0; i < len(s); i++ {
		for first := true; k > 0 && s[i] != s[k] && (first || !bug); first = false {
			k = border[k-1]
		}
		if s[i] == s[k] {
			k++
		}
		border[i] = k
	}
	return slices.Max(border)
}

func findInner(in *tokens, bug bool) any {
	list := in.ints(in.int())
	at := slices.Index(list, in.int())
	return at >= 0 && (!bug || at != len(list)-1 || list[at] < 1000 || list[at] > 1e9-1000)
}

func setSize(in *tokens, bug bool) any {
	size, present := 0, map[int]bool{}
	for range in.int() {
		add, key := in.word() == "add", in.int()
		_, known := present[key]
		if add && !present[key] {
			size++
		} else if !add && (present[key] || bug && known && key > 1000 && key < 1e17) {
			size--
		}
		if add || known {
			present[key] = add
		}
	}
	return size
}

func anyPrefix(in *tokens, bug bool) any {
	in.int()
	slices.Sort(in.left)
	for i, name := range in.left[1:] {
		if shorter := in.left[i]; strings.HasPrefix(name, shorter) {
			return !bug || strings.Count(shorter, shorter[:1]) > 1
		}
	}
	return false
}
