package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/motefx/mote"
)

const (
	overView = `"shape": {"type": "view"}, `
	immortal = `"lifetime": "forever"`
)

// page returns the view of a page, with the origin at its top left.
func page(width, height float64) mote.Camera {
	return mote.Camera{Position: xy(width/2, height/2), Width: width, Height: height}
}

// playIn starts an effect in a new world that has a view.
func playIn(t testing.TB, view mote.Camera, fx *mote.Effect, options mote.PlayOptions) *mote.World {
	t.Helper()
	w := newWorld(t, mote.Config{Seed: 1}, fx)
	w.SetView(view)
	w.Play(fx, options)
	return w
}

// spreadOver checks that the particles reach the sides of a box, and that each cell of a 4 x 4 grid has its share.
func spreadOver(t *testing.T, w *mote.World, low, high mote.Vec3) {
	t.Helper()
	var cells [16]float64
	list, size := particles(w), sub(high, low)
	least, most := high, low
	for _, p := range list {
		at := p.Position
		least, most = xy(min(least.X, at.X), min(least.Y, at.Y)), xy(max(most.X, at.X), max(most.Y, at.Y))
		cells[min(max(int(4*(at.X-low.X)/max(size.X, 1)), 0), 3)+4*min(max(int(4*(at.Y-low.Y)/max(size.Y, 1)), 0), 3)]++
	}
	nearVec(t, "the least corner", least, low, 0.01*length(size))
	nearVec(t, "the greatest corner", most, high, 0.01*length(size))
	for i := 0; i < len(cells) && size.X > 0 && size.Y > 0; i++ {
		share := float64(len(list)) / 16
		near(t, fmt.Sprint("cell ", i), cells[i], share, 4*math.Sqrt(share))
	}
}

func TestViewShapeCoversTheViewWhereverTheInstanceIs(t *testing.T) {
	zoomed := mote.Camera{Position: xy(1000, -200), Width: 800, Height: 600, Zoom: 2}
	for _, c := range []struct {
		name, fields string
		view         mote.Camera
		low, high    mote.Vec3
	}{
		{"page", overView, page(1440, 900), xy(0, 0), xy(1440, 900)},
		{"zoomed", overView, zoomed, xy(800, -350), xy(1200, -50)},
		{"turned", overView, mote.Camera{Width: 800, Height: 600, Rotation: 90}, xy(-300, -400), xy(300, 400)},
		{"screen", overView + `"space": "screen", `, zoomed, xy(0, 0), xy(800, 600)},
		{"margin", `"shape": {"type": "view", "margin": 50}, `, page(400, 300), xy(-50, -50), xy(450, 350)},
		{"top", `"shape": {"type": "view", "edge": "top", "margin": 10}, `, page(400, 300), xy(-10, -10), xy(410, -10)},
		{"bottom", `"shape": {"type": "view", "edge": "bottom"}, `, page(400, 300), xy(0, 300), xy(400, 300)},
		{"left", `"shape": {"type": "view", "edge": "left"}, `, page(400, 300), xy(0, 0), xy(0, 300)},
		{"right", `"shape": {"type": "view", "edge": "right"}, `, page(400, 300), xy(400, 0), xy(400, 300)},
	} {
		t.Run(c.name, func(t *testing.T) {
			fx := fx2D(t, c.fields+burstOf(3000)+`"offset": [70, 30]`)
			w := playIn(t, c.view, fx, mote.PlayOptions{Position: xy(-500, 40), Rotation: 30, Scale: 3})
			steps(w, 1)
			spreadOver(t, w, c.low, c.high)
		})
	}
}

func TestWithNoViewTheViewShapeIsARect(t *testing.T) {
	const rest = `"size": [300, 100]}, "offset": [5, 9], "rate": 100, "speed": 900, "spread": 360`
	view := after(t, fx2D(t, `"perView": [10, 10], "edges": "wrap", "shape": {"type": "view", "edge": "top", "margin": 20, `+rest), 1)
	equal(t, "the hash", view.Hash(), after(t, fx2D(t, `"shape": {"type": "rect", `+rest), 1).Hash())
}

func TestCountsFollowTheViewsSize(t *testing.T) {
	for fields, want := range map[string]int{
		`"perView": [400, 300], "rate": 10`:                                           60,
		`"perView": [400, 0], "rate": 10`:                                             30,
		`"perView": [0, 300], "bursts": [{"count": 10}]`:                              20,
		`"perView": [800, 1000], "minParticles": 80`:                                  72,
		`"perView": [400, 300], "minParticles": 80, "maxParticles": 100`:              100,
		`"perView": [700, 400], "rate": 10, "shape": {"type": "view", "margin": 100}`: 40,
	} {
		w := playIn(t, page(1200, 600), fx2D(t, fields+", "+immortal), mote.PlayOptions{})
		run(w, 1)
		equal(t, fields, w.Stats().Active, want)
		equal(t, fields+": dropped", w.Stats().Dropped, 0)
	}
}

