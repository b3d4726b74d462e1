package faces

import (
	"math"

	"github.com/fitchbot/fitch/internal/art/paint"
)

// drawBack draws a compass star in a night sky. It reads the same both ways up.
func drawBack(p pen) {
	var centre paint.Point
	p.fill(paint.Box(-72, -106, 144, 212, 6), paint.Blue)
	p.line(paint.Box(-66, -100, 132, 200, 3), 2, paint.Gold)
	for row := -5; row <= 5; row++ {
		for column := -3; column <= 3; column++ {
			at := paint.Pt(float64(column)*17, float64(row)*17)
			switch {
			case math.Abs(at.X)/60+math.Abs(at.Y)/80 < 1.1: // the lozenge goes here
			case (row+column)%2 == 0:
				p.fill(paint.Star(at, 4, 7.5, 2.2), paint.Cream)
			default:
				p.fill(paint.Circle(at, 1.6), paint.Gold)
			}
		}
	}
	lozenge := path("M0 -84 Q-20 -34 -60 0 Q-20 34 0 84").Mirror()
	p.fill(lozenge, paint.Red)
	p.line(lozenge, 2.5, paint.Gold)
	p.fill(paint.Circle(centre, 35), paint.Blue)
	p.line(paint.Circle(centre, 35), 2.5, paint.Gold)
	p.fill(paint.Star(centre, 4, 24, 7).Rotate(0.125), paint.Cream)
	p.fill(paint.Star(centre, 4, 32, 8), paint.Gold)
	p.fill(paint.Circle(centre, 3.5), paint.Red)
	for _, end := range p.bothWays() {
		end.fill(paint.Star(paint.Pt(0, -50), 4, 9, 3), paint.Gold)
	}
}
