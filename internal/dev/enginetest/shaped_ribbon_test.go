package enginetest

import (
	"fmt"
	"math"
	"testing"
	"time"

	"github.com/motefx/mote"
)

// checkRound checks that a ribbon lies on a circle about the origin, in pieces that turn by no more than 6 degrees.
func checkRound(t *testing.T, what string, r []ribbonPoint, radius, within float64) {
	t.Helper()
	for k, p := range r {
		near(t, what+": radius", length(p.at), radius, within)
		if k > 0 {
			near(t, what+": piece", length(sub(p.at, r[k-1].at)), 0, radius*6*math.Pi/180)
		}
	}
}

func TestSmoothRibbonIsRoundAfterAFastSwing(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, births := range []string{`"rate": 60`, `"rate": 100`, `"rate": 600`, `"ratePerDistance": 0.3`} {
			for _, dt := range []time.Duration{frame, 2 * frame, 25 * time.Millisecond} {
				// Without "smooth", the middle of each of the five chords is 4.9 inside the circle.
				const trail = `, "lifetime": 1, "trail": {"follow": "instance", "smooth": true}`
				w, moved := play(t, fxIn(t, dimensions, births+trail), mote.PlayOptions{Position: polar(100, 0)})
				w.Update(dt)
				turnedWorld, turned := play(t, fxIn(t, dimensions, `"offset": [100, 0, 0], `+births+trail), mote.PlayOptions{})
				turnedWorld.Update(dt)
				for n := 1.0; n <= 5; n++ {
					moved.MoveTo(polar(100, 36*n))
					turned.SetRotation(36 * n)
					w.Update(dt)
					turnedWorld.Update(dt)
				}
				what, within := fmt.Sprint(births, " in frames of ", dt), 0.1
				checkRound(t, "turned, "+what, ribbons(turnedWorld, mote.Camera{})[0], 100, within)
				if dt%frame != 0 { // some frames end between two steps
					within = 5
				}
				r := ribbons(w, mote.Camera{})[0]
				checkRound(t, "moved, "+what, r, 100, within)
				nearVec(t, what+": head", r[0].at, polar(100, 180), 0.01)
			}
		}
	})
}

func TestSmoothTrailOfAFastParticleIsRound(t *testing.T) {
	w := after(t, fx2D(t, single+`"lifetime": 9, "orbit": {"radius": 100, "speed": 2160}, "trail": {"length": 0.1, "smooth": true}`), 0.5)
	r := ribbons(w, mote.Camera{})[0]
	checkRound(t, "trail", r, 100, 0.1)
	near(t, "tail", r[len(r)-1].along, 1, 1e-4)
}

func TestSmoothRibbonKeepsASharpCorner(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 120, "trail": {"follow": "instance", "smooth": true}`), mote.PlayOptions{})
	for _, to := range []mote.Vec3{xy(50, 0), xy(100, 0), xy(60, 30), xy(20, 60)} {
		instance.MoveTo(to)
		w.Step()
	}
	for _, p := range ribbons(w, mote.Camera{})[0] {
		near(t, "distance from the path", min(math.Abs(p.at.Y), math.Abs(0.6*(p.at.X-100)+0.8*p.at.Y)), 0, 1e-3)
	}
}

func TestSmoothRibbonHasItsWidthAndColourAtEveryPoint(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 120, "size": 10, "color": "#ff8000", "trail": {"follow": "instance", "smooth": true, "width": 2,
		"widthOverLength": [[0, 0], [0.5, 1], [1, 0]], "colorOverLength": [[0, "#fff"], [1, "#ffffff00"]]}`), mote.PlayOptions{})
	instance.MoveTo(xy(100, 0))
	w.Step()
	r := ribbons(w, mote.Camera{})[0]
	equal(t, "enough points", len(r) > 10, true)
	for _, p := range r {
		near(t, "place", p.at.X, 100*(1-p.along), 0.01)
		near(t, "width", p.width, 20*(1-math.Abs(2*p.along-1)), 1e-3)
		nearColor(t, "colour", p.color, 255*(1-p.along), 128*(1-p.along), 0, 255*(1-p.along))
	}
}

// sideAt returns the side vector of an entry of a batch of ribbons.
func sideAt(b mote.Batch, i int) mote.Vec3 {
	x, y, z, _ := b.Orientation()
	if z == nil {
		return xy(float64(x[i]), float64(y[i]))
	}
	return xyz(float64(x[i]), float64(y[i]), float64(z[i]))
}

