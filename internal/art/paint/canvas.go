package paint

import (
	"image"
	"runtime"
	"slices"
	"time"

	"github.com/golang/freetype/raster"
)

// Width is the width of every canvas. Being fixed, it lets sprites be
// compressed before anyone knows where they will go.
const Width = 900

const scanlineBytes = Width + 1

// Canvas is a paletted picture in the making, for one goroutine.
type Canvas struct {
	Brush
	pixels
	stamps []stamp
	// filmed is what a film's viewer has seen.
	filmed pixels

	packed, scratch []byte // buffers for encoding
	lzw             lzw
}

// spareCanvases holds one for each core, up to four. More would draw no faster.
var spareCanvases = func() chan *Canvas {
	spares := make(chan *Canvas, min(runtime.GOMAXPROCS(0), 4))
	for range cap(spares) {
		spares <- new(Canvas)
	}
	return spares
}()

// mostKept is how many bytes of pixels a spare canvas may hold.
const mostKept = 1500 << 10

// canvasPatience is when a new canvas is made after all, in case one was lost to a panic.
const canvasPatience = time.Second

// NewCanvas returns an expanse of felt, to [Canvas.Release] after use. It waits its turn while every core is drawing.
func NewCanvas(height int) *Canvas {
	c := takeCanvas()
	c.reset(image.Pt(Width, height))
	c.Brush, c.stamps = Brush{c.size, c.blend}, c.stamps[:0]
	c.filmed.size = image.Point{}
	return c
}

func takeCanvas() *Canvas {
	select {
	case c := <-spareCanvases:
		return c
	case <-time.After(canvasPatience):
		return new(Canvas)
	}
}

// Height returns the height in pixels.
func (c *Canvas) Height() int { return c.size.Y }

// Clear makes an area felt again.
func (c *Canvas) Clear(area image.Rectangle) {
	area = area.Intersect(c.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		clear(c.row(y)[area.Min.X:area.Max.X])
	}
}

// Save notes an area as it is now, and returns a function that puts it back.
func (c *Canvas) Save(area image.Rectangle) (restore func()) {
	area = area.Intersect(c.bounds())
	saved := make([]byte, 0, area.Dx()*area.Dy())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		saved = append(saved, c.row(y)[area.Min.X:area.Max.X]...)
	}
	return func() {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(c.row(y)[area.Min.X:area.Max.X], saved[(y-area.Min.Y)*area.Dx():])
		}
	}
}

// Wipe makes it all felt again.
func (c *Canvas) Wipe() { c.Clear(c.bounds()) }

// Release gives up the canvas, for its memory to be used again.
func (c *Canvas) Release() {
	if cap(c.scanlines)+cap(c.filmed.scanlines)+cap(c.scratch) > mostKept {
		c = new(Canvas)
	}
	select {
	case spareCanvases <- c:
	default:
	}
}

// pixels holds indexes into the palette.
type pixels struct {
	size image.Point
	// scanlines is laid out as PNG wants it: each row of pixels follows a
	// zero, which means "not filtered".
	scanlines []byte
}

func (p *pixels) reset(size image.Point) {
	length := (size.X + 1) * size.Y
	p.size, p.scanlines = size, slices.Grow(p.scanlines[:0], length)[:length]
	clear(p.scanlines)
}

func (p *pixels) copy(from *pixels) {
	p.size, p.scanlines = from.size, append(p.scanlines[:0], from.scanlines...)
}

func (p *pixels) bounds() image.Rectangle { return image.Rectangle{Max: p.size} }

func (p *pixels) scanline(y int) []byte { return p.scanlines[y*(p.size.X+1):][:p.size.X+1] }

func (p *pixels) row(y int) []byte { return p.scanline(y)[1:] }

// Image returns a view that shares the pixels.
func (p *pixels) Image() *image.Paletted {
	return &image.Paletted{Pix: p.scanlines[1:], Stride: p.size.X + 1, Rect: p.bounds(), Palette: palette}
}

func (p *pixels) blend(spans []raster.Span, ink Ink) {
	table := &blends()[ink]
	for _, span := range spans {
		run := p.row(span.Y)[span.X0:span.X1]
		step := (span.Alpha*solid + 0x8000) >> 16
		if step >= solid {
			flood(run, byte(ink))
			continue
		}
		for i, under := range run {
			run[i] = table[step][under]
		}
	}
}

// flood sets every pixel, doubling the part that is done with each copy.
func flood(run []byte, colour byte) {
	done := min(len(run), 16)
	for i := range done {
		run[i] = colour
	}
	for done < len(run) {
		done += copy(run[done:], run[:done])
	}
}
