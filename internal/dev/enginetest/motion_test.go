package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

func TestEachStepAddsGravityThenDragsThenMoves(t *testing.T) {
	for _, stepRate := range []int{30, 60, 240} {
		for _, general := range []string{``, `, "maxSpeed": 1000`} {
			fx := fx3D(t, `"bursts": [{"time": 0.01, "count": 1}], "direction": [3, 4, 0], "speed": 10, "gravity": [1, -9, 2], "drag": 0.7, "lifetime": 9`+general)
			w := newWorld(t, mote.Config{Dimensions: 3, StepRate: stepRate})
			w.Play(fx, mote.PlayOptions{})
			run(w, 2)
			at, v := mote.Vec3{}, xyz(6, 8, 0)
			for n := range 2 * stepRate {
				// In its first step a particle moves by the part after its birth.
				dt := min(max(float64(n+1)/float64(stepRate)-0.01, 0), 1/float64(stepRate))
				v = times(add(v, times(xyz(1, -9, 2), dt)), math.Exp(-0.7*dt))
				at = add(at, times(v, dt))
			}
			p := only(t, w)
			nearVec(t, "velocity", p.Velocity, v, 2e-4)
			nearVec(t, "position", p.Position, at, 2e-4)
			near(t, "age", p.Age, 1.99, 1e-6)
		}
	}
}

func TestSteering(t *testing.T) {
	const east = `"direction": 0, "speed": 100, `
	for name, c := range map[string]struct {
		fields string
		want   mote.Vec3 // half-way through a life of 2 s
	}{
		"speed over life":    {east + `"speedOverLife": [[0, 1], [1, 0]]`, xy(75, 0)},
		"backwards":          {east + `"speedOverLife": [[0, -2]]`, xy(-200, 0)},
		"turn over life":     {east + `"turnOverLife": [[0, 0], [1, 180]]`, xy(200/math.Pi, 200/math.Pi)},
		"velocity over life": {east + `"speedOverLife": [[0, 0.5]], "velocityOverLife": {"x": [[0, 10]], "y": [[0, 0], [1, 80]]}`, xy(60, 20)},
		"speed limit":        {`"maxSpeed": 50, "gravity": [30000, 40000]`, xy(30, 40)},
		"orbit":              {east + `"orbit": {"radius": 10, "angle": 30, "speed": 100}`, add(xy(100, 0), polar(10, 130))},
		"orbit that shrinks": {`"orbit": {"radius": 10, "endRadius": 2, "speed": -45}`, polar(6, -45)},
		"orbit by curves":    {`"orbit": {"radius": 10, "radiusOverLife": [[0, 1], [1, 3]], "angleOverLife": [[0, 20], [1, 100]]}`, polar(20, 60)},
	} {
		w := after(t, fx2D(t, single+`"lifetime": 2, `+c.fields), 1)
		nearVec(t, name, only(t, w).Position, c.want, 0.01)
	}
}

func TestTurningIn3DIsRightHandedAboutY(t *testing.T) {
	orbit := after(t, fx3D(t, single+`"lifetime": 2, "orbit": {"radius": 1, "speed": 90}`), 1)
	nearVec(t, "orbit", only(t, orbit).Position, xyz(0, 0, -1), 1e-4)
	turn := after(t, fx3D(t, single+`"lifetime": 2, "direction": [3, 4, 0], "speed": 5, "turnOverLife": [[0, 90]]`), 1)
	nearVec(t, "turn", only(t, turn).Position, xyz(0, 4, -3), 1e-4)
}

// accelerationAt returns what a resting particle at a point feels in its first step.
func accelerationAt(t *testing.T, dimensions int, at mote.Vec3, fields string) mote.Vec3 {
	t.Helper()
	fx := fxWith(t, fmt.Sprint(`"dimensions": `, dimensions),
		fmt.Sprintf(single+`"shape": {"type": "points", "points": [[%g, %g, %g]]}, %s`, at.X, at.Y, at.Z, fields))
	w, _ := play(t, fx, mote.PlayOptions{Position: xyz(-8, 16, 4)})
	steps(w, 1)
	return times(only(t, w).Velocity, 60)
}

// attraction is the law of an attractor, over the way d to it.
func attraction(d mote.Vec3, strength, radius float64) mote.Vec3 {
	return times(d, strength*radius*radius/math.Pow(dot(d, d)+radius*radius, 1.5))
}

func TestForceLaws(t *testing.T) {
	for _, c := range []struct {
		dimensions int
		at         mote.Vec3
		fields     string
		want       mote.Vec3
	}{
		{2, xy(3, 4), `"radialAcceleration": 10`, xy(6, 8)},
		{2, xy(3, 4), `"radialAcceleration": -10, "offset": [50, 0]`, xy(-6, -8)},
		{2, xy(3, 4), `"tangentialAcceleration": 10`, xy(-8, 6)},
		{3, xyz(2, 1, 2), `"radialAcceleration": 9`, xyz(6, 3, 6)},
		{3, xyz(2, 7, 0), `"tangentialAcceleration": 9`, xyz(0, 0, -9)},
		{2, xy(3, 4), `"forces": [{"type": "wind", "axis": [0, -7], "strength": 5}]`, xy(0, -5)},
		{2, xy(3, 4), `"forces": [{"type": "attractor", "position": [33, 44], "strength": 500, "radius": 20}]`, attraction(xy(30, 40), 500, 20)},
		{3, xyz(1, 2, 3), `"forces": [{"type": "attractor", "strength": -50, "radius": 2}]`, attraction(xyz(-1, -2, -3), -50, 2)},
		{2, xy(3, 4), `"forces": [{"type": "attractor", "position": [3, 4], "strength": 500}]`, xy(0, 0)},
		{2, xy(20, 0), `"forces": [{"type": "vortex", "strength": 7, "radius": 20}]`, xy(0, 7)},
		{2, xy(0, 60), `"forces": [{"type": "vortex", "strength": 10, "radius": 20}]`, xy(-6, 0)},
		{3, xyz(9, 3, 0), `"forces": [{"type": "vortex", "axis": [5, 0, 0], "strength": 10, "radius": 1}]`, xyz(0, 0, 6)},
		{2, xy(0, 0), `"gravity": [0, 1], "forces": [{"type": "wind", "strength": 2}, {"type": "wind", "strength": 3}]`, xy(5, 1)},
	} {
		nearVec(t, c.fields, accelerationAt(t, c.dimensions, c.at, c.fields), c.want, 1e-3)
	}
}

