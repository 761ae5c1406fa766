package paint

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/picture/quad"
)

// rgba is a premultiplied colour, from 0 to 1.
type rgba [4]float32

func (c rgba) times(k float32) rgba { return rgba{c[0] * k, c[1] * k, c[2] * k, c[3] * k} }

func (c rgba) mix(d rgba, t float32) rgba {
	return rgba{c[0] + (d[0]-c[0])*t, c[1] + (d[1]-c[1])*t, c[2] + (d[2]-c[2])*t, c[3] + (d[3]-c[3])*t}
}

func (c rgba) brightness() float32 { return 0.2126*c[0] + 0.7152*c[1] + 0.0722*c[2] }

func clamp(v float32) float32 {
	if !(v > 0) {
		return 0
	}
	return min(v, 1)
}

// layer is one frame of a picture, which may repeat.
type layer struct {
	picture *image.RGBA // nil if the material lacks the layer
	region  quad.Region
	nearest bool
	repeat  [2]bool
}

// sample returns the colour at a point, which is measured in frames.
func (l *layer) sample(u, v float64) rgba {
	r := &l.region
	left, right, across := l.texels(u, r.X, r.Width, r.Texels.Min.X, r.Texels.Max.X-1, l.repeat[0])
	top, bottom, down := l.texels(v, r.Y, r.Height, r.Texels.Min.Y, r.Texels.Max.Y-1, l.repeat[1])
	upper, lower := l.texel(left, top).mix(l.texel(right, top), across), l.texel(left, bottom).mix(l.texel(right, bottom), across)
	return upper.mix(lower, down).times(1.0 / 255)
}

// texels returns the two texels around a point on one axis, and the weight of the second.
func (l *layer) texels(p float64, start, size float32, first, last int, repeat bool) (a, b int, weight float32) {
	if repeat {
		p -= math.Floor(p)
	}
	at := start + clamp(float32(p))*size
	if l.nearest {
		a = min(max(int(at+1.0/1024), first), last) // the small offset decides samples that fall exactly between two texels
		return a, a, 0
	}
	b = int(at + 0.5)
	a, weight = b-1, at+0.5-float32(b)
	if repeat && (a < first || b > last) {
		return last, first, weight
	}
	return min(max(a, first), last), min(max(b, first), last), weight
}

func (l *layer) texel(x, y int) rgba {
	c := l.picture.Pix[l.picture.PixOffset(x, y):][:4]
	return rgba{float32(c[0]), float32(c[1]), float32(c[2]), float32(c[3])}
}

// material gives the fragments of a batch that has a [mote.Shading].
type material struct {
	*mote.Shading
	sprite, mask, dissolveMask layer

	// These are for the polygon being filled. The planes are times q.
	u, v, textureU, amount     plane
	spriteShift, dissolveShift [2]float32
}

// useShading finds the masks of a batch's shading, which may be nil.
func (p *painter) useShading(s *mote.Shading, sprites map[string]image.Image) (err error) {
	m := &p.material
	*m = material{Shading: s}
	if s == nil {
		return nil
	}
	m.sprite.nearest, m.sprite.repeat = p.nearest, s.Mapping.Repeat
	m.mask, err = p.maskLayer(&s.Mask, sprites)
	if s.Dissolve != nil && err == nil {
		m.dissolveMask, err = p.maskLayer(&s.Dissolve.Mask, sprites)
		m.dissolveMask.repeat = s.Dissolve.Mapping.Repeat
	}
	return err
}

func (p *painter) maskLayer(mask *mote.Mask, sprites map[string]image.Image) (l layer, err error) {
	switch {
	case mask.Sheet == nil:
		return layer{}, nil
	case mask.Sheet.Name == "":
		l.picture = mask.Sheet.Image(0)
	default:
		if l.picture, err = p.named(mask.Sheet.Name, sprites); err != nil {
			return layer{}, err
		}
	}
	l.region, l.nearest = quad.RegionOf(mask.Sheet, mask.Frame, l.picture.Rect), mask.Filter == effect.FilterNearest
	return l, nil
}

// prepare takes three vertices of a polygon, and a function that gives the plane through their values.
func (m *material) prepare(batch *quad.Batch, a, b, c *quad.Vertex, through func(atA, atB, atC float32) plane) {
	inA, inB, inC := batch.InputsAt(a), batch.InputsAt(b), batch.InputsAt(c)
	m.u, m.v = through(a.U, b.U, c.U), through(a.V, b.V, c.V)
	m.textureU, m.amount = through(inA.TextureU, inB.TextureU, inC.TextureU), through(inA.Dissolve, inB.Dissolve, inC.Dissolve)
	m.spriteShift = inA.Shift(&m.Mapping)
	if m.Dissolve != nil {
		m.dissolveShift = inA.Shift(&m.Dissolve.Mapping)
	}
}

func (l *layer) sampleMapped(m *mote.Mapping, shift [2]float32, u, v float64) rgba {
	return l.sample(u*float64(m.Tiles[0])+float64(shift[0]), v*float64(m.Tiles[1])+float64(shift[1]))
}

// fragment returns the fragment at a point of the polygon that s has prepared.
func (m *material) fragment(s *shader, x, y float64) fragment {
	k := 1 / s.q.at(x, y)
	u, v := m.textureU.at(x, y)*k, m.v.at(x, y)*k
	c := m.sprite.sampleMapped(&m.Mapping, m.spriteShift, u, v)
	if m.mask.picture != nil {
		c = c.times(m.mask.sample(m.u.at(x, y)*k, v).brightness())
	}
	if c == (rgba{}) {
		return fragment{}
	}
	value := clamp(c.brightness())
	if g := m.Gradient; g != nil {
		at := value * float32(len(g)-1)
		i := min(int(at), len(g)-2)
		opacity := c[3]
		if g[0][3] == 0 { // a gradient that starts clear gives the outline too
			opacity = 1
		}
		c = rgba(g[i]).mix(g[i+1], at-float32(i)).times(opacity)
	}
	for i := range c {
		c[i] *= clamp(float32(s.color[i].at(x, y) * k))
	}
	if m.Dissolve != nil {
		if m.dissolveMask.picture != nil {
			value = m.dissolveMask.sampleMapped(&m.Dissolve.Mapping, m.dissolveShift, u, v).brightness()
		}
		c = dissolve(m.Dissolve, c, value, float32(m.amount.at(x, y)*k))
	}
	light := min(s.brightness, maxBrightness) * opaque
	return fragment{uint32(clamp(c[0]) * light), uint32(clamp(c[1]) * light), uint32(clamp(c[2]) * light), uint32(clamp(c[3]) * opaque)}
}

// dissolve returns what is left of a colour where the mask has some value.
func dissolve(d *mote.Dissolve, c rgba, value, amount float32) rgba {
	band := d.Softness + d.EdgeWidth
	left := value + band - amount*(1+band)
	edge := rgba{d.EdgeColor[0], d.EdgeColor[1], d.EdgeColor[2], 1}.times(c[3])
	return c.mix(edge, d.EdgeColor[3]*clamp((band-left)/max(d.EdgeWidth, 1e-6))).times(clamp(left / d.Softness))
}
