package enginetest

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/motefx/mote"
)

// countAt returns how many particles are at a point.
func countAt(w *mote.World, at mote.Vec3) (n int) {
	for p := range w.Particles() {
		if length(sub(p.Position, at)) < 1e-3 {
			n++
		}
	}
	return n
}

func TestFlightIsACubicFromTheLaunchToRest(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		v, goal, origin := xy(0, -80), xyz(200, 50, 30*float64(dimensions-2)), xy(-30, 10)
		for _, space := range []string{"world", "local"} {
			w, instance := play(t, fxIn(t, dimensions, single+flying(dimensions, v)+`"lifetime": 0.75, "color": "#ffd700", "space": "`+space+`",
				"targets": {"points": [`+vec(goal)+`], "delay": 0.5, "duration": 1}, "children": [{"on": "arrival", "emitter": "1", "count": 2}]`,
				`"space": "`+space+`"`), mote.PlayOptions{Position: origin})
			run(w, 0.5)
			from := times(v, 0.5)
			nearVec(t, "after the delay", only(t, w).Position, add(origin, from), 1e-3)
			for _, u := range []float64{0.25, 0.5, 0.75} {
				equal(t, "events on the way", len(run(w, 0.25)), 0)
				want := add(add(from, times(sub(goal, from), u*u*(3-2*u))), times(v, u*(1-u)*(1-u)))
				nearVec(t, "on the way", only(t, w).Position, add(origin, want), 0.01)
			}
			events := run(w, 0.25)
			if len(events) != 1 || events[0].Kind != mote.Arrival || events[0].Instance != instance {
				t.Fatalf("events: got %v, want an arrival", events)
			}
			nearVec(t, "arrival", events[0].Position, add(origin, goal), 1e-3)
			nearColor(t, "colour", events[0].Color, 255, 215, 0, 255)
			equal(t, "children at the target", countAt(w, add(origin, goal)), 2)
			equal(t, "particles", instance.Active(), 2)
		}
	})
}

func TestEveryCoinArrivesOnceAtAMovingCounter(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, coins := play(t, fxIn(t, dimensions, `"rate": 70, "duration": 0.5, "spread": 360, "speed": [50, 300], "gravity": [0, 900, 0], "lifetime": "forever",
			"colliders": [`+ground+`}], "targets": {"delay": [0, 0.5], "duration": [0.3, 0.8]}`), mote.PlayOptions{Scale: 2, Rotation: 10})
		arrivals := 0
		for step := range 120 {
			counter := xy(400+float64(step), 900)
			coins.SetTargets([]mote.Target{{Position: counter}})
			w.Step()
			for _, e := range ofKind(w.Events(), mote.Arrival) {
				arrivals++
				nearVec(t, "arrival", e.Position, counter, 1e-3)
			}
		}
		equal(t, "arrivals", arrivals, 35)
		equal(t, "alive", coins.Alive(), false)
	})
}

func TestHoldingUntilTheTimeIsUp(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		w, _ := play(t, fxIn(t, dimensions, burstOf(7)+`"lifetime": 9, "gravity": [0, 10, 0],
			"targets": {"points": [[10, 0, 0], [20, 0, 0], [30, 0, 0]], "duration": 0.5, "arrive": "hold", "hold": 1, "releaseSpeed": 40}`), mote.PlayOptions{Scale: 2})
		equal(t, "arrivals", len(ofKind(run(w, 1.5), mote.Arrival)), 7)
		equal(t, "dealt in turn", fmt.Sprint(countAt(w, xy(20, 0)), countAt(w, xy(40, 0)), countAt(w, xy(60, 0))), "3 2 2")
		equal(t, "events", len(run(w, 1)), 0)
		ways := map[mote.Vec3]bool{}
		for _, p := range particles(w) {
			near(t, "speed of the release", length(sub(p.Velocity, xy(0, 20))), 80, 1e-3)
			ways[p.Velocity] = true
		}
		equal(t, "directions", len(ways), 7)
	})
}

