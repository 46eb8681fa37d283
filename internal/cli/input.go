package cli

import (
	"fmt"
	"io"
	"os"
	"runtime"

	"github.com/spf13/cobra"

	"example.com/simpan/internal/plain"
	"example.com/simpan/internal/text"
	"example.com/simpan/internal/text/display"
	"example.com/simpan/internal/text/msg"
	"example.com/simpan/internal/text/scan"
)

// input is a user's file, or standard input, with the name that errors give it.
type input struct {
	io.ReadCloser
	name string
	size int64 // 0 when unknown
}

// openInput opens the optional FILE argument. On a terminal it says what it is
// waiting for, since a silent wait looks like a hang.
func openInput(command *cobra.Command, args []string, waitingFor string) (*input, error) {
	if len(args) > 0 && args[0] != "-" {
		return openFile(args[0])
	}
	if isTerminal(os.Stdin) {
		end := "Ctrl-D"
		if runtime.GOOS == "windows" {
			end = "Ctrl-Z, Enter"
		}
		command.PrintErrf("Waiting for %s.\nType or paste it; %s ends the input.\n", waitingFor, end)
	}
	return measure(os.Stdin, "<stdin>")
}

func openFile(name string) (*input, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, fmt.Errorf("cannot read %s: %w", name, display.WithoutPath(err))
	}
	in, err := measure(file, name)
	if err != nil {
		file.Close()
	}
	return in, err
}

// measure refuses a file that is too large before any of it is read.
func measure(file *os.File, name string) (*input, error) {
	in := &input{ReadCloser: file, name: name}
	info, err := file.Stat()
	switch {
	case err != nil:
		// Some consoles cannot be measured; reading them will tell.
	case info.IsDir():
		return nil, fmt.Errorf("cannot read %s: it is a folder, expected a file", name)
	case info.Mode().IsRegular():
		in.size = info.Size()
	}
	if in.size > text.MaxBytes {
		return in, &scan.Error{File: name, Pos: scan.Pos{Line: 1, Column: 1}, Cause: msg.Of(text.ErrTooLarge)}
	}
	return in, nil
}

func (in *input) tokens() *scan.Reader {
	return scan.New(text.Decode(in, ""), in.name)
}

// maxWholeInput bounds a file that is held in memory. No contest's input comes near.
const maxWholeInput = 256 << 20

// readWhole is openInput for a command that needs the bytes themselves.
func readWhole(command *cobra.Command, args []string, waitingFor string) (name string, text []byte, err error) {
	in, err := openInput(command, args, waitingFor)
	if err != nil {
		return "", nil, err
	}
	defer in.Close()
	if in.size <= maxWholeInput {
		text, err = io.ReadAll(io.LimitReader(in, maxWholeInput+1))
	}
	if err != nil {
		return "", nil, fmt.Errorf("cannot read %s: %w", in.name, display.WithoutPath(err))
	}
	if in.size > maxWholeInput || len(text) > maxWholeInput {
		return "", nil, fmt.Errorf("%s is past this command's limit of %s", in.name, plain.Bytes(maxWholeInput))
	}
	return in.name, text, nil
}

type step struct {
	label       string
	done, total int64
}

func (s step) Step() (msg.Message, int64, int64) { return msg.Verbatim(s.label), s.done, s.total }

func startProgress() *progress { return new(progress) }

func (p *progress) set(label string, done, total int64) {
	if p != nil {
		p.show(step{label, done, total})
	}
}
