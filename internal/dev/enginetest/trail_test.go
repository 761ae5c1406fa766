package enginetest

import (
	"fmt"
	"image/color"
	"slices"
	"testing"

	"github.com/motefx/mote"
)

type ribbonPoint struct {
	at           mote.Vec3
	along, width float64
	color        color.NRGBA
}

// ribbons returns the ribbons that a camera sees, each from its head to its tail.
func ribbons(w *mote.World, camera mote.Camera) (list [][]ribbonPoint) {
	for _, b := range w.Batches(camera) {
		along, joined := b.Ribbon()
		for i := range along {
			if joined[i] == 0 {
				list = append(list, nil)
			}
			last := &list[len(list)-1]
			*last = append(*last, ribbonPoint{drawnAt(b, i), float64(along[i]), float64(b.Width()[i]), unpacked(b.Color()[i])})
		}
	}
	for _, r := range list {
		if r[0].along >= r[len(r)-1].along {
			slices.Reverse(r)
		}
	}
	return list
}

func TestRibbonShowsTheLastStretchOfAParticlesWay(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		v := xyz(60, -80, 20*float64(dimensions-2))
		for _, points := range []int{2, 3, 7, 64} {
			for _, path := range bothPaths {
				w, _ := play(t, fxIn(t, dimensions, single+flying(dimensions, v)+fmt.Sprintf(`"lifetime": 9, "size": 4, "color": "#ff8000", "trail": {"length": 0.31, "points": %d,
					"width": 2, "widthOverLength": [[0, 1], [1, 0.5]], "colorOverLength": [[0, "#fff"], [1, "#ffffff00"]]}`, points)+path), mote.PlayOptions{Position: xy(5, 5)})
				w.Update(frame)
				for third := 1; third < 200 && !t.Failed(); third++ {
					w.Update(frame / 3)
					age, list := float64(third)/180, ribbons(w, mote.Camera{})
					if len(list) != 1 || len(list[0]) > points {
						t.Fatalf("ribbons: got %v, want one of at most %d points", list, points)
					}
					r, what := list[0], fmt.Sprintf("%d points%s at %.3f s: ", points, path, age)
					near(t, what+"head", r[0].along, 0, 0)
					near(t, what+"tail", r[len(r)-1].along, 1, 1e-4)
					for _, p := range r {
						nearVec(t, what+"place", p.at, add(xy(5, 5), times(v, age-p.along*min(age, 0.31))), 0.01)
						near(t, what+"width", p.width, 8*(1-p.along/2), 1e-4)
						nearColor(t, what+"colour", p.color, 255*(1-p.along), 128*(1-p.along), 0, 255*(1-p.along))
					}
				}
			}
		}
	})
}

func TestRibbonFollowsABend(t *testing.T) {
	w := after(t, fx2D(t, single+`"lifetime": 9, "orbit": {"radius": 100, "speed": 180}, "trail": {"length": 0.5, "points": 32}`), 61.0/60)
	r := ribbons(w, mote.Camera{})[0]
	equal(t, "enough points", len(r) >= 30, true)
	for _, p := range r {
		nearVec(t, "place", p.at, polar(100, 180-90*p.along), 0.01)
	}
}

func TestRibbonLiesUnderItsParticleUnlessThatIsHidden(t *testing.T) {
	for hide, want := range map[bool][]mote.Kind{false: {mote.Ribbons, mote.Sprites}, true: {mote.Ribbons}} {
		w := after(t, fx2D(t, fmt.Sprintf(single+`"speed": 9, "blend": "add", "trail": {"hideParticle": %v, "sprite": {"name": "streak"}}`, hide)), 0.5)
		var kinds []mote.Kind
		for _, b := range w.Batches(mote.Camera{}) {
			kinds = append(kinds, b.Material().Kind)
			equal(t, "blend", b.Material().Blend, "add")
			equal(t, "the ribbon's own texture", b.Material().Sheet.Name == "streak", b.Material().Kind == mote.Ribbons)
		}
		equal(t, "the kinds of batch are as wanted", slices.Equal(kinds, want), true)
	}
}