func TestGameMovesAndReleasesHeldParticles(t *testing.T) {
	w, instance := play(t, fx2D(t, burstOf(2)+`"lifetime": "forever", "gravity": [0, 10],
		"targets": {"points": [[10, 0], [20, 0]], "delay": 0.25, "duration": 0.5, "arrive": "hold"}`), mote.PlayOptions{})
	run(w, 3)
	instance.MoveTo(xy(0, 50))
	steps(w, 1)
	equal(t, "held in the instance's frame", countAt(w, xy(10, 50))+countAt(w, xy(20, 50)), 2)

	instance.SetTargets([]mote.Target{{Position: xy(110, 50)}, {Position: xy(120, 50)}})
	run(w, 0.25)
	equal(t, "half-way to new points", countAt(w, xy(60, 50))+countAt(w, xy(70, 50)), 2)
	equal(t, "arrivals", len(run(w, 0.25)), 2)
	instance.SetTargets([]mote.Target{{Position: xy(110, 50)}, {Position: xy(0, 0)}})
	equal(t, "arrivals, where one point is as before", len(run(w, 1)), 1)

	instance.ReleaseTargets()
	instance.Burst("", 1)
	equal(t, "events once released", len(run(w, 1)), 0)
	for _, p := range particles(w) {
		nearVec(t, "velocity of a free fall", p.Velocity, xy(0, 10), 1e-3)
	}
	instance.SetTargets([]mote.Target{{Position: xy(5, 5)}})
	equal(t, "arrivals once called back", len(run(w, 0.75)), 3)
}

func TestTargetsRecruitFromTheirGroups(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		fx := fxIn(t, dimensions, burstOf(9)+`"lifetime": "forever", "spread": 360, "speed": 5, "groups": {"count": 3},
			"targets": {"recruit": true, "duration": 0.5, "arrive": "hold", "releaseSpeed": 30}`)
		w, instance := play(t, fx, mote.PlayOptions{})
		bystander := w.Play(fx, mote.PlayOptions{})
		run(w, 0.1)
		aim := func(arrivals int, filled []mote.Target, vacant ...mote.Target) {
			t.Helper()
			equal(t, "set", instance.SetTargets(append(slices.Clone(filled), vacant...)), true)
			equal(t, "arrivals", len(run(w, 1)), arrivals)
			var held []mote.Target
			for _, p := range ownParticles(w, instance) {
				if p.Velocity == (mote.Vec3{}) {
					held = append(held, mote.Target{Position: p.Position, Group: p.Group})
				}
			}
			if !slices.Equal(held, filled) {
				t.Errorf("held: got %v, want %v", held, filled)
			}
		}
		at := func(x float64, group int) mote.Target { return mote.Target{Position: xy(x, 99), Group: group} }
		aim(3, []mote.Target{at(1, 2), at(2, 0), at(3, 2)})
		aim(2, []mote.Target{at(1, 1), at(3, 2), at(4, 0)})
		aim(2, []mote.Target{at(3, 2), at(5, 2), at(6, 2)}, at(7, 2), at(8, 9))
		aim(0, nil)
		for _, p := range ownParticles(w, bystander) {
			near(t, "speed in another instance", length(p.Velocity), 5, 1e-4)
		}
	})
}

func TestVacantTargetTakesTheNextParticle(t *testing.T) {
	w, _ := play(t, fx2D(t, `"rate": 1, "lifetime": 2.5, "targets": {"points": [[50, 0]], "recruit": true, "duration": 0.25, "arrive": "hold"}`), mote.PlayOptions{})
	equal(t, "arrivals", len(run(w, 3.4)), 1)
	equal(t, "at the target", countAt(w, xy(50, 0)), 1)
	equal(t, "arrivals after the holder's death", len(run(w, 0.6)), 1)
	equal(t, "at the target", countAt(w, xy(50, 0)), 1)
}

