// Package text turns the bytes that people saved into text. The packages under
// it read that text, show it safely, and hold all that simpan itself says.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"errors"
	"io"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/encoding/unicode/utf32"
	"golang.org/x/text/transform"
)

// An Encoding is a name from [ParseEncoding]. The zero Encoding leaves it to [Decode] to tell.
type Encoding string

// ParseEncoding takes the names that web browsers know, and cp949.
func ParseEncoding(name string) (_ Encoding, ok bool) {
	known, err := htmlindex.Get(strings.NewReplacer("cp949", "euc-kr", "ms949", "euc-kr").Replace(strings.ToLower(name)))
	if err == nil {
		name, err = htmlindex.Name(known)
	}
	return Encoding(name), err == nil && name != "replacement" // which stands for those that nothing decodes
}

// Decode is the one place where bytes become text: UTF-8, with no byte-order
// mark. A mark decides the encoding, and without one the name does. With neither,
// it is UTF-8, but for two guesses that files of release 0.1.0 rely on: UTF-16
// with no mark, and CP949 or else Windows-1252 for what is not UTF-8.
//
// It waits for no more than the end of a line, so r may be one side of a
// conversation. It fails with [ErrTooLarge] past [MaxBytes].
func Decode(r io.Reader, named Encoding) io.Reader { return newDecoder(r, named) }

// DecodeBytes is [Decode] for a text that is in memory.
func DecodeBytes(saved []byte, named Encoding) []byte {
	text, _ := io.ReadAll(Decode(bytes.NewReader(saved), named)) // decoders replace what they cannot decode
	return text
}

const utf8Mark = "\xef\xbb\xbf"

// maxSample is how much of a text that is not ASCII is looked at for the guess.
const maxSample = 1 << 20

type decoder struct {
	source *capped
	head   *bufio.Reader // over source
	named  Encoding

	begun  bool
	text   io.Reader // nil while the encoding is open, as all so far is ASCII
	legacy bool      // the guess fell on CP949 or Windows-1252
}

func newDecoder(r io.Reader, named Encoding) *decoder {
	source := &capped{r: r, left: MaxBytes}
	// Larger reads pass straight through the buffer.
	return &decoder{source: source, head: bufio.NewReaderSize(source, 2<<10), named: named}
}

func (d *decoder) Read(p []byte) (int, error) {
	if !d.begun {
		d.begun, d.text = true, d.byStart()
	}
	if d.text == nil {
		n, err := d.head.Read(p)
		if isASCII(p[:n]) {
			return n, err
		}
		d.text = d.bySample(p[:n])
	}
	return d.text.Read(p)
}

// byStart returns nil unless the first bytes or the name settle the encoding.
func (d *decoder) byStart() io.Reader {
	switch {
	case d.startsWith("\xff\xfe\x00\x00"), d.startsWith("\x00\x00\xfe\xff"): // BOMOverride does not know these
		return utf32.UTF32(utf32.LittleEndian, utf32.UseBOM).NewDecoder().Reader(d.head)
	case d.named == "" && d.startsWith(utf8Mark): // text in an old encoding may have been added after it
		_, _ = d.head.Discard(len(utf8Mark))
		return nil
	case d.startsWith(utf8Mark), d.startsWith("\xff\xfe"), d.startsWith("\xfe\xff"):
		return transform.NewReader(d.head, unicode.BOMOverride(transform.Nop))
	case d.named == "utf-8": // a stray byte stays, for the reader to place
		return d.head
	}
	if named, err := htmlindex.Get(string(d.named)); err == nil {
		return named.NewDecoder().Reader(d.head)
	}
	// UTF-16 shows in the zero half of a first ASCII character.
	if pair, err := d.head.Peek(2); err == nil && (pair[0] == 0) != (pair[1] == 0) {
		return unicode.UTF16(pair[0] != 0, unicode.IgnoreBOM).NewDecoder().Reader(d.head)
	}
	return nil
}

// startsWith looks a byte at a time, so as not to wait for one that cannot matter.
func (d *decoder) startsWith(mark string) bool {
	for i := range len(mark) {
		if seen, err := d.head.Peek(i + 1); err != nil || seen[i] != mark[i] {
			return false
		}
	}
	return true
}

// bySample settles the encoding by the first bytes that are not ASCII, and what is at hand after them.
func (d *decoder) bySample(first []byte) io.Reader {
	sample, chunk := slices.Clone(first), make([]byte, 32<<10)
	for d.head.Buffered() > 0 || d.source.filled || !strings.ContainsRune("\r\n", rune(sample[len(sample)-1])) {
		n, err := d.head.Read(chunk) // an error comes again later
		if sample = append(sample, chunk[:n]...); err != nil || len(sample) >= maxSample {
			break
		}
	}
	rest := io.MultiReader(bytes.NewReader(sample), d.head)
	if decodes(encoding.UTF8Validator, sample) {
		return rest
	}
	d.legacy = true
	// Windows-1252's no-break space, before a letter, is a rare syllable in CP949.
	onlySpaces := isASCII([]byte(strings.NewReplacer("\xa0", "", koreanSpace, "").Replace(string(sample))))
	if onlySpaces || !decodes(korean.EUCKR.NewDecoder(), sample) {
		return transform.NewReader(rest, western{})
	}
	return korean.EUCKR.NewDecoder().Reader(rest)
}

// decodes reports whether a sample is in an encoding. One that was cut short may end within a character.
func decodes(t transform.Transformer, sample []byte) bool {
	decoded := make([]byte, 3*len(sample))
	n, _, err := t.Transform(decoded, sample, len(sample) < maxSample)
	return !errors.Is(err, encoding.ErrInvalidUTF8) && bytes.Count(decoded[:n], []byte("\ufffd")) == bytes.Count(sample, []byte("\ufffd"))
}

// koreanSpace is a copied page's wide space, as CP949 saves it.
const koreanSpace = "\xa1\xa1"

// western reads as Windows-1252 only what is not UTF-8, so that one stray byte
// does not garble a whole file.
type western struct{ transform.NopResetter }

func (western) Transform(dst, src []byte, atEOF bool) (written, read int, err error) {
	for read < len(src) {
		c, size := utf8.DecodeRune(src[read:])
		switch {
		case !atEOF && (!utf8.FullRune(src[read:]) || string(src[read:]) == koreanSpace[:1]):
			return written, read, transform.ErrShortSrc
		case len(dst)-written < utf8.UTFMax:
			return written, read, transform.ErrShortDst
		case bytes.HasPrefix(src[read:], []byte(koreanSpace)):
			c, size = '\u3000', len(koreanSpace)
		case size == 1:
			c = charmap.Windows1252.DecodeByte(src[read])
		}
		written, read = written+utf8.EncodeRune(dst[written:], c), read+size
	}
	return written, read, nil
}

// isASCII looks at 32 bytes at a time, as every byte that solve reads comes through it.
func isASCII(text []byte) bool {
	order := binary.LittleEndian
	var seen uint64
	for ; len(text) >= 32; text = text[32:] {
		seen |= order.Uint64(text) | order.Uint64(text[8:]) | order.Uint64(text[16:]) | order.Uint64(text[24:])
	}
	for _, c := range text {
		seen |= uint64(c)
	}
	return seen&0x8080808080808080 == 0
}
