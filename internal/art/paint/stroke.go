package paint

import (
	"math"
	"slices"
)

// Stroke returns the area that a pen of the given width covers along the
// shape, with round ends.
func (s Shape) Stroke(width float64) Shape {
	var area Shape
	for _, contour := range s {
		points := slices.CompactFunc(slices.Clone(contour), touching)
		last := len(points) - 1
		if last < 1 {
			continue
		}
		back := slices.Clone(points)
		slices.Reverse(back)
		if last > 2 && touching(points[0], points[last]) {
			area = append(area, offset(points, width/2, true), offset(back, width/2, true))
			continue
		}
		area = append(area, slices.Concat(
			offset(points, width/2, false), roundEnd(points, width/2),
			offset(back, width/2, false), roundEnd(back, width/2)))
	}
	return area
}

// Arrow returns the area of a stroke along the first contour that ends in an
// arrowhead.
func (s Shape) Arrow(width float64) Shape {
	points, head := s[0], 3*width+4
	tip, end := points[len(points)-1], len(points)-1
	for end > 0 && math.Hypot(tip.X-points[end].X, tip.Y-points[end].Y) < head {
		end--
	}
	neck := tip.Toward(points[end], head)
	n := normal(neck, tip)
	barbs := Polygon(neck.Add(n.X*head/2, n.Y*head/2), tip, neck.Add(-n.X*head/2, -n.Y*head/2))
	return append(Line(slices.Concat(points[:end+1], []Point{neck})...).Stroke(width), barbs...)
}

func touching(p, q Point) bool { return math.Abs(p.X-q.X)+math.Abs(p.Y-q.Y) < 0.01 }

// normal returns the unit vector to the left of someone walking from p to q.
func normal(p, q Point) Point { return Point{}.Toward(Pt(q.Y-p.Y, p.X-q.X), 1) }

// offset returns the line that keeps a distance to the left of points.
func offset(points []Point, distance float64, closed bool) []Point {
	last := len(points) - 1
	beside := make([]Point, len(points))
	for i, p := range points {
		in, out := max(i, 1), min(i+1, last)
		if closed && (i == 0 || i == last) {
			in, out = last, 1
		}
		a, b := normal(points[in-1], points[in]), normal(points[out-1], points[out])
		// A mitre, kept short at sharp corners.
		reach := distance / max(1+a.X*b.X+a.Y*b.Y, 0.4)
		beside[i] = p.Add((a.X+b.X)*reach, (a.Y+b.Y)*reach)
	}
	return beside
}

// roundEnd returns the half circle around the last of points.
func roundEnd(points []Point, radius float64) []Point {
	end := points[len(points)-1]
	left := normal(points[len(points)-2], end)
	from := math.Atan2(left.X, -left.Y) / (2 * math.Pi)
	return Arc(end, radius, from, from+0.5)[0]
}
