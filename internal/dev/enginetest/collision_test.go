package enginetest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
)

// ground is the fields of a plane at y = 100 that is open towards the origin, but for its closing brace.
const ground = `{"type": "plane", "point": [0, 100, 0], "normal": [0, -1, 0]`

func TestBounceRisesAlikeAtAnyStepRate(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, stepRate := range []int{30, 60, 240} {
			for _, gravity := range []int{200, 500, 980} {
				w := newWorld(t, mote.Config{Dimensions: dimensions, StepRate: stepRate})
				w.Play(fxIn(t, dimensions, fmt.Sprintf(single+`"lifetime": 9, "gravity": [0, %d, 0], "events": ["collision"], "colliders": [%s, "bounce": 0.5}]`, gravity, ground)), mote.PlayOptions{})
				bounces, highest := 0, [3]float64{}
				for i := 0; i < 5*stepRate && bounces < 3; i++ {
					highest[bounces] = max(highest[bounces], 100-run1(t, w).Position.Y)
					bounces += len(w.Events())
					if len(w.Events()) > 0 && bounces < 3 {
						highest[bounces] = 0
					}
				}
				what := fmt.Sprintf("at %d steps a second and a gravity of %d", stepRate, gravity)
				near(t, "first rise "+what, highest[1], 25, 0.5)
				near(t, "second rise "+what, highest[2], 6.25, 0.5)
			}
		}
	})
}

// run1 runs a step, and returns the world's single particle.
func run1(t *testing.T, w *mote.World) mote.Particle {
	t.Helper()
	w.Step()
	return only(t, w)
}

func TestBounceReflectsAtThePointOfContact(t *testing.T) {
	for _, c := range []struct {
		dimensions int
		v          mote.Vec3
		solid      string
		when       float64
		normal     mote.Vec3
	}{
		{2, xy(30, 40), `"type": "plane", "point": [7, 21], "normal": [0, -5]`, 0.525, xy(0, -1)},
		{2, xy(50, 0), `"type": "plane", "point": [21, 0], "normal": [-3, 4]`, 0.42, xy(-0.6, 0.8)},
		{2, xy(-40, 10), `"type": "box", "center": [-31, 0], "size": [20, 90]`, 0.525, xy(1, 0)},
		{2, xy(10, -40), `"type": "box", "center": [0, -31], "size": [90, 20]`, 0.525, xy(0, 1)},
		{2, xy(50, 0), `"type": "sphere", "center": [27, 8], "radius": 10`, 0.42, xy(-0.6, -0.8)},
		{3, xyz(0, 0, 50), `"type": "plane", "point": [0, 0, 21], "normal": [2, 1, -2]`, 0.42, xyz(2.0/3, 1.0/3, -2.0/3)},
		{3, xyz(5, 10, 40), `"type": "box", "center": [0, 0, 31], "size": [90, 90, 20]`, 0.525, xyz(0, 0, -1)},
		{3, xyz(0, 50, 0), `"type": "sphere", "center": [6, 27, -3], "radius": 9`, 0.42, xyz(-2.0/3, -2.0/3, 1.0/3)},
	} {
		for _, space := range []string{"world", "local"} {
			origin := xy(200, -300)
			w, instance := play(t, fxIn(t, c.dimensions, single+flying(c.dimensions, c.v)+`"lifetime": 9, "color": "#102030", "space": "`+space+
				`", "events": ["collision"], "colliders": [{"bounce": 0.75, "friction": 0.2, `+c.solid+`}]`), mote.PlayOptions{Position: origin})
			events := run(w, 1)
			if len(events) != 1 {
				t.Errorf("%s: %d events, want 1", c.solid, len(events))
				continue
			}
			e, contact, into := events[0], add(origin, times(c.v, c.when)), times(c.normal, dot(c.v, c.normal))
			out := sub(times(sub(c.v, into), 0.8), times(into, 0.75))
			equal(t, "event", fmt.Sprint(e.Kind, e.Instance == instance, e.Emitter), fmt.Sprint(mote.Collision, true, "0"))
			nearColor(t, "colour", e.Color, 16, 32, 48, 255)
			nearVec(t, c.solid+": contact", e.Position, contact, 0.01)
			nearVec(t, c.solid+": normal", e.Normal, c.normal, 1e-3)
			nearVec(t, c.solid+": velocity", only(t, w).Velocity, out, 0.02)
			nearVec(t, c.solid+": position", only(t, w).Position, add(contact, times(out, 1-c.when)), 0.02)
		}
	}
}

