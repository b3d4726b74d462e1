package faces

import "github.com/fitchbot/fitch/internal/art/paint"

// Faces are designed on a card of this size, with the origin at its centre.
const cardWidth, cardHeight = 160, 228

// pen draws a design on a card of any size.
type pen struct {
	brush  paint.Brush
	centre paint.Point
	scale  float64 // negative when the card is turned round
}

// bothWays returns the pens for the two ends of a double-headed design.
func (p pen) bothWays() [2]pen { return [2]pen{p, {p.brush, p.centre, -p.scale}} }

func (p pen) fill(shape paint.Shape, ink paint.Ink) {
	p.brush.Fill(shape.Scale(p.scale, p.scale).At(p.centre), ink)
}

func (p pen) line(shape paint.Shape, width float64, ink paint.Ink) { p.fill(shape.Stroke(width), ink) }

// outlined fills the shape and draws round it, as an engraver would.
func (p pen) outlined(shape paint.Shape, ink paint.Ink) {
	p.fill(shape, ink)
	p.line(shape, 1.2, paint.Black)
}

func path(svg string) paint.Shape { return paint.MustPath(svg) }

func dot(x, y, radius float64) paint.Shape { return paint.Circle(paint.Pt(x, y), radius) }

// pair returns the shape with its reflection across the card.
func pair(shape paint.Shape) paint.Shape { return append(shape.Scale(-1, 1), shape...) }
