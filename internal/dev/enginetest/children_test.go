package enginetest

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/motefx/mote"
)

func TestChildrenStartAtTheMomentOfTheirTrigger(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		v := xyz(60, 80, 40*float64(dimensions-2))
		for on, c := range map[string]struct {
			fields   string
			when     float64
			velocity mote.Vec3 // the parent's, just then
		}{
			"birth":     {`"lifetime": 9`, 0.11, v},
			"death":     {`"lifetime": 0.33`, 0.44, v},
			"collision": {`"lifetime": 9, "colliders": [{"type": "plane", "point": [0, 25, 0], "normal": [0, -1, 0]}]`, 0.11 + 25.0/80, xyz(v.X, -40, v.Z)},
		} {
			for _, space := range []string{"world", "local"} {
				fx := fxIn(t, dimensions,
					flying(dimensions, v)+c.fields+`, "bursts": [{"time": 0.11, "count": 1}], "space": "`+space+`",
						"children": [{"on": "`+on+`", "emitter": "child", "count": 3, "inheritVelocity": 0.5}]`,
					flying(dimensions, xy(10, 0))+`"name": "child", "rate": 100, "offset": [1, 2, 0], "size": 4, "lifetime": 9, "space": "`+space+`"`)
				w, _ := play(t, fx, mote.PlayOptions{Position: xy(500, 0), Scale: 2})
				run(w, 1)
				children := particlesOf(w, "child")
				equal(t, on+": children", len(children), 3)
				velocity := add(xy(10, 0), times(c.velocity, 0.5))
				at := add(add(times(v, c.when-0.11), xy(1, 2)), times(velocity, 1-c.when))
				for _, p := range children {
					near(t, on+": age", p.Age, 1-c.when, 1e-4)
					near(t, on+": size", p.Size, 8, 0)
					nearVec(t, on+": velocity", p.Velocity, times(velocity, 2), 0.01)
					nearVec(t, on+": position", p.Position, add(xy(500, 0), times(at, 2)), 0.02)
				}
			}
		}
	})
}

func TestChildrenAlongAPathAreEvenlySpaced(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, speed := range []float64{100, 3001} {
			w, _ := play(t, fxIn(t, dimensions,
				single+flying(dimensions, xy(speed, 0))+`"lifetime": 0.505, "children": [{"on": "path", "spacing": 7, "emitter": "1"}]`,
				`"lifetime": 9`), mote.PlayOptions{Scale: 3})
			run(w, 1)
			list := particles(w)
			equal(t, "children, none of them after the parent's death", len(list), int(speed*0.505/7))
			for k, p := range list {
				nearVec(t, "position", p.Position, xy(21*float64(k+1), 0), 0.02)
				near(t, "age", p.Age, 1-7*float64(k+1)/speed, 1e-4)
			}
		}
	})
}

func TestNothingHappensToAParticleAfterItsLifetime(t *testing.T) {
	// It would reach the ground at 0.51 s, in the step in which it dies.
	w, _ := play(t, fx2D(t, single+flying(2, xy(0, 100/0.51))+`"lifetime": 0.505, "events": ["collision", "death"], "colliders": [`+ground+`}]`), mote.PlayOptions{})
	events := run(w, 1)
	equal(t, "collisions", len(ofKind(events, mote.Collision)), 0)
	nearVec(t, "died at", ofKind(events, mote.Death)[0].Position, xy(0, 100/0.51*0.505), 0.01)
}

func TestChildrenInheritColour(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		in := `, "space": "` + space + `"`
		fx := fx2D(t,
			single+`"lifetime": 0.5, "color": "#ff8040", "colorOverLife": [[0, "#fff"], [1, "#80ffff00"]],
				"children": [{"on": "death", "emitter": "heir", "inheritColor": true}, {"on": "death", "emitter": "other"}]`+in,
			`"name": "heir", "color": "#ffff80"`+in, `"name": "other", "color": "#ffff80"`+in)
		w, _ := play(t, fx, mote.PlayOptions{Tint: color.NRGBA{R: 255, G: 51, B: 255, A: 102}})
		run(w, 0.75)
		nearColor(t, space+" heir", particlesOf(w, "heir")[0].Color, 128, 128.0/5, 32, 102)
		nearColor(t, space+" other", particlesOf(w, "other")[0].Color, 255, 51, 128, 102)
	}
}

