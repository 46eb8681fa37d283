package text

import (
	"io"
	"os"

	"example.com/simpan/internal/text/msg"
)

// MaxBytes is the most input that simpan reads from one file.
const MaxBytes int64 = 2 << 30

// ErrTooLarge is how a reader from [Decode] fails past MaxBytes.
var ErrTooLarge = msg.Errorf("text:too-large")

// capped fails once more than left bytes have come, and repeats its first
// error: on a terminal, a second read would wait for a second Ctrl-D.
type capped struct {
	r    io.Reader
	left int64
	err  error
	// filled says that the last read got all it asked for, so the next is unlikely to wait.
	filled bool
}

func (c *capped) Read(p []byte) (n int, err error) {
	if c.err == nil {
		n, c.err = c.r.Read(p)
	}
	c.left -= int64(n)
	if c.left < 0 {
		n, c.err = 0, ErrTooLarge
	}
	c.filled = n == len(p)
	return n, c.err
}

// ReadUpTo returns the start of a file, as it was saved.
func ReadUpTo(path string, limit int64) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return io.ReadAll(io.LimitReader(file, limit))
}
