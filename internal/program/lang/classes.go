package lang

import (
	"slices"
	"strings"
)

// Classes returns the public top-level class, after which javac wants the
// file named, and the full name of the class to run, or of each that could be
// meant. stem is the file's name without its extension.
func (c *Code) Classes(stem string) (public string, mains []string) {
	const name = `[\pL\pN_$]+`
	landmarks := pattern(`\b(?:class|interface|enum)\s+(` + name + `)|\brecord\s+(` + name + `)\s*[(<]` +
		`|\bvoid\s+main\s*\([^(){};]*|\bpublic\b|[{};]`)
	var (
		open     []string // for each open brace, the class that it began, if any
		declared string
		isPublic bool
		// lookalikes have a main that takes no strings, which newer versions of Java run too.
		lookalikes []string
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
		case len(open) == 0 || len(open) >= 10 || slices.Contains(open, ""):
		case pattern(`\bString\b[^,]*(\[|\.\.\.)[^,]*$`).MatchString(word):
			mains = append(mains, strings.Join(open, "$"))
		default:
			lookalikes = append(lookalikes, strings.Join(open, "$"))
		}
	}
	if len(mains) == 0 {
		mains = lookalikes
	}
	for _, wanted := range []string{public, "Main", stem, "Solution"} {
		if slices.Contains(mains, wanted) {
			mains = []string{wanted}
		}
	}
	if packages := c.captures(`\bpackage\s+([\pL\pN_$.\s]+);`); len(packages) > 0 {
		for i, main := range mains {
			mains[i] = strings.Join(strings.Fields(packages[0]), "") + "." + main
		}
	}
	return public, mains
}