func TestGenerationsMultiplyAndDiffer(t *testing.T) {
	const scatter = `"spread": 360, "speed": [10, 90], `
	// The first two generations live and die within one step.
	w, instance := play(t, fx2D(t,
		burstOf(4)+scatter+`"lifetime": 0.004, "children": [{"on": "death", "emitter": "1", "count": 5}]`,
		scatter+`"lifetime": 0.005, "children": [{"on": "birth", "emitter": "2", "count": 2}, {"on": "death", "emitter": "2", "count": 3}, {"on": "death", "emitter": "2"}]`,
		scatter+`"lifetime": 1`), mote.PlayOptions{})
	steps(w, 1)
	equal(t, "births", w.Stats().Emitted, 4+20+120)
	equal(t, "alive", instance.Active(), 120)
	velocities := map[mote.Vec3]bool{}
	for i, p := range particles(w) {
		velocities[p.Velocity] = true
		born := 0.004
		if i >= 40 {
			born = 0.009
		}
		near(t, "age", p.Age, 1.0/60-born, 1e-6)
	}
	equal(t, "different velocities", len(velocities), 120)
}

func TestChildrenKeepToCapsAndCapacity(t *testing.T) {
	const parent = `"lifetime": 0.1, "children": [{"on": "death", "emitter": "1", "count": 10000000}]`
	w := newWorld(t, mote.Config{Capacity: 100})
	w.Play(fx2D(t, burstOf(50)+parent, `"lifetime": 1`), mote.PlayOptions{})
	run(w, 0.5)
	equal(t, "alive", w.Stats().Active, 100)
	equal(t, "dropped", w.Stats().Dropped, 50*10_000_000-100)
	equal(t, "alive under a cap", after(t, fx2D(t, burstOf(50)+parent, `"maxParticles": 7`), 0.5).Stats().Active, 7)
}

func TestEveryParentOfAFullWorldHasItsChild(t *testing.T) {
	const parents = 3000
	w := newWorld(t, mote.Config{Capacity: parents})
	w.Play(fx2D(t, burstOf(parents)+`"lifetime": 0.1, "children": [{"on": "death", "emitter": "1"}]`, `"lifetime": 1`), mote.PlayOptions{})
	run(w, 0.5)
	equal(t, "children", w.Stats().Active, parents)
}

func TestDeathEvents(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		shot := single + flying(dimensions, xy(100, 0)) + `"lifetime": 0.255, "colorOverLife": [[0, "#fff"], [1, "#10203040"]], `
		w, instance := play(t, fxIn(t, dimensions, shot+`"name": "quiet"`, shot+`"name": "world", "events": ["death"]`,
			shot+`"name": "local", "space": "local", "events": ["death"]`), mote.PlayOptions{Position: xy(7, 9), Mirror: true})
		var heard []string
		for _, e := range ofKind(run(w, 1), mote.Death) {
			heard = append(heard, e.Emitter)
			equal(t, "instance", e.Instance, instance)
			nearVec(t, "position", e.Position, xy(7-25.5, 9), 1e-3)
			nearColor(t, "colour", e.Color, 16, 32, 48, 64)
		}
		equal(t, "heard of", strings.Join(heard, " "), "world local")
	})
}

func TestEventsOfAllStepsInAnUpdateComeOnceAndInOrder(t *testing.T) {
	w, _ := play(t, fx2D(t, `"rate": 60, "duration": 0.5, "direction": 0, "speed": 60, "lifetime": 0.1, "lifetimeOverTime": [[0, 1], [1, 2]], "events": ["death"]`), mote.PlayOptions{})
	var reach []float64
	for _, dt := range slices.Repeat([]int{7, 0, 1, 12}, 3) {
		for range dt {
			w.Update(frame / 2)
			for _, e := range ofKind(w.Events(), mote.Death) {
				reach = append(reach, e.Position.X)
			}
		}
		w.Update(5 * frame)
		for _, e := range ofKind(w.Events(), mote.Death) {
			reach = append(reach, e.Position.X)
		}
	}
	equal(t, "deaths", len(reach), 30)
	for k, x := range reach {
		near(t, fmt.Sprint("death ", k), x, 6*(1+float64(k+1)/30), 1e-3)
	}
}

