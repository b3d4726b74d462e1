package paint

import (
	"image"
	"image/draw"
	"math"
	"math/bits"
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

// rasterizers holds, at n, spare ones for shapes up to 2ⁿ pixels tall. A rasterizer visits each of its
// rows for every shape, and forgets its buffers when it is given other bounds.
var rasterizers [bits.UintSize]sync.Pool

func rasterizerFor(height int) (r *raster.Rasterizer, spares *sync.Pool) {
	const widest = 1 << 14
	class := bits.Len(uint(height))
	r, ok := rasterizers[class].Get().(*raster.Rasterizer)
	if !ok {
		r = raster.NewRasterizer(widest, 1<<class)
		r.UseNonZeroWinding = true
	}
	r.Clear()
	return r, &rasterizers[class]
}

// rasterize passes the runs of pixels that shape covers, within size, to emit.
func rasterize(shape Shape, size image.Point, emit func([]raster.Span)) {
	low, high := shape.Bounds()
	if !(low.Y < float64(size.Y) && high.Y > 0) {
		return
	}
	top := int(max(low.Y, 0))
	r, spares := rasterizerFor(int(min(high.Y, float64(size.Y))) + 1 - top)
	defer spares.Put(r)
	r.Dy = top
	fix := func(p Point) fixed.Point26_6 {
		return fixed.Point26_6{X: fixed.Int26_6(math.Round(p.X * 64)), Y: fixed.Int26_6(math.Round(p.Y*64)) - fixed.I(top)}
	}
	for _, contour := range shape {
		r.Start(fix(contour[0]))
		for _, p := range contour[1:] {
			r.Add1(fix(p))
		}
		r.Add1(fix(contour[0]))
	}
	r.Rasterize(raster.PainterFunc(func(spans []raster.Span, _ bool) {
		visible := spans[:0]
		for _, s := range spans {
			if s.X1 = min(s.X1, size.X); s.Y < size.Y && s.X0 < s.X1 {
				visible = append(visible, s)
			}
		}
		emit(visible)
	}))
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
