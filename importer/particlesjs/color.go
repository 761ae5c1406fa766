package particlesjs

import (
	"math"
	"slices"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/importer/internal/jsondoc"
	"github.com/motefx/mote/internal/csscolor"
)

// mostColors is the longest list that an emitter can have.
const mostColors = 256

// readColors returns the colours that particles pick among. There is at least one.
func (c *converter) readColors(color settings) []effect.Color {
	var colors []effect.Color
	for _, n := range color.short("value").list() {
		colors = append(colors, c.readColor(n)...)
	}
	if len(colors) > mostColors {
		c.warn(color, "only the first 256 colours are used")
		colors = colors[:mostColors]
	}
	if len(colors) == 0 {
		return []effect.Color{effect.White}
	}
	return colors
}

// readColor returns one colour, or a sample of a range of them. The runtimes ignore a colour's alpha.
func (c *converter) readColor(n *jsondoc.Node) []effect.Color {
	if n.Is('{') {
		return sampleChannels(settings{n})
	}
	if n.String() == "random" {
		return sample(func(r, g, b float64) effect.Color { return convert.RGBA{r, g, b, 1}.Color() })
	}
	parsed, ok := csscolor.Parse(n.String())
	if !ok {
		parsed, ok = csscolor.Parse("#" + n.String())
	}
	if !ok {
		c.warn(settings{n}, convert.Quote(n.Text())+" is not a colour, and is read as white")
		return []effect.Color{effect.White}
	}
	return []effect.Color{{R: parsed.R, G: parsed.G, B: parsed.B, A: 255}}
}

// sampleChannels reads {r, g, b} or {h, s, l}, alone or under "rgb" or "hsl". Each channel may be a range.
func sampleChannels(color settings) []effect.Color {
	color = color.with(color.get("rgb", "hsl"))
	at := func(key string, share float64) float64 {
		r := color.get(key).span(0)
		return r.Min + share*convert.Width(r)
	}
	switch {
	case color.get("h") != nil && color.get("l") != nil:
		return sample(func(h, s, l float64) effect.Color { return hsl(at("h", h), at("s", s)/100, at("l", l)/100) })
	case color.get("r") != nil:
		return sample(func(r, g, b float64) effect.Color {
			return convert.RGBA{at("r", r) / 255, at("g", g) / 255, at("b", b) / 255, 1}.Color()
		})
	}
	return nil
}

// sample returns the distinct colours at points spread evenly through a cube.
func sample(color func(a, b, c float64) effect.Color) []effect.Color {
	const count = 32
	var colors []effect.Color
	for i := range count {
		share := func(stride int) float64 { return (float64(i*stride%count) + 0.5) / count }
		if next := color(share(1), share(7), share(13)); !slices.Contains(colors, next) {
			colors = append(colors, next)
		}
	}
	return colors
}

// hsl takes a hue in degrees, and a saturation and a lightness from 0 to 1.
func hsl(hue, saturation, lightness float64) effect.Color {
	channel := func(offset float64) float64 {
		k := math.Mod(math.Mod(offset+hue/30, 12)+12, 12)
		return lightness - saturation*min(lightness, 1-lightness)*max(min(k-3, 9-k, 1), -1)
	}
	return convert.RGBA{channel(0), channel(8), channel(4), 1}.Color()
}

// toHSL undoes [hsl].
func toHSL(c effect.Color) (hue, saturation, lightness float64) {
	r, g, b := float64(c.R)/255, float64(c.G)/255, float64(c.B)/255
	high, low := max(r, g, b), min(r, g, b)
	lightness = (high + low) / 2
	switch high {
	case low:
		return 0, 0, lightness
	case r:
		hue = math.Mod((g-b)/(high-low)+6, 6)
	case g:
		hue = (b-r)/(high-low) + 2
	default:
		hue = (r-g)/(high-low) + 4
	}
	return 60 * hue, (high - low) / (1 - math.Abs(2*lightness-1)), lightness
}