func TestBladesTrailCoversWhatTheBladeSwept(t *testing.T) {
	tilt := mote.AxisAngle(xyz(1, 0, 0), 40)
	for name, c := range map[string]struct {
		file, world int
		mirror      bool
		trail       string
		normal      mote.Vec3
		turn        func(mote.Instance, float64)
	}{
		"2D":       {2, 2, false, `"facing": "axis"`, xyz(0, 0, 1), mote.Instance.SetRotation},
		"mirrored": {2, 2, true, `"facing": "axis"`, xyz(0, 0, 1), mote.Instance.SetRotation},
		"upright":  {2, 3, false, `"facing": "axis"`, xyz(0, 0, 1), mote.Instance.SetRotation},
		"tilted": {3, 3, false, `"facing": "axis", "axis": [3, 0, 0]`, xyz(0, -math.Sin(40*math.Pi/180), math.Cos(40*math.Pi/180)), func(i mote.Instance, degrees float64) {
			i.SetOrientation(tilt)
			i.SetRotation(degrees)
		}},
		"flat in 3D": {3, 3, false, `"facing": "plane"`, xyz(0, 1, 0), func(i mote.Instance, degrees float64) { i.SetOrientation(mote.AxisAngle(xyz(0, 1, 0), -degrees)) }},
		"flat in 2D": {2, 2, false, `"facing": "plane"`, xyz(0, 0, 1), mote.Instance.SetRotation},
	} {
		// The offset is the tip, and the blade reaches 60 from there towards the hilt.
		fx := fxIn(t, c.file, `"rate": 120, "offset": [100, 0, 0], "size": 60, "trail": {"follow": "instance", "smooth": true,
			"sprite": {"builtin": "ribbon", "anchor": [0.5, 0]}, `+c.trail+`}`)
		w := newWorld(t, mote.Config{Dimensions: c.world}, fx)
		instance, unit := w.Play(fx, mote.PlayOptions{Mirror: c.mirror}), 1.0
		if c.file != c.world {
			unit = 0.01
		}
		for n := range 6 {
			c.turn(instance, 36*float64(n))
			w.Step()
		}
		b := soleBatch(t, w)
		for i := 2; i < b.Len()-3; i++ { // the ends of a flat ribbon take their direction from one piece
			at, half := drawnAt(b, i), times(sideAt(b, i), float64(b.Width()[i])/2)
			near(t, name+": tip", length(sub(at, half))/unit, 100, 0.2)
			near(t, name+": hilt", length(add(at, half))/unit, 40, 0.2)
			near(t, name+": out of the plane", math.Abs(dot(at, c.normal))+math.Abs(dot(half, c.normal)), 0, 1e-3)
		}
	}
}

func TestTextureByLengthStaysWhereItWasLaid(t *testing.T) {
	for name, fields := range map[string]string{
		"instance":        `"rate": 100, "lifetime": 0.4, "trail": {"follow": "instance", "textureLength": 2.5}`,
		"smooth instance": `"rate": 100, "lifetime": 0.4, "trail": {"follow": "instance", "textureLength": 2.5, "smooth": true}`,
		"particle":        single + `"lifetime": 9, "direction": 0, "speed": 300, "trail": {"textureLength": 2.5, "hideParticle": true}`,
		"child": single + `"lifetime": 9, "size": 0, "direction": 0, "speed": 300, "children": [{"on": "path", "emitter": "b", "spacing": 7}]},
			{"name": "b", "lifetime": 0.4, "trail": {"follow": "instance", "textureLength": 2.5}`,
	} {
		// At twice the scale a repeat is 5 long. The ribbon passes 240 repeats, where the coordinate starts again.
		w, instance := play(t, fx2D(t, fields), mote.PlayOptions{Scale: 2})
		phase := math.NaN()
		for n := 1; n <= 250 && !t.Failed(); n++ {
			instance.MoveTo(xy(float64(n*n)/30, 0))
			w.Update(11 * time.Millisecond)
			for _, b := range w.Batches(mote.Camera{}) {
				for i, u := range b.TextureU() {
					x := drawnAt(b, i).X
					if math.IsNaN(phase) {
						phase = float64(u) - x/5
					}
					near(t, fmt.Sprint(name, ", frame ", n, ": slip"), math.Remainder(float64(u)-x/5-phase, 240), 0, 0.01)
					near(t, name+": span", float64(u-b.TextureU()[0]), (x-drawnAt(b, 0).X)/5, 0.01)
					equal(t, "it repeats", b.Material().Shading.Mapping.Repeat[0], true)
				}
			}
		}
		equal(t, name+": has the column", math.IsNaN(phase), false)
	}
}

func TestEachParentHasItsOwnRibbonOfChildren(t *testing.T) {
	parents := burstOf(4) + `"spread": 360, "evenSpread": true, "speed": 200, `
	for _, smooth := range []bool{false, true} {
		w := after(t, fx2D(t, parents+`"children": [{"on": "path", "emitter": "b", "spacing": 5}]`,
			fmt.Sprintf(`"name": "b", "trail": {"follow": "instance", "smooth": %v}`, smooth)), 0.5)
		list := ribbons(w, mote.Camera{})
		equal(t, "ribbons", len(list), 4)
		for _, r := range list {
			near(t, "head", length(r[0].at), 100, 5.1)
			for _, p := range r {
				nearVec(t, "place", p.at, times(r[0].at, length(p.at)/length(r[0].at)), 0.01)
			}
		}
	}
	// One child of each parent cannot be a ribbon by itself.
	w := after(t, fx2D(t, parents+`"lifetime": [0.1, 0.3], "children": [{"on": "death", "emitter": "b", "count": 1}]`, `"name": "b", "trail": {"follow": "instance"}`), 0.5)
	list := ribbons(w, mote.Camera{})
	equal(t, "ribbons through deaths", len(list), 1)
	equal(t, "its points", len(list[0]), 4)
}