func TestParticlesKeepTheirOwnRibbonsAsOthersDie(t *testing.T) {
	w, _ := play(t, fx2D(t, `"rate": 2000, "shape": {"type": "line", "size": 9000}, "speed": 100, "lifetime": [0.1, 0.7], "blend": "add", "trail": {"points": 5}`), mote.PlayOptions{})
	for range 60 {
		w.Update(frame * 5 / 4)
		list := ribbons(w, mote.Camera{})
		equal(t, "ribbons", len(list), w.Stats().Active)
		for _, r := range list {
			if slices.ContainsFunc(r, func(p ribbonPoint) bool { return length(sub(p.at, xy(r[0].at.X, p.at.Y))) > 1e-3 }) {
				t.Fatalf("a ribbon strays from its particle's line: %v", r)
			}
		}
	}
}

func TestInstanceRibbonsHaveNoGapsAndNeverJoin(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, births := range []string{`"rate": 600`, `"ratePerDistance": 1`} {
			fx := fxIn(t, dimensions, births+`, "lifetime": 0.5, "blend": "add", "trail": {"follow": "instance"}`)
			w := newWorld(t, mote.Config{Dimensions: dimensions})
			var instances []mote.Instance
			for row := range 3 {
				instances = append(instances, w.Play(fx, mote.PlayOptions{Position: xy(0, float64(100*row)), SortKey: float64(row / 2)}))
			}
			for step := 1; step <= 30+several(60); step++ {
				for row, instance := range instances {
					instance.MoveTo(xy(10.00001*float64(step), float64(100*row)))
				}
				w.Step()
				list := ribbons(w, mote.Camera{})
				equal(t, "ribbons", len(list), 3)
				for row, r := range list {
					near(t, "points", float64(len(r)), float64(min(10*step, 300)), 1)
					for k, p := range r {
						nearVec(t, "place", p.at, xy(float64(10*step-k), float64(100*row)), 0.01)
						near(t, "how far along", p.along, float64(k)/float64(len(r)-1), 1e-3)
						if t.Failed() {
							t.Fatalf("%s: step %d, ribbon %d, point %d", births, step, row, k)
						}
					}
				}
			}
		}
	})
}

func TestTeleportBreaksAnInstancesRibbon(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 60, "trail": {"follow": "instance"}`), mote.PlayOptions{})
	for _, x := range []float64{5000, 0} {
		steps(w, 10)
		instance.Teleport(xy(x, 0))
	}
	steps(w, 10)
	list := ribbons(w, mote.Camera{})
	equal(t, "ribbons", len(list), 3)
	for _, r := range list {
		equal(t, "points", len(r), 10)
		equal(t, "its two ends", r[0].at, r[9].at)
	}
}

func TestInstanceRibbonJoinsInOrderOfBirth(t *testing.T) {
	// Several ways to be born meet in each step.
	w, instance := play(t, fx2D(t, `"rate": 170, "ratePerDistance": 0.23, "bursts": [{"count": 1, "repeat": "forever", "interval": 0.021}],
		"trail": {"follow": "instance"}`), mote.PlayOptions{})
	for step := 1; step <= 30; step++ {
		instance.MoveTo(xy(10*float64(step), 0))
		w.Step()
	}
	r := ribbons(w, mote.Camera{})[0]
	for k := 1; k < len(r); k++ {
		if r[k].at.X > r[k-1].at.X+1e-3 {
			t.Fatalf("the ribbon doubles back from %g to %g", r[k-1].at.X, r[k].at.X)
		}
	}
}

func TestRibbonIsDrawnWhileAnyOfItIsInView(t *testing.T) {
	w := after(t, fx2D(t, single+`"direction": 0, "speed": 1000, "lifetime": 9, "trail": {"length": 0.5}`), 1)
	for x, want := range map[float64]int{300: 0, 500: 1, 700: 1, 1000: 1, 1200: 0} {
		equal(t, fmt.Sprint("ribbons around ", x), len(ribbons(w, mote.Camera{Position: xy(x, 0), Width: 20, Height: 20})), want)
	}
}
