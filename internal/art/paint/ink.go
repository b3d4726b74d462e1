// Package paint draws anti-aliased shapes and text straight into one fixed
// palette, so that pictures compose by copying bytes and encode quickly.
package paint

import (
	"image/color"
	"sync"
)

// Ink is one of the house colours, and its index in the palette.
type Ink uint8

// The inks. Felt is zero, so that a cleared canvas is an empty table.
const (
	Felt  Ink = iota
	Shade     // felt in shadow
	Sage      // quiet lines and words on felt
	White
	Cream
	Gold
	Red
	Blue
	Black
	inkCount
)

var inks = [inkCount]color.RGBA{
	Felt:  {0x12, 0x5c, 0x3e, 0xff},
	Shade: {0x09, 0x3a, 0x28, 0xff},
	Sage:  {0xa4, 0xcf, 0xb6, 0xff},
	White: {0xff, 0xff, 0xff, 0xff},
	Cream: {0xfc, 0xee, 0xd2, 0xff},
	Gold:  {0xf4, 0xbe, 0x3c, 0xff},
	Red:   {0xd2, 0x1f, 0x2e, 0xff},
	Blue:  {0x1f, 0x3f, 0x86, 0xff},
	Black: {0x16, 0x16, 0x1c, 0xff},
}

// solid is the number of steps in a ramp from one ink to another.
const solid = 7

// palette holds the inks, then a ramp between each pair of them: 225 colours.
var palette = func() (p color.Palette) {
	for _, ink := range inks {
		p = append(p, ink)
	}
	for i, from := range inks {
		for _, to := range inks[i+1:] {
			for step := 1; step < solid; step++ {
				p = append(p, mix(from, to, step, solid))
			}
		}
	}
	return p
}()

// blends[ink][step][under] is the palette's nearest colour to ink laid over
// the colour under, covering step/solid of the pixel.
var blends = sync.OnceValue(func() *[inkCount][solid][256]uint8 {
	table := new([inkCount][solid][256]uint8)
	for ink, over := range inks {
		for step := range solid {
			for i, under := range palette {
				table[ink][step][i] = uint8(palette.Index(mix(under.(color.RGBA), over, step, solid)))
			}
		}
	}
	return table
})

// mix returns the colour that lies part/whole of the way from a to b.
func mix(a, b color.RGBA, part, whole int) color.RGBA {
	channel := func(x, y uint8) uint8 {
		return uint8((int(x)*(whole-part) + int(y)*part + whole/2) / whole)
	}
	return color.RGBA{channel(a.R, b.R), channel(a.G, b.G), channel(a.B, b.B), 0xff}
}
