package film

import (
	"cmp"
	"image"
	"math"
	"slices"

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
	reach  reach
	weight float64
}

const (
	halfFOV       = 18 * math.Pi / 180
	maxLooks      = 600 // frames of a clip that are surveyed
	marksPerBatch = 200
	strayShare    = 0.004 // of the visible, which may leave each side of a fitted shot
	strayRoom     = 0.03  // of the shot, which may be added on each side to keep them
	fitMargin     = 0.04  // of the picture, on each side
	maxFitZoom    = 3     // in 2D, beyond which sprites blur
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
	if !s.Visible {
		s.all = reach{1, 1, 1, 1}
	}
	s.bulk = s.all
	if s.Visible {
		s.bulk = bulk(marks)
	}
	return s, nil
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
		opacity := float64(max(color&255, color>>8&255, color>>16&255, color>>24)) / 255
		if radius == 0 || opacity == 0 {
			continue
		}
		p := geom.Vec{X: float64(x[i]) - instance.X, Y: float64(y[i]) - instance.Y}
		if solid {
			p.Z = float64(z[i]) - instance.Z
			p, radius = toCamera.Turn(p).Scale(pixelsPerMetre), radius*pixelsPerMetre
			p.Y = -p.Y
		}
		m := mark{weight: opacity * math.Sqrt(radius) * float64(stride)}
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

// fullness is high for a frame whose particles are many, bright and spread out.
func fullness(marks []mark) float64 {
	var weight float64
	var sum, squares [2]float64
	for _, m := range marks {
		weight += m.weight
		for axis := range sum {
			at := (m.reach[2*axis+1] - m.reach[2*axis]) / 2
			sum[axis] += m.weight * at
			squares[axis] += m.weight * at * at
		}
	}
	variance := (squares[0]+squares[1])/weight - (sum[0]*sum[0]+sum[1]*sum[1])/(weight*weight)
	return weight * math.Sqrt(1+max(variance, 0))
}

// bulk returns the reach of the marks, without strays that would cost much room.
func bulk(marks []mark) (r reach) {
	var total float64
	for _, m := range marks {
		total += m.weight
	}
	var farthest reach
	for side := range r {
		slices.SortFunc(marks, func(a, b mark) int { return cmp.Compare(b.reach[side], a.reach[side]) })
		i := 0
		for left := strayShare*total - marks[0].weight; left > 0; left -= marks[i].weight {
			i++
		}
		r[side], farthest[side] = marks[i].reach[side], marks[0].reach[side]
	}
	room := strayRoom * max(r.size())
	for side := range r {
		r[side] = min(r[side]+room, farthest[side])
	}
	return r
}

// Fit returns a shot that the effect fills, but for a margin and a few strays.
// An effect that wraps around the view fills it to the edges.
func (s *Survey) Fit(size image.Point) Shot {
	width, height := s.bulk.size()
	across, down := float64(size.X)/width, float64(size.Y)/height
	zoom := min(across, down) * (1 - 2*fitMargin)
	if s.wraps {
		zoom = max(across, down) / (1 - fitMargin)
	}
	if s.slope[0] == 0 {
		zoom = min(zoom, maxFitZoom)
	}
	return s.Centre(size, zoom)
}

// Centre returns a shot with the effect in the middle.
func (s *Survey) Centre(size image.Point, zoom float64) Shot {
	middle := func(side, length int) int {
		if s.wraps {
			return length / 2
		}
		return int(math.Round((float64(length) + (s.bulk[side]-s.bulk[side+1])*zoom) / 2))
	}
	return s.shot(s.bulk, size, image.Pt(middle(0, size.X), middle(2, size.Y)), zoom)
}

// Extent returns the longer side of [Survey.Whole] at zoom 1, before its margin.
func (s *Survey) Extent() float64 { return max(s.all.size()) }

// Whole returns a shot just large enough to cut nothing off.
func (s *Survey) Whole(zoom float64) Shot {
	const margin = 2
	width, height := s.all.size()
	if s.slope[0] > 0 { // the camera stands as far back as the longer side needs
		width, height = s.Extent(), s.Extent()
	}
	var size, origin [2]int
	for axis, length := range [...]float64{width, height} {
		size[axis] = int(math.Ceil(length*zoom)) + 2*margin
		origin[axis] = int(math.Round((float64(size[axis]) + (s.all[2*axis]-s.all[2*axis+1])*zoom) / 2))
	}
	return s.shot(s.all, image.Pt(size[0], size[1]), image.Pt(origin[0], origin[1]), zoom)
}

func (s *Survey) shot(r reach, size, origin image.Point, zoom float64) Shot {
	shot := Shot{Size: size, Origin: origin, Zoom: zoom, onScreen: s.onScreen}
	if width, height := r.size(); s.slope[0] > 0 {
		shot.distance = max(width/s.slope[0], height/s.slope[1], 1) / 2 / pixelsPerMetre
	}
	return shot
}