func TestRadialAccelerationKeepsThePlaceOfBirth(t *testing.T) {
	w, instance := play(t, fx2D(t, single+`"direction": 0, "speed": 10, "radialAcceleration": 60`), mote.PlayOptions{})
	steps(w, 1)
	instance.Teleport(xy(500, 500))
	steps(w, 30)
	nearVec(t, "velocity", only(t, w).Velocity, xy(40, 0), 1e-3)
}

func TestWorldForces(t *testing.T) {
	const still = single + `"lifetime": 9`
	w := newWorld(t, mote.Config{})
	w.Play(fxWith(t, `"tags": ["leaf"]`, `"name": "leaf", `+still, `"name": "heavy", "worldForces": 0.25, `+still), mote.PlayOptions{})
	w.Play(fx2D(t, `"name": "other", `+still), mote.PlayOptions{})
	w.Play(fx2D(t, `"name": "local", "space": "local", `+still), mote.PlayOptions{Rotation: 70, Scale: 3, Mirror: true})
	check := func(leaf, other mote.Vec3) {
		t.Helper()
		run(w, 1)
		for name, want := range map[string]mote.Vec3{"leaf": leaf, "heavy": times(leaf, 0.25), "other": other, "local": other} {
			nearVec(t, name, particlesOf(w, name)[0].Velocity, want, 1e-3)
		}
	}
	must(t, w.SetForce("breeze", effect.Force{Type: effect.ForceWind, Axis: xy(2, 0), Strength: 8}, "leaf"))
	check(xy(8, 0), xy(0, 0))
	must(t, w.SetForce("breeze", effect.Force{Type: effect.ForceWind, Axis: xy(0, 1), Strength: 4}))
	check(xy(8, 4), xy(0, 4))
	w.RemoveForce("breeze")
	check(xy(8, 4), xy(0, 4))

	w, _ = play(t, fx2D(t, still), mote.PlayOptions{Position: xy(100, 100), Scale: 5})
	must(t, w.SetForce("pointer", effect.Force{Type: effect.ForceAttractor, Position: xy(130, 60), Strength: 900, Radius: 25}))
	steps(w, 1)
	nearVec(t, "an attractor in world coordinates", times(only(t, w).Velocity, 60), attraction(xy(30, -40), 900, 25), 1e-3)
}

func TestNoiseHasItsStrengthAndNoDivergence(t *testing.T) {
	const h = 0.5 // between the probes of a derivative; a swirl is 100 wide
	for _, dimensions := range []int{2, 3} {
		fx := fxWith(t, fmt.Sprint(`"dimensions": `, dimensions), single+`"noise": {"strength": 30, "scale": 100}`)
		w := newWorld(t, mote.Config{Dimensions: dimensions})
		axes := []mote.Vec3{xyz(1, 0, 0), xyz(0, 1, 0), xyz(0, 0, 1)}[:dimensions]
		const places = 300
		var probes []mote.Instance
		for i := range places {
			at := xyz(float64(i*37%401)*3, float64(i*91%409)*3, float64(i*53%419)*3)
			for _, axis := range axes {
				probes = append(probes, w.Play(fx, mote.PlayOptions{Position: add(at, times(axis, h))}), w.Play(fx, mote.PlayOptions{Position: sub(at, times(axis, h))}))
			}
		}
		steps(w, 1)
		felt, power := map[mote.Instance]mote.Vec3{}, 0.0
		for p := range w.Particles() {
			felt[p.Instance] = times(p.Velocity, 60)
			power += 3600 * dot(p.Velocity, p.Velocity) / float64(len(probes))
		}
		near(t, "typical acceleration", math.Sqrt(power), 30, 3)
		var divergence, change float64
		for range places {
			sum := 0.0
			for _, axis := range axes {
				d := sub(felt[probes[0]], felt[probes[1]])
				sum, change, probes = sum+dot(d, axis), change+length(d), probes[2:]
			}
			divergence += math.Abs(sum)
		}
		near(t, "divergence as a share of all change", divergence/change, 0, 0.01)
		// Across a swirl, the push goes from its strength one way to the same the other way.
		near(t, "change across a swirl, in strengths", change/float64(places*dimensions)/(2*h)*100/30, 2, 1)
	}
}

func TestNoiseChangesAtItsSpeed(t *testing.T) {
	for speed, changes := range map[float64]bool{0: false, 1: true} {
		w, _ := play(t, fx2D(t, fmt.Sprintf(`"bursts": [{"count": 1, "repeat": 1, "interval": 0.5}], "lifetime": 0.1, "noise": {"speed": %g}`, speed)), mote.PlayOptions{})
		steps(w, 2)
		first := only(t, w).Velocity
		steps(w, 30)
		equal(t, fmt.Sprint("a change at speed ", speed), length(sub(only(t, w).Velocity, first)) > length(first)/10, changes)
	}
}
