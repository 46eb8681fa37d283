package lang

import (
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// A FileName is a string in a source that may name a file. Only a run can tell.
type FileName struct {
	// Written is the name in the source. Name is its place in the scratch folder.
	Written, Name string
	// Elsewhere is set if the program would find it there only after [Code.Moved].
	Elsewhere bool

	at span
}

const opener = `\b(f?open|f?reopen|fopen_s|freopen_s|[io]?fstream|File(InputStream|OutputStream|Reader|Writer)?|PrintWriter|` +
	`PrintStream|Paths\.get|Path(\.of)?|(read|write|open)(File)?Sync|createReadStream|Open|Create|ReadFile|read_to_string)\b`

// FileNames lists the names that the source may open, /dev/stdin among them.
func (c *Code) FileNames() (names []FileName) {
	if !pattern(opener).Match(c.bare) {
		return nil
	}
	for _, l := range c.literals {
		written := c.value(l)
		if len(written) > 200 || !c.namesFile(l) || isDevice(written) && written != DevStdin {
			continue
		}
		name, outside := c.localName(l)
		// A string that is only printed or compared must stay as it is.
		passedOn := pattern(`(` + opener + `(\s+\w+)?\s*[({]|[^=!]=|[?:])\s*[rLu]?["'\x60]$`).Match(c.before(l))
		if name != "" && (!outside || passedOn) {
			names = append(names, FileName{written, name, outside, l})
		}
	}
	return names
}

// DevStdin is the standard input's name as a file, on all systems but Windows.
const DevStdin = "/dev/stdin"

// Moved returns the source to build, with each of the given names as it is in the scratch folder.
func (c *Code) Moved(written []string) (text []byte) {
	if len(written) == 0 {
		return c.Bytes
	}
	copied := 0
	for _, file := range c.FileNames() {
		if file.Elsewhere && slices.Contains(written, file.Written) {
			text = append(append(text, c.text[copied:file.at.from]...), file.Name...)
			copied = file.at.to
		}
	}
	if copied == 0 {
		return c.Bytes
	}
	return append(text, c.text[copied:]...)
}

// IsOutput reports whether the name is that of a file to write.
func (f FileName) IsOutput() bool {
	return pattern(`(?i)(^|[_.])(out|output|ans|answer|result)\d*(\.txt)?$`).MatchString(path.Base(f.Name))
}

// Need returns what the scratch folder must hold for the name to be opened: the
// file, or for an output only its folder, which ends in a slash.
func (f FileName) Need() string {
	if f.IsOutput() {
		return path.Dir(f.Name) + "/"
	}
	return f.Name
}

// IsInputName reports whether a file is named as a case's input.
func IsInputName(name string) bool {
	return pattern(`(?i)input|(^|[_.])inp?\d*(\.txt)?$`).MatchString(path.Base(name))
}

// IsRuntimeFile reports whether runtimes look for a file of this name by themselves.
func IsRuntimeFile(name string) bool {
	return pattern(`(^|/)(\..*|package\.json|pyvenv\.cfg|<.*>|.*\.(pyc?|class|so(\.\d+)*))$`).MatchString(name)
}

func isDevice(name string) bool {
	return pattern(`^/(dev|proc|sys)/|^(?i:con|nul|conin\$|conout\$)$`).MatchString(name)
}

// namesFile accepts an opener's first argument, and anywhere else a name like
// that of a data file, which may reach the opener through a variable.
func (c *Code) namesFile(l span) bool {
	direct := pattern(opener + `(\s+\w+)?\s*[({]\s*[rLu]?["'\x60]$`).Match(c.before(l))
	return direct && pattern(`^["'\x60]\s*[,)}]`).Match(c.after(l)) ||
		pattern(`(?i)^[^\n%]*\.(txt|in|inp|dat|out)$|^/dev/stdin$`).MatchString(c.value(l))
}

// localName returns the file's place in the scratch folder, and whether the
// source must be changed to find it there.
func (c *Code) localName(l span) (name string, outside bool) {
	written := c.value(l)
	// After the script's folder, as in __dirname + '/input.txt'.
	if _, rest, found := strings.Cut(written, "}/"); found {
		written = rest
	} else if pattern(`\+\s*["']$`).Match(c.before(l)) {
		written = strings.TrimPrefix(written, "/")
	}
	base := written[strings.LastIndexAny(written, `/\:`)+1:]
	switch {
	case !filepath.IsLocal(base) || strings.HasPrefix(base, ".") || strings.ContainsAny(written, "{}\n\x00"):
		return "", false
	case !filepath.IsLocal(written) || strings.ContainsAny(written, `\:`) || strings.Contains(written, "../"):
		return base, true
	}
	return path.Clean(written), false
}

// LooksBesideItself reports whether a script builds paths from its own.
func (c *Code) LooksBesideItself() bool {
	return pattern(`\b(__file__|__dirname|import\.meta)\b`).Match(c.bare)
}
