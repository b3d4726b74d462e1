package art

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"github.com/fitchbot/fitch/internal/art/faces"
	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
	"github.com/fitchbot/fitch/tricks/shuffles"
)

// A baize is a line of so many face-down cards, with room above and below it to shuffle them.
type baize int

const (
	mostOnBaize = 12
	baizeTop    = 150
	baizeHeight = 380
	glideFrame  = 60 * time.Millisecond
)

func baizeOf(cards int) baize { return baize(min(max(cards, shuffles.MinCards), mostOnBaize)) }

// Watch shows the queen at a position among up to 12 cards, turns her down and shuffles. It repeats, for whoever
// looked late. Once she is face down, no frame depends on where she is.
func Watch(cards, from int, moves []shuffles.Move) Picture {
	b := baizeOf(cards)
	from = min(max(from, 0), int(b)-1)
	var film paint.Film
	film.Splice(reels.Get(reel{baize: b, queen: from}))
	for _, m := range moves {
		film.Splice(reels.Get(reel{baize: b, move: m}))
	}
	c := b.still("Where is she?")
	defer c.Release()
	film.Take(c, image.Rect(0, 0, width, baizeTop), 4*time.Second)
	alt := fmt.Sprintf("%d cards in a line. The queen of hearts, at position %d, turns face down, and the cards are shuffled %s.",
		b, from, counted(len(moves), "time", "times"))
	return Picture{Name: "watch.gif", Alt: alt, Data: film.Loop()}
}

// Found turns the queen up again, at a position.
func Found(cards, at int) Animation {
	b := baizeOf(cards)
	c, corner := b.still("Where is she?"), b.corner(at)
	defer c.Release()
	var film paint.Film
	film.Take(c, c.Image().Rect, suspense)
	turnAway(&film, c, corner, b.card())
	turnUp(&film, c, corner, b.card(), b.queen())
	highlight(c.Brush, corner, b.card())
	film.Take(c, cardArea(corner, b.card()).Inset(-ringRoom), afterglow)
	return animation(&film, "found", "One of a line of face-down cards turns over.")
}

// A reel is one shuffle or, without a move, the opening in which the queen is shown.
type reel struct {
	baize
	move  shuffles.Move
	queen int
}

// The budget holds every shuffle of every size of deck.
var reels = paint.Cache[reel, paint.Film]{Budget: 3 << 20, Make: func(r reel) (film paint.Film, bytes int) {
	if r.move == 0 {
		film.Splice(r.opening(r.queen))
	} else {
		film.Splice(r.shuffle(r.move))
	}
	return film, film.Bytes()
}}

func (b baize) card() faces.Width { return lineOf(int(b)).card }

func (b baize) corner(position int) image.Point { return lineOf(int(b)).corner(position, baizeTop) }

func (b baize) queen() *paint.Sprite {
	return Card(cards.New(cards.Queen, cards.Hearts)).Sprite(b.card())
}

// plainBacks leave out the pattern, which would shimmer as it moved and make the file several times larger.
var plainBacks = paint.Cache[faces.Width, *paint.Sprite]{Budget: 1 << 20, Make: func(card faces.Width) (*paint.Sprite, int) {
	sprite := paint.NewSprite(card.Size(), func(b paint.Brush) {
		centre, w := point(card.Size().Div(2)), float64(card)
		b.Fill(card.Outline(image.Point{}, 0), paint.White)
		b.Fill(paint.Box(5, 5, w-10, float64(card.Size().Y-10), 0), paint.Blue)
		b.Fill(paint.Star(centre, 4, w/4, w/14), paint.Gold)
	})
	return sprite, sprite.Bytes()
}}

// draw puts each card where it is told, by its position before the shuffle.
func (b baize) draw(c *paint.Canvas, place func(position int) image.Point) {
	for position := range int(b) {
		c.Overlay(plainBacks.Get(b.card()), place(position))
		c.Text(strconv.Itoa(position), paint.Pt(float64(b.corner(position).X)+float64(b.card())/2, baizeHeight-28), labelStyle)
	}
}

func (b baize) still(caption string) *paint.Canvas {
	c := paint.NewCanvas(baizeHeight)
	c.Text(caption, paint.Pt(middle, 76), titleStyle)
	b.draw(c, b.corner)
	return c
}

func (b baize) opening(queen int) (film paint.Film) {
	c, corner := b.still("Watch the queen"), b.corner(queen)
	defer c.Release()
	c.Stamp(b.queen(), corner)
	highlight(c.Brush, corner, b.card())
	film.Take(c, c.Image().Rect, 2500*time.Millisecond)
	area := cardArea(corner, b.card()).Inset(-ringRoom)
	c.Clear(area)
	for _, breadth := range breadths[1:] {
		c.Squeeze(b.queen(), corner, breadth)
		film.Take(c, area, flipFrame)
	}
	turnUp(&film, c, corner, b.card(), plainBacks.Get(b.card()))
	film.Take(c, area, betweenTwo)
	c.Clear(image.Rect(0, 0, width, baizeTop))
	film.Take(c, image.Rect(0, 0, width, baizeTop), betweenTwo)
	return film
}

// shuffle parts the cards into two lanes, slides them to their new positions and closes the line again.
func (b baize) shuffle(m shuffles.Move) (film paint.Film) {
	// Enough frames that no card jumps half way to the one beside it, or it would seem to go backwards.
	const parting, sliding = 3, 16
	c := paint.NewCanvas(baizeHeight)
	defer c.Release()
	frame := func(apart, along float64, hold time.Duration) {
		c.Wipe()
		b.draw(c, func(position int) image.Point {
			from, to := b.corner(position), b.corner(m.Next(int(b), position))
			return from.Add(image.Pt(int(math.Round(float64(to.X-from.X)*along)), int(float64(b.lane(m, position))*apart)))
		})
		film.Shoot(c, hold)
	}
	for i := 1.0; i <= parting; i++ {
		frame(i/parting, 0, glideFrame)
	}
	for i := 1.0; i <= sliding; i++ {
		frame(1, i/sliding, glideFrame)
	}
	for i := parting - 1.0; i > 0; i-- {
		frame(i/parting, 1, glideFrame)
	}
	frame(0, 1, betweenTwo)
	return film
}

// lane is how far down a card goes to pass the others.
func (b baize) lane(m shuffles.Move, position int) int {
	apart := b.card().Size().Y/2 + 4
	switch {
	case m == shuffles.Monge && position%2 == 1:
		// These pass through one another, so each has a height of its own.
		return -apart - position/2*(baizeTop-apart-4)/max(int(b)/2-1, 1)
	case m == shuffles.Cut && position == 0, (m == shuffles.In || m == shuffles.Out) && position < int(b)/2:
		return -apart
	}
	return apart
}
