package paint

// suits holds the suit symbols, 100 units tall around their centres. The club's
// leaves are cut deep, so that it cannot pass for a spade when small.
var suits = map[rune]Shape{
	'♣': MustPath("M0 -51 C-13 -51 -22 -42 -22 -30 C-22 -19 -13 -12 -5 0 C-13 -5 -19 -11 -29 -11" +
		"C-42 -11 -50 -1 -50 11 C-50 24 -41 33 -29 33 C-17 33 -10 25 -3 13 C-3 32 -7 44 -16 50").Mirror(),
	'♦': MustPath("M0 -53 Q-18 -24 -41 0 Q-18 24 0 53").Mirror(),
	'♥': MustPath("M0 50 C-10 30 -47 4 -47 -22 C-47 -39 -36 -48 -24 -48 C-12 -48 -3 -41 0 -27").Mirror(),
	'♠': MustPath("M0 -53 C-10 -33 -43 -12 -43 12 C-43 26 -34 33 -23 33 C-14 33 -7 29 -3 22 C-4 36 -9 45 -17 50").Mirror(),
}

// Suit returns one of ♣ ♦ ♥ ♠ at the given height, centred on the origin.
func Suit(symbol rune, height float64) Shape { return suits[symbol].Scale(height/100, height/100) }
