// Package effecttest makes random effects for property tests.
package effecttest

import (
	"math/rand/v2"
	"strconv"

	"github.com/motefx/mote/effect"
)

// The names that random effects use, for a test to aim at.
var (
	Tags       = []string{"weather", "combat"} // of effects, and in collidesWith
	Parameters = []string{"intensity", "power"}
	Layers     = []string{"back", "front"} // RandomHosted only
)

// Texture is the host's texture that [RandomHosted] uses. It should be at least 16 x 16 pixels.
const Texture = "hosted"

// Random returns a valid effect of 2 or 3 dimensions, which is the same for the
// same seed on every CPU. It has up to four emitters, seldom more than a few
// thousand live particles, and may never end. It needs nothing of a host, so it
// plays in any world of its dimensions. Over many seeds it uses every field but
// those that [RandomHosted] adds.
func Random(seed uint64, dimensions int) effect.Definition {
	return newMaker(seed, dimensions, false).effect()
}

// RandomHosted is [Random] with what needs a host's help, but still no file:
// [Layers], [Texture], images as data: URIs, and glyphs and text in the built-in font.
func RandomHosted(seed uint64, dimensions int) effect.Definition {
	return newMaker(seed, dimensions, true).effect()
}

type maker struct {
	*rand.Rand
	is3D, hosted bool
	parameters   []string
}

func newMaker(seed uint64, dimensions int, hosted bool) *maker {
	return &maker{Rand: rand.New(rand.NewPCG(seed, uint64(dimensions))), is3D: dimensions == 3, hosted: hosted}
}

func (m *maker) effect() effect.Definition {
	def := effect.Definition{Name: "random-" + strconv.Itoa(m.IntN(1_000_000)), Dimensions: 2}
	if m.is3D {
		def.Dimensions = 3
	}
	if m.oneIn(8) {
		def.Schema, def.Description = "mote.schema.json", "A \"random\" effect,\nfor tests: é <&>"
	}
	if m.oneIn(3) {
		def.Tags = []string{pick(m, Tags...)}
	}
	if m.oneIn(8) {
		def.Prewarm = m.number(0.1, 1)
	}
	m.parameters = Parameters[:m.IntN(len(Parameters)+1)]
	for _, name := range m.parameters {
		def.Parameters = append(def.Parameters, effect.Parameter{Name: name, Default: m.number(0, 2)})
	}
	for i := range 1 + m.IntN(4) {
		e := m.emitter()
		if !m.oneIn(4) {
			e.Name = "emitter-" + strconv.Itoa(i)
		}
		def.Emitters = append(def.Emitters, e)
	}
	if first := &def.Emitters[0]; first.Trail == nil && m.oneIn(8) { // the first is no child
		first.BornAt = pick(m, effect.BornAtEnd, effect.BornAtBeam)
	}
	m.relate(def.Emitters)
	for i := range def.Emitters {
		m.view(&def.Emitters[i])
	}
	return def
}

// relate makes some emitters the children or the calm variants of earlier ones.
func (m *maker) relate(emitters []effect.Emitter) {
	for i := 1; i < len(emitters); i++ {
		parent, e := &emitters[m.IntN(i)], &emitters[i]
		name := e.Name
		if name == "" {
			name = strconv.Itoa(i)
		}
		switch {
		case m.oneIn(2):
			e.Space = parent.Space
			e.MaxParticles = max(e.MinParticles, m.integer(50, 500)) // generations would multiply without end
			parent.Children = append(parent.Children, m.child(name))
		case parent == &emitters[0] && m.oneIn(3):
			parent.Calm = &effect.Calm{Emitter: name}
		}
	}
}

func (m *maker) child(name string) effect.Child {
	child := effect.Child{
		On:      pick(m, effect.OnBirth, effect.OnDeath, effect.OnDeath, effect.OnCollision, effect.OnArrival, effect.OnPath),
		Emitter: name, Count: m.integer(1, 4), InheritColor: m.oneIn(2),
	}
	child.AlignToSurface = child.On == effect.OnCollision && child.Count > 2
	if child.On == effect.OnPath {
		child.Spacing = m.length(10, 60)
	}
	if m.oneIn(2) {
		child.InheritVelocity = m.number(0, 1)
	}
	return child
}

// sometimes runs each change with a chance of one in n.
func (m *maker) sometimes(n int, changes ...func()) {
	for _, change := range changes {
		if m.oneIn(n) {
			change()
		}
	}
}

func (m *maker) oneIn(n int) bool { return m.IntN(n) == 0 }

func pick[T any](m *maker, choices ...T) T { return choices[m.IntN(len(choices))] }

// several returns from one to most things.
func several[T any](m *maker, most int, one func() T) []T {
	list := make([]T, m.integer(1, most))
	for i := range list {
		list[i] = one()
	}
	return list
}

func (m *maker) integer(low, high int) int { return low + m.IntN(high-low+1) }

// number returns a whole number of thousandths, so that no CPU rounds it differently.
func (m *maker) number(low, high float64) float64 {
	return float64(m.integer(int(low*1000), int(high*1000))) / 1000
}

// length takes pixels, and returns the same in the effect's units.
func (m *maker) length(low, high float64) float64 {
	if m.is3D {
		return m.number(low, high) / 100
	}
	return m.number(low, high)
}

// span returns a range that draws its ends from one, and is often a single value.
func (m *maker) span(one func(low, high float64) float64, low, high float64) effect.Range {
	a, b := one(low, high), one(low, high)
	if m.oneIn(3) {
		b = a
	}
	return effect.Range{Min: min(a, b), Max: max(a, b)}
}

func (m *maker) vector(low, high float64) effect.Vec3 {
	v := effect.Vec3{X: m.length(low, high), Y: m.length(low, high)}
	if m.is3D {
		v.Z = m.length(low, high)
	}
	return v
}

// axis returns a vector of some length, often straight along y.
func (m *maker) axis() effect.Vec3 {
	if v := m.vector(-100, 100); v.X != 0 && !m.oneIn(3) {
		return v
	}
	return effect.Vec3{Y: pick(m, -1.0, 1)}
}

func (m *maker) color() effect.Color {
	bits := m.Uint32()
	return effect.Color{R: uint8(bits), G: uint8(bits >> 8), B: uint8(bits >> 16), A: pick(m, 255, uint8(bits>>24))}
}

// times returns the times of a curve's keys, among which may be steps.
func (m *maker) times() []float64 {
	t := pick(m, 0, 0, m.number(0, 0.5))
	return several(m, 6, func() float64 {
		now := t
		t = min(1, t+pick(m, 0, m.number(0.05, 0.5), m.number(0.05, 0.5), m.number(0.05, 0.5)))
		return now
	})
}

func (m *maker) curve(one func(low, high float64) float64, low, high float64) effect.Curve {
	keys := func() (list []effect.Key) {
		for _, t := range m.times() {
			list = append(list, effect.Key{T: t, Value: one(low, high)})
		}
		return list
	}
	curve := effect.Curve{Keys: keys(), Ease: m.ease()}
	if m.oneIn(4) {
		curve.Or = keys()
	}
	return curve
}

func (m *maker) gradient() effect.Gradient {
	stops := func() (list []effect.Stop) {
		for _, t := range m.times() {
			list = append(list, effect.Stop{T: t, Color: m.color()})
		}
		return list
	}
	gradient := effect.Gradient{Keys: stops(), Ease: m.ease()}
	if m.oneIn(4) {
		gradient.Or = stops()
	}
	return gradient
}

func (m *maker) ease() effect.Ease {
	return pick(m, effect.EaseLinear, effect.EaseLinear, effect.EaseSmoothstep)
}
