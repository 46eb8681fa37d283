// Package companion reads a problem as the browser extension Competitive
// Companion posts it. The editor plug-in cph keeps the same JSON, with a few
// more fields, in its .prob files.
package companion

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"time"
	"unicode/utf8"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/problem"
	"example.com/simpan/internal/program/run"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// MaxBytes bounds a problem's JSON.
const MaxBytes = 64 << 20

// Problem is the fields that simpan has a use for.
type Problem struct {
	Name        string `json:"name"`
	Group       string `json:"group"`
	URL         string `json:"url"`
	Interactive bool   `json:"interactive"`
	Tests       []Test `json:"tests"`
	Input       Stream `json:"input"`
	Output      Stream `json:"output"`
	// Batch is the same in the problems of one contest.
	Batch struct {
		ID   string `json:"id"`
		Size int    `json:"size"`
	} `json:"batch"`
	// These two are cph's: whole paths, on the machine that saved them.
	SourcePath  string `json:"srcPath"`
	CheckerPath string `json:"customCheckerPath"`

	// Limits are zero where none is stated.
	Limits run.Limits `json:"-"`
}

// Test is a sample, or a case that the user typed. An empty Output is none.
type Test struct {
	Input  string `json:"input"`
	Output string `json:"output"`
}

// Stream says where a program finds its input, or leaves its output.
type Stream struct {
	Type     string `json:"type"`
	FileName string `json:"fileName"`
}

// File is empty for standard input or output.
func (s Stream) File() string {
	if s.Type != "file" {
		return ""
	}
	return s.FileName
}

// A ForeignError is for sound JSON that is not a problem of this kind.
type ForeignError struct{ msg.Cause }

// Parse reads a file's or a request's bytes, which errors call name.
func Parse(name string, saved []byte) (*Problem, error) {
	if len(saved) > MaxBytes {
		return nil, msg.Errorf("companion:too-large", name, msg.Bytes(MaxBytes))
	}
	source := bytes.TrimRight(text.DecodeBytes(saved, ""), " \t\r\n"+string(text.EndMark))
	var keys map[string]json.RawMessage
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(source, &keys)); ok {
		return nil, errorAt(name, source, syntax.Offset, msg.New("companion:not-json", syntax.Error()))
	}
	if keys["tests"] == nil && keys["timeLimit"] == nil {
		return nil, &ForeignError{msg.Because("companion:foreign", name)}
	}
	var posted struct {
		Problem
		TimeLimit   float64 `json:"timeLimit"`
		MemoryLimit float64 `json:"memoryLimit"`
	}
	if kind, ok := errors.AsType[*json.UnmarshalTypeError](json.Unmarshal(source, &posted)); ok {
		return nil, errorAt(name, source, kind.Offset, msg.New("companion:wrong-kind", strings.TrimPrefix(kind.Field, "Problem.")))
	}
	p := &posted.Problem
	var errTime, errMemory error
	p.Limits.CPU, errTime = folder.Duration("timeLimit", posted.TimeLimit, time.Millisecond)
	p.Limits.Memory, errMemory = folder.Megabytes("memoryLimit", posted.MemoryLimit)
	if err := cmp.Or(errTime, errMemory, p.Input.check(), p.Output.check()); err != nil {
		return nil, msg.About(name, err).Err()
	}
	return p, nil
}

func (s Stream) check() error {
	if s.Type == "file" && (!filepath.IsLocal(s.FileName) || filepath.Base(s.FileName) != s.FileName || s.FileName == ".") {
		return msg.Errorf("companion:bad-file", display.Quote(s.FileName))
	}
	return nil
}

// errorAt places the last of the bytes that the decoder had read.
func errorAt(name string, source []byte, read int64, cause msg.Message) error {
	lines := bytes.Split(source[:min(max(read-1, 0), int64(len(source)))], []byte("\n"))
	return &scan.Error{File: name, Pos: scan.Pos{Line: len(lines), Column: utf8.RuneCount(lines[len(lines)-1]) + 1}, Cause: cause}
}

// Samples returns the tests, but for the blank one that cph starts with.
func (p *Problem) Samples() (samples []problem.Test) {
	for _, test := range p.Tests {
		sample := problem.Test{Input: problem.File{Data: lines(test.Input)}}
		if strings.TrimSpace(test.Output) != "" {
			sample.Answer = &problem.File{Data: lines(test.Output)}
		} else if strings.TrimSpace(test.Input) == "" {
			continue
		}
		samples = append(samples, sample)
	}
	return samples
}

// lines ends the last line, which people do not when they type into a box.
func lines(typed string) []byte {
	if typed != "" && !strings.HasSuffix(typed, "\n") {
		typed += "\n"
	}
	return []byte(typed)
}
