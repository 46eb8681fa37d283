package report

// A saved case is the files case-HASH.in, .ans, .got, .err and .log, of which
// only the first is read back. The name follows from the contents, so nothing
// is ever written over.

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"example.com/simpan/internal/judge"
	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// Save keeps a failure in dir and returns the path of its input.
func Save(dir string, f *judge.Failure) (string, error) {
	files := []struct {
		ending string
		data   []byte
		wanted bool
	}{
		{".ans", f.Case.Answer, f.Case.Answer != nil},
		{".got", got(f), f.Transcript == nil},
		{".err", f.Run.Stderr, len(f.Run.Stderr) > 0},
		{".log", transcript(f.Transcript), f.Transcript != nil},
		{".in", f.ShownInput(), true}, // last, so that a case that shows is whole
	}
	hash := sha256.New()
	for _, file := range files {
		fmt.Fprintf(hash, "%d:%s", len(file.data), file.data)
	}
	stem := filepath.Join(dir, fmt.Sprintf("case-%x", hash.Sum(nil)[:4]))
	if err := os.MkdirAll(dir, 0o777); err != nil {
		return "", msg.Errorf("report:cannot-save", err)
	}
	for _, file := range files {
		if _, err := os.Lstat(stem + file.ending); err == nil || !file.wanted {
			continue
		}
		if err := outfile.Write(stem+file.ending, file.data); err != nil {
			return "", err
		}
	}
	return stem + ".in", nil
}

// Saved returns a case for each distinct input kept in dir, which need not
// exist. One that the problem does not allow is left out with a warning when
// its turn comes.
func Saved(dir string) ([]problem.Case, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, msg.Errorf("report:cannot-keep", dir, display.WithoutPath(err))
	}
	var cases []problem.Case
	seen := map[string]bool{}
	for _, entry := range entries {
		if !strings.EqualFold(filepath.Ext(entry.Name()), ".in") || entry.IsDir() {
			continue
		}
		path := filepath.Join(dir, entry.Name())
		text, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		if !seen[string(text)] {
			seen[string(text)] = true
			// One that was found with no answer is most likely still too large for the reference.
			_, unanswered := os.Stat(strings.TrimSuffix(path, filepath.Ext(path)) + ".ans")
			isOurs := strings.HasPrefix(entry.Name(), "case-")
			cases = append(cases, problem.Case{Name: msg.Verbatim(path), From: problem.FromSaved, Input: text, AnswerOptional: isOurs && unanswered != nil})
		}
	}
	return cases, nil
}
