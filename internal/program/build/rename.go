package build

import (
	"path/filepath"
	"regexp"
	"strings"

	"example.com/simpan/internal/program/lang"
)

// renamer returns a function that rids a message of the folders in the cache,
// and calls the copy ours by the name theirs.
func renamer(cache, ours, theirs string) func(string) string {
	folders := regexp.MustCompile(`(` + regexp.QuoteMeta(cache) + `|` + regexp.QuoteMeta(filepath.ToSlash(cache)) + `)[/\\][\w-]+[/\\](scratch[/\\])?`)
	names := []string{lang.Executable, theirs, lang.Object, theirs, "./" + ours, theirs}
	// A Java class's file keeps its name, and Main.java is also how NotMain.java ends.
	if strings.Contains(ours, mainStem) {
		names = append(names, ours, theirs)
	} else {
		for _, before := range []string{"\n", " ", "(", `"`} {
			names = append(names, before+ours, before+theirs)
		}
	}
	replacer := strings.NewReplacer(names...)
	return func(message string) string { return replacer.Replace("\n" + folders.ReplaceAllString(message, ""))[1:] }
}
