package paint

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// Point is a place on a canvas, in pixels from its top left corner.
type Point struct{ X, Y float64 }

// Pt returns the point (x, y).
func Pt(x, y float64) Point { return Point{x, y} }

// Add returns the point dx to the right of p and dy below it.
func (p Point) Add(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

// Polar returns the point at radius from p, in a direction given in turns
// clockwise from straight up.
func (p Point) Polar(radius, turns float64) Point {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return p.Add(radius*sin, -radius*cos)
}

// Toward returns the point at distance from p on the way to q.
func (p Point) Toward(q Point, distance float64) Point {
	length := math.Hypot(q.X-p.X, q.Y-p.Y)
	if length == 0 {
		return p
	}
	return p.Add((q.X-p.X)*distance/length, (q.Y-p.Y)*distance/length)
}

// Shape is a set of contours, with curves already cut into short lines.
// A contour that ends where it began is closed. Methods return new shapes.
type Shape [][]Point

// Line joins the points in order.
func Line(points ...Point) Shape { return Shape{points} }

// Polygon joins the points in order and closes the contour.
func Polygon(points ...Point) Shape {
	return Shape{slices.Concat(points, points[:1])}
}

// Arc runs around centre between two directions, given as for [Point.Polar].
func Arc(centre Point, radius, from, to float64) Shape {
	pieces := 2 + int(math.Abs(to-from)*(12+6*math.Sqrt(radius)))
	points := make([]Point, pieces+1)
	for i := range points {
		points[i] = centre.Polar(radius, from+(to-from)*float64(i)/float64(pieces))
	}
	return Shape{points}
}

// Circle returns a closed circle.
func Circle(centre Point, radius float64) Shape {
	ring := Arc(centre, radius, 0, 1)
	ring[0][len(ring[0])-1] = ring[0][0]
	return ring
}

// Box returns a rectangle from its top left corner, with rounded corners.
func Box(x, y, w, h, radius float64) Shape {
	if radius == 0 {
		return Polygon(Pt(x, y), Pt(x+w, y), Pt(x+w, y+h), Pt(x, y+h))
	}
	left, top, right, bottom := x+radius, y+radius, x+w-radius, y+h-radius
	var points []Point
	for i, centre := range []Point{{right, top}, {right, bottom}, {left, bottom}, {left, top}} {
		points = append(points, Arc(centre, radius, float64(i)/4, float64(i+1)/4)[0]...)
	}
	return Polygon(points...)
}

// Star returns a star with one point straight up.
func Star(centre Point, points int, outer, inner float64) Shape {
	corners := make([]Point, 0, 2*points)
	for i := range points {
		turns := float64(i) / float64(points)
		corners = append(corners, centre.Polar(outer, turns), centre.Polar(inner, turns+0.5/float64(points)))
	}
	return Polygon(corners...)
}

// Curve returns the Bézier curve of the given control points.
func Curve(controls ...Point) Shape { return Shape{bezier(24, controls...)} }

// bezier samples a curve by De Casteljau's algorithm.
func bezier(pieces int, controls ...Point) []Point {
	points, work := make([]Point, pieces+1), make([]Point, len(controls))
	for i := range points {
		t := float64(i) / float64(pieces)
		copy(work, controls)
		for n := len(work) - 1; n > 0; n-- {
			for j := range n {
				work[j] = Pt(work[j].X*(1-t)+work[j+1].X*t, work[j].Y*(1-t)+work[j+1].Y*t)
			}
		}
		points[i] = work[0]
	}
	return points
}

// extend continues the last contour with a line (one point) or a curve.
func (s Shape) extend(controls ...Point) {
	contour := &s[len(s)-1]
	if len(controls) > 1 {
		controls = bezier(10, slices.Concat((*contour)[len(*contour)-1:], controls)...)[1:]
	}
	*contour = append(*contour, controls...)
}

// MustPath reads the absolute commands M, L, Q, C and Z of an SVG path. It is
// for drawings in the source, and panics on a malformed one.
func MustPath(path string) Shape {
	var shape Shape
	for path != "" {
		end := len(path)
		if next := strings.IndexAny(path[1:], "MLQCZ"); next >= 0 {
			end = next + 1
		}
		switch points := mustPoints(path[1:end]); path[0] {
		case 'M':
			shape = append(shape, points)
		case 'Z':
			shape.extend(shape[len(shape)-1][0])
		default:
			shape.extend(points...)
		}
		path = path[end:]
	}
	return shape
}

func mustPoints(text string) (points []Point) {
	for pair := range slices.Chunk(strings.Fields(text), 2) {
		x, errX := strconv.ParseFloat(pair[0], 64)
		y, errY := strconv.ParseFloat(pair[1], 64)
		if errX != nil || errY != nil {
			panic("paint: malformed path near " + text)
		}
		points = append(points, Pt(x, y))
	}
	return points
}

func (s Shape) transform(move func(Point) Point) Shape {
	moved := make(Shape, len(s))
	for i, contour := range s {
		moved[i] = make([]Point, len(contour))
		for j, p := range contour {
			moved[i][j] = move(p)
		}
	}
	return moved
}

// At moves the shape's origin to p.
func (s Shape) At(p Point) Shape {
	return s.transform(func(q Point) Point { return q.Add(p.X, p.Y) })
}

// Scale stretches the shape from its origin. A negative factor flips it.
func (s Shape) Scale(x, y float64) Shape {
	return s.transform(func(p Point) Point { return Pt(p.X*x, p.Y*y) })
}

// Rotate turns the shape clockwise about its origin.
func (s Shape) Rotate(turns float64) Shape {
	sin, cos := math.Sincos(2 * math.Pi * turns)
	return s.transform(func(p Point) Point { return Pt(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos) })
}

// Mirror closes each contour with its reflection in the line x = 0.
func (s Shape) Mirror() Shape {
	whole := s.Scale(-1, 1)
	for i, half := range s {
		slices.Reverse(whole[i])
		whole[i] = slices.Concat(half, whole[i], half[:1])
	}
	return whole
}

// Bounds returns the top left and bottom right of the box around the shape.
func (s Shape) Bounds() (low, high Point) {
	low, high = Pt(math.Inf(1), math.Inf(1)), Pt(math.Inf(-1), math.Inf(-1))
	for _, contour := range s {
		for _, p := range contour {
			low, high = Pt(min(low.X, p.X), min(low.Y, p.Y)), Pt(max(high.X, p.X), max(high.Y, p.Y))
		}
	}
	return low, high
}

// Fit centres the shape on its origin at the given height, and narrows it if
// it would be wider than maxWidth.
func (s Shape) Fit(maxWidth, height float64) Shape {
	low, high := s.Bounds()
	scale := height / (high.Y - low.Y)
	return s.At(Pt(-(low.X+high.X)/2, -(low.Y+high.Y)/2)).Scale(min(scale, maxWidth/(high.X-low.X)), scale)
}
