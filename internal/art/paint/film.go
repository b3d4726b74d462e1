package paint

import (
	"bytes"
	"image"
	"image/gif"
	"time"
)

// Film is an animation that plays once. Its frames are canvases of one height.
type Film struct {
	reel gif.GIF
	last pixels
}

// Add shows the canvas for a time, and takes it over. Only the part that
// differs from the frame before is kept.
func (f *Film) Add(c *Canvas, hold time.Duration) {
	defer c.Release()
	area := c.bounds()
	if f.last.scanlines != nil {
		area = changed(&f.last, &c.pixels)
	}
	f.last = pixels{c.size, append(f.last.scanlines[:0], c.scanlines...)}
	frame := image.NewPaletted(area, palette)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copy(frame.Pix[frame.PixOffset(area.Min.X, y):], c.row(y)[area.Min.X:area.Max.X])
	}
	f.reel.Image = append(f.reel.Image, frame)
	f.reel.Delay = append(f.reel.Delay, int(hold/(10*time.Millisecond)))
	f.reel.Disposal = append(f.reel.Disposal, gif.DisposalNone)
}

// changed returns the box around all that differs, and at least one pixel.
func changed(before, after *pixels) (area image.Rectangle) {
	for y := range after.size.Y {
		old, row := before.row(y), after.row(y)
		left, right := commonPrefix(old, row), Width
		for right > left && old[right-1] == row[right-1] {
			right--
		}
		area = area.Union(image.Rect(left, y, right, y+1))
	}
	if area.Empty() {
		return image.Rect(0, 0, 1, 1)
	}
	return area
}

// GIF encodes the film, which must have a frame.
func (f *Film) GIF() []byte {
	f.reel.LoopCount = -1
	f.reel.Config = image.Config{ColorModel: palette, Width: Width, Height: f.last.size.Y}
	var file bytes.Buffer
	if err := gif.EncodeAll(&file, &f.reel); err != nil {
		panic("paint: frames of different heights: " + err.Error())
	}
	return file.Bytes()
}
