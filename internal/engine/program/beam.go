package program

import (
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// calmStrikeRate is the most times a second that a beam takes a new path under reduced motion.
const calmStrikeRate = 2

// IsBeam reports whether each of the emitter's particles is drawn as a beam.
func (e *SourceEmitter) IsBeam() bool { return e.Trail != nil && e.Trail.Follow == effect.FollowBeam }

// compileEnd finds what the emitter takes from its effect's beams.
func (p *Program) compileEnd(s *Source) {
	p.DefaultEnd.X = 2 * PixelsPerMetre
	if p.Effect3D {
		p.DefaultEnd.X = 2
	}
	for i := len(s.Emitters) - 1; i >= 0; i-- {
		if e := &s.Emitters[i]; e.IsBeam() {
			p.BeamCurve = geom.Vec(e.Trail.Curve)
			if e.Trail.End != nil {
				p.DefaultEnd = geom.Vec(*e.Trail.End)
			}
		}
	}
	if p.IsBeam() && p.Trail.End != nil {
		p.DefaultEnd = geom.Vec(*p.Trail.End)
	}
}

// tuneStrikes sets how often beams take a new path, given the factor on the emitter's speed.
func (p *Program) tuneStrikes(factor float64, reducedMotion bool) {
	if p.IsBeam() {
		rate := p.Trail.StrikeRate * factor
		if reducedMotion {
			rate = min(rate, calmStrikeRate)
		}
		p.StrikesPerStep = rate / p.target.StepRate
	}
}
