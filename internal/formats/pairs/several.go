package pairs

import (
	"bytes"
	"maps"
	"slices"
	"strings"
	"unicode"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/text"
)

// warnOfSeveralProblems spots a contest's tests in one folder. Their names first
// differ in a label: a letter (A_1, B_1), a problem's number (1000/1, 1001/1), or
// words that stand for different kinds of answer (sum1, parity1).
func warnOfSeveralProblems(f *folder.Folder, pairs []folder.Pair) {
	names := make([][]string, len(pairs))
	for i, p := range pairs {
		names[i] = folder.Words(p.Input)
	}
	shared := 0
	for !slices.ContainsFunc(names, func(name []string) bool { return shared >= len(name) || name[shared] != names[0][shared] }) {
		shared++
	}
	first := map[string]folder.Pair{} // of each label
	for i, name := range slices.Backward(names) {
		if len(name) < shared+2 { // a label is followed by its test's number
			return
		}
		first[name[shared]] = pairs[i]
	}
	announced := shared > 0 && slices.Contains([]string{"p", "prob", "problem", "task", "문제"}, names[0][shared-1])
	labels := slices.SortedFunc(maps.Keys(first), folder.Natural)
	all := func(is func(label string) bool) bool {
		return !slices.ContainsFunc(labels, func(label string) bool { return !is(label) })
	}
	isNumber := func(label string) bool { return strings.Trim(label, "0123456789") == "" }
	several := announced || all(func(label string) bool {
		return len(label) == 1 && !isNumber(label) || isNumber(label) && len(label) >= 4 && label[0] != '0'
	})
	var examples []string
	kinds := map[bool]bool{}
	for _, label := range labels {
		examples = append(examples, first[label].Input)
		if !isNumber(label) && first[label].Answer != "" {
			kinds[beginsWithLetter(f, first[label].Answer)] = true
		}
	}
	if several || len(kinds) > 1 {
		f.Warnf("pairs:several", len(labels), folder.Named(examples))
	}
}

func beginsWithLetter(f *folder.Folder, file string) bool {
	head, _ := f.File(file).ReadUpTo(64) // AddTests has opened it
	return bytes.IndexFunc(bytes.TrimSpace(text.DecodeBytes(head, f.Spec.Encoding)), unicode.IsLetter) == 0
}
