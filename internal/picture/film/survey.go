package film

import (
	"image"
	"math"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// Survey is where and when a clip has something to show.
type Survey struct {
	// Visible is false if no frame shows anything.
	Visible bool
	// Fullest is the moment that makes the best still.
	Fullest float64
	// End is the moment of the first frame after the last that shows anything.
	End float64

	slope     [2]float64 // how fast a 3D view widens and rises with depth; 0 in 2D
	all, bulk reach
	marks     []mark
	onScreen  bool
	wraps     bool
}

// reach is how far particles go to the left, right, top and bottom of the
// instance, in pixels at zoom 1. In 3D it is where the sides of the tightest
// frustum around them cross the instance's plane.
type reach [4]float64

func (r reach) size() (width, height float64) { return r[0] + r[1], r[2] + r[3] }

// mark is a sample of the particles.
type mark struct {
	reach          reach
	radius, weight float64
	light          float64 // its brightest colour channel, from 0 to 1
}

// at returns the place along an axis: 0 across, 1 down.
func (m mark) at(axis int) float64 { return (m.reach[2*axis+1] - m.reach[2*axis]) / 2 }

const (
	halfFOV       = 18 * math.Pi / 180
	maxLooks      = 600 // frames of a clip that are surveyed
	marksPerBatch = 200
)

// Survey plays the clip unseen, for pictures of the given width over height.
func (c Clip) Survey(aspect float64) (*Survey, error) {
	nowhere := math.Inf(-1)
	s := &Survey{
		Fullest: c.Start, End: c.Start, all: reach{nowhere, nowhere, nowhere, nowhere},
		wraps: c.anyEmitter(func(e effect.Emitter) bool { return e.Wrap != mote.Vec3{} }),
	}
	// What depends on the view gets one of a usual size.
	usual := Shot{Size: image.Pt(1024, 768), Origin: image.Pt(512, 384), Zoom: 1}
	if c.Effect.Dimensions() == 3 {
		s.slope, s.all, usual.distance = [2]float64{aspect * math.Tan(halfFOV), math.Tan(halfFOV)}, reach{}, 8
	} else {
		s.onScreen = c.anyEmitter(func(e effect.Emitter) bool { return e.Space == effect.SpaceScreen })
	}
	t, err := c.start(usual)
	if err != nil {
		return nil, err
	}
	var marks []mark
	best, stride := 0.0, (c.Frames()+maxLooks-1)/maxLooks
	for frame := 0; frame < c.Frames(); frame += stride {
		t.seek(c.Start + c.offset(frame))
		if c.Surveyed != nil {
			c.Surveyed(frame, c.Frames())
		}
		first := len(marks)
		for _, batch := range t.world.Batches(mote.Camera{}) {
			marks = s.look(marks, batch, geom.Vec(t.shown()), c.Sprites)
		}
		if len(marks) == first {
			continue
		}
		s.Visible, s.End = true, c.Start+c.offset(frame+stride)
		if score := fullness(marks[first:]); score > best {
			best, s.Fullest = score, c.Start+c.offset(frame)
		}
	}
	if c.Loop {
		if err := s.widenForLoop(c, usual, stride); err != nil {
			return nil, err
		}
	}
	if !s.Visible {
		s.all = reach{1, 1, 1, 1}
	}
	s.bulk = s.all
	if s.Visible {
		s.marks, s.bulk = marks, bulk(marks)
	}
	return s, nil
}

// widenForLoop widens s.all to hold a closed loop, whose particles are not those of plain play.
func (s *Survey) widenForLoop(c Clip, shot Shot, stride int) error {
	reel, err := c.Roll(shot)
	if err != nil {
		return err
	}
	for frame := 0; frame < c.Frames(); frame += stride {
		takes := reel.laps
		if reel.seek(frame) > 0 {
			takes = []*take{reel.laps[0], reel.sequel}
		}
		for _, t := range takes {
			for _, batch := range t.world.Batches(mote.Camera{}) {
				s.look(nil, batch, geom.Vec(t.shown()), c.Sprites)
			}
		}
	}
	return nil
}

// look widens s.all to hold a batch, and appends a sample of it to marks.
func (s *Survey) look(marks []mark, batch mote.Batch, instance geom.Vec, sprites map[string]image.Image) []mark {
	solid := s.slope[0] > 0
	if solid && batch.View().Flat {
		return marks // no camera can move it
	}
	toCamera := geom.Quat{X: -viewpoint.X, Y: -viewpoint.Y, Z: -viewpoint.Z, W: viewpoint.W}
	x, y, z := batch.Position()
	stride, seen := batch.Len()/marksPerBatch+1, 0
	for i, color := range batch.Color() {
		radius := radius(batch, i, sprites)
		light := float64(max(color&255, color>>8&255, color>>16&255)) / 255
		opacity := max(light, float64(color>>24)/255)
		if radius == 0 || opacity == 0 {
			continue
		}
		p := geom.Vec{X: float64(x[i]) - instance.X, Y: float64(y[i]) - instance.Y}
		if solid {
			p.Z = float64(z[i]) - instance.Z
			p, radius = toCamera.Turn(p).Scale(pixelsPerMetre), radius*pixelsPerMetre
			p.Y = -p.Y
		}
		m := mark{radius: radius, light: light, weight: opacity * math.Sqrt(radius) * float64(stride)}
		for side, out := range (reach{-p.X, p.X, -p.Y, p.Y}) {
			slope := s.slope[side/2]
			out += p.Z * slope
			s.all[side] = max(s.all[side], out+radius*(1+slope))
			m.reach[side] = out + 0.6*radius // a sprite's corners are mostly clear
		}
		if seen%stride == 0 {
			marks = append(marks, m)
		}
		seen++
	}
	return marks
}

// radius returns the distance from an entry's position to its farthest corner.
func radius(batch mote.Batch, i int, sprites map[string]image.Image) float64 {
	m, width := batch.Material(), math.Abs(float64(batch.Width()[i]))
	if m.Kind != mote.Sprites {
		return width // more than half a cube's diagonal, or a ribbon's mitre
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
		if height = math.Abs(float64(heights[i])); m.Native {
			height *= own[1]
		}
	}
	return math.Hypot(width*float64(max(m.Anchor[0], 1-m.Anchor[0])), height*float64(max(m.Anchor[1], 1-m.Anchor[1])))
}

// fullness is high for a frame whose particles are many, large, bright and spread out.
func fullness(marks []mark) float64 {
	var weight float64
	var sum, squares [2]float64
	for _, m := range marks {
		w := m.weight * math.Sqrt(m.radius) * (0.05 + m.light*m.light) // a flash counts for more than the dust that outlasts it
		weight += w
		for axis := range sum {
			at := m.at(axis)
			sum[axis] += w * at
			squares[axis] += w * at * at
		}
	}
	variance := (squares[0]+squares[1])/weight - (sum[0]*sum[0]+sum[1]*sum[1])/(weight*weight)
	return weight * math.Pow(1+max(variance, 0), 0.2)
}
