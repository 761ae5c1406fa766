package importtest

import (
	"math"

	"github.com/motefx/mote/importer/internal/convert"
)

// Jet is the emitter in the fixtures of both of Particle Designer's formats,
// by the runtimes' formulas and in the file's own axes.
type Jet struct {
	Angle, GravityY float64
	Orbits          bool
	Step            float64 // 1, or -1 where particles move against their velocity
}

// At returns a particle's state at an age.
func (j Jet) At(age float64) State {
	const life, steps = 1.5, 2000
	t, angle := age/life, j.Angle*math.Pi/180
	s := State{Size: 30 - 24*t, Rotation: 10 + 120*t, Color: convert.RGBA{1 - 0.8*t, 0.6 - 0.6*t, 0.2 + 0.8*t, 0.8 - 0.6*t}}
	if j.Orbits {
		angle += math.Pi / 2 * age
		s.X, s.Y = -math.Cos(angle)*(100-80*t), -math.Sin(angle)*(100-80*t)*j.Step
		return s
	}
	vx, vy, dt := 120*math.Cos(angle), 120*math.Sin(angle), age/steps
	for range steps {
		distance := max(math.Hypot(s.X, s.Y), 1e-9)
		nx, ny := s.X/distance, s.Y/distance
		vx += (10 - 30*nx - 45*ny) * dt
		vy += (j.GravityY - 30*ny + 45*nx) * dt
		s.X, s.Y = s.X+vx*dt*j.Step, s.Y+vy*dt*j.Step
	}
	return s
}

// Upright is [Jet.At] for a file whose y axis points up.
func (j Jet) Upright(age float64) State {
	s := j.At(age)
	s.Y = -s.Y
	return s
}

// Source is the settings that decide how many particles a designer's emitter shows.
type Source struct{ Cap, Life, Variance, Duration float64 }

// Sources returns endless, brief and one-frame emitters of long, short and half-wasted lives.
func Sources() []Source {
	var all []Source
	for _, duration := range []float64{-1, 0.01, 0.12, 0.7} {
		for _, life := range [][2]float64{{0, 0.2}, {0, 1.5}, {0.01, 0.5}, {0.06, 0}, {0.11, 0.05}, {0.3, 0.9}, {0.9, 0}, {1.2, 1}} {
			all = append(all, Source{300, life[0], life[1], duration})
		}
	}
	return all
}

// Census returns the way to count a source's particles.
func (s Source) Census() Census { return Census{Continuous: s.Duration < 0, Warmup: 3} }
