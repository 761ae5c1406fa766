package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/motefx/mote"
)

// cloud returns the fields of a sorted emitter whose particles stand still in a ball, and a comma.
func cloud(count int, radius float64) string {
	return burstOf(count) + fmt.Sprintf(`"lifetime": 9, "sortByDepth": true, "shape": {"type": "sphere", "radius": %g}, `, radius)
}

// disorder returns the entries drawn, and the largest ratio by which one is farther than another drawn before it.
func disorder(batches []mote.Batch, eye mote.Vec3) (entries int, worst float64) {
	nearest := math.Inf(1)
	for _, b := range batches {
		for i := range b.Len() {
			distance := length(sub(drawnAt(b, i), eye))
			entries, worst, nearest = entries+1, max(worst, distance/nearest), min(nearest, distance)
		}
	}
	return entries, max(worst, 1)
}

func TestNearSmokeCoversFarSmokeWhicheverWasLoadedFirst(t *testing.T) {
	for name, test := range map[string]struct {
		look    string
		apart   float64
		batches int
	}{
		"alike and mixed":  {`"sprite": "star"`, 0.1, 1},
		"unlike and apart": {`"blend": "add"`, 3, 4},
	} {
		one, other := fx3D(t, cloud(300, 1)+`"spin": 9`), fx3D(t, cloud(300, 1)+test.look)
		w := newWorld(t, mote.Config{Dimensions: 3}, one, other)
		for i, fx := range []*mote.Effect{one, other, one, other} {
			w.Play(fx, mote.PlayOptions{Position: xyz(0, 0, float64(i)*test.apart)})
		}
		steps(w, 2)
		for _, eye := range []mote.Vec3{xyz(0, 0, 20), xyz(1, 0, -20)} {
			batches := w.Batches(mote.Camera{Position: eye})
			entries, worst := disorder(batches, eye)
			equal(t, name+": batches", len(batches), test.batches)
			equal(t, name+": entries", entries, 1200)
			near(t, name+": disorder", worst, 1, 1e-6)
		}
	}
}

func TestEmittersAtOneDistanceKeepTheirOrder(t *testing.T) {
	far := `"offset": [0, 0, -5], "blend": "normal"` // the first and the last share a batch
	w, _ := play(t, fx3D(t, cloud(1, 0)+far, cloud(1, 0)+`"blend": "add"`, cloud(1, 0)+`"blend": "screen"`, cloud(1, 0)+far), mote.PlayOptions{})
	steps(w, 2)
	var blends []string
	for _, b := range w.Batches(mote.Camera{Position: xyz(0, 0, 10)}) {
		blends = append(blends, fmt.Sprint(b.Material().Blend))
	}
	equal(t, "blends", fmt.Sprint(blends), "[normal add screen]")
}

func TestDepthOrderAddsFewBatches(t *testing.T) {
	fx := fx3D(t, cloud(900, 2)+`"blend": "normal"`, cloud(900, 2)+`"blend": "add"`, cloud(900, 2)+`"blend": "screen"`)
	w, _ := play(t, fx, mote.PlayOptions{})
	steps(w, 2)
	camera := mote.Camera{Position: xyz(0, 0, 10)}
	batches := w.Batches(camera)
	entries, worst := disorder(batches, camera.Position)
	equal(t, "entries", entries, 2700)
	// The distances span a ratio of 1.5, and 35 batches give three emitters between 5 and 11 bands.
	if len(batches) > 3+32 || worst > 1.12 {
		t.Errorf("%d batches, out of order by a ratio of %.3f", len(batches), worst)
	}
	for key := range 40 {
		w.Play(fx, mote.PlayOptions{SortKey: float64(key + 1)})
	}
	steps(w, 2)
	if got := len(w.Batches(camera)); got > 41*3+32 {
		t.Errorf("41 sort keys take %d batches", got)
	}
	equal(t, "allocations", testing.AllocsPerRun(2, func() { w.Batches(camera) }), 0)
}

func TestUnsortedEmittersKeepTheirSideOfTheSortedOnes(t *testing.T) {
	marked := func(brightness int) string {
		return single + fmt.Sprintf(`"lifetime": 9, "brightness": %d`, brightness)
	}
	const sorted = `, "sortByDepth": true`
	effects := []*mote.Effect{
		fx3D(t, marked(1)),
		fx3D(t, marked(2), marked(5)+sorted, marked(6)),
		fx3D(t, marked(7)),
		fx3D(t, marked(3), marked(4)+sorted+`, "offset": [0, 0, -1]`, marked(8)),
	}
	w := newWorld(t, mote.Config{Dimensions: 3}, effects...)
	for _, fx := range effects {
		w.Play(fx, mote.PlayOptions{})
	}
	steps(w, 2)
	var order []float32
	for _, b := range w.Batches(mote.Camera{Position: xyz(0, 0, 5)}) {
		order = append(order, b.Material().Brightness)
	}
	equal(t, "order", fmt.Sprint(order), "[1 2 3 4 5 6 7 8]")
}

func TestRibbonsAreSortedWhole(t *testing.T) {
	const fields = `"lifetime": 9, "spread": 360, "speed": [1, 4], "size": [0.1, 0.9], "trail": {"hideParticle": true}, "sortByDepth": `
	eye := xyz(0, 0, 9)
	ribbons := func(sorted bool) (texts map[string]bool, distances []float64) {
		b := after(t, fx3D(t, burstOf(80)+fields+fmt.Sprint(sorted)), 0.5).Batches(mote.Camera{Position: eye})[0]
		x, _, _ := b.Position()
		along, joined := b.Ribbon()
		texts = map[string]bool{}
		for from, to := 0, 1; from < b.Len(); from, to = to, to+1 {
			for to < b.Len() && joined[to] == 1 {
				to++
			}
			texts[fmt.Sprint(x[from:to], along[from:to], b.Width()[from:to])] = true
			distances = append(distances, length(sub(drawnAt(b, (from+to)/2), eye)))
		}
		return texts, distances
	}
	plain, _ := ribbons(false)
	sorted, distances := ribbons(true)
	equal(t, "ribbons", len(distances), 80)
	equal(t, "the same ribbons", fmt.Sprint(sorted), fmt.Sprint(plain))
	for i := 1; i < len(distances); i++ {
		if distances[i] > distances[i-1]+1e-5 {
			t.Fatalf("ribbon %d is farther than the one before it", i)
		}
	}
}
