package faces

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"golang.org/x/image/draw"

	"github.com/fitchbot/fitch/internal/art/paint"
	"github.com/fitchbot/fitch/tricks/cards"
)

// onPhone returns the face in greyscale, as small as a phone shows it.
func onPhone(face Face, width Width) []byte {
	full := face.Sprite(width).Image()
	small := image.NewGray(image.Rectangle{Max: full.Rect.Max.Mul(350).Div(paint.Width)})
	draw.BiLinear.Scale(small, small.Rect, full, full.Rect, draw.Src, nil)
	return small.Pix
}

// contrast counts the pixels that differ plainly.
func contrast(a, b []byte) (pixels int) {
	for i := range a {
		if max(a[i], b[i])-min(a[i], b[i]) > 64 {
			pixels++
		}
	}
	return pixels
}

func TestFacesDifferInGreyscaleOnAPhone(t *testing.T) {
	t.Parallel()
	all := []Face{Back(), Gap(), Number(6), Number(9), Number(66), Number(99)}
	for _, card := range cards.Deck() {
		all = append(all, Card(card))
	}
	for _, width := range []Width{160, 82} {
		var seen [][]byte
		for _, face := range all {
			look := onPhone(face, width)
			for i, other := range seen {
				if n := contrast(look, other); n < 15 {
					t.Errorf("at width %d, %v and %v differ in only %d pixels", width, face, all[i], n)
				}
			}
			seen = append(seen, look)
		}
	}
}

func TestSixUpsideDownIsNotNine(t *testing.T) {
	t.Parallel()
	for _, width := range []Width{160, 82} {
		turned := onPhone(Number(6), width)
		slices.Reverse(turned)
		if n := contrast(turned, onPhone(Number(9), width)); n < 100 {
			t.Errorf("at width %d they differ in only %d pixels", width, n)
		}
	}
}

// blots counts the separate patches of ink that lie wholly inside area.
func blots(img *image.Paletted, area image.Rectangle) (count int) {
	seen := map[image.Point]bool{}
	var inside func(image.Point) bool
	inside = func(p image.Point) bool {
		if seen[p] || color.GrayModel.Convert(img.At(p.X, p.Y)).(color.Gray).Y > 200 {
			return true
		}
		seen[p] = true
		whole := p.In(area)
		for _, step := range []image.Point{{1, 0}, {-1, 0}, {0, 1}, {0, -1}} {
			whole = p.Add(step).In(img.Rect) && inside(p.Add(step)) && whole
		}
		return whole
	}
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			if before := len(seen); inside(image.Pt(x, y)) && len(seen) > before {
				count++
			}
		}
	}
	return count
}

func TestPipsAreCountedByRank(t *testing.T) {
	t.Parallel()
	betweenIndices := image.Rect(40, 8, 120, 220)
	for _, card := range cards.Deck() {
		if card.Rank() >= cards.Jack || card == cards.New(cards.Ace, cards.Spades) {
			continue
		}
		if got := blots(Card(card).Sprite(cardWidth).Image(), betweenIndices); got != int(card.Rank()) {
			t.Errorf("%v has %d pips", card, got)
		}
	}
}

func TestCourtsAndBackAreDoubleHeaded(t *testing.T) {
	t.Parallel()
	for _, face := range []Face{Back(), Card(cards.New(cards.Jack, cards.Clubs)), Card(cards.New(cards.Queen, cards.Hearts)), Card(cards.New(cards.King, cards.Spades))} {
		turned := onPhone(face, cardWidth)
		slices.Reverse(turned)
		if n := contrast(turned, onPhone(face, cardWidth)); n > 0 {
			t.Errorf("%v changes in %d pixels when turned round", face, n)
		}
	}
}

func TestWhatIsNoCardIsAGap(t *testing.T) {
	t.Parallel()
	for _, face := range []Face{{}, Card(52), Number(-1), Number(1000)} {
		if face != Gap() {
			t.Errorf("got %v", face)
		}
	}
}