func TestStandingPopulationFollowsAResize(t *testing.T) {
	w := playIn(t, page(800, 600), fx2D(t, overView+`"minParticles": 2000, "perView": [800, 600], `+immortal), mote.PlayOptions{})
	for _, size := range [][2]float64{{800, 600}, {1600, 1200}, {400, 900}, {1200, 600}} {
		w.SetView(page(size[0], size[1]))
		steps(w, 2)
		equal(t, fmt.Sprint("the count at ", size), w.Stats().Active, int(2000*size[0]*size[1]/(800*600)))
		spreadOver(t, w, xy(0, 0), xy(size[0], size[1]))
	}
	equal(t, "replaced", w.Stats().Replaced, 0)
}

func TestWeatherKeepsItsDensityWhenTheViewShrinks(t *testing.T) {
	w := playIn(t, page(1600, 1200), fx2D(t, overView+`"rate": 2000, "perView": [800, 600], "edges": "wrap", "lifetime": 5`), mote.PlayOptions{})
	run(w, 1)
	w.SetView(page(400, 600))
	equal(t, "the count", w.Stats().Active, 1000)
	spreadOver(t, w, xy(0, 0), xy(400, 600))
}

func TestPopulationSpreadsOverAViewThatComesLate(t *testing.T) {
	w := after(t, fx2D(t, overView+`"minParticles": 2000, "edges": "bounce", `+immortal), 0.1)
	for _, view := range []mote.Camera{page(1600, 1200), page(500, 900)} {
		w.SetView(view)
		steps(w, 2)
		spreadOver(t, w, xy(0, 0), xy(view.Width, view.Height))
		w.SetView(mote.Camera{})
	}
}

func TestPrewarmSeesAViewThatIsSetJustAfterThePlay(t *testing.T) {
	fx := fxWith(t, `"prewarm": 1`, overView+`"rate": 50, "perView": [100, 100]`)
	late, _ := play(t, fx, mote.PlayOptions{})
	late.SetView(page(300, 200))
	equal(t, "the hash", late.Hash(), playIn(t, page(300, 200), fx, mote.PlayOptions{}).Hash())
}

func TestParticlesWrapBounceOrDieAtTheEdges(t *testing.T) {
	// A particle goes 300 pixels from the middle of a view of 400 x 200.
	for _, c := range []struct {
		edges string
		angle float64
		want  *mote.Vec3
	}{
		{`"none"`, 0, new(xy(300, 0))},
		{`"wrap"`, 0, new(xy(-100, 0))},
		{`{"all": "wrap", "margin": 20}`, -90, new(xy(0, -60))},
		{`"bounce"`, 180, new(xy(-100, 0))},
		{`{"right": "bounce", "bounce": 0.5, "margin": -20}`, 0, new(xy(120, 0))},
		{`{"all": "bounce", "top": "none"}`, -90, new(xy(0, -300))},
		{`{"all": "wrap", "bottom": "die"}`, 90, nil},
		{`{"all": "die", "margin": 101}`, 0, new(xy(300, 0))},
		{`{"all": "die", "margin": 99}`, 0, nil},
	} {
		fx := fx2D(t, single+flying(2, polar(300, c.angle))+`"events": ["collision"], "edges": `+c.edges+", "+immortal)
		w := playIn(t, mote.Camera{Width: 4000, Height: 2000}, fx, mote.PlayOptions{})
		steps(w, 1)
		w.SetView(mote.Camera{Width: 400, Height: 200})
		events := run(w, 59.0/60)
		if c.want != nil {
			nearVec(t, c.edges, only(t, w).Position, *c.want, 0.05)
		} else {
			equal(t, c.edges+": alive", w.Stats().Active, 0)
			equal(t, c.edges+": collisions", len(ofKind(events, mote.Collision)), 1)
		}
	}
}

func TestPlaneCountsFromItsEdgeWhileThereIsAView(t *testing.T) {
	fx := fx2D(t, single+`"offset": [0, -50], "direction": 90, "speed": 900, `+immortal+
		`, "colliders": [{"type": "plane", "edge": "bottom", "point": [0, -10], "response": "stick"}, {"type": "plane", "point": [-9, 0], "normal": [1, 0]}]`)
	near(t, "with no view", only(t, after(t, fx, 1)).Position.Y, -10, 0.01)
	w := playIn(t, page(400, 300), fx, mote.PlayOptions{})
	run(w, 1)
	near(t, "with a view", only(t, w).Position.Y, 290, 0.01)
}

