package enginetest

import (
	"fmt"
	"image/color"
	"math"
	"testing"

	"github.com/motefx/mote"
)

// The fields of an emitter whose motion is all in its instance's frame.
const (
	framed = `"bursts": [{"count": 20}], "lifetime": 9, "spread": 100, "drag": 0.5, "size": [4, 8], "rotation": [0, 40], "spin": [10, 50],
		"speed": [50, 90], "maxSpeed": 80, "radialAcceleration": 20, "tangentialAcceleration": 30, "turnOverLife": [[0, 0], [1, 90]],
		"orbit": {"radius": 5, "speed": 90}, "shape": {"type": "rect", "size": [20, 8]}, `
	framed2D = framed + `"offset": [10, 3], "direction": -60,
		"forces": [{"type": "attractor", "position": [30, -20], "strength": 200}, {"type": "vortex", "strength": 40}, {"type": "wind", "strength": 9}],
		"colliders": [{"type": "box", "center": [0, -45], "size": [900, 10]}]`
	framed3D = framed + `"offset": [10, 3, -2], "direction": [1, 2, 1],
		"forces": [{"type": "attractor", "position": [30, 20, 5], "strength": 200, "radius": 20}, {"type": "vortex", "strength": 40, "radius": 20}],
		"colliders": [{"type": "plane", "point": [0, 40, 0], "normal": [0, -1, 0]}]`
)

// checkPose compares an effect under a pose with the same at the origin. Turn takes vectors from the one to the other.
func checkPose(t *testing.T, fx *mote.Effect, dimensions int, options mote.PlayOptions, scale float64, turn func(mote.Vec3) mote.Vec3) {
	t.Helper()
	options.Seed = 4
	plain, _ := play(t, fx, mote.PlayOptions{Seed: 4})
	posed := newWorld(t, mote.Config{Dimensions: dimensions})
	posed.Play(fx, options)
	run(plain, 1)
	run(posed, 1)
	var want []mote.Particle
	for p := range plain.Particles() {
		want = append(want, p)
	}
	equal(t, "particles", posed.Stats().Active, len(want))
	for got := range posed.Particles() {
		p := want[0]
		want = want[1:]
		nearVec(t, "position", got.Position, add(options.Position, times(turn(p.Position), scale)), 0.02*scale)
		nearVec(t, "velocity", got.Velocity, times(turn(p.Velocity), scale), 0.02*scale)
		near(t, "size", got.Size, p.Size*scale, 1e-4)
		if options.Mirror {
			p.Rotation = -p.Rotation
		}
		if fx.Dimensions() == 2 {
			p.Rotation += options.Rotation
		}
		near(t, "rotation", got.Rotation, p.Rotation, 1e-3)
		if t.Failed() {
			return
		}
	}
}

func TestPoseCarriesTheWholeEffect(t *testing.T) {
	type v = mote.Vec3
	at, sin, cos := xyz(30, -20, 10), 0.5, math.Sqrt(0.75)
	for _, space := range []string{"world", "local"} {
		flat, solid := fx2D(t, framed2D+`, "space": "`+space+`"`), fx3D(t, framed3D+`, "space": "`+space+`"`)
		for name, c := range map[string]struct {
			fx         *mote.Effect
			dimensions int
			options    mote.PlayOptions
			scale      float64
			turn       func(v) v
		}{
			"moved":    {flat, 2, mote.PlayOptions{Position: xy(30, -20)}, 1, func(p v) v { return p }},
			"scaled":   {flat, 2, mote.PlayOptions{Scale: 2.5}, 2.5, func(p v) v { return p }},
			"turned":   {flat, 2, mote.PlayOptions{Rotation: 30}, 1, func(p v) v { return xy(p.X*cos-p.Y*sin, p.X*sin+p.Y*cos) }},
			"mirrored": {flat, 2, mote.PlayOptions{Mirror: true}, 1, func(p v) v { return xy(-p.X, p.Y) }},
			"all in 2D": {flat, 2, mote.PlayOptions{Position: xy(30, -20), Rotation: 90, Mirror: true, Scale: 0.5}, 0.5,
				func(p v) v { return xy(-p.Y, -p.X) }},
			"rolled in 3D": {solid, 3, mote.PlayOptions{Rotation: 90}, 1, func(p v) v { return xyz(p.Y, -p.X, p.Z) }},
			"to a normal":  {solid, 3, mote.PlayOptions{Orientation: mote.ToNormal(xyz(0, 0, 3))}, 1, func(p v) v { return xyz(p.X, -p.Z, p.Y) }},
			"to a ceiling": {solid, 3, mote.PlayOptions{Orientation: mote.ToNormal(xyz(0, -1, 0))}, 1, func(p v) v { return xyz(p.X, -p.Y, -p.Z) }},
			"all in 3D": {solid, 3, mote.PlayOptions{Position: at, Mirror: true, Rotation: 90, Orientation: mote.AxisAngle(xyz(0, 2, 0), 90), Scale: 2}, 2,
				func(p v) v { return xyz(p.Z, p.X, -p.Y) }},
			"upright":        {flat, 3, mote.PlayOptions{Position: xyz(1, 2, 3)}, 0.01, func(p v) v { return xy(p.X, -p.Y) }},
			"upright rolled": {flat, 3, mote.PlayOptions{Rotation: 90, Scale: 3, Mirror: true}, 0.03, func(p v) v { return xy(-p.Y, p.X) }},
			"upright turned": {flat, 3, mote.PlayOptions{Orientation: mote.AxisAngle(xyz(0, 1, 0), 90)}, 0.01, func(p v) v { return xyz(0, -p.Y, -p.X) }},
		} {
			t.Run(space+" "+name, func(t *testing.T) { checkPose(t, c.fx, c.dimensions, c.options, c.scale, c.turn) })
		}
	}
}

