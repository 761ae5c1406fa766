package program

import (
	"math"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/engine/batch"
	"github.com/motefx/mote/internal/geom"
)

// TexturePeriod is the number of repeats after which a texture coordinate by length starts again,
// so that it stays precise. It has many divisors, so that a material's tiles also come out whole.
const TexturePeriod = 240

// HasSides reports whether the emitter's ribbons have side vectors, and so do not face the camera.
func (e *SourceEmitter) HasSides() bool {
	return e.Trail != nil && e.Trail.Facing != effect.TrailFacesCamera
}

// ribbonsCountBirths reports whether a ribbon depends on all earlier births: a beam's path
// follows from its number, and a texture by length goes on from the point before.
func (e *SourceEmitter) ribbonsCountBirths() bool {
	return e.IsBeam() || e.JoinsParticles() && e.Trail.TextureLength > 0
}

// compileShapedRibbon adds the columns of ribbons that are smooth, have side vectors,
// are textured by length, or are beams. Package draw makes these one at a time, in plain Go.
func (p *Program) compileShapedRibbon() {
	t := p.Trail
	p.Shaped = t.Smooth || p.HasSides() || t.TextureLength > 0 || p.IsBeam()
	for channel := 0; channel < 4 && p.Shaped; channel++ {
		c, g := &p.RibbonColors[channel], &t.ColorOverLength
		c.Keys, c.Or, c.Ease = channelKeys(g.Keys, channel), channelKeys(g.Or, channel), g.Ease
	}
	if t.Smooth && p.JoinsParticles() {
		p.Segment = p.addLabel("segment", -1)
	}
	if p.IsBeam() && p.Ordinal == 0 {
		p.Ordinal = p.addLabel("ordinal", 0)
	}
	if p.HasSides() {
		p.compileSides()
	}
	if t.TextureLength > 0 {
		p.compileTextureByLength()
	}
}

func (p *Program) compileSides() {
	p.Draw.Trail.Reach *= float32(max(1, math.Abs(p.Trail.Sprite.Anchor[1]-0.5))) // the anchor moves the ribbon off its path
	p.Ribbons |= batch.Of(batch.TurnX, batch.TurnY)
	if p.Is3D {
		p.Ribbons |= batch.Of(batch.TurnZ)
	}
	switch t := p.Trail; {
	case t.Axis != nil: // the frame's top edge is at the blade's tip
		p.RibbonAxis = geom.Vec(*t.Axis).Unit().Scale(-1)
	case t.Facing == effect.TrailFacesAxis:
		p.RibbonAxis.X = -1
	case p.Is3D && p.Effect3D:
		p.RibbonAxis.Y = 1
	default: // towards the viewer
		p.RibbonAxis.Z = -float64(p.YSign)
	}
}

// TextureLength returns the length that one repeat of a ribbon's sprite covers. A limit keeps the coordinates finite.
func (p *Program) TextureLength() float64 { return max(p.Trail.TextureLength, 1e-6) }

func (p *Program) compileTextureByLength() {
	p.Ribbons |= batch.Of(batch.TextureU)
	if !p.IsBeam() {
		p.Texture = p.add("texture", 0)
	}
	if len(p.History) > 0 {
		p.countDistance(p.Texture, p.TextureLength()*TexturePeriod)
	}
}
