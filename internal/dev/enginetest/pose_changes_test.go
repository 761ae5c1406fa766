package enginetest

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/motefx/mote"
)

// visibleEntries counts what is drawn with both a width and a colour.
func visibleEntries(w *mote.World) (n int) {
	for _, b := range w.Batches(mote.Camera{Position: xyz(0, 0, 500)}) {
		for i, width := range b.Width() {
			if width != 0 && b.Color()[i] != 0 {
				n++
			}
		}
	}
	return n
}

func TestAScaleOrTintOfZeroDrawsNothing(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, space := range []string{"world", "local"} {
			for _, change := range []string{"scale", "tint"} {
				w, in := play(t, fxIn(t, dimensions, `"rate": 60, "speed": 9, "lifetime": 0.2, "trail": {}, "space": "`+space+`"`), mote.PlayOptions{})
				run(w, 0.3)
				if change == "scale" {
					in.SetScale(0)
				} else {
					in.SetTint(color.NRGBA{})
				}
				run(w, 0.3)
				equal(t, space+" space at zero "+change, visibleEntries(w), 0)
				in.SetScale(1)
				in.SetTint(color.NRGBA{R: 255, A: 255})
				run(w, 0.3)
				equal(t, space+" space is drawn again after zero "+change, visibleEntries(w) > 10, true)
			}
		}
	})
}

func TestParticlesInFlightKeepTheirPathsWhenThePoseChanges(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, motion := range []string{
			`"gravity": [0, 200, 0]`, `"forces": [{"type": "wind", "strength": 150}]`, `"radialAcceleration": 90`, `"tangentialAcceleration": 90`,
			`"forces": [{"type": "attractor", "position": [60, 0, 0], "radius": 40, "strength": 400}]`,
			`"noise": {"strength": 200, "scale": 50}`, `"orbit": {"radius": 40, "speed": 90}`,
			`"velocityOverLife": {"x": [[0, 80], [1, 0]]}`, `"gravity": [0, 200, 0], "maxSpeed": 60`,
		} {
			fx := fxIn(t, dimensions, single+flying(dimensions, xy(40, -30))+`"lifetime": 9, `+motion)
			want := only(t, after(t, fx, 1))
			for name, change := range map[string]func(mote.Instance){
				"scale":  func(in mote.Instance) { in.SetScale(3) },
				"zero":   func(in mote.Instance) { in.SetScale(0) },
				"turn":   func(in mote.Instance) { in.SetRotation(100) },
				"mirror": func(in mote.Instance) { in.SetMirror(true) },
			} {
				w, in := play(t, fx, mote.PlayOptions{})
				run(w, 0.2)
				change(in)
				run(w, 0.8)
				nearVec(t, name+" under "+motion, only(t, w).Position, want.Position, 0.05)
			}
		}
	})
}

func TestBurstInheritsTheInstancesVelocity(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		v := xyz(120, -60, 30*float64(dimensions-2))
		for _, order := range []string{"before MoveTo", "after MoveTo"} {
			w, in := play(t, fxIn(t, dimensions, `"inheritVelocity": 0.5`), mote.PlayOptions{})
			for i := 1; i <= 5; i++ {
				if i == 5 && order == "before MoveTo" {
					in.Burst("", 1)
				}
				in.MoveTo(times(v, float64(i)/60))
				if i == 5 && order == "after MoveTo" {
					in.Burst("", 1)
				}
				steps(w, 1)
			}
			nearVec(t, order, only(t, w).Velocity, times(v, 0.5), 0.1)
		}
	})
}

func TestAMoveWhileTimeStandsStillIsATeleport(t *testing.T) {
	for name, hold := range map[string]func(w *mote.World, in mote.Instance, scale float64){
		"frozen":              func(w *mote.World, _ mote.Instance, scale float64) { w.SetFrozen(scale == 0) },
		"world's time scale":  func(w *mote.World, _ mote.Instance, scale float64) { w.SetTimeScale(scale) },
		"instance time scale": func(_ *mote.World, in mote.Instance, scale float64) { in.SetTimeScale(scale) },
		"paused": func(_ *mote.World, in mote.Instance, scale float64) {
			if scale == 0 {
				in.Pause()
			} else {
				in.Resume()
			}
		},
	} {
		for _, updates := range []int{0, 3} {
			w, in := play(t, fx2D(t, `"rate": 120, "ratePerDistance": 0.1, "inheritVelocity": 1`), mote.PlayOptions{})
			steps(w, 2)
			hold(w, in, 0)
			steps(w, 1)
			in.MoveTo(xy(1000, 0))
			steps(w, updates)
			hold(w, in, 1)
			steps(w, 2)
			what := fmt.Sprint(name, ", ", updates, " updates after the move: ")
			near(t, what+"particles", float64(w.Stats().Active), 8, 1)
			nearVec(t, what+"sum of velocities", emitterSums(w)["0"].Velocity, mote.Vec3{}, 0.01)
		}
	}
}