func TestNearMissesAndDeparturesAreNoHits(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, _ := play(t, fxIn(t, dimensions, single+flying(dimensions, xy(100, 0))+`"lifetime": 9, "events": ["collision"], "colliders": [
			{"type": "sphere", "center": [30, 10.01, 0], "radius": 10}, {"type": "box", "center": [60, -5.01, 0], "size": [10, 10, 0]},
			{"type": "sphere", "center": [-5, 0, 0], "radius": 5}, {"type": "plane", "normal": [1, 1, 0]}, {"type": "plane", "normal": [0, 1, 0], "point": [0, -1, 0]}]`), mote.PlayOptions{})
		equal(t, "events", len(run(w, 1)), 0)
		nearVec(t, "position", only(t, w).Position, xy(100, 0), 1e-3)
	})
}

func TestStickAndDie(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		fields := single + flying(dimensions, xy(30, 190)) + `"lifetime": 2, "spin": 100, "events": ["collision", "death"], "colliders": [` + ground
		contact := xy(30/1.9, 100)
		w, _ := play(t, fxIn(t, dimensions, fields+`, "response": "stick"}]`), mote.PlayOptions{})
		equal(t, "hits", len(run(w, 0.6)), 1)
		must(t, w.SetForce("gale", effect.Force{Type: effect.ForceWind, Axis: xy(1, -1), Strength: 900}))
		equal(t, "more events", len(run(w, 1)), 0)
		p := only(t, w)
		nearVec(t, "stuck at", p.Position, contact, 0.01)
		nearVec(t, "velocity", p.Velocity, mote.Vec3{}, 0)
		near(t, "rotation", p.Rotation, 100/1.9, 100.0/60)
		equal(t, "deaths of old age", len(ofKind(run(w, 0.5), mote.Death)), 1)

		w, instance := play(t, fxIn(t, dimensions, fields+`, "response": "die"}]`), mote.PlayOptions{})
		events := run(w, 0.55)
		if len(events) != 3 || events[0].Kind != mote.Collision || events[1].Kind != mote.Death || instance.Alive() {
			t.Fatalf("events: got %v, want a collision, a death and the end", events)
		}
		nearVec(t, "died at", events[1].Position, contact, 0.01)
	})
}

func TestFastParticlesStayInsideThinWalls(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		axes := []mote.Vec3{xy(1, 0), xy(0, 1), xyz(0, 0, 1)}[:dimensions]
		wide := xyz(300, 300, 300*float64(dimensions-2))
		for _, kind := range []string{"planes", "boxes", "tiles"} {
			var solids []string
			for _, axis := range axes {
				for _, side := range []float64{-1, 1} {
					switch at := vec(times(axis, 50*side)); kind {
					case "planes":
						solids = append(solids, fmt.Sprintf(`{"type": "plane", "bounce": 1, "point": %s, "normal": %s}`, at, vec(times(axis, -side))))
					case "boxes":
						solids = append(solids, fmt.Sprintf(`{"type": "box", "bounce": 1, "center": %s, "size": %s}`, at, vec(sub(wide, times(axis, 300)))))
					}
				}
			}
			w, _ := play(t, fxIn(t, dimensions, burstOf(several(300))+`"spread": 360, "speed": [100, 100000], "gravity": [70, 900, 0], "lifetime": 9,
				"collidesWith": ["room"], "colliders": [`+strings.Join(solids, ", ")+`]`), mote.PlayOptions{})
			if kind == "tiles" {
				must(t, w.SetTiles("room", mote.Tiles{Origin: xyz(-60, -60, -60), CellSize: 10, Columns: 12, Rows: 12, Depth: 12, Bounce: 1}))
				for i := range 12 * 12 * 12 {
					x, y, z := i%12, i/12%12, i/144
					w.SetTile("room", x, y, z, x%11 == 0 || y%11 == 0 || dimensions == 3 && z%11 == 0)
				}
			}
			for step := range 120 {
				w.Step()
				for p := range w.Particles() {
					if at := p.Position; !(max(math.Abs(at.X), math.Abs(at.Y), math.Abs(at.Z)) <= 50.001) {
						t.Fatalf("%s: a particle is out at %v after step %d", kind, at, step)
					}
				}
			}
			equal(t, "particles", w.Stats().Active, several(300))
		}
	})
}

