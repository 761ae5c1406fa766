package lane

import "github.com/motefx/mote/internal/engine/batch"

// Mesh finds a textured mesh's depth. It then makes the sprite's height the largest of the three sizes, for [Cull].
type Mesh struct {
	Optional
	Depth, EndDepth Range
	Grows           bool // towards EndDepth
	OverLife        Curves
	Stretch         float32 // of the height, in steps
	// WritesAngle puts in the column TurnW the part of the rotation that is not the particle's own spin.
	WritesAngle bool
}

// Run is the stage.
func (p *Mesh) Run(c *DrawCall, b, d Columns, s *Sprite) {
	if c.Has[batch.Depth] {
		key := bits(b[Key])
		depth := p.Depth.of(key)
		if p.Grows {
			depth = lerp(depth, p.EndDepth.of(key), s.T)
		}
		depth = depth * p.OverLife.at(b, s.T) * abs(s.Scale)
		height := s.Height + minOf(s.Move.length(), 1e15)*p.Stretch
		d[c.Out[batch.Height]], d[c.Out[batch.Depth]] = height, depth
		s.Height = maxOf(maxOf(height, depth), abs(s.Width))
		if p.WritesAngle {
			if c.Has[batch.TurnW] {
				d[c.Out[batch.TurnW]] = s.Angle
			}
		}
	}
}
