package paint

import (
	"image"
	"unicode"

	"github.com/go-fonts/dejavu/dejavusanscondensedbold"
	"github.com/go-fonts/dejavu/dejavuserifcondensedbold"
	"github.com/golang/freetype/raster"
	"golang.org/x/image/font"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// Font is one of the house typefaces.
type Font uint8

// The fonts: one for labels, one for ranks and titles.
const (
	Sans Font = iota
	Serif
)

// capHeight is the height of a capital letter at size 1, in both fonts.
const capHeight = 0.73

var fonts = [...]*sfnt.Font{
	Sans:  mustFont(dejavusanscondensedbold.TTF),
	Serif: mustFont(dejavuserifcondensedbold.TTF),
}

func mustFont(ttf []byte) *sfnt.Font {
	f, err := sfnt.Parse(ttf)
	if err != nil {
		panic("paint: embedded font: " + err.Error())
	}
	return f
}

// has reports whether r can be set by itself, left to right. Scripts that need
// joining or reordering would come out garbled, so they count as missing.
func (f Font) has(r rune) bool {
	if r >= ' ' && r <= '~' || suits[r] != nil {
		return true
	}
	if !unicode.IsGraphic(r) || unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Nko, unicode.Variation_Selector) {
		return false
	}
	index, err := fonts[f].GlyphIndex(nil, r)
	return err == nil && index != 0
}

// outline returns r with its baseline's left end at the origin, and the
// distance to the next letter. A letter that cannot be read is left out.
func (f Font) outline(r rune, size float64) (shape Shape, advance float64) {
	if suits[r] != nil {
		return Suit(r, 0.8*size).At(Pt(0.45*size, -capHeight*size/2)), 0.9 * size
	}
	var buffer sfnt.Buffer
	ppem := fixed.Int26_6(size * 64)
	index, err := fonts[f].GlyphIndex(&buffer, r)
	if err != nil {
		return nil, 0
	}
	width, err := fonts[f].GlyphAdvance(&buffer, index, ppem, font.HintingNone)
	if err != nil {
		return nil, 0
	}
	segments, err := fonts[f].LoadGlyph(&buffer, index, ppem, nil)
	if err != nil {
		return nil, 0
	}
	for _, segment := range segments {
		var p [3]Point
		for i, arg := range segment.Args {
			p[i] = Pt(float64(arg.X)/64, float64(arg.Y)/64)
		}
		switch segment.Op {
		case sfnt.SegmentOpMoveTo:
			shape = append(shape, []Point{p[0]})
		case sfnt.SegmentOpLineTo:
			shape.extend(p[0])
		case sfnt.SegmentOpQuadTo:
			shape.extend(p[:2]...)
		case sfnt.SegmentOpCubeTo:
			shape.extend(p[:]...)
		}
	}
	return shape, float64(width) / 64
}

// Lettering returns text as a closely set shape, for turning and stretching.
func (f Font) Lettering(text string) Shape {
	const size, tightening = 100, 0.93
	var word Shape
	var x float64
	for _, r := range text {
		letter, advance := f.outline(r, size)
		word = append(word, letter.At(Pt(x, 0))...)
		x += advance * tightening
	}
	return word
}

type glyphKey struct {
	font   Font
	letter rune
	size   int
}

// glyph is a letter ready to lay, as spans from its baseline's left end.
type glyph struct {
	spans   []raster.Span
	advance float64
}

var glyphs = Cache[glyphKey, glyph]{Budget: 1 << 20, Make: func(key glyphKey) (glyph, int) {
	shape, advance := key.font.outline(key.letter, float64(key.size))
	g, margin := glyph{advance: advance}, 2*key.size
	rasterize(shape.At(Pt(float64(margin), float64(margin))), image.Pt(2*margin, 2*margin), func(spans []raster.Span) {
		for _, s := range spans {
			g.spans = append(g.spans, raster.Span{Y: s.Y - margin, X0: s.X0 - margin, X1: s.X1 - margin, Alpha: s.Alpha})
		}
	})
	const entryBytes, spanBytes = 100, 32
	return g, entryBytes + cap(g.spans)*spanBytes
}}
