package scan

// Long lists are where the time goes, so they have a fast path that looks at
// eight bytes at once. It takes only what is plainly right: ASCII digits, in
// range, one space apart. At anything else it stops and the ordinary path takes
// over, so it adds no rule and words no error.

import (
	"encoding/binary"
	"math/bits"
	"sync"
)

const (
	eachByte = 0x0101010101010101
	eachPair = 0x0001000100010001
)

// readFast fills some of batch, from a space on, and returns how much.
func readFast[T Element](r *Reader, batch []T, f Field) (count int) {
	var size int
	if 0 <= f.Min && f.Max <= 9 {
		count, size = readDigits(r.buf[r.next:], batch, f)
	} else {
		count, size = readShortNumbers(r.buf, r.next, batch, f)
	}
	r.next += size
	r.inToken = r.inToken || count > 0
	return count
}

// readDigits reads one-digit numbers four at a time, as " 1 2 3 1", and then
// the last few of their line.
func readDigits[T Element](text []byte, batch []T, f Field) (count, size int) {
	belowMin := uint64(0x8000-f.Min) * eachPair
	aboveMax := uint64(0x7fff-f.Max) * eachPair
	for limit := min(len(batch), (len(text)-1)/2) - 4; count <= limit; count += 4 {
		nine := (*[9]byte)(text[2*count:])
		word := binary.LittleEndian.Uint64(nine[:]) ^ ('0'<<8|' ')*eachPair
		digits := word >> 8
		outOfRange := (^(digits + belowMin) | (digits + aboveMax)) & (0x8000 * eachPair)
		if word&(0xff*eachPair)|outOfRange != 0 || nine[8] != ' ' {
			break
		}
		four := (*[4]T)(batch[count:])
		four[0], four[1], four[2], four[3] = T(uint8(digits)), T(uint8(digits>>16)), T(uint8(digits>>32)), T(uint8(digits>>48))
	}
	for ; count < len(batch) && 2*count+2 < len(text); count++ {
		three := (*[3]byte)(text[2*count:])
		digit := int64(three[1]) - '0'
		if three[0] != ' ' || digit < f.Min || digit > f.Max || !isBlank(rune(three[2])) {
			break
		}
		batch[count] = T(digit)
	}
	return count, 2 * count
}

// A block is the text that one pass covers, after the eight bytes before it.
// Its offsets fit a byte, which spares the bounds checks.
type block [8 + blockSize]byte

const blockSize = 256

// offsets has room to write a word at any of its first 256 places.
type offsets [blockSize + 8]uint8

// readShortNumbers reads positive numbers of up to eight digits. It finds all
// the spaces of a block first, so that the processor can convert several
// numbers at once: none waits to learn where the one before it ends.
func readShortNumbers[T Element](buf []byte, start int, batch []T, f Field) (count, size int) {
	low, at := max(f.Min, 1), start
	if low > f.Max || at < 7 || len(buf)-at <= blockSize || buf[at] != ' ' {
		return 0, 0
	}
	var ends offsets
	for table := spaceTable(); len(buf)-at > blockSize; {
		b := (*block)(buf[at-7:])
		found := b.findSpaces(&ends, table)
		n := convert(b, ends[:min(found, len(batch)-count)], batch[count:], uint64(low), uint64(f.Max-low))
		if n == 0 {
			break
		}
		count, at = count+n, at+1+int(ends[n-1])
	}
	return count, at - start
}

// findSpaces lists the spaces up to the first word that holds anything but
// spaces and digits, and returns how many they are.
func (b *block) findSpaces(ends *offsets, table *[256]spacesInWord) (found int) {
	for i, base := 0, uint64(0); i < blockSize; i, base = i+8, base+8*eachByte {
		word := binary.LittleEndian.Uint64(b[i+8:]) ^ '0'*eachByte // a space becomes 0x10
		spaces := word >> 4 & eachByte
		if (word&^(0x10*eachByte)+0x76*eachByte+9*spaces|word)&(0x80*eachByte) != 0 {
			break
		}
		entry := &table[spaces*0x0102040810204080>>56] // gathers a bit from each byte
		binary.LittleEndian.PutUint64(ends[uint8(found):], entry.offsets+base)
		found += entry.count
	}
	return found
}

type spacesInWord struct {
	offsets uint64 // a byte each
	count   int
}

// spaceTable lists the set bits of every byte.
var spaceTable = sync.OnceValue(func() *[256]spacesInWord {
	var table [256]spacesInWord
	for mask := uint(1); mask < 256; mask++ {
		rest := table[mask&(mask-1)]
		table[mask] = spacesInWord{rest.offsets<<8 | uint64(bits.TrailingZeros(mask)), rest.count + 1}
	}
	return &table
})

// digitMasks picks a number's digits out of the word that ends with it, by the
// distance between the spaces around it. One too long, or empty, becomes 0.
var digitMasks = [256]uint64{
	2: 0x0f << 56, 3: 0x0f0f << 48, 4: 0x0f0f0f << 40, 5: 0x0f0f0f0f << 32,
	6: 0x0f0f0f0f0f << 24, 7: 0x0f0f0f0f0f0f << 16, 8: 0x0f0f0f0f0f0f0f << 8, 9: 0x0f * eachByte,
}

// convert stores the numbers that end at ends, up to the first that is not
// from low to low+span, and returns how many it stored. Inlined, it would run
// out of registers.
//
//go:noinline
func convert[T Element](b *block, ends []uint8, batch []T, low, span uint64) int {
	batch = batch[:len(ends)]
	previous := uint8(255) // the space just before the block
	for i, end := range ends {
		// Neighbouring digits join into pairs, then fours, then the number.
		value := binary.LittleEndian.Uint64(b[end:]) & digitMasks[end-previous]
		value = value * (10<<8 + 1) >> 8 & 0x00ff00ff00ff00ff
		value = value * (100<<16 + 1) >> 16 & 0x0000ffff0000ffff
		value = value * (10000<<32 + 1) >> 32
		if value-low > span {
			return i
		}
		batch[i], previous = T(value), end
	}
	return len(ends)
}
