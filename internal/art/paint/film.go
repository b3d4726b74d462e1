package paint

import (
	"bytes"
	"encoding/binary"
	"image"
	"slices"
	"time"
)

// Film is an animation that plays once, or a run of frames from one. Its frames are encoded as they are
// taken, so a run that is the same in many films can be kept and spliced in.
type Film struct {
	Lasts  time.Duration
	height int
	frames []frame
}

// frame is some pixels, compressed and in blocks, with where and how long they show.
type frame struct {
	area        image.Rectangle
	hold        time.Duration
	transparent bool
	blocks      []byte
}

// seeThrough is a colour beyond the palette, which leaves a pixel as the frame before had it.
const seeThrough = 255

// Take shows a part of the canvas for a time, over what is there. A film's first frame is the whole canvas.
func (f *Film) Take(c *Canvas, area image.Rectangle, hold time.Duration) {
	area = area.Intersect(c.bounds())
	f.add(c, area, c.lift(area), hold, false)
}

// Shoot is Take for whatever has changed since the canvas was last filmed. No film may be spliced in between.
func (f *Film) Shoot(c *Canvas, hold time.Duration) {
	if c.filmed.size != c.size {
		c.filmed.copy(&c.pixels)
		f.Take(c, c.bounds(), hold)
		return
	}
	area := changed(&c.filmed, &c.pixels)
	c.scratch = c.scratch[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		old, row := c.filmed.row(y)[area.Min.X:area.Max.X], c.row(y)[area.Min.X:area.Max.X]
		c.scratch = append(c.scratch, row...)
		hideUnchanged(c.scratch[len(c.scratch)-len(row):], old)
		copy(old, row)
	}
	f.add(c, area, c.scratch, hold, true)
}

// lift gives an area's pixels, row after row, and notes that they have been filmed.
func (c *Canvas) lift(area image.Rectangle) []byte {
	c.scratch = c.scratch[:0]
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := c.row(y)[area.Min.X:area.Max.X]
		if c.scratch = append(c.scratch, row...); c.filmed.size == c.size {
			copy(c.filmed.row(y)[area.Min.X:], row)
		}
	}
	return c.scratch
}

// hideUnchanged goes by sixteen pixels at a time, since shorter gaps would only break up the runs.
func hideUnchanged(row, old []byte) {
	for ; len(row) >= 16; row, old = row[16:], old[16:] {
		if [16]byte(row) == [16]byte(old) {
			*(*[16]byte)(row) = hidden
		}
	}
	if bytes.Equal(row, old) {
		copy(row, hidden[:])
	}
}

var hidden = [16]byte(bytes.Repeat([]byte{seeThrough}, 16))

// changed returns the box around all that differs, and at least one pixel.
func changed(before, after *pixels) image.Rectangle {
	area := image.Rectangle{Min: after.size}
	for y := range after.size.Y {
		old, row := before.row(y), after.row(y)
		if bytes.Equal(old, row) {
			continue
		}
		area.Min.Y, area.Max.Y = min(area.Min.Y, y), y+1
		area.Min.X = commonPrefix(old[:area.Min.X], row)
		for !bytes.Equal(old[area.Max.X:], row[area.Max.X:]) {
			area.Max.X = min(area.Max.X+16, Width)
		}
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

func (f *Film) add(c *Canvas, area image.Rectangle, pixels []byte, hold time.Duration, transparent bool) {
	const longestBlock = 255
	c.packed = c.lzw.compress(c.packed[:0], pixels)
	blocks := make([]byte, 0, len(c.packed)+len(c.packed)/longestBlock+2)
	for block := range slices.Chunk(c.packed, longestBlock) {
		blocks = append(append(blocks, byte(len(block))), block...)
	}
	f.Splice(Film{Lasts: hold, height: c.Height(), frames: []frame{{area, hold, transparent, append(blocks, 0)}}})
}

// header is what GIF89a puts before a frame's blocks: how long it stays, and where it lies.
func (f frame) header() []byte {
	const leaveInPlace, bitsPerPixel, length = 1 << 2, 8, 19
	flags := byte(leaveInPlace)
	if f.transparent {
		flags |= 1
	}
	head := append(make([]byte, 0, length), '!', 0xf9, 4, flags)
	head = append(appendWords(head, int(f.hold/(10*time.Millisecond))), seeThrough, 0, ',')
	return append(appendWords(head, f.area.Min.X, f.area.Min.Y, f.area.Dx(), f.area.Dy()), 0, bitsPerPixel)
}

// Moved is the same run of frames elsewhere in the picture. They must still lie within it.
func (f *Film) Moved(by image.Point) Film {
	moved := *f
	moved.frames = slices.Clone(f.frames)
	for i, frame := range f.frames {
		moved.frames[i].area = frame.area.Add(by)
	}
	return moved
}

// Splice adds the frames of a film. The first gives the height.
func (f *Film) Splice(more Film) {
	if f.frames == nil {
		f.height = more.height
	}
	f.frames = append(f.frames, more.frames...)
	f.Lasts += more.Lasts
}

// Bytes returns how much memory the film holds.
func (f *Film) Bytes() (total int) {
	for _, frame := range f.frames {
		total += cap(frame.blocks)
	}
	return total
}

// GIF is the film as a file that plays once. It must have a frame.
func (f *Film) GIF() []byte { return f.file("") }

// Loop is [Film.GIF] for a file that plays for ever.
func (f *Film) Loop() []byte { return f.file("\x21\xff\x0bNETSCAPE2.0\x03\x01\x00\x00\x00") }

func (f *Film) file(extension string) []byte {
	const tableOf256 = 0xf7
	head := append(appendWords([]byte("GIF89a"), Width, f.height), tableOf256, 0, 0)
	parts := [][]byte{head, paletteRGB, make([]byte, 3*256-len(paletteRGB)), []byte(extension)}
	for _, frame := range f.frames {
		parts = append(parts, frame.header(), frame.blocks)
	}
	return bytes.Join(append(parts, []byte{';'}), nil)
}

// appendWords appends numbers as GIF writes them.
func appendWords(to []byte, numbers ...int) []byte {
	for _, n := range numbers {
		to = binary.LittleEndian.AppendUint16(to, uint16(n))
	}
	return to
}
