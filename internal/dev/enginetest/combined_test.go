package enginetest

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/motefx/mote"
)

// combined returns emitters that each use several features at once, by name. A length that ends in U is in pixels or centimetres.
func combined(dimensions int) map[string][]string {
	const material = `"material": {"scroll": [1, 0], "randomOffset": [1, 1], "dissolve": {"edgeColor": "#f80"}}`
	u, sorted, flat := "", "", ""
	if dimensions == 3 {
		u, sorted, flat = "e-2", `"sortByDepth": true, `, `"facing": "plane", `
	}
	flying := `"rate": 50, "lifetime": 0.6, "speed": [90U, 200U], "spread": 360, "size": [4U, 9U], `
	all := map[string][]string{
		"lightning": {`"rate": 9, "lifetime": 0.5, "size": 3U, "offset": [9U, 0, 0], "trail": {"follow": "beam", "curve": [0, 30U, 0], "jitter": 9U,
			"branches": 5, "strikeRate": 20, "textureLength": 40U, ` + material + `}`, flying + `"bornAt": "beam", "trail": {"smooth": true}`},
		"flat beam": {beamWith(`, "facing": "plane", "curve": [0, 30U, 0], "sprite": {"builtin": "ribbon", "anchor": [0.5, 4]}`) + `, "sizeOverLife": [[0, 1U], [1, 1U]]`},
		"blade": {`"rate": 120, "lifetime": 9, "maxParticles": 20, "recycle": true, "size": 30U, "offset": [60U, 0, 0],
			"trail": {"follow": "instance", "smooth": true, "facing": "axis", "textureLength": 30U, ` + material + `}`},
		"trails": {flying + material + `, "gravity": [0, 400U, 0], "mesh": {"type": "cone", "segments": 5}, "align": "velocity", "stretch": 0.1,
			"trail": {"smooth": true, "facing": "plane", "points": 5, "textureLength": 30U, ` + material + `}`},
		"spiral": {`"rate": 90, "lifetime": 9, "speed": 50U, "direction": "outward", "maxParticles": 30, "recycle": true, "size": 4U,
			"shape": {"type": "ring", "radius": 20U, "order": "sequence"}, "trail": {"follow": "instance", "smooth": true}`},
		"ribbons of children": {flying + `"children": [{"on": "path", "emitter": "wake", "spacing": 9U}]`,
			`"name": "wake", "lifetime": 0.4, "size": 3U, "maxParticles": 90, "recycle": true, "trail": {"follow": "instance", "smooth": true, "textureLength": 30U}`},
		"decals": {flying + `"colliders": [{"type": "sphere", "center": [70U, 0, 0], "radius": 50U, "response": "die"}],
			"children": [{"on": "collision", "emitter": "ring", "alignToSurface": true}, {"on": "collision", "emitter": "crown", "alignToSurface": true}]`,
			flat + `"name": "ring", "lifetime": "forever", "size": 20U, "maxParticles": 3, "recycle": true, "mesh": "ring", ` + material,
			`"name": "crown", "size": 9U, "height": 50U, "sprite": {"builtin": "band", "anchor": [0.5, 1]}, "mesh": {"type": "cylinder", "depth": 30U}`},
	}
	for _, emitters := range all {
		for i, fields := range emitters {
			emitters[i] = sorted + strings.ReplaceAll(fields, "U", u)
		}
	}
	return all
}

// figures returns each sprite, mesh and whole ribbon that a camera sees, as the text of all its values.
func figures(w *mote.World, camera mote.Camera) (list []string) {
	for _, b := range w.Batches(camera) {
		_, joined := b.Ribbon()
		for from, to := 0, 1; from < b.Len(); from, to = to, to+1 {
			for to < len(joined) && joined[to] == 1 {
				to++
			}
			var values []uint32
			eachColumn(b, func(column []float32) {
				for i := from; i < min(to, len(column)); i++ {
					values = append(values, math.Float32bits(column[i]))
				}
			})
			list = append(list, fmt.Sprintf("%x %x", values, b.Color()[from:to]))
		}
	}
	return list
}

// checkBounds checks that an instance's bounds hold the points of its ribbons and the vertices of its meshes.
func checkBounds(t *testing.T, w *mote.World, instance mote.Instance) {
	t.Helper()
	low, high := instance.Bounds()
	for _, b := range w.Batches(mote.Camera{}) {
		for i := range b.Len() {
			points := []mote.Vec3{drawnAt(b, i)}
			if g := b.Material().Geometry; g != nil {
				for k := 0; k < len(g.Vertices); k += 7 {
					points = append(points, placedVertex(b, i, &g.Vertices[k]))
				}
			}
			for _, p := range points {
				if !(p.X >= low.X && p.X <= high.X && p.Y >= low.Y && p.Y <= high.Y && (w.Dimensions() == 2 || p.Z >= low.Z && p.Z <= high.Z)) {
					t.Fatalf("%.4g is outside the bounds, from %.4g to %.4g", p, low, high)
				}
			}
		}
	}
}

