package art

import (
	"image"
	"strconv"

	"github.com/fitchbot/fitch/internal/art/faces"
	"github.com/fitchbot/fitch/internal/art/paint"
)

// Every picture has the same width. A phone shows it at about two fifths, so
// nothing that must be read is set smaller than noteStyle.
const (
	width  = paint.Width
	middle = width / 2
	margin = 24
)

// The sizes of cards. Each size takes room in the cache, so there are few.
const (
	grandCard  faces.Width = 230
	largeCard  faces.Width = 160
	mediumCard faces.Width = 130
	smallCard  faces.Width = 82
	slimCard   faces.Width = 62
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

// titled returns a canvas with room for a body under its title, and the top of
// that room. The title may be empty.
func titled(title string, bodyHeight int) (c *paint.Canvas, top int) {
	top = margin
	if title != "" {
		top = 92
	}
	c = paint.NewCanvas(top + bodyHeight)
	c.Text(title, paint.Pt(middle, 46), titleStyle)
	return c, top
}

// rule draws a thin line across the picture.
func rule(b paint.Brush, y int, ink paint.Ink) {
	b.Fill(paint.Box(margin, float64(y), width-2*margin, 2, 0), ink)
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

// markPlace writes a card's place in the deck under it, and rings it if lit.
func markPlace(b paint.Brush, at image.Point, card faces.Width, place int, lit bool) {
	if lit {
		highlight(b, at, card)
	}
	b.Text(strconv.Itoa(place), below(at, card, 23), goldIf(lit, noteStyle))
}
