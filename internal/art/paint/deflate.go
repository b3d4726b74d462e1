package paint

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"slices"
)

// A small DEFLATE encoder (RFC 1951) for flat pictures. It knows two kinds of
// repeat, "as on the left" and "as above", and uses the fixed Huffman codes. The
// bits for a stretch of pixels thus do not depend on the rest of the picture, so
// a sprite is compressed once and spliced in wherever it is stamped.

const (
	shortestRepeat = 3
	longestRepeat  = 258
	endOfBlock     = 256
)

// code is up to 32 bits, sent from the lowest.
type code struct{ bits, length uint32 }

func (c code) then(next code) code { return code{c.bits | next.bits<<c.length, c.length + next.length} }

// huffman returns a Huffman code, which is sent from its highest bit.
func huffman(value int, length uint32) code {
	return code{bits.Reverse32(uint32(value)) >> (32 - length), length}
}

// symbolCode is the table of section 3.2.6.
func symbolCode(symbol int) code {
	switch {
	case symbol < 144:
		return huffman(0x30+symbol, 8)
	case symbol < 256:
		return huffman(0x190+symbol-144, 9)
	case symbol < 280:
		return huffman(symbol-256, 7)
	default:
		return huffman(0xc0+symbol-280, 8)
	}
}

// lowBits returns the extra bits that follow a length's or a distance's symbol.
func lowBits(value, count int) code { return code{uint32(value & (1<<count - 1)), uint32(count)} }

// lengthCode and distanceCode are the tables of section 3.2.5.
func lengthCode(length int) code {
	if length == longestRepeat {
		return symbolCode(285)
	}
	n := length - shortestRepeat
	extra := max(bits.Len(uint(n))-3, 0)
	return symbolCode(257 + 4*extra + n>>extra).then(lowBits(n, extra))
}

func distanceCode(distance int) code {
	n := distance - 1
	extra := max(bits.Len(uint(n))-2, 0)
	return huffman(2*extra+n>>extra, 5).then(lowBits(n, extra))
}

var (
	onlyBlock = code{0b011, 3} // the last block, with fixed codes
	asOnLeft  = distanceCode(1)
	asAbove   = distanceCode(scanlineBytes)

	literalCodes, lengthCodes = func() (literals [256]code, lengths [longestRepeat + 1]code) {
		for colour := range literals {
			literals[colour] = symbolCode(colour)
		}
		for length := shortestRepeat; length <= longestRepeat; length++ {
			lengths[length] = lengthCode(length)
		}
		return literals, lengths
	}()
)

// bitStream is compressed data that need not end on a byte.
type bitStream struct {
	words []byte // filled four bytes at a time
	tail  code   // fewer than 32 bits
}

func (s *bitStream) put(c code) {
	pending, length := uint64(s.tail.bits)|uint64(c.bits)<<s.tail.length, s.tail.length+c.length
	if length >= 32 {
		s.words = binary.LittleEndian.AppendUint32(s.words, uint32(pending))
		pending, length = pending>>32, length-32
	}
	s.tail = code{uint32(pending), length}
}

func (s *bitStream) splice(other *bitStream) {
	if len(other.words) == 0 {
		s.put(other.tail)
		return
	}
	from, carry, shift := other.words, uint64(s.tail.bits), s.tail.length%32
	s.words = slices.Grow(s.words, len(from))[:len(s.words)+len(from)]
	to := s.words[len(s.words)-len(from):]
	for ; len(from) >= 8; from, to = from[8:], to[8:] {
		word := binary.LittleEndian.Uint64(from)
		binary.LittleEndian.PutUint64(to, carry|word<<shift)
		carry = word >> 32 >> (32 - shift)
	}
	if len(from) > 0 {
		carry |= uint64(binary.LittleEndian.Uint32(from)) << shift
		binary.LittleEndian.PutUint32(to, uint32(carry))
		carry >>= 32
	}
	s.tail.bits = uint32(carry)
	s.put(other.tail)
}

// close pads the stream to a whole byte and returns it.
func (s *bitStream) close() []byte {
	return binary.LittleEndian.AppendUint32(s.words, s.tail.bits)[:len(s.words)+int(s.tail.length+7)/8]
}

// compress adds row[from:to]. Above is the scanline before, or nil.
func (s *bitStream) compress(row, above []byte, from, to int) {
	for x := from; x < to; {
		ahead := row[x:min(to, x+longestRepeat)]
		length, source := 0, asAbove
		if above != nil {
			length = commonPrefix(ahead, above[x:])
		}
		if x > 0 && length < len(ahead) {
			if run := commonPrefix(ahead, row[x-1:]); run >= length {
				length, source = run, asOnLeft
			}
		}
		if length < shortestRepeat {
			s.put(literalCodes[row[x]])
			x++
			continue
		}
		s.put(lengthCodes[length].then(source))
		x += length
	}
}

// commonPrefix counts the leading bytes that a shares with b, which is no shorter.
func commonPrefix(a, b []byte) int {
	if len(a) >= 32 && a[31] == b[31] && bytes.Equal(a, b[:len(a)]) { // which compares 32 bytes at a time
		return len(a)
	}
	n := 0
	for ; n+8 <= len(a); n += 8 {
		if diff := binary.LittleEndian.Uint64(a[n:]) ^ binary.LittleEndian.Uint64(b[n:]); diff != 0 {
			return n + bits.TrailingZeros64(diff)/8
		}
	}
	for n < len(a) && a[n] == b[n] {
		n++
	}
	return n
}

// sums are what Adler-32 (RFC 1950) is made from. Those of a sprite's row are worked out once, like its bits.
// They hold any picture of up to 100 MB without overflow.
type sums struct{ length, plain, running uint64 }

// sumsOf takes eight bytes at a time, as four 16-bit lanes that a multiplication adds into the top one.
func sumsOf(data []byte) sums {
	const lanes = 0x00ff00ff00ff00ff
	s := sums{length: uint64(len(data))}
	for ; len(data) >= 8; data = data[8:] {
		word := binary.LittleEndian.Uint64(data)
		even, odd := word&lanes, word>>8&lanes
		s.running += 8*s.plain + (even*0x0008000600040002+odd*0x0007000500030001)>>48
		s.plain += (even + odd) * 0x0001000100010001 >> 48
	}
	for _, value := range data {
		s.plain += uint64(value)
		s.running += s.plain
	}
	return s
}

func (s sums) then(next sums) sums {
	return sums{s.length + next.length, s.plain + next.plain, s.running + next.length*s.plain + next.running}
}

func (s sums) adler32() uint32 {
	const modulus = 65521
	return uint32((s.length+s.running)%modulus<<16 | (1+s.plain)%modulus)
}
