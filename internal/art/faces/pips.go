package faces

import (
	"strconv"
	"unicode/utf8"

	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

// pipLayouts gives the heights of the pips in each side column and in the
// middle one, from -1 at the top to 1 at the bottom.
var pipLayouts = map[cards.Rank]struct{ sides, middle []float64 }{
	2:  {nil, []float64{-1, 1}},
	3:  {nil, []float64{-1, 0, 1}},
	4:  {[]float64{-1, 1}, nil},
	5:  {[]float64{-1, 1}, []float64{0}},
	6:  {[]float64{-1, 0, 1}, nil},
	7:  {[]float64{-1, 0, 1}, []float64{-0.5}},
	8:  {[]float64{-1, 0, 1}, []float64{-0.5, 0.5}},
	9:  {[]float64{-1, -1. / 3, 1. / 3, 1}, []float64{0}},
	10: {[]float64{-1, -1. / 3, 1. / 3, 1}, []float64{-2. / 3, 2. / 3}},
}

func pip(suit cards.Suit, height float64) paint.Shape {
	symbol, _ := utf8.DecodeRuneInString(suit.String())
	return paint.Suit(symbol, height)
}

func inkOf(suit cards.Suit) paint.Ink {
	if suit.Red() {
		return paint.Red
	}
	return paint.Black
}

// rankMark returns the rank centred on the origin. A queen's tail hangs below.
func rankMark(rank cards.Rank, maxWidth, height float64) paint.Shape {
	letters := paint.Serif.Lettering(rank.String())
	if rank == cards.Queen {
		return letters.Fit(maxWidth, 1.14*height).At(paint.Pt(0, 0.07*height))
	}
	return letters.Fit(maxWidth, height)
}

func drawFull(p pen, card cards.Card) {
	rank, suit := card.Rank(), card.Suit()
	cornerPip := 25.0 // small enough not to be counted with the others
	switch {
	case rank >= cards.Jack:
		cornerPip = 32 // a court has no other
		drawCourt(p, card)
	case rank == cards.Ace && suit == cards.Spades:
		drawAceOfSpades(p)
	case rank == cards.Ace:
		p.fill(pip(suit, 76), inkOf(suit))
	default:
		drawPips(p, card)
	}
	for _, end := range p.bothWays() {
		end.fill(rankMark(rank, 33, 36).At(paint.Pt(-57.5, -87)), inkOf(suit))
		end.fill(pip(suit, cornerPip).At(paint.Pt(-57.5, cornerPip/2-62)), inkOf(suit))
	}
}

func drawPips(p pen, card cards.Card) {
	const column, reach = 22, 73
	layout, height := pipLayouts[card.Rank()], 33.0
	switch {
	case layout.sides == nil:
		height = 44
	case card.Rank() > 8:
		height = 30
	}
	place := func(x, y float64) {
		shape := pip(card.Suit(), height)
		if y > 0 {
			shape = shape.Rotate(0.5)
		}
		p.fill(shape.At(paint.Pt(x, y*reach)), inkOf(card.Suit()))
	}
	for _, y := range layout.sides {
		place(-column, y)
		place(column, y)
	}
	for _, y := range layout.middle {
		place(0, y)
	}
}

func drawAceOfSpades(p pen) {
	const rays = 40
	for i := range rays {
		turns, length := float64(i)/rays, 58.0+7*float64(i%2)
		ray := paint.Line(paint.Point{}.Polar(30, turns), paint.Point{}.Polar(length, turns))
		p.line(ray.Scale(0.8, 1.08), 1.6, paint.Gold)
	}
	p.line(pip(cards.Spades, 104), 7, paint.White)
	p.fill(pip(cards.Spades, 104), paint.Black)
	p.line(path("M0 -41 C-11 -25 -38 -7 -38 12 C-38 23 -31 28 -23 28 C-12 28 -4 21 0 13").Mirror(), 1.6, paint.Gold)
	p.line(pair(path("M-6 9 C-12 22 -30 23 -30 11 C-30 3 -19 3 -19 10 Q-20 14 -24 12")), 1.6, paint.Gold)
	p.fill(paint.Star(paint.Pt(0, -8), 4, 18, 4.5), paint.White)
	p.fill(paint.Serif.Lettering("F I T C H").Fit(58, 9).At(paint.Pt(0, 86)), paint.Black)
}

func drawCompact(p pen, card cards.Card) {
	ink := inkOf(card.Suit())
	if card.Rank() >= cards.Jack {
		p.fill(paint.Box(-73, -107, 146, 214, 7), paint.Cream)
	}
	p.fill(rankMark(card.Rank(), 128, 84).At(paint.Pt(0, -54)), ink)
	p.fill(pip(card.Suit(), 94).At(paint.Pt(0, 53)), ink)
}

// drawNumber underlines every number and never turns one, so that a 6 cannot
// be read as a 9.
func drawNumber(p pen, n int, compact bool) {
	digits := paint.Serif.Lettering(strconv.Itoa(n))
	if compact {
		p.fill(digits.Fit(124, 104).At(paint.Pt(0, -12)), paint.Blue)
		p.fill(paint.Box(-44, 58, 88, 12, 6), paint.Red)
		return
	}
	p.fill(paint.Box(-71, -105, 142, 210, 6), paint.Cream)
	p.line(paint.Box(-71, -105, 142, 210, 6), 2, paint.Blue)
	for _, end := range p.bothWays() {
		end.fill(paint.Star(paint.Pt(0, -80), 4, 13, 4), paint.Blue)
		end.line(pair(path("M18 -80 L52 -80")), 2.5, paint.Gold)
	}
	p.fill(digits.Fit(124, 72).At(paint.Pt(0, -6)), paint.Blue)
	p.fill(paint.Box(-36, 41, 72, 7, 3), paint.Red)
}
