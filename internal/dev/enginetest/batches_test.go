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

// widths lists the sprites of each batch by their widths.
func widths(batches []mote.Batch) string {
	var parts []string
	for _, b := range batches {
		parts = append(parts, fmt.Sprint(b.Width()))
	}
	return strings.Join(parts, "")
}

func TestConstantVelocityIsDrawnEvenly(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		v := xyz(144, 72, 36*float64(dimensions-2))
		for _, c := range []struct {
			fields string
			pace   float64
		}{{``, 1}, {``, 0.3}, {`, "space": "local"`, 1}, {`, "speedOverLife": [[0, 1]]`, 1}, {`, "colliders": [` + ground + `}]`, 1.25}} {
			w, instance := play(t, fxIn(t, dimensions, flying(dimensions, v)+`"lifetime": 9, "bursts": [{"time": 0.01, "count": 1}]`+c.fields), mote.PlayOptions{})
			instance.SetTimeScale(c.pace)
			for n := 1; n <= 144 && !t.Failed(); n++ {
				w.Update(time.Second / 144)
				// What is drawn is a step behind, so that it lies between two known states.
				age, batches := (float64(n)/144-1.0/60)*c.pace-0.01, w.Batches(mote.Camera{})
				equal(t, "visible", len(batches) == 1 && batches[0].Width()[0] > 0, age >= 0)
				if age >= 0 {
					nearVec(t, fmt.Sprint("frame ", n, c.fields), drawnAt(batches[0], 0), times(v, age), 2e-3)
				}
			}
		}
	})
}

func TestDrawingOrderAndMerging(t *testing.T) {
	sized := func(size int, fields string) string { return fmt.Sprintf(single+`"size": %d%s`, size, fields) }
	first := fx2D(t, sized(1, `, "layer": "front"`), sized(2, ``), sized(3, `, "sprite": "star", "spin": 5`))
	second := fx2D(t, sized(4, `, "blend": "add"`), sized(5, ``), sized(6, `, "layer": "back"`))
	w := newWorld(t, mote.Config{Layers: []mote.Layer{{Name: "back"}, {Name: mote.DefaultLayer}, {Name: "front"}}}, first, second)
	w.Play(second, mote.PlayOptions{})
	w.Play(first, mote.PlayOptions{})
	other := w.Play(first, mote.PlayOptions{Scale: 10})
	steps(w, 2)
	all := func() string { return widths(w.Batches(mote.Camera{})) }
	equal(t, "by layer, effect, emitter and birth", all(), "[6][2 20 3 30][4][5][1 10]")
	merged := w.Batches(mote.Camera{})[1]
	if frames := merged.Frame(); len(merged.Rotation()) != 4 || merged.Rotation()[0] != 0 || frames[0] != frames[1] || frames[1] == frames[2] {
		t.Errorf("a merged batch has the frames %v and the rotations %v", frames, merged.Rotation())
	}
	other.SetSortKey(-1)
	equal(t, "with a lower key", all(), "[6][20 30 2 3][4][5][10 1]")
	other.SetSortKey(1)
	equal(t, "with a higher key", all(), "[6][2 3][4][5 20 30][1 10]")
	equal(t, "a range of keys", widths(w.Select(mote.Camera{}, mote.Selection{Ranged: true, From: 1, To: 2})), "[20 30][10]")
	equal(t, "a layer, below a key", widths(w.Select(mote.Camera{}, mote.Selection{Layer: "front", Ranged: true, To: 1})), "[1]")
	other.SetApart(true)
	equal(t, "without the one apart", all(), "[6][2 3][4][5][1]")
	equal(t, "the one apart", widths(w.Select(mote.Camera{}, mote.Selection{Instance: other})), "[20 30][10]")
	equal(t, "a layer's name", w.Batches(mote.Camera{})[0].View().Layer, "back")
}

