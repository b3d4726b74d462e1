package faces

import (
	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

// livery is the colouring of one suit's court.
type livery struct{ robe, trim, hair paint.Ink }

var liveries = [...]livery{
	cards.Clubs:    {paint.Felt, paint.Red, paint.Black},
	cards.Diamonds: {paint.Red, paint.Felt, paint.Gold},
	cards.Hearts:   {paint.Red, paint.Blue, paint.Gold},
	cards.Spades:   {paint.Blue, paint.Red, paint.Black},
}

// drawCourt draws one figure down to the belt, and again upside down.
func drawCourt(p pen, card cards.Card) {
	colours := liveries[card.Suit()]
	frame := path("M-35 -106 L72 -106 L72 25 L35 25 L35 106 L-72 106 L-72 -25 L-35 -25 Z")
	p.fill(frame, paint.Cream)
	p.line(frame, 1.6, paint.Gold)
	for _, end := range p.bothWays() {
		drawRobe(end, colours)
		switch card.Rank() {
		case cards.King:
			drawKing(end, colours)
		case cards.Queen:
			drawQueen(end, colours)
		default:
			drawJack(end, colours)
		}
	}
	p.outlined(paint.Box(-58, -4, 116, 8, 2), paint.Gold)
	for x := 18.0; x < 58; x += 8.5 {
		p.fill(pair(dot(x, 0, 1.6)), colours.trim)
	}
	p.outlined(dot(0, 0, 10), paint.Gold)
	p.fill(paint.Star(paint.Point{}, 4, 8.5, 3), colours.trim)
}

func drawRobe(p pen, colours livery) {
	p.outlined(path("M-10 -44 C-24 -38 -36 -34 -42 -24 Q-52 -16 -56 0").Mirror(), colours.robe)
	p.outlined(path("M-20 -38 L-13 0").Mirror(), colours.trim)
	p.outlined(pair(path("M-20 -39 L-28 -35 L-21 0 L-13 0 Z")), paint.Gold)
	p.line(pair(path("M-35 -25 Q-33 -14 -30 -6 M-42 -18 Q-40 -12 -38 -6")), 1.6, paint.Gold)
}

func drawFace(p pen) {
	p.outlined(path("M-6 -52 L-7 -38 Q-4 -34 0 -34").Mirror(), paint.White)
	p.outlined(path("M-14 -82 L-15 -66 C-15 -54 -8 -45 0 -45").Mirror(), paint.White)
	p.line(pair(path("M-11.5 -71.5 Q-7.5 -74.5 -3.5 -72")), 1.2, paint.Black)
	p.line(pair(path("M-11 -67 Q-7 -70 -3.5 -67")), 1, paint.Black)
	p.fill(pair(dot(-7, -66.8, 1.9)), paint.Black)
	p.line(path("M0.5 -67 L2.5 -59.5 Q0 -58 -2 -59.5"), 1, paint.Black)
}

func drawHand(p pen, x, y float64) {
	p.outlined(paint.Box(x-6, y-5, 12, 11, 4), paint.White)
	p.line(path("M-5 -1.3 L1 -1.3 M-5 2.3 L1 2.3").At(paint.Pt(x, y)), 0.8, paint.Black)
}

// drawKing gives him a beard, ermine, a tall crown and a sword.
func drawKing(p pen, colours livery) {
	p.outlined(path("M-16 -82 C-24 -72 -20 -62 -25 -54 C-28 -46 -20 -42 -12 -46").Mirror(), colours.hair)
	p.outlined(path("M-12 -46 C-24 -44 -34 -38 -37 -31 C-26 -20 -12 -17 0 -17").Mirror(), paint.White)
	for _, spot := range []paint.Point{{X: 28, Y: -32}, {X: 19, Y: -26}, {X: 19, Y: -37}, {X: 9, Y: -22}} {
		p.fill(pair(pip(cards.Diamonds, 6).At(spot)), paint.Black)
	}
	drawFace(p)
	p.outlined(path("M0 -56 C-7 -58 -12 -56 -15 -64 C-18 -46 -9 -34 0 -27").Mirror(), colours.hair)
	p.fill(path("M0 -51.5 L-5 -51.5 Q-3 -47.5 0 -47.5").Mirror(), paint.Red)
	p.line(pair(path("M0 -55 C-4 -52 -9 -50 -12 -53 M-6 -45 Q-5 -39 -2 -35")), 0.9, strandInk(colours.hair))
	p.outlined(path("M0 -99 C-10 -99 -16 -94 -16 -84").Mirror(), colours.trim)
	p.outlined(path("M0 -101 L-6 -88 L-12 -98 L-15 -88 L-24 -98 L-18 -78").Mirror(), paint.Gold)
	p.outlined(paint.Box(-19, -84, 38, 7, 2), paint.Gold)
	p.fill(append(pair(dot(11, -80.5, 2)), dot(0, -80.5, 2.3)...), paint.Red)

	at := paint.Pt(52, 0)
	p.outlined(path("M0 -101 L-5 -91 L-4.5 -36").Mirror().At(at), paint.White)
	p.line(path("M0 -90 L0 -38").At(at), 1.2, paint.Blue)
	p.outlined(path("M0 -37 L-10 -37 L-14 -41 L-14 -32 L-3 -30 L-3 -12 L0 -8").Mirror().At(at), paint.Gold)
	drawHand(p, 52, -22)
}

// drawQueen gives her long hair, pearls, a tiara and a rose.
func drawQueen(p pen, colours livery) {
	p.outlined(path("M0 -88 C-20 -88 -23 -74 -22 -62 C-21 -52 -31 -46 -29 -36 C-27 -27 -16 -27 -10 -34").Mirror(), colours.hair)
	p.line(pair(path("M-18 -62 C-17 -50 -26 -44 -23 -34 M-14 -50 Q-20 -42 -17 -34")), 0.9, strandInk(colours.hair))
	p.outlined(path("M-6 -42 L-14 -36 C-13 -26 -6 -21 0 -19").Mirror(), paint.White)
	drawFace(p)
	p.fill(paint.Box(-6, -40, 12, 9, 0), paint.White)
	for i := -3; i <= 3; i++ {
		p.fill(paint.Circle(paint.Pt(0, -41).Polar(10, 0.5+float64(i)*0.06), 1.7), colours.trim)
	}
	p.fill(path("M0 -54.5 Q-2 -56.5 -5 -53.5 Q-3 -50 0 -50").Mirror(), paint.Red)
	p.outlined(pair(path("M0 -84 C-2 -77 -10 -75 -15 -68 C-19 -76 -16 -85 0 -84 Z")), colours.hair)
	p.outlined(path("M0 -99 Q-3 -89 -9 -95 Q-11 -87 -19 -91 L-15 -80 Q-8 -84 0 -84").Mirror(), paint.Gold)
	for _, pearl := range []paint.Point{{Y: -100}, {X: 9.5, Y: -97}, {X: 19.5, Y: -93}} {
		p.outlined(pair(paint.Circle(pearl, 2.5)), paint.White)
	}
	p.fill(pip(cards.Diamonds, 7).At(paint.Pt(0, -89)), paint.Red)

	p.line(path("M48 -14 C47 -36 54 -50 52 -72"), 2.2, paint.Felt)
	p.outlined(path("M51 -42 Q52 -56 66 -56 Q64 -43 51 -42 Z M51 -49 Q39 -48 37 -60 Q50 -60 51 -49 Z"), paint.Felt)
	bloom := paint.Pt(52, -78)
	for petal := range 5 {
		p.outlined(paint.Circle(bloom.Polar(8, float64(petal)/5), 6.5), paint.Red)
	}
	p.outlined(paint.Circle(bloom, 4.5), paint.Gold)
	drawHand(p, 48, -22)
}

// drawJack gives him a ruff, a feathered cap and a halberd.
func drawJack(p pen, colours livery) {
	p.outlined(path("M-15 -82 C-22 -74 -20 -64 -22 -58 C-24 -50 -16 -48 -10 -52").Mirror(), colours.hair)
	for y := -27.0; y < -10; y += 6 {
		p.fill(dot(0, y, 1.9), paint.Gold)
	}
	for i := 3; i >= 0; i-- {
		p.outlined(pair(paint.Circle(paint.Pt(0, -64).Polar(27, 0.5+float64(i)*0.036), 5.2)), paint.White)
	}
	drawFace(p)
	p.line(path("M-4.5 -54 Q0 -51 5 -54.5"), 1.6, paint.Red)
	p.outlined(path("M-17 -79 C-34 -84 -28 -98 -6 -98 C12 -98 26 -90 17 -79 Z"), colours.robe)
	p.outlined(path("M8 -83 C8 -99 22 -105 38 -101 C32 -98 34 -95 28 -93 C28 -88 18 -84 8 -83 Z"), paint.White)
	p.line(path("M9 -84 Q17 -96 30 -99"), 0.9, paint.Black)
	p.outlined(path("M-18 -83 Q0 -86 18 -83 L17 -76.5 Q0 -79.5 -17 -76.5 Z"), paint.Gold)
	p.outlined(dot(9, -82, 3.4), colours.trim)

	p.outlined(paint.Box(48, -86, 4, 80, 1), paint.Gold)
	p.outlined(path("M50 -103 L46 -91 L50 -84 L54 -91 Z"), paint.White)
	p.outlined(path("M52 -77 Q60 -77 63 -85 C70 -77 70 -65 63 -57 Q60 -66 52 -66 Z M48 -76 L38 -70 L48 -67 Z"), paint.Blue)
	drawHand(p, 50, -22)
}

// strandInk returns an ink that shows on hair.
func strandInk(hair paint.Ink) paint.Ink {
	if hair == paint.Black {
		return paint.Cream
	}
	return paint.Black
}
