package godot

import (
	"cmp"
	"image/color"
	"math"
	"slices"
	"sort"

	"github.com/motefx/mote/importer/internal/convert"
	"github.com/motefx/mote/internal/geom"
)

var white, black = convert.RGBA{1, 1, 1, 1}, convert.RGBA{0, 0, 0, 1}

// gradient is a colour over a particle's life.
type gradient struct {
	at      func(t float64) convert.RGBA // nil if the file gives no gradient
	corners []float64
}

// factor returns the gradient's colour, or white if there is no gradient.
func (g gradient) factor(t float64) convert.RGBA {
	if g.at == nil {
		return white
	}
	return g.at(t)
}

var gradientTextures = []string{"GradientTexture", "GradientTexture1D", "GradientTexture2D"}

// ramp reads a Gradient, or the top row of a texture.
func (s *system) ramp(key string) gradient {
	p := s.process.get(key)
	if p == nil {
		return gradient{}
	}
	r := p.resource()
	if r != nil && isText(r.path) {
		r = p.loadedResource()
	}
	switch {
	case r == nil:
		return gradient{}
	case r.is("Gradient"):
		return readGradient(r)
	case r.is(gradientTextures...) && r.path == "":
		at, corners := readGradientTexture(r)
		return gradient{func(t float64) convert.RGBA { return at(geom.Vec{X: t}) }, corners}
	}
	picture := s.texture(key, r)
	if picture.Image == nil {
		s.Warn(key, "its texture is missing, and it is left out")
		return gradient{}
	}
	return gradient{at: func(t float64) convert.RGBA {
		part := picture.part
		c := color.NRGBAModel.Convert(picture.Image.At(part.Min.X+min(int(t*float64(part.Dx())), part.Dx()-1), part.Min.Y)).(color.NRGBA)
		return convert.RGBA{float64(c.R) / 255, float64(c.G) / 255, float64(c.B) / 255, float64(c.A) / 255}
	}}
}

// The values of a Gradient's interpolation_mode, after linear.
const (
	stepped = 1 + iota
	cubic
)

func readGradient(o *object) gradient {
	type stop struct {
		t     float64
		color convert.RGBA
	}
	offsets := o.numbers("offsets", maxPoints, 0, 1)
	channels := o.numbers("colors", 4*maxPoints, 0, 0, 0, 1, 1, 1, 1, 1)
	if len(channels)%4 != 0 {
		o.get("colors").fail("must have four numbers for each colour")
	}
	stops := make([]stop, len(channels)/4)
	for i := range stops {
		stops[i].color = convert.RGBA(channels[4*i:])
		if i < len(offsets) {
			stops[i].t = offsets[i]
		}
	}
	if len(stops) == 0 {
		stops = []stop{{color: black}}
	}
	slices.SortStableFunc(stops, func(a, b stop) int { return cmp.Compare(a.t, b.t) })
	mode := o.integer("interpolation_mode", 0)
	if o.integer("interpolation_color_space", 0) != 0 {
		o.c.Warn("interpolation_color_space", "is left out: colours are mixed in sRGB")
	}
	nth := func(i int) stop { return stops[min(max(i, 0), len(stops)-1)] }
	g := gradient{at: func(t float64) convert.RGBA {
		next := sort.Search(len(stops), func(i int) bool { return stops[i].t > t })
		from, to := nth(next-1), nth(next)
		if from.t == to.t || mode == stepped {
			return from.color
		}
		var mixed convert.RGBA
		u := (t - from.t) / (to.t - from.t)
		for i := range mixed {
			a, b := from.color[i], to.color[i]
			mixed[i] = lerp(a, b, u)
			if mode == cubic { // a Catmull-Rom spline
				before, after := nth(next - 2).color[i], nth(next + 1).color[i]
				mixed[i] = a + u*(b-before+u*(2*before-5*a+4*b-after+u*(3*(a-b)+after-before)))/2
			}
		}
		return mixed
	}}
	for _, stop := range stops {
		g.corners = append(g.corners, stop.t)
	}
	return g
}

// The values of a GradientTexture2D's fill, after linear, and of its repeat, after none.
const (
	radialFill, squareFill = 1, 2
	repeats, mirrors       = 1, 2
)

// readGradientTexture returns the colour at each place of a gradient's texture, from 0,0 to 1,1.
func readGradientTexture(o *object) (at func(geom.Vec) convert.RGBA, corners []float64) {
	g, hdr := readGradient(o.resource("gradient")), o.flag("use_hdr", false)
	from, fill, repeat := o.vector("fill_from", geom.Vec{}), o.integer("fill", 0), o.integer("repeat", 0)
	way := o.vector("fill_to", xAxis).Sub(from)
	return func(place geom.Vec) convert.RGBA {
		d, t := place.Sub(from), 0.0
		switch {
		case way.Dot(way) < 1e-18:
		case fill == radialFill:
			t = d.Len() / way.Len()
		case fill == squareFill:
			t = max(math.Abs(d.X), math.Abs(d.Y)) / max(math.Abs(way.X), math.Abs(way.Y), 1e-9)
		default:
			t = d.Dot(way) / way.Dot(way)
		}
		switch repeat {
		case repeats:
			t -= math.Floor(t)
		case mirrors:
			t = math.Abs(math.Remainder(t, 2))
		}
		c := g.at(clamp(t, 0, 1))
		if !hdr {
			c = limited(c)
		}
		return c
	}, g.corners
}

// limited cuts each channel to the range from 0 to 1.
func limited(c convert.RGBA) convert.RGBA {
	for i := range c {
		c[i] = clamp(c[i], 0, 1)
	}
	return c
}

func multiply(a, b convert.RGBA) convert.RGBA {
	return convert.RGBA{a[0] * b[0], a[1] * b[1], a[2] * b[2], a[3] * b[3]}
}

// grey returns an opaque colour that multiplies red, green and blue alike.
func grey(level float64) convert.RGBA { return convert.RGBA{level, level, level, 1} }
