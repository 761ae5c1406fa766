package svg

import (
	"cmp"
	"image"
	"image/color"
	"math"
	"strings"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/csscolor"
)

// brush returns what a fill or a stroke paints with, or nil.
func (p *painter) brush(paint string, opacity float64, lines [][]point, place matrix) image.Image {
	if paint == "none" {
		return nil
	}
	id, refers := strings.CutPrefix(paint, "url(")
	if !refers {
		return image.NewUniform(color.NRGBA(readColor(paint, opacity).Color()))
	}
	id, _, _ = strings.Cut(id, ")")
	e := p.byID[strings.Trim(id, `"' `)]
	if e == nil || !strings.HasSuffix(e.XMLName.Local, "Gradient") {
		p.leaveOut("patterns")
		return nil
	}
	g := &gradient{radial: e.XMLName.Local == "radialGradient"}
	stops := e.Children
	if other := p.byID[e.get("href")]; len(stops) == 0 && other != nil {
		stops = other.Children
	}
	for _, stop := range stops[:min(len(stops), 256)] {
		offset, c := stop.length("offset", 0), readColor(cmp.Or(stop.get("stop-color"), "black"), opacity*stop.length("stop-opacity", 1))
		if len(g.offsets) > 0 {
			offset = max(offset, g.offsets[len(g.offsets)-1])
		}
		g.offsets = append(g.offsets, offset)
		for i := range c {
			g.channels[i] = append(g.channels[i], c[i])
		}
	}
	if len(g.offsets) == 0 {
		return nil
	}
	if e.get("gradientUnits") != "userSpaceOnUse" {
		place = place.times(boundingBox(lines))
	}
	g.from, g.way = e.point("x1", "y1"), point{e.length("x2", 1), e.length("y2", 0)}.minus(e.point("x1", "y1"))
	if g.radial {
		g.from, g.way = point{e.length("cx", 0.5), e.length("cy", 0.5)}, point{e.length("r", 0.5), 0}
	}
	g.fromPixels = place.times(readTransform(e.get("gradientTransform"))).inverse()
	p.work += float64(12 * p.canvas.Rect.Dx() * p.canvas.Rect.Dy())
	return g
}

// readColor takes a colour that it does not know as black.
func readColor(text string, opacity float64) convert.RGBA {
	c, ok := csscolor.Parse(text)
	if !ok {
		c = color.NRGBA{A: 255}
	}
	return convert.RGBA{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255 * opacity}
}

// boundingBox returns the transform from a unit square to the box round some lines.
func boundingBox(lines [][]point) matrix {
	low, high := lines[0][0], lines[0][0]
	for _, line := range lines {
		for _, at := range line {
			low, high = point{min(low.x, at.x), min(low.y, at.y)}, point{max(high.x, at.x), max(high.y, at.y)}
		}
	}
	return matrix{high.x - low.x, 0, 0, high.y - low.y, low.x, low.y}
}

// gradient is a linear or a radial gradient, as an endless picture.
type gradient struct {
	radial     bool
	fromPixels matrix
	from, way  point
	offsets    []float64
	channels   [4][]float64
}

func (*gradient) ColorModel() color.Model { return color.NRGBAModel }

func (*gradient) Bounds() image.Rectangle { return image.Rect(0, 0, maxSide, maxSide) }

func (g *gradient) At(x, y int) color.Color {
	d := g.fromPixels.apply(point{float64(x) + 0.5, float64(y) + 0.5}).minus(g.from)
	t := (d.x*g.way.x + d.y*g.way.y) / (g.way.x*g.way.x + g.way.y*g.way.y)
	if g.radial {
		t = math.Hypot(d.x, d.y) / g.way.x
	}
	var c convert.RGBA
	for i := range c {
		c[i] = convert.Interpolate(g.offsets, g.channels[i], t)
	}
	return color.NRGBA(c.Color())
}