// Noise and a release have no frame to turn with, but an effect that stands in a 3D world must look as it does in 2D.
func TestUprightEffectMovesAsIn2D(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		for name, fields := range map[string]string{
			"gravity": `"gravity": [10, 90], "velocityOverLife": {"y": [[0, 20]]}`,
			"noise":   `"noise": {}`,
			"release": `"targets": {"points": [[40, -30]], "duration": 0.2, "arrive": "hold", "hold": 0.2, "releaseSpeed": 50}`,
		} {
			t.Run(space+" "+name, func(t *testing.T) {
				fx := fx2D(t, burstOf(5)+`"lifetime": 9, "speed": 30, "spread": 90, "space": "`+space+`", `+fields)
				checkPose(t, fx, 3, mote.PlayOptions{}, 0.01, func(p mote.Vec3) mote.Vec3 { return xy(p.X, -p.Y) })
			})
		}
	}
}

func TestGravityKeepsToWorldAxesAndScales(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		fx := fx2D(t, single+`"lifetime": 9, "gravity": [3, 10], "velocityOverLife": {"x": [[0, 7]]}, "space": "`+space+`"`)
		w, _ := play(t, fx, mote.PlayOptions{Rotation: 70, Mirror: true, Scale: 2})
		run(w, 1)
		nearVec(t, space+" velocity", only(t, w).Velocity, xy(6, 20), 1e-3)
		nearVec(t, space+" position", only(t, w).Position, add(xy(14, 0), times(xy(6, 20), 61.0/120)), 1e-3)
	}
}

func TestChangesReachNewAndLocalParticles(t *testing.T) {
	const fields = `"bursts": [{"count": 1, "repeat": 1, "interval": 0.5}], "offset": [10, 0], "size": 4, "color": "#ff8040"`
	w, instance := play(t, fx2D(t, `"name": "world", `+fields, `"name": "local", "space": "local", `+fields), mote.PlayOptions{})
	run(w, 0.25)
	instance.MoveTo(xy(100, 0))
	instance.SetRotation(90)
	instance.SetMirror(true)
	instance.SetScale(2)
	instance.SetTint(color.NRGBA{R: 51, G: 255, A: 102})
	run(w, 0.5)
	world := particlesOf(w, "world")
	nearVec(t, "the old particle", world[0].Position, xy(10, 0), 0)
	near(t, "its size", world[0].Size, 4, 0)
	near(t, "its rotation", world[0].Rotation, 0, 0)
	nearColor(t, "its colour", world[0].Color, 255, 128, 64, 255)
	for i, p := range append(particlesOf(w, "local"), world[1]) {
		nearVec(t, fmt.Sprint("particle ", i), p.Position, xy(100, -20), 1e-4)
		near(t, "its size", p.Size, 8, 0)
		near(t, "its rotation", p.Rotation, 90, 1e-4)
		nearColor(t, "its colour", p.Color, 51, 128, 0, 102)
	}
	equal(t, "widths, mirrored where negative", fmt.Sprint(soleBatch(t, w).Width()), "[4 -8 -8 -8]")
}

func TestLocalParticlesKeepUpWithTheirInstanceBetweenSteps(t *testing.T) {
	w, instance := play(t, fx2D(t, single+`"space": "local"`), mote.PlayOptions{})
	steps(w, 1)
	for x := 1.0; x < 9; x++ {
		instance.MoveTo(xy(x, 0))
		w.Update(frame / 3)
		nearVec(t, "drawn", drawnAt(soleBatch(t, w), 0), xy(x, 0), 0)
	}
}

func TestScreenSpaceIgnoresTheCamera(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		w := newWorld(t, mote.Config{Dimensions: dimensions})
		w.Play(fx2D(t, single+`"space": "screen", "speed": 60, "gravity": [3600, 0], "size": 10`), mote.PlayOptions{Position: xy(100, 50), Scale: 2})
		steps(w, 2)
		batches := w.Batches(mote.Camera{Position: xyz(9000, 9000, 9), Zoom: 4, Rotation: 45, Width: 800, Height: 600})
		if len(batches) != 1 {
			t.Fatalf("%dD: %d batches, want 1", dimensions, len(batches))
		}
		b := batches[0]
		equal(t, "flat", b.View().Flat, true)
		equal(t, "matrix", b.View().Matrix, [6]float32{1, 0, 0, 1, 0, 0})
		nearVec(t, "pixel after one step", drawnAt(b, 0), xy(102, 48), 1e-4)
		equal(t, "width", b.Width()[0], 20)
	}
}

func TestFlatWorldIgnoresDepth(t *testing.T) {
	w, _ := play(t, fx2D(t, single+`"offset": [5, 0]`), mote.PlayOptions{Position: xyz(1, 2, math.NaN()), Orientation: mote.AxisAngle(xyz(0, 1, 0), 90)})
	steps(w, 1)
	nearVec(t, "position", only(t, w).Position, xy(6, 2), 0)
}
