package enginetest

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote"
)

var screen = mote.Camera{Width: 800, Height: 600}

func drawnSet(batches []mote.Batch) map[mote.Vec3]bool {
	set := map[mote.Vec3]bool{}
	for _, b := range batches {
		for i := range b.Len() {
			set[drawnAt(b, i)] = true
		}
	}
	return set
}

func TestCullingHoldsAtAnyZoomAndAspect(t *testing.T) {
	const size = 40
	w := after(t, fx2D(t, `"shape": {"type": "rect", "size": [3000, 3000]}, "size": 40, "sprite": "square", "rotation": 45, `+lasting(5000)), 0.1)
	all, r := drawnSet(w.Batches(mote.Camera{})), rand.New(rand.NewPCG(1, 2))
	for range 40 {
		c := mote.Camera{Position: xy(r.Float64()*900, r.Float64()*900), Width: 50 + r.Float64()*1500, Height: 50 + r.Float64()*1500, Zoom: math.Exp(r.Float64()*4 - 1.5), Rotation: r.Float64() * 360}
		drawn := drawnSet(w.Batches(c))
		equal(t, "drawn and culled", len(drawn)+w.Stats().Culled, 5000)
		outside := func(p mote.Vec3) float64 { // in the world's pixels
			s := c.ToScreen(p)
			return max(-s.X, s.X-c.Width, -s.Y, s.Y-c.Height) / c.Zoom
		}
		for p := range all {
			for corner := range 4 {
				if !drawn[p] && outside(add(p, polar(size/math.Sqrt2, 90*float64(corner)))) < -0.01 {
					t.Fatalf("%+v culled the sprite at %v, whose corner it sees", c, p)
				}
			}
			if drawn[p] && outside(p) > 2*size {
				t.Fatalf("%+v drew the sprite at %v, far outside it", c, p)
			}
		}
	}
}

func TestCullingFollowsTheFrustum(t *testing.T) {
	w := after(t, fx3D(t, `"shape": {"type": "box", "size": [30, 30, 30]}, "size": 0.2, `+lasting(5000)), 0.1)
	all := drawnSet(w.Batches(mote.Camera{}))
	for _, c := range []mote.Camera{{Width: 800, Height: 200, FOV: 30, Near: 2, Far: 12}, {Width: 300, Height: 900, FOV: 110, Near: 1, Far: 9}} {
		drawn := drawnSet(w.Batches(c.LookAt(xyz(1, 0, 0))))
		sin, cos := math.Sincos(c.FOV / 2 * math.Pi / 180)
		wideSin, wideCos := math.Sincos(math.Atan(sin / cos * c.Width / c.Height))
		for p := range all {
			outside := max(c.Near-p.X, p.X-c.Far, math.Abs(p.Y)*cos-p.X*sin, math.Abs(p.Z)*wideCos-p.X*wideSin)
			if outside < 0.1 && !drawn[p] || outside > 0.5 && drawn[p] {
				t.Fatalf("%+v: the sprite at %v is %.2f m outside, and drawn is %v", c, p, outside, drawn[p])
			}
		}
	}
}

func TestBoundsHoldAllThatAnInstanceDraws(t *testing.T) {
	fx := fx2D(t, `"rate": 200, "speed": [100, 900], "spread": 360, "size": [5, 30], "trail": {}`)
	w, in := play(t, fx, mote.PlayOptions{Position: xy(50, 70), Scale: 2})
	w.Play(fx, mote.PlayOptions{Position: xy(90_000, 0)})
	for range 90 {
		w.Update(frame * 7 / 10)
		low, high := in.Bounds()
		for _, b := range w.Select(mote.Camera{}, mote.Selection{Instance: in}) {
			for i, width := range b.Width() {
				if p, r := drawnAt(b, i), float64(width)/2; width > 0 && (p.X-r < low.X || p.X+r > high.X || p.Y-r < low.Y || p.Y+r > high.Y) {
					t.Fatalf("an entry at %v, %g wide, is outside %v to %v", p, width, low, high)
				}
			}
		}
		if high.X > 50+2*(900+30) {
			t.Fatalf("the bounds reach %v, which no particle can", high)
		}
	}
}

