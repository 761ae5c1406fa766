package effect

import (
	"image/color"
	"strconv"
)

// Color is an sRGB colour with straight alpha.
type Color = color.NRGBA

// White leaves what it multiplies unchanged.
var White = Color{R: 255, G: 255, B: 255, A: 255}

// ColorRange is a colour drawn evenly from the line between two.
type ColorRange struct{ From, To Color }

// parseColor reads #rgb, #rrggbb or #rrggbbaa.
func parseColor(s string) (Color, bool) {
	if len(s) != 4 && len(s) != 7 && len(s) != 9 || s[0] != '#' {
		return Color{}, false
	}
	v, err := strconv.ParseUint(s[1:], 16, 32)
	switch len(s) {
	case 4:
		v = (v&0xf00<<16|v&0xf0<<12|v&0xf<<8)*0x11 | 0xff
	case 7:
		v = v<<8 | 0xff
	}
	return Color{R: uint8(v >> 24), G: uint8(v >> 16), B: uint8(v >> 8), A: uint8(v)}, err == nil
}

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
