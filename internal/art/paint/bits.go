package paint

import (
	"encoding/binary"
	"slices"
)

// code is up to longestCode bits, sent from the lowest.
type code struct {
	bits   uint64
	length uint8
}

const longestCode = 56

func (c code) then(next code) code {
	return code{c.bits | next.bits<<(c.length%64), c.length + next.length}
}

// bitStream is compressed data that need not end on a byte.
type bitStream struct {
	whole []byte
	tail  code // fewer than eight bits
}

// put writes eight bytes and keeps those that are full, which is quicker than choosing.
func (s *bitStream) put(c code) {
	c = s.tail.then(c)
	s.whole = binary.LittleEndian.AppendUint64(s.whole, c.bits)[:len(s.whole)+int(c.length/8)]
	s.tail = code{c.bits >> (c.length & longestCode), c.length % 8}
}

// close pads the stream to a whole byte and returns it.
func (s *bitStream) close() []byte {
	s.put(code{0, 7})
	return s.whole
}

// A word is a code packed for keeping: its bits, and their count in the top byte.
type word uint64

const wordBits = 1<<longestCode - 1

// pack closes the stream, and appends it as words for splicing.
func (s *bitStream) pack(to []word) []word {
	left := 8*len(s.whole) + int(s.tail.length)
	for data := append(s.close(), make([]byte, 8)...); left > 0; data, left = data[longestCode/8:], left-longestCode {
		to = append(to, word(binary.LittleEndian.Uint64(data)&wordBits|uint64(min(left, longestCode))<<longestCode))
	}
	return to
}

// splice is put for each word of each run, kept in registers.
func (s *bitStream) splice(runs ...[]word) {
	room := 0
	for _, words := range runs {
		room += 8 * len(words)
	}
	end, bits, length := uint(len(s.whole)), s.tail.bits, uint(s.tail.length)
	s.whole = slices.Grow(s.whole, room)
	to := s.whole[:cap(s.whole):cap(s.whole)]
	for _, words := range runs {
		for _, w := range words {
			bits, length = bits|uint64(w&wordBits)<<(length%8), length+uint(w>>longestCode)
			binary.LittleEndian.PutUint64(to[end:end+8:end+8], bits)
			end, bits, length = end+length/8, bits>>(length&longestCode), length%8
		}
	}
	s.whole, s.tail = s.whole[:end], code{bits, uint8(length)}
}