func TestFliersPullByTheTableOfGroups(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		strengths := [2][2]float64{{100, -200}, {300, 400}}
		for _, most := range []int{1, 2} {
			fx := fxIn(t, dimensions, fmt.Sprintf(`"lifetime": "forever", "groups": {"count": 2},
				"targets": {"recruit": true, "duration": 1000, "sources": {"max": %d, "radius": 25, "strength": [[100, -200], [300, 400]]}}`, most))
			w, instance := play(t, fx, mote.PlayOptions{})
			bystander := w.Play(fx, mote.PlayOptions{})
			bystander.Burst("", 1)
			places := []mote.Vec3{xy(0, 0), xy(40, 0), xy(10, 30), xyz(20, -20, 10*float64(dimensions-2))}
			for i, at := range places {
				instance.Teleport(at)
				if instance.Burst("", 1); i == 1 { // these two fly to where they are, and so stand still
					instance.SetTargets([]mote.Target{{Position: places[0]}, {Position: places[1], Group: 1}})
					steps(w, 1)
				}
			}
			steps(w, 2)
			before := slices.Collect(w.Particles())
			steps(w, 1)
			for i, p := range slices.Collect(w.Particles()) {
				var want mote.Vec3
				for source := 0; source < most && i > 2; source++ {
					want = add(want, attraction(sub(places[source], before[i].Position), strengths[source][p.Group], 25))
				}
				nearVec(t, fmt.Sprint("acceleration of particle ", i), times(sub(p.Velocity, before[i].Velocity), 60), want, 1e-3)
			}
		}
	})
}

func TestParticlesFormText(t *testing.T) {
	for dimensions, up := range map[int]float64{2: -1, 3: 1} {
		w := after(t, fxIn(t, dimensions, burstOf(2000)+`"lifetime": 9, "spread": 360, "speed": 50,
			"targets": {"points": {"text": "T", "size": 100, "spacing": 2}, "arrive": "hold"}`), 1.5)
		var top, bottom float64 // the letter's half-widths
		for p := range w.Particles() {
			if p.Position.Y*up > 0 {
				top = max(top, math.Abs(p.Position.X))
			} else {
				bottom = max(bottom, math.Abs(p.Position.X))
			}
		}
		if bottom == 0 || top < 1.5*bottom || top > 50 {
			t.Errorf("%dD: a T reaches %g to the side above, and %g below", dimensions, top, bottom)
		}
	}
}

func TestTargetsShareABoundedStore(t *testing.T) {
	fx := fx2D(t, `"lifetime": "forever", "targets": {"duration": 0.1, "arrive": "hold"}`)
	w := newWorld(t, mote.Config{MaxTargets: 10})
	a, b := w.Play(fx, mote.PlayOptions{}), w.Play(fx, mote.PlayOptions{})
	points := func(n int, x float64) []mote.Target { return slices.Repeat([]mote.Target{{Position: xy(x, 0)}}, n) }
	for i, c := range []struct {
		instance mote.Instance
		points   []mote.Target
		fits     bool
	}{
		{a, points(3, 1), true}, {b, points(4, 2), true}, {a, points(6, 3), true}, {b, points(5, 4), false},
		{a, points(1, 5), true}, {b, points(9, 6), true}, {a, points(2, 7), false},
		{a, points(1, math.NaN()), false}, {a, []mote.Target{{Group: -1}}, false},
		{w.Play(fx2D(t, `"rate": 0`), mote.PlayOptions{}), nil, false},
	} {
		equal(t, fmt.Sprint("call ", i), c.instance.SetTargets(c.points), c.fits)
	}
	a.Burst("", 2)
	b.Burst("", 9)
	run(w, 0.2)
	equal(t, "at the first one's point", countAt(w, xy(5, 0)), 2)
	equal(t, "at the second one's", countAt(w, xy(6, 0)), 9)
}

func TestTargetRecruitsTheYoungest(t *testing.T) {
	w, instance := play(t, fx2D(t, `"rate": 10, "duration": 1, "lifetime": 9, "targets": {"recruit": true, "duration": 0.25, "arrive": "hold"}`), mote.PlayOptions{})
	run(w, 1)
	instance.SetTargets([]mote.Target{{Position: xy(50, 0)}})
	run(w, 0.5)
	nearVec(t, "the youngest", particles(w)[9].Position, xy(50, 0), 0)
}

func TestTheOriginShiftsAfterTheLastEffectWithTargetsHasGone(t *testing.T) {
	aimed, plain := fx2D(t, `"rate": 1, "targets": {"points": [[0, 0]]}`), fx2D(t, `"rate": 1`)
	w := newWorld(t, mote.Config{}, aimed, plain)
	w.Play(aimed, mote.PlayOptions{}).SetTargets(make([]mote.Target, 4))
	bystander := w.Play(plain, mote.PlayOptions{})
	must(t, w.Restore(w.Snapshot(nil)))
	w.Unload(aimed)
	w.ShiftOrigin(xy(3, 4))
	equal(t, "the position", bystander.Position(), xy(3, 4))
}
