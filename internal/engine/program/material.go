package program

import (
	"github.com/motefx/mote/atlas"
	"github.com/motefx/mote/effect"
)

// Material is what the entries of a batch share. The public type of this name has the same fields, and documents them.
type Material struct {
	Kind       uint8
	Sheet      *atlas.Sheet
	Filter     effect.Filter
	Anchor     [2]float32
	Native     bool
	Blend      effect.Blend
	Factors    effect.BlendFactors
	Brightness float32
	Facing     effect.Facing
	Mesh       effect.Mesh
	Shading    *Shading
	Geometry   *Geometry
}

// The kinds of material.
const (
	Sprites = iota
	Ribbons
	Meshes
)

// KeepsOrder reports whether the order of the emitter's particles shows, or decides anything.
func (p *Program) KeepsOrder() bool {
	commutes := p.BlendFactors == nil && (p.Blend == effect.BlendAdd || p.Blend == effect.BlendScreen || p.Blend == effect.BlendMultiply)
	return !commutes || p.JoinsParticles() || p.Targets != nil
}

func (p *Program) setMaterials(brightness float64) {
	sprite, ribbon, line := &p.SpriteMaterial, &p.RibbonMaterial, &p.LineMaterial
	for _, m := range [...]*Material{sprite, ribbon, line} {
		m.Blend, m.Brightness = p.Blend, float32(brightness)
		if p.BlendFactors != nil {
			m.Factors = *p.BlendFactors
		}
	}
	sprite.Sheet, sprite.Filter, sprite.Mesh = p.Look.Sheet, p.Sprite.Filter, p.Mesh
	sprite.Anchor = [2]float32{float32(p.Sprite.Anchor[0]), float32(p.Sprite.Anchor[1])}
	if p.isSolid() {
		sprite.Sheet = nil
	}
	if p.Trail != nil {
		ribbon.Kind, ribbon.Sheet, ribbon.Filter = Ribbons, p.Ribbon.Sheet, p.Trail.Sprite.Filter
		ribbon.Anchor, ribbon.Facing = [2]float32{0.5, 0.5}, effect.FacingCamera
	}
	if p.Links != nil {
		line.Kind, line.Sheet, line.Filter = Ribbons, p.Line.Sheet, effect.FilterLinear
		line.Anchor, line.Facing = [2]float32{0.5, 0.5}, effect.FacingCamera
	}
}