func TestGameCanAnswerEventsWhileReadingThem(t *testing.T) {
	shot, echo := fx2D(t, burstOf(8)+`"lifetime": 0.1, "events": ["death"]`), fx2D(t, `"rate": 1`)
	w := newWorld(t, mote.Config{MaxEvents: 9}, shot, echo)
	w.Play(shot, mote.PlayOptions{})
	steps(w, 6)
	read := slices.Clone(w.Events())
	for i, e := range w.Events() {
		equal(t, "event", e, read[i])
		w.Play(echo, mote.PlayOptions{}).Kill()
	}
	equal(t, "events", len(read), 9)
	steps(w, 1)
	equal(t, "ends of the echoes", len(ofKind(w.Events(), mote.Finished)), 9)
}

func TestParticleCutShortKeepsItsColourAndVelocity(t *testing.T) {
	for name, c := range map[string]struct {
		fields   string
		velocity mote.Vec3
	}{
		"by a surface": {`"colliders": [` + ground + `, "response": "die"}]`, xy(0, 203)},
		"by a target":  {`"targets": {"points": [[9, 9]], "duration": 0.5}`, xy(0, 0)},
	} {
		w, _ := play(t, fx2D(t, single+flying(2, xy(0, 203))+c.fields+`, "lifetime": 2, "colorOverLife": [[0, "#fff"], [1, "#00000000"]],
			"events": ["collision", "death"], "children": [{"on": "death", "emitter": "1", "inheritColor": true, "inheritVelocity": 1}]`, `"drag": 0`), mote.PlayOptions{})
		events := run(w, 0.5)
		equal(t, name+": events", len(events), 2)
		for _, e := range events {
			nearColor(t, name+": event", e.Color, 191, 191, 191, 191)
		}
		nearColor(t, name+": child", only(t, w).Color, 191, 191, 191, 255)
		nearVec(t, name+": child's velocity", only(t, w).Velocity, c.velocity, 0.01)
	}
}

func TestChildrenAreDealtAlikeBesideANeighbour(t *testing.T) {
	fx := fx2D(t, `"rate": 900, "spread": 360, "speed": [9, 90], "lifetime": [0.05, 0.3], "blend": "add", "children": [{"on": "death", "emitter": "1"}]`,
		`"groups": {"count": 5}`)
	alone, want := play(t, fx, mote.PlayOptions{Seed: 2})
	crowded, _ := play(t, fx, mote.PlayOptions{})
	got := crowded.Play(fx, mote.PlayOptions{Seed: 2})
	run(alone, 1)
	run(crowded, 1)
	sameParticles(t, ownParticles(crowded, got), ownParticles(alone, want))
	var groups [5]float64
	for _, p := range particlesOf(alone, "1") {
		groups[p.Group]++
	}
	near(t, "the largest group less the smallest", slices.Max(groups[:])-slices.Min(groups[:]), 0, 1)
}

func TestFloodOfTriggersKeepsTheHighestPriorityAndCountsTheRest(t *testing.T) {
	const parents = 500
	links := strings.Repeat(`{"on": "death", "emitter": "dust"}, `, 15) + `{"on": "death", "emitter": "spark"}`
	w := newWorld(t, mote.Config{Capacity: parents})
	w.Play(fx2D(t, burstOf(parents)+`"lifetime": 0.1, "children": [`+links+`]`, `"name": "dust"`, `"name": "spark", "priority": 90`), mote.PlayOptions{})
	run(w, 0.5)
	equal(t, "sparks", len(particlesOf(w, "spark")), parents)
	equal(t, "dropped", w.Stats().Dropped, 15*parents)
}

func TestPathChildrenBeyondAStepsLimitAreCounted(t *testing.T) {
	w, _ := play(t, fx2D(t, single+`"speed": 6030, "children": [{"on": "path", "spacing": 1, "count": 2, "emitter": "1"}]`, `"lifetime": 9`), mote.PlayOptions{})
	steps(w, 1) // 100.5 pixels
	equal(t, "children", len(particlesOf(w, "1")), 2*64)
	equal(t, "dropped", w.Stats().Dropped, 2*36)
}

func TestEffectWaitsForBurstsWhateverRateItsChildHas(t *testing.T) {
	fx := fx2D(t, `"children": [{"on": "death", "emitter": "1"}]`, `"rate": 5`)
	_, finite := fx.Duration()
	equal(t, "its duration is finite", finite, false)
	w, instance := play(t, fx, mote.PlayOptions{})
	run(w, 3)
	instance.Burst("", 4)
	equal(t, "particles", instance.Active(), 4)
}
