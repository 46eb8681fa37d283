package icpc

import (
	"cmp"
	"strconv"
	"strings"
	"time"

	"example.com/simpan/internal/formats/folder"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
)

// readDOMjudge reads its settings. An export names the server's program that
// rules on outputs, and holds a copy of it unless that is the default one.
func (r *reader) readDOMjudge() error {
	if !r.Has(domjudgeFile) {
		return nil
	}
	text, err := r.Text(domjudgeFile)
	if err != nil {
		return err
	}
	r.domjudge = parseINI(text)
	compare, run := r.domjudge["special_compare"], r.domjudge["special_run"]
	if compare != "" && r.Validation == "" && len(r.Under(validatorsDir+"/"+compare)) > 0 {
		r.custom = true
	}
	switch {
	case run != "" && run != "run" && !r.interactive && r.Flags.Interactor == nil:
		return r.Errorf(domjudgeFile, "icpc:server-program", "special_run")
	case compare != "" && compare != "compare" && !r.custom && !r.Flags.Rules():
		return r.Errorf(domjudgeFile, "icpc:server-program", "special_compare")
	}
	return nil
}

// readTimeLimit reads it from either of DOMjudge's files. It returns 0 for none.
func (r *reader) readTimeLimit() (time.Duration, error) {
	file, value := domjudgeFile, cmp.Or(r.domjudge["timelimit"], "0")
	if r.Has(folder.TimeLimitFile) {
		text, err := r.Text(folder.TimeLimitFile)
		if err != nil {
			return 0, err
		}
		file, value = folder.TimeLimitFile, strings.TrimSpace(string(text))
	}
	seconds, err := strconv.ParseFloat(value, 64)
	if err != nil {
		return 0, r.Errorf(file, "icpc:seconds", display.Quote(value))
	}
	limit, err := folder.Duration(msg.New("icpc:time-limit"), seconds, time.Second)
	if err != nil {
		return 0, r.ErrorIn(file, err)
	}
	return limit, nil
}

// parseINI reads the "key = value" lines of DOMjudge's settings.
func parseINI(text []byte) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, ";")
		if key, value, found := strings.Cut(line, "="); found {
			values[strings.ToLower(strings.TrimSpace(key))] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return values
}
