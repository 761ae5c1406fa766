package film

import (
	"image"
	"slices"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// eachParticle plays the clip, and visits each particle of each frame with its place relative to the instance.
func (c Clip) eachParticle(visit func(particle mote.Particle, at geom.Vec)) error {
	p, err := c.play(c.usualView())
	if err != nil {
		return err
	}
	for frame := range c.Frames() {
		p.seek(c.time(frame))
		back := geom.Vec(p.travel(p.elapsed)).Scale(-1)
		for particle := range p.world.Particles() {
			visit(particle, geom.Vec(particle.Position).Add(back))
		}
	}
	return nil
}

// Coverage is what a clip shows of each emitter.
type Coverage struct {
	// Views show most of each emitter, between them. There are none if nothing is drawn.
	Views []View
	// Seen names the emitters that drew. It includes invisible ones that are there to carry children.
	Seen []string
}

// emitterSamples is an even selection of one emitter's visible particles.
type emitterSamples struct {
	samples       []sample
	count, stride int
}

func (e *emitterSamples) add(s sample) {
	const most = 4096
	if e.count%e.stride == 0 {
		e.samples = append(e.samples, s)
	}
	e.count++
	if len(e.samples) == most {
		for i := range most / 2 {
			e.samples[i] = e.samples[2*i]
		}
		e.samples, e.stride = e.samples[:most/2], 2*e.stride
	}
}

// Cover finds views of a size and zoom that show every emitter of the clip: one that is centred on
// the whole effect, and one more for each emitter that lies mostly outside the others.
func (c Clip) Cover(size image.Point, zoom float64) (Coverage, error) {
	aspect := float64(size.X) / float64(size.Y)
	whole, err := c.Measure(aspect)
	if err != nil {
		return Coverage{}, err
	}
	part, found := c.newMeasurement(aspect), map[string]*emitterSamples{}
	part.wraps = false
	err = c.eachParticle(func(p mote.Particle, at geom.Vec) {
		if found[p.Emitter] == nil {
			found[p.Emitter] = &emitterSamples{stride: 1}
		}
		if p.Size > 0 && p.Color.A > 0 {
			found[p.Emitter].add(part.include(at, p.Size/2, p.Size/2))
		}
	})
	var cover Coverage
	for _, e := range c.playing() {
		own := found[e.id]
		if own == nil || len(own.samples) == 0 {
			if len(e.children) > 0 && (own != nil || e.ownLife() <= 1.0/stepRate && !e.Forever) {
				cover.Seen = append(cover.Seen, e.id)
			}
			continue
		}
		cover.Seen = append(cover.Seen, e.id)
		if len(cover.Views) == 0 {
			cover.Views = []View{whole.Centre(size, zoom)}
		}
		if e.Wrap != (mote.Vec3{}) || part.is3D() && e.Space == effect.SpaceScreen {
			continue // it goes where the view goes
		}
		total := len(own.samples)
		for range 3 { // an emitter can have separate clusters
			own.samples = slices.DeleteFunc(own.samples, func(s sample) bool { return slices.ContainsFunc(cover.Views, s.within) })
			if 3*len(own.samples) <= total {
				break
			}
			part.samples = own.samples
			cover.Views = append(cover.Views, part.Centre(size, zoom))
		}
	}
	return cover, err
}

// within reports whether a view shows the sample's middle, and is not about to cut it off.
func (s sample) within(v View) bool {
	margin := int(min(s.radius*v.Zoom, float64(min(v.Size.X, v.Size.Y))/4))
	pixel := v.Origin.Add(image.Pt(int(s.at(0)*v.Zoom), int(s.at(1)*v.Zoom)))
	return pixel.In(image.Rectangle{Max: v.Size}.Inset(margin))
}
