package paint

import (
	"image"
	"image/draw"
	"math"
	"sync"

	"github.com/golang/freetype/raster"
	"golang.org/x/image/math/fixed"
)

// Brush draws shapes and text on an image. It clips at the image's edges.
type Brush struct {
	limit image.Point
	// lay puts ink on spans that lie inside the image.
	lay func(spans []raster.Span, ink Ink)
}

// rasterizer remembers its bounds, since setting them allocates.
type rasterizer struct {
	raster.Rasterizer
	size image.Point
}

var rasterizers = sync.Pool{New: func() any { return new(rasterizer) }}

// rasterize passes the runs of pixels that shape covers to emit.
func rasterize(shape Shape, size image.Point, emit func([]raster.Span)) {
	r := rasterizers.Get().(*rasterizer)
	defer rasterizers.Put(r)
	if r.size != size {
		r.size, r.UseNonZeroWinding = size, true
		r.SetBounds(size.X, size.Y)
	}
	r.Clear()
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
	rasterize(shape, b.limit, func(spans []raster.Span) { b.lay(spans, ink) })
}

// Stroke draws the shape's lines.
func (b Brush) Stroke(shape Shape, width float64, ink Ink) { b.Fill(shape.Stroke(width), ink) }

// FullColour returns a felt image that is not held to the palette, and a brush
// for it.
func FullColour(height int) (*image.RGBA, Brush) {
	img := image.NewRGBA(image.Rect(0, 0, Width, height))
	draw.Draw(img, img.Rect, image.NewUniform(inks[Felt]), image.Point{}, draw.Src)
	painter := raster.NewRGBAPainter(img)
	return img, Brush{img.Rect.Max, func(spans []raster.Span, ink Ink) {
		painter.SetColor(inks[ink])
		painter.Paint(spans, true)
	}}
}