func TestSurvivorsKeepTheirOrderUnderNormalBlending(t *testing.T) {
	for _, threads := range []int{1, 3} {
		w := newWorld(t, mote.Config{Capacity: 12_000, Threads: threads})
		// A particle's y tells when it was born.
		fx := fx2D(t, `"rate": 30000, "lifetime": [0.01, 0.7]`)
		instance := w.Play(fx, mote.PlayOptions{})
		for step := 1; step <= 50; step++ {
			instance.MoveTo(xy(0, float64(step)))
			w.Step()
			b := soleBatch(t, w)
			if _, y, _ := b.Position(); !slices.IsSorted(y) || b.Len() != w.Stats().Active {
				t.Fatalf("step %d: %d sprites of %d, in order: %v", step, b.Len(), w.Stats().Active, slices.IsSorted(y))
			}
		}
	}
}

func TestEveryParticleIsDrawnOnce(t *testing.T) {
	w := newWorld(t, mote.Config{Capacity: 100_000})
	w.Play(fx2D(t, burstOf(100_000)+`"shape": {"type": "rect"}, "lifetime": [0.01, 1], "blend": "add"`), mote.PlayOptions{})
	steps(w, 6)
	seen, b := map[mote.Vec3]int{}, soleBatch(t, w)
	for i := range b.Len() {
		seen[drawnAt(b, i)]++
	}
	for p := range w.Particles() {
		seen[p.Position]--
		if seen[p.Position] == 0 {
			delete(seen, p.Position)
		}
	}
	equal(t, "sprites with no particle, or the reverse", len(seen), 0)
	near(t, "sprites", float64(b.Len()), 100_000*0.9/0.99, 500)
}

func TestDrawingChangesNoState(t *testing.T) {
	const puff = `"rate": 90, "spread": 360, "speed": [1, 9]`
	fx := fx3D(t, puff+`, "sortByDepth": true, "trail": {}`, puff+`, "killMargin": 0, "wrap": [1, 1, 1], "pauseDistance": 1`)
	drawn, instance := play(t, fx, mote.PlayOptions{})
	unseen, _ := play(t, fx, mote.PlayOptions{})
	for i := range 40 {
		drawn.Update(frame * 2 / 3)
		unseen.Update(frame * 2 / 3)
		camera := mote.Camera{Position: xyz(float64(i), 0, 30), Width: 80, Height: 60}
		drawn.Batches(camera)
		drawn.Select(camera, mote.Selection{Instance: instance})
		instance.Bounds()
		equal(t, "hash", drawn.Hash(), unseen.Hash())
	}
}

func TestFlatCamera(t *testing.T) {
	w := after(t, fx2D(t, single+`"offset": [130, 50]`), 0.1)
	for camera, want := range map[mote.Camera]mote.Vec3{
		{}:                      xy(130, 50),
		{Position: xy(100, 50)}: xy(30, 0),
		{Position: xy(100, 50), Width: 800, Height: 600}:                        xy(430, 300),
		{Position: xy(100, 50), Width: 800, Height: 600, Zoom: 2}:               xy(460, 300),
		{Position: xy(100, 50), Width: 800, Height: 600, Zoom: 2, Rotation: 90}: xy(400, 240),
		{Position: xy(math.NaN(), 0), Zoom: math.Inf(1), Width: -1}:             xy(130, 50),
	} {
		m := w.Batches(camera)[0].View().Matrix
		nearVec(t, fmt.Sprint("by the matrix of ", camera), xy(float64(m[0]*130+m[2]*50+m[4]), float64(m[1]*130+m[3]*50+m[5])), want, 1e-3)
		nearVec(t, "to the screen", camera.ToScreen(xy(130, 50)), want, 1e-6)
		nearVec(t, "to the world", camera.ToWorld(want), xy(130, 50), 1e-6)
	}
}

