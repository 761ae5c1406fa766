package enginetest

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
)

var threeLayers = []mote.Layer{{Name: "sky", Projection: 0.25}, {Name: mote.DefaultLayer}, {Name: "hud", Overlay: true}}

// drawnXs returns the x of each entry, in drawing order.
func drawnXs(batches []mote.Batch) string {
	var xs []float32
	for _, b := range batches {
		x, _, _ := b.Position()
		xs = append(xs, x...)
	}
	return fmt.Sprint(xs)
}

// layered returns a world of single particles, each of which is known by its x.
func layered(t *testing.T) (*mote.World, map[int]mote.Instance) {
	fx := fx2D(t, `"layer": "hud", `+lasting(1))
	w, played := newWorld(t, mote.Config{Layers: threeLayers}, fx), map[int]mote.Instance{}
	for x, options := range []mote.PlayOptions{
		{}, {Layer: "default", SortKey: 5}, {Layer: "default", SortKey: -5}, {Layer: "sky", SortKey: 9}, {Layer: "default"}, {Apart: true},
	} {
		options.Position.X = float64(x)
		played[x] = w.Play(fx, options)
	}
	steps(w, 2)
	return w, played
}

func TestSelectionsDrawPartsInOrder(t *testing.T) {
	w, played := layered(t)
	equal(t, "everything", drawnXs(w.Batches(mote.Camera{})), "[3 2 4 1 0]")
	for _, c := range []struct {
		mote.Selection
		want string
	}{
		{mote.Selection{Layer: "default"}, "[2 4 1]"},
		{mote.Selection{Layer: "default", Ranged: true, From: -5, To: 5}, "[2 4]"},
		{mote.Selection{Ranged: true, From: 5, To: 10}, "[3 1]"},
		{mote.Selection{Instance: played[0]}, "[0]"},
		{mote.Selection{Instance: played[5]}, "[5]"},
		{mote.Selection{Layer: "no such layer"}, "[]"},
	} {
		equal(t, fmt.Sprintf("%+v", c.Selection), drawnXs(w.Select(mote.Camera{}, c.Selection)), c.want)
	}
	played[1].SetSortKey(-6)
	equal(t, "after a new sort key", drawnXs(w.Batches(mote.Camera{})), "[3 1 2 4 0]")
	equal(t, "allocations", testing.AllocsPerRun(1, func() {
		steps(w, 1)
		w.Select(mote.Camera{}, mote.Selection{Instance: played[5]})
		w.Select(mote.Camera{}, mote.Selection{Layer: "sky"})
	}), 0)
}

func TestALayerHidesAndClearsAlone(t *testing.T) {
	w, played := layered(t)
	w.SetLayerVisible("default", false)
	equal(t, "drawn", drawnXs(w.Batches(mote.Camera{})), "[3 0]")
	equal(t, "still simulated", w.LayerStats("default").Active, 3)
	w.SetLayerVisible("default", true)
	w.ClearLayer("hud")
	equal(t, "drawn after clearing", drawnXs(w.Batches(mote.Camera{})), "[3 2 4 1]")
	equal(t, "alive on the cleared layer, and on another", [2]bool{played[0].Alive(), played[1].Alive()}, [2]bool{false, true})
}

func TestClearingALayerSparesAnEffectsOtherEmitters(t *testing.T) {
	fx := fx2D(t, `"layer": "hud", `+lasting(3), lasting(5))
	w := newWorld(t, mote.Config{Layers: threeLayers}, fx)
	in := w.Play(fx, mote.PlayOptions{})
	steps(w, 1)
	w.ClearLayer("hud")
	equal(t, "particles", in.Active(), 5)
}

func TestALayerFollowsItsShareOfTheCamera(t *testing.T) {
	fx := fx2D(t, lasting(1))
	w := newWorld(t, mote.Config{Layers: threeLayers}, fx)
	for _, l := range threeLayers {
		w.Play(fx, mote.PlayOptions{Layer: l.Name, Position: xy(410, 300)})
	}
	steps(w, 2)
	// The camera has moved 40 px from where world and screen coincide, and has zoomed to 3.
	batches := w.Batches(mote.Camera{Position: xy(440, 300), Width: 800, Height: 600, Zoom: 3})
	equal(t, "batches", len(batches), 3)
	for i, ratio := range []float64{0.25, 1, 0} {
		m := batches[i].View().Matrix
		near(t, "screen x on "+batches[i].View().Layer, float64(m[0]*410+m[4]), 400+(10-40*ratio)*(1+2*ratio), 1e-3)
	}
	equal(t, "an overlay with no camera", w.Batches(mote.Camera{})[2].View().Matrix, [6]float32{1, 0, 0, 1, 0, 0})
}

func TestAnUnknownLayerIsRefusedByName(t *testing.T) {
	w := newWorld(t, mote.Config{Layers: threeLayers})
	if err := w.Preload(fx2D(t, `"layer": "huud"`)); err == nil || !strings.Contains(err.Error(), `"huud"`) {
		t.Errorf("got %v, want an error that names the layer", err)
	}
	equal(t, "alive", w.Play(fx2D(t, `"rate": 1`), mote.PlayOptions{Layer: "huud"}).Alive(), false)
	equal(t, "refused", w.Stats().Refused, 1)
}

func TestDepthSortingDrawsTheFarthestFirst(t *testing.T) {
	w := after(t, fx3D(t, `"shape": {"type": "box", "size": [4, 4, 4]}, "sortByDepth": true, `+lasting(700)), 0.1)
	for _, eye := range []mote.Vec3{xyz(0, 0, 10), xyz(-7, 3, 0)} {
		b := w.Batches(mote.Camera{Position: eye})[0]
		var distances []float64
		for i := range b.Len() {
			distances = append(distances, -length(sub(drawnAt(b, i), eye)))
		}
		sorted := slices.Sorted(slices.Values(distances))
		for i := range sorted {
			near(t, "a distance", distances[i], sorted[i], 1e-5)
		}
		equal(t, "drawn", b.Len(), 700)
	}
}
