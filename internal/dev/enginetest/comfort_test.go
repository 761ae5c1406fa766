package enginetest

import (
	"fmt"
	"math"
	"testing"

	"github.com/motefx/mote"
)

func TestThePlayersSettingsSurviveARestore(t *testing.T) {
	fx := fxWith(t, `"name": "rain"`, `"rate": 60`)
	for _, on := range []bool{true, false} {
		w, _ := play(t, fx, mote.PlayOptions{})
		tier := map[bool]mote.Quality{true: mote.Low, false: mote.High}
		set := func(on bool) {
			w.SetReducedMotion(on)
			w.SetQuality(tier[on])
			w.SetEnabled("rain", !on)
		}
		set(!on)
		run(w, 0.5)
		saved := w.Snapshot(nil)
		set(on)
		must(t, w.Restore(saved))
		equal(t, "reduced motion", w.ReducedMotion(), on)
		equal(t, "quality", w.Quality(), tier[on])
		if on {
			equal(t, "particles of an effect that is off", w.Stats().Active, 0)
		}
		run(w, 0.5)
		equal(t, "the effect is off", w.Stats().Active == 0, on)
	}
}

func TestBirthsAfterARestoreFollowThePlayersSettings(t *testing.T) {
	fx := fx2D(t, `"bursts": [{"time": 0.2, "count": 200}], "speed": 100`)
	w, _ := play(t, fx, mote.PlayOptions{})
	steps(w, 1)
	other := newWorld(t, mote.Config{ReducedMotion: true, Quality: mote.Low}, fx)
	must(t, other.Restore(w.Snapshot(nil)))
	run(other, 0.5)
	near(t, "particles", float64(other.Stats().Active), 200*0.5*0.3, 1)
}

var playerSettings = []mote.Config{{}, {ReducedMotion: true}, {Quality: mote.Low}, {Quality: mote.Medium, ReducedMotion: true}}

func TestACueGoesToTheSamePlaceUnderAnySettings(t *testing.T) {
	inBoth(t, func(t *testing.T, dimensions int) {
		for _, motion := range []string{``, `"gravity": [0, 200, 0], `, `"space": "local", "drag": 1, `, `"forces": [{"type": "wind", "strength": 90}], `} {
			shot := single + flying(dimensions, xy(300, -100)) + motion
			child := `"name": "cue", "essential": true, "lifetime": 9`
			if motion == `"space": "local", "drag": 1, ` {
				child += `, "space": "local"`
			}
			for name, fx := range map[string]*mote.Effect{
				"projectile": fxIn(t, dimensions, shot+`"name": "cue", "essential": true, "lifetime": 9`),
				"child":      fxIn(t, dimensions, shot+`"lifetime": 0.5, "children": [{"on": "death", "emitter": "cue"}]`, child),
			} {
				want := only(t, after(t, fx, 1)).Position
				for _, config := range playerSettings {
					config.Dimensions = dimensions
					w := newWorld(t, config, fx)
					w.Play(fx, mote.PlayOptions{})
					run(w, 1)
					nearVec(t, fmt.Sprint(name, " ", motion, config.Quality, config.ReducedMotion), only(t, w).Position, want, 0.01)
				}
			}
		}
	})
}

func TestShapesStayWholeUnderAnySettings(t *testing.T) {
	for _, config := range playerSettings {
		start := func(fields string) *mote.World {
			w := newWorld(t, config)
			w.Play(fx2D(t, fields+`, "lifetime": 9`), mote.PlayOptions{})
			run(w, 0.5)
			return w
		}
		what := fmt.Sprint("quality ", config.Quality, ", reduced motion ", config.ReducedMotion, ": ")
		for _, count := range []int{2, 5} {
			list := ribbons(start(burstOf(count)+`"speed": [50, 200], "spread": 90, "trail": {"follow": "instance"}`), mote.Camera{})
			if len(list) != 1 || len(list[0]) != count {
				t.Errorf("%sgot ribbons %v, want one of %d points", what, list, count)
			}
		}
		w := start(burstOf(4) + `"targets": {"points": [[50, 0], [0, 50], [-50, 0], [0, -50]], "duration": 0.1, "arrive": "hold"}`)
		held := map[[2]int]bool{}
		for p := range w.Particles() {
			near(t, what+"distance of a held particle", length(p.Position), 50, 0.01)
			held[[2]int{int(p.Position.X / 40), int(p.Position.Y / 40)}] = true
		}
		equal(t, what+"targets that are held", len(held), 4)

		// An even fan may be thinned, but it must still go all the way round.
		w = start(burstOf(40) + `"speed": 100, "spread": 360, "evenSpread": true`)
		var middle mote.Vec3
		for p := range w.Particles() {
			middle = add(middle, times(p.Position, 1/float64(w.Stats().Active)))
		}
		nearVec(t, what+"middle of a ring", middle, mote.Vec3{}, 2)
	}
}

func TestTextMadeOfTargetsKeepsEveryPointUnderAnySettings(t *testing.T) {
	fx := fx2D(t, burstOf(600)+`"lifetime": 9, "targets": {"points": {"text": "O", "size": 100, "spacing": 3}, "duration": 0.1, "arrive": "hold"}`)
	places := func(w *mote.World) int {
		held := map[mote.Vec3]bool{}
		for p := range w.Particles() {
			held[xy(math.Round(p.Position.X), math.Round(p.Position.Y))] = true
		}
		return len(held)
	}
	want := places(after(t, fx, 0.5))
	for _, config := range playerSettings {
		w := newWorld(t, config, fx)
		w.Play(fx, mote.PlayOptions{})
		run(w, 0.5)
		equal(t, fmt.Sprint("points at quality ", config.Quality, ", reduced motion ", config.ReducedMotion), places(w), want)
	}
}

func TestATwoPointRibbonKeepsALengthUnderAnySettings(t *testing.T) {
	const ends, ribbon = `"bursts": [{"count": 2}], "speed": 100, "spread": 180, "evenSpread": true, `, `"trail": {"follow": "instance"}`
	for name, emitters := range map[string][]string{
		"on the screen": {ends + ribbon + `, "space": "screen"`},
		"of children":   {ends + `"children": [{"on": "birth", "emitter": "r", "inheritVelocity": 1}]`, `"name": "r", "calm": {"speed": 1}, ` + ribbon},
	} {
		w := newWorld(t, mote.Config{Quality: mote.Low, ReducedMotion: true})
		w.Play(fx2D(t, emitters...), mote.PlayOptions{})
		run(w, 0.5)
		if r := ribbons(w, mote.Camera{}); len(r) != 1 || length(sub(r[0][0].at, r[0][len(r[0])-1].at)) < 45 {
			t.Errorf("%s: got %v, want a ribbon of at least half its usual 100 pixels", name, r)
		}
	}
}
