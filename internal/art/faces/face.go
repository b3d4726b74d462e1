// Package faces draws single cards: the 52 of a deck, numbered ones, the back
// and the outline of a missing card.
package faces

import (
	"image"
	"strconv"

	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

type kind uint8

const (
	gap kind = iota
	back
	playing
	numbered
)

// Face is what one card shows. Faces are comparable, and the zero Face is a gap.
type Face struct {
	kind   kind
	card   cards.Card
	number int
}

// Card returns the face of c, or a gap if c is not a card.
func Card(c cards.Card) Face {
	if !c.Valid() {
		return Gap()
	}
	return Face{kind: playing, card: c}
}

// Number returns the face of a numbered card, or a gap if n is not 0 to 999.
func Number(n int) Face {
	if n < 0 || n > 999 {
		return Gap()
	}
	return Face{kind: numbered, number: n}
}

// Back returns a card that lies face down.
func Back() Face { return Face{kind: back} }

// Gap returns the empty outline of a card.
func Gap() Face { return Face{} }

// String says in words what the face shows.
func (f Face) String() string {
	switch f.kind {
	case playing:
		return f.card.Name()
	case numbered:
		return strconv.Itoa(f.number)
	case back:
		return "a face-down card"
	default:
		return "an empty place"
	}
}

// Width is a card's width in pixels. Under 110, a card shows one big rank and
// suit in place of its pips.
type Width int

const narrowestFull Width = 110

// Size returns the width and the height that goes with it.
func (w Width) Size() image.Point { return image.Pt(int(w), int(w)*cardHeight/cardWidth) }

// Outline returns the edge of a card whose top left corner is at, moved
// outwards by margin.
func (w Width) Outline(at image.Point, margin float64) paint.Shape {
	size := w.Size()
	return paint.Box(float64(at.X)-margin, float64(at.Y)-margin,
		float64(size.X)+2*margin, float64(size.Y)+2*margin, 2+float64(w)/18+margin)
}

// Draw draws the face afresh, with its top left corner at the given pixel.
func (f Face) Draw(b paint.Brush, at image.Point, width Width) {
	if f.kind == gap {
		b.Fill(width.Outline(at, 0), paint.Shade)
		b.Stroke(width.Outline(at, -2), 2, paint.Sage)
		return
	}
	b.Fill(width.Outline(at, 0), paint.Shade)
	b.Fill(width.Outline(at, -1), paint.White)
	size := width.Size()
	p := pen{b, paint.Pt(float64(at.X)+float64(size.X)/2, float64(at.Y)+float64(size.Y)/2), float64(width) / cardWidth}
	compact := width < narrowestFull
	switch {
	case f.kind == back:
		drawBack(p)
	case f.kind == numbered:
		drawNumber(p, f.number, compact)
	case compact:
		drawCompact(p, f.card)
	default:
		drawFull(p, f.card)
	}
}

type spriteKey struct {
	face  Face
	width Width
}

// The budget holds the whole deck at three or four sizes. A card that is forgotten takes a millisecond to draw again.
var sprites = paint.Cache[spriteKey, *paint.Sprite]{Budget: 7 << 20, Make: func(key spriteKey) (*paint.Sprite, int) {
	sprite := key.face.NewSprite(key.width)
	return sprite, sprite.Bytes()
}}

// NewSprite draws the face on felt, for a size too rare to be worth keeping.
func (f Face) NewSprite(width Width) *paint.Sprite {
	return paint.NewSprite(width.Size(), func(b paint.Brush) { f.Draw(b, image.Point{}, width) })
}

// Sprite returns the face on felt, drawn once and shared.
func (f Face) Sprite(width Width) *paint.Sprite { return sprites.Get(spriteKey{f, width}) }
