package lang

import (
	"bytes"
	"path"
	"path/filepath"
	"slices"
	"strings"
)

// Opened is a file that a source opens in place of standard input or output.
type Opened struct {
	// Written is the name in the source. Name is where it is in the scratch folder.
	Written, Name string
	// Output is set if the source writes to it.
	Output bool
	// Guarded is set if the source seems to leave it alone on a real judge.
	Guarded bool
}

// Opens lists the files that the source opens. It also returns the source with
// each name that leads out of the scratch folder changed to one inside it.
// On a system with no /dev/stdin, that is such a name.
func (c *Code) Opens(hasDevStdin bool) (files []Opened, text []byte) {
	const opener = `\b(f?open|f?reopen|fopen_s|freopen_s|[io]?fstream|File(InputStream|OutputStream|Reader|Writer)?|PrintWriter|` +
		`PrintStream|Paths\.get|Path(\.of)?|(read|write|open)(File)?Sync|createReadStream|Open|Create|ReadFile|read_to_string)\b`
	if !pattern(opener).Match(c.bare) {
		return nil, c.Bytes
	}
	guards, copied := c.guards(), 0
	for _, l := range c.literals {
		written := c.value(l)
		if len(written) > 200 || !c.namesFile(l, opener) || isDevice(written) && (hasDevStdin || written != "/dev/stdin") {
			continue
		}
		name, respell := c.localName(l)
		if name == "" {
			continue
		}
		file := Opened{Written: written, Name: name, Output: c.writes(l), Guarded: isDevice(written) || guards(l.from)}
		// A string that is only printed or compared must stay as it is.
		if respell && pattern(`(`+opener+`(\s+\w+)?\s*[({]|[^=!]=|[?:])\s*[rLu]?["'\x60]$`).Match(c.before(l)) {
			text = append(append(text, c.text[copied:l.from]...), file.Name...)
			copied = l.to
		}
		if len(files) < maxOpened && !slices.ContainsFunc(files, file.clashes) {
			files = append(files, file)
		}
	}
	if copied == 0 {
		return files, c.Bytes
	}
	return files, append(text, c.text[copied:]...)
}

const maxOpened = 8

// clashes reports whether the two cannot both be files.
func (f Opened) clashes(other Opened) bool {
	return strings.HasPrefix(f.Name+"/", other.Name+"/") || strings.HasPrefix(other.Name, f.Name+"/")
}

func isDevice(name string) bool {
	return pattern(`^/(dev|proc|sys)/|^(?i:con|nul|conin\$|conout\$)$`).MatchString(name)
}

// namesFile accepts an opener's first argument, and anywhere else a name like
// that of a data file, which may reach the opener through a variable.
func (c *Code) namesFile(l span, opener string) bool {
	direct := pattern(opener + `(\s+\w+)?\s*[({]\s*[rLu]?["'\x60]$`).Match(c.before(l))
	return direct && pattern(`^["'\x60]\s*[,)}]`).Match(c.after(l)) ||
		pattern(`(?i)^[^\n%]*\.(txt|in|inp|dat|out)$|^/dev/stdin$`).MatchString(c.value(l))
}

func (c *Code) writes(l span) bool {
	switch around := c.text[l.to:min(len(c.text), l.to+nearby)]; {
	case pattern(`^["']\s*,\s*(mode\s*=\s*)?["']r[bt+]*["']`).Match(around):
		return false
	case pattern(`^["']\s*,\s*((mode\s*=\s*)?["'][wa][bt+]*["']|[\w:]*::out\b)`).Match(around):
		return true
	}
	return pattern(`(ofstream\s*\w*|Writer|OutputStream|PrintStream|[cC]reate|[wW]riteFile\w*)\s*[({]\s*["'\x60]$`).Match(c.before(l)) ||
		pattern(`(?i)(^|[/\\_.])(out|output)\d*(\.txt)?$`).MatchString(c.value(l))
}

// localName returns the file's place in the scratch folder, and whether the
// source must be changed to find it there.
func (c *Code) localName(l span) (name string, respell bool) {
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

// guards returns a test of whether the code at an offset may be skipped on a
// real judge. In C that is code under #if; elsewhere any sign will do.
func (c *Code) guards() func(at int) bool {
	signs := pattern(`process\.platform|sys\.platform|\bexists(Sync)?\s*\(|\bisfile\s*\(`).Match(c.bare) ||
		c.language != "c" && c.language != "cpp" && bytes.Contains(c.text, []byte("ONLINE_JUDGE"))
	directives := pattern(`(?m)^[ \t]*#[ \t]*(if|endif)`).FindAllIndex(c.bare, -1)
	depth := 0
	// Offsets must be asked for in order.
	return func(at int) bool {
		for ; len(directives) > 0 && directives[0][0] < at; directives = directives[1:] {
			if bytes.HasSuffix(c.bare[:directives[0][1]], []byte("endif")) {
				depth--
			} else {
				depth++
			}
		}
		return signs || depth > 0
	}
}

// LooksBesideItself reports whether a script builds paths from its own.
func (c *Code) LooksBesideItself() bool {
	return pattern(`\b(__file__|__dirname|import\.meta)\b`).Match(c.bare)
}
