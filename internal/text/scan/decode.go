package scan

import (
	"bufio"
	"errors"
	"io"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
)

// MaxBytes is the most input that simpan reads from one file.
const MaxBytes int64 = 2 << 30

// ErrTooLarge is how a reader from Decode fails past MaxBytes.
var ErrTooLarge = errors.New("the input is past the limit of 2 GB")

// CheckSize refuses a file of a known size without reading it.
func CheckSize(name string, size int64) error {
	if size > MaxBytes {
		return &Error{name, Pos{1, 1}, ErrTooLarge.Error()}
	}
	return nil
}

// Decode returns r's text as UTF-8 with no byte-order mark. It reads UTF-8 and
// UTF-16 with or without a mark, and UTF-32 with one. It waits for no more
// bytes than it needs, so r may be one side of a conversation.
func Decode(r io.Reader) io.Reader {
	return &decoder{raw: &capped{r, MaxBytes}}
}

// decoder chooses the encoding on the first Read, so that Decode never blocks.
type decoder struct {
	raw, text io.Reader
}

func (d *decoder) Read(p []byte) (int, error) {
	if d.text == nil {
		// The smallest buffer: larger reads pass straight through it.
		head := bufio.NewReaderSize(d.raw, 16)
		d.text = head
		if wide := sniff(head); wide != nil {
			d.text = wide.NewDecoder().Reader(head)
		}
	}
	return d.text.Read(p)
}

// sniff returns the encoding of head, or nil for UTF-8, whose mark it drops.
func sniff(head *bufio.Reader) encoding.Encoding {
	startsWith := func(mark string) bool {
		for i := range len(mark) {
			if seen, err := head.Peek(i + 1); err != nil || seen[i] != mark[i] {
				return false
			}
		}
		return true
	}
	const utf8Mark = "\xef\xbb\xbf"
	switch {
	case startsWith(utf8Mark):
		_, _ = head.Discard(len(utf8Mark)) // already buffered, so it cannot fail
		return nil
	case startsWith("\xff\xfe\x00\x00"), startsWith("\x00\x00\xfe\xff"):
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM)
	case startsWith("\xff\xfe"), startsWith("\xfe\xff"):
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	}
	// With no mark, UTF-16 shows in the zero half of a first ASCII character.
	switch pair, err := head.Peek(2); {
	case err != nil || (pair[0] == 0) == (pair[1] == 0):
		return nil
	case pair[0] == 0:
		return unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)
	default:
		return unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM)
	}
}

// capped fails once more than left bytes have come, and repeats its first
// error: on a terminal, a second read would wait for a second Ctrl-D.
type capped struct {
	r    io.Reader
	left int64
}

func (c *capped) Read(p []byte) (int, error) {
	n, err := c.r.Read(p)
	if c.left -= int64(n); c.left < 0 {
		n, err = 0, ErrTooLarge
	}
	if err != nil {
		c.r, c.left = failed{err}, 0
	}
	return n, err
}

type failed struct{ err error }

func (f failed) Read([]byte) (int, error) { return 0, f.err }