func TestADistantDecorationPauses(t *testing.T) {
	for _, c := range []struct {
		fields  string
		x, zoom float64
		emitted int
	}{
		{``, 590, 1, 60}, {``, 610, 1, 0}, {``, 610, 0.5, 60}, {``, 410, 2, 0},
		{`, "essential": true`, 610, 1, 60},
	} {
		w, _ := play(t, fx2D(t, `"rate": 60, "pauseDistance": 200`+c.fields), mote.PlayOptions{Position: xy(c.x, 0)})
		w.SetView(mote.Camera{Width: 800, Height: 600, Zoom: c.zoom})
		run(w, 1)
		equal(t, fmt.Sprintf("births for %+v", c), w.Stats().Emitted, c.emitted)
		w.SetView(mote.Camera{Position: xy(c.x, 0), Width: 800, Height: 600})
		run(w, 1)
		equal(t, fmt.Sprintf("births once in view for %+v", c), w.Stats().Emitted, c.emitted+60)
	}
}

func TestParticlesDiePastTheirMargin(t *testing.T) {
	for _, zoom := range []float64{0.5, 1, 4} {
		w, _ := play(t, fx2D(t, `"rate": 600, "speed": 600, "direction": 0, "lifetime": 99, "size": 0, "killMargin": 50`), mote.PlayOptions{})
		w.SetView(mote.Camera{Width: 800, Height: 600, Zoom: zoom})
		run(w, 3)
		near(t, fmt.Sprint("the farthest at zoom ", zoom), particles(w)[0].Position.X, 400/zoom+50, 1.01)
	}
}

func TestWeatherWrapsAroundAMovingCamera(t *testing.T) {
	w, _ := play(t, fx2D(t, `"shape": {"type": "rect", "size": [900, 700]}, "speed": 120, "direction": 90, "wrap": [900, 700], `+lasting(2000)), mote.PlayOptions{})
	c := screen
	for range 240 {
		c.Position = add(c.Position, xy(37, -11))
		w.SetView(c)
		steps(w, 1)
	}
	var quarters [2][2]float64
	for _, p := range particles(w) {
		d := sub(p.Position, c.Position)
		if math.Abs(d.X) > 450.01 || math.Abs(d.Y) > 350.01 {
			t.Fatalf("a flake is %v from the camera", d)
		}
		quarters[math.Float64bits(d.X)>>63][math.Float64bits(d.Y)>>63]++
	}
	for i := range 4 {
		near(t, "flakes in a quarter of the view", quarters[i/2][i%2], 500, 80)
	}
	// Between two steps no flake is drawn on its way across the box.
	before := w.Batches(mote.Camera{})[0]
	x, _, _ := before.Position()
	was := append([]float32(nil), x...)
	w.Update(frame / 2)
	x, _, _ = w.Batches(mote.Camera{})[0].Position()
	for i := range x {
		near(t, "a flake's x within a step", float64(x[i]), float64(was[i]), 0.01)
	}
}

func TestShiftingTheOriginChangesOnlyCoordinates(t *testing.T) {
	fx := fx2D(t, `"rate": 100, "speed": [50, 90], "spread": 360, "radialAcceleration": 40, "gravity": [0, 300], "colliders": [{"type": "plane", "point": [0, 30]}]`)
	still, _ := play(t, fx, mote.PlayOptions{})
	shifted, in := play(t, fx, mote.PlayOptions{})
	run(still, 1)
	run(shifted, 0.5)
	shifted.ShiftOrigin(xy(-256, 128))
	run(shifted, 0.5)
	equal(t, "the instance", in.Position(), xy(-256, 128))
	got := particles(shifted)
	for i, p := range particles(still) {
		nearVec(t, "a particle", got[i].Position, add(p.Position, xy(-256, 128)), 0.05)
	}
}
