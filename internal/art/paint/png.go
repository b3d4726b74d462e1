package paint

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"image/color"
	"sync"

	"github.com/klauspost/compress/zlib"
)

const pngSignature = "\x89PNG\r\n\x1a\n"

var paletteChunk = func() []byte {
	var rgb []byte
	for _, colour := range palette {
		c := colour.(color.RGBA)
		rgb = append(rgb, c.R, c.G, c.B)
	}
	return appendChunk(nil, "PLTE", rgb)
}()

type compressor struct {
	out  bytes.Buffer
	zlib *zlib.Writer
}

var compressors = sync.Pool{New: func() any {
	c := new(compressor)
	c.zlib, _ = zlib.NewWriterLevel(&c.out, zlib.BestSpeed) // fails only on an unknown level
	return c
}}

// PNG encodes the canvas. It stands in for image/png, which cannot be given a
// faster compressor.
func (c *Canvas) PNG() []byte {
	z := compressors.Get().(*compressor)
	defer compressors.Put(z)
	z.out.Reset()
	z.zlib.Reset(&z.out)
	_, _ = z.zlib.Write(c.scanlines) // a bytes.Buffer refuses nothing
	_ = z.zlib.Close()

	const bitDepth, paletted = 8, 3
	header := [13]byte{8: bitDepth, 9: paletted}
	binary.BigEndian.PutUint32(header[0:], uint32(c.size.X))
	binary.BigEndian.PutUint32(header[4:], uint32(c.size.Y))

	const framing = 64 // room for the signature, the header and the chunks' lengths and sums
	file := append(make([]byte, 0, framing+len(paletteChunk)+z.out.Len()), pngSignature...)
	file = appendChunk(file, "IHDR", header[:])
	file = append(file, paletteChunk...)
	file = appendChunk(file, "IDAT", z.out.Bytes())
	return appendChunk(file, "IEND", nil)
}

func appendChunk(file []byte, kind string, data []byte) []byte {
	file = binary.BigEndian.AppendUint32(file, uint32(len(data)))
	start := len(file)
	file = append(append(file, kind...), data...)
	return binary.BigEndian.AppendUint32(file, crc32.ChecksumIEEE(file[start:]))
}