func TestCombinedFeaturesKeepTheEnginesPromises(t *testing.T) {
	for _, dimensions := range [][2]int{{2, 2}, {2, 3}, {3, 3}} {
		for name, emitters := range combined(dimensions[0]) {
			for _, space := range []string{"world", "local"} {
				t.Run(fmt.Sprint(name, dimensions, space), func(t *testing.T) {
					emitters := slices.Clone(emitters)
					for i := range emitters {
						emitters[i] += `, "space": "` + space + `"`
					}
					checkPromises(t, dimensions[1], fxIn(t, dimensions[0], emitters...), fxIn(t, dimensions[0], emitters...))
				})
			}
		}
	}
}

func checkPromises(t *testing.T, dimensions int, fx, twin *mote.Effect) {
	config, unit := mote.Config{Dimensions: dimensions, Capacity: 400, Seed: 3}, 1.0
	if dimensions == 3 {
		unit = 0.01
	}
	w := newWorld(t, config, fx)
	instance, now := w.Play(fx, mote.PlayOptions{Scale: 1.5, Mirror: true, Orientation: mote.AxisAngle(xyz(1, 2, 3), 20)}), 0.0
	advance := func() {
		now++
		instance.SetRotation(9 * now)
		instance.MoveTo(times(polar(60, 7*now), unit))
		w.Update(frame * 4 / 3)
	}
	for range 40 {
		advance()
		checkBounds(t, w, instance)
	}
	camera := mote.Camera{Position: xyz(0, 0, 300*unit)}
	whole := figures(w, camera)
	if len(whole) == 0 {
		t.Fatal("it draws nothing")
	}
	for angle := 0.0; angle < 360; angle += 360 / float64(several(72)) {
		narrow := camera.LookAt(times(polar(130, angle), unit))
		narrow.Width, narrow.Height, narrow.FOV = 60, 60, 12
		if dimensions == 2 {
			narrow = mote.Camera{Position: polar(130, angle), Width: 60, Height: 60}
		}
		for _, figure := range figures(w, narrow) {
			if !slices.Contains(whole, figure) {
				t.Fatalf("culling at %g degrees changes what is left", angle)
			}
		}
	}

	restored := newWorld(t, config, fx)
	must(t, restored.Restore(w.Snapshot(nil)))
	equal(t, "restored", slices.Equal(figures(restored, camera), whole), true)
	must(t, w.Reload(fx, twin))
	equal(t, "reloaded", slices.Equal(figures(w, camera), whole), true)

	hidden := w.Play(twin, mote.PlayOptions{})
	hidden.SetOpacity(0)
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		for range 10 {
			advance()
			w.Batches(camera)
		}
	}), 0)
	beside := figures(w, camera)
	hidden.Kill()
	equal(t, "beside an instance with no opacity", slices.Equal(figures(w, camera), beside), true)

	instance.FadeOut(time.Second / 4)
	steps(w, 13)
	near(t, "alpha near the end of a fade", alphaBetween(w, -1e9, 1e9), 26, 26)
	steps(w, 3)
	equal(t, "alive after a fade", instance.Alive(), false)

	for _, capacity := range []int{1, 3} {
		config.Capacity, config.Policy = capacity, mote.Replace
		tiny := newWorld(t, config, fx)
		tiny.Play(fx, mote.PlayOptions{})
		tiny.Play(fx, mote.PlayOptions{}).SetScale(0)
		for range 30 {
			steps(tiny, 1)
			equal(t, "a number that is not finite", unsound(tiny, tiny.Batches(camera)), "")
		}
	}
}

func TestThreadsDrawMaterialsAsOneThreadDoes(t *testing.T) {
	const material = `"material": {"dissolve": {}}`
	fx := fx3D(t, burstOf(9000)+`"speed": [0, 20], "spread": 360, "lifetime": [1, 2], "sortByDepth": true, "mesh": "ring", `+material+`,
		"trail": {"points": 3, `+material+`}`)
	var drawn [2][]string
	for i := range drawn {
		w := newWorld(t, mote.Config{Dimensions: 3, Capacity: 9000, Threads: 1 + 2*i}, fx)
		w.Play(fx, mote.PlayOptions{})
		steps(w, 20)
		drawn[i] = figures(w, mote.Camera{Position: xyz(0, 0, 3), Width: 100, Height: 100})
	}
	near(t, "meshes and ribbons in view", float64(len(drawn[0])), 9000, 8000)
	equal(t, "alike", slices.Equal(drawn[0], drawn[1]), true)
}

func TestSeekingGivesTheSameBeamsAndTextures(t *testing.T) {
	for _, trail := range []string{`"follow": "beam", "jitter": 20`, `"follow": "instance", "textureLength": 7`} {
		fx := fx2D(t, `"rate": 9, "speed": 50, "spread": 90, "trail": {`+trail+`}`)
		played := after(t, fx, 8)
		sought, instance := play(t, fx, mote.PlayOptions{})
		instance.Seek(480 * frame)
		equal(t, trail+": hash", sought.Hash(), played.Hash())
		equal(t, trail+": drawn", slices.Equal(figures(sought, mote.Camera{}), figures(played, mote.Camera{})), true)
	}
}
