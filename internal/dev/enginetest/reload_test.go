package enginetest

import (
	"testing"

	"github.com/motefx/mote"
)

func TestReloadKeepsHandlesAndParticles(t *testing.T) {
	old := fxWith(t, `"parameters": {"power": 1}`, `"name": "kept", "rate": 60, "speed": 60, "direction": 0, "lifetime": 9, "scaleBy": {"rate": "power"}`, `"name": "gone", `+lasting(7))
	updated := fxWith(t, `"parameters": {"other": 9, "power": 1}`, `"name": "new", "rate": 30, "lifetime": 9`,
		`"name": "kept", "rate": 120, "speed": 60, "direction": 0, "lifetime": 9, "color": "#f00", "scaleBy": {"rate": "power"}`)
	w, in := play(t, old, mote.PlayOptions{})
	in.SetParameter("power", 0.5)
	run(w, 1)
	must(t, w.Reload(old, updated))
	equal(t, "the instance's effect", in.Effect(), updated)
	equal(t, "carried over", in.Active(), 30)

	run(w, 1)
	kept := particlesOf(w, "kept")
	equal(t, "kept, at the new rate and the game's parameter", len(kept), 30+60)
	equal(t, "from the new emitter", len(particlesOf(w, "new")), 30)
	near(t, "the oldest flies on", kept[0].Position.X, 60*(2-1.0/30), 0.01)
	nearColor(t, "and has the new colour", kept[0].Color, 255, 0, 0, 255)
	equal(t, "playing the old effect", w.Play(old, mote.PlayOptions{}).Effect(), updated)
}

func TestReloadingTheSameTextChangesNothing(t *testing.T) {
	const text = `"rate": 90, "speed": [50, 90], "spread": 360, "gravity": [0, 80], "trail": {}`
	old := fx2D(t, text)
	w, _ := play(t, old, mote.PlayOptions{})
	run(w, 1)
	must(t, w.Reload(old, fx2D(t, text)))
	run(w, 0.5)
	equal(t, "the hash", w.Hash(), after(t, old, 1.5).Hash())
}

func TestAFailedReloadLeavesTheOldVersionPlaying(t *testing.T) {
	old := fx2D(t, `"rate": 60`)
	w, in := play(t, old, mote.PlayOptions{})
	run(w, 0.5)
	before := w.Hash()
	for what, updated := range map[string]*mote.Effect{"3D": fx3D(t, `"rate": 1`), "nil": nil} {
		if w.Reload(old, updated) == nil {
			t.Errorf("%s: no error", what)
		}
		equal(t, what+": the hash", w.Hash(), before)
		equal(t, what+": the effect", in.Effect(), old)
	}
}
