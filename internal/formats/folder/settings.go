package folder

import (
	"bytes"
	"errors"
	"time"
	"unicode/utf8"

	"github.com/goccy/go-yaml"
	"github.com/goccy/go-yaml/lexer"
	"github.com/goccy/go-yaml/token"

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

// ReadYAML lays a file, if it exists, over settings. When strict, it refuses a
// key that settings has no field for.
func (f *Folder) ReadYAML(file string, settings any, strict bool) error {
	if !f.Has(file) {
		return nil
	}
	text, err := f.Text(file)
	if err != nil {
		return err
	}
	return ParseYAML(f.Show(file), text, settings, strict)
}

// ParseYAML is ReadYAML for a text, which errors call name.
func ParseYAML(name string, text []byte, settings any, strict bool) error {
	if len(text) > maxSettingsBytes {
		return msg.Errorf("folder:settings-too-large", name, msg.Bytes(maxSettingsBytes))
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
		return msg.About(name, err).Err()
	}
	at, message := placed.GetToken(), msg.Verbatim(placed.GetMessage())
	switch {
	case errors.As(err, new(*yaml.UnknownFieldError)):
		message = msg.New("folder:unknown-key", display.Quote(at.Value))
	case errors.As(err, new(*yaml.TypeError)):
		message = msg.New("folder:wrong-kind", display.Quote(at.Value))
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
		null = false
		if aliases > maxAliases || depth > maxNesting {
			return false, errorAt(name, t, msg.New("folder:settings-too-deep", maxAliases, maxNesting))
		}
	}
	return null, nil
}

func errorAt(name string, t *token.Token, cause msg.Message) error {
	return &scan.Error{File: name, Pos: scan.Pos{Line: t.Position.Line, Column: t.Position.Column}, Cause: cause}
}

// Unused stands for a setting that has no bearing on a verdict.
type Unused struct{}

// UnmarshalYAML takes any value.
func (Unused) UnmarshalYAML(func(any) error) error { return nil }

// Duration checks a limit that a file states. Zero stands for none.
func Duration(key any, value float64, unit time.Duration) (time.Duration, error) {
	if seconds := value * unit.Seconds(); value != 0 && !(0.001 <= seconds && seconds <= 3600) {
		return 0, msg.Errorf("folder:bad-time", key, value)
	}
	return time.Duration(value * float64(unit)), nil
}

// Megabytes is as Duration, for a size.
func Megabytes(key string, value float64) (int64, error) {
	if value != 0 && !(1 <= value && value <= 1<<20) {
		return 0, msg.Errorf("folder:bad-size", key, value, 1<<20)
	}
	return int64(value * (1 << 20)), nil
}
