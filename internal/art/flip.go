package art

import (
	"fmt"
	"image"
	"slices"
	"sync"
	"time"

	"github.com/fitchbot/fitch/internal/art/faces"
	"github.com/fitchbot/fitch/internal/art/paint"
)

// Animation is a GIF that plays once and ends on a reveal. Its name, alt text and first frame give nothing away.
type Animation struct {
	Picture
	// Lasts is how long it plays, with a moment to take the ending in.
	Lasts time.Duration
}

const (
	suspense   = 1200 * time.Millisecond
	betweenTwo = 300 * time.Millisecond
	flipFrame  = 60 * time.Millisecond
	afterglow  = 1200 * time.Millisecond
	// ringRoom is how far a highlight reaches beyond its card.
	ringRoom = 8
)

func animation(film *paint.Film, name, alt string) Animation {
	return Animation{Picture{Name: name + ".gif", Alt: clipAlt(alt), Data: film.GIF()}, film.Lasts}
}

// Grand shows one card very large, ringed in gold. It is the still that follows [Flip].
func Grand(face Face) Picture {
	c, at := grandTable(), grandCorner
	c.Stamp(face.NewSprite(grandCard), at)
	highlight(c.Brush, at, grandCard)
	return finish(c, "card", fmt.Sprintf("One card on green felt: %s.", face))
}

// Flip turns over one very large card, and ends as [Grand] does.
func Flip(face Face) Animation {
	var film paint.Film
	film.Splice(flipOpening())
	turnGrand(&film, face, grandCorner)
	return animation(&film, "flip", "A face-down card turns over.")
}

var flipOpening = sync.OnceValue(func() (film paint.Film) {
	c := grandTable()
	defer c.Release()
	c.Stamp(Back().Sprite(grandCard), grandCorner)
	film.Take(c, c.Image().Rect, suspense)
	return film
})

var grandCorner = image.Pt(middle-int(grandCard)/2, rowTop)

func grandTable() *paint.Canvas { return paint.NewCanvas(grandCard.Size().Y + 2*rowTop) }

// FlipLast turns over the last n cards of a row, one by one, and ends as [Row] does.
// Captions and rings appear only then, since they may tell of a card.
func FlipLast(n int, slots ...Slot) Animation {
	row := layOut(slots)
	from := len(row.slots) - min(max(n, 0), len(row.slots))
	before := row
	before.slots = slices.Repeat([]Slot{{Face: Back()}}, len(row.slots))
	for i, slot := range row.slots[:from] {
		before.slots[i].Face = slot.Face
	}
	var rising []paint.Film
	for i := from; i < len(row.slots); i++ {
		rising = append(rising, halfTurn(Back(), row.corner(i), row.card))
	}
	c := paint.NewCanvas(row.height())
	defer c.Release()
	var film paint.Film
	before.stamp(c)
	film.Take(c, c.Image().Rect, suspense)
	ending := image.Rect(0, 0, 1, 1)
	for i := from; i < len(row.slots); i++ {
		at, face := row.corner(i), row.slots[i].Face.Sprite(row.card)
		film.Splice(rising[i-from])
		if len(rising) == 1 {
			turnUp(&film, c, at, row.card, face)
		} else { // a brisker fall, as there are several
			c.Squeeze(face, at, breadths[2])
			film.Take(c, narrowed(cardArea(at, row.card), breadths[2]), flipFrame)
			c.Stamp(face, at)
		}
		if ending = cardArea(at, row.card); i < len(row.slots)-1 {
			film.Take(c, ending, betweenTwo)
		}
	}
	row.annotate(c.Brush)
	for i, slot := range row.slots {
		if slot.Lit {
			ending = ending.Union(cardArea(row.corner(i), row.card).Inset(-ringRoom))
		}
		if slot.Caption != "" {
			ending = c.Image().Rect
		}
	}
	film.Take(c, ending, afterglow)
	return animation(&film, "flip", before.describe()+" What lies face down turns over.")
}

func cardArea(at image.Point, card faces.Width) image.Rectangle {
	return image.Rectangle{Max: card.Size()}.Add(at)
}

// breadths are the fractions of its width that a turning card shows, from flat to nearly edge on.
var breadths = [...]float64{1, 0.8, 0.5, 0.15}

// turnGrand films a very large card turning over, and being ringed.
func turnGrand(film *paint.Film, face Face, at image.Point) {
	film.Splice(halfTurn(Back(), at, grandCard))
	film.Splice(halfTurn(face, at, grandCard))
}

// halfTurn is a back rising, or a face falling and being ringed. It may draw, so ask for it while holding no canvas.
func halfTurn(side Face, at image.Point, card faces.Width) paint.Film {
	film := turns.Get(turnKey{side, card})
	return film.Moved(at.Sub(turnCorner))
}

type turnKey struct {
	side Face
	card faces.Width
}

// turnCorner is where a turn is filmed, wherever it will be shown.
var turnCorner = image.Pt(ringRoom, ringRoom)

// The budget holds the whole deck.
var turns = paint.Cache[turnKey, paint.Film]{Budget: 1200 << 10, Make: func(key turnKey) (film paint.Film, bytes int) {
	area := cardArea(turnCorner, key.card).Inset(-ringRoom)
	c := paint.NewCanvas(area.Max.Y)
	defer c.Release()
	if key.side == Back() {
		turnAway(&film, c, turnCorner, key.card)
	} else {
		turnUp(&film, c, turnCorner, key.card, key.side.NewSprite(key.card))
		highlight(c.Brush, turnCorner, key.card)
		film.Take(c, area, afterglow)
	}
	return film, film.Bytes()
}}

// turnAway films a face-down card rising to its edge.
func turnAway(film *paint.Film, c *paint.Canvas, at image.Point, card faces.Width) {
	for i := 1; i < len(breadths); i++ {
		c.Squeeze(Back().Sprite(card), at, breadths[i])
		film.Take(c, narrowed(cardArea(at, card), breadths[i-1]), flipFrame)
	}
}

// turnUp films it falling face up. It leaves the card flat on the canvas, for the caller's next frame.
func turnUp(film *paint.Film, c *paint.Canvas, at image.Point, card faces.Width, face *paint.Sprite) {
	for _, breadth := range slices.Backward(breadths[1:]) {
		c.Squeeze(face, at, breadth)
		film.Take(c, narrowed(cardArea(at, card), breadth), flipFrame)
	}
	c.Stamp(face, at)
}

// narrowed is the part of a card's area that [paint.Canvas.Squeeze] covers.
func narrowed(area image.Rectangle, breadth float64) image.Rectangle {
	narrow := int(float64(area.Dx()) * breadth)
	area.Min.X += (area.Dx() - narrow) / 2
	area.Max.X = area.Min.X + narrow
	return area
}
