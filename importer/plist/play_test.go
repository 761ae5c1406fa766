package plist

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/importer/internal/importtest"
)

func TestParticlesFollowCocos(t *testing.T) {
	for _, mode := range []int{0, 1} {
		for _, flipped := range []float64{1, -1} {
			t.Run(fmt.Sprint("mode ", mode, " flipped ", flipped), func(t *testing.T) {
				want := importtest.Jet{Angle: 60, GravityY: -80, Orbits: mode == 1, Step: flipped}
				result := importJet(t, settings{"emitterType": mode, "yCoordFlipped": flipped})
				importtest.Follows(t, importtest.Play(t, result, 1.4), 2, want.Upright)
			})
		}
	}
}

func TestMinusOneKeepsTheStart(t *testing.T) {
	for _, p := range importtest.Play(t, importJet(t, settings{"emitterType": 1, "minRadius": -1, "finishParticleSize": -1}), 1) {
		importtest.Near(t, "radius", math.Hypot(p.X, p.Y), 100, 0.1)
		importtest.Near(t, "size", p.Size, 30, 0.01)
	}
}

func TestRotationIsDirStartsAlongTheLaunch(t *testing.T) {
	importtest.Follows(t, importtest.Play(t, importJet(t, settings{"rotationIsDir": true}), 1), 2, func(age float64) importtest.State {
		s := importtest.Jet{Angle: 60, GravityY: -80, Step: 1}.Upright(age)
		s.Rotation += -60 - 10
		return s
	})
}

func TestVariancesReachBothWays(t *testing.T) {
	still := settings{"maxParticles": 2000, "gravityx": 0, "gravityy": 0, "radialAcceleration": 0, "tangentialAcceleration": 0}
	play := func(changes settings) []importtest.Particle {
		for key, value := range still {
			changes[key] = value
		}
		return importtest.Play(t, importJet(t, changes), 1)
	}
	type particle = importtest.Particle
	flying := play(settings{"angleVariance": 20, "speedVariance": 40, "particleLifespanVariance": 0.25, "finishParticleSize": -1, "startParticleSizeVariance": 10})
	flying = slices.DeleteFunc(flying, func(p particle) bool { return p.Age < 0.05 })
	importtest.Spans(t, "heading", flying, -80, -40, func(p particle) float64 { return p.Heading(-60) })
	importtest.Spans(t, "speed", flying, 80, 160, func(p particle) float64 { return math.Hypot(p.X, p.Y) / p.Age })
	importtest.Spans(t, "life", flying, 1.25, 1.75, func(p particle) float64 { return p.Life })
	importtest.Spans(t, "size", flying, 20, 40, func(p particle) float64 { return p.Size })

	resting := play(settings{"speed": 0, "sourcePositionVariancex": 50, "sourcePositionVariancey": 10, "finishColorVarianceGreen": 0.5})
	importtest.Spans(t, "x", resting, -50, 50, func(p particle) float64 { return p.X })
	importtest.Spans(t, "y", resting, -10, 10, func(p particle) float64 { return p.Y })
	resting = slices.DeleteFunc(resting, func(p particle) bool { return p.Age < 0.6 })
	importtest.Spans(t, "green at death", resting, 0, 0.5, func(p particle) float64 { return 0.6 + (p.Color[1]-0.6)*p.Life/p.Age })
}

// cocos steps an emitter by the order of cocos2d-x's update.
func cocos(s importtest.Source, seed uint64) func() int {
	const dt = 1.0 / 60
	random := rand.New(rand.NewPCG(seed, 0))
	var lives []float64
	var timer, elapsed float64
	return func() int {
		if s.Duration == -1 || elapsed <= s.Duration {
			if len(lives) < int(s.Cap) {
				timer += dt
			}
			for interval := s.Life / s.Cap; len(lives) < int(s.Cap) && timer > interval; timer -= interval {
				lives = append(lives, s.Life+s.Variance*(2*random.Float64()-1))
			}
			elapsed += dt
		}
		for i := range lives {
			lives[i] -= dt
		}
		lives = slices.DeleteFunc(lives, func(life float64) bool { return life <= 0 })
		return len(lives)
	}
}

func TestCountsMatchCocos(t *testing.T) {
	for _, s := range importtest.Sources() {
		t.Run(fmt.Sprint(s), func(t *testing.T) {
			result := importJet(t, settings{"maxParticles": s.Cap, "particleLifespan": s.Life, "particleLifespanVariance": s.Variance, "duration": s.Duration})
			s.Census().Check(t, result, s.Census().Count(8, func(seed uint64) func() int { return cocos(s, seed) }))
		})
	}
}
