package effect

import "image/color"

// Color is an sRGB colour with straight alpha.
type Color = color.NRGBA

// White leaves what it multiplies unchanged.
var White = Color{R: 255, G: 255, B: 255, A: 255}

// ColorRange is a colour drawn evenly from the line between two.
type ColorRange struct{ From, To Color }

// formatColor writes #rrggbbaa, or #rrggbb for an opaque colour unless withAlpha is set.
func formatColor(c Color, withAlpha bool) string {
	const digits = "0123456789abcdef"
	text := []byte{'#'}
	for _, channel := range [...]uint8{c.R, c.G, c.B, c.A} {
		text = append(text, digits[channel>>4], digits[channel&15])
	}
	if c.A == 0xff && !withAlpha {
		text = text[:7]
	}
	return string(text)
}
