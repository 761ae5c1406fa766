package film

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Measurement is where and when a clip has something to show.
type Measurement struct {
	// Visible is false if no frame shows anything.
	Visible bool
	// End is the time of the first frame after the last that shows anything.
	End float64

	slope    [2]float64 // how fast a 3D view widens and rises with depth; 0 in 2D
	depth    float64    // of the plane that the samples' bounds lie in, from the instance's towards a 3D camera
	all      bounds     // of every particle
	samples  []sample
	onScreen bool
	wraps    bool
	framed   bool    // all is the world's view, and pictures show just that
	natural  float64 // see [NaturalZoom]
}

// bounds is how far particles go to the left, right, top and bottom of the
// instance, in pixels at zoom 1. In 3D it is where the sides of the tightest
// frustum around them cross the instance's plane.
type bounds [4]float64

func (b bounds) size() (width, height float64) { return b[0] + b[1], b[2] + b[3] }

// sample is one particle at one moment. Its weight is how much it counts in framing.
type sample struct {
	bounds         bounds
	radius, weight float64
	depth          float64 // towards a 3D camera
}

// at returns the place along an axis: 0 across, 1 down.
func (s sample) at(axis int) float64 { return (s.bounds[2*axis+1] - s.bounds[2*axis]) / 2 }

const (
	halfFOV           = 18 * math.Pi / 180
	maxMeasuredFrames = 600
	samplesPerBatch   = 200
)

func (s Scene) newMeasurement(aspect float64) *Measurement {
	nowhere := math.Inf(-1)
	m := &Measurement{
		all: bounds{nowhere, nowhere, nowhere, nowhere}, natural: NaturalZoom(s.Effect),
		wraps: s.anyEmitter(func(e effect.Emitter) bool { return e.Wrap != mote.Vec3{} }),
	}
	if s.Effect.Dimensions() == 3 {
		m.slope, m.all = [2]float64{aspect * math.Tan(halfFOV), math.Tan(halfFOV)}, bounds{}
	} else {
		m.onScreen = s.anyEmitter(func(e effect.Emitter) bool { return e.Space == effect.SpaceScreen })
	}
	return m
}

func (m *Measurement) is3D() bool { return m.slope[0] > 0 }

// Measure plays the clip without drawing it, for pictures of the given width over height.
func (c Clip) Measure(aspect float64) (*Measurement, error) {
	m := c.newMeasurement(aspect)
	m.End = c.Start
	p, err := c.play(c.usualView())
	if err != nil {
		return nil, err
	}
	stride := (c.Frames() + maxMeasuredFrames - 1) / maxMeasuredFrames
	for frame := 0; frame < c.Frames(); frame += stride {
		p.seek(c.time(frame))
		if c.Progress != nil {
			c.Progress(frame, c.Frames())
		}
		before := len(m.samples)
		m.samples = m.add(m.samples, p)
		if len(m.samples) > before {
			m.Visible, m.End = true, c.time(frame+stride)
		}
	}
	if c.Loop {
		if err := m.widenForLoop(c, stride); err != nil {
			return nil, err
		}
	}
	if !m.Visible {
		m.all = bounds{1, 1, 1, 1}
	}
	if size := c.viewSize(); size != (image.Point{}) && !m.is3D() {
		x, y := float64(size.X)/2, float64(size.Y)/2
		m.all, m.framed = bounds{x, x, y, y}, true
	}
	return m, nil
}

// widenForLoop widens m.all to hold a seamless loop, whose particles are not those of plain play.
func (m *Measurement) widenForLoop(c Clip, stride int) error {
	recorder, err := c.Record(c.usualView())
	if err != nil {
		return err
	}
	for frame := 0; frame < c.Frames(); frame += stride {
		if recorder.seek(frame) > 0 {
			m.add(nil, recorder.continuation)
		}
		for _, p := range recorder.cycles {
			m.add(nil, p)
		}
	}
	return nil
}

