package report

// A coach's folder holds index.html, results.csv, and students/NAME.html for each program.

import (
	"bytes"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"example.com/simpan/internal/outfile"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

const (
	indexFile   = "index.html"
	sheetFile   = "results.csv"
	studentsDir = "students"
)

// A student is whom a program stands for, and their page within the folder.
type student struct{ name, page string }

// students calls each by what tells their path from the others: 2041 for
// class/2041.py, and for class/2041/main.py.
func students(programs []string) []student {
	paths := make([][]string, len(programs))
	for i, program := range programs {
		// A Mac spells Hangul letter by letter, and a Windows zip leaves it in CP949.
		plain := norm.NFC.String(string(text.DecodeBytes([]byte(filepath.ToSlash(program)), "")))
		paths[i] = strings.Split(path.Clean(plain), "/")
	}
	last := func(parts []string) string { return parts[len(parts)-1] }
	stem := func(file string) string {
		if ext := path.Ext(file); ext != file && !strings.Contains(ext, " ") {
			return strings.TrimSuffix(file, ext)
		}
		return file
	}
	for !slices.ContainsFunc(paths, func(parts []string) bool { return len(parts) < 2 || parts[0] != paths[0][0] }) && len(paths) > 0 {
		for i := range paths {
			paths[i] = paths[i][1:]
		}
	}
	byFolder := len(paths) > 1 && !slices.ContainsFunc(paths, func(parts []string) bool {
		return len(parts) < 2 || !strings.EqualFold(stem(last(parts)), stem(last(paths[0])))
	})
	short, uses := make([]string, len(paths)), map[string]int{}
	for i, parts := range paths {
		if short[i] = stem(last(parts)); byFolder {
			short[i] = path.Join(parts[:len(parts)-1]...)
		}
		uses[short[i]]++
	}
	all, taken := make([]student, len(paths)), map[string]bool{}
	for i, name := range short {
		if uses[name] > 1 {
			name = path.Join(paths[i]...)
		}
		file := fileName(name)
		for n := 2; taken[strings.ToLower(file)]; n++ {
			file = fmt.Sprintf("%s-%d", fileName(name), n)
		}
		taken[strings.ToLower(file)], all[i] = true, student{name, studentsDir + "/" + file + ".html"}
	}
	return all
}

// fileName is one that any system takes, since pages are sent on.
func fileName(name string) string {
	const longest = 50 // letters, of up to four bytes
	name = strings.Trim(strings.Map(func(r rune) rune {
		if strings.ContainsRune(`/\:*?"<>|`+"\n\t", r) {
			return '_'
		}
		return r
	}, display.Clip(display.Escape(name), longest)), ". ")
	device := strings.TrimRight(strings.ToLower(name), "0123456789")
	if name == "" || slices.Contains([]string{"con", "prn", "aux", "nul", "com", "lpt"}, device) {
		name += "_"
	}
	return name
}

// CheckFolder reports whether [Class.WriteFolder] could write the report on
// these programs, so that a long run can fail before it starts.
func CheckFolder(dir string, programs []string) error {
	if _, err := os.ReadDir(dir); errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return outfile.CannotWrite(dir, err)
	}
	files := []string{indexFile}
	if !holdsOwnSheet(dir) {
		files = append(files, sheetFile)
	}
	if _, err := os.Lstat(filepath.Join(dir, studentsDir)); err == nil {
		for _, s := range students(programs) {
			files = append(files, s.page)
		}
	}
	for _, file := range files {
		if err := outfile.Check(filepath.Join(dir, file)); err != nil {
			return err
		}
	}
	return nil
}

// sheetMark goes in the index, since a CSV has no place for a mark. It also tells of a sheet that was edited.
func sheetMark(sheet []byte) string {
	return fmt.Sprintf("<!-- with %s %x -->", sheetFile, sha256.Sum256(sheet))
}

func holdsOwnSheet(dir string) bool {
	if info, err := os.Lstat(filepath.Join(dir, sheetFile)); err != nil || !info.Mode().IsRegular() {
		return false
	}
	sheet, _ := os.ReadFile(filepath.Join(dir, sheetFile)) // one that cannot be read matches no mark
	head, _ := text.ReadUpTo(filepath.Join(dir, indexFile), 512)
	return bytes.Contains(head, []byte(sheetMark(sheet)))
}

// WriteFolder writes the coach's folder, and returns the path of its index.
// It replaces only what an earlier one held.
func (c Class) WriteFolder(dir string, l msg.Locale) (index string, err error) {
	var programs []string
	for _, e := range c.Entries {
		programs = append(programs, e.Name)
	}
	if err := CheckFolder(dir, programs); err != nil {
		return "", err
	}
	if err := os.MkdirAll(filepath.Join(dir, studentsDir), 0o777); err != nil {
		return "", outfile.CannotWrite(dir, err)
	}
	all := students(programs)
	for i, s := range all {
		if err := outfile.Write(filepath.Join(dir, s.page), c.Entries[i].studentPage(s, c.Problem, l)); err != nil {
			return "", err
		}
	}
	sheet, sheetPath := c.sheet(all, l), filepath.Join(dir, sheetFile)
	if holdsOwnSheet(dir) {
		if err := os.Remove(sheetPath); err != nil { // as when Excel has it open
			return "", outfile.CannotWrite(sheetPath, err)
		}
	}
	index = filepath.Join(dir, indexFile)
	if err := outfile.Write(index, c.indexPage(all, sheetMark(sheet), l)); err != nil {
		return "", err
	}
	return index, outfile.Write(sheetPath, sheet)
}
