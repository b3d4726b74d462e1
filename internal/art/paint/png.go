package paint

import (
	"encoding/binary"
	"hash/crc32"
	"image"
	"image/color"
	"slices"
	"sync"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

var paletteRGB = func() (rgb []byte) {
	for _, colour := range palette {
		c := colour.(color.RGBA)
		rgb = append(rgb, c.R, c.G, c.B)
	}
	return rgb
}()

var paletteChunk = appendChunk(nil, "PLTE", paletteRGB)

// PNG encodes the canvas. Unlike image/png, it does not compress sprites again.
func (c *Canvas) PNG() []byte { return pngFile(c.size.Y, c.zlib()) }

func pngFile(height int, zlib []byte) []byte {
	const bitDepth, paletted, framing = 8, 3, 64
	header := [13]byte{8: bitDepth, 9: paletted}
	binary.BigEndian.PutUint32(header[0:], Width)
	binary.BigEndian.PutUint32(header[4:], uint32(height))

	file := append(make([]byte, 0, framing+len(paletteChunk)+len(zlib)), pngSignature...)
	file = append(appendChunk(file, "IHDR", header[:]), paletteChunk...)
	return appendChunk(appendChunk(file, "IDAT", zlib), "IEND", nil)
}

// Placed is a sprite with its top left corner.
type Placed struct {
	*Sprite
	At image.Point
}

// Lineup is the PNG of some sprites alone on felt. It is made from their bits, without touching a pixel.
// They must lie within the picture and apart, and those that share a scanline must come from left to right.
func Lineup(height int, sprites []Placed) []byte {
	c := takeCanvas()
	defer c.Release()
	stream, gaps := beginZlib(c.packed), feltRuns()
	runs := make([][]word, 0, 16)
	for y := range height {
		runs, done := runs, 0
		for _, s := range sprites {
			if line := y - s.At.Y; line >= 0 && line < s.size.Y {
				runs, done = append(runs, gaps[s.At.X+1-done], s.packedRow(line)), s.At.X+1+s.size.X
			}
		}
		stream.splice(append(runs, gaps[scanlineBytes-done])...)
	}
	// Felt adds nothing to a sum, so each sprite's share can be taken alone.
	total := sums{length: uint64(height * scanlineBytes)}
	for _, s := range sprites {
		share := s.sums.followedBy(int(total.length-s.sums.length) - (s.At.Y*scanlineBytes + s.At.X + 1))
		total.plain, total.running = total.plain+share.plain, total.running+share.running
	}
	c.packed = stream.finish(total)
	return pngFile(height, c.packed)
}

// feltRuns holds, at n, the bits of n zeros.
var feltRuns = sync.OnceValue(func() [][]word {
	runs, felt := make([][]word, scanlineBytes+1), make([]byte, scanlineBytes)
	for n := range runs {
		var run bitStream
		run.compress(felt, nil, 0, n)
		runs[n] = run.pack(nil)
	}
	return runs
})

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}

// zlib compresses the scanlines. The result is good until the next call.
func (c *Canvas) zlib() []byte {
	slices.SortFunc(c.stamps, func(a, b stamp) int { return a.at.X - b.at.X })
	stream := beginZlib(c.packed)
	var above []byte
	var total sums
	for y := range c.size.Y {
		line, done := c.scanline(y), 0
		for i := range c.stamps {
			if s := &c.stamps[i]; s.intact(c, y) && s.at.X+1 >= done {
				row, left := y-s.at.Y, s.at.X+1
				stream.compress(line, above, done, left)
				stream.splice(s.sprite.packedRow(row))
				total, done = total.then(sumsOf(line[done:left])).then(s.sprite.rowSums[row]), left+s.sprite.size.X
			}
		}
		stream.compress(line, above, done, len(line))
		total, above = total.then(sumsOf(line[done:])), line
	}
	c.packed = stream.finish(total)
	return c.packed
}
