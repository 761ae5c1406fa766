package enginetest

import (
	"bytes"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"math/rand/v2"
	"testing"

	"github.com/motefx/mote"
)

// eachPointOnce is the fields of an emitter whose burst of 1 covers its points.
const eachPointOnce = `"lifetime": 9, "shape": {"type": "points", "points": [[7, 7]], "perPoint": true}`

// numberedPoints returns points whose x counts up, at one y.
func numberedPoints(n int, y float64) []mote.BirthPoint {
	points := make([]mote.BirthPoint, n)
	for i := range points {
		points[i].Position = xy(float64(i), y)
	}
	return points
}

func TestTheGamesPointsGivePlacesColoursAndDirections(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		fx := fx2D(t, burstOf(1)+eachPointOnce+`, "direction": "outward", "speed": 60, "color": "#ff8000", "space": "`+space+`"`)
		w, instance := play(t, fx, mote.PlayOptions{Position: xy(100, 0), Rotation: 90, Scale: 2})
		equal(t, "accepted", instance.SetPoints([]mote.BirthPoint{
			{Position: xy(10, 0), Normal: xy(0, 5), Color: color.NRGBA{R: 128, G: 255, B: 255, A: 200}}, {Position: xy(-20, 0)},
		}), true)
		w.Step()
		equal(t, "particles", instance.Active(), 2)
		for p := range w.Particles() {
			if p.Position.Y > 0 {
				nearVec(t, "along its normal", p.Position, xy(98, 20), 1e-3)
				nearColor(t, "tinted", p.Color, 128, 128, 0, 200)
			} else {
				nearVec(t, "away from the origin", p.Position, xy(100, -42), 1e-3)
				nearColor(t, "plain", p.Color, 255, 128, 0, 255)
			}
		}
	}
}

func TestARatePerPointSweepsTheGamesPointsOnce(t *testing.T) {
	sweeping := func(along string) string {
		return `"rate": 2, "duration": 0.5, "lifetime": 9, "shape": {"type": "points", "points": [[0, 0]], "perPoint": true, "order": "sequence", "sweep": ` + along + `}`
	}
	fx := fx2D(t, sweeping("[1, 0]"), sweeping("[-1, 0]"))
	points := numberedPoints(333, 0)
	rand.New(rand.NewPCG(1, 2)).Shuffle(len(points), func(i, j int) { points[i], points[j] = points[j], points[i] })
	w := newWorld(t, mote.Config{Quality: mote.Low, ReducedMotion: true}, fx)
	w.Play(fx, mote.PlayOptions{}).SetPoints(points)
	steps(w, 40)
	next := map[string]float64{"0": 0, "1": -332}
	for _, p := range oldestFirst(w) {
		equal(t, "x", p.Position.X, math.Abs(next[p.Emitter]))
		next[p.Emitter]++
	}
	equal(t, "particles", w.Stats().Active, 666)
}

func TestSetPointsRefusesAndChangesNothing(t *testing.T) {
	fx := fx2D(t, eachPointOnce)
	w := newWorld(t, mote.Config{MaxPoints: 5}, fx)
	instance := w.Play(fx, mote.PlayOptions{})
	equal(t, "three points", instance.SetPoints(numberedPoints(3, 0)), true)
	equal(t, "too many", instance.SetPoints(numberedPoints(6, 0)), false)
	equal(t, "not a number", instance.SetPoints([]mote.BirthPoint{{Normal: xy(math.NaN(), 0)}}), false)
	equal(t, "no such shape", w.Play(fx2D(t, `"rate": 1`), mote.PlayOptions{}).SetPoints(numberedPoints(1, 0)), false)
	instance.Burst("", 1)
	equal(t, "the game's points", instance.Active(), 3)
	instance.SetPoints(nil)
	instance.Burst("", 1)
	equal(t, "at the file's point", countAt(w, xy(7, 7)), 1)
}

