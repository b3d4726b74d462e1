package paint

import (
	"math"
	"strings"
	"sync"
	"unicode"

	"github.com/golang/freetype/raster"
	"golang.org/x/text/unicode/norm"
)

// Align says which part of a line of text lies on its anchor.
type Align uint8

// The alignments.
const (
	Centre Align = iota
	Left
	Right
)

// Style is a way to set text.
type Style struct {
	Font  Font
	Size  int
	Ink   Ink
	Align Align
	// MaxWidth, unless zero, makes long text smaller and then cuts it short.
	MaxWidth float64
}

// In returns the style with another ink.
func (s Style) In(ink Ink) Style { s.Ink = ink; return s }

// Within returns the style with another MaxWidth.
func (s Style) Within(width float64) Style { s.MaxWidth = width; return s }

// Aligned returns the style with another alignment.
func (s Style) Aligned(align Align) Style { s.Align = align; return s }

// Legible returns as much of text as the font can show, on one line. Ornate
// letters that it lacks become their plain forms, and the rest are dropped.
func (f Font) Legible(text string) string {
	if !strings.ContainsFunc(text, func(r rune) bool { return !f.has(r) }) {
		return text
	}
	var kept strings.Builder
	for _, r := range text {
		switch {
		case f.has(r):
			kept.WriteRune(r)
		case unicode.IsSpace(r):
			kept.WriteByte(' ')
		default:
			for _, plain := range norm.NFKC.String(string(r)) {
				if f.has(plain) {
					kept.WriteRune(plain)
				}
			}
		}
	}
	return strings.Join(strings.Fields(kept.String()), " ")
}

// Width returns the width of text at the style's full size.
func (s Style) Width(text string) (width float64) {
	for _, r := range text {
		width += s.glyph(r).advance
	}
	return width
}

func (s Style) glyph(r rune) glyph { return glyphs.Get(glyphKey{s.Font, r, s.Size}) }

// Wrap breaks text at spaces into lines that fit MaxWidth.
func (s Style) Wrap(text string) []string {
	var lines []string
	for word := range strings.FieldsSeq(s.Font.Legible(text)) {
		if last := len(lines) - 1; last >= 0 && s.Width(lines[last]+" "+word) <= s.MaxWidth {
			lines[last] += " " + word
		} else {
			lines = append(lines, word)
		}
	}
	return lines
}

// fit returns the style and text that keep within MaxWidth.
func (s Style) fit(text string) (Style, string) {
	width := s.Width(text)
	if s.MaxWidth == 0 || width <= s.MaxWidth {
		return s, text
	}
	const smallest = 0.7
	s.Size = max(1, int(float64(s.Size)*max(smallest, s.MaxWidth/width)))
	if s.Width(text) <= s.MaxWidth+1 {
		return s, text
	}
	room := s.MaxWidth - s.Width("…")
	for i, r := range text {
		if room -= s.glyph(r).advance; room < 0 {
			return s, strings.TrimSpace(text[:i]) + "…"
		}
	}
	return s, text
}

// Text sets one line, with the middle of its capitals level with anchor.
func (b Brush) Text(text string, anchor Point, style Style) {
	style, text = style.fit(style.Font.Legible(text))
	x := anchor.X
	switch style.Align {
	case Centre:
		x -= style.Width(text) / 2
	case Right:
		x -= style.Width(text)
	}
	baseline := int(math.Round(anchor.Y + capHeight*float64(style.Size)/2))
	visible := spareSpans.Get().(*[]raster.Span)
	defer spareSpans.Put(visible)
	for _, r := range text {
		g, left := style.glyph(r), int(math.Round(x))
		*visible = (*visible)[:0]
		for _, s := range g.spans {
			s.Y, s.X0, s.X1 = s.Y+baseline, max(s.X0+left, 0), min(s.X1+left, b.limit.X)
			if s.Y >= 0 && s.Y < b.limit.Y && s.X0 < s.X1 {
				*visible = append(*visible, s)
			}
		}
		b.lay(*visible, style.Ink)
		x += g.advance
	}
}

var spareSpans = sync.Pool{New: func() any { return new([]raster.Span) }}