func TestFastParticleHitsASmallSphere(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, _ := play(t, fxIn(t, dimensions, single+flying(dimensions, xy(600000, 0))+
			`"colliders": [{"type": "sphere", "center": [5000, 0, 0], "radius": 0.5, "response": "stick"}]`), mote.PlayOptions{})
		nearVec(t, "position", run1(t, w).Position, xy(4999.5, 0), 0.02)
	})
}

func TestRestingParticlesSettle(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		floors := map[string]string{
			"plane": ground + `, "bounce": 0.6, "friction": 0.3}`,
			"box":   fmt.Sprintf(`{"type": "box", "center": [0, 110, 0], "size": [9000, 20, %d], "bounce": 0.6, "friction": 0.3}`, 9000*(dimensions-2)),
			"tiles": ``,
		}
		for kind, floor := range floors {
			for _, stepRate := range []int{30, 240} {
				w := newWorld(t, mote.Config{Dimensions: dimensions, StepRate: stepRate})
				w.Play(fxIn(t, dimensions, burstOf(several(40))+`"spread": 360, "speed": [0, 200], "gravity": [0, 900, 0], "spin": 200, "lifetime": 9,
					"events": ["collision"], "collidesWith": ["floor"], "colliders": [`+floor+`]`), mote.PlayOptions{})
				if kind == "tiles" {
					must(t, w.SetTiles("floor", mote.Tiles{Origin: xyz(-500, 100, -500), CellSize: 25, Columns: 40, Rows: 1, Depth: 40, Bounce: 0.6, Friction: 0.3}))
					for i := range 40 * 40 {
						w.SetTile("floor", i%40, 0, i/40, true)
					}
				}
				run(w, 5)
				before := slices.Collect(w.Particles())
				equal(t, kind+": events at rest", len(run(w, 1)), 0)
				for i, p := range slices.Collect(w.Particles()) {
					near(t, kind+": height", p.Position.Y, 99.99, 0.01)
					nearVec(t, kind+": position", p.Position, before[i].Position, 0.005)
					near(t, kind+": speed", length(p.Velocity), 0, 0.01)
					near(t, kind+": rotation", p.Rotation, before[i].Rotation, 0)
					if t.Failed() {
						return
					}
				}
			}
		}
	})
}

func TestSlidingWithoutFrictionFollowsTheSlope(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, _ := play(t, fxIn(t, dimensions, single+`"lifetime": 9, "gravity": [0, 100, 0], "events": ["collision"],
			"colliders": [{"type": "plane", "normal": [3, -4, 0]}]`), mote.PlayOptions{})
		equal(t, "events", len(run(w, 2)), 0)
		nearVec(t, "velocity", only(t, w).Velocity, times(xy(0.8, 0.6), 60*2), 0.1)
		nearVec(t, "position", only(t, w).Position, times(xy(0.8, 0.6), 60*2*121.0/120), 0.1)
	})
}

