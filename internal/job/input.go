package job

import (
	"io"
	"os"
	"strings"

	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// Input is a text that a request names: a file, standard input, or the text itself.
type Input struct {
	name     string // in errors
	typed    *string
	encoding text.Encoding
}

// stdin is the name of standard input in errors.
const stdin = "<stdin>"

// File is the file at path, or standard input for "-".
func File(path string, encoding text.Encoding) Input { return Input{name: path, encoding: encoding} }

// Typed is a text that came with the request, in the field or flag called name.
func Typed(name, text string) Input { return Input{name: name, typed: &text} }

// IsZero reports whether the request left this input out.
func (in Input) IsZero() bool { return in == Input{} }

func (in Input) isStdin() bool { return in.typed == nil && in.name == "-" }

// opened is an Input's bytes, as they were saved.
type opened struct {
	io.ReadCloser
	Input
	size int64       // 0 when unknown
	info os.FileInfo // nil unless it is an ordinary file
}

// open refuses a file that is too large before any of it is read.
func (in Input) open(emit func(Event), holding msg.Message) (o *opened, err error) {
	if in.typed != nil {
		return &opened{io.NopCloser(strings.NewReader(*in.typed)), in, int64(len(*in.typed)), nil}, nil
	}
	file := os.Stdin
	if in.isStdin() {
		in.name = stdin
		emit(Waiting{holding})
	} else if file, err = os.Open(in.name); err != nil {
		return nil, in.unreadable(err)
	}
	o = &opened{ReadCloser: file, Input: in}
	switch info, unmeasured := file.Stat(); {
	case unmeasured != nil: // as some consoles are; reading them will tell
	case info.IsDir():
		err = in.unreadable(msg.Errorf("job:folder-for-file"))
	case info.Size() > text.MaxBytes:
		err = &scan.Error{File: in.name, Pos: scan.Pos{Line: 1, Column: 1}, Cause: msg.Of(text.ErrTooLarge)}
	case info.Mode().IsRegular():
		o.size, o.info = info.Size(), info
	}
	if err != nil {
		file.Close()
	}
	return o, err
}

func (in Input) unreadable(err error) error {
	return msg.Errorf("job:cannot-read", in.name, display.WithoutPath(err))
}

func (o *opened) tokens() *scan.Reader { return scan.New(text.Decode(o, o.encoding), o.name) }

// maxWholeInput bounds a file that is held in memory. No contest's input comes near.
const maxWholeInput = 256 << 20

// readWhole is for a job that needs the bytes themselves.
func (in Input) readWhole(emit func(Event), holding msg.Message) (name string, saved []byte, err error) {
	o, err := in.open(emit, holding)
	if err != nil {
		return "", nil, err
	}
	defer o.Close()
	if o.size <= maxWholeInput {
		saved, err = io.ReadAll(io.LimitReader(o, maxWholeInput+1))
	}
	if err != nil {
		return "", nil, o.unreadable(err)
	}
	if o.size > maxWholeInput || len(saved) > maxWholeInput {
		return "", nil, msg.Errorf("job:too-large", o.name, msg.Bytes(maxWholeInput))
	}
	return o.name, saved, nil
}
