package lang

import (
	"slices"
	"strings"
)

// Classes returns the public top-level class, after which javac wants the
// file named, and the full name of the class to run. Either may be empty.
func (c *Code) Classes() (public, main string) {
	const name = `[\pL\pN_$]+`
	landmarks := pattern(`\b(?:class|interface|enum)\s+(` + name + `)|\brecord\s+(` + name + `)\s*[(<]` +
		`|\bvoid\s+main\s*\(|\bpublic\b|[{};]`)
	var (
		open     []string // for each open brace, the class that it began, if any
		declared string
		isPublic bool
		mains    []string
	)
	for _, match := range landmarks.FindAllSubmatch(c.bare, -1) {
		switch word := string(match[0]); {
		case match[1] != nil || match[2] != nil:
			declared = string(match[1]) + string(match[2])
			if isPublic && len(open) == 0 && public == "" {
				public = declared
			}
		case word == "public":
			isPublic = true
		case word == "{":
			open, declared, isPublic = append(open, declared), "", false
		case word == "}":
			open, isPublic = open[:max(0, len(open)-1)], false
		case word == ";":
			declared, isPublic = "", false
		case len(open) > 0 && len(open) < 10 && !slices.Contains(open, ""):
			mains = append(mains, strings.Join(open, "$"))
		}
	}
	for _, wanted := range []string{public, "Main"} {
		if main == "" && slices.Contains(mains, wanted) {
			main = wanted
		}
	}
	if main == "" && len(mains) > 0 {
		main = mains[0]
	}
	if packages := c.captures(`\bpackage\s+([\pL\pN_$.\s]+);`); main != "" && len(packages) > 0 {
		main = strings.Join(strings.Fields(packages[0]), "") + "." + main
	}
	return public, main
}