func TestParticleBornInsideASolidIsPutOutside(t *testing.T) {
	for solid, want := range map[string]mote.Vec3{
		`"type": "plane", "point": [0, -7]`:                  xy(0, -7),
		`"type": "box", "center": [8, 1], "size": [20, 20]`:  xy(-2, 0),
		`"type": "sphere", "center": [3, 4], "radius": 10.0`: xy(-3, -4),
	} {
		p := only(t, after(t, fx2D(t, single+`"colliders": [{`+solid+`}]`), 0.5))
		nearVec(t, solid, p.Position, want, 0.01)
		nearVec(t, "velocity", p.Velocity, mote.Vec3{}, 0)
	}
}

func TestEveryHitIsReportedOrCounted(t *testing.T) {
	fx := fx2D(t, burstOf(500)+`"shape": {"type": "line"}, "direction": 90, "speed": 190, "events": ["collision"], "colliders": [`+ground+`}]`)
	for _, room := range []int{1024, 120} {
		w := newWorld(t, mote.Config{MaxEvents: room})
		w.Play(fx, mote.PlayOptions{})
		steps(w, 32)
		equal(t, "events", len(ofKind(w.Events(), mote.Collision)), min(room, 500))
		equal(t, "those that did not fit", w.Stats().DroppedEvents, max(500-room, 0))
		steps(w, 1)
		equal(t, "events of the next step", len(w.Events()), 0)
	}
}

func TestTagsSayWhoHitsTheGamesColliders(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		shot := single + flying(dimensions, xy(100, 0)) + `"lifetime": 9, `
		fx := fxIn(t, dimensions, shot+`"name": "ghost"`, shot+`"name": "tag", "collidesWith": ["sea", "stone"]`,
			shot+`"name": "name", "collidesWith": ["far"]`, shot+`"name": "local", "collidesWith": ["stone"], "space": "local"`)
		w, _ := play(t, fx, mote.PlayOptions{Position: xy(10, 0), Rotation: 180, Mirror: true, Scale: 2})
		wall := func(x float64) effect.Collider {
			return effect.Collider{Type: effect.ColliderBox, Center: xy(x+1, 0), Size: xyz(2, 50, 50), Response: effect.ResponseStick}
		}
		must(t, w.SetCollider("gone", wall(20), "stone"))
		must(t, w.SetCollider("close", wall(30), "stone"))
		must(t, w.SetCollider("far", wall(90)))
		w.Step()
		w.RemoveCollider("gone")
		must(t, w.SetCollider("close", wall(50), "stone"))
		steps(w, 59)
		for name, x := range map[string]float64{"ghost": 210, "tag": 50, "name": 90, "local": 50} {
			nearVec(t, name, particlesOf(w, name)[0].Position, xy(x, 0), 0.02)
		}
	})
}

func TestGameEditsTiles(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, _ := play(t, fxIn(t, dimensions, single+`"lifetime": 9, "gravity": [0, 900, 0], "collidesWith": ["land"]`), mote.PlayOptions{})
		grid := mote.Tiles{Origin: xyz(-25, 20, -15), CellSize: 10, Columns: 4, Rows: 5, Depth: 3}
		must(t, w.SetTiles("map", grid, "land"))
		z := dimensions - 2
		restsAt := func(y float64) {
			t.Helper()
			run(w, 1)
			nearVec(t, "position", only(t, w).Position, xy(0, y), 0.01)
		}
		for _, cell := range [][2]int{{1, 0}, {3, 0}, {2, 1}, {2, 4}} {
			equal(t, "a cell is set", w.SetTile("map", cell[0], cell[1], z, true), true)
		}
		for _, cell := range [][3]int{{-1, 0, 0}, {4, 0, 0}, {0, 5, 0}, {0, 0, 1 + 2*z}} {
			equal(t, "a cell outside the grid is set", w.SetTile("map", cell[0], cell[1], cell[2], true), false)
		}
		restsAt(30)
		w.SetTile("map", 2, 1, z, false)
		restsAt(60)
		grid.Origin.Y += 100
		must(t, w.SetTiles("map", grid, "land"))
		restsAt(160)
		w.RemoveTiles("map")
		run(w, 1)
		near(t, "speed of a free fall", only(t, w).Velocity.Y, 900, 0.1)
	})
}
