package paint

import (
	"bytes"
	"image"
	"slices"
)

// Sprite is a small drawing on felt, compressed in advance. It never changes,
// so it is safe for concurrent use.
type Sprite struct {
	pixels
	// words holds the bits of every row, and starts says where each row's begin.
	words   []word
	starts  []int32
	rowSums []sums
	// sums are those of its scanlines on a canvas, from its first pixel to its last.
	sums sums
}

// NewSprite returns what draw paints on felt of the given size.
func NewSprite(size image.Point, draw func(Brush)) *Sprite {
	s := &Sprite{starts: make([]int32, size.Y+1), rowSums: make([]sums, size.Y)}
	s.reset(size)
	draw(Brush{size, s.blend})
	var above []byte
	var stream bitStream
	words := make([]word, 0, len(s.scanlines)/32)
	for y := range size.Y {
		stream = bitStream{whole: stream.whole[:0]}
		stream.compress(s.row(y), above, 0, size.X)
		words, above = stream.pack(words), s.row(y)
		s.starts[y+1], s.rowSums[y] = int32(len(words)), sumsOf(above)
		s.sums = s.sums.followedBy(y*scanlineBytes - int(s.sums.length)).then(s.rowSums[y])
	}
	s.words = slices.Clone(words)
	return s
}

func (s *Sprite) packedRow(y int) []word { return s.words[s.starts[y]:s.starts[y+1]] }

// Bytes returns how much memory the sprite holds.
func (s *Sprite) Bytes() int {
	const wordBytes, rowBytes = 8, 28
	return cap(s.scanlines) + wordBytes*cap(s.words) + rowBytes*s.size.Y
}

// stamp remembers where a sprite was put.
type stamp struct {
	sprite *Sprite
	at     image.Point
	// spoilt says that something was drawn over the row last asked about.
	spoilt bool
}

// intact reports whether the sprite's compressed row can stand for its part of the canvas's row y:
// nothing was drawn over it, or over the row that it repeats. It must be asked of every row in turn.
func (s *stamp) intact(c *Canvas, y int) bool {
	if y < s.at.Y || y >= s.at.Y+s.sprite.size.Y {
		return false
	}
	above := y > s.at.Y && s.spoilt
	s.spoilt = !bytes.HasPrefix(c.row(y)[s.at.X:], s.sprite.row(y-s.at.Y))
	return !s.spoilt && !above
}

// Stamp copies all of the sprite, with its top left corner at the given pixel.
func (c *Canvas) Stamp(s *Sprite, at image.Point) {
	c.transfer(s, at, func(to, from []byte) { copy(to, from) })
	if at.In(c.bounds()) {
		c.stamps = append(c.stamps, stamp{sprite: s, at: at})
	}
}

// Overlay is a slower [Canvas.Stamp] that leaves out whatever has the colour of
// felt, for cards that lie on other cards.
func (c *Canvas) Overlay(s *Sprite, at image.Point) {
	c.transfer(s, at, func(to, from []byte) {
		for x := 0; x < len(from); x++ {
			if from[x] != byte(Felt) {
				solid, _, _ := bytes.Cut(from[x:], []byte{byte(Felt)})
				x += copy(to[x:], solid)
			}
		}
	})
}

// Squeeze stamps the sprite narrowed about its middle to a fraction of its
// width, as a card looks while it turns over. Felt shows on either side.
func (c *Canvas) Squeeze(s *Sprite, at image.Point, fraction float64) {
	var columns []int
	c.transfer(s, at, func(to, from []byte) {
		if columns == nil {
			columns = make([]int, int(float64(len(from))*fraction))
			for x := range columns {
				columns[x] = x * len(from) / len(columns)
			}
		}
		clear(to)
		to = to[(len(from)-len(columns))/2:][:len(columns)]
		for x, column := range columns {
			to[x] = from[column]
		}
	})
}

func (c *Canvas) transfer(s *Sprite, at image.Point, copyRow func(to, from []byte)) {
	area := s.bounds().Add(at).Intersect(c.bounds())
	for y := area.Min.Y; y < area.Max.Y; y++ {
		copyRow(c.row(y)[area.Min.X:area.Max.X], s.row(y - at.Y)[area.Min.X-at.X:area.Max.X-at.X])
	}
}
