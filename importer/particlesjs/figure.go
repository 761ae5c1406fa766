package particlesjs

import (
	"encoding/hex"
	"image"
	"image/color"
	"math"
	"strconv"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/importer/internal/convert"
)

// figure is a shape that the runtimes draw with a path, about the particle and in its radii.
type figure struct {
	name    string
	corners []effect.Vec3 // none for a circle
}

// pen is how figures are painted.
type pen struct {
	source        settings
	pixels, width float64        // of the outline; the width is in radii
	colors, fills []effect.Color // that the file gives the outline and the particles
	line, fill    effect.Color   // that are painted
}

var (
	circle   = figure{name: "circle"}
	triangle = figure{"triangle", []effect.Vec3{{X: -1, Y: 1 / 1.66}, {X: 1, Y: 1 / 1.66}, {Y: 1/1.66 - math.Sqrt(3)}}}
)

// square fits inside the radius in tsParticles, and around it in particles.js.
func (c *converter) square() figure {
	r := byRuntime(c, 1, math.Sqrt(0.5))
	return figure{"square", []effect.Vec3{{X: -r, Y: -r}, {X: r, Y: -r}, {X: r, Y: r}, {X: -r, Y: r}}}
}

// polygon returns a polygon or a star, at the size and the place that the runtime draws it.
func (c *converter) polygon(kind string, s settings) figure {
	const most = 32
	count := int(min(max(math.Round(s.get("nb_sides", "sides").amount(5)), 3), most))
	sides, name := float64(count), kind+"-"+strconv.Itoa(count)
	switch {
	case kind == "polygon":
		return figure{name, walk(effect.Vec3{X: -3.5 / sides, Y: -3.5 / 2.66}, 3*2.66/sides, count, 360/sides)}
	case c.runtime == particlesJS: // it joins every second corner of a polygon
		return figure{name, walk(effect.Vec3{X: -8 / sides, Y: -3.5 / 2.66 / 2}, 6*2.66/sides, count, 720/sides)}
	}
	inset := min(s.get("inset").amount(2), 10)
	corners := make([]effect.Vec3, 2*count)
	for i := range corners {
		corners[i] = convert.Polar(-90+180*float64(i)/sides, []float64{1, inset}[i%2])
	}
	return figure{name + "-" + convert.Format(inset), corners}
}

// walk returns the corners of a path that sets off to the right, and turns clockwise after each side.
func walk(at effect.Vec3, length float64, sides int, turn float64) []effect.Vec3 {
	corners := make([]effect.Vec3, sides)
	for i := range corners {
		corners[i] = at
		step := convert.Polar(float64(i)*turn, length)
		at.X, at.Y = at.X+step.X, at.Y+step.Y
	}
	return corners
}

// frameReach returns half the side of a frame that holds each of the figures, with a clear margin.
func frameReach(figures []figure, p pen) float64 {
	reach := 1.0
	for _, f := range figures {
		for _, corner := range f.corners {
			reach = max(reach, math.Abs(corner.X), math.Abs(corner.Y))
		}
	}
	return (reach + p.width/2) * 1.1
}

// distance returns how far a point is outside the figure, which is negative inside it.
func (f figure) distance(x, y float64) float64 {
	if f.corners == nil {
		return math.Hypot(x, y) - 1
	}
	nearest, winding := math.Inf(1), 0
	for i, a := range f.corners {
		b := f.corners[(i+1)%len(f.corners)]
		dx, dy, px, py := b.X-a.X, b.Y-a.Y, x-a.X, y-a.Y
		along := min(max((px*dx+py*dy)/max(dx*dx+dy*dy, 1e-12), 0), 1)
		nearest = min(nearest, (px-along*dx)*(px-along*dx)+(py-along*dy)*(py-along*dy))
		switch side := dx*py - dy*px; {
		case a.Y <= y && b.Y > y && side > 0:
			winding++
		case a.Y > y && b.Y <= y && side < 0:
			winding--
		}
	}
	if winding != 0 {
		return -math.Sqrt(nearest)
	}
	return math.Sqrt(nearest)
}

// mostPainted bounds the time that a file can ask to be spent on painting.
const mostPainted = 128

// picture returns a figure's frame, which is painted once. Its name tells it from any other picture.
func (c *converter) picture(f figure, reach float64, p pen) convert.Picture {
	colors := []byte{p.fill.R, p.fill.G, p.fill.B, p.line.R, p.line.G, p.line.B}
	name := convert.Format(reach) + " " + convert.Format(p.width) + " " + hex.EncodeToString(colors) + "/" + f.name + ".png"
	if c.painted[name] == nil && len(c.painted) == mostPainted {
		c.Warn("particles.shape", "the shapes after the first 128 are left blank")
		return convert.Picture{Name: "blank.png", Image: image.NewNRGBA(image.Rect(0, 0, 1, 1))}
	}
	if c.painted[name] == nil {
		c.painted[name] = f.paint(reach, p)
	}
	return convert.Picture{Name: name, Image: c.painted[name]}
}

// paint draws the figure in the middle of a frame.
func (f figure) paint(reach float64, p pen) *image.NRGBA {
	const side = 128
	img := image.NewNRGBA(image.Rect(0, 0, side, side))
	pixel := 2 * reach / side
	// Two samples along each axis, so that a path which crosses itself leaves no seam.
	for y := range side {
		for x := range side {
			var covered, lined float64
			for _, at := range [][2]float64{{0.25, 0.25}, {0.75, 0.25}, {0.25, 0.75}, {0.75, 0.75}} {
				d := f.distance((float64(x)+at[0])*pixel-reach, (float64(y)+at[1])*pixel-reach)
				if d < p.width/2 {
					covered++
				}
				if math.Abs(d) < p.width/2 {
					lined++
				}
			}
			share := lined / max(covered, 1)
			mix := func(fill, line uint8) uint8 { return uint8(float64(fill)*(1-share) + float64(line)*share) }
			img.SetNRGBA(x, y, color.NRGBA{mix(p.fill.R, p.line.R), mix(p.fill.G, p.line.G), mix(p.fill.B, p.line.B), uint8(covered * 255 / 4)})
		}
	}
	return img
}
