package quad

import (
	"image"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/atlas"
)

func polygonsOf(b Batch) (all []Polygon) {
	t := Tessellator{Batch: b, Target: image.Rect(-100, -100, 100, 100)}
	t.Polygons(func(p *Polygon) { all = append(all, *p) })
	return all
}

// wanderingRibbons has sharp bends, reversals, repeated points and widths for every level.
// Some of its ribbons are longer than a strip.
func wanderingRibbons() Batch {
	random := rand.New(rand.NewPCG(1, 2))
	b := Batch{Material: &mote.Material{Kind: mote.Ribbons, Sheet: &atlas.Sheet{Frames: []atlas.Frame{{Width: 64, Height: 32}}}}}
	var x, y, heading float64
	for k, points := range []int{1, 2, 30, 2*stripPoints + 7, 3, stripPoints, 40} {
		for i := range points {
			heading += random.NormFloat64()
			if random.IntN(10) > 0 {
				x, y = 0.99*x+3*math.Cos(heading), 0.99*y+3*math.Sin(heading)
			}
			along := float32(i) / float32(points)
			b.X, b.Y, b.Width = append(b.X, float32(x)), append(b.Y, float32(y)), append(b.Width, float32(math.Exp2(7*random.Float64()-2)))
			b.Color, b.Joined = append(b.Color, random.Uint32()), append(b.Joined, uint32(min(i, 1)))
			b.Along = append(b.Along, []float32{along, 1 - along}[k%2])
		}
	}
	return b
}

func TestFlatRibbonsMatchThoseSeenInPerspectiveFromFarAway(t *testing.T) {
	const distance = 1e7 // and the focal length, so that a unit is a pixel
	flat, far := wanderingRibbons(), wanderingRibbons()
	flat.View = &mote.View{Flat: true, Matrix: [6]float32{1, 0, 0, 1, 0, 0}}
	far.View = &mote.View{Camera: mote.Camera{Position: mote.Vec3{Z: distance}, FOV: math.Atan(100/distance) * 360 / math.Pi, Near: 1}}
	for i := range far.Y {
		far.Y[i] = -far.Y[i] // y is up in 3D
	}
	got, want := polygonsOf(flat), polygonsOf(far)
	if len(got) != len(want) || len(got) < len(flat.X) {
		t.Fatalf("%d points made %d triangles, and %d in perspective", len(flat.X), len(got), len(want))
	}
	for i := range got {
		same := got[i].Level == want[i].Level
		for k, v := range got[i].Vertices() {
			w := want[i].vertices[k]
			same = same && abs(v.X-w.X)+abs(v.Y-w.Y) < 0.01 && v.U == w.U && v.V == w.V &&
				abs(v.Color.R-w.Color.R)+abs(v.Color.G-w.Color.G)+abs(v.Color.B-w.Color.B)+abs(v.Color.A-w.Color.A) < 1e-5
		}
		if !same {
			t.Fatalf("triangle %d is\n%+v, and in perspective\n%+v", i, got[i], want[i])
		}
	}
}

func TestATrianglesSectionsShareALevel(t *testing.T) {
	tessellator := Tessellator{Batch: wanderingRibbons()}
	tessellator.View = &mote.View{Flat: true, Matrix: [6]float32{0, 1, -1, 0, 5, 5}}
	levels := map[int32]bool{}
	tessellator.Strips(func(s Strip) {
		for i, corner := range s.Indices {
			level, first := s.Sections[corner/2].Level, s.Sections[s.Indices[i-i%3]/2].Level
			if level != first {
				t.Fatalf("a triangle samples levels %d and %d", first, level)
			}
			levels[level] = true
		}
	})
	if len(levels) != MaxLevel+1 {
		t.Errorf("only the levels %v were used", levels)
	}
}
