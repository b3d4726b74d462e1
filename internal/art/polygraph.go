package art

import (
	"fmt"
	"image"
	"math"
	"time"

	"github.com/fitchbot/fitch/internal/art/paint"
)

// Polygraph is a lie detector's chart of six answers, beside the card that they point to.
type Polygraph struct {
	Said Answers
	// Lie is the deal at which the needle jumps; negative for none.
	Lie int
	// Card is a gap after too many lies. The needle then jumps throughout, and no card turns.
	Card Face
}

const (
	chartPitch  = 96 // for each answer
	chartStroke = 8
	chartLength = chartPitch * len(Answers{})

	chartLeft, chartTop, chartHeight = margin + 8, 28, 200
)

var chartCard = image.Pt(width-margin-int(grandCard)-4, 28)

func (p Polygraph) baffled() bool { return p.Card == Face{} }

// FaceDown shows the blank chart, and a card that has yet to be turned.
func (p Polygraph) FaceDown() Picture {
	c := p.blank()
	p.drawNib(c, 0)
	return finish(c, "polygraph", "A lie detector with a blank chart, beside one face-down card.")
}

// Film runs the needle over the answers, and then turns the card.
func (p Polygraph) Film() Animation {
	var film, turn paint.Film
	if !p.baffled() {
		turnGrand(&turn, p.Card, chartCard)
	}
	c := p.blank()
	defer c.Release()
	lift := p.drawNib(c, 0)
	film.Shoot(c, 400*time.Millisecond)
	const step = chartPitch / 3
	for run, hold := step, 110*time.Millisecond; run <= chartLength; run += step {
		if run == chartLength {
			hold = 700 * time.Millisecond
		}
		lift()
		p.trace(c, run-step, run)
		lift = p.drawNib(c, run)
		film.Shoot(c, hold)
	}
	if film.Splice(turn); p.baffled() {
		p.end(c)
		film.Shoot(c, afterglow)
	}
	return animation(&film, "reveal", "A lie detector's needle runs over the six answers, beside a face-down card.")
}

// Ending is the last frame of the Film.
func (p Polygraph) Ending() Picture {
	alt := fmt.Sprintf("A lie detector's chart is calm throughout. The card is the %s.", p.Card)
	if p.baffled() {
		alt = "A lie detector's chart is wild throughout, and the card stays face down."
	} else if p.Lie >= 0 {
		alt = fmt.Sprintf("A lie detector's chart jumps at deal %d. The card is the %s.", p.Lie+1, p.Card)
	}
	c := p.blank()
	p.trace(c, 0, chartLength)
	p.drawNib(c, chartLength)
	p.end(c)
	return finish(c, "polygraph", alt)
}

func (p Polygraph) end(c *paint.Canvas) {
	if p.baffled() {
		token(c.Brush, below(chartCard, grandCard, -float64(grandCard.Size().Y)/2), 64, paint.Red, "?", paint.Style{Font: paint.Serif, Size: 96, Ink: paint.White})
		return
	}
	c.Stamp(p.Card.NewSprite(grandCard), chartCard)
	highlight(c.Brush, chartCard, grandCard)
}

// blank draws the paper before the needle has moved.
func (p Polygraph) blank() *paint.Canvas {
	c := paint.NewCanvas(grandCard.Size().Y + 2*chartTop)
	c.Fill(paint.Box(margin, chartTop, float64(chartLength+16), chartHeight, 12), paint.Cream)
	for deal := range p.Said {
		if deal > 0 {
			c.Fill(paint.Box(float64(chartLeft+deal*chartPitch), chartTop, 2, chartHeight, 0), paint.Sage)
		}
		p.drawAnswer(c, deal, false)
		c.Text(fmt.Sprintf("deal %d", deal+1), answerAt(deal).Add(0, 60), noteStyle)
	}
	c.Stamp(Back().Sprite(grandCard), chartCard)
	return c
}

// trace runs the needle on, between two distances along the paper.
func (p Polygraph) trace(c *paint.Canvas, from, to int) {
	for x := from + chartStroke; x <= to; x += chartStroke {
		deal, pen := (x-1)/chartPitch, paint.Black
		if p.jumps(deal) {
			pen = paint.Red
		}
		c.Stroke(paint.Line(p.needle(x-chartStroke), p.needle(x)), 5, pen) // one long line would thin out at such sharp turns
		if x%chartPitch == 0 {
			p.drawAnswer(c, deal, true)
		}
	}
}

// drawNib shows where the needle is, and returns a function that takes it off the paper.
func (p Polygraph) drawNib(c *paint.Canvas, x int) (lift func()) {
	const radius = 8
	at := p.needle(x)
	lift = c.Save(image.Rectangle{}.Inset(-radius - 2).Add(image.Pt(int(at.X), int(at.Y))))
	c.Fill(paint.Circle(at, radius), paint.Blue)
	return lift
}

func (p Polygraph) jumps(deal int) bool { return deal == p.Lie || p.baffled() }

// needle is where the pen is at a distance along the paper. It swings up and down, widest in the middle of an answer.
func (p Polygraph) needle(x int) paint.Point {
	swing := 9.0
	if p.jumps(x / chartPitch) {
		swing = 92
	}
	if x/chartStroke%2 == 1 {
		swing = -swing
	}
	swell := math.Sin(math.Pi*float64(x%chartPitch)/chartPitch) * (0.8 + 0.2*math.Sin(float64(x)))
	return paint.Pt(float64(chartLeft+x), chartTop+chartHeight/2+swing*swell)
}

func answerAt(deal int) paint.Point {
	return paint.Pt(float64(chartLeft+deal*chartPitch+chartPitch/2), chartTop+chartHeight+52)
}

func (p Polygraph) drawAnswer(c *paint.Canvas, deal int, read bool) {
	const radius = 34
	ink, style, centre := paint.Shade, titleStyle.In(paint.Cream), answerAt(deal)
	switch {
	case read && deal == p.Lie:
		ink = paint.Red
	case read && !p.jumps(deal):
		ink, style = paint.Gold, titleStyle.In(paint.Black)
	}
	c.Clear(image.Rectangle{}.Add(image.Pt(int(centre.X), int(centre.Y))).Inset(-radius - 1))
	token(c.Brush, centre, radius, ink, pileLabel(p.Said[deal]), style)
}
