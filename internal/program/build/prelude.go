package build

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"time"

	"example.com/simpan/internal/program/lang"
	"example.com/simpan/internal/program/run"
)

const (
	// preludeName is the header that includes a source's first, slow headers.
	preludeName = "simpan_prelude.h"
	// preludeWait is how long one that is not ready is taken to be on its way.
	preludeWait = time.Hour
)

// precompiled returns the header, precompiled, with which the bundle may be built
// faster. If there is none yet it returns "", and a function that has one made for
// later builds: that takes longer than the build that it would save.
func precompiled(cache string, files *bundle, flags, tools []string) (header string, order func()) {
	prelude := files.prelude(cache)
	if prelude == nil {
		return "", nil
	}
	argv := files.HeaderArgv(preludeName, flags)
	dir := filepath.Join(cache, entryPrefix+prelude.key(slices.Concat(argv, tools)))
	header = filepath.Join(dir, preludeName)
	if head, _ := readUpTo(header+".gch", headBytes); !lang.IsWholeHeader(head) {
		return "", func() { precompile(dir, prelude, argv) }
	}
	_ = os.Chtimes(dir, time.Time{}, time.Now()) // at worst it is made again sooner
	return header, nil
}

func precompile(dir string, prelude *bundle, argv []string) {
	if info, err := os.Stat(dir); err == nil && time.Since(info.ModTime()) > preludeWait {
		_ = run.RemoveAll(dir) // failing that, builds are only slower
	}
	if os.Mkdir(dir, 0o700) != nil { // of several builds at once, only one makes it
		return
	}
	for name, text := range prelude.copies() {
		if os.WriteFile(filepath.Join(dir, name), text, 0o600) != nil {
			return
		}
	}
	startInBackground(dir, argv)
}

// prelude returns the files to precompile for a C++ source, or nil.
func (b *bundle) prelude(cache string) *bundle {
	if !precompiles || len(b.sources) != 1 || !b.IsGCC() {
		return nil
	}
	prelude := newBundle(cache, Profile{})
	var text []byte
	for _, name := range b.firstHeaders {
		own := b.header(name)
		if name == lang.AllHeaders && own == nil {
			text = fmt.Appendf(text, "#include <%s>\n", name)
			continue
		}
		if name == lang.AllHeaders || !lang.IsGuardedTestlib(own) {
			break
		}
		prelude.files[filepath.Join(prelude.dir, lang.Testlib)] = own
		text = fmt.Appendf(text, "#include %q\n", lang.Testlib)
	}
	if text == nil {
		return nil
	}
	prelude.files[filepath.Join(prelude.dir, preludeName)] = text
	return prelude
}

// header returns the text of one of the user's that the main source includes, or nil.
func (b *bundle) header(name string) []byte {
	if own := b.files[filepath.Join(filepath.Dir(b.main), name)]; own != nil {
		return own
	}
	return b.borrowed[b.search(name)]
}