// add widens m.all to hold what a playback shows, and appends some of its particles to samples.
func (m *Measurement) add(samples []sample, p *playback) []sample {
	instance := geom.Vec(p.shown())
	for _, batch := range p.world.Batches(mote.Camera{}) {
		if m.is3D() && batch.View().Flat {
			continue // no camera can move it
		}
		x, y, z := batch.Position()
		stride, seen := batch.Len()/samplesPerBatch+1, 0
		for i, color := range batch.Color() {
			across, down := reach(batch, i, p.scene.Sprites)
			opacity := float64(max(color&255, color>>8&255, color>>16&255, color>>24)) / 255
			if max(across, down) == 0 || opacity == 0 {
				continue
			}
			at := geom.Vec{X: float64(x[i]) - instance.X, Y: float64(y[i]) - instance.Y}
			if m.is3D() {
				at.Z = float64(z[i]) - instance.Z
			}
			var s sample
			if hasFixedMeshes(batch) {
				s = m.includeMesh(batch, i, at)
			} else {
				s = m.include(at, across, down)
			}
			s.weight = opacity * math.Sqrt(s.radius) * float64(stride)
			if seen%stride == 0 {
				samples = append(samples, s)
			}
			seen++
		}
	}
	return samples
}

// include widens m.all to hold a particle, which is placed relative to the instance, and returns it as a sample.
func (m *Measurement) include(at geom.Vec, across, down float64) sample {
	// A sprite's corners are mostly clear, and so is its very edge.
	radius, visible := math.Hypot(across, down), 0.95*max(across, down)
	if m.is3D() {
		toCamera := geom.Quat{X: -viewpoint.X, Y: -viewpoint.Y, Z: -viewpoint.Z, W: viewpoint.W}
		at, radius, visible = toCamera.Turn(at).Scale(pixelsPerMetre), radius*pixelsPerMetre, visible*pixelsPerMetre
		at.Y = -at.Y
	}
	s := sample{radius: radius, weight: 1, depth: at.Z}
	for side, out := range (bounds{-at.X, at.X, -at.Y, at.Y}) {
		slope := m.slope[side/2]
		out += at.Z * slope
		m.all[side] = max(m.all[side], out+radius*(1+slope))
		s.bounds[side] = out + visible
	}
	return s
}

// reach returns how far an entry goes from its position, along its own two axes.
func reach(batch mote.Batch, i int, sprites map[string]image.Image) (across, down float64) {
	m, width := batch.Material(), math.Abs(float64(batch.Width()[i]))
	if batch.Depth() != nil && width > 0 {
		return meshReach(batch, i), 0
	}
	if m.Kind != mote.Sprites {
		return width / math.Sqrt2, width / math.Sqrt2 // together more than half a cube's diagonal, or a ribbon's mitre
	}
	index := batch.FirstFrame()
	if frames := batch.Frame(); frames != nil {
		index = int(frames[i])
	}
	frame := m.Sheet.Frames[index]
	own := [2]float64{max(float64(frame.Width), 1), max(float64(frame.Height), 1)}
	if picture := sprites[m.Sheet.Name]; picture != nil && frame.Width == 0 {
		size := picture.Bounds().Size()
		if m.Sheet.InPixels {
			size = image.Pt(1, 1)
		}
		own = [2]float64{float64(size.X) * float64(frame.U1-frame.U0), float64(size.Y) * float64(frame.V1-frame.V0)}
	}
	if m.Native {
		width *= own[0]
	}
	height := width * own[1] / own[0]
	if heights := batch.Height(); heights != nil && width > 0 {
		height = math.Abs(float64(heights[i]))
		if m.Native {
			height *= own[1]
		}
	}
	return width * float64(max(m.Anchor[0], 1-m.Anchor[0])), height * float64(max(m.Anchor[1], 1-m.Anchor[1]))
}
