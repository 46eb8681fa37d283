package run

import (
	"bytes"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
)

// findOutputFile looks among the files that a run left for one that holds its
// answer. One that is named as an answer stands in for a blank standard output.
func (r *Runner) findOutputFile(result *Result, command *Command, limit int64) {
	if command.Output != "" {
		if written, left := collect(r.space.Dir, []string{command.Output}, limit+1)[command.Output]; left {
			result.OutputFile = command.Output
			result.takeAsOutput(written, limit)
		}
		return
	}
	silent := len(bytes.TrimSpace(result.Stdout)) == 0
	var answers, others []string
	for _, name := range r.writtenFiles(command) {
		base := strings.ToLower(path.Base(name))
		holds := func(parts ...string) bool {
			return slices.ContainsFunc(parts, func(part string) bool { return strings.Contains(base, part) })
		}
		switch isLog := holds("debug", "dbg", "stderr", "err.", "error", "log.", ".log", ".err", "tmp", "temp."); {
		case holds("out") && !isLog:
			answers = slices.Insert(answers, 0, name)
		case holds("out") && silent, holds("ans", "res") && !isLog:
			answers = append(answers, name)
		case silent && !isLog:
			others = append(others, name)
		}
	}
	names := slices.Concat(answers, others)
	if len(names) == 0 {
		return
	}
	result.OutputFile = names[0]
	result.Written = collect(r.space.Dir, names[:1], limit+1)[names[0]]
	if silent && len(answers) > 0 {
		result.takeAsOutput(result.Written, limit)
	}
}

func (r *Result) takeAsOutput(written []byte, limit int64) {
	r.SetAsidePrinted()
	r.Stdout, r.Written = written, nil
	if int64(len(written)) > limit {
		r.Outcome = OverOutput
	}
}

// SetAsidePrinted takes the standard output for debugging, and not for an answer.
func (r *Result) SetAsidePrinted() {
	if len(bytes.TrimSpace(r.Stdout)) > 0 {
		r.Printed = bytes.Clone(r.Stdout[:min(len(r.Stdout), excerptBytes)])
	}
	r.Stdout = nil
}

// writtenFiles lists the files in the scratch folder that the program wrote something to.
func (r *Runner) writtenFiles(command *Command) (names []string) {
	// What cannot be read holds no answer.
	_ = fs.WalkDir(os.DirFS(r.space.Dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if _, placed := command.Files[name]; err != nil || placed || !entry.Type().IsRegular() {
			return nil
		}
		if info, err := entry.Info(); err == nil && info.Size() > 0 && !info.ModTime().Equal(longAgo()) {
			names = append(names, name)
		}
		return nil
	})
	return names
}
