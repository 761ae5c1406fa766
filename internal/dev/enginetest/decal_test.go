package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/motefx/mote"
	"github.com/motefx/mote/effect"
	"github.com/motefx/mote/internal/geom"
)

// splatting returns an effect whose one particle starts a splat and a drop where it hits.
func splatting(t *testing.T, dimensions int, space, parent string) *mote.Effect {
	t.Helper()
	common, flat := `"lifetime": 9, "space": "`+space+`", `, `"rotation": 0`
	if dimensions == 3 {
		flat = `"facing": "plane"`
	}
	return fxIn(t, dimensions,
		common+burstOf(1)+parent+`, "events": ["collision"], "size": 0, "layer": "hidden", "children": [
			{"on": "collision", "emitter": "splat", "alignToSurface": true}, {"on": "collision", "emitter": "drop", "alignToSurface": true, "count": 600}]`,
		common+`"name": "splat", `+flat, common+`"name": "drop", "speed": 1, "layer": "hidden"`)
}

// checkSplat plays until the hit, and compares its children with its normal, which it returns.
func checkSplat(t *testing.T, w *mote.World, scale float64, is3D bool) mote.Vec3 {
	t.Helper()
	w.SetLayerVisible("hidden", false)
	hits := ofKind(run(w, 1), mote.Collision)
	if len(hits) != 1 {
		t.Fatalf("%d hits, want 1", len(hits))
	}
	normal, splat, drops := hits[0].Normal, particlesOf(w, "splat")[0], particlesOf(w, "drop")
	for _, drop := range []mote.Particle{drops[0], drops[599]} {
		nearVec(t, "the drop's velocity", times(drop.Velocity, 1/scale), normal, 2e-4)
		near(t, "its lifetime", drop.Lifetime, 9, 1e-6)
	}
	if !is3D {
		up := polar(1, splat.Rotation-90)
		if w.Dimensions() == 3 {
			up.Y = -up.Y
		}
		nearVec(t, "the splat's up", up, normal, 2e-4)
		nearVec(t, "its place", splat.Position, hits[0].Position, 1e-4)
		return normal
	}
	v, scalar := orientationOf(soleBatch(t, w), 0)
	turn := geom.Quat{X: v.X, Y: v.Y, Z: v.Z, W: scalar}
	nearVec(t, "the way the splat faces", mote.Vec3(turn.Turn(geom.Vec{Y: 1})), normal, 2e-4)
	if gap := dot(sub(splat.Position, hits[0].Position), normal); gap < 0.0019 || gap > 0.0041 {
		t.Errorf("the splat is %g m off the surface, want 2 mm at its instance's scale or the world's", gap)
	}
	if scale == 1 && math.Abs(normal.Y) < 0.99 {
		near(t, "the slope of its top edge", turn.Turn(geom.Vec{X: 1}).Y, 0, 2e-4)
		equal(t, "its bottom is downhill", turn.Turn(geom.Vec{Z: 1}).Y < 0, true)
	}
	return normal
}

func decalWorld(t *testing.T, dimensions int) *mote.World {
	return newWorld(t, mote.Config{Dimensions: dimensions, Capacity: 1000, MaxInstances: 2, MaxPoints: 1, Layers: []mote.Layer{{Name: "hidden"}}})
}

func TestAChildTakesTheFrameOfAFilesCollider(t *testing.T) {
	for _, dimensions := range [][2]int{{2, 2}, {2, 3}, {3, 3}} { // of the effect and of the world
		is3D, unit := dimensions[0] == 3, 1.0
		ways := []mote.Vec3{xy(5, 0), xy(-5, 0), xy(0, 5), xy(0, -5), xy(3, -4), xy(-4, 3)}
		if is3D {
			ways = append(ways, xyz(0, 0, 5), xyz(0, 0, -5), xyz(2, -3, 4), xyz(-4, 1, 2))
		} else if dimensions[1] == 3 {
			unit = 0.01
		}
		posed := mote.PlayOptions{Position: xy(1, 2), Rotation: 40, Scale: 2, Mirror: true}
		if is3D {
			posed.Orientation = mote.AxisAngle(xyz(1, 2, 3), 70)
		}
		for i, way := range ways {
			collider := []string{
				fmt.Sprintf(`"type": "plane", "point": %s, "normal": %s`, vec(times(way, 0.5)), vec(times(way, -1))),
				fmt.Sprintf(`"type": "sphere", "center": %s, "radius": 1.5`, vec(add(way, xy(0.3, 0.4)))),
				fmt.Sprintf(`"type": "box", "center": %s, "size": [3, 3, %d]`, vec(way), 3*(dimensions[0]-2)),
			}[i%5%3]
			for _, space := range []string{"world", "local"} {
				fx := splatting(t, dimensions[0], space, flying(dimensions[0], way)+`"colliders": [{"response": "die", `+collider+`}]`)
				for scale, options := range map[float64]mote.PlayOptions{1: {}, 2: posed} {
					t.Run(fmt.Sprint(dimensions, way, space, scale), func(t *testing.T) {
						w := decalWorld(t, dimensions[1])
						w.Play(fx, options)
						checkSplat(t, w, scale*unit, is3D)
					})
				}
			}
		}
	}
}

func TestAChildTakesTheFrameOfTheGamesSurfaces(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		fx := splatting(t, dimensions, "world", flying(dimensions, xy(5, 1))+`"collidesWith": ["wall"]`)
		w := decalWorld(t, dimensions)
		must(t, w.SetCollider("wall", effect.Collider{Type: effect.ColliderPlane, Point: xy(2, 0), Normal: xy(-4, 3), Response: effect.ResponseStick}))
		w.Play(fx, mote.PlayOptions{})
		nearVec(t, "the plane's normal", checkSplat(t, w, 1, dimensions == 3), xy(-0.8, 0.6), 1e-6)

		w = decalWorld(t, dimensions)
		must(t, w.SetTiles("wall", mote.Tiles{Origin: xyz(2, -5, -5), CellSize: 10, Columns: 1, Rows: 1, Depth: 1, Bounce: 1}))
		w.SetTile("wall", 0, 0, 0, true)
		w.Play(fx, mote.PlayOptions{})
		nearVec(t, "the tile's normal", checkSplat(t, w, 1, dimensions == 3), xy(-1, 0), 0)
	})
}

func TestOnlyTheBirthTurnsWithTheSurface(t *testing.T) {
	// The drop leaves a wall, and then falls on the instance's floor. Its twin, which is born at a death, goes up.
	fx := fx2D(t,
		burstOf(1)+`"speed": 100, "direction": 0, "colliders": [{"type": "plane", "point": [10, 0], "normal": [-1, 0], "response": "die"}],
			"children": [{"on": "collision", "emitter": "drop", "alignToSurface": true}, {"on": "death", "emitter": "drop"}]`,
		`"name": "drop", "lifetime": 9, "offset": [0, -5], "speed": 10, "gravity": [0, 200], "colliders": [{"type": "plane", "point": [0, 100], "response": "stick"}]`)
	w := after(t, fx, 2)
	for _, x := range []float64{10 - 5 - 10, 10} {
		found := false
		for _, p := range particles(w) {
			found = found || length(sub(p.Position, xy(x, 100))) < 0.2
		}
		if !found {
			t.Errorf("no drop lies at %g, 100: %v", x, particles(w))
		}
	}
}