func TestInstancesKeepTheirOwnPoints(t *testing.T) {
	const room = 40
	for _, onDemand := range []bool{false, true} {
		fx, r := fx2D(t, eachPointOnce), rand.New(rand.NewPCG(3, 4))
		w := newWorld(t, mote.Config{MaxPoints: room})
		if onDemand {
			takeMemoryOnDemand(w)
		}
		var instances [5]mote.Instance
		var counts [5]int
		for range 300 {
			i, n := r.IntN(5), 1+r.IntN(20)
			if !instances[i].Alive() || r.IntN(5) == 0 {
				instances[i].Kill()
				instances[i], counts[i] = w.Play(fx, mote.PlayOptions{}), 0
			}
			fits := counts[0]+counts[1]+counts[2]+counts[3]+counts[4]-counts[i]+n <= room
			equal(t, "accepted", instances[i].SetPoints(numberedPoints(n, float64(i))), fits)
			if fits {
				counts[i] = n
			}
			saved := w.Snapshot(nil)
			for j, instance := range instances {
				instance.Burst("", min(counts[j], 1))
				for x := range counts[j] {
					equal(t, "particles at a point", countAt(w, xy(float64(x), float64(j))), 1)
				}
			}
			if r.IntN(10) == 0 {
				must(t, w.Restore(saved))
			} else {
				engineOf(w).Store.EmptyLayer(engineOf(w).Store.Emitters[0], 0)
			}
		}
	}
}

func TestTheGamesPointsSurviveASnapshotAndAReload(t *testing.T) {
	emitter := func(sweep string) string {
		return `"rate": 60, "lifetime": 9, "direction": "outward", "speed": 1, "shape": {"type": "points", "points": [[0, 0]], "order": "sequence", "sweep": ` + sweep + `}`
	}
	fx := fx2D(t, emitter("[1, 0]"))
	w, instance := play(t, fx, mote.PlayOptions{})
	points := numberedPoints(100, 0)
	points[15].Color, points[16].Normal = color.NRGBA{R: 9, A: 255}, xy(0, 1)
	instance.SetPoints(points)
	steps(w, 10)
	other := newWorld(t, mote.Config{}, fx)
	must(t, other.Restore(w.Snapshot(nil)))
	steps(w, 10)
	steps(other, 10)
	equal(t, "the hash", other.Hash(), w.Hash())

	must(t, w.Reload(fx, fx2D(t, emitter("[-1, 0]"))))
	w.Step()
	nearVec(t, "the next in the new order", oldestFirst(w)[20].Position, xy(99-20, 0), 0.1)
	if err := newWorld(t, mote.Config{MaxPoints: 99}, fx).Restore(other.Snapshot(nil)); err == nil {
		t.Error("100 points were restored into room for 99")
	}
}

func TestOrderedBirthsAndSetPointsDoNotAllocate(t *testing.T) {
	for _, name := range []string{"births", "births-3d"} {
		w, instance := play(t, fixture(t, name), mote.PlayOptions{})
		points, n := numberedPoints(3000, 0), 0
		second := func() {
			for range 60 {
				n++
				instance.SetPoints(points[:n*997%3000])
				w.Step()
				w.Batches(mote.Camera{})
			}
		}
		// The runtime now and then allocates for itself, so the count is the least of some tries.
		equal(t, name+": allocations", min(testing.AllocsPerRun(1, second), testing.AllocsPerRun(1, second), testing.AllocsPerRun(1, second)), 0)
	}
}

func TestAnImageGivesItsPixelsColours(t *testing.T) {
	picture := image.NewNRGBA(image.Rect(0, 0, 3, 2))
	for i := range 5 {
		picture.SetNRGBA(i%3, i/3, color.NRGBA{R: uint8(50 * i), G: 200, B: uint8(255 - 40*i), A: uint8(255 - 20*i)})
	}
	var file bytes.Buffer
	must(t, png.Encode(&file, picture))
	uri := "data:image/png;base64," + base64.StdEncoding.EncodeToString(file.Bytes())
	inBoth(t, func(t *testing.T, dimensions int) {
		w := after(t, fxIn(t, dimensions, burstOf(1)+`"shape": {"type": "points", "perPoint": true, "imageColors": true, "points": {"image": "`+uri+`", "size": 2, "spacing": 1}}`), 0.1)
		equal(t, "particles", w.Stats().Active, 5)
		for p := range w.Particles() {
			if dimensions == 3 {
				p.Position.Y = -p.Position.Y
			}
			want := picture.NRGBAAt(int(p.Position.X+1.5), int(p.Position.Y+1))
			nearColor(t, "a pixel", p.Color, float64(want.R), float64(want.G), float64(want.B), float64(want.A))
		}
	})
}
