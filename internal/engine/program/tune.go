package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Settings are the player's choices of quality and comfort.
type Settings struct {
	// Density and Trails are what the quality leaves of births, and of the length of trails.
	Density, Trails float64
	ReducedMotion   bool
}

// calm is what reduced motion leaves of an emitter.
type calm struct{ density, speed, spin, opacity float64 }

// formsShape reports whether the emitter's particles are parts of one shape, which would fall apart with fewer.
func (p *Program) formsShape() bool {
	outline := p.Shape.Type == effect.ShapePoints || p.Shape.Type == effect.ShapePolyline
	sweeps := p.Shape.PerPoint && p.Shape.Order == effect.OrderSequence
	return p.JoinsParticles() || p.IsBeam() || p.FeedsRibbon || p.Targets != nil || outline && (sweeps || p.Rate == 0 && p.RatePerDistance == 0)
}

func (p *Program) calm() calm {
	c := calm{density: 0.5, speed: 0.5, opacity: 0.7}
	switch {
	case p.IsCalm:
		c = calm{density: 1, speed: 1, opacity: 1}
	case p.Essential:
		c = calm{density: 1, speed: 0.75, opacity: 1}
	case p.JoinsParticles(): // its length may come from its speed
	case p.Screen || p.FillsView() || p.Wrap != effect.Vec3{}: // it drifts across the whole view
		c.speed = 0
	}
	if p.Protected || p.formsShape() {
		c.density = 1
	}
	if own := p.Calm; own != nil {
		for _, field := range [...][2]*float64{{&c.density, own.Density}, {&c.speed, own.Speed}, {&c.opacity, own.Opacity}} {
			if field[1] != nil {
				*field[0] = *field[1]
			}
		}
	}
	c.spin = c.speed
	if p.Protected { // a cue goes where it always does
		c.density, c.speed = max(c.density, 0.1), 1
	}
	return c
}

// IsStill reports whether reduced motion has stopped the emitter's particles. They then ignore the pointer.
func (p *Program) IsStill() bool { return p.Tempo == 0 }

// Tune applies the player's settings. It does not allocate.
func (p *Program) Tune(s *Settings) {
	c, trails, brightness := calm{1, 1, 1, 1}, 1.0, p.Brightness
	if s.ReducedMotion {
		c, trails, brightness = p.calm(), 0.5, min(brightness, 1)
	}
	if !p.Protected && !p.formsShape() {
		c.density *= s.Density
	}
	if !p.Essential {
		trails *= s.Trails
	}
	p.Density, p.Tempo, p.Opacity = c.density, float32(c.speed), float32(c.opacity)
	p.Seconds = float32(float64(p.Tempo) / p.target.StepRate)
	p.Step.Integrate.Kept = float32(geom.Decay(p.Drag * float64(p.Seconds)))
	p.Step.Orbit.Tempo, p.Birth.Orbit.Tempo = p.Tempo, p.Tempo
	p.Draw.Rotate.Slowed, p.Draw.Rotate.Tempo = c.spin != 1, float32(c.spin)
	p.Draw.Orient.Slowed, p.Draw.Orient.Tempo = c.spin != 1, float32(c.spin)
	p.Draw.Cycle.Tempo = float32(c.spin)
	p.ShadingSeconds = float32(c.spin / p.target.StepRate)
	p.shortenRibbons(trails)
	p.tuneStrikes(c.spin, s.ReducedMotion)
	p.setMaterials(brightness)
}
