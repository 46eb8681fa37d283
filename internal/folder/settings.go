package folder

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// These are far more than any problem's settings take.
const (
	maxSettingsBytes = 64 << 10
	maxAliases       = 12 // each can double the work
	maxNesting       = 32
)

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
	if null, err := survey(name, text); null || err != nil {
		return err
	}
	options := []yaml.DecodeOption{yaml.AllowDuplicateMapKey()}
	if strict {
		options = append(options, yaml.DisallowUnknownField())
	}
	err := yaml.UnmarshalWithOptions(text, settings, options...)
	if err == nil {
		return nil
	}
	placed, ok := errors.AsType[yaml.Error](err)
	if !ok || placed.GetToken() == nil {
		return fmt.Errorf("%s: %w", name, err)
	}
	at, message := placed.GetToken(), placed.GetMessage()
	switch {
	case errors.As(err, new(*yaml.UnknownFieldError)):
		message = "the key " + display.Quote(at.Value) + " is not supported"
	case errors.As(err, new(*yaml.TypeError)):
		message = "found " + display.Quote(at.Value) + ", which is the wrong kind of value for its key"
	}
	return errorAt(name, at, message)
}

// survey refuses what would take the decoder too long. It also reports whether
// the text is a null, as mere comments are, which would wipe inherited settings.
func survey(name string, text []byte) (null bool, err error) {
	null = true
	aliases, depth := 0, 0
	for _, t := range lexer.Tokenize(string(text)) {
		switch t.Type {
		case token.CommentType, token.DocumentHeaderType, token.DocumentEndType, token.NullType:
			continue
		case token.AliasType:
			aliases++
		case token.SequenceStartType, token.MappingStartType:
			depth++
		case token.SequenceEndType, token.MappingEndType:
			depth--
		}
		if null = false; aliases > maxAliases || depth > maxNesting {
			return false, errorAt(name, t, fmt.Sprintf("past the limit of %d aliases or %d nested brackets for settings", maxAliases, maxNesting))
		}
	}
	return null, nil
}

func errorAt(name string, t *token.Token, cause string) error {
	return &scan.Error{File: name, Pos: scan.Pos{Line: t.Position.Line, Column: t.Position.Column}, Cause: msg.Verbatim(cause)}
}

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
			values[strings.ToLower(strings.TrimSpace(key))] = strings.Trim(strings.TrimSpace(value), `"'`)
		}
	}
	return values
}
