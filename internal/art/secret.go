package art

import (
	"fmt"
	"image"
	"math"
	"strconv"
	"time"

	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

// A Tile is one move of a run. Its Look has a shape of its own, so that it does not rest on colour.
type Tile struct {
	Letter string
	Look   Look
}

// Look is what a tile says of its move.
type Look int

// The looks.
const (
	Unmarked Look = iota
	Absent
	Misplaced
	Placed
)

var lookWords = map[Look]string{Unmarked: "unmarked", Absent: "no more", Misplaced: "elsewhere", Placed: "right"}

// Chase is the queen on her way through a deck of up to 12 cards.
type Chase struct {
	Cards, To int
	// Path is her positions so far, from the start.
	Path []int
}

// Leap is where one move takes the card at each position.
type Leap struct {
	Tile
	To []int
}

// SecretBoard is a game of Secret shuffles: the deck, Rows rows of Length tiles, and a table of the moves.
type SecretBoard struct {
	Chase
	Rows, Length int
	Tiles        [][]Tile
	Leaps        []Leap
}

const (
	chaseTop    = 50
	chaseHeight = 184
	tilePitch   = 58
)

func (ch Chase) line() lineOfCards {
	pitch := min((width-2*margin)/max(ch.Cards, 1), 96)
	return lineOfCards{slimCard, lineStart(ch.Cards, slimCard, pitch-int(slimCard)), pitch}
}

func (ch Chase) here() int {
	if len(ch.Path) == 0 {
		return -1
	}
	return ch.Path[len(ch.Path)-1]
}

// drawDeck draws the backs and the target's star.
func (ch Chase) drawDeck(c *paint.Canvas) {
	line := ch.line()
	for position := range min(ch.Cards, maxOrderLen) {
		at := line.corner(position, chaseTop)
		c.Stamp(Back().Sprite(slimCard), at)
		markPlace(c.Brush, at, slimCard, position, position == ch.To)
		if position == ch.To {
			centre := below(at, slimCard, -float64(slimCard.Size().Y)/2)
			c.Fill(paint.Circle(centre, 28), paint.Black)
			c.Fill(paint.Star(centre, 5, 25, 11), paint.Gold)
		}
	}
}

// drawHop draws the arrow of one move, from 0.
func (ch Chase) drawHop(c *paint.Canvas, hop int, ink paint.Ink) {
	top := func(position int) paint.Point {
		return point(ch.line().corner(position, chaseTop)).Add(float64(slimCard)/2, -5)
	}
	from, to := top(ch.Path[hop]), top(ch.Path[hop+1])
	if from == to {
		from, to = from.Add(-16, 0), to.Add(16, 0)
	}
	rise := -min(54, 34+math.Abs(to.X-from.X)/20)
	c.Fill(paint.Curve(from, from.Add(0, rise), to.Add(0, rise), to).Arrow(4), ink)
}

func drawQueen(c *paint.Canvas, at image.Point) {
	c.Stamp(Card(cards.New(cards.Queen, cards.Hearts)).Sprite(slimCard), at)
}

func (ch Chase) draw(c *paint.Canvas) {
	ch.drawDeck(c)
	for hop := range len(ch.Path) - 1 {
		ink := paint.Sage
		if hop == len(ch.Path)-2 {
			ink = paint.Gold
		}
		ch.drawHop(c, hop, ink)
	}
	if ch.here() >= 0 {
		drawQueen(c, ch.line().corner(ch.here(), chaseTop))
	}
}

func (ch Chase) describe() string {
	return fmt.Sprintf("A deck of %d cards. The queen is at position %d, and a star marks position %d.", ch.Cards, ch.here(), ch.To)
}

// draw makes a right move a ticked square, a misplaced one a disc, and an absent one dark and struck out.
func (t Tile) draw(b paint.Brush, centre paint.Point, side float64) {
	half := side / 2
	square, style := paint.Box(centre.X-half, centre.Y-half, side, side, side/8), paint.Style{Size: int(side * 0.72), Ink: paint.Black}
	switch t.Look {
	case Placed:
		b.Fill(square, paint.Sage)
		corner := centre.Add(half*0.72, -half*0.66)
		b.Fill(paint.Circle(corner, side*0.2), paint.White)
		b.Stroke(paint.Line(corner.Add(-side*0.11, 0), corner.Add(-side*0.03, side*0.09), corner.Add(side*0.11, -side*0.09)), side/14, paint.Felt)
	case Misplaced:
		b.Fill(paint.Circle(centre, half), paint.Gold)
	case Absent:
		b.Fill(square, paint.Black)
		b.Stroke(paint.Line(centre.Add(-half*0.7, half*0.7), centre.Add(half*0.7, -half*0.7)), 3, paint.Red)
		style.Ink = paint.Cream
	default:
		if b.Fill(square, paint.Shade); t.Letter != "" {
			b.Stroke(square, 2, paint.Cream)
		}
		style.Ink = paint.White
	}
	b.Text(t.Letter, centre, style)
}

// drawLeaps draws a line for each move under a line of positions. The queen's column is lit, and the target is gold.
func (s SecretBoard) drawLeaps(b paint.Brush, left, top float64, style paint.Style) {
	const pitch = 46
	columns := track{s.Cards, left + 50, width - margin}
	if columns.holds(s.here()) {
		height := float64(len(s.Leaps)+1) * pitch
		b.Fill(paint.Box(columns.x(s.here())-columns.pitch()/2, top, columns.pitch(), height, 8), paint.Shade)
	}
	b.Text("at", paint.Pt(left+20, top+pitch/2), noteStyle)
	b.Fill(paint.Box(left, top+pitch-3, width-margin-left, 2, 0), paint.Sage)
	for position := range s.Cards {
		b.Text(strconv.Itoa(position), paint.Pt(columns.x(position), top+pitch/2), style.In(paint.Sage).Within(columns.pitch()-5))
	}
	for i, leap := range s.Leaps {
		y := top + (float64(i)+1.5)*pitch
		leap.draw(b, paint.Pt(left+20, y), 40)
		for position, to := range first(s.Cards, leap.To) {
			b.Text(strconv.Itoa(to), paint.Pt(columns.x(position), y), goldIf(to == s.To, style).Within(columns.pitch()-5))
		}
	}
}

func drawLegend(b paint.Brush, left, y float64) {
	for _, look := range []Look{Placed, Misplaced, Absent} {
		Tile{Look: look}.draw(b, paint.Pt(left+14, y), 28)
		b.Text(lookWords[look], paint.Pt(left+34, y), noteStyle.Aligned(paint.Left))
		left += 46 + noteStyle.Width(lookWords[look])
	}
}

// Picture draws the board. With no rows, the table of moves has all the width.
func (s SecretBoard) Picture() Picture {
	rows := min(max(s.Rows, 0), 8)
	c := paint.NewCanvas(chaseHeight + max(rows*tilePitch, 46*(len(s.Leaps)+1)) + 14)
	s.draw(c)
	alt := s.describe() + " A table shows where each move takes her from each position."
	if rows == 0 {
		s.drawLeaps(c.Brush, margin, chaseHeight, paint.Style{Size: 34, Ink: paint.Cream})
		return finish(c, "secret", alt)
	}
	for row := range rows {
		tiles := make([]Tile, min(max(s.Length, 0), 6))
		if row < len(s.Tiles) {
			copy(tiles, s.Tiles[row])
		}
		for i, tile := range tiles {
			tile.draw(c.Brush, paint.Pt(float64(margin+i*tilePitch+26), float64(chaseHeight+row*tilePitch+26)), 52)
		}
	}
	for i, row := range s.Tiles {
		if len(row) == s.Length && row[0].Look != Unmarked {
			alt += fmt.Sprintf(" Guess %d: %s.", i+1, list(row, func(t Tile) string { return lookWords[t.Look] }))
		}
	}
	left := float64(margin + s.Length*tilePitch + 24)
	s.drawLeaps(c.Brush, left, chaseHeight, labelStyle)
	drawLegend(c.Brush, left, float64(c.Height()-36))
	return finish(c, "secret", alt)
}

// Film is a GIF in which the queen hops along her path, and each move's letter turns up as she makes it.
func (ch Chase) Film(letters []string) Animation {
	const side, pitch, frames = 84, 104, 6
	letters = first(max(len(ch.Path)-1, 0), letters)
	c := paint.NewCanvas(chaseHeight + side + 40)
	defer c.Release()
	drawTile := func(i int, tile Tile) {
		centre := paint.Pt(middle+(float64(i)-float64(len(letters)-1)/2)*pitch, chaseHeight+12+side/2)
		c.Clear(image.Rect(int(centre.X)-pitch/2, chaseHeight, int(centre.X)+pitch/2, c.Height()))
		tile.draw(c.Brush, centre, side)
	}
	ch.drawDeck(c)
	for i := range letters {
		drawTile(i, Tile{})
	}
	var film paint.Film
	fade := func() {}
	for hop, letter := range letters {
		from, to := ch.line().corner(ch.Path[hop], chaseTop), ch.line().corner(ch.Path[hop+1], chaseTop)
		for frame, hold := 0, 600*time.Millisecond; frame < frames; frame, hold = frame+1, 70*time.Millisecond {
			if frame == 1 {
				drawTile(hop, Tile{letter, Placed})
			}
			at := image.Pt(from.X+(to.X-from.X)*frame/frames, chaseTop-int(44*math.Sin(math.Pi*float64(frame)/frames)))
			lift := c.Save(cardArea(at, slimCard))
			drawQueen(c, at)
			film.Shoot(c, hold)
			lift()
		}
		// Only the latest arrow is gold.
		fade()
		erase := c.Save(image.Rect(0, 0, width, chaseTop+ringRoom))
		ch.drawHop(c, hop, paint.Gold)
		fade = func() {
			erase()
			ch.drawHop(c, hop, paint.Sage)
		}
	}
	drawQueen(c, ch.line().corner(max(ch.here(), 0), chaseTop))
	film.Shoot(c, time.Second)
	return animation(&film, "run", "The queen hops along the deck to the star, and the secret's moves turn up one by one.")
}
