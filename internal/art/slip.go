package art

import (
	"fmt"
	"time"

	"github.com/fitchbot/fitch/internal/art/paint"
)

// Slip is a written prediction: a word, and its number in a text, which stands in for a word that the fonts cannot set.
type Slip struct {
	Word   string
	Number int
}

const sealedHeight, slipHeight = 130, 300

// Sealed is a slip in its sleeve, low enough to leave a phone's screen to the text.
func Sealed() Picture {
	c := paint.NewCanvas(sealedHeight)
	drawSleeve(c, 0)
	return finish(c, "prediction", "A sealed prediction.")
}

func drawSleeve(c *paint.Canvas, slid float64) {
	height := float64(c.Height())
	c.Fill(paint.Box(margin+slid, 14, width-2*margin, height-28, 14), paint.Blue)
	c.Stroke(paint.Box(margin+slid+12, 26, width-2*margin-24, height-52, 8), 3, paint.Gold)
	seal := paint.Pt(slid+middle-190, height/2)
	c.Fill(paint.Circle(seal, 32), paint.Red)
	c.Fill(paint.Star(seal, 5, 22, 9), paint.Gold)
	c.Text("My prediction", seal.Add(230, 0), titleStyle)
}

func (s Slip) draw() *paint.Canvas {
	word := s.Word
	if paint.Serif.Legible(word) != word {
		word = fmt.Sprintf("Word %d", s.Number)
	}
	c := paint.NewCanvas(slipHeight)
	c.Fill(paint.Box(2*margin, 34, width-4*margin, slipHeight-68, 8), paint.Cream)
	c.Text(word, paint.Pt(middle, slipHeight/2), paint.Style{Font: paint.Serif, Size: 110, Ink: paint.Black, MaxWidth: width - 6*margin})
	return c
}

// Open shows the slip. Its alt text leaves the word to the message.
func (s Slip) Open() Picture {
	return finish(s.draw(), "prediction", fmt.Sprintf("The prediction, opened: word %d.", s.Number))
}

// Film slides the sleeve off the slip, and ends as [Slip.Open] does.
func (s Slip) Film() Animation {
	const frames = 12
	var film paint.Film
	c := s.draw()
	defer c.Release()
	uncover := c.Save(c.Image().Rect)
	for frame, hold := 0, suspense; frame < frames; frame, hold = frame+1, 90*time.Millisecond {
		drawSleeve(c, float64(width*frame*frame)/(frames*frames))
		film.Shoot(c, hold)
		uncover()
	}
	film.Shoot(c, afterglow)
	return animation(&film, "reveal", "A prediction slides out of its sleeve.")
}
