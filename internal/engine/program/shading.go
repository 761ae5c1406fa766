package program

import (
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
)

// Shading is a compiled [effect.Material]. The public type of this name has the same
// fields, and documents them. So it is with the next three types.
type Shading struct {
	Mapping  Mapping
	Mask     Mask
	Gradient [][4]float32
	Dissolve *Dissolve
	Shader   string
}

// Mapping is a compiled [effect.Mapping].
type Mapping struct {
	Tiles, Scroll, RandomOffset [2]float32
	Repeat                      [2]bool
}

// Mask is one frame of a sheet.
type Mask struct {
	Sheet  *atlas.Sheet
	Frame  int
	Filter effect.Filter
}

// Dissolve is a compiled [effect.Dissolve].
type Dissolve struct {
	Mask                Mask
	Mapping             Mapping
	Softness, EdgeWidth float32
	EdgeColor           [4]float32
}

// ShadingColumns are the columns that a batch has if its material has a Shading.
const ShadingColumns batch.Set = 1<<batch.Age | 1<<batch.Random | 1<<batch.Custom | 1<<batch.Dissolve

const (
	gradientColors = 32
	// minSoftness keeps a hard edge from dividing by zero.
	minSoftness = 1.0 / 256
)

// Masks are the pictures that a material names.
type Masks struct{ Mask, Dissolve Mask }

func (a *Masks) equal(b *Masks) bool {
	return sameSheet(a.Mask.Sheet, b.Mask.Sheet) && sameSheet(a.Dissolve.Sheet, b.Dissolve.Sheet)
}

// masks loads the pictures of a material, which may be nil.
func (r *assetReader) masks(path string, m *effect.Material, to *Masks) {
	if m == nil {
		return
	}
	if m.Mask != nil {
		r.mask(path+".mask", m.Mask, &to.Mask)
	}
	if m.Dissolve != nil && m.Dissolve.By == effect.DissolveByMask {
		sprite := m.Dissolve.Mask
		if sprite == nil {
			sprite = &effect.Sprite{Builtin: "noise", Filter: effect.FilterLinear}
		}
		r.mask(path+".dissolve.mask", sprite, &to.Dissolve)
	}
}

func (r *assetReader) mask(path string, sprite *effect.Sprite, to *Mask) {
	var p Picture
	r.picture(path, sprite, &p)
	if p.Sheet != nil {
		to.Sheet, to.Frame, to.Filter = p.Sheet, int(p.Frames[0]), sprite.Filter
	}
}

// compileShading must come after the ribbon, which may take the sprites' columns away.
func (p *Program) compileShading() {
	if p.Material != nil && p.Sprites != 0 {
		p.Sprites |= ShadingColumns
		p.SpriteMaterial.Shading = newShading(p.Material, &p.LookMasks)
	}
	if t := p.Trail; t != nil && (t.Material != nil || t.TextureLength > 0) {
		p.shadeRibbons(t.Material, t.TextureLength > 0)
	}
}

// shadeRibbons gives the ribbons the trail's material, or for nil the default one. A texture that follows their length repeats.
func (p *Program) shadeRibbons(m *effect.Material, byLength bool) {
	if m == nil {
		plain := effect.DefaultMaterial()
		m = &plain
	}
	s := newShading(m, &p.RibbonMasks)
	s.Mapping.Repeat[0] = s.Mapping.Repeat[0] || byLength
	if s.Dissolve != nil && byLength {
		s.Dissolve.Mapping.Repeat[0] = true
	}
	p.Ribbons |= ShadingColumns
	p.RibbonSource, p.RibbonMaterial.Shading = m, s
}

func newShading(m *effect.Material, masks *Masks) *Shading {
	s := &Shading{Mask: masks.Mask, Shader: m.Shader}
	s.Mapping.set(&m.Mapping)
	if len(m.Gradient.Keys) > 0 {
		s.Gradient = gradientTable(&m.Gradient, gradientColors)
	}
	if from := m.Dissolve; from != nil {
		d := &Dissolve{Mask: masks.Dissolve, Softness: max(float32(from.Softness), minSoftness), EdgeWidth: float32(from.EdgeWidth)}
		d.Mapping.set(&from.Mapping)
		if d.EdgeWidth > 0 {
			c := color(from.EdgeColor)
			d.EdgeColor = [4]float32{c.R, c.G, c.B, c.A}
		}
		s.Dissolve = d
	}
	return s
}

func (m *Mapping) set(from *effect.Mapping) {
	for axis := range 2 {
		m.Tiles[axis], m.Scroll[axis], m.RandomOffset[axis] = float32(from.Tiles[axis]), float32(from.Scroll[axis]), float32(from.RandomOffset[axis])
		m.Repeat[axis] = m.Tiles[axis] > 1 || m.Scroll[axis] != 0 || m.RandomOffset[axis] != 0
	}
}

// gradientTable returns n of a gradient's premultiplied colours, at even steps. Without keys they are white.
func gradientTable(g *effect.Gradient, n int) [][4]float32 {
	table, curve := make([][4]float32, n), effect.Curve{Ease: g.Ease}
	for channel := 3; channel >= 0; channel-- { // alpha first, as it multiplies the others
		curve.Keys = channelKeys(g.Keys, channel)
		for i := range table {
			table[i][channel] = float32(FactorAt(&curve, 0, float64(i)/float64(n-1)))
			if channel < 3 {
				table[i][channel] *= table[i][3]
			}
		}
	}
	return table
}