func TestFlatCullingKeepsWhatTouchesTheView(t *testing.T) {
	camera := mote.Camera{Position: xy(1000, 500), Width: 400, Height: 200, Zoom: 2, Rotation: 30}
	for fields, reach := range map[string]float64{ // from the position to the farthest corner
		`"size": 10`: math.Hypot(5, 5),
		`"size": 10, "sprite": {"builtin": "glow", "anchor": [0, 1]}`: math.Hypot(10, 10),
		`"size": 2, "height": 30`:                                     math.Hypot(1, 15),
	} {
		w := after(t, fx2D(t, burstOf(3000)+`"offset": [1000, 500], "shape": {"type": "circle", "radius": 200}, "rotation": [0, 360], `+fields), 0.1)
		b, shown := w.Batches(camera)[0], map[mote.Vec3]bool{}
		for i := range b.Len() {
			shown[drawnAt(b, i)] = true
		}
		equal(t, "culled", w.Stats().Culled, 3000-b.Len())
		for p := range w.Particles() {
			pixel := camera.ToScreen(p.Position)
			beyond := max(math.Abs(pixel.X-200)-200, math.Abs(pixel.Y-100)-100) / 2
			if beyond < reach-0.01 && !shown[p.Position] || beyond > 1.1*reach && shown[p.Position] {
				t.Fatalf("%s: a sprite %.2f beyond the edge is shown: %v", fields, beyond, shown[p.Position])
			}
		}
	}
}

func TestPerspectiveCulling(t *testing.T) {
	w := after(t, fx3D(t, burstOf(5000)+`"shape": {"type": "sphere", "radius": 10}, "size": 0.0001`), 0.1)
	eye := xyz(1, 2, 3)
	for _, ahead := range []mote.Vec3{xyz(0, 0, -1), xyz(0, 0, 1), xyz(-2.0/3, -1.0/3, 2.0/3), xyz(0.6, 0.8, 0)} {
		camera := mote.Camera{Position: eye, Width: 200, Height: 100, FOV: 70, Near: 2, Far: 7}.LookAt(add(eye, times(ahead, 5)))
		right := times(xyz(-ahead.Z, 0, ahead.X), 1/math.Hypot(ahead.X, ahead.Z))
		up := xyz(-right.Z*ahead.Y, right.Z*ahead.X-right.X*ahead.Z, right.X*ahead.Y)
		b, shown := w.Batches(camera)[0], map[mote.Vec3]bool{}
		for i := range b.Len() {
			shown[drawnAt(b, i)] = true
		}
		equal(t, "flat", b.View().Flat, false)
		for p := range w.Particles() {
			d := sub(p.Position, eye)
			depth := dot(d, ahead)
			half := depth * math.Tan(35*math.Pi/180)
			inside := min(depth-2, 7-depth, half-math.Abs(dot(d, up)), 2*half-math.Abs(dot(d, right)))
			if math.Abs(inside) > 1e-3 && shown[p.Position] != (inside > 0) {
				t.Fatalf("looking along %.2f: a sprite %.3f inside the view is shown: %v", ahead, inside, shown[p.Position])
			}
		}
	}
}

func TestSortByDepthDrawsTheFarthestFirst(t *testing.T) {
	for _, path := range bothPaths {
		fx := fx3D(t, burstOf(700)+`"shape": {"type": "sphere", "radius": 3}, "sortByDepth": true`+path)
		w, _ := play(t, fx, mote.PlayOptions{Position: xy(1, 0), Rotation: 40})
		w.Play(fx, mote.PlayOptions{})
		steps(w, 2)
		for _, eye := range []mote.Vec3{xyz(0, 0, 9), xyz(-9, 1, 0)} {
			b := w.Batches(mote.Camera{Position: eye})[0]
			equal(t, "sprites", b.Len(), 1400)
			for i := 1; i < b.Len(); i++ {
				if length(sub(drawnAt(b, i), eye)) > length(sub(drawnAt(b, i-1), eye))+1e-4 {
					t.Fatalf("from %v, sprite %d is farther than the one before it", eye, i)
				}
			}
		}
	}
}
