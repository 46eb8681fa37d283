package folder

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-yaml"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/scan"
)

// maxSettingsBytes is far more than any problem's settings take.
const maxSettingsBytes = 64 << 10

// readYAML lays a file, if it exists, over settings. When strict, it refuses a
// key that settings has no field for.
func (r *reader) readYAML(file string, settings any, strict bool) error {
	if !r.has(file) {
		return nil
	}
	text, err := r.text(file)
	if err != nil {
		return err
	}
	return parseYAML(r.show(file), text, settings, strict)
}

func parseYAML(name string, text []byte, settings any, strict bool) error {
	if len(text) > maxSettingsBytes {
		return fmt.Errorf("%s: it is past the limit of %s for settings", name, plain.Bytes(maxSettingsBytes))
	}
	// Only names and titles, which are not used, can be in another encoding.
	text = bytes.ToValidUTF8(text, []byte(string(utf8.RuneError)))
	options := []yaml.DecodeOption{yaml.AllowDuplicateMapKey()}
	if strict {
		options = append(options, yaml.DisallowUnknownField())
	}
	// A file of nothing but comments is a null, which must not wipe the settings.
	err := yaml.UnmarshalWithOptions(text, &overlay{settings}, options...)
	if err == nil {
		return nil
	}
	placed, ok := errors.AsType[yaml.Error](err)
	if !ok || placed.GetToken() == nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	token, message := placed.GetToken(), placed.GetMessage()
	switch {
	case errors.As(err, new(*yaml.UnknownFieldError)):
		message = "the key " + plain.Quote(token.Value) + " is not supported"
	case errors.As(err, new(*yaml.TypeError)):
		message = "found " + plain.Quote(token.Value) + ", which is the wrong kind of value for its key"
	}
	return &scan.Error{File: name, Pos: scan.Pos{Line: token.Position.Line, Column: token.Position.Column}, Cause: message}
}

type overlay struct{ settings any }

func (o *overlay) UnmarshalYAML(decode func(any) error) error { return decode(o.settings) }

// unused stands for a setting that has no bearing on a verdict.
type unused struct{}

func (unused) UnmarshalYAML(func(any) error) error { return nil }

// duration checks a limit that a file states. Zero stands for none.
func duration(key string, value float64, unit time.Duration) (time.Duration, error) {
	if seconds := value * unit.Seconds(); value != 0 && !(0.001 <= seconds && seconds <= 3600) {
		return 0, fmt.Errorf("%s is %g, expected a time from 1 ms to an hour", key, value)
	}
	return time.Duration(value * float64(unit)), nil
}

// megabytes is as duration, for a size.
func megabytes(key string, value float64) (int64, error) {
	if value != 0 && !(1 <= value && value <= 1<<20) {
		return 0, fmt.Errorf("%s is %g, expected from 1 to %d megabytes", key, value, 1<<20)
	}
	return int64(value * (1 << 20)), nil
}

// parseINI reads the "key = value" lines of DOMjudge's settings.
func parseINI(text []byte) map[string]string {
	values := map[string]string{}
	for line := range strings.Lines(string(text)) {
		line, _, _ = strings.Cut(line, ";")
		if key, value, found := strings.Cut(line, "="); found {
			values[strings.TrimSpace(key)] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return values
}
