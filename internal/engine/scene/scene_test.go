package scene_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/dev/simtest"
	"github.com/motefx/mote/internal/engine/program"
	"github.com/motefx/mote/internal/engine/scene"
	"github.com/motefx/mote/internal/geom"
)

func frustumOf(camera scene.Camera, projection float64, is3D bool) *scene.Frustum {
	camera.Resolve()
	var f scene.Frustums
	f.Set(&scene.Layer{Projection: projection}, &camera, is3D, 0)
	return &f[0]
}

func TestFlatFrustumMapsAndBoundsTheViewport(t *testing.T) {
	const width, height, zoom, degrees = 400, 300, 2, 30
	r := rand.New(rand.NewPCG(1, 0))
	f := frustumOf(scene.Camera{Position: geom.Vec{X: 50, Y: -20}, Width: width, Height: height, Zoom: zoom, Rotation: degrees}, 1, false)
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for range 200 {
		right, down := r.Float64()*400-200, r.Float64()*400-200 // along the camera's own axes
		p := geom.Vec{X: 50 + right*cos - down*sin, Y: -20 + right*sin + down*cos}
		m := func(i int) float64 { return float64(f.Matrix[i]) }
		x, y := m(0)*p.X+m(2)*p.Y+m(4), m(1)*p.X+m(3)*p.Y+m(5)
		if wantX, wantY := width/2+zoom*right, height/2+zoom*down; math.Hypot(x-wantX, y-wantY) > 1e-3 {
			t.Fatalf("%v is at pixel %v, %v, want %v, %v", p, x, y, wantX, wantY)
		}
		if got, want := f.Outside(p), max(math.Abs(right)-width/2/zoom, math.Abs(down)-height/2/zoom); math.Abs(got-want) > 1e-3 {
			t.Fatalf("%v is %v outside, want %v", p, got, want)
		}
	}
}

func TestOverlayIsInPixelsWhateverTheCamera(t *testing.T) {
	f := frustumOf(scene.Camera{Position: geom.Vec{X: 900, Y: 70}, Width: 400, Height: 300, Zoom: 3, Rotation: 45}, 0, false)
	if want := [6]float32{1, 0, 0, 1, 0, 0}; f.Matrix != want {
		t.Errorf("got %v, want %v", f.Matrix, want)
	}
}

func TestPerspectiveFrustumHoldsWhatProjectsIntoTheViewport(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	eye, slope := geom.Vec{X: 1, Y: 2, Z: 3}, math.Tan(25*math.Pi/180)
	f := frustumOf(scene.Camera{Position: eye, Width: 400, Height: 200, FOV: 50, Near: 1, Far: 8}, 1, true)
	for range 2000 {
		x, y, depth := r.Float64()*20-10, r.Float64()*10-5, r.Float64()*12-2
		want := depth > 1 && depth < 8 && math.Abs(y) < slope*depth && math.Abs(x) < 2*slope*depth
		if got := f.Outside(eye.Add(geom.Vec{X: x, Y: y, Z: -depth})) < 0; got != want {
			t.Fatalf("%v, %v at depth %v: inside is %v, want %v", x, y, depth, got, want)
		}
	}
}

func TestEmitterCollectsUntaggedForcesAndWhatItNames(t *testing.T) {
	var s scene.Scene
	for i, tags := range [][]string{nil, {"smoke"}, {"water"}} {
		name := string(rune('a' + i))
		force, _ := s.Set(scene.Force, name, tags)
		force.Force = effect.Force{Type: effect.ForceWind, Axis: effect.Vec3{X: 1}, Strength: float64(i)}
		collider, _ := s.Set(scene.Collider, name, tags)
		collider.Collider = effect.Collider{Type: effect.ColliderSphere, Radius: float64(i)}
	}
	p := program.Compile(simtest.Source(t, `"collidesWith": ["a", "water"]`), 0, program.Target{StepRate: simtest.StepRate})
	expect := func(want ...float32) {
		t.Helper()
		var around program.Surroundings
		s.Collect(p, []string{"smoke"}, &around)
		var got []float32
		for _, f := range around.Forces {
			got = append(got, f.Strength)
		}
		for _, c := range around.Colliders {
			got = append(got, c.Radius)
		}
		if !slices.Equal(got, want) {
			t.Errorf("the strengths and then the radii are %v, want %v", got, want)
		}
	}
	expect(0, 1, 0, 2)
	s.Remove(scene.Force, "a")
	s.Set(scene.Collider, "b", []string{"water"})
	expect(1, 0, 1, 2)
}
