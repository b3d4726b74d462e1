package paint

import (
	"image"
	"image/draw"
	"math"
	"slices"
	"sync"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

// Brush draws shapes and text on an image. It clips at the image's edges.
type Brush struct {
	size image.Point
	// lay puts ink on spans that lie inside the image.
	lay func(spans []raster.Span, ink Ink)
}

var rasterizers = sync.Pool{New: func() any { return &raster.Rasterizer{UseNonZeroWinding: true} }}

// rasterize passes the runs of pixels that shape covers to emit.
func rasterize(shape Shape, size image.Point, emit func([]raster.Span)) {
	r := rasterizers.Get().(*raster.Rasterizer)
	defer rasterizers.Put(r)
	r.SetBounds(size.X, size.Y)
	fix := func(p Point) fixed.Point26_6 {
		return fixed.Point26_6{X: fixed.Int26_6(math.Round(p.X * 64)), Y: fixed.Int26_6(math.Round(p.Y * 64))}
	}
	for _, contour := range shape {
		r.Start(fix(contour[0]))
		for _, p := range contour[1:] {
			r.Add1(fix(p))
		}
		r.Add1(fix(contour[0]))
	}
	r.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) { emit(spans) }))
}

// Fill covers the shape with ink.
func (b Brush) Fill(shape Shape, ink Ink) {
	rasterize(shape, b.size, func(spans []raster.Span) { b.lay(spans, ink) })
}

// Stroke draws the shape's lines.
func (b Brush) Stroke(shape Shape, width float64, ink Ink) { b.Fill(shape.Stroke(width), ink) }

// FullColour returns a felt image that is not held to the palette, and a brush
// for it.
func FullColour(width, height int) (*image.RGBA, Brush) {
	img := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(img, img.Rect, image.NewUniform(inks[Felt]), image.Point{}, draw.Src)
	painter := raster.NewRGBAPainter(img)
	return img, Brush{img.Rect.Max, func(spans []raster.Span, ink Ink) {
		painter.SetColor(inks[ink])
		painter.Paint(spans, true)
	}}
}

// Canvas is a paletted image with a brush. Only reading it is safe for
// concurrent use.
type Canvas struct {
	Brush
	// scanlines is laid out as PNG wants it: each row of pixels follows a
	// zero, which means "not filtered". Encoding then needs no copy.
	scanlines []byte
}

var spareCanvases = sync.Pool{New: func() any { return new(Canvas) }}

// NewCanvas returns an expanse of felt to keep.
func NewCanvas(width, height int) *Canvas { return new(Canvas).reset(width, height) }

// BorrowCanvas returns an expanse of felt to [Canvas.Release] after use.
func BorrowCanvas(width, height int) *Canvas {
	return spareCanvases.Get().(*Canvas).reset(width, height)
}

// Release gives up the canvas, for its memory to be used again.
func (c *Canvas) Release() { spareCanvases.Put(c) }

func (c *Canvas) reset(width, height int) *Canvas {
	length := (width + 1) * height
	c.Brush = Brush{image.Pt(width, height), c.blend}
	c.scanlines = slices.Grow(c.scanlines[:0], length)[:length]
	clear(c.scanlines)
	return c
}

// Size returns the width and height.
func (c *Canvas) Size() image.Point { return c.size }

func (c *Canvas) row(y int) []byte {
	start := y*(c.size.X+1) + 1
	return c.scanlines[start : start+c.size.X]
}

func (c *Canvas) blend(spans []raster.Span, ink Ink) {
	table := &blends()[ink]
	for _, span := range spans {
		pixels := c.row(span.Y)[span.X0:span.X1]
		step := (span.Alpha*solid + 0x8000) >> 16
		if step >= solid {
			flood(pixels, byte(ink))
			continue
		}
		for i, under := range pixels {
			pixels[i] = table[step][under]
		}
	}
}

// flood sets every pixel, doubling the part that is done with each copy.
func flood(pixels []byte, colour byte) {
	done := min(len(pixels), 16)
	for i := range done {
		pixels[i] = colour
	}
	for done < len(pixels) {
		done += copy(pixels[done:], pixels[:done])
	}
}

// Stamp copies all of src, with its top left corner at the given pixel.
func (c *Canvas) Stamp(src *Canvas, at image.Point) {
	c.transfer(src, at, func(to, from []byte) { copy(to, from) })
}

// Overlay is a slower [Canvas.Stamp] that leaves out the bare felt of src, for
// cards that lie on other cards.
func (c *Canvas) Overlay(src *Canvas, at image.Point) {
	c.transfer(src, at, func(to, from []byte) {
		for i, colour := range from {
			if colour != byte(Felt) {
				to[i] = colour
			}
		}
	})
}

func (c *Canvas) transfer(src *Canvas, at image.Point, copyRow func(to, from []byte)) {
	area := image.Rectangle{Max: src.size}.Add(at).Intersect(image.Rectangle{Max: c.size})
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copyRow(c.row(y)[area.Min.X:area.Max.X], src.row(y - at.Y)[area.Min.X-at.X:area.Max.X-at.X])
	}
}

// Image returns a view that shares the canvas's pixels.
func (c *Canvas) Image() *image.Paletted {
	return &image.Paletted{Pix: c.scanlines[1:], Stride: c.size.X + 1, Rect: image.Rectangle{Max: c.size}, Palette: palette}
}