func TestPrewarmUsesWhatIsSetBeforeTheFirstUpdate(t *testing.T) {
	fx := fxWith(t, `"prewarm": 1, "parameters": {"big": 1}`, `"rate": 20, "lifetime": 9, "size": 4, "scaleBy": {"size": "big", "rate": "big"}`)
	late, in := play(t, fx, mote.PlayOptions{})
	in.Teleport(xy(500, 20))
	in.SetParameter("big", 3)
	early, _ := play(t, fx, mote.PlayOptions{Position: xy(500, 20), Parameters: map[string]float64{"big": 3}})
	for name, w := range map[string]*mote.World{"setters": late, "options": early} {
		steps(w, 1)
		near(t, name+": particles", float64(w.Stats().Active), 61, 1)
		oldest := particles(w)[0]
		nearVec(t, name+": position", oldest.Position, xy(500, 20), 1e-3)
		near(t, name+": size", oldest.Size, 12, 1e-4)
	}
}

func TestASpinningOffsetEmitsEvenlyAlongItsArc(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		// Twelve degrees in each step, at a radius of 100, is 20.94 along the arc.
		const arc = 100 * 12 * math.Pi / 180
		for emission, gap := range map[string]float64{`"rate": 600`: arc / 10, `"ratePerDistance": 0.5`: 2} {
			w, in := play(t, fxIn(t, dimensions, emission+`, "offset": [100, 0, 0], "lifetime": 9`), mote.PlayOptions{})
			steps(w, 1)
			for i := 1; i <= 20; i++ {
				in.SetRotation(12 * float64(i))
				steps(w, 1)
			}
			list := particles(w)
			if len(list) < 190 {
				t.Errorf("%s: %d particles, want about %.0f", emission, len(list), 20*arc/gap)
				continue
			}
			for i := 15; i < len(list) && !t.Failed(); i++ {
				near(t, emission+": radius", length(list[i].Position), 100, 0.1)
				near(t, emission+": gap", length(sub(list[i].Position, list[i-1].Position)), gap, 0.05)
			}
		}
	})
}

func TestAnInstancesTimeScaleKeepsItsPaths(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, motion := range []string{`"gravity": [0, 200, 0]`, `"gravity": [0, 200, 0], "space": "local"`, `"speed": 300, "drag": 3`, `"speed": 20, "radialAcceleration": 160`} {
			fx := fxIn(t, dimensions, single+`"lifetime": 9, `+motion)
			want := only(t, after(t, fx, 1)).Position
			for _, scale := range []int{4, 20, 60} {
				w, in := play(t, fx, mote.PlayOptions{})
				in.SetTimeScale(float64(scale))
				steps(w, 60/scale)
				nearVec(t, fmt.Sprint(motion, " at ", scale), only(t, w).Position, want, 0.02*length(want))
			}
		}
	})
}

// spriteAxes returns where the one 2D sprite's +x and +y point on the screen.
func spriteAxes(t *testing.T, w *mote.World) (x, y mote.Vec3) {
	t.Helper()
	b, degrees := soleBatch(t, w), 0.0
	if b.Rotation() != nil {
		degrees = float64(b.Rotation()[0]) * 180 / math.Pi
	}
	x, y = polar(math.Copysign(1, float64(b.Width()[0])), degrees), polar(1, degrees+90)
	if b.Height() != nil && b.Height()[0] < 0 {
		y = times(y, -1)
	}
	return x, y
}

func TestAMirroredAlignedSpriteIsAMirrorImage(t *testing.T) {
	for _, fields := range []string{`"align": "velocity"`, `"align": "launch"`, `"align": "velocity", "rotation": 20, "stretch": 0.1`, `"align": "velocity", "space": "local"`} {
		fx := fx2D(t, single+`"direction": -30, "speed": 100, "gravity": [0, 50], `+fields)
		w, _ := play(t, fx, mote.PlayOptions{Mirror: true})
		run(w, 0.2)
		x, y := spriteAxes(t, after(t, fx, 0.2))
		mirroredX, mirroredY := spriteAxes(t, w)
		nearVec(t, fields+": +x", mirroredX, xy(-x.X, x.Y), 0.01)
		nearVec(t, fields+": +y", mirroredY, xy(-y.X, y.Y), 0.01)
	}
}

