package paint

import (
	"bytes"
	"encoding/binary"
	"math/bits"
	"strings"
)

// A small DEFLATE encoder (RFC 1951) for flat pictures. It knows two kinds of
// repeat, "as on the left" and "as above", and has one Huffman code for all pictures. The
// bits for a stretch of pixels thus do not depend on the rest of the picture, so
// a sprite is compressed once and spliced in wherever it is stamped.

const (
	shortestRepeat = 3
	longestRepeat  = 258
	endOfBlock     = 256
)

// symbolBits is the length of each symbol's code, in hexadecimal: 256 colours, the block's end and 29 lengths of repeat.
// It is Huffman's code for their counts in the gallery's pictures. Any other complete code would do, at some cost in size.
const symbolBits = "4785646758ba8a899999999aa99898989788777ccccccccccccaabaaaccccccab99a8bbbbbbaaaaaaccccccccccccccc" +
	"ccccccccccccccccccccccccccccccccccccccacccccccccccc777877bbcbcb667676bcccccabbaba888979888888888" +
	"888889788788787ccccccaaaaa9bcbcbbcccccccccccccccccccccccccccccccc666667776656666767786887799a5"

func bitsOf(symbol int) uint8 {
	return uint8(strings.IndexByte("0123456789abcdef", symbolBits[symbol]))
}

// huffman returns a Huffman code, which is sent from its highest bit.
func huffman(value int, length uint8) code {
	return code{bits.Reverse64(uint64(value)) >> (64 - length), length}
}

// symbolCodes are given out as in section 3.2.2.
var symbolCodes = func() (codes [len(symbolBits)]code) {
	next := 0
	for length := uint8(1); length < 16; length++ {
		for symbol := range codes {
			if bitsOf(symbol) == length {
				codes[symbol] = huffman(next, length)
				next++
			}
		}
		next *= 2
	}
	return codes
}()

// lowBits returns the extra bits that follow a length's or a distance's symbol.
func lowBits(value, count int) code { return code{uint64(value & (1<<count - 1)), uint8(count)} }

// lengthCodes is the first table of section 3.2.5.
var lengthCodes = func() (codes [longestRepeat + 1]code) {
	for n := range longestRepeat - shortestRepeat {
		extra := max(bits.Len(uint(n))-3, 0)
		codes[n+shortestRepeat] = symbolCodes[257+4*extra+n>>extra].then(lowBits(n, extra))
	}
	codes[longestRepeat] = symbolCodes[285]
	return codes
}()

// Only two distances occur, so one bit tells them apart. The second table of section 3.2.5 gives the longer its symbol.
var (
	aboveExtra  = bits.Len(scanlineBytes-1) - 2
	aboveSymbol = 2*aboveExtra + (scanlineBytes-1)>>aboveExtra
	asOnLeft    = code{0, 1}
	asAbove     = code{1, 1}.then(lowBits(scanlineBytes-1, aboveExtra))
)

// opening starts a zlib stream of one block, and describes its codes as in section 3.2.7, in four bits each.
var opening = func() (s bitStream) {
	const zlibHeader, lastBlock, ownCodes, runSymbols = 0x0178, 1, 2, 3
	s.put(code{zlibHeader, 16}.then(code{lastBlock, 1}).then(code{ownCodes, 2}))
	s.put(lowBits(len(symbolBits)-257, 5).then(lowBits(aboveSymbol, 5)).then(lowBits(runSymbols+16-4, 4)))
	s.put(lowBits(0, 3*runSymbols))
	for range 16 {
		s.put(lowBits(4, 3))
	}
	for symbol := range symbolBits {
		s.put(huffman(int(bitsOf(symbol)), 4))
	}
	distances := make([]int, aboveSymbol+1)
	distances[0], distances[aboveSymbol] = 1, 1
	for _, length := range distances {
		s.put(huffman(length, 4))
	}
	return s
}()

// beginZlib starts a stream in a buffer that is free to be written over.
func beginZlib(buffer []byte) bitStream {
	return bitStream{append(buffer[:0], opening.whole...), opening.tail}
}

// finish ends a zlib stream.
func (s *bitStream) finish(total sums) []byte {
	s.put(symbolCodes[endOfBlock])
	return binary.BigEndian.AppendUint32(s.close(), total.adler32())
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
			s.put(symbolCodes[row[x]])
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

// followedBy is the sums after so many more zeros.
func (s sums) followedBy(zeros int) sums { return s.then(sums{length: uint64(zeros)}) }

func (s sums) adler32() uint32 {
	const modulus = 65521
	return uint32((s.length+s.running)%modulus<<16 | (1+s.plain)%modulus)
}
