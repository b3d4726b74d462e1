package art

import (
	"image"

	"github.com/fitchbot/fitch/internal/art/faces"
	"github.com/fitchbot/fitch/internal/art/paint"
)

// Every picture has the same width. A phone shows it at about two fifths, so
// nothing that must be read is set smaller than noteStyle.
const (
	width  = 900
	middle = width / 2
	margin = 24
)

// The sizes of cards. Each size takes room in the cache, so there are few.
const (
	largeCard  faces.Width = 160
	mediumCard faces.Width = 130
	smallCard  faces.Width = 82
	tinyCard   faces.Width = 48
)

var (
	titleStyle = paint.Style{Font: paint.Serif, Size: 40, Ink: paint.Gold, MaxWidth: width - 2*margin}
	labelStyle = paint.Style{Size: 30, Ink: paint.Cream}
	noteStyle  = paint.Style{Size: 26, Ink: paint.Sage}
)

func point(p image.Point) paint.Point { return paint.Pt(float64(p.X), float64(p.Y)) }

// below returns the point at a distance under the middle of a card's foot.
func below(at image.Point, card faces.Width, distance float64) paint.Point {
	return point(at).Add(float64(card)/2, float64(card.Size().Y)+distance)
}

// lineStart returns the left edge of a centred line of n cards.
func lineStart(n int, card faces.Width, gap int) int {
	return (width - n*int(card) - (n-1)*gap) / 2
}

// highlight rings a card in gold.
func highlight(b paint.Brush, at image.Point, card faces.Width) {
	if card < smallCard {
		b.Stroke(card.Outline(at, 2), 5, paint.Gold)
		return
	}
	b.Stroke(card.Outline(at, 4), 6, paint.Gold)
}

// goldIf returns the style, in gold when lit.
func goldIf(lit bool, style paint.Style) paint.Style {
	if lit {
		return style.In(paint.Gold)
	}
	return style
}

// token draws a disc with a word on it.
func token(b paint.Brush, centre paint.Point, radius float64, ink paint.Ink, text string, style paint.Style) {
	b.Fill(paint.Circle(centre, radius), ink)
	b.Text(text, centre, style.Within(1.7*radius))
}