func TestAnAlignedParticleKeepsItsFacingWhenItStops(t *testing.T) {
	for _, stop := range []string{`"drag": 200`, `"drag": 1000, "space": "local"`, `"speedOverLife": [[0, 1], [0.05, 0]]`,
		`"colliders": [{"type": "plane", "point": [0, 20], "response": "stick"}]`} {
		x, _ := spriteAxes(t, after(t, fx2D(t, single+`"direction": 120, "speed": 100, "lifetime": 9, "align": "velocity", `+stop), 2))
		nearVec(t, stop, x, polar(1, 120), 0.01)
	}
}

func TestAParticleBornInATileLeavesByTheNearestOpenFace(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		// The solid cells fill x from -32 to 32, and y from 0 to 16.
		for _, c := range []struct{ born, open mote.Vec3 }{
			{xy(8, 1), xy(0, -1)}, {xy(0.2, 1), xy(0, -1)}, {xy(8, 15), xy(0, 1)}, {xy(31, 8), xy(1, 0)},
		} {
			w, _ := play(t, fxIn(t, dimensions, burstOf(100)+`"spread": 360, "speed": 5, "lifetime": 9, "collidesWith": ["map"], "gravity": `+vec(times(c.open, -300))), mote.PlayOptions{Position: c.born})
			must(t, w.SetTiles("map", mote.Tiles{Origin: xyz(-48, -16, -8), CellSize: 16, Columns: 6, Rows: 3, Depth: 1}))
			for x := 1; x <= 4; x++ {
				w.SetTile("map", x, 1, 0, true)
			}
			run(w, 0.5)
			outside := 0
			for p := range w.Particles() {
				if math.Abs(dot(sub(p.Position, c.born), c.open)-1) < 0.5 {
					outside++
				}
			}
			equal(t, fmt.Sprint("born at ", c.born, ", resting on the face"), outside, 100)
		}
	})
}

func TestARibbonBreaksWhereEmissionPaused(t *testing.T) {
	for _, emission := range []string{`"rate": 60`, `"ratePerDistance": 0.2`} {
		w, in := play(t, fxWith(t, `"parameters": {"on": 1}`, emission+`, "lifetime": 9, "scaleBy": {"rate": "on"}, "trail": {"follow": "instance"}`), mote.PlayOptions{})
		for i := range 60 {
			in.SetParameter("on", float64(1-i/20%2))
			in.MoveTo(xy(5*float64(i+1), 0))
			steps(w, 1)
		}
		equal(t, emission+": ribbons", len(ribbons(w, mote.Camera{})), 2)
	}
}

func TestAYoungRibbonsWidthRunsOverItsLength(t *testing.T) {
	for _, lifetime := range []string{`1`, `9`, `"forever"`} {
		w, in := play(t, fx2D(t, `"rate": 60, "size": 20, "trail": {"follow": "instance", "widthOverLength": [[0, 1], [1, 0]]}, "lifetime": `+lifetime), mote.PlayOptions{})
		for i := range 12 {
			in.MoveTo(xy(5*float64(i+1), 0))
			steps(w, 1)
		}
		r := ribbons(w, mote.Camera{})[0]
		near(t, lifetime+": head", r[0].width, 20, 0.5)
		near(t, lifetime+": middle", r[len(r)/2].width, 10, 2.5)
		near(t, lifetime+": tail", r[len(r)-1].width, 0, 0.5)
	}
}

func TestSetTargetsActsInTheNextStep(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, recruit := range []string{"false", "true"} {
			w, in := play(t, fxIn(t, dimensions, single+`"lifetime": 9, "targets": {"duration": 0.1, "arrive": "hold", "recruit": `+recruit+`}`), mote.PlayOptions{})
			steps(w, 3)
			in.SetTargets([]mote.Target{{Position: xy(100, 0)}})
			steps(w, 1)
			if x := only(t, w).Position.X; x < 1 {
				t.Errorf("recruit %s: x is %g after one step, want it on its way to 100", recruit, x)
			}
		}
		w, in := play(t, fxIn(t, dimensions, single+`"lifetime": 9, "targets": {"points": [[50, 0, 0]], "duration": 0.1, "arrive": "hold"}`), mote.PlayOptions{})
		run(w, 0.5)
		in.SetTargets([]mote.Target{{Position: xy(100, 0)}})
		steps(w, 1)
		if x := only(t, w).Position.X; x < 50.5 {
			t.Errorf("a held particle's x is %g after one step, want it to have left 50 for 100", x)
		}
	})
}