func TestPointerMovesNearParticlesAndLeavesTheirVelocity(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		for _, c := range []struct {
			pointer     string
			steps       int
			down        bool
			from, reach float64
		}{
			{`"repel": 600`, 1, false, 50, 50 + 10*(1-0.25)},
			{`"attract": 600`, 1, false, 50, 50 - 10*(1-0.25)},
			{`"repel": 1000000`, 5, false, 50, 100},
			{`"attract": 1000000`, 5, false, 50, 0},
			{`"repel": 600`, 5, false, 101, 101},
			{`"repel": 600, "when": "pressed"`, 1, false, 50, 50},
			{`"repel": 600, "when": "pressed"`, 1, true, 50, 57.5},
		} {
			fx := fx2D(t, single+`"space": "`+space+`", "pointer": {`+c.pointer+`}, `+immortal)
			// The view's middle, (400, 300), shows the world's (1000, 0), twice as large.
			w := playIn(t, mote.Camera{Position: xy(1000, 0), Width: 800, Height: 600, Zoom: 2}, fx, mote.PlayOptions{Position: xy(1010+c.from, 20), Rotation: 70})
			steps(w, 1)
			w.SetPointer(mote.Pointer{X: 420, Y: 340, Down: c.down})
			steps(w, c.steps)
			w.ClearPointer()
			steps(w, 10)
			nearVec(t, space+" "+c.pointer, only(t, w).Position, xy(1010+c.reach, 20), 0.01)
		}
	}
}

func TestPointerAddsParticles(t *testing.T) {
	for _, fields := range []string{"", overView + `"offset": [9, 9], "perView": [1, 1], `, `"space": "local", `} {
		w := playIn(t, page(800, 600), fx2D(t, fields+`"pointer": {"rate": 30, "burst": 4}, `+immortal), mote.PlayOptions{Position: xy(50, 60), Scale: 2})
		run(w, 1)
		equal(t, fields+"with no pointer", w.Stats().Active, 0)
		for _, down := range []bool{true, true, false, true} {
			w.SetPointer(mote.Pointer{X: 300, Y: 200, Down: down})
		}
		equal(t, fields+"after two presses", w.Stats().Active, 8)
		run(w, 1)
		equal(t, fields+"a second later", w.Stats().Active, 38)
		for _, p := range particles(w) {
			nearVec(t, fields+"a particle", p.Position, xy(300, 200), 0.001)
		}
	}
}

const background = overView + `"minParticles": 100, "spread": 360, "speed": 90, "edges": "bounce", "cycle": 1, "sizeOverLife": [[0, 1], [1, 2]], ` +
	`"links": {"pointerDistance": 200}, "pointer": {"repel": 500, "rate": 10, "burst": 3}, ` + immortal

func TestSnapshotHoldsThePointer(t *testing.T) {
	fx := fx2D(t, background)
	w, restored := playIn(t, page(800, 600), fx, mote.PlayOptions{}), newWorld(t, mote.Config{}, fx)
	w.SetPointer(mote.Pointer{X: 300, Y: 200, Down: true})
	steps(w, 5)
	must(t, restored.Restore(w.Snapshot(nil)))
	for _, world := range []*mote.World{w, restored} {
		steps(world, 10)
		world.SetPointer(mote.Pointer{X: 310, Y: 200, Down: true}) // which is no new press
	}
	equal(t, "the hash", restored.Hash(), w.Hash())
}

func TestBackgroundStandsStillUnderReducedMotion(t *testing.T) {
	w := playIn(t, page(800, 600), fx2D(t, background), mote.PlayOptions{})
	w.SetReducedMotion(true)
	picture := func() (columns string) {
		for _, b := range w.Batches(page(800, 600)) {
			eachColumn(b, func(column []float32) { columns += fmt.Sprint(column) })
		}
		return columns
	}
	steps(w, 2)
	before := picture()
	w.SetPointer(mote.Pointer{X: 300, Y: 200, Down: true})
	steps(w, 20)
	if w.Stats().Active != 50 || w.Stats().Links == 0 || picture() != before {
		t.Errorf("want 50 linked particles that do not change, got %+v", w.Stats())
	}
}

func TestPointerThatIsNotANumberIsRefused(t *testing.T) {
	w := playIn(t, page(800, 600), fx2D(t, background), mote.PlayOptions{})
	w.SetPointer(mote.Pointer{X: math.NaN(), Down: true})
	if w.Err() == nil || w.Stats().Active > 0 {
		t.Errorf("got %v and %d particles, want an error and none", w.Err(), w.Stats().Active)
	}
}

func TestCycleRepeatsTheLook(t *testing.T) {
	const growing = `"size": 10, "sizeOverLife": [[0, 0], [1, 1]], ` + immortal
	w, _ := play(t, fx2D(t, single+`"cycle": {"period": 2, "randomStart": false}, `+growing), mote.PlayOptions{})
	for _, want := range []float64{7.5, 5, 2.5} {
		run(w, 1.5)
		near(t, "the size", only(t, w).Size, want, 0.001)
	}
	var tenths [10]float64
	for _, p := range particles(after(t, fx2D(t, burstOf(2000)+`"cycle": 2, `+growing), 0.1)) {
		tenths[int(p.Size)%10]++
	}
	for _, n := range tenths {
		near(t, "the particles in a tenth of the period", n, 200, 60)
	}
}
