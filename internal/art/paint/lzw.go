package paint

// An LZW encoder for GIF frames of eight bits a pixel. compress/lzw looks up every pixel. These pictures are mostly
// runs of one colour, so this one also lists each colour's runs by length, and crosses a run in one step.

const (
	clearCode, endCode = 256, 257
	narrowestCode      = 9
	lastCode           = 1<<12 - 1
	slotBits           = 13
)

type lzw struct {
	// slots is a hash table. An entry is a phrase's code, a further pixel, and the code of both together.
	slots [1 << slotBits]uint32
	// runs[colour][n] is the code of n+2 pixels of that colour.
	runs [256][]uint16
}

func (z *lzw) forget() {
	clear(z.slots[:])
	for colour := range z.runs {
		z.runs[colour] = z.runs[colour][:0]
	}
}

// compress appends the code stream of one frame.
func (z *lzw) compress(to, pixels []byte) []byte {
	z.forget()
	out, width, newest := bitStream{whole: to}, uint8(narrowestCode), uint32(endCode)
	out.put(code{clearCode, width})
	for len(pixels) > 0 {
		phrase, length := z.learn(pixels, newest+1)
		out.put(code{uint64(phrase), width})
		pixels = pixels[length:]
		switch newest++; newest {
		case 1 << width:
			width++
		case lastCode:
			out.put(code{clearCode, width})
			z.forget()
			width, newest = narrowestCode, endCode
		}
	}
	out.put(code{endCode, width})
	return out.close()
}

// learn finds the longest known phrase that pixels begin with, and gives the next code to that phrase and one pixel more.
func (z *lzw) learn(pixels []byte, next uint32) (phrase uint32, length int) {
	colour := pixels[0]
	phrase, length = uint32(colour), 1
	if len(pixels) > 1 && pixels[1] == colour {
		runs := z.runs[colour]
		more := commonPrefix(pixels[1:min(len(pixels), len(runs)+2)], pixels)
		known := min(more, len(runs))
		if known > 0 {
			phrase, length = uint32(runs[known-1]), known+1
		}
		if more > known {
			z.runs[colour] = append(runs, uint16(next))
			return phrase, length
		}
	}
	for ; length < len(pixels); length++ {
		key := phrase<<8 | uint32(pixels[length])
		slot := key * 0x9e3779b1 >> (32 - slotBits)
		for z.slots[slot]>>12 != key {
			if z.slots[slot] == 0 {
				z.slots[slot] = key<<12 | next
				return phrase, length
			}
			slot = (slot + 1) % (1 << slotBits)
		}
		phrase = z.slots[slot] & lastCode
	}
	return phrase, length
}
