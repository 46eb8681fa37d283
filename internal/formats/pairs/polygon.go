package pairs

import (
	"bytes"
	"crypto/sha256"
	"slices"
	"strings"

	"example.com/simpan/internal/formats/folder"
)

// isToolTest spots Polygon's tests of the checker and the validator, which are not for programs.
func isToolTest(file string) bool {
	return strings.Contains(file, "/checker-tests/") || strings.Contains(file, "/validator-tests/")
}

// withoutCopies drops the examples that Polygon copies beside each statement.
func withoutCopies(f *folder.Folder, pairs []folder.Pair) []folder.Pair {
	isExample := func(p folder.Pair) bool {
		return strings.HasPrefix(p.Input, "statements/") || strings.HasPrefix(p.Input, "statement-sections/")
	}
	if !slices.ContainsFunc(pairs, isExample) {
		return pairs
	}
	digest := func(p folder.Pair) [sha256.Size]byte {
		input, _ := f.Text(p.Input) // a file that cannot be read is reported later
		return sha256.Sum256(bytes.TrimRight(input, " \n"))
	}
	seen := map[[sha256.Size]byte]bool{}
	for _, p := range pairs {
		if !isExample(p) {
			seen[digest(p)] = true
		}
	}
	var kept []folder.Pair
	var copies []string
	for _, p := range pairs {
		if isExample(p) {
			key := digest(p)
			if seen[key] {
				copies = append(copies, p.Input)
				f.Use(p.Input, p.Answer)
				continue
			}
			seen[key] = true
		}
		kept = append(kept, p)
	}
	if len(copies) > 0 {
		f.Warnf("pairs:copies", folder.Named(copies))
	}
	return kept
}
