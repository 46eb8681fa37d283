package formats_test

import (
	"archive/zip"
	"bytes"
	"context"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"example.com/simpan/internal/formats"
	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/testenv"
)

type entry struct {
	name, text string
	forge      func(*zip.FileHeader)
}

func zipOf(entries ...entry) []byte {
	var zipped bytes.Buffer
	archive := zip.NewWriter(&zipped)
	for _, e := range entries {
		size := uint64(len(e.text))
		header := &zip.FileHeader{Name: e.name, CRC32: crc32.ChecksumIEEE([]byte(e.text)), CompressedSize64: size, UncompressedSize64: size}
		if e.forge != nil {
			e.forge(header)
		}
		if w, err := archive.CreateRaw(header); err == nil {
			_, _ = w.Write([]byte(e.text))
		}
	}
	archive.Close()
	return zipped.Bytes()
}

// zipInTemp writes a zip, and returns it and the folder that all temporary ones go to.
func zipInTemp(t *testing.T, zipped []byte) (name, temporary string) {
	name, temporary = filepath.Join(tree{"p.zip": string(zipped)}.write(t), "p.zip"), t.TempDir()
	t.Setenv("TMPDIR", temporary)
	t.Setenv("TMP", temporary)
	return name, temporary
}

func wantEmpty(t *testing.T, dir string) {
	t.Helper()
	if left, err := os.ReadDir(dir); err != nil || len(left) > 0 {
		t.Errorf("left behind: %v, %v", left, err)
	}
}

func TestAZipIsReadAsItsFolder(t *testing.T) {
	const inKorean = "\xb9\xae\xc1\xa6" // 문제, in CP949
	name, temporary := zipInTemp(t, zipOf(
		entry{name: "/"}, entry{name: inKorean + "/"}, entry{name: "__MACOSX/._1.in", text: "?"},
		entry{name: inKorean + `\1.in`, text: "1\n"}, entry{name: "./" + inKorean + "/1.out", text: "1\n"},
	))
	opened, err := formats.Open(t.Context(), name, &problem.Spec{})
	must(t, err)
	wantSaid(t, filepath.Join("p.zip", "문제")+" (pairs of files: 1 test)", opened.Spec.Title)
	p, err := judge.Prepare(t.Context(), opened.Spec, judge.Builtin{})
	must(t, err)
	wantVerdict(t, p, echo(), judge.AC)
	must(t, opened.Close())
	wantEmpty(t, temporary)
}

func TestABadZipIsRefusedAndLeavesNothing(t *testing.T) {
	good := entry{name: "1.in", text: "1\n"}
	claiming := func(name string, size uint64) entry {
		return entry{name, "0123456789", func(h *zip.FileHeader) { h.UncompressedSize64 = size }}
	}
	const maxEntries = 50_000
	var many, deep []entry
	for i := range maxEntries + 1 {
		many = append(many, entry{name: fmt.Sprint(i)})
	}
	for i := range maxEntries / 20 {
		deep = append(deep, entry{name: fmt.Sprint(i, strings.Repeat("/d", 25))})
	}
	for name, c := range map[string]struct {
		zipped []byte
		words  string
	}{
		"parent":       {zipOf(good, entry{name: "../escaped"}), `"../escaped" would land outside`},
		"roundabout":   {zipOf(good, entry{name: `a\..\..\escaped`}), "would land outside"},
		"absolute":     {zipOf(good, entry{name: filepath.Join(t.TempDir(), "escaped")}), "would land outside"},
		"drive":        {zipOf(good, entry{name: "C:escaped"}), "would land outside"},
		"link":         {zipOf(entry{"up", "..", func(h *zip.FileHeader) { h.SetMode(fs.ModeSymlink) }}, entry{name: "up/escaped"}), `"up" is a link`},
		"pipe":         {zipOf(entry{"1.in", "", func(h *zip.FileHeader) { h.SetMode(fs.ModeNamedPipe) }}), "is a link or a device"},
		"large in all": {zipOf(claiming("a", 600<<20), claiming("b", 600<<20)), "unpacks to more than 1024 MB"},
		"overflowing":  {zipOf(good, claiming("a", 1<<64-1)), "unpacks to more than"},
		"understated":  {zipOf(good, claiming("a", 1)), "cannot unpack a"},
		"overstated":   {zipOf(good, claiming("a", 11)), "cannot unpack a"},
		"damaged":      {zipOf(entry{"a", "1", func(h *zip.FileHeader) { h.CRC32++ }}), "cannot unpack a"},
		"many files":   {zipOf(many...), "more than 50000 files"},
		"many folders": {zipOf(deep...), "more than 50000 files"},
		"deep":         {zipOf(entry{name: strings.Repeat("d/", 40) + "1.in"}), "more than 32 folders deep"},
		"twice":        {zipOf(good, good), "holds it twice"},
		"encrypted":    {zipOf(entry{"a", "1", func(h *zip.FileHeader) { h.Flags = 1 }}), "is encrypted"},
		"LZMA":         {zipOf(entry{"a", "1", func(h *zip.FileHeader) { h.Method = 14 }}), "method 14"},
		"cut short":    {zipOf(good)[:40], "neither a folder nor a whole zip"},
		"no tests":     {zipOf(good), "found no test"},
	} {
		t.Run(name, func(t *testing.T) {
			name, temporary := zipInTemp(t, c.zipped)
			_, err := prepare(t, name, problem.Spec{})
			testenv.WantError(t, err, c.words)
			testenv.WantError(t, err, name)
			wantEmpty(t, temporary)
		})
	}
}

func TestAnInterruptedUnpackingLeavesNothing(t *testing.T) {
	name, temporary := zipInTemp(t, zipOf(entry{name: "1.in"}, entry{name: "1.out"}))
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := formats.Open(ctx, name, &problem.Spec{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
	wantEmpty(t, temporary)
}
