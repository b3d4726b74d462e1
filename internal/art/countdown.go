package art

import (
	"fmt"
	"image"
	"time"

	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

// The count has the deck on the left, and the awaited card, enlarged, on the right.
const countTop, countPitch, countLine = 92, 67, 130

var countGrand = image.Pt(width-margin-int(grandCard), countTop+10)

func countTable() *paint.Canvas { return paint.NewCanvas(countTop + 3*countLine + 8) }

// countCorner is the top left of the card at a place, from 1.
func countCorner(place int) image.Point {
	return image.Pt(margin+(place-1)%pileSize*countPitch, countTop+(place-1)/pileSize*countLine)
}

// countArea holds that card, its ring and its number.
func countArea(place int) image.Rectangle {
	area := cardArea(countCorner(place), slimCard).Inset(-5)
	area.Max.Y += 30
	return area
}

// CountedDown shows a deck of up to 27 cards face up, and beside it the card at number (from 1), very large.
// It is the still that follows [CountDown]. If the deck has no such number, it is a plain [Spread].
func CountedDown(deck []cards.Card, number int, title string) Picture {
	deck = first(3*pileSize, deck)
	if number < 1 || number > len(deck) {
		return Spread(deck)
	}
	c := countTable()
	c.Text(title, paint.Pt(middle, 46), titleStyle)
	for i, card := range deck {
		c.Stamp(Card(card).Sprite(slimCard), countCorner(i+1))
	}
	for i := range deck {
		markPlace(c.Brush, countCorner(i+1), slimCard, i+1, i+1 == number)
	}
	c.Stamp(Card(deck[number-1]).NewSprite(grandCard), countGrand)
	highlight(c.Brush, countGrand, grandCard)
	return finish(c, "counted", fmt.Sprintf("The deck, face up. Number %d is the %s.", number, nameOf(deck[number-1])))
}

// CountDown counts down a deck of up to 27 cards to number (from 1), and turns that card.
// If the deck has no such number, it turns an empty place.
func CountDown(deck []cards.Card, number int, title string) Animation {
	deck = first(3*pileSize, deck)
	if number < 1 || number > len(deck) {
		return Flip(Face{})
	}
	beat := min(400*time.Millisecond, 4*time.Second/time.Duration(number)).Truncate(10 * time.Millisecond)
	card := Card(deck[number-1])
	var film, turn paint.Film
	film.Splice(countOpenings.Get(countKey{title, len(deck)}))
	turnGrand(&turn, card, countGrand)

	c := countTable()
	defer c.Release()
	for i := range deck {
		c.Stamp(Back().Sprite(slimCard), countCorner(i+1))
	}
	for place := 1; place <= number; place++ {
		area, face, hold := countArea(place), Card(deck[place-1]), beat
		if place == number {
			face, hold = Back(), suspense
		}
		if last := place - 1; last > 0 {
			c.Clear(countArea(last))
			c.Stamp(Card(deck[last-1]).Sprite(slimCard), countCorner(last))
			markPlace(c.Brush, countCorner(last), slimCard, last, false)
			if last%pileSize == 0 { // one frame for both would span two whole lines
				film.Take(c, countArea(last), 20*time.Millisecond) // browsers stretch anything shorter
			} else {
				area = area.Union(countArea(last))
			}
		}
		c.Stamp(face.Sprite(slimCard), countCorner(place))
		markPlace(c.Brush, countCorner(place), slimCard, place, true)
		film.Take(c, area, hold)
	}
	film.Splice(turn)
	c.Stamp(card.Sprite(slimCard), countCorner(number))
	highlight(c.Brush, countCorner(number), slimCard)
	film.Take(c, countArea(number), betweenTwo)
	return animation(&film, "countdown", fmt.Sprintf("Counting down the deck to number %d, where the card turns over.", number))
}

type countKey struct {
	title string
	cards int
}

// countOpenings holds a count's first frame, which shows only backs. The budget has room for a title for each number.
var countOpenings = paint.Cache[countKey, paint.Film]{Budget: 1300 << 10, Make: func(key countKey) (film paint.Film, bytes int) {
	c := countTable()
	defer c.Release()
	c.Text(key.title, paint.Pt(middle, 46), titleStyle)
	for i := range key.cards {
		c.Stamp(Back().Sprite(slimCard), countCorner(i+1))
	}
	c.Stamp(Back().Sprite(grandCard), countGrand)
	film.Take(c, c.Image().Rect, 700*time.Millisecond)
	return film, film.Bytes()
}}
